#include "thud_belt.h"

ThudSides thud_belts_carry(ThudBody THUD_FAR *body, const ThudMap *map,
                           const ThudSurface THUD_ROM *table, ThudU8 clock)
{
    ThudBeltMove move;

    if (!thud_belt_under(&move, body, map, table, clock)) return 0;
    return thud_move_by(body, map, move.dx, move.dy);
}
