/* The only code of a world that runs while a room's bank is mapped. */
#include "thud_bank.h"
#include "thud_rooms.h"

#if THUD_BANKS && THUD_GAME_BOY
#pragma codeseg HOME
#endif

void thud_fetch(void *to, const void THUD_ROM *from, ThudU16 size, ThudU8 bank)
{
    /* Volatile, or a compiler would call memcpy(). */
    volatile ThudU8 *target;
    const ThudU8 THUD_ROM *source;
#if THUD_BANKS
    ThudU8 before;

    before = THUD_BANK_NOW();
    if (bank) THUD_BANK_SWITCH(bank);
#else
    (void)bank;
#endif
    target = (ThudU8 *)to;
    source = (const ThudU8 THUD_ROM *)from;
    for (; size; size--) {
        *target = *source;
        target++;
        source++;
    }
#if THUD_BANKS
    if (bank) THUD_BANK_SWITCH(before);
#endif
}
