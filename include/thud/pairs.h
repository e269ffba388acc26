/* Every overlapping pair among up to 256 boxes, anywhere in the world.
 *
 *     static ThudPairSlot slots[16];
 *     static ThudPair list[24];
 *
 *     thud_pairs_init(&pairs, slots, 16, list, 24);
 *     thud_pairs_add(&pairs, HERO, &hero.box, THUD_GROUP(0));    once for each object
 *     thud_pairs_find(&pairs);                                   each frame, after moving
 *     if (thud_pairs_hit(&pairs, HERO, BAT)) ...
 *
 * contacts.h adds the begin and end of each contact, large triggers and swept members. */
#ifndef THUD_PAIRS_H
#define THUD_PAIRS_H

#include "thud/box.h"

THUD_BEGIN_C

/* A set of groups. Each member is in exactly one, THUD_GROUP(0) to THUD_GROUP(7). */
typedef ThudU8 ThudGroups;
#define THUD_GROUP_COUNT 8
#define THUD_GROUP(number) ((ThudGroups)(1 << (number)))
#define THUD_ALL_GROUPS 255

/* Two members' ids. */
typedef struct ThudPair {
    ThudU8 a, b;
} ThudPair;

/* Memory for one id. Every field is private, and is where its CPU's kernel wants it. */
typedef struct ThudPairSlot {
#if THUD_CPU_ARM7
    const void *shape;
    struct ThudPairSlot *next;
    ThudU8 gap, unused;
    ThudS16 across;
    ThudU8 length, breadth;
    ThudS16 across_end;
    ThudU8 id;
    ThudGroups group, meets;
    ThudU8 state;
    ThudGroups hit_by;
    ThudU8 chain[3];
    struct ThudPairSlot *previous;
#else
    ThudU8 gap;
    ThudS16 across;
    ThudU8 length, breadth;
    struct ThudPairSlot THUD_FAR *next;
    ThudGroups group;
    ThudU8 id;
    ThudGroups meets;
    struct ThudPairSlot THUD_FAR *previous;
    const void THUD_FAR *shape;
    ThudU8 state;
    ThudGroups hit_by;
#if !THUD_CPU_SM83
    ThudU16 place;
#endif
#endif
} ThudPairSlot;

/* It points into itself, so it cannot be copied. */
typedef struct ThudPairs {
    ThudPair THUD_FAR *list; /* read-only: a < b, or a == b once either has been removed */
    ThudU16 count;           /* read-only: entries in the list */
    ThudBool full;           /* read-only: more pairs overlapped than the list had room for */

    /* The rest is private. */
    ThudBool indexed;
    ThudU16 passed;
    ThudU16 room;
    ThudPairSlot THUD_FAR *resume_at;
    ThudPairSlot THUD_FAR *resume_after;
    ThudU8 wait;
    ThudBool by_y;
    ThudBool grouped;
    ThudU8 band_shift;
    ThudGroups meets[THUD_GROUP_COUNT];
    ThudPairSlot head, tail;
    ThudU16 boxes;
    ThudU16 slot_count;
    ThudPairSlot THUD_FAR *slots;
    ThudPairSlot THUD_FAR *areas;
    struct ThudTrail THUD_FAR *trails;
    ThudU8 changed;
    ThudU8 probe;
#if THUD_PAIRS_BANDS_ON_DEMAND
    ThudBool (*sweep_bands)(struct ThudPairs *pairs);
#endif
#if THUD_PAIRS_KEEP_LONE
    ThudGroups crowd;
    ThudBool lone_known;
    ThudPairSlot *lone;
#endif
#if THUD_PAIRS_AREAS_ON_DEMAND
    ThudBool (*meets_area)(const ThudBox *box, const ThudRect *rect);
#endif
} ThudPairs;

/* An empty set, for ids from 0 to slot_count - 1 (slot_count is 1 to 256), that can list `room`
 * pairs (up to 32,640). Every group meets every other. */
void thud_pairs_init(ThudPairs THUD_FAR *pairs, ThudPairSlot THUD_FAR *slots, ThudU16 slot_count,
                     ThudPair THUD_FAR *list, ThudU16 room);

/* Private: a set that is known to be small never needs the search for large scenes, which then
 * takes none of the GBA's IWRAM. */
#define THUD_FEW_BOXES 32
#if THUD_PAIRS_BANDS_ON_DEMAND
void thud_pairs_init_few(ThudPairs *pairs, ThudPairSlot *slots, ThudU16 slot_count, ThudPair *list,
                         ThudU16 room);
void thud_pairs_allow_bands(ThudPairs *pairs);
extern __inline__ __attribute__((gnu_inline, always_inline)) void
thud_pairs_init(ThudPairs *pairs, ThudPairSlot *slots, ThudU16 slot_count, ThudPair *list,
                ThudU16 room)
{
    thud_pairs_init_few(pairs, slots, slot_count, list, room);
    if (slot_count > THUD_FEW_BOXES) thud_pairs_allow_bands(pairs);
}
#endif

/* Makes `id` a member, in one THUD_GROUP(), in place of any that had the id. The box is read at
 * each search, so it must outlive the membership: pass a body's box, or a hitbox that the game
 * keeps placed. While it has no width or no height it hits nothing. */
void thud_pairs_add(ThudPairs THUD_FAR *pairs, ThudU8 id, const ThudBox THUD_FAR *box,
                    ThudGroups group);

/* Ends a membership, if there is one. Its pairs are struck out in place, so this is safe while
 * reading the results, and neither it nor a successor with its id is named in them. */
void thud_pairs_remove(ThudPairs THUD_FAR *pairs, ThudU8 id);

/* Is `id` a member? */
ThudBool thud_pairs_has(const ThudPairs THUD_FAR *pairs, ThudU8 id);

/* Moves a member to another THUD_GROUP(). */
void thud_pairs_set_group(ThudPairs THUD_FAR *pairs, ThudU8 id, ThudGroups group);

/* Chooses which groups meet. table[n], for each of the 8, is the set that THUD_GROUP(n) meets; it
 * is enough for either of two to name the other. The table is copied. Null makes all meet. */
void thud_pairs_set_table(ThudPairs THUD_FAR *pairs, const ThudGroups THUD_ROM *table);

/* Lists every overlapping pair whose groups meet, and returns how many were listed. Their order
 * is the same on every CPU, and otherwise not promised. It abandons any round of
 * thud_pairs_find_some(). Neither is for an interrupt handler. */
ThudU16 thud_pairs_find(ThudPairs THUD_FAR *pairs) THUD_HOT;

/* The same search spread over frames: each call tests at most `max_tests` (1 or more) pairs of
 * neighbours, and the next goes on from there. A round reads every box in its first call, and adds
 * to the list as it goes. The call that ends it returns non-zero, with the list that
 * thud_pairs_find() would have made when it began. */
ThudBool thud_pairs_find_some(ThudPairs THUD_FAR *pairs, ThudU16 max_tests) THUD_HOT;

/* Results. They stand until the next search. */

/* Are a and b listed, in either order? */
ThudBool thud_pairs_hit(const ThudPairs THUD_FAR *pairs, ThudU8 a, ThudU8 b);

/* The groups of the members that are listed with `id`. */
ThudGroups thud_pairs_hit_by(ThudPairs THUD_FAR *pairs, ThudU8 id);

/* Steps through the listed pairs that have one member in `a_groups` and the other in `b_groups`,
 * and names them in that order. Start *cursor at 0. Returns 0 when there are no more. */
ThudBool thud_pairs_next(const ThudPairs THUD_FAR *pairs, ThudU16 *cursor, ThudGroups a_groups,
                         ThudGroups b_groups, ThudPair *pair);

/* Which members of `groups` overlap this, where they are now? It needs no search and ignores the
 * table and areas. Returns how many do, and writes the lowest `room` ids to `ids`, in order. */
ThudU16 thud_pairs_in_box(const ThudPairs THUD_FAR *pairs, const ThudBox THUD_FAR *box,
                          ThudGroups groups, ThudU8 THUD_FAR *ids, ThudU16 room);
ThudU16 thud_pairs_in_rect(const ThudPairs THUD_FAR *pairs, const ThudRect THUD_FAR *rect,
                           ThudGroups groups, ThudU8 THUD_FAR *ids, ThudU16 room);

THUD_END_C

#endif
