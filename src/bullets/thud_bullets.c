#include "thud/bullets.h"
#include "thud_memory.h"

#if !THUD_BULLETS_LANES_ON_DEMAND

void thud_bullets_init(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *room, ThudU8 capacity,
                       ThudU16 view_w, ThudU16 view_h)
{
    THUD_ASSERT(view_w && view_h && view_w <= 32767 && view_h <= 32767,
                "the view's size is not 1 to 32,767");
    thud_zero(bullets, sizeof(ThudBullets));
    bullets->room = room;
    bullets->room_end = room;
    bullets->view.w = view_w;
    bullets->view.h = view_h;
    bullets->pool.capacity = capacity; /* an empty pool is otherwise all zeros */
}

#endif
