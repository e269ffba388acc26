#include "thud/shapes.h"
#include "thud_span.h"

/* The two ways out differ by the sum of the sizes, so the centres say which is shorter. */
static ThudS16 flush_move(ThudS16 a, ThudU16 a_size, ThudS16 b, ThudU16 b_size)
{
    ThudU16 ahead = THUD_DIFFERENCE(b, a);
    ThudBool back = (ThudBool)(a < b);

    if (THUD_DISTANCE(a, b) < 256)
        back = (ThudBool)((ThudS16)(ahead + ahead + b_size) >= (ThudS16)a_size);
    if (back) return (ThudS16)(ahead - a_size);
    return (ThudS16)(ahead + b_size);
}

ThudS16 thud_box_push_x(const ThudBox THUD_FAR *a, const ThudBox THUD_FAR *b)
{
    return flush_move(a->x, a->w, b->x, b->w);
}

ThudS16 thud_box_push_y(const ThudBox THUD_FAR *a, const ThudBox THUD_FAR *b)
{
    return flush_move(a->y, a->h, b->y, b->h);
}

ThudSides thud_box_push(const ThudBox THUD_FAR *a, const ThudBox THUD_FAR *b,
                        ThudPush THUD_FAR *push)
{
    ThudS16 dx, dy, depth_x, depth_y;
    ThudSides side_x, side_y;

    push->dx = 0;
    push->dy = 0;
    if (!thud_box_overlap(a, b)) return 0;
    dx = thud_box_push_x(a, b);
    dy = thud_box_push_y(a, b);
    depth_x = (ThudS16)(dx < 0 ? -dx : dx);
    depth_y = (ThudS16)(dy < 0 ? -dy : dy);
    side_x = dx < 0 ? THUD_RIGHT : THUD_LEFT;
    side_y = dy < 0 ? THUD_BOTTOM : THUD_TOP;
    if (depth_y < depth_x) {
        push->dy = dy;
        return side_y;
    }
    push->dx = dx;
    if (depth_y == depth_x) return (ThudSides)(side_x | side_y);
    return side_x;
}
