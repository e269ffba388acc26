/* Calls into a switched bank, for the stubs that `thud bank` writes. _current_bank is written
 * before the mapper, so an interrupt that switches banks and puts that one back does no harm. */
#include "thud_bank.h"

#if THUD_GAME_BOY && (!defined(THUD_BANK_SWITCH) || defined(THUD_BANK_DEFAULT))

#pragma codeseg HOME

#define MOST_NESTED 32
#define RECORD_SIZE 3

ThudU8 thud_bank_saved_a;

/* The bytes in use, then each unfinished call's return address (high byte first) and bank. They
 * cannot go on the stack, where they would move the arguments. */
static ThudU8 unfinished[1 + MOST_NESTED * RECORD_SIZE];

#if THUD_DEBUG
static void too_deep(void)
{
    thud_assert_failed("banks: callbacks and calls to Thud are nested over 32 deep");
}
#endif

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_bank_call.inc"
    __endasm;
}
/* clang-format on */

#endif
