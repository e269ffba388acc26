#include "thud/shapes.h"

void thud_box_offset(ThudBox THUD_FAR *box, ThudS16 dx, ThudS16 dy)
{
    box->x = (ThudS16)((ThudU16)box->x + (ThudU16)dx);
    box->y = (ThudS16)((ThudU16)box->y + (ThudU16)dy);
}
