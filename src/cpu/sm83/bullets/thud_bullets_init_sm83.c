/* thud_bullets.c in SM83 assembly, for a room that never needs the lanes. */
#include "thud/bullets.h"

#if THUD_BULLETS_LANES_ON_DEMAND
#include "thud_bullets_sm83.h"

SYMBOL(SET_BYTES, sizeof(ThudBullets));
SYMBOL(SET_VIEW_W, OFFSET(ThudBullets, view.w));

/* clang-format off */
void thud_bullets_init_few(ThudBullets *bullets, ThudBullet *room, ThudU8 capacity,
                           ThudU16 view_w, ThudU16 view_h) __naked
{
    (void)bullets;
    (void)room;
    (void)capacity;
    (void)view_w;
    (void)view_h;
    __asm
#include "thud_fields.inc"
#include "thud_arguments.inc"
#include "thud_bullets_init.inc"
    __endasm;
}
/* clang-format on */

#endif
