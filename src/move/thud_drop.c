#include "thud_mover.h"

#if !THUD_KERNEL_COLUMN

/* The shapes that hold the body up, ORed, with THUD_TOP for any that is not one-way. */
static ThudU8 ground_of(const ThudBody THUD_FAR *body, const ThudMap *map)
{
    ThudS16 col;
    ThudS16 last_col;
    ThudS16 row;
    ThudU8 shape;
    ThudU8 ground;

    ground = 0;
    last_col = THUD_COL(map, THUD_LAST_X(&body->box));
    for (col = THUD_COL(map, body->box.x); col <= last_col; col++) {
        shape = thud_column_blocker(body, map, THUD_BOTTOM, col, &row);
        if (shape && !(shape & THUD_BOTTOM)) shape = THUD_TOP;
        ground = (ThudU8)(ground | shape);
    }
    return ground;
}

ThudBool thud_drop(ThudBody THUD_FAR *body, const ThudMap *map)
{
    ThudU8 ground;
#if THUD_SLOPES
    ThudS16 y;
#endif

    /* The usual answer, without looking for hills: a solid cell is under its middle. */
    if (!THUD_IN_ROW(map, ~THUD_LAST_Y(&body->box)) &&
        thud_shape(map, THUD_COL(map, THUD_MIDDLE_LEFT(&body->box)),
                   (ThudS16)(THUD_ROW(map, THUD_LAST_Y(&body->box)) + 1),
                   body->passes) == THUD_SOLID)
        return 0;
    ground = ground_of(body, map);
    if (!ground || (ground & THUD_TOP)) return 0;
#if THUD_SLOPES
    y = body->box.y;
#endif
    body->box.y++;
    THUD_FORGET(body);
#if THUD_SLOPES
    if (!(ground & THUD_ANY_SLOPE)) return 1;
    /* Where two slopes join, the other middle pixel is on the lower one. */
    if ((ground_of(body, map) & (THUD_BOTTOM | THUD_TOP)) == THUD_BOTTOM) body->box.y++;
    if (!thud_embedded(body, map)) return 1;
    body->box.y = y; /* a corner is in the hill */
    return 0;
#else
    return 1;
#endif
}

#endif
