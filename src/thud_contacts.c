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

/* Drops the contacts that ended last time, and ends the rest. */
static void end_all(ThudContacts THUD_FAR *contacts, const ThudPairs THUD_FAR *pairs,
                    Chains *chains)
{
    const ThudContact THUD_FAR *from = contacts->list;
    ThudContact THUD_FAR *to = contacts->list;
    ThudU16 left = contacts->count;
    ThudU8 i;

    chains->mask = (ThudU8)(left < 4 ? 0 : left < 32 ? 7 : MAX_CHAINS - 1);
    for (i = 0; i <= chains->mask; i++) chains->first[i] = 0;
    for (; left != 0; left--) {
        if (from->phase == THUD_CONTACT_ENDED) {
            contacts->count--;
        } else {
            if (to != from) {
                to->a = from->a;
                to->b = from->b;
                to->a_group = from->a_group;
                to->b_group = from->b_group;
                to->passing = from->passing;
            }
            to->phase = THUD_CONTACT_ENDED;
            if (!to->passing && THUD_SLOT_SETTLED(&pairs->slots[to->a]) &&
                THUD_SLOT_SETTLED(&pairs->slots[to->b])) {
                to->chain = CHAIN_OF(chains, to->a, to->b);
                CHAIN_OF(chains, to->a, to->b) = to;
            }
            to++;
        }
        from++;
    }
}

static void touch(ThudContacts THUD_FAR *contacts, const ThudPairs THUD_FAR *pairs,
                  const Chains *chains, const ThudPair THUD_FAR *pair, ThudBool passing)
{
    ThudU8 a = pair->a, b = pair->b;
    ThudContact THUD_FAR *contact = CHAIN_OF(chains, a, b);
    ThudPairSlot THUD_FAR *a_slot = &pairs->slots[a];
    ThudPairSlot THUD_FAR *b_slot = &pairs->slots[b];

    while (contact && (contact->a != a || contact->b != b)) contact = contact->chain;
    if (contact) {
        if (passing) return;
        contact->phase = THUD_CONTACT_HELD;
    } else if (contacts->count == contacts->room) {
        contacts->full = 1;
        return;
    } else {
        contact = &contacts->list[contacts->count];
        contacts->count++;
        contact->a = a;
        contact->b = b;
        contact->phase = THUD_CONTACT_BEGAN;
        contact->passing = passing;
        a_slot->state = (ThudU8)(a_slot->state & ~THUD_SLOT_FRESH);
        b_slot->state = (ThudU8)(b_slot->state & ~THUD_SLOT_FRESH);
    }
    contact->a_group = a_slot->group;
    contact->b_group = b_slot->group;
}

static ThudBool still_meet(const ThudPairs THUD_FAR *pairs, const ThudContact THUD_FAR *contact)
{
    const ThudPairSlot THUD_FAR *a = &pairs->slots[contact->a];
    const ThudPairSlot THUD_FAR *b = &pairs->slots[contact->b];

    if (!(THUD_SLOT_MEETS(pairs, a) & b->group)) return 0;
    if (a->state & THUD_SLOT_AREA)
        return thud_box_overlap_rect(THUD_SLOT_BOX(b), THUD_SLOT_RECT(a));
    if (b->state & THUD_SLOT_AREA)
        return thud_box_overlap_rect(THUD_SLOT_BOX(a), THUD_SLOT_RECT(b));
    return thud_box_overlap(THUD_SLOT_BOX(a), THUD_SLOT_BOX(b));
}

/* A pair that a full list left out has not parted. */
static void hold_unlisted(const ThudPairs THUD_FAR *pairs, const Chains *chains)
{
    ThudContact THUD_FAR *contact;
    ThudU8 i;

    for (i = 0; i <= chains->mask; i++)
        for (contact = chains->first[i]; contact; contact = contact->chain)
            if (contact->phase == THUD_CONTACT_ENDED && still_meet(pairs, contact))
                contact->phase = THUD_CONTACT_HELD;
}

void thud_contacts_update(ThudContacts THUD_FAR *contacts, ThudPairs THUD_FAR *pairs)
{
    Chains chains;
    const ThudPair THUD_FAR *pair = pairs->list;
    ThudU16 left;

    THUD_ASSERT(!pairs->resume_at, "thud_contacts_update: the search has not ended");
    contacts->full = 0;
    end_all(contacts, pairs, &chains);
    for (left = pairs->count; left != 0; left--) {
        if (pair->a != pair->b)
            touch(contacts, pairs, &chains, pair, (ThudBool)(left <= pairs->passed));
        pair++;
    }
    if (pairs->full) hold_unlisted(pairs, &chains);
}
