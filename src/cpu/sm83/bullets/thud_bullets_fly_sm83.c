/* thud_bullets_fly() in SM83 assembly. */
#include "thud/bullets.h"

#if THUD_CPU_SM83
#include "thud_bullets_sm83.h"

FOLLOWS(ThudBullets, pool.end, pool.count, 1);

static ThudU16 *sieve[2]; /* its first entry, and the place after the one that ends it */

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
