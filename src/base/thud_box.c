#include "thud/box.h"

void thud_box_init(ThudBox THUD_FAR *box, ThudS16 x, ThudS16 y, ThudU8 w, ThudU8 h)
{
    box->x = x;
    box->y = y;
    box->w = w;
    box->h = h;
}

void thud_rect_init(ThudRect THUD_FAR *rect, ThudS16 x, ThudS16 y, ThudU16 w, ThudU16 h)
{
    rect->x = x;
    rect->y = y;
    rect->w = w;
    rect->h = h;
}
