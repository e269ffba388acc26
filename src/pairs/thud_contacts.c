#include "thud/contacts.h"

#if !THUD_KERNEL_CONTACTS
void thud_contacts_init(ThudContacts THUD_FAR *contacts, ThudContact THUD_FAR *list, ThudU16 room)
{
    contacts->list = list;
    contacts->count = 0;
    contacts->full = 0;
    contacts->room = room;
}
#endif
