#include "thud/move.h"

ThudSides thud_look(const ThudBody THUD_FAR *body, const ThudMap *map, ThudBody THUD_FAR *after)
{
    thud_body_copy(after, body);
    return thud_move(after, map);
}
