/* What the portable mover, its kernels and the probes share. */
#ifndef THUD_MOVER_H
#define THUD_MOVER_H

#include "thud/move.h"
#include "thud/probe.h"
#include "thud_scan.h"

/* body->state. While the body remembers its map, the low four bits are sides that are known to be
 * blocked, with hit_row right for a wall, and THUD_NEAR_SLOPE is set if the box may overlap a slope
 * cell. */
#define THUD_FRESH_X 0x10 /* no fraction yet: it depends on the way that the body first goes */
#define THUD_FRESH_Y 0x20
#define THUD_FRESH (THUD_FRESH_X | THUD_FRESH_Y)
#define THUD_HIT_SLOPE 0x40 /* X was blocked at the body's middle, not at its edge */
#define THUD_NEAR_SLOPE 0x80

#define THUD_X_SIDES (THUD_LEFT | THUD_RIGHT)
#define THUD_Y_SIDES (THUD_TOP | THUD_BOTTOM)

/* For a body that remembers its map: non-zero only if no slope is under its box. */
#define THUD_CLEAR_OF_SLOPES(body) (((body)->state & THUD_NEAR_SLOPE) == 0)

#define THUD_FORGET(body) ((body)->seen = 0)
#if THUD_EDITS
#define THUD_REMEMBERS(body, map)                                                                  \
    ((body)->seen == (map) && (map)->level.constant &&                                             \
     (body)->memory.revision == (map)->revision && (body)->memory.era == (map)->era)
#else
#define THUD_REMEMBERS(body, map) ((body)->seen == (map) && (map)->level.constant)
#endif

#if THUD_MOVER_KERNEL == THUD_KERNEL_PARTIAL
/* The portable mover, for a kernel to hand its rare cases to. */
ThudSides thud_move_c(ThudBody THUD_FAR *body, const ThudMap *map);
ThudSides thud_move_x_c(ThudBody THUD_FAR *body, const ThudMap *map);
ThudSides thud_move_y_c(ThudBody THUD_FAR *body, const ThudMap *map);
#endif

#if THUD_DEBUG
/* Checks that the body is not stale, and makes one of the three moves below on `axes`. */
ThudSides thud_move_checked(ThudBody THUD_FAR *body, const ThudMap *map,
                            ThudSides axes) THUD_FOR_KERNEL;
#if THUD_KERNEL_HANDS_OVER_TO_CHECK
#define thud_move_unchecked thud_move
#define thud_move_x_unchecked thud_move_x
#define thud_move_y_unchecked thud_move_y
ThudSides thud_move_portable(ThudBody THUD_FAR *body, const ThudMap *map);
ThudSides thud_move_x_portable(ThudBody THUD_FAR *body, const ThudMap *map);
ThudSides thud_move_y_portable(ThudBody THUD_FAR *body, const ThudMap *map);
#else
ThudSides thud_move_unchecked(ThudBody THUD_FAR *body, const ThudMap *map) THUD_HOT;
ThudSides thud_move_x_unchecked(ThudBody THUD_FAR *body, const ThudMap *map) THUD_HOT;
ThudSides thud_move_y_unchecked(ThudBody THUD_FAR *body, const ThudMap *map) THUD_HOT;
#endif
#endif

/* ThudSmall is a byte where that is quicker than an int. THUD_REREAD qualifies a static pointer to
 * a structure, or SDCC would keep the address of each field on its stack, at several times the cost
 * of finding it again. */
#if THUD_8_BIT
typedef ThudU8 ThudSmall;
#define THUD_REREAD volatile
#else
typedef unsigned int ThudSmall;
#define THUD_REREAD
#endif

#if THUD_EDITS
/* Gives a body the map's revision. Returns whether what it remembers is still true: it is of this
 * map, and no cell within one of its box has been edited. */
ThudBool thud_catch_up(ThudBody THUD_FAR *body, const ThudMap *map);
#endif

#define THUD_FLOOR_UNKNOWN 1 /* for memory.floor: no slope has this shape */

/* Brings what a body remembers up to date, for one of which THUD_REMEMBERS() is false. */
void thud_recall(ThudBody THUD_FAR *body, const ThudMap *map);

/* Moves a body that remembers the map `distance` pixels toward a side, or with 0 only asks whether
 * it could move one. Returns `side` if it was blocked. Fractions are the caller's. */
ThudSides thud_slide(ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side, ThudU8 distance);

/* What in one column would block a step of a pixel on the THUD_TOP or THUD_BOTTOM side: its shape,
 * with *row set to its row, or 0. */
ThudU8 thud_column_blocker(const ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side,
                           ThudS16 col, ThudS16 *row);

#if THUD_SLOPES
/* Whether a shape is a floor slope (facing 0) or a ceiling slope (THUD_SLOPE_CEILING). */
#define THUD_SLOPE_FACES(shape, facing)                                                            \
    (((shape)&THUD_ANY_SLOPE) && ((shape)&THUD_SLOPE_CEILING) == (facing))

/* Whether a slope cell in column `col` is solid at height y under one of a box's middle pixels. */
ThudBool thud_middle_in_slope(const ThudBox THUD_FAR *box, const ThudMap *map, ThudU8 shape,
                              ThudS16 col, ThudS16 y);

/* Whether that is so at the height of the box's feet, or for a ceiling its head. */
ThudBool thud_under_slope(const ThudBox THUD_FAR *box, const ThudMap *map, ThudU8 shape,
                          ThudS16 col, ThudS16 row);

/* Whether a cell is part of the hill (or the sloping ceiling) that the body is on, and so may be
 * overlapped, when the body's head and feet are in those rows. */
ThudBool thud_hill(const ThudBody THUD_FAR *body, const ThudMap *map, ThudS16 col, ThudS16 row,
                   ThudS16 head_row, ThudS16 feet_row);

#endif

#endif
