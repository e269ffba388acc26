#include "thud/moves.h"

void thud_moves_use_crouch_actor(ThudMoves THUD_FAR *moves,
                                 const ThudCrouchSettings THUD_ROM *settings)
{
    thud_moves_use_crouch(moves, settings);
    moves->resize_actor = thud_actor_resize;
}
