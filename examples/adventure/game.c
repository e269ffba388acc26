/* A top-down adventure in four rooms. Push the block onto the plate, find the key and reach the
 * chest. The pad walks, A swings the sword and B dashes. Guards sleep until they can see the hero.
 */
#include "console.h"
#include "level.h"
#include "pictures.h"
#include "thud/thud.h"

/* The level's entities, and then the one type that the hero's swings create. */
enum { HERO, GUARD, BLOCK, PLATE, GATE, KEY, LOCK, CHEST, SWORD, TYPE_COUNT };
enum { MAX_OBJECTS = 16, MAX_PAIRS = 12, SAFE_FRAMES = 60, REEL_FRAMES = 20 };
enum { SIGHT = 52 }; /* pixels, on each axis */

/* Which groups meet which. Other pairs are never even tested. */
#define HEROES THUD_GROUP(0)
#define SWORDS THUD_GROUP(1)
#define BLOCKS THUD_GROUP(2)
#define GUARDS THUD_GROUP(3)
#define PLATES THUD_GROUP(4)
#define TRIGGERS THUD_GROUP(5)
static const ThudGroups meetings[THUD_GROUP_COUNT] = {GUARDS | TRIGGERS, GUARDS, PLATES};

typedef struct Thing {
    ThudObject object;
    ThudU8 timer, wounds, awake;
} Thing;
#define THING(object) ((Thing *)(object))

static const ThudTopdownSettings feel = THUD_TOPDOWN_DEFAULTS;
static const ThudDashSettings dash = {THUD_FIX(3), 30, 24, 0, 1};

/* The hero's box never changes, and the sword's goes out from it and comes back. `thud hitbox`
 * makes such tables from an Aseprite sprite. */
#define POSE(picture, frames, x, y, size)                                                          \
    THUD_POSE_V1(picture, frames, 0, 0, 12, 12, 0, 0, 12, 12, x, y, size, size)
static const ThudPose standing[] = {POSE(0, 1, 0, 0, 0)};
static const ThudPose sideways[] = {POSE(PICTURE_SWORD_SIDE, 2, 6, -2, 16),
                                    POSE(PICTURE_SWORD_SIDE, 8, 11, -2, 16),
                                    POSE(PICTURE_SWORD_SIDE, 2, 7, -2, 16)};
static const ThudPose upward[] = {POSE(PICTURE_SWORD_UP, 2, -2, -12, 16),
                                  POSE(PICTURE_SWORD_UP, 8, -2, -17, 16),
                                  POSE(PICTURE_SWORD_UP, 2, -2, -13, 16)};
static const ThudPose downward[] = {POSE(PICTURE_SWORD_DOWN, 2, -2, 6, 16),
                                    POSE(PICTURE_SWORD_DOWN, 8, -2, 11, 16),
                                    POSE(PICTURE_SWORD_DOWN, 2, -2, 7, 16)};
static const ThudAnimation stand = THUD_ANIMATION_V1(standing, 1, 0, 12, 12);
static const ThudAnimation swing_side = THUD_ANIMATION_V1(sideways, 3, 0, 12, 12);
static const ThudAnimation swing_up = THUD_ANIMATION_V1(upward, 3, 0, 12, 12);
static const ThudAnimation swing_down = THUD_ANIMATION_V1(downward, 3, 0, 12, 12);

static ThudMap map;
static ThudCamera camera;
static ThudRect room = {0, 0, VIEW_W, VIEW_H};
static ThudSolids solids;
static ThudObjects objects;
static Thing things[MAX_OBJECTS];
static ThudSpawner spawner;
static ThudU8 spawn_marks[LEVEL_SPAWN_COUNT];
static ThudPairs pairs;
static ThudPairSlot pair_slots[MAX_OBJECTS];
static ThudPair pair_list[MAX_PAIRS];
static ThudContacts contacts;
static ThudContact contact_list[MAX_PAIRS];

static ThudObject *hero;
static ThudTopdown controller;
static ThudTopdownMoves moves;
static ThudFighter fighter;
static ThudU8 pad, clock, hearts, safe_for, swinging, plate_down, has_key, defeated;

/* `speed` from one coordinate toward another, or 0 when they are close. */
static ThudFix toward(ThudS16 from, ThudS16 to, ThudFix speed)
{
    if (to > from + 3) return speed;
    return (ThudFix)(to < from - 3 ? -speed : 0);
}

static void hero_init(ThudObject *self)
{
    hero = self;
    thud_body_set_passes(&self->body, THUD_ZONE_FENCE); /* fences keep guards and the block in */
    thud_topdown_init_actor(&controller, &feel, &self->actor);
    thud_topdown_moves_init(&moves, &controller);
    thud_topdown_moves_use_dash(&moves, &dash);
    thud_fighter_init(&fighter, &self->body, &stand);
    thud_fighter_join_pool(&fighter, &objects, self, SWORD);
}

static const ThudAnimation *swing(void)
{
    if (controller.facing == THUD_TOP) return &swing_up;
    return controller.facing == THUD_BOTTOM ? &swing_down : &swing_side;
}

static void hero_update(ThudObject *self)
{
    static ThudButtons buttons;

    (void)self;
    if (safe_for) safe_for--;
    if (swinging && (fighter.finished || controller.stunned)) {
        swinging = 0;
        thud_fighter_play(&fighter, &stand);
    } else if (!swinging && console_pressed & PAD_A && !controller.stunned) {
        swinging = 1;
        fighter.flips = controller.facing == THUD_LEFT ? THUD_FLIP_X : 0;
        thud_fighter_play(&fighter, swing());
    }
    buttons = pad & (PAD_LEFT | PAD_RIGHT | PAD_UP | PAD_DOWN);
    if (pad & PAD_B) buttons |= THUD_BUTTON_DASH;
    TIMER_START();
    thud_topdown_moves_update(&moves, swinging ? 0 : buttons);
    TIMER_STOP(TIMER_HERO);
    thud_fighter_update(&fighter); /* which makes, places and kills the sword */
}

static void hero_draw(ThudObject *self)
{
    ThudU8 step = controller.heading && clock & 8, picture;

    if (safe_for & 4) return; /* blink */
    if (controller.facing & (THUD_TOP | THUD_BOTTOM)) {
        picture = controller.facing == THUD_TOP ? PICTURE_HERO_UP : PICTURE_HERO_DOWN;
        if (step) picture |= PICTURE_MIRRORED;
    } else {
        picture = step || swinging ? PICTURE_HERO_SIDE_STEP : PICTURE_HERO_SIDE;
        if (controller.facing == THUD_LEFT) picture |= PICTURE_MIRRORED;
    }
    console_sprite(&self->body.box, picture);
}

static void sword_draw(ThudObject *self)
{
    console_sprite(&self->body.box,
                   (ThudU8)(fighter.pose->picture | (fighter.flips ? PICTURE_MIRRORED : 0)));
}

/* Once for each swing and guard, however long they overlap. */
static void sword_enter(ThudObject *self, ThudObject *guard)
{
    (void)self;
    guard->body.vx = toward(hero->body.box.x, guard->body.box.x, THUD_FIX(3) / 2);
    guard->body.vy = toward(hero->body.box.y, guard->body.box.y, THUD_FIX(3) / 2);
    THING(guard)->timer = REEL_FRAMES;
    if (++THING(guard)->wounds < 2) return;
    defeated++;
    thud_object_kill(&objects, guard);
}

/* A guard chases a hero who is near and in its line of sight, which passes over water. */
static void look(ThudObject *guard)
{
    static ThudS16 x, y, to_x, to_y; /* statics are much the faster on 8-bit CPUs */

    x = (ThudS16)(guard->body.box.x + 6);
    y = (ThudS16)(guard->body.box.y + 6);
    to_x = (ThudS16)(hero->body.box.x + 6);
    to_y = (ThudS16)(hero->body.box.y + 6);
    THING(guard)->awake = (ThudU16)(to_x - x + SIGHT) < 2 * SIGHT &&
                          (ThudU16)(to_y - y + SIGHT) < 2 * SIGHT &&
                          thud_line_of_sight(&map, x, y, to_x, to_y, THUD_ZONE_GRATE);
    guard->body.vx = THING(guard)->awake ? toward(x, to_x, THUD_FIX(1) / 2) : 0;
    guard->body.vy = THING(guard)->awake ? toward(y, to_y, THUD_FIX(1) / 2) : 0;
}

/* Guards take turns to look, so that a frame casts one ray at most. */
static void guard_update(ThudObject *self)
{
    if (THING(self)->timer) {
        THING(self)->timer--;
    } else if ((clock & (MAX_OBJECTS - 1)) == self->slot) {
        look(self);
    }
}

static void guard_draw(ThudObject *self)
{
    if (THING(self)->timer & 2) return;
    console_sprite(&self->body.box, THING(self)->awake ? PICTURE_GUARD : PICTURE_GUARD_ASLEEP);
}

static void guard_touch(ThudObject *self, ThudObject *other)
{
    if (other != hero || safe_for || THING(self)->timer) return;
    safe_for = SAFE_FRAMES;
    thud_topdown_knock(&controller, toward(self->body.box.x, hero->body.box.x, THUD_FIX(2)),
                       toward(self->body.box.y, hero->body.box.y, THUD_FIX(2)), 10);
    console_number(2, --hearts);
    if (!hearts) console_end(OUTCOME_LOST);
}

static void plate_enter(ThudObject *self, ThudObject *block)
{
    (void)self, (void)block;
    plate_down = 1;
}

static void gate_update(ThudObject *self)
{
    if (plate_down) thud_object_kill(&objects, self);
}

static void key_enter(ThudObject *self, ThudObject *other)
{
    (void)other;
    has_key = 1;
    console_text(6, ICON_KEY);
    thud_object_kill(&objects, self);
}

static void lock_update(ThudObject *self)
{
    if (!has_key || !(controller.blocked & controller.facing)) return;
    if (thud_actor_touching(&hero->actor, controller.facing) != &self->actor) return;
    console_text(6, " ");
    thud_object_kill(&objects, self);
}

static void chest_enter(ThudObject *self, ThudObject *other)
{
    (void)self, (void)other;
    if (hearts) console_end(OUTCOME_WON);
}

static void prop_draw(ThudObject *self)
{
    static const ThudU8 pictures[] = {PICTURE_BLOCK, PICTURE_PLATE, PICTURE_GATE,
                                      PICTURE_KEY,   PICTURE_LOCK,  PICTURE_CHEST};

    console_sprite(&self->body.box, pictures[self->type - BLOCK]);
}

/* clang-format off */
static const ThudType types[TYPE_COUNT] = {
    THUD_TYPE(THUD_LIFE(hero_init, hero_update, hero_draw, 0, THUD_AWAY_AWAKE),
              THUD_HITBOX(2, 4, 12, 12), THUD_PHYSICS(THUD_MOTION_NONE, THUD_ROLE_PUSHER, 0, 0, 0),
              THUD_MEETING(HEROES, 0, 0, 0)),
    THUD_TYPE(THUD_LIFE(0, guard_update, guard_draw, 0, THUD_AWAY_RESET), THUD_HITBOX(2, 4, 12, 12),
              THUD_PHYSICS(THUD_MOTION_STOP, 0, 0, 0, 0), THUD_MEETING(GUARDS, 0, guard_touch, 0)),
    THUD_TYPE(THUD_LIFE(0, 0, prop_draw, 0, THUD_AWAY_RESET), THUD_HITBOX(0, 0, 16, 16),
              THUD_PHYSICS(THUD_MOTION_NONE, THUD_ROLE_BLOCK, 0, 0, 0),
              THUD_MEETING(BLOCKS, 0, 0, 0)),
    THUD_TYPE(THUD_LIFE(0, 0, prop_draw, 0, THUD_AWAY_RESET), THUD_HITBOX(6, 6, 4, 10),
              THUD_NO_PHYSICS, THUD_MEETING(PLATES, plate_enter, 0, 0)),
    THUD_TYPE(THUD_LIFE(0, gate_update, prop_draw, 0, THUD_AWAY_RESET), THUD_HITBOX(0, 0, 16, 16),
              THUD_PHYSICS(THUD_MOTION_NONE, THUD_ROLE_WALL, 0, 0, 0), THUD_NO_MEETING),
    THUD_TYPE(THUD_LIFE(0, 0, prop_draw, 0, THUD_AWAY_RESET), THUD_HITBOX(4, 4, 8, 12),
              THUD_NO_PHYSICS, THUD_MEETING(TRIGGERS, key_enter, 0, 0)),
    THUD_TYPE(THUD_LIFE(0, lock_update, prop_draw, 0, THUD_AWAY_RESET), THUD_HITBOX(0, 0, 16, 16),
              THUD_PHYSICS(THUD_MOTION_NONE, THUD_ROLE_WALL, 0, 0, 0), THUD_NO_MEETING),
    THUD_TYPE(THUD_LIFE(0, 0, prop_draw, 0, THUD_AWAY_RESET), THUD_HITBOX(0, 2, 16, 14),
              THUD_NO_PHYSICS, THUD_MEETING(TRIGGERS, chest_enter, 0, 0)),
    THUD_TYPE(THUD_LIFE(0, 0, sword_draw, 0, THUD_AWAY_AWAKE),
              THUD_HITBOX(0, 0, 1, 1), THUD_NO_PHYSICS,
              THUD_MEETING(SWORDS, sword_enter, 0, 0)),
};
/* clang-format on */

/* Rooms are the size of the view. Bound to the one that the hero is in, the camera slides there. */
static void follow_hero(void)
{
    static ThudS16 x, y;

    x = (ThudS16)(hero->body.box.x + 6 - room.x);
    y = (ThudS16)(hero->body.box.y + 6 - room.y);
    if ((ThudU16)x >= VIEW_W || (ThudU16)y >= VIEW_H) {
        if ((ThudU16)x >= VIEW_W) room.x = (ThudS16)(room.x + (x < 0 ? -VIEW_W : VIEW_W));
        if ((ThudU16)y >= VIEW_H) room.y = (ThudS16)(room.y + (y < 0 ? -VIEW_H : VIEW_H));
        thud_camera_bound(&camera, &room);
    }
    thud_camera_follow(&camera, &hero->body.box);
}

static void begin(void)
{
    console_begin(SURROUND_DIMMED);
    console_text(1, ICON_HEART "03");
    hearts = 3;
    safe_for = swinging = plate_down = has_key = defeated = 0;

    thud_map_open(&map, &level);
    thud_camera_init(&camera, &map, VIEW_W, VIEW_H);
    camera.speed = 4;
    room.x = room.y = 0;
    thud_pairs_init(&pairs, pair_slots, MAX_OBJECTS, pair_list, MAX_PAIRS);
    thud_pairs_set_table(&pairs, meetings);
    thud_contacts_init(&contacts, contact_list, MAX_PAIRS);
    thud_objects_init(&objects, things, MAX_OBJECTS, sizeof things[0], types, TYPE_COUNT, &map);
    objects.margin = 16;
    thud_objects_use_view(&objects, &camera.view);
    thud_objects_use_solids(&objects, &solids);
    thud_objects_use_pairs(&objects, &pairs, &contacts);
    thud_objects_load(&objects, &spawner, level_spawns, LEVEL_SPAWN_COUNT, spawn_marks);
    thud_objects_update(&objects); /* spawns the first room while the screen is still dark */
}

int main(void)
{
    begin();
    for (;;) {
        console_scroll(camera.view.x, camera.view.y);
        thud_objects_draw(&objects);
        console_track(&hero->body);
        console_note((ThudU16)(hearts << 8 | (has_key + defeated)));

        pad = console_frame();
        if (console_log.outcome == OUTCOME_PLAYING) {
            clock++;
            thud_objects_update(&objects);
            thud_objects_collide(&objects);
            follow_hero();
        } else if (console_pressed & PAD_START) {
            begin();
        }
    }
}
