/* Triggers: the begin and end of each contact in a ThudPairs. Each frame, after moving:
 *
 *     thud_pairs_find(&pairs);
 *     thud_pairs_find_areas(&pairs);              only if the game has areas
 *     thud_pairs_find_swept(&pairs);              only if it has trails
 *     thud_contacts_update(&contacts, &pairs);
 *
 * Each is a call of its own so that a game links only those that it needs. Any member can be a
 * trigger; an area is for one that is too large for a ThudBox. */
#ifndef THUD_CONTACTS_H
#define THUD_CONTACTS_H

#include "thud/pairs.h"

THUD_BEGIN_C

/* A contact's phase in this frame. */
#define THUD_CONTACT_BEGAN 1
#define THUD_CONTACT_HELD 2
#define THUD_CONTACT_ENDED 4 /* they parted, or one was removed */

typedef struct ThudContact {
    ThudU8 a, b;                 /* ids; a < b in the list */
    ThudGroups a_group, b_group; /* THUD_GROUP() of each, when they last touched */
    ThudU8 phase;
    ThudBool lasting;                   /* private */
    struct ThudContact THUD_FAR *chain; /* private */
} ThudContact;

typedef struct ThudContacts {
    ThudContact THUD_FAR *list; /* read-only: every end comes before every begin */
    ThudU16 count;              /* read-only */
    ThudBool full;              /* read-only: a contact had no room, and will begin when it has */
    ThudU16 room;               /* private */
} ThudContacts;

/* No contacts, and room for `room` at once, counting those that have just ended. */
void thud_contacts_init(ThudContacts THUD_FAR *contacts, ThudContact THUD_FAR *list, ThudU16 room);

/* Compares the listed pairs with those of the last update. Call it once after each whole search,
 * and give a ThudPairs only one ThudContacts. Every contact that begins ends exactly once, and a
 * member that takes over an id starts afresh. */
void thud_contacts_update(ThudContacts THUD_FAR *contacts, ThudPairs THUD_FAR *pairs);

/* The phase of the contact between a and b, in either order, or 0. It is both ENDED and BEGAN when
 * an id has changed hands. */
ThudU8 thud_contacts_phase(const ThudContacts THUD_FAR *contacts, ThudU8 a, ThudU8 b);

/* Steps through the contacts in any of `phases` that have one member in `a_groups` and the other in
 * `b_groups`, and names them in that order. Start *cursor at 0. Returns 0 when there are no more.
 * A member that has been removed since the update is left out of all but its ended contacts. */
ThudBool thud_contacts_next(const ThudContacts THUD_FAR *contacts, const ThudPairs THUD_FAR *pairs,
                            ThudU16 *cursor, ThudU8 phases, ThudGroups a_groups,
                            ThudGroups b_groups, ThudContact *contact);

/* Areas. */

/* As thud_pairs_add(), for a rectangle. Areas meet boxes, and never each other. */
void thud_pairs_add_area(ThudPairs THUD_FAR *pairs, ThudU8 id, const ThudRect THUD_FAR *rect,
                         ThudGroups group);

/* Adds the areas' pairs to the list. Call it once after each whole search. */
void thud_pairs_find_areas(ThudPairs THUD_FAR *pairs);

/* Swept members. */

/* Memory for where a swept member last was. Every field is private. */
typedef struct ThudTrail {
    struct ThudTrail THUD_FAR *next;
    ThudS16 x, y;
    ThudU8 id;
} ThudTrail;

/* Sweeps a member's box from where it is now; call it again after a teleport. The trail is in use
 * until the member or the trail is removed. */
void thud_pairs_add_trail(ThudPairs THUD_FAR *pairs, ThudU8 id, ThudTrail THUD_FAR *trail);
void thud_pairs_remove_trail(ThudPairs THUD_FAR *pairs, ThudU8 id);

/* Adds to the list each box or area that a swept member has overlapped on its way here since the
 * last call, in a straight line of up to 16,383 px an axis. Two swept members both move; any other
 * counts as having stood where it is now. Such a pair can begin a contact, for one frame, but never
 * delays the end of one. Call it once after each whole search, and after the areas. */
void thud_pairs_find_swept(ThudPairs THUD_FAR *pairs);

THUD_END_C

#endif
