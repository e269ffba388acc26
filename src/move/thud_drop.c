#include "thud_mover.h"

ThudBool thud_drop(ThudBody THUD_FAR *body, const ThudMap *map)
{
    ThudS16 col;
    ThudS16 last_col;
    ThudS16 row;
    ThudU8 ground;

    /* The usual answers, without looking for hills: not on a cell's top, or on a solid one. */
    if (THUD_IN_ROW(map, ~THUD_LAST_Y(&body->box))) return 0;
    col = THUD_COL(map, THUD_MIDDLE_LEFT(&body->box));
    row = (ThudS16)(THUD_ROW(map, THUD_LAST_Y(&body->box)) + 1);
    if (thud_shape(map, col, row, body->passes) == THUD_SOLID) return 0;

    ground = 0;
    last_col = THUD_COL(map, THUD_LAST_X(&body->box));
    for (col = THUD_COL(map, body->box.x); col <= last_col; col++)
        ground = (ThudU8)(ground | thud_column_blocker(body, map, THUD_BOTTOM, col, &row));
    if (!ground || (ground & (THUD_TOP | THUD_ANY_SLOPE))) return 0;
    body->box.y++;
    THUD_FORGET(body);
    return 1;
}
