#include "thud_belt.h"

ThudSides thud_belts_carry_actor(ThudActor THUD_FAR *actor, const ThudSurface THUD_ROM *table,
                                 ThudU8 clock)
{
    ThudBeltMove move;

    if ((actor->role & THUD_DRIVEN) ||
        thud_belt_under(&move, actor->body, actor->solids->map, table, clock) == 0)
        return 0;
    return thud_actor_move_by(actor, move.dx, move.dy);
}
