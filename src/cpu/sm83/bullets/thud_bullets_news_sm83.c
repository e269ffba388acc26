/* Most frames have no news, and this finds that out without a switch of banks. */
#include "thud/bullets.h"

#if THUD_CPU_SM83
#include "thud_bullets_sm83.h"

#pragma codeseg HOME

/* clang-format off */
ThudBool thud_bullets_news(ThudBullets *bullets, ThudNews *news) THUD_HOT __naked
{
    (void)bullets;
    (void)news;
    __asm
        ld      hl, #3
        add     hl, de
        ld      a, (hl-)                /* the high bytes of leaving and first_news */
        dec     hl
        or      a, (hl)
        ret     z
        jp      _thud_bullets_tell
    __endasm;
}
/* clang-format on */

#endif
