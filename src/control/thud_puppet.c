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

/* Unlike thud_move_nudged() this only looks, and only at the line of cells ahead: the controller
 * makes the shift itself, among solids and at its own pace. */
ThudS16 thud_puppet_corner(const ThudPuppet THUD_FAR *puppet, ThudSides side, ThudSides ways,
                           ThudU8 allowance)
{
    const ThudBody THUD_FAR *body;
    ThudBox edge; /* the line of pixels just beyond the side */
    ThudS16 *along;
    ThudS16 start;
    ThudU8 end;
    ThudU8 cell_mask;
    ThudU8 stop;
    ThudU8 by;

    body = puppet->body;
    edge.x = body->box.x;
    edge.y = body->box.y;
    edge.w = body->box.w;
    edge.h = body->box.h;
    if (side & THUD_X_SIDES) {
        edge.x = (ThudS16)(side == THUD_LEFT ? edge.x - 1 : edge.x + edge.w);
        edge.w = 1;
        along = &edge.y;
        end = edge.h;
        cell_mask = (ThudU8)(THUD_SIZE_Y(puppet->map) - 1U);
    } else {
        edge.y = (ThudS16)(side == THUD_TOP ? edge.y - 1 : edge.y + edge.h);
        edge.h = 1;
        along = &edge.x;
        end = edge.w;
        cell_mask = (ThudU8)(THUD_SIZE_X(puppet->map) - 1U);
    }
    start = *along;
    end = (ThudU8)(end + (ThudU8)start);
    stop = (ThudU8)(side | THUD_ANY_SLOPE);
    if (puppet->calls && !(thud_scan_box(puppet->map, &edge, body->passes) & stop)) return 0;

    /* Only a shift that lines an end of the edge up with a cell can clear anything. */
    for (by = 1; by <= allowance; by++) {
        if ((ways & THUD_BACK_SIDES) && !((ThudU8)(end - by) & cell_mask)) {
            *along = (ThudS16)(start - by);
            if (!(thud_scan_box(puppet->map, &edge, body->passes) & stop))
                return (ThudS16)(*along - start);
        }
        if ((ways & ~THUD_BACK_SIDES) && !((ThudU8)((ThudU8)start + by) & cell_mask)) {
            *along = (ThudS16)(start + by);
            if (!(thud_scan_box(puppet->map, &edge, body->passes) & stop)) return by;
        }
    }
    return 0;
}
