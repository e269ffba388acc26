#include "thud/shapes.h"
#include "thud_contacts_match.h"

#if !THUD_KERNEL_CONTACTS

/* A contact cannot go on if either id has changed hands. */
static void part_the_removed(const ThudContacts THUD_FAR *contacts,
                             const ThudPairSlot THUD_FAR *slots)
{
    ThudContact THUD_FAR *contact = contacts->list;
    const ThudPairSlot THUD_FAR *a;
    const ThudPairSlot THUD_FAR *b;
    ThudU16 left;

    for (left = contacts->count; left != 0; left--) {
        a = &slots[contact->a];
        b = &slots[contact->b];
        if (!THUD_SLOT_SETTLED(a) || THUD_SLOT_SETTLED(b) == 0) contact->lasting = 0;
        contact++;
    }
}

/* Returns a member's group, and notes that it has made a contact. */
static ThudGroups settle(ThudPairSlot THUD_FAR *slots, ThudU8 id)
{
    ThudPairSlot THUD_FAR *slot = &slots[id];

    slot->state = (ThudU8)(slot->state & ~THUD_SLOT_FRESH);
    return slot->group;
}

static void note_groups(ThudContact THUD_FAR *contact, ThudPairSlot THUD_FAR *slots)
{
    contact->a_group = settle(slots, contact->a);
    contact->b_group = settle(slots, contact->b);
}

void thud_contacts_begin(ThudContacts THUD_FAR *contacts, const ThudPairs THUD_FAR *pairs,
                         ThudU16 left) THUD_FOR_KERNEL
{
    const ThudPair THUD_FAR *pair = &pairs->list[pairs->count - left];
    ThudContact THUD_FAR *contact;

    if (pair->a == pair->b) return;
    if (contacts->count == contacts->room) {
        contacts->full = 1;
        return;
    }
    contact = &contacts->list[contacts->count];
    contacts->count++;
    contact->a = pair->a;
    contact->b = pair->b;
    contact->phase = THUD_CONTACT_BEGAN;
    contact->lasting = (ThudBool)(left > pairs->passed);
    note_groups(contact, pairs->slots);
}

static void regroup_held(const ThudContacts THUD_FAR *contacts, ThudPairSlot THUD_FAR *slots)
{
    ThudContact THUD_FAR *contact = contacts->list;
    ThudU16 left;

    for (left = contacts->count; left != 0; left--) {
        if (contact->phase == THUD_CONTACT_HELD) note_groups(contact, slots);
        contact++;
    }
}

static void bounds_of(const ThudPairSlot THUD_FAR *slot, ThudRect *rect)
{
    const ThudBox THUD_FAR *box = THUD_SLOT_BOX(slot);
    const ThudRect THUD_FAR *area = THUD_SLOT_RECT(slot);

    if (slot->state & THUD_SLOT_AREA)
        thud_rect_init(rect, area->x, area->y, area->w, area->h);
    else
        thud_rect_init(rect, box->x, box->y, box->w, box->h);
}

/* This is rare, so it uses the one test that fits any two shapes and takes no fast memory. */
static ThudBool still_meet(const ThudPairs THUD_FAR *pairs, const ThudContact THUD_FAR *contact)
{
    const ThudPairSlot THUD_FAR *a = &pairs->slots[contact->a];
    const ThudPairSlot THUD_FAR *b = &pairs->slots[contact->b];
    ThudRect a_bounds, b_bounds;

    if (!(a->meets & b->group)) return 0;
    bounds_of(a, &a_bounds);
    bounds_of(b, &b_bounds);
    return thud_rect_overlap(&a_bounds, &b_bounds);
}

/* A pair that a full list left out has not parted. */
static void hold_unlisted(const ThudContacts THUD_FAR *contacts, const ThudPairs THUD_FAR *pairs)
{
    ThudContact THUD_FAR *contact = contacts->list;
    ThudU16 left;

    for (left = contacts->count; left != 0; left--) {
        if (contact->phase == THUD_CONTACT_ENDED && contact->lasting && still_meet(pairs, contact))
            contact->phase = THUD_CONTACT_HELD;
        contact++;
    }
}

void thud_contacts_update(ThudContacts THUD_FAR *contacts, ThudPairs THUD_FAR *pairs)
{
    THUD_ASSERT(!pairs->resume_at, "thud_contacts_update: the search has not ended");
    contacts->full = 0;
    if (contacts->count != 0 || pairs->count != 0) {
        if (pairs->changed & THUD_CHANGE_REMOVED) part_the_removed(contacts, pairs->slots);
        thud_contacts_match(contacts, pairs);
        if (pairs->full) hold_unlisted(contacts, pairs);
        if (pairs->changed & THUD_CHANGE_REGROUPED) regroup_held(contacts, pairs->slots);
    }
    pairs->changed = 0;
}

#endif
