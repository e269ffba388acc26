/* An update ends every contact, then revives those that are still listed. New ones go on the end,
 * which is what puts each end before each begin. */
#include "thud/shapes.h"
#include "thud_pair_slots.h"

#define MAX_CHAINS 32

/* The contacts that can go on, hashed by their ids. */
typedef struct Chains {
    ThudU8 mask;
    ThudContact THUD_FAR *first[MAX_CHAINS];
} Chains;

#define CHAIN_OF(chains, a, b) ((chains)->first[(ThudU8)((a) + (b) + (b)) & (chains)->mask])

void thud_contacts_init(ThudContacts THUD_FAR *contacts, ThudContact THUD_FAR *list, ThudU16 room)
{
    contacts->list = list;
    contacts->count = 0;
    contacts->full = 0;
    contacts->room = room;
}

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
        if (!THUD_SLOT_SETTLED(a) || !THUD_SLOT_SETTLED(b)) contact->lasting = 0;
        contact++;
    }
}

static void move_contact(ThudContact THUD_FAR *to, const ThudContact THUD_FAR *from)
{
    to->a = from->a;
    to->b = from->b;
    to->a_group = from->a_group;
    to->b_group = from->b_group;
    to->lasting = from->lasting;
}

static void end_contact(ThudContact THUD_FAR *contact, Chains *chains)
{
    ThudContact THUD_FAR **first;

    contact->phase = THUD_CONTACT_ENDED;
    if (!contact->lasting) return;
    first = &CHAIN_OF(chains, contact->a, contact->b);
    contact->chain = *first;
    *first = contact;
}

/* Drops the contacts that ended last time, and ends the rest. */
static void end_all(ThudContacts THUD_FAR *contacts, Chains *chains)
{
    const ThudContact THUD_FAR *from = contacts->list;
    ThudContact THUD_FAR *to = contacts->list;
    ThudU16 left;

    for (left = contacts->count; left != 0; left--) {
        if (from->phase == THUD_CONTACT_ENDED) {
            contacts->count--;
        } else {
            if (to != from) move_contact(to, from);
            end_contact(to, chains);
            to++;
        }
        from++;
    }
}

static ThudContact THUD_FAR *look_up(const ThudPair THUD_FAR *pair, Chains *chains)
{
    ThudU8 a = pair->a, b = pair->b;
    ThudContact THUD_FAR *contact = CHAIN_OF(chains, a, b);

    while (contact && (contact->a != a || contact->b != b)) contact = contact->chain;
    return contact;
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

/* Returns null if there is no room. */
static ThudContact THUD_FAR *begin(ThudContacts THUD_FAR *contacts, const ThudPair THUD_FAR *pair)
{
    ThudContact THUD_FAR *contact;

    if (contacts->count == contacts->room) {
        contacts->full = 1;
        return 0;
    }
    contact = &contacts->list[contacts->count];
    contacts->count++;
    contact->a = pair->a;
    contact->b = pair->b;
    contact->phase = THUD_CONTACT_BEGAN;
    return contact;
}

/* The last pairs->passed pairs met during the move and are already apart. */
static void touch_all(ThudContacts THUD_FAR *contacts, const ThudPairs THUD_FAR *pairs,
                      Chains *chains)
{
    const ThudPair THUD_FAR *pair = pairs->list;
    ThudContact THUD_FAR *contact;
    ThudU16 left, passed = pairs->passed;

    for (left = pairs->count; left != 0; left--) {
        contact = look_up(pair, chains);
        if (contact) {
            if (left > passed) contact->phase = THUD_CONTACT_HELD;
        } else if (pair->a != pair->b) {
            contact = begin(contacts, pair);
            if (contact) {
                contact->lasting = (ThudBool)(left > passed);
                note_groups(contact, pairs->slots);
            }
        }
        pair++;
    }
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

static ThudBool still_meet(const ThudPairs THUD_FAR *pairs, const ThudContact THUD_FAR *contact)
{
    const ThudPairSlot THUD_FAR *a = &pairs->slots[contact->a];
    const ThudPairSlot THUD_FAR *b = &pairs->slots[contact->b];

    if (!(a->meets & b->group)) return 0;
    if (a->state & THUD_SLOT_AREA)
        return thud_box_overlap_rect(THUD_SLOT_BOX(b), THUD_SLOT_RECT(a));
    if (b->state & THUD_SLOT_AREA)
        return thud_box_overlap_rect(THUD_SLOT_BOX(a), THUD_SLOT_RECT(b));
    return thud_box_overlap(THUD_SLOT_BOX(a), THUD_SLOT_BOX(b));
}

/* A pair that a full list left out has not parted. */
static void hold_unlisted(const ThudPairs THUD_FAR *pairs, Chains *chains)
{
    ThudContact THUD_FAR *contact;
    ThudU8 i;

    for (i = 0; i <= chains->mask; i++)
        for (contact = chains->first[i]; contact; contact = contact->chain)
            if (contact->phase == THUD_CONTACT_ENDED && still_meet(pairs, contact))
                contact->phase = THUD_CONTACT_HELD;
}

static void empty_chains(Chains *chains, ThudU16 count)
{
    ThudContact THUD_FAR **first = chains->first;
    ThudU8 left = MAX_CHAINS;

    if (count < 32) left = 8;
    if (count < 4) left = 1;
    chains->mask = (ThudU8)(left - 1);
    for (; left != 0; left--) *first++ = 0;
}

void thud_contacts_update(ThudContacts THUD_FAR *contacts, ThudPairs THUD_FAR *pairs)
{
    Chains chains;

    THUD_ASSERT(!pairs->resume_at, "thud_contacts_update: the search has not ended");
    contacts->full = 0;
    if (pairs->changed) part_the_removed(contacts, pairs->slots);
    empty_chains(&chains, contacts->count);
    end_all(contacts, &chains);
    touch_all(contacts, pairs, &chains);
    if (pairs->full) hold_unlisted(pairs, &chains);
    if (pairs->changed) regroup_held(contacts, pairs->slots);
    pairs->changed = 0;
}
