/* The heart of an update. It ends every contact, then revives those that are still listed. New ones
 * go on the end, which is what puts each end before each begin. */
#ifndef THUD_CONTACTS_MATCH_H
#define THUD_CONTACTS_MATCH_H

#include "thud_pair_slots.h"

/* Drops the contacts that had ended, and gives the rest their phases. Only a lasting one can be
 * held, and not by the last pairs->passed pairs, which are already apart. */
void thud_contacts_match(ThudContacts THUD_FAR *contacts, const ThudPairs THUD_FAR *pairs) THUD_HOT;

/* Begins a contact for the pair that is `left` from the end of the list, unless it is struck out.
 */
void thud_contacts_begin(ThudContacts THUD_FAR *contacts, const ThudPairs THUD_FAR *pairs,
                         ThudU16 left) THUD_FOR_KERNEL;

#endif
