#include "thud_follower.h"

/* Whole pixels, so that the body's fractions play no part. One that has been pushed off its path
 * comes back at about its usual speed. */
static ThudFix velocity_for(ThudS16 distance, ThudS16 most)
{
    if (distance > most) distance = most;
    if (distance < -most) distance = (ThudS16)-most;
    return THUD_FIX_FROM_INT(distance);
}

ThudBool thud_object_follow(ThudObject THUD_FAR *object, ThudFollower THUD_FAR *follower)
{
    const ThudType THUD_ROM *rules;
    ThudS16 x;
    ThudS16 y;
    ThudS16 most;
    ThudBool reached;

    rules = object->rules;
    if (!(follower->flags & THUD_FOLLOWER_PLACED)) {
        follower->flags = (ThudU8)(follower->flags | THUD_FOLLOWER_PLACED);
        thud_body_place_sprite(&object->body, follower->x, follower->y, &rules->hitbox);
    }
    x = THUD_ORIGIN_X(&object->body.box, &rules->hitbox);
    y = THUD_ORIGIN_Y(&object->body.box, &rules->hitbox);
    if (rules->gravity) y = follower->y;
    reached = 0;
    if (x == follower->x && y == follower->y) reached = thud_follower_step(follower);
    most = (ThudS16)(((ThudU16)follower->speed >> 8) + 1U);
    object->body.vx = velocity_for((ThudS16)(follower->x - x), most);
    if (!rules->gravity) object->body.vy = velocity_for((ThudS16)(follower->y - y), most);
    return reached;
}
