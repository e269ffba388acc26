/* An actor's move. A shove can settle any, but most that meet another actor are of one walker and
 * one solid, and the short cuts here give a shove's answer for a fraction of its cost. */
#include "thud_actor.h"

#if !THUD_KERNEL_ACTOR_MOVE

#define WALKER(actor) (((actor)->role & (THUD_SOLID | THUD_DRIVEN)) == 0)

/* On the map, as a crate mostly is. A shove settles that sooner than a search could. */
#define RESTING(body) (!(body)->vx && (body)->vy > 0 && ((body)->state & THUD_BOTTOM))

/* Takes a fraction to the front of its pixel, for a side that was blocked or else 0. */
static ThudSides stop(ThudBody THUD_FAR *body, ThudSides side)
{
    if (side == THUD_LEFT) body->fx = 0;
    if (side == THUD_RIGHT) body->fx = 255;
    if (side == THUD_TOP) body->fy = 0;
    if (side == THUD_BOTTOM) body->fy = 255;
    return side;
}

static ThudSides shove_x(ThudActor THUD_FAR *actor)
{
    ThudBody THUD_FAR *body;
    ThudSides side;

    body = actor->body;
    if (!body->vx) {
        if (!(actor->role & THUD_DRIVEN)) thud_move_x(body, actor->solids->map); /* for its zones */
        return 0;
    }
    side = THUD_X_SIDE(body->vx);
    return stop(body, thud_actor_shove(actor, side, thud_body_stride(body, side)));
}

static ThudSides shove_y(ThudActor THUD_FAR *actor)
{
    ThudBody THUD_FAR *body;
    ThudSides side;

    body = actor->body;
    if (!body->vy) return 0;
    side = THUD_Y_SIDE(body->vy);
    return stop(body, thud_actor_shove(actor, side, thud_body_stride(body, side)));
}

static ThudSides walk_y(ThudActor THUD_FAR *walker, const ThudActor THUD_FAR *solid)
{
    ThudBody THUD_FAR *body;
    ThudU16 gap;
    ThudSides side;
    ThudU8 distance;

    body = walker->body;
    if (!body->vy) return 0;
    side = THUD_Y_SIDE(body->vy);
    gap = thud_actor_gap(walker, solid, side);
    if (!(solid->role & side) || gap > THUD_REACH(body->vy))
        return thud_move_y(body, walker->solids->map);
    distance = thud_body_stride(body, side);
    if (distance > THUD_LONGEST_LEG) return stop(body, thud_actor_shove(walker, side, distance));
    if (gap) {
        if (gap > distance) gap = distance;
        if (thud_body_slide(body, walker->solids->map, side, (ThudU8)gap)) return stop(body, side);
        distance = (ThudU8)(distance - gap);
        if (!distance) return 0;
    }
#if THUD_SLOPES
    if (THUD_CARRIER(solid) && thud_actor_meets(walker, side, solid)) return stop(body, side);
#else
    if (THUD_CARRIER(solid)) return stop(body, side);
#endif
    return stop(body, thud_actor_shove(walker, side, distance));
}

static ThudSides shove_both(ThudActor THUD_FAR *actor)
{
    ThudSides blocked;

    blocked = shove_x(actor);
    return (ThudSides)(blocked | shove_y(actor));
}

/* The move of a walker that is near one solid. */
static ThudSides walk(ThudActor THUD_FAR *walker, const ThudActor THUD_FAR *solid)
{
    ThudBody THUD_FAR *body;
    ThudSides side;

    body = walker->body;
    if (body->vx) {
        side = THUD_X_SIDE(body->vx);
        if ((solid->role & side) && thud_actor_gap(walker, solid, side) <= THUD_REACH(body->vx))
            return shove_both(walker);
#if THUD_SLOPES
        if (thud_actor_slope_ahead(walker, side, THUD_REACH(body->vx))) return shove_both(walker);
#endif
    }
    side = thud_move_x(body, walker->solids->map);
    return (ThudSides)(side | walk_y(walker, solid));
}

/* Moves a walker that is flush on top of a lift. Returns whether the lift may simply follow. */
static ThudBool take_along(ThudActor THUD_FAR *walker, const ThudActor THUD_FAR *lift,
                           ThudSides side, ThudU8 distance)
{
    if (distance > THUD_LONGEST_LEG || walker->body->ledges || THUD_CARRIER(lift) == 0) return 0;
    if (thud_actor_neighbour(walker, lift)) return 0;
#if THUD_SLOPES
    if (!thud_actor_meets(walker, THUD_BOTTOM, lift)) return 0;
    if ((side & THUD_X_SIDES) && thud_actor_slope_ahead(walker, side, distance)) return 0;
#endif
    return thud_body_slide(walker->body, lift->solids->map, side, distance) != THUD_TOP;
}

/* One axis of a driven actor that is near one walker. Returns zero if that took a shove, which may
 * have brought others near. */
static ThudBool carry(ThudActor THUD_FAR *lift, ThudActor THUD_FAR *walker, ThudSides side)
{
    ThudU8 distance;
    ThudBool clear;

    distance = thud_body_stride(lift->body, side);
    if (!distance) return 1;
    if (thud_actor_gap(lift, walker, THUD_TOP))
        clear = (lift->role & THUD_OPPOSITE(side)) == 0;
    else
        clear = take_along(walker, lift, side, distance);
    if (clear)
        thud_body_glide(lift->body, side, distance);
    else
        thud_actor_shove(lift, side, distance);
    return clear;
}

ThudSides thud_actor_move(ThudActor THUD_FAR *actor)
{
    ThudBody THUD_FAR *body;
    ThudActor THUD_FAR *neighbour;

    body = actor->body;
    if (RESTING(body)) return shove_y(actor);
    neighbour = thud_actor_neighbour(actor, actor);
    if (!neighbour) {
        if (!(actor->role & THUD_DRIVEN)) return thud_move(body, actor->solids->map);
        thud_body_fly(body);
        return 0;
    }
    if (neighbour == actor || actor->solids->map->level.wrapping_edges) return shove_both(actor);
    if (WALKER(actor)) return walk(actor, neighbour);
    if (!(actor->role & THUD_DRIVEN) || WALKER(neighbour) == 0) return shove_both(actor);
    if (body->vx && carry(actor, neighbour, THUD_X_SIDE(body->vx)) == 0) return shove_y(actor);
    if (body->vy) carry(actor, neighbour, THUD_Y_SIDE(body->vy));
    return 0;
}

#endif
