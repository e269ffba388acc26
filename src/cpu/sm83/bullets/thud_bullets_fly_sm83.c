/* thud_bullets_fly() in SM83 assembly. */
#include "thud/bullets.h"

#if THUD_CPU_SM83
#include "thud_bullets_sm83.h"

FOLLOWS(ThudBullets, pool.end, pool.count, 1);

/* From the byte before one target's hit_by to the next one's. */
#define TO_NEXT_SIDES 9

static ThudU8 sieve[2]; /* the low byte of a bullet's last column, and its width less one */
static ThudU8 target_end;

/* clang-format off */
void thud_bullets_fly(ThudBullets *bullets) THUD_HOT __naked
{
    (void)bullets;
    __asm
#include "thud_fields.inc"
#include "thud_bullets_open.inc"
#include "thud_bullets_few.inc"
    __endasm;
}
/* clang-format on */

#endif
