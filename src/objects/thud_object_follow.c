#include "thud_follower.h"

/* An object that has been blocked or pushed comes back at about its usual speed. */
static ThudFix velocity_for(const ThudFollower THUD_FAR *follower, ThudS16 distance)
{
    ThudS16 most;

    most = (ThudS16)(((ThudU16)follower->speed >> 8) + 1U);
    if (distance > most) distance = most;
    if (distance < -most) distance = (ThudS16)-most;
    return THUD_FIX_FROM_INT(distance);
}

/* Returns whether the object is where the follower is, and if not, sends it there. */
static ThudBool catch_up(ThudObject THUD_FAR *object, ThudFollower THUD_FAR *follower)
{
    const ThudType THUD_ROM *rules;
    ThudS16 dx;
    ThudS16 dy;

    rules = object->rules;
    if (!(follower->flags & THUD_FOLLOWER_PLACED)) {
        follower->flags = (ThudU8)(follower->flags | THUD_FOLLOWER_PLACED);
        if (rules->gravity) follower->flags = (ThudU8)(follower->flags | THUD_FOLLOWER_FALLS);
        thud_body_place_sprite(&object->body, follower->x, follower->y, &rules->hitbox);
    }
    dx = (ThudS16)(follower->x - THUD_ORIGIN_X(&object->body.box, &rules->hitbox));
    dy = (ThudS16)(follower->y - THUD_ORIGIN_Y(&object->body.box, &rules->hitbox));
    if (rules->gravity) dy = 0;
    if (dx || dy) {
        follower->flags = (ThudU8)(follower->flags & ~THUD_FOLLOWER_KEPT_UP);
        object->body.vx = velocity_for(follower, dx);
        if (!rules->gravity) object->body.vy = velocity_for(follower, dy);
        return 0;
    }
    follower->flags = (ThudU8)(follower->flags | THUD_FOLLOWER_KEPT_UP);
    follower->box_x = (ThudU8)object->body.box.x;
    follower->box_y = (ThudU8)object->body.box.y;
    return 1;
}

/* Low bytes are enough between waypoints, where the whole position is checked. */
static ThudBool is_in_place(const ThudBox THUD_FAR *box, const ThudFollower THUD_FAR *follower)
{
    if (!(follower->flags & THUD_FOLLOWER_KEPT_UP)) return 0;
    if ((ThudU8)box->x != follower->box_x) return 0;
    if (follower->flags & THUD_FOLLOWER_FALLS) return 1;
    return (ThudU8)box->y == follower->box_y;
}

/* The velocity is whole pixels, so the body's fractions play no part. */
#if THUD_KERNEL_OBJECT_FOLLOW
ThudBool thud_object_follow_in_c(ThudObject *object, ThudFollower *follower) THUD_HOT
#else
ThudBool thud_object_follow(ThudObject THUD_FAR *object, ThudFollower THUD_FAR *follower)
#endif
{
    ThudBool reached;
    ThudU8 moved;

    if (!is_in_place(&object->body.box, follower) && !catch_up(object, follower)) return 0;
    reached = thud_follower_step(follower);
    if (reached) follower->flags = (ThudU8)(follower->flags & ~THUD_FOLLOWER_KEPT_UP);
    moved = follower->across.moved;
    follower->box_x = (ThudU8)(follower->box_x + moved);
    object->body.vx = (ThudFix)((ThudU16)moved << 8);
    if (follower->flags & THUD_FOLLOWER_FALLS) return reached;
    moved = follower->down.moved;
    follower->box_y = (ThudU8)(follower->box_y + moved);
    object->body.vy = (ThudFix)((ThudU16)moved << 8);
    return reached;
}
