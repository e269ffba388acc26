#include "thud_pair_slots.h"

ThudBool thud_contacts_next(const ThudContacts THUD_FAR *contacts, const ThudPairs THUD_FAR *pairs,
                            ThudU16 *cursor, ThudU8 phases, ThudGroups a_groups,
                            ThudGroups b_groups, ThudContact *contact)
{
    const ThudContact THUD_FAR *found;
    ThudBool in_order;

    while (*cursor < contacts->count) {
        found = &contacts->list[*cursor];
        *cursor = (ThudU16)(*cursor + 1U);
        if (!(found->phase & phases)) continue;
        in_order = (ThudBool)((found->a_group & a_groups) && (found->b_group & b_groups));
        if (!in_order && !((found->b_group & a_groups) && (found->a_group & b_groups))) continue;
        if (pairs->changed && found->phase != THUD_CONTACT_ENDED &&
            !(THUD_SLOT_SETTLED(&pairs->slots[found->a]) &&
              THUD_SLOT_SETTLED(&pairs->slots[found->b]) != 0))
            continue;
        contact->a = (ThudU8)(in_order ? found->a : found->b);
        contact->b = (ThudU8)(in_order ? found->b : found->a);
        contact->a_group = (ThudGroups)(in_order ? found->a_group : found->b_group);
        contact->b_group = (ThudGroups)(in_order ? found->b_group : found->a_group);
        contact->phase = found->phase;
        return 1;
    }
    return 0;
}
