#include "thud/shapes.h"
#include "thud_span.h"

ThudSides thud_box_push(const ThudBox THUD_FAR *a, const ThudBox THUD_FAR *b,
                        ThudPush THUD_FAR *push)
{
    ThudU16 left, right, up, down; /* the length of each way out */
    ThudU16 depth;                 /* the shorter of up and down */
    ThudSides side_y;

    push->dx = 0;
    push->dy = 0;
    left = THUD_DIFFERENCE(THUD_SPAN_END(a->x, a->w), b->x);
    right = (ThudU16)((ThudU16)a->w + (ThudU16)b->w);
    if (left >= right) return 0;
    up = THUD_DIFFERENCE(THUD_SPAN_END(a->y, a->h), b->y);
    down = (ThudU16)((ThudU16)a->h + (ThudU16)b->h);
    if (up >= down) return 0;
    if (!(left && up && a->w && a->h && b->w && b->h)) return 0;
    right = (ThudU16)(right - left);
    down = (ThudU16)(down - up);

    side_y = THUD_BOTTOM;
    depth = up;
    if (down < up) {
        side_y = THUD_TOP;
        depth = down;
    }
    if (left <= right) {
        if (left <= depth) {
            push->dx = (ThudS16)(0U - left);
            if (left == depth) return (ThudSides)(side_y | THUD_RIGHT);
            return THUD_RIGHT;
        }
    } else if (right <= depth) {
        push->dx = (ThudS16)right;
        if (right == depth) return (ThudSides)(side_y | THUD_LEFT);
        return THUD_LEFT;
    }
    if (side_y == THUD_BOTTOM) depth = (ThudU16)(0U - depth);
    push->dy = (ThudS16)depth;
    return side_y;
}
