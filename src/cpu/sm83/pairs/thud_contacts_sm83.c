/* thud_contacts.c and thud_contacts_update.c in SM83 assembly. */
#include "thud_contacts_match.h"

#if THUD_SM83_UNCHECKED
#include "thud_pairs_sm83.h"

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_contacts.inc"
    __endasm;
}
/* clang-format on */

#endif
