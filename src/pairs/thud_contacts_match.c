#include "thud_contacts_match.h"

#if !THUD_KERNEL_CONTACTS_MATCH

#define MAX_CHAINS 32

/* The contacts that can go on, hashed by their ids. */
typedef struct Chains {
    unsigned int mask;
    ThudContact THUD_FAR *first[MAX_CHAINS];
} Chains;

#define CHAIN_OF(chains, a, b) ((chains)->first[((unsigned)(a) + (b) + (b)) & (chains)->mask])

static void empty_chains(Chains *chains, ThudU16 count)
{
    ThudContact THUD_FAR **first = chains->first;
    unsigned int left = MAX_CHAINS;

    if (count < 32) left = 8;
    chains->mask = 0;
    first[0] = 0;
    if (count < 4) return;
    chains->mask = left - 1U;
    for (; left != 0; left -= 4U) {
        first[0] = 0;
        first[1] = 0;
        first[2] = 0;
        first[3] = 0;
        first += 4;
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

static void end_contact(register ThudContact THUD_FAR *contact, Chains *chains)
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
    const ThudContact THUD_FAR *from;
    ThudContact THUD_FAR *to = contacts->list;
    unsigned int left;

    for (left = contacts->count; left != 0 && to->phase != THUD_CONTACT_ENDED; left--) {
        end_contact(to, chains);
        to++;
    }
    for (from = to; left != 0; left--) {
        if (from->phase == THUD_CONTACT_ENDED) {
            contacts->count--;
        } else {
            move_contact(to, from);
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

void thud_contacts_match(ThudContacts THUD_FAR *contacts, const ThudPairs THUD_FAR *pairs)
{
    Chains chains;
    const ThudPair THUD_FAR *pair = pairs->list;
    ThudContact THUD_FAR *contact;
    unsigned int left, passed = pairs->passed;

    empty_chains(&chains, contacts->count);
    end_all(contacts, &chains);
    for (left = pairs->count; left != 0; left--) {
        contact = look_up(pair, &chains);
        if (!contact)
            thud_contacts_begin(contacts, pairs, (ThudU16)left);
        else if (left > passed)
            contact->phase = THUD_CONTACT_HELD;
        pair++;
    }
}

#endif
