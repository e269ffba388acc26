#include "thud_bullets.h"

#if !THUD_KERNEL_BULLET_WALLS

void thud_bullets_fly_swept_walls(ThudBullets THUD_FAR *bullets, const ThudMap *map)
{
    thud_bullets_move_walled(bullets, map);
    thud_bullets_fly_swept(bullets);
}

#endif
