#include "thud/shapes.h"

void thud_hitbox_place(ThudBox THUD_FAR *box, const ThudHitbox THUD_ROM *hitbox, ThudS16 x,
                       ThudS16 y, ThudFlips flips, ThudU8 sprite_w, ThudU8 sprite_h)
{
    ThudS16 left = (ThudS16)hitbox->x, top = (ThudS16)hitbox->y;

    THUD_ASSERT_MAPPED(hitbox, "thud_hitbox_place: the hitbox");
    if (flips & THUD_FLIP_X) left = (ThudS16)((ThudS16)sprite_w - (ThudS16)hitbox->w - left);
    if (flips & THUD_FLIP_Y) top = (ThudS16)((ThudS16)sprite_h - (ThudS16)hitbox->h - top);
    box->x = (ThudS16)((ThudU16)x + (ThudU16)left);
    box->y = (ThudS16)((ThudU16)y + (ThudU16)top);
    box->w = hitbox->w;
    box->h = hitbox->h;
}
