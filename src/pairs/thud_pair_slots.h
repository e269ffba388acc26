/* Sort and sweep. The boxes form a list between pairs->head and pairs->tail, in order along one
 * axis, X unless pairs->by_y. They keep their order from frame to frame, so sorting costs little,
 * and a box is tested only against those that start within its length. thud_pairs_bands.c narrows
 * that down when there are many.
 *
 * Sorting copies each box into its slot: `length` on the sorted axis, `across` and `breadth` on the
 * other, and the gap from its start to its neighbour's. A gap stops at 255, which no box spans, so
 * the sweep runs on bytes in a 16-bit world. */
#ifndef THUD_PAIR_SLOTS_H
#define THUD_PAIR_SLOTS_H

#include "thud/contacts.h"

/* With THUD_PAIRS_BANDS, a scene that is long both ways is swept in bands. */
#define THUD_BANDS_IN_DOUBT 1                     /* a band_shift that is yet to be chosen */
#define THUD_BROADEST(shift) (1U << (shift) >> 1) /* the broadest box in a band, in pixels */

/* Bands share this many chains, as a power of two. */
#if THUD_SMALL_STACK
#define THUD_BAND_BITS 5
#else
#define THUD_BAND_BITS 6
#endif

/* Marks each unit of work that could grow with the square of the boxes, for a test to count. */
#ifndef THUD_PAIRS_TALLY
#define THUD_PAIRS_TALLY() ((void)0)
#endif

#define THUD_GAP_FAR 255

/* The gap from a slot to the next. A kernel may keep it where it saves loading that one. */
#if THUD_PAIRS_GAP_IN_SLOT
#define THUD_GAP_AFTER(slot) ((slot)->gap)
#else
#define THUD_GAP_AFTER(slot) ((slot)->next->gap)
#endif

/* A slot's state. */
#define THUD_SLOT_GROUP 7  /* its group's number */
#define THUD_SLOT_AREA 8   /* its shape is a ThudRect, and it is in pairs->areas */
#define THUD_SLOT_SWEPT 16 /* it has a trail */
#define THUD_SLOT_FRESH 32 /* no contact has been made since it was added */

/* pairs->changed: what has happened to members that made a contact, since the contacts' update. */
#define THUD_CHANGE_REMOVED 1
#define THUD_CHANGE_REGROUPED 2
#define THUD_NOTE_CHANGE(pairs, slot, change)                                                      \
    do {                                                                                           \
        if (!((slot)->state & THUD_SLOT_FRESH))                                                    \
            (pairs)->changed = (ThudU8)((pairs)->changed | (change));                              \
    } while (0)

#define THUD_SLOT_BOX(slot) ((const ThudBox THUD_FAR *)(slot)->shape)
#define THUD_SLOT_RECT(slot) ((const ThudRect THUD_FAR *)(slot)->shape)

/* Does the member that last made a contact with this id still have it? */
#define THUD_SLOT_SETTLED(slot) ((slot)->shape && !((slot)->state & THUD_SLOT_FRESH))

/* Where a slot's box is now on the sorted axis. */
#define THUD_SLOT_ALONG(pairs, slot)                                                               \
    ((pairs)->by_y ? THUD_SLOT_BOX(slot)->y : THUD_SLOT_BOX(slot)->x)

#define THUD_CHECK_ID(pairs, id)                                                                   \
    THUD_ASSERT((id) < (pairs)->slot_count, "pairs: no slot has this id")

/* A hero against many: pairs->lone, if not null, is a box without which no two could meet, since
 * the rest are in the groups pairs->crowd. A kernel may then test that one alone. */
#if THUD_PAIRS_KEEP_LONE
#define THUD_DOUBT_LONE(pairs) ((pairs)->lone_known = 0)
#else
#define THUD_DOUBT_LONE(pairs) ((void)0)
#endif

/* Takes the trail of a swept member out of pairs->trails. */
#define THUD_UNLINK_TRAIL(pairs, member)                                                           \
    do {                                                                                           \
        ThudTrail THUD_FAR *THUD_FAR *link;                                                        \
        link = &(pairs)->trails;                                                                   \
        while ((*link)->id != (member)) link = &(*link)->next;                                     \
        *link = (*link)->next;                                                                     \
    } while (0)

/* Empties the results. */
#define THUD_PAIRS_RESET(pairs)                                                                    \
    do {                                                                                           \
        (pairs)->count = 0;                                                                        \
        (pairs)->full = 0;                                                                         \
        (pairs)->indexed = 0;                                                                      \
        (pairs)->passed = 0;                                                                       \
        (pairs)->resume_at = 0;                                                                    \
    } while (0)

/* Empties the results, then reads the boxes and sorts them by insertion, keeping the order of
 * equals. If that passes about 16 boxes for each member it may sort afresh instead. When
 * pairs->wait has run down it reviews the axis, and starts again if that changes. */
#define THUD_SORT_STEPS_SHIFT 4
void thud_pairs_prepare(ThudPairs THUD_FAR *pairs) THUD_HOT;

/* Lists a slot with one that starts within its length, if they meet across. */
void thud_pairs_test(ThudPairs THUD_FAR *pairs, const ThudPairSlot THUD_FAR *slot,
                     const ThudPairSlot THUD_FAR *other);

/* Puts the boxes in that same order in linear time, and does not fill their slots. */
void thud_pairs_sort_afresh(ThudPairs THUD_FAR *pairs);

/* Looks at one box, and at the scene if that box is crowded. Returns 1 if it changed the axis. */
ThudBool thud_pairs_review_axis(ThudPairs THUD_FAR *pairs) THUD_FOR_KERNEL;

/* Sets pairs->band_shift for the sorted scene: a band's breadth as a power of two, or 0 for none.
 */
void thud_pairs_weigh_bands(ThudPairs THUD_FAR *pairs);

/* Lists the sorted scene's pairs, when pairs->band_shift is set. Returns 0, having listed none, if
 * that was in doubt and the plain sweep is better. */
ThudBool thud_pairs_sweep_bands(ThudPairs THUD_FAR *pairs) THUD_HOT;

/* Puts a member in one THUD_GROUP(). */
void thud_pairs_join_group(ThudPairs THUD_FAR *pairs, ThudPairSlot THUD_FAR *slot,
                           ThudGroups group);

/* Takes over an id, without putting its slot in any list. */
ThudPairSlot THUD_FAR *thud_pairs_claim(ThudPairs THUD_FAR *pairs, ThudU8 id,
                                        const void THUD_FAR *shape, ThudGroups group);

/* Lists a pair, or reports that there is no room. */
void thud_pairs_append(ThudPairs THUD_FAR *pairs, ThudU8 a, ThudU8 b);

#endif
