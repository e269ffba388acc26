#include "thud/contacts.h"

ThudU8 thud_contacts_phase(const ThudContacts THUD_FAR *contacts, ThudU8 a, ThudU8 b)
{
    const ThudContact THUD_FAR *contact = contacts->list;
    ThudU8 low = (ThudU8)(a < b ? a : b), high = (ThudU8)(a < b ? b : a), phase = 0;
    ThudU16 left;

    for (left = contacts->count; left != 0; left--) {
        if (contact->a == low && contact->b == high) phase = (ThudU8)(phase | contact->phase);
        contact++;
    }
    return phase;
}
