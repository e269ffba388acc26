/* Which actors collide among slopes, where boxes alone do not tell. */
#include "thud_actor.h"

#if THUD_SLOPES && !THUD_KERNEL_ACTOR_SLOPES

/* Whether a solid is part of the hill that a body is on, as a solid cell in its place would be, so
 * that the body's corners may overlap it. A lift counts from the nearest edge of a cell, so that
 * one which docks a few pixels out still joins the hill. */
static ThudBool is_hill(const ThudActor THUD_FAR *solid, ThudSides side,
                        const ThudBody THUD_FAR *body)
{
    const ThudBox THUD_FAR *box;
    const ThudMap *map;
    ThudS16 col;
    ThudS16 beside; /* the next column toward the body */
    ThudS16 row;
    ThudS16 last_row;
    ThudS16 head;
    ThudS16 feet;
    ThudU8 slack;
    ThudU8 thickens; /* the THUD_SLOPE_LEFT flag of a slope that leads up to the solid */
    ThudU8 shape;

    box = &solid->body->box;
    map = solid->solids->map;
    slack = (ThudU8)(solid->role & THUD_DRIVEN ? THUD_SIZE_X(map) >> 1 : 0);
    col = THUD_COL(map, box->x + (ThudS16)slack);
    beside = (ThudS16)(col - 1);
    thickens = 0;
    if (THUD_COL(map, THUD_MIDDLE_RIGHT(&body->box)) > beside) {
        col = THUD_COL(map, THUD_LAST_X(box) - (ThudS16)slack);
        beside = (ThudS16)(col + 1);
        thickens = THUD_SLOPE_LEFT;
        if (THUD_COL(map, THUD_MIDDLE_LEFT(&body->box)) < beside) return 0;
    }
    head = body->box.y;
    feet = THUD_LAST_Y(&body->box);
    if (side == THUD_TOP) head--;
    if (side == THUD_BOTTOM) feet++;
    row = THUD_ROW(map, box->y > head ? box->y : head);
    last_row = THUD_LAST_Y(box);
    last_row = THUD_ROW(map, last_row < feet ? last_row : feet);
    for (; row <= last_row; row++) {
        shape = thud_shape(map, beside, row, body->passes);
        if (!shape) return 0;
        if ((shape & THUD_ANY_SLOPE) && (shape & THUD_SLOPE_LEFT) != thickens) return 0;
        if (thud_shape(map, col, row, body->passes) & THUD_ANY_SLOPE) return 0;
        if (!thud_hill(body, map, beside, row, THUD_ROW(map, head), THUD_ROW(map, feet))) return 0;
    }
    return 1;
}

/* Whether the ground leads from the middle of one body's feet to the middle of another's. */
static ThudBool share_ground(const ThudActor THUD_FAR *actor, ThudSides side,
                             const ThudBox THUD_FAR *to)
{
    const ThudBox THUD_FAR *box;
    ThudBody foot;
    ThudU16 apart;

    box = &actor->body->box;
    thud_body_init(&foot, THUD_MIDDLE_LEFT(box), THUD_LAST_Y(box), (ThudU8)(2U - (box->w & 1U)), 1);
    foot.passes = actor->body->passes;
    apart = (ThudU16)((ThudU16)((ThudU16)box->w + (ThudU16)to->w + 1U) >> 1);
    if (apart > THUD_LONGEST_LEG || thud_body_slide(&foot, actor->solids->map, side, (ThudU8)apart))
        return 0;
    apart = (ThudU16)(1U << THUD_STEEPNESS(actor->solids->map));
    return foot.box.y != THUD_LAST_Y(box) &&
           (ThudU16)((ThudU16)(foot.box.y - THUD_LAST_Y(to)) + apart) <= (ThudU16)(apart << 1);
}

/* Two that stand on one slope meet even if the lower would fit under the higher one's corner. */
ThudBool thud_actor_meets(const ThudActor THUD_FAR *actor, ThudSides side,
                          const ThudActor THUD_FAR *other) THUD_FOR_KERNEL
{
    const ThudBox THUD_FAR *box;
    const ThudBox THUD_FAR *to;

    if (side & THUD_X_SIDES) {
        box = &actor->body->box;
        to = &other->body->box;
        if ((ThudU16)((ThudU16)THUD_LAST_Y(to) - (ThudU16)box->y) >=
            (ThudU16)((ThudU16)box->h + (ThudU16)to->h - 1U))
            return !((actor->role | other->role) & THUD_DRIVEN) && share_ground(actor, side, to);
    }
    if (!(actor->role & THUD_DRIVEN) && (other->role & side))
        return !is_hill(other, side, actor->body);
    return !is_hill(actor, THUD_OPPOSITE(side), other->body);
}

#endif
