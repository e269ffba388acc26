/* A move records the row of the wall that blocked it. A floor or ceiling is looked for again. */
#include "thud_mover.h"

#if !THUD_KERNEL_COLUMN

ThudKind thud_blocker(const ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side,
                      ThudCell *cell)
{
    const ThudBox THUD_FAR *box;
    ThudS16 way;
    ThudS16 col;
    ThudS16 row;
    ThudS16 last_col;
#if !THUD_SLOPES
    ThudZones passes;
#endif

    THUD_ASSERT(side && side <= THUD_BOTTOM && !(side & (side - 1)), "not a single side");
    box = &body->box;
    way = (ThudS16)(side & (THUD_LEFT | THUD_TOP) ? -1 : 1);
    if (side & THUD_X_SIDES) {
        row = body->memory.hit_row;
        col = (ThudS16)(THUD_COL(map, way < 0 ? box->x : THUD_LAST_X(box)) + way);
#if THUD_SLOPES
        if (body->state & THUD_HIT_SLOPE) {
            col = THUD_COL(map, (way < 0 ? THUD_MIDDLE_LEFT(box) : THUD_MIDDLE_RIGHT(box)) + way);
            if (!thud_shape(map, col, row, body->passes)) col = (ThudS16)(col - way);
        }
#endif
    } else {
        last_col = THUD_COL(map, THUD_LAST_X(box));
        col = THUD_COL(map, box->x);
#if THUD_SLOPES
        while (!thud_column_blocker(body, map, side, col, &row) && col != last_col) col++;
#else
        row = (ThudS16)(THUD_ROW(map, way < 0 ? box->y : THUD_LAST_Y(box)) + way);
        passes = body->passes; /* read in the loop, SDCC for the Z80 would step the pointer */
        while (col != last_col && (thud_shape(map, col, row, passes) & side) == 0) col++;
#endif
    }
    return thud_report_cell(map, col, row, cell);
}

#endif
