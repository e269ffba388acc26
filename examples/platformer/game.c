/* A platformer. Gather the coins to open the door, and reach the flag. Left and right run, A jumps,
 * up and down climb, and down with A drops through a plank. Beetles can be jumped on. */
#include "console.h"
#include "level.h"
#include "pictures.h"
#include "thud/thud.h"

enum { HERO, BEETLE, LIFT, CRATE, DOOR, FLAG, TYPE_COUNT }; /* the level's classes of object */
enum { MAX_OBJECTS = 12, MAX_EDITS = 32, SAFE_FRAMES = 90, DOOR_PRICE = 10 };

#define SIDEWAYS (THUD_LEFT | THUD_RIGHT)

static const ThudPlatformerSettings feel = THUD_PLATFORMER_DEFAULTS;

static ThudMap map;
static ThudEdit edits[MAX_EDITS];
static ThudCells cells;
static ThudKind clearing; /* the kind that is being taken out of `cells`, or none */
static ThudCamera camera;
static ThudSolids solids;
static ThudObjects objects;
static ThudObject room[MAX_OBJECTS];
static ThudSpawner spawner;
static ThudU8 spawn_marks[LEVEL_SPAWN_COUNT];

static ThudObject *hero;
static ThudPlatformer controller;
static ThudU8 pad, clock, hearts, coins, safe_for;

/* Starts to empty the cells of one kind under a box, unless that is already going on elsewhere. */
static ThudBool start_clearing(const ThudBox *box, ThudKind kind)
{
    if (clearing) return 0;
    clearing = kind;
    thud_cells_begin(&cells, &map, box);
    thud_cells_next(&cells, &map);
    return 1;
}

/* The level is in ROM, so the map keeps the changes. One cell a frame is light on a Game Boy. */
static void go_on_clearing(void)
{
    if (cells.cell.kind == clearing) {
        cells.cell.kind = THUD_KIND_EMPTY;
        if (!thud_cell_set(&map, cells.cell.col, cells.cell.row, THUD_KIND_EMPTY)) return;
        console_erase(cells.cell.col, cells.cell.row);
        if (clearing == THUD_KIND_COIN) console_number(7, ++coins);
    } else if (!thud_cells_next(&cells, &map)) {
        clearing = THUD_KIND_EMPTY;
    }
}

static void hurt_hero(void)
{
    if (safe_for) return;
    safe_for = SAFE_FRAMES;
    thud_platformer_knock(&controller, controller.facing == THUD_LEFT ? THUD_FIX(1) : THUD_FIX(-1),
                          THUD_FIX(-3), 12);
    console_number(2, --hearts);
    if (!hearts) console_end(OUTCOME_LOST);
}

static void hero_init(ThudObject *self)
{
    hero = self;
    thud_body_set_passes(&self->body, THUD_ZONE_FENCE); /* fences only keep beetles in */
    thud_platformer_init_actor(&controller, &feel, &self->actor);
}

static void hero_update(ThudObject *self)
{
    TIMER_START();
    thud_platformer_update(&controller, pad);
    TIMER_STOP(TIMER_HERO);

    if (clearing)
        go_on_clearing();
    else if (self->body.zones & THUD_ZONE_ITEM)
        start_clearing(&self->body.box, THUD_KIND_COIN);
    if (safe_for) safe_for--;
    if (self->body.zones & THUD_ZONE_DAMAGE || self->actor.crushed) hurt_hero();
    self->actor.crushed = 0;
}

static void hero_draw(ThudObject *self)
{
    ThudU8 picture = PICTURE_STAND;

    if (safe_for & 4) return; /* blink */
    if (controller.state == THUD_ON_LADDER) {
        console_sprite(&self->body.box,
                       self->body.box.y & 8 ? PICTURE_CLIMB : PICTURE_CLIMB | PICTURE_MIRRORED);
        return;
    }
    if (controller.state != THUD_ON_GROUND)
        picture = PICTURE_JUMP;
    else if (pad & SIDEWAYS && clock & 8)
        picture = PICTURE_RUN;
    if (controller.facing == THUD_LEFT) picture |= PICTURE_MIRRORED;
    console_sprite(&self->body.box, picture);
}

/* A beetle needs only the mover: a steady pull keeps it on the ground, up hill and down. */
static void beetle_init(ThudObject *self)
{
    self->body.vx = THUD_FIX(-1) / 2;
    self->body.vy = THUD_FIX(1);
}

static void beetle_update(ThudObject *self)
{
    static ThudSides blocked;

    TIMER_START();
    blocked = thud_move(&self->body, &map);
    TIMER_STOP(TIMER_MOVE);
    if (blocked & SIDEWAYS) self->body.vx = (ThudFix)-self->body.vx;

    if (!thud_box_overlap(&self->body.box, &hero->body.box)) return;
    if (controller.state == THUD_IN_AIR && hero->body.vy > 0) {
        thud_platformer_knock(&controller, hero->body.vx, THUD_FIX(-3), 0);
        thud_object_kill(&objects, self);
    } else {
        hurt_hero();
    }
}

static void beetle_draw(ThudObject *self)
{
    ThudU8 picture = clock & 8 ? PICTURE_BEETLE : PICTURE_BEETLE_STEP;

    if (self->body.vx < 0) picture |= PICTURE_MIRRORED;
    console_sprite(&self->body.box, picture);
}

/* It shuttles between its properties minx and maxx. The pool moves it, and its riders with it. */
static void lift_update(ThudObject *self)
{
    if (self->body.box.x <= self->spawn->arg[0])
        self->body.vx = THUD_FIX(1);
    else if (self->body.box.x >= self->spawn->arg[1] || !self->body.vx)
        self->body.vx = THUD_FIX(-1);
}

static void lift_draw(ThudObject *self)
{
    console_sprite(&self->body.box, PICTURE_LIFT);
}

static void crate_draw(ThudObject *self)
{
    console_sprite(&self->body.box, PICTURE_CRATE);
}

/* It covers the door's cells and the doorstep. */
static void door_update(ThudObject *self)
{
    if (coins < DOOR_PRICE || !thud_box_overlap(&self->body.box, &hero->body.box)) return;
    if (start_clearing(&self->body.box, THUD_KIND_DOOR)) thud_object_kill(&objects, self);
}

static void flag_update(ThudObject *self)
{
    if (hearts && thud_box_overlap(&self->body.box, &hero->body.box)) console_end(OUTCOME_WON);
}

static void flag_draw(ThudObject *self)
{
    console_sprite(&self->body.box, PICTURE_FLAG);
}

/* clang-format off */
static const ThudType types[TYPE_COUNT] = {
    THUD_TYPE(THUD_LIFE(hero_init, hero_update, hero_draw, 0, THUD_AWAY_AWAKE),
              THUD_HITBOX(2, 2, 12, 14), THUD_PHYSICS(THUD_MOTION_NONE, THUD_ROLE_PUSHER, 0, 0, 0),
              THUD_NO_MEETING),
    THUD_TYPE(THUD_LIFE(beetle_init, beetle_update, beetle_draw, 0, THUD_AWAY_RESET),
              THUD_HITBOX(2, 6, 12, 10), THUD_NO_PHYSICS, THUD_NO_MEETING),
    THUD_TYPE(THUD_LIFE(0, lift_update, lift_draw, 0, THUD_AWAY_RESET), THUD_HITBOX(0, 0, 16, 8),
              THUD_PHYSICS(THUD_MOTION_STOP, THUD_ROLE_ONE_WAY_LIFT, 0, 0, 0), THUD_NO_MEETING),
    THUD_TYPE(THUD_LIFE(0, 0, crate_draw, 0, THUD_AWAY_RESET), THUD_HITBOX(0, 0, 16, 16),
              THUD_PHYSICS(THUD_MOTION_STOP, THUD_ROLE_CRATE, THUD_FIX(1) / 4, THUD_FIX(4), 0),
              THUD_NO_MEETING),
    THUD_TYPE(THUD_LIFE(0, door_update, 0, 0, THUD_AWAY_RESET), THUD_HITBOX(0, 0, 0, 0),
              THUD_NO_PHYSICS, THUD_NO_MEETING),
    THUD_TYPE(THUD_LIFE(0, flag_update, flag_draw, 0, THUD_AWAY_RESET), THUD_HITBOX(0, 0, 16, 16),
              THUD_NO_PHYSICS, THUD_NO_MEETING),
};
/* clang-format on */

static void begin(void)
{
    console_begin(SURROUND_LEVEL);
    console_text(1, ICON_HEART "03  " ICON_COIN "00 OF");
    console_number(13, DOOR_PRICE);
    hearts = 3;
    coins = safe_for = 0;
    clearing = THUD_KIND_EMPTY;

    thud_map_open(&map, &level);
    thud_edits_init(&map, edits, MAX_EDITS);
    thud_camera_init(&camera, &map, VIEW_W, VIEW_H);
    thud_objects_init(&objects, room, MAX_OBJECTS, sizeof room[0], types, TYPE_COUNT, &map);
    objects.margin = objects.draw_margin = 56; /* a wider screen shows this much round the view */
    thud_objects_use_view(&objects, &camera.view);
    thud_objects_use_solids(&objects, &solids);
    thud_objects_load(&objects, &spawner, level_spawns, LEVEL_SPAWN_COUNT, spawn_marks);
    thud_camera_centre(&camera, &hero->body.box);
}

int main(void)
{
    begin();
    for (;;) {
        console_scroll(camera.view.x, camera.view.y);
        thud_objects_draw(&objects);
        console_track(&hero->body);
        console_note((ThudU16)(hearts << 8 | coins));

        pad = console_frame();
        if (console_log.outcome == OUTCOME_PLAYING) {
            clock++;
            thud_objects_update(&objects);
            thud_camera_follow(&camera, &hero->body.box);
        } else if (console_pressed & PAD_START) {
            begin();
        }
    }
}
