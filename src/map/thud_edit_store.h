/* How a map keeps its changed cells.
 *
 * Each is a ThudEdit in the game's room, named by a link: its index + 1, with 0 for none. Edits are
 * chained by position from map->edit_chains. Those that were given back have a negative column and
 * are chained from map->edit_free, and the room from map->edit_used on has never been taken.
 *
 * Every change adds one to map->revision, which carries into map->era, and is noted in
 * map->changes. map->walls_edited counts the changes to cells that had a shape. */
#ifndef THUD_EDIT_STORE_H
#define THUD_EDIT_STORE_H

#include "thud/edits.h"

#if THUD_EDITS

/* Each row starts 9 chains on, so no row, column or block of up to 9x7 cells shares one. */
#define THUD_EDIT_CHAIN(col, row)                                                                  \
    ((ThudU8)((ThudU8)((ThudU8)((col) + (row)) + (ThudU8)((ThudU8)(row) << 3)) &                   \
              (THUD_EDIT_CHAINS - 1U)))

/* Whether any cell that the level stores as this kind may be edited: the low bytes of those kinds
 * run from edited_first to edited_first + edited_span. */
#define THUD_MAY_BE_EDITED(map, kind) ((ThudU8)((kind) - (map)->edited_first) <= (map)->edited_span)
#define THUD_NONE_EDITED 255 /* edited_first, with a span of 0 */

/* Where in map->changes to find the change that made a revision. */
#define THUD_CHANGE_OF(revision) ((ThudU8)((ThudU8)(revision) & (THUD_CHANGES_KEPT - 1U)))

/* The link to the edit of a cell that is inside the map, or 0. */
ThudU8 thud_find_edit(const ThudMap *map, ThudS16 col, ThudS16 row);

/* How many changes the map has had since that time: 0 to THUD_CHANGES_KEPT, or this. */
#define THUD_TOO_MANY_CHANGES (THUD_CHANGES_KEPT + 1)
ThudU8 thud_changes_since(const ThudMap *map, ThudU16 revision, ThudEra era);

/* Whether a block of cells, at any coordinates, may have changed since that time. */
ThudBool thud_edited_near(const ThudMap *map, ThudU16 revision, ThudEra era, ThudS16 col,
                          ThudS16 row, ThudU8 cols, ThudU8 rows);

#endif

#endif
