/* thud_bullets_set_target() in SM83 assembly. */
#include "thud/bullets.h"

#if THUD_KERNEL_BULLETS_TARGET
#include "thud_bullets_sm83.h"

#if THUD_DEBUG
void thud_bullets_set_unchecked(ThudBullets *bullets, ThudU8 target, const ThudBox *box,
                                ThudFactions hit_by);

void thud_bullets_set_target(ThudBullets *bullets, ThudU8 target, const ThudBox *box,
                             ThudFactions hit_by)
{
    THUD_ASSERT(target < THUD_MAX_TARGETS, "a target's number is not below THUD_MAX_TARGETS");
    thud_bullets_set_unchecked(bullets, target, box, hit_by);
}
#define thud_bullets_set_target thud_bullets_set_unchecked
#endif

/* clang-format off */
void thud_bullets_set_target(ThudBullets *bullets, ThudU8 target, const ThudBox *box,
                             ThudFactions hit_by) __naked
{
    (void)bullets;
    (void)target;
    (void)box;
    (void)hit_by;
    __asm
#include "thud_fields.inc"
#include "thud_bullets_target.inc"
    __endasm;
}
/* clang-format on */

#endif
