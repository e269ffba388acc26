/* The tables that Thud reads, and the callbacks that run in every frame. A room's objects are all
 * awake while the hero is in it. */
#include "game.h"

#define SIDEWAYS (THUD_LEFT | THUD_RIGHT)

enum { HOP_EVERY = 60 }; /* frames on the ground */

const ThudGroups meetings[THUD_GROUP_COUNT] = {OTHERS};
const ThudPlatformerSettings feel = THUD_PLATFORMER_DEFAULTS;
const ThudDashSettings dash = THUD_DASH_DEFAULTS;
/* width, height, faction, options, life, targets pierced, zones passed */
const ThudBulletType pebble = THUD_BULLET_TYPE(4, 4, HERO_SHOTS, THUD_WALLS_DIE, 19, 0, 0);

THUD_BANKED_CALLBACK(init_hero, hero_init);
THUD_BANKED_CALLBACK(init_thing, thing_init);
THUD_BANKED_MEETING(touch_enemy, enemy_touch);
THUD_BANKED_MEETING(enter_prop, prop_enter);
THUD_BANKED_MEETING(leave_prop, prop_leave);

static void enemy_gone(ThudObject *self)
{
    enemies--;
    thud_bullets_set_target(&shots, self->slot, 0, 0);
}

/* The pool has moved it, and a ledge blocks it as a wall does. */
static void walker_update(ThudObject *self)
{
    if (!(self->blocked & SIDEWAYS)) return;
    THING(self)->picture ^= PICTURE_MIRRORED;
    self->body.vx = THING(self)->speed = (ThudFix)-THING(self)->speed;
}

static void frog_update(ThudObject *self)
{
    if (self->blocked & THUD_BOTTOM && !--THING(self)->timer) {
        THING(self)->timer = HOP_EVERY;
        self->body.vy = THUD_FIX(-3);
    }
}

/* The pool moves it, and its riders with it. */
static void lift_update(ThudObject *self)
{
    thud_object_follow(self, &THING(self)->follower);
}

/* Each walker has two pictures, side by side. */
static void walker_draw(ThudObject *self)
{
    console_picture(&self->body.box,
                    (ThudU8)(THING(self)->picture + (self->body.box.x & 2 ? 1 : 0)));
}

static void frog_draw(ThudObject *self)
{
    console_picture(&self->body.box, self->body.vy ? PICTURE_FROG_LEAP : PICTURE_FROG);
}

static void prop_draw(ThudObject *self)
{
    console_picture(&self->body.box, THING(self)->picture);
}

static void lift_draw(ThudObject *self)
{
    static ThudBox half = {0, 0, 16, 8};

    half.x = self->body.box.x;
    half.y = self->body.box.y;
    console_picture(&half, PICTURE_LIFT);
    half.x += 16;
    console_picture(&half, PICTURE_LIFT);
}

#define FALLS(role) THUD_PHYSICS(THUD_MOTION_STOP, role, THUD_FIX(1) / 5, THUD_FIX(4), 0)
#define ENEMY(update, draw)                                                                        \
    THUD_TYPE(THUD_LIFE(init_thing, update, draw, enemy_gone, THUD_AWAY_AWAKE),                    \
              THUD_HITBOX(2, 6, 12, 10), FALLS(0), THUD_MEETING(OTHERS, 0, touch_enemy, 0))
/* With no size of its own, it has the one that it was given in the editor. */
#define PROP(draw, leave)                                                                          \
    THUD_TYPE(THUD_LIFE(init_thing, 0, draw, 0, THUD_AWAY_AWAKE), THUD_HITBOX(0, 0, 0, 0),         \
              THUD_NO_PHYSICS, THUD_MEETING(OTHERS, enter_prop, 0, leave))

/* clang-format off */
const ThudType types[TYPE_COUNT] = {
    THUD_TYPE(THUD_LIFE(init_hero, 0, 0, 0, THUD_AWAY_AWAKE), THUD_HITBOX(2, 2, 12, 14),
              THUD_PHYSICS(THUD_MOTION_NONE, THUD_ROLE_PUSHER, 0, 0, 0), THUD_MEETING(HEROES, 0, 0, 0)),
    ENEMY(walker_update, walker_draw), /* BEETLE */
    THUD_TYPE(THUD_LIFE(init_thing, lift_update, lift_draw, 0, THUD_AWAY_AWAKE), THUD_HITBOX(0, 0, 32, 8),
              THUD_PHYSICS(THUD_MOTION_FLY, THUD_ROLE_ONE_WAY_LIFT, 0, 0, 0), THUD_NO_MEETING),
    THUD_TYPE(THUD_LIFE(init_thing, 0, prop_draw, 0, THUD_AWAY_AWAKE), THUD_HITBOX(0, 0, 16, 16),
              FALLS(THUD_ROLE_CRATE), THUD_NO_MEETING),
    PROP(0, leave_prop),               /* DOOR: it covers the door's cells and the doorstep */
    PROP(prop_draw, 0),                /* FLAG */
    ENEMY(walker_update, walker_draw), /* URCHIN */
    ENEMY(frog_update, frog_draw),     /* FROG */
    PROP(0, leave_prop),               /* SIGN */
    PROP(prop_draw, 0),                /* KEY */
    PROP(prop_draw, 0),                /* BOOTS */
};
/* clang-format on */
