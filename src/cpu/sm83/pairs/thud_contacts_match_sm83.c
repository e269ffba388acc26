#include "thud_contacts_match.h"

#if THUD_CPU_SM83
#include "thud_pairs_sm83.h"

#define CHAINS 16

/* Scratch for one call: the contacts that can go on, hashed by their ids. */
static ThudContact *chains[CHAINS];
static ThudU16 passed;

/* clang-format off */
void thud_contacts_match(ThudContacts *contacts, const ThudPairs *pairs) THUD_HOT __naked
{
    (void)contacts;
    (void)pairs;
    __asm
#include "thud_contacts_match.inc"
    __endasm;
}
/* clang-format on */

#endif
