#include "soak.h"

#define COLS 32
#define ROWS 14
#define DOOR_COL 16
#define DOOR_ROW 11

static const char picture[ROWS][COLS + 1] = {
    "................................",   "................................",
    "..........................12....",   "................................",
    "==T==.....###H###...............",   "..H..........H..........===.....",
    "..H..........H..................",   "..H..........H......##..........",
    "..H...===....H..................",   "................#...............",
    "................#...../\\........",  "~~~..../\\............/##\\....~~~",
    "~~~ac#####\\.......ac#####\\..#~~~", "###########>>>IIII<#######%%####"};
static const char spelling[] = ".#=^HT_[]/\\abcdAB1234~$FGD%I<>";
static const ThudTrait traits[] = {THUD_STANDARD_TRAITS};

static const ThudDashSettings dash = {THUD_FIX_ONE * 3, 30, 20, 1, 1};
static const ThudRunSettings run = THUD_RUN_DEFAULTS;
static const ThudCrouchSettings crouch = THUD_CROUCH_DEFAULTS;
static const ThudFloatSettings floating = {THUD_FIX_ONE / 2, 12};
static const ThudSwimSettings swim = THUD_SWIM_DEFAULTS;
static const ThudSurface surfaces[] = {THUD_SURFACE_SPRING(THUD_KIND_BREAKABLE, THUD_FIX_ONE * 5),
                                       THUD_STANDARD_SURFACES, THUD_SURFACES_END};

static const ThudSpawn spawns[] = {THUD_SPAWN_V1(8, 8, 0, 0, 0, 0, SOAK_HERO, 0),
                                   THUD_SPAWN_V1(40, 40, 0, 0, 0, 0, SOAK_CRATE, 0),
                                   THUD_SPAWN_V1(70, 60, 0, 0, 0, 0, SOAK_LIFT, 0),
                                   THUD_SPAWN_V1(140, 70, 0, 0, 0, 0, SOAK_PLANK, 0),
                                   THUD_SPAWN_V1(230, 60, 0, 0, 0, 0, SOAK_WALKER, 0)};
#define SPAWN_COUNT 5

ThudMap soak_map;
ThudObjects soak_objects;
ThudSolids soak_solids;
ThudPlatformer soak_hero;
ThudMoves soak_moves;
ThudEvents soak_events;
ThudU16 soak_births, soak_deaths, soak_crushes, soak_doors;

static ThudU8 cells[ROWS][COLS];
static ThudEdit edits[2];
static ThudObject room[SOAK_CAPACITY];
static ThudSpawner spawner;
static ThudU8 marks[SPAWN_COUNT];
static ThudCamera camera;
static ThudPlatformerSettings settings;
static ThudObject *hero;
static ThudButtons buttons;
static ThudU16 noise, ticks, hash;

/* The count of calls is mixed in so that the sequence does not repeat after 65,535. */
static ThudU8 chance(void)
{
    noise ^= (ThudU16)(noise << 7);
    noise ^= (ThudU16)(noise >> 9);
    noise ^= (ThudU16)(noise << 8);
    noise = (ThudU16)(noise + ticks++);
    return (ThudU8)(noise >> 8);
}

static ThudFix any_speed(void)
{
    return (ThudFix)((ThudS16)chance() * 5 - 640);
}

static void note(ThudU16 value)
{
    hash = (ThudU16)((ThudU16)(hash << 5) - hash + value);
}

/* Whether a box is clear of every object but the one that owns it. */
static ThudBool alone(const ThudBox *box)
{
    const ThudObject *other;

    for (other = soak_objects.first; other; other = other->next)
        if (box != &other->body.box && thud_box_overlap(box, &other->body.box)) return 0;
    return 1;
}

static ThudBool fits(const ThudBody *body)
{
    return alone(&body->box) && !thud_embedded(body, &soak_map);
}

static void born(ThudObject *self)
{
    soak_births++;
    self->body.vx = any_speed();
    if (!fits(&self->body)) thud_object_reset(&soak_objects, self);
}

static void died(ThudObject *self)
{
    soak_deaths++;
    note(self->slot);
}

static void drawn(ThudObject *self)
{
    note((ThudU16)THUD_SCREEN_X(&camera, self->body.box.x));
}

static void hero_init(ThudObject *self)
{
    soak_births++;
    hero = self;
    thud_platformer_init_actor(&soak_hero, &settings, &self->actor);
    thud_moves_init(&soak_moves, &soak_hero);
    thud_moves_use_dash(&soak_moves, &dash);
    thud_moves_use_run(&soak_moves, &run);
    thud_moves_use_crouch_actor(&soak_moves, &crouch);
    thud_moves_use_float(&soak_moves, &floating);
    thud_moves_use_swim(&soak_moves, &swim);
    thud_moves_use_surfaces(&soak_moves, surfaces);
    thud_moves_use_momentum(&soak_moves, 1);
    thud_moves_use_openings(&soak_moves, THUD_ENTER_GAPS | THUD_ENTER_HOLES);
}

static void hero_update(ThudObject *self)
{
    ThudS16 x;

    if (self->actor.crushed) {
        soak_crushes++;
        self->actor.crushed = 0;
        do {
            x = chance();
            thud_body_place(&self->body, x, (ThudS16)(chance() & 63));
        } while (!fits(&self->body));
        thud_platformer_init_actor(&soak_hero, &settings, &self->actor);
    }
    if (chance() < 24) buttons = chance();
    if (!chance()) thud_platformer_knock(&soak_hero, any_speed(), THUD_FIX(-5), 9);
    if (chance() < 3) {
        x = (ThudS16)(ticks & 3 ? 0 : any_speed());
        thud_moves_push(&soak_moves, x, (ThudFix)(ticks & 12 ? 0 : -x));
    }
    soak_events = thud_moves_update(&soak_moves, buttons);
    note(soak_events);
    note((ThudU16)((ThudU16)soak_moves.doing << 8 | soak_hero.state));
}

static void crate_update(ThudObject *self)
{
    if (!self->actor.crushed) return;
    soak_crushes++;
    thud_object_kill(&soak_objects, self);
}

static void walker_update(ThudObject *self)
{
    if (!self->body.vx) self->body.vx = any_speed();
    if ((self->blocked & THUD_BOTTOM) && chance() < 8) self->body.vy = THUD_FIX(-4);
    crate_update(self);
}

static void lift_update(ThudObject *self)
{
    if (chance() < 8) self->body.vx = any_speed();
    if (chance() < 8) self->body.vy = (ThudFix)(ticks & 1 ? any_speed() : 0);
    if (self->body.box.x < 0) self->body.vx = 200;
    if (self->body.box.x > 232) self->body.vx = -200;
    if (self->body.box.y < 24) self->body.vy = 300;
    if (self->body.box.y > 100) self->body.vy = -300;
}

#define THING(update, away, w, h, role, gravity, friction)                                         \
    THUD_TYPE(THUD_LIFE(born, update, drawn, died, away), THUD_HITBOX(0, 0, w, h),                 \
              THUD_PHYSICS(THUD_MOTION_STOP, role, gravity, THUD_FIX(5), friction),                \
              THUD_NO_MEETING)

static const ThudType types[SOAK_TYPES] = {
    THUD_TYPE(THUD_LIFE(hero_init, hero_update, drawn, died, THUD_AWAY_AWAKE),
              THUD_HITBOX(0, 0, 7, 14), THUD_PHYSICS(THUD_MOTION_NONE, THUD_ROLE_PUSHER, 0, 0, 0),
              THUD_NO_MEETING),
    THING(walker_update, THUD_AWAY_RESET, 10, 6, THUD_ROLE_PUSHER, 60, 0),
    THING(crate_update, THUD_AWAY_FREEZE, 8, 8, THUD_ROLE_CRATE, 50, 9),
    THING(lift_update, THUD_AWAY_RESET, 24, 6, THUD_ROLE_LIFT, 0, 0),
    THING(lift_update, THUD_AWAY_AWAKE, 20, 3, THUD_ROLE_ONE_WAY_LIFT, 0, 0),
    THING(walker_update, THUD_AWAY_GONE, 13, 12, THUD_ROLE_CRATE | THUD_PUSHES, 40, 0)};

void soak_begin(ThudU16 seed)
{
    ThudLevel level;
    ThudU8 col;
    ThudU8 row;
    ThudU8 kind;

    for (row = 0; row < ROWS; row++) {
        for (col = 0; col < COLS; col++) {
            for (kind = 0; spelling[kind] != picture[row][col];) kind++;
            cells[row][col] = kind;
        }
    }
    thud_level_init(&level, cells, COLS, ROWS, traits, THUD_KIND_USER);
    level.constant = 1;
    thud_map_open(&soak_map, &level);
    thud_edits_init(&soak_map, edits, 2);

    noise = seed;
    ticks = hash = soak_births = soak_deaths = soak_crushes = soak_doors = 0;
    buttons = 0;
    thud_platformer_defaults(&settings);
    settings.air_jumps = settings.wall_jumps = 1;
    settings.wall_slide = THUD_FIX(1);
    thud_camera_init(&camera, &soak_map, 96, 80);
    thud_objects_init(&soak_objects, room, SOAK_CAPACITY, sizeof room[0], types, SOAK_TYPES,
                      &soak_map);
    thud_objects_use_view(&soak_objects, &camera.view);
    thud_objects_use_solids(&soak_objects, &soak_solids);
    thud_objects_load(&soak_objects, &spawner, spawns, SPAWN_COUNT, marks);
}

/* As in a game, it does not shut on anyone. */
static void swing_door(void)
{
    static const ThudBox doorway = {DOOR_COL * 8, DOOR_ROW * 8, 8, 16};
    ThudKind kind;

    if (!alone(&doorway)) return;
    soak_doors++;
    kind = soak_doors & 1 ? THUD_KIND_DOOR : THUD_KIND_EMPTY;
    thud_cell_set(&soak_map, DOOR_COL, DOOR_ROW, kind);
    thud_cell_set(&soak_map, DOOR_COL, DOOR_ROW + 1, kind);
}

ThudU16 soak_frame(void)
{
    static const ThudU8 litter[] = {SOAK_WALKER, SOAK_WALKER, SOAK_CRATE, SOAK_CRATE,
                                    SOAK_CRATE,  SOAK_LIFT,   SOAK_PLANK, SOAK_BRUTE};
    ThudObject *object;
    ThudU8 event;
    ThudS16 x;

    event = chance();
    if (event < 64) {
        x = (ThudS16)(camera.view.x + (chance() & 127) - 20);
        thud_object_create(&soak_objects, litter[event & 7], x, (ThudS16)(chance() >> 1));
    } else if (event < 64 + SOAK_CAPACITY) {
        object = thud_object_in_slot(&soak_objects, (ThudU8)(event - 64));
        if (object && object != hero) thud_object_reset(&soak_objects, object);
    } else if (event > 250) {
        swing_door();
    }

    thud_objects_update(&soak_objects);
    thud_camera_follow(&camera, &hero->body.box);
    thud_objects_draw(&soak_objects);
    for (object = soak_objects.first; object; object = object->next) {
        note((ThudU16)((ThudU16)object->body.box.x << 8 | object->body.fx));
        note((ThudU16)((ThudU16)object->body.box.y << 8 | object->body.fy));
        note((ThudU16)((ThudU16)object->blocked << 8 | object->actor.crushed));
        note((ThudU16)(object->body.vx ^ object->body.vy));
    }
    return hash;
}
