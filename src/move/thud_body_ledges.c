#include "thud_mover.h"

void thud_body_set_ledges(ThudBody THUD_FAR *body, ThudU8 mode)
{
    THUD_ASSERT(mode <= THUD_LEDGES_STOP, "not a THUD_LEDGES_ mode");
    body->ledges = mode;
}
