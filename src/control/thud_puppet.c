#include "thud_puppet.h"

ThudSides thud_puppet_move(const ThudPuppet THUD_FAR *puppet)
{
    return THUD_PUPPET_MOVE(puppet);
}

ThudSides thud_puppet_shift(const ThudPuppet THUD_FAR *puppet, ThudSides axis, ThudS16 by)
{
    if (puppet->calls)
        return axis & THUD_X_SIDES ? puppet->calls->move_by(puppet->actor, by, 0)
                                   : puppet->calls->move_by(puppet->actor, 0, by);
    if (by < 0)
        return thud_body_slide(puppet->body, puppet->map, (ThudSides)(axis & THUD_BACK_SIDES),
                               (ThudU8)-by);
    return thud_body_slide(puppet->body, puppet->map, (ThudSides)(axis & ~THUD_BACK_SIDES),
                           (ThudU8)by);
}
