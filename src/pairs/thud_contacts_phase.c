#include "thud/contacts.h"

ThudU8 thud_contacts_phase(const ThudContacts THUD_FAR *contacts, ThudU8 a, ThudU8 b)
{
    const ThudContact THUD_FAR *contact = contacts->list;
    ThudU8 low = a, high = b, phase = 0;
    ThudU16 left;

    if (b < a) {
        low = b;
        high = a;
    }
    for (left = contacts->count; left != 0; left--) {
        if (contact->a == low && contact->b == high) phase = (ThudU8)(phase | contact->phase);
        contact++;
    }
    return phase;
}
