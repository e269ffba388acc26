#include "thud_actor.h"

#if !THUD_KERNEL_ACTOR_MOVE

#define LIFT (THUD_DRIVEN | THUD_CARRIES | THUD_BOTTOM)

/* On the map, as a crate mostly is. A shove settles that sooner than a search could. */
#define RESTING(body) (!(body)->vx && (body)->vy > 0 && ((body)->state & THUD_BOTTOM))

/* The rides below go no further than the smallest cell, so they cannot skip a dip in the ground. */
#define SHORT_RIDE 4

/* Whether an actor that stops nothing stands on a lift. */
static ThudBool rides(const ThudActor THUD_FAR *rider, const ThudActor THUD_FAR *lift)
{
    const ThudBox THUD_FAR *box;
    const ThudBox THUD_FAR *floor;

    if ((rider->role & (THUD_SOLID | THUD_DRIVEN)) || (lift->role & LIFT) != LIFT) return 0;
    if (rider->body->ledges) return 0; /* a shove knows whether they count */
    box = &rider->body->box;
    floor = &lift->body->box;
    if ((ThudU16)((ThudU16)floor->y - (ThudU16)box->y) != box->h) return 0;
    if ((ThudU16)((ThudU16)THUD_LAST_X(floor) - (ThudU16)box->x) >=
        (ThudU16)((ThudU16)box->w + (ThudU16)floor->w - 1U))
        return 0;
#if THUD_SLOPES
    return thud_actor_meets(rider, THUD_BOTTOM, lift);
#else
    return 1;
#endif
}

/* Slides a rider along the lift, with no other solid near. Returns THUD_BOTTOM, with the side if it
 * was blocked; or takes the move back, if that left the lift, and returns 0. */
static ThudSides ride(const ThudActor THUD_FAR *rider, const ThudActor THUD_FAR *lift,
                      ThudSides side, ThudU8 distance)
{
    ThudBody THUD_FAR *body;
    ThudS16 x;
    ThudS16 y;

    body = rider->body;
    x = body->box.x;
    y = body->box.y;
    side = thud_body_slide(body, rider->solids->map, side, distance);
    if (rides(rider, lift)) return (ThudSides)(side | THUD_BOTTOM);
    body->box.x = x;
    body->box.y = y;
    THUD_FORGET(body);
    return 0;
}

/* Returns zero, with nothing moved, if this is more than a lift and its one rider. */
static ThudBool carry(ThudActor THUD_FAR *lift, ThudActor THUD_FAR *rider, ThudSides side,
                      ThudU8 distance)
{
    if (!distance || rides(rider, lift) == 0 || thud_actor_neighbour(rider, lift->body) != lift)
        return 0;
    thud_body_glide(lift->body, side, distance);
    if (ride(rider, lift, side, distance)) return 1;
    thud_body_glide(lift->body, (ThudSides)(side ^ THUD_X_SIDES), distance);
    return 0;
}

/* A shove, with a short cut for a lift and its rider. With THUD_BOTTOM, it still stands on one. */
static ThudSides move_x(ThudActor THUD_FAR *actor, ThudActor THUD_FAR *neighbour)
{
    ThudSides side;
    ThudSides blocked;
    ThudU8 distance;

    side = THUD_X_SIDE(actor->body->vx);
    distance = thud_body_stride(actor->body, side);
    if (distance < SHORT_RIDE && neighbour != actor) {
        if (rides(actor, neighbour)) {
            blocked = ride(actor, neighbour, side, distance);
            if (blocked) return blocked;
        } else if (carry(actor, neighbour, side, distance)) {
            return 0;
        }
    }
    return thud_actor_shove(actor, side, distance);
}

ThudSides thud_actor_move(ThudActor THUD_FAR *actor)
{
    ThudBody THUD_FAR *body;
    ThudActor THUD_FAR *neighbour;
    ThudSides blocked;
    ThudSides side;
    ThudU8 distance;

    body = actor->body;
    blocked = 0;
    if (!RESTING(body)) {
        neighbour = thud_actor_neighbour(actor, body);
        if (!neighbour) {
            if (!(actor->role & THUD_DRIVEN)) return thud_move(body, actor->solids->map);
            thud_body_fly(body);
            return 0;
        }
        if (body->vx)
            blocked = move_x(actor, neighbour);
        else if (!(actor->role & THUD_DRIVEN))
            thud_move_x(body, actor->solids->map); /* for its zones */
        if (blocked & THUD_LEFT) body->fx = 0;
        if (blocked & THUD_RIGHT) body->fx = 255;
    }
    if (!body->vy) return (ThudSides)(blocked & THUD_X_SIDES);
    side = THUD_Y_SIDE(body->vy);
    distance = thud_body_stride(body, side);
    if (!(blocked & side)) side = thud_actor_shove(actor, side, distance);
    if (side) body->fy = (ThudU8)(side == THUD_TOP ? 0 : 255);
    return (ThudSides)((blocked & THUD_X_SIDES) | side);
}

#endif
