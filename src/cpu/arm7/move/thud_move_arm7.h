/* What the parts of the GBA's mover share.
 *
 * A body that the kernel lets remember its map is wholly inside that map, and its THUD_NEAR_SLOPE
 * also covers the line of pixels under its feet. While that is set, body->memory.hill is filled. */
#ifndef THUD_MOVE_ARM7_H
#define THUD_MOVE_ARM7_H

#include "thud/edits.h"
#include "thud_arm7.h"
#include "thud_mover.h"

#define COL_SHIFT THUD_LOG2(THUD_CELL_W)
#define ROW_SHIFT THUD_LOG2(THUD_CELL_H)

/* With both slopes and edits, only the assembly is in IWRAM, and its helpers stay in ROM. */
#if THUD_SLOPES && THUD_EDITS
#define HELPER(name)
#define INLINE static __inline__ __attribute__((always_inline))
#else
#define HELPER(name) ARM_CODE(MOVER, name)
#define INLINE static __inline__ __attribute__((always_inline, target("arm")))
#endif

/* Only assembly calls these, which a link-time optimiser cannot see. */
#define KERNEL(name) HELPER(name) __attribute__((used))

/* What reading a line of cells comes to. */
#define LINE_CLEAR 0
#define LINE_BLOCKS 1     /* or is past a ledge */
#define LINE_UNUSUAL (-1) /* a slope, or an edge that is not solid */

/* Reads the column or row `line`, which the box is about to enter on `side`. Adds its zones to the
 * body's and records any hit. With a side of 0 it only looks for slopes in a row. */
int thud_arm_read_line(ThudBody *body, const ThudMap *map, unsigned side, unsigned line);

/* Reads the zones and slopes under a box that is inside the map. */
void thud_arm_survey(ThudBody *body, const ThudMap *map);

/* Starts a move on `axes`, a set of sides, that the assembly cannot start. Returns the sides that
 * were blocked, or -1 if the body is now ready for the assembly. */
int thud_arm_prepare(ThudBody *body, const ThudMap *map, unsigned axes);

/* Gives a body the map's revision if it remembers the map and no edit was near. Returns whether it
 * did. */
int thud_arm_catch_up(ThudBody *body, const ThudMap *map);

/* A column's surface is row << 3 | these. Flat ground is the open cell above it, with none. */
#define THICK_LEFT 1U
#define FULL 2U
#define LOW 4U
#define HIGH (FULL | LOW)

#define ROW_OF(surface) ((int)((surface) >> 3))
#define SLOT(col) ((unsigned)(col) % THUD_HILL_COLUMNS)
#define SURFACE(body, col) ((body)->memory.hill.surface[SLOT(col)])

/* Finding a hill again is dear, so it is kept over this many columns of flat ground. */
#define FLATS_KEPT 4

/* What entering a column comes to, besides the row of a wall. */
#define JOINS (-1)
#define IRREGULAR (-2)

/* Fills body->memory.hill and sets THUD_NEAR_SLOPE. Returns zero if the box is over no regular
 * hill. */
int thud_arm_find_hill(ThudBody *body, const ThudMap *map);

/* Adds the next column on the left (-1) or right (1) to the hill, or with 0 its first, when the box
 * is at x | y << 16. Returns JOINS, IRREGULAR or the row of a wall. */
int thud_arm_enter(ThudBody *body, const ThudMap *map, int way, int place);

/* Returns whether the hill's columns are open up to pixel y. */
int thud_arm_clear_sky(ThudBody *body, const ThudMap *map, int y);

/* Makes the move in the portable C. */
int thud_arm_hand_over(ThudBody *body, const ThudMap *map, unsigned axes) THUD_HOT;

#define IS_PLAIN(map) (THUD_LAYOUT == THUD_LAYOUT_BYTES && (map)->plain_cols)

/* The stored entry of a cell that is inside the map. */
INLINE unsigned entry_at(const ThudMap *map, unsigned col, unsigned row)
{
    const void *cells = map->level.cells;

#if THUD_BANKS
    if (map->level.bands) {
        cells = map->level.bands[row >> map->level.band_shift].cells;
        row &= ~(~0U << map->level.band_shift);
    }
#endif
#if THUD_LAYOUT == THUD_LAYOUT_BYTES
    return ((const ThudU8 *)cells)[row * map->stride + col];
#elif THUD_LAYOUT == THUD_LAYOUT_WORDS
    return ((const ThudU16 *)cells)[row * map->stride + col];
#elif THUD_LAYOUT == THUD_LAYOUT_SCREENBLOCKS
    row += row & map->level.cols >> 1 & 32U;
    return ((const ThudU16 *)cells)[(row + (col & 32U)) * 32U + (col & 31U)];
#elif THUD_LAYOUT == THUD_LAYOUT_BITS
    return ((const ThudU8 *)cells)[row * 2U * map->stride + (col >> 3)] >> (col & 7U) & 1U;
#else
    return map->level
        .metatiles[((const ThudU8 *)cells)[(row >> 1) * map->stride + (col >> 1)] * 4U +
                   (row & 1U) * 2U + (col & 1U)];
#endif
}

#define HAS_FLIPS (THUD_LAYOUT == THUD_LAYOUT_WORDS || THUD_LAYOUT == THUD_LAYOUT_SCREENBLOCKS)

INLINE unsigned flipped(unsigned trait, unsigned sides, unsigned slope_flag)
{
    if (trait & THUD_SLOPE_HIGH) return trait ^ slope_flag;
    return (trait & sides) && (~trait & sides) ? trait ^ sides : trait;
}

/* The trait of a cell that is inside the map. Flips never change whether it is a slope. */
INLINE unsigned trait_at(const ThudMap *map, unsigned col, unsigned row, int with_flips)
{
    unsigned entry = entry_at(map, col, row);
    unsigned kind = HAS_FLIPS ? entry & map->level.kind_bits : entry;
    unsigned trait;
#if THUD_EDITS
    const ThudEdit *edit;
    unsigned link;

    if (map->edit_count) {
        for (link = map->edit_chains[THUD_EDIT_CHAIN(col, row)]; link; link = edit->next) {
            edit = &map->edits[link - 1U];
            if ((ThudU16)edit->col != col || (ThudU16)edit->row != row) continue;
            kind = edit->kind;
            entry = 0;
            break;
        }
    }
#endif
    if (kind >= map->level.kinds) return THUD_OPEN;
    if (!map->level.traits) return THUD_SOLID;
    trait = map->level.traits[kind];
    if (HAS_FLIPS && with_flips && trait) {
        if (entry & map->level.flip_x_bit) trait = flipped(trait, THUD_X_SIDES, THUD_SLOPE_LEFT);
        if (entry & map->level.flip_y_bit) trait = flipped(trait, THUD_Y_SIDES, THUD_SLOPE_CEILING);
    }
    return trait;
}

#endif
