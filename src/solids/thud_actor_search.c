/* The two searches of the list of actors. */
#include "thud_actor.h"

#if !THUD_KERNEL_ACTOR_SEARCH

/* From the end of one span to the start of another; huge if that lies behind. */
#define GAP(start, size, next) ((ThudU16)((ThudU16)(next) - (ThudU16)(start) - (ThudU16)(size)))

/* Whether two spans overlap once the first has grown by `reach` at each end. */
#define WITHIN(start, size, other, other_size, reach)                                              \
    ((ThudU16)((ThudU16)(other) + (ThudU16)(other_size) + (reach)-1 - (ThudU16)(start)) <          \
     (ThudU16)((ThudU16)(size) + (ThudU16)(other_size) + (reach) + (reach)-1))

/* Whether another actor stops this one on any of `stopped_on`, or is stopped by it. */
#define COLLIDES(other, stopped_on, stops)                                                         \
    (((other)->role & (stopped_on)) || ((stops) && ((other)->role & THUD_DRIVEN) == 0))

ThudActor THUD_FAR *thud_actor_neighbour(ThudActor THUD_FAR *actor, const ThudActor THUD_FAR *pace)
{
    ThudActor THUD_FAR *other;
    ThudActor THUD_FAR *found;
    const ThudBox THUD_FAR *box;
    const ThudBox THUD_FAR *near_box;
    ThudU16 reach_x;
    ThudU16 reach_y;
    ThudSides stopped_on;
    ThudBool stops;

    box = &actor->body->box;
    reach_x = THUD_REACH(pace->body->vx);
    reach_y = THUD_REACH(pace->body->vy);
#if THUD_SLOPES
    reach_y = (ThudU16)(reach_y + (reach_x << THUD_STEEPNESS(actor->solids->map)));
    reach_y = (ThudU16)(reach_y + actor->solids->skirt);
#endif
    stopped_on = (ThudSides)(actor->role & THUD_DRIVEN ? 0 : THUD_SOLID);
    stops = (ThudBool)(actor->role & THUD_SOLID);
    found = 0;
    for (other = actor->solids->first; other && (stops || (other->role & THUD_SOLID));
         other = other->next) {
        if (other == pace || COLLIDES(other, stopped_on, stops) == 0) continue;
        near_box = &other->body->box;
        if (WITHIN(box->x, box->w, near_box->x, near_box->w, reach_x) &&
            WITHIN(box->y, box->h, near_box->y, near_box->h, reach_y)) {
            if (found) return actor;
            found = other;
        }
    }
    return found;
}

ThudU16 thud_actor_gap(const ThudActor THUD_FAR *actor, const ThudActor THUD_FAR *other,
                       ThudSides side)
{
    const ThudBox THUD_FAR *box;
    const ThudBox THUD_FAR *to;

    box = &actor->body->box;
    to = &other->body->box;
    if (side & THUD_X_SIDES) {
        if (!WITHIN(box->y, box->h, to->y, to->h, (ThudU16)actor->solids->skirt)) return 0xFFFFU;
        return side == THUD_LEFT ? GAP(to->x, to->w, box->x) : GAP(box->x, box->w, to->x);
    }
    if (!WITHIN(box->x, box->w, to->x, to->w, 0)) return 0xFFFFU;
    return side == THUD_TOP ? GAP(to->y, to->h, box->y) : GAP(box->y, box->h, to->y);
}

ThudActor THUD_FAR *thud_actor_ahead(const ThudActor THUD_FAR *actor, ThudLook *look)
{
    ThudActor THUD_FAR *other;
    ThudActor THUD_FAR *nearest;
    ThudU16 gap;
    ThudSides stopped_on; /* the side, if anything can stop this actor */
    ThudBool stops;       /* whether it stops those that come the other way */

    stopped_on = (ThudSides)(actor->role & THUD_DRIVEN ? 0 : look->side);
    stops = (ThudBool)(actor->role & THUD_OPPOSITE(look->side));
    nearest = 0;
    for (other = look->from; other && (stops || (other->role & THUD_SOLID)); other = other->next) {
        if (!COLLIDES(other, stopped_on, stops)) continue;
        gap = thud_actor_gap(actor, other, look->side);
        if (gap < look->gap) {
            look->gap = (ThudU8)gap;
            nearest = other;
            if (!gap) break;
        }
    }
    return nearest;
}

ThudActor THUD_FAR *thud_actor_next_touching(const ThudActor THUD_FAR *actor, ThudSides side,
                                             const ThudActor THUD_FAR *after)
{
    ThudActor THUD_FAR *other;
    ThudLook look;

    look.side = side;
    look.from = after ? after->next : actor->solids->first;
    for (;;) {
        look.gap = 1;
        other = thud_actor_ahead(actor, &look);
#if THUD_SLOPES
        if (other && !thud_actor_meets(actor, side, other)) {
            look.from = other->next;
            continue;
        }
#endif
        return other;
    }
}

#endif
