/* A game's own bank macros, for kernels that need every register kept. */
#include "thud_bank.h"

#if THUD_KERNEL_CELL && THUD_BANKS && !defined(THUD_BANK_DEFAULT)

#pragma codeseg HOME

static ThudU8 bank_now(void) THUD_HOT
{
    return THUD_BANK_NOW();
}

static void bank_switch(ThudU8 bank) THUD_HOT
{
    THUD_BANK_SWITCH(bank);
}

/* clang-format off */
void thud_kernel_switch_bank(ThudU8 bank) THUD_HOT __naked
{
    (void)bank;
    __asm
        push    af
        push    bc
        push    de
        push    hl
        call    _bank_switch
        pop     hl
        pop     de
        pop     bc
        pop     af
        ret
    __endasm;
}

ThudU8 thud_kernel_current_bank(void) THUD_HOT __naked
{
    __asm
        push    hl
        push    af
        push    bc
        push    de
        call    _bank_now
        pop     de
        pop     bc
        ld      h, a
        pop     af
        ld      a, h
        pop     hl
        ret
    __endasm;
}
/* clang-format on */

#endif
