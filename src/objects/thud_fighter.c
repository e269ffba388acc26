/* An animation's clock, and its boxes in the world. */
#include "thud/fighters.h"
#include "thud/shapes.h"
#include "thud_memory.h"

static void place(ThudBox THUD_FAR *box, const ThudFighter THUD_FAR *fighter,
                  const ThudHitbox THUD_ROM *hitbox)
{
    thud_hitbox_place(box, hitbox, fighter->x, fighter->y, fighter->flips,
                      fighter->animation->sprite_w, fighter->animation->sprite_h);
}

/* Works out where the sprite is from where its body is. */
static void find_origin(ThudFighter THUD_FAR *fighter)
{
    ThudBox box;

    place(&box, fighter, fighter->shape);
    fighter->anchor_x = fighter->body->box.x;
    fighter->anchor_y = fighter->body->box.y;
    fighter->x = (ThudS16)(fighter->x + fighter->anchor_x - box.x);
    fighter->y = (ThudS16)(fighter->y + fighter->anchor_y - box.y);
}

static ThudBool same_box(const ThudHitbox THUD_ROM *a, const ThudHitbox THUD_ROM *b)
{
    return a->x == b->x && a->y == b->y && a->w == b->w && a->h == b->h;
}

/* For a new pose or flip. A body that has no room to change stays stale, and tries again. */
static void lay_out(ThudFighter THUD_FAR *fighter)
{
    ThudBox wanted;

    fighter->stale = 0;
    fighter->laid_flips = fighter->flips;
    find_origin(fighter);
    if (fighter->refit && !same_box(fighter->shape, &fighter->pose->body)) {
        place(&wanted, fighter, &fighter->pose->body);
        if (fighter->refit(fighter, &wanted)) {
            fighter->shape = &fighter->pose->body;
            find_origin(fighter);
        } else {
            fighter->stale = 1;
        }
    }
    place(&fighter->hurt, fighter, &fighter->pose->hurt);
    place(&fighter->attack, fighter, &fighter->pose->attack);
}

/* Small functions of two arguments, which SDCC keeps in registers. */
static void add(ThudS16 THUD_FAR *coordinate, ThudS16 by)
{
    *coordinate = (ThudS16)(*coordinate + by);
}

static void follow_x(ThudFighter THUD_FAR *fighter, ThudS16 x)
{
    x = (ThudS16)(x - fighter->anchor_x);
    if (!x) return;
    add(&fighter->anchor_x, x);
    add(&fighter->x, x);
    add(&fighter->hurt.x, x);
    add(&fighter->attack.x, x);
}

static void follow_y(ThudFighter THUD_FAR *fighter, ThudS16 y)
{
    y = (ThudS16)(y - fighter->anchor_y);
    if (!y) return;
    add(&fighter->anchor_y, y);
    add(&fighter->y, y);
    add(&fighter->hurt.y, y);
    add(&fighter->attack.y, y);
}

static void follow(ThudFighter THUD_FAR *fighter, const ThudBox THUD_FAR *box)
{
    follow_x(fighter, box->x);
    follow_y(fighter, box->y);
}

static void show(ThudFighter THUD_FAR *fighter, const ThudPose THUD_ROM *pose)
{
    THUD_ASSERT(pose->frames && pose->body.w && pose->body.h, "a pose has no frames or no body");
    fighter->pose = pose;
    fighter->frames_left = pose->frames;
    fighter->stale = 1;
}

static void rewind_poses(ThudFighter THUD_FAR *fighter)
{
    THUD_ASSERT_MAPPED(fighter->animation, "an animation");
    THUD_ASSERT(fighter->animation->count, "an animation has no poses");
    fighter->poses_left = (ThudU8)(fighter->animation->count - 1);
    show(fighter, fighter->animation->poses);
}

static void next_pose(ThudFighter THUD_FAR *fighter)
{
    if (!fighter->pose->attack.w) fighter->new_blow = 1;
    if (fighter->poses_left) {
        fighter->poses_left = (ThudU8)(fighter->poses_left - 1);
        show(fighter, fighter->pose + 1);
    } else {
        rewind_poses(fighter);
    }
}

void thud_fighter_init(ThudFighter THUD_FAR *fighter, ThudBody THUD_FAR *body,
                       const ThudAnimation THUD_ROM *animation)
{
    thud_zero(fighter, sizeof *fighter);
    fighter->body = body;
    thud_fighter_play(fighter, animation);
    fighter->shape = &fighter->pose->body;
    lay_out(fighter);
}

void thud_fighter_play(ThudFighter THUD_FAR *fighter, const ThudAnimation THUD_ROM *animation)
{
    if (fighter->animation == animation && !fighter->finished) return;
    fighter->animation = animation;
    fighter->finished = 0;
    fighter->new_blow = 1;
    rewind_poses(fighter);
}

static void tick(ThudFighter THUD_FAR *fighter)
{
    if (!fighter->frames_left) next_pose(fighter);
    fighter->frames_left = (ThudU8)(fighter->frames_left - 1);
    if (!fighter->frames_left && !fighter->poses_left && !fighter->animation->loops)
        fighter->finished = 1;
}

static void place_boxes(ThudFighter THUD_FAR *fighter)
{
    if (fighter->stale || fighter->flips != fighter->laid_flips)
        lay_out(fighter);
    else
        follow(fighter, &fighter->body->box);
}

void thud_fighter_update(ThudFighter THUD_FAR *fighter)
{
    if (fighter->finished) {
        place_boxes(fighter);
        fighter->attack.w = 0;
    } else {
        tick(fighter);
        place_boxes(fighter);
    }
    if (fighter->publish) fighter->publish(fighter, 0);
}

void thud_fighter_leave(ThudFighter THUD_FAR *fighter)
{
    if (fighter->publish) fighter->publish(fighter, 1);
    fighter->publish = 0;
}
