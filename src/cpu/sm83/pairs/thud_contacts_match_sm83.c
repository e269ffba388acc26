#include "thud_contacts_match.h"

#if THUD_CPU_SM83
#include "thud_pairs_sm83.h"

#define CHAINS 16

AT(ThudContacts, list, 0);
AT(ThudContacts, count, 2);
AT(ThudContact, a, 0);
AT(ThudContact, b, 1);
AT(ThudContact, phase, 4);
AT(ThudContact, lasting, 5);
AT(ThudContact, chain, 6);
_Static_assert(sizeof(ThudContact) == 8, "ThudContact");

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
