/* Cells that change while the level stays in ROM: doors, coins, broken blocks. Needs THUD_EDITS.
 * Every body, probe and ray sees a change at once. */
#ifndef THUD_EDITS_H
#define THUD_EDITS_H

#include "thud/map.h"

#if THUD_EDITS
THUD_BEGIN_C

/* Gives the map room for `capacity` changed cells, and undoes any earlier changes. Call it after
 * each thud_map_open(). */
void thud_edits_init(ThudMap *map, ThudEdit THUD_FAR *room, ThudU8 capacity);

/* Changes a cell to another kind, such as THUD_KIND_SOLID. A trait is not a kind: THUD_SOLID here
 * would make a ceiling slope. Read it back with thud_cell_kind(). The new kind is not flipped, and
 * in a layout of bytes, bits or metatiles it is at most 255. Setting the level's own kind frees the
 * cell's room, and setting the kind that it already has does nothing. Returns zero, and changes
 * nothing, if the room is full or the cell is outside the map. */
ThudBool thud_cell_set(ThudMap *map, ThudS16 col, ThudS16 row, ThudKind kind);

/* Puts back what the level has, in one cell or in all. */
void thud_cell_reset(ThudMap *map, ThudS16 col, ThudS16 row);
void thud_edits_reset(ThudMap *map);

/* Finds the first cell under a box that is `wanted`, and changes it to the kind `becomes`:
 *     while (thud_cell_take(&map, &box, THUD_KIND_COIN, THUD_KIND_EMPTY, 0) == THUD_TAKEN) coins++;
 * `wanted` is a kind or THUD_IN_ZONES(), and with `becomes` the same the cell is only found.
 * `cell`, which may be null, gets its place in the map and the kind that it had. Returns 0 if there
 * is none.
 */
#define THUD_TAKEN 1
#define THUD_FOUND 2 /* it is still there: no change was asked for, or the room is full */
ThudU8 thud_cell_take(ThudMap *map, const ThudBox THUD_FAR *box, ThudKind wanted, ThudKind becomes,
                      ThudCell *cell);

/* How many cells differ from the level. */
ThudU8 thud_edit_count(const ThudMap *map);

/* Visits every cell that differs from the level, in an order that is the same on every CPU:
 *     for (thud_edits_begin(&list); thud_edits_next(&list, &map);) use(&list.cell);
 * Cells may be changed or reset on the way; one that is newly edited may or may not be visited. */
typedef struct ThudEditList {
    ThudCell cell;
    ThudU8 passed; /* private */
} ThudEditList;
void thud_edits_begin(ThudEditList *list);
ThudBool thud_edits_next(ThudEditList *list, const ThudMap *map);

/* Follows a map's changes as they happen, so that a game can redraw just those cells. */
typedef struct ThudWatch {
    ThudCell cell;
    ThudU16 revision; /* private */
    ThudEra era;      /* private */
} ThudWatch;

/* Starts a watch at the map as it is now. Call it again after each thud_map_open(). */
void thud_watch_init(ThudWatch *watch, const ThudMap *map);

/* Reports the oldest change that the watch has not yet reported, or returns 0 if there is none. */
#define THUD_CHANGED_ONE 1  /* watch->cell was set or reset, and has the kind that it holds now */
#define THUD_CHANGED_MANY 2 /* over 8 changes were waiting, or thud_edits_reset(): redraw all */
ThudU8 thud_watch_next(ThudWatch *watch, const ThudMap *map);

/* Whether that would return 0, for less than the cost of a call. Both arguments are pointers. */
#define THUD_WATCH_IS_QUIET(watch, map)                                                            \
    ((watch)->revision == (map)->revision && (watch)->era == (map)->era)

THUD_END_C
#endif

#endif
