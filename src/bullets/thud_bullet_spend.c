#include "thud_bullets.h"

ThudBool thud_bullet_spend(ThudBullets THUD_FAR *bullets, register ThudBullet THUD_FAR *bullet,
                           ThudU8 target)
{
    ThudU8 THUD_FAR *spared;

    THUD_ASSERT(target < THUD_MAX_TARGETS, "a target's number is not below THUD_MAX_TARGETS");
    spared = &bullet->spared[THUD_BYTE_OF(target)];
    if (bullet->used_up || (*spared & THUD_BIT_OF(target))) return 0;
    *spared = (ThudU8)(*spared | THUD_BIT_OF(target));
    if (!bullet->pierce) {
        bullet->used_up = 1;
        thud_bullet_kill(bullets, bullet);
    } else if (bullet->pierce != THUD_PIERCE_ALL) {
        bullet->pierce = (ThudU8)(bullet->pierce - 1);
    }
    return 1;
}
