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

/* Changes a cell; read it back with thud_cell_kind(). The new kind is not flipped, and in a layout
 * of bytes, bits or metatiles it is at most 255. Setting the level's own kind frees the cell's
 * room. Returns zero, and changes nothing, if the room is full or the cell is outside the map. */
ThudBool thud_cell_set(ThudMap *map, ThudS16 col, ThudS16 row, ThudKind kind);

/* Puts back what the level has, in one cell or in all. */
void thud_cell_reset(ThudMap *map, ThudS16 col, ThudS16 row);
void thud_edits_reset(ThudMap *map);

THUD_END_C
#endif

#endif
