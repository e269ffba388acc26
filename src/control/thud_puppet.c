#include "thud_puppet.h"

ThudSides thud_puppet_move(const ThudPuppet THUD_FAR *puppet)
{
    return THUD_PUPPET_MOVE(puppet);
}

ThudSides thud_puppet_shift(const ThudPuppet THUD_FAR *puppet, ThudSides axis, ThudS16 by)
{
    ThudSides side;

    side = (ThudSides)(axis & ~THUD_BACK_SIDES);
    if (by < 0) {
        side = (ThudSides)(axis & THUD_BACK_SIDES);
        by = (ThudS16)-by;
    }
    if (puppet->calls) return puppet->calls->shove(puppet->actor, side, (ThudU8)by);
    return thud_body_slide(puppet->body, puppet->map, side, (ThudU8)by);
}
