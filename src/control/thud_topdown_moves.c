#include "thud_memory.h"
#include "thud_topdown.h"

void thud_topdown_moves_init(ThudTopdownMoves THUD_FAR *moves, ThudTopdown THUD_FAR *hero)
{
    thud_zero(moves, sizeof *moves);
    moves->hero = hero;
}

ThudSides thud_topdown_moves_update(ThudTopdownMoves THUD_FAR *moves, ThudButtons buttons)
{
    if (moves->dash && moves->dash(moves, buttons)) return moves->hero->blocked;
    if (!moves->walk) return thud_topdown_update(moves->hero, buttons);
    moves->walk(moves, buttons); /* as a tail call, it stops SDCC 4.4 with an internal error */
    return moves->hero->blocked;
}
