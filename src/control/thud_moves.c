#include "thud_moves.h"
#include "thud_memory.h"

void thud_moves_init(ThudMoves THUD_FAR *moves, ThudPlatformer THUD_FAR *hero)
{
    thud_zero(moves, sizeof *moves);
    moves->hero = hero;
}
