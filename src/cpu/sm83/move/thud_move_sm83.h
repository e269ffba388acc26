/* The constants of the SM83 mover, with every field offset checked against the C structures. */
#ifndef THUD_MOVE_SM83_H
#define THUD_MOVE_SM83_H

#include "thud/edits.h"
#include "thud_bank.h"
#include "thud_mover.h"

#if THUD_SM83_MOVER

#define CELL THUD_CELL_W
#define INNER (CELL - 1)   /* a pixel's bits within its cell */
#define OUTER (256 - CELL) /* the rest of its low byte */
#define METATILES (THUD_LAYOUT == THUD_LAYOUT_METATILES)

/* A jump that is in reach of jr when no option adds code. */
#if THUD_SLOPES || THUD_EDITS || THUD_BANKS || METATILES
#define NEAR jp
#else
#define NEAR jr
#endif

#if METATILES
#define METATILE_SHIFT 1
#else
#define METATILE_SHIFT 0
#endif
#define BANKED_SLOPES (THUD_BANKS && THUD_SLOPES && THUD_SLOPES_BANK)
#define HILL_LANE (THUD_SLOPES && !METATILES)

#define SLOW_BIT 7 /* in body->state, where the portable mover has THUD_NEAR_SLOPE */
#define SLOW 0x80
#define SLOPE_LANES (SLOW * THUD_SLOPES)
#define IN_LEGS_BIT 6 /* without slopes, where THUD_HIT_SLOPE would be */
#define PRESSED 15
#define OUTSIDE_SOLID 0x1F /* a shape that no trait has, so that it is never taken for a hill */

#define B_STATE 2
#define B_FX 3
#define B_VX 4
#define B_X 6
#define B_Y 8
#define B_W 10
#define B_H 11
#define B_VY 12
#define B_FY 14
#define B_ZONES 15
#define B_COLS 16
#define B_ROWS 17
#define B_CELL 18
#define B_PASSES 20
#define B_SLOPES 21
#define B_HIT_ROW 22
#define B_REVISION 24
#define B_BANK (B_REVISION + 2 * THUD_EDITS)
#define B_SHAPES (B_BANK + THUD_BANKS)
#define B_ON_HILL (B_SHAPES + 1)
#define B_GROUND (B_SHAPES + 2)
#define B_RING (B_SHAPES + 3)

#define M_QUICK (2 * THUD_EDITS + THUD_BANKS)
#define M_STRIDE (M_QUICK + 2)
#define M_SOLID (M_QUICK + 4)
#define M_LOOKUP (M_QUICK + 5)
#define M_LAST_KIND (M_LOOKUP + 2 * THUD_EDITS)
#define M_BAND_MASK (M_LAST_KIND + 3)
#define M_WIDTH (M_BAND_MASK + 2 * THUD_BANKS + 91 - 2 * THUD_EDITS)
#define M_HEIGHT (M_WIDTH + 2)
#define M_CELLS (M_WIDTH + 4)
#define M_TRAITS (M_CELLS + 2)
#define M_METATILES (M_CELLS + 4)
#define M_BANDS (M_CELLS + 6)
#define M_COLS (M_CELLS + 8)
#define M_ROWS (M_CELLS + 10)
#define M_KINDS (M_CELLS + 12)
#define M_BAND_SHIFT (M_CELLS + 23)
#define M_OPEN_EDGES (M_CELLS + 24)
#define M_WRAPPING (M_CELLS + 25)
#define M_CONSTANT (M_CELLS + 26)
#define M_SHIFTS (M_CELLS + 27)
#define M_EDITS (M_CELLS + 29)
#define M_CHAINS (M_EDITS + 6)

#define AT(type, field, offset) _Static_assert(__builtin_offsetof(type, field) == (offset), #field)
AT(ThudBody, seen, 0);
AT(ThudBody, state, B_STATE);
AT(ThudBody, fx, B_FX);
AT(ThudBody, vx, B_VX);
AT(ThudBody, box.x, B_X);
AT(ThudBody, box.y, B_Y);
AT(ThudBody, box.w, B_W);
AT(ThudBody, box.h, B_H);
AT(ThudBody, vy, B_VY);
AT(ThudBody, fy, B_FY);
AT(ThudBody, zones, B_ZONES);
AT(ThudBody, cols, B_COLS);
AT(ThudBody, rows, B_ROWS);
AT(ThudBody, cell, B_CELL);
AT(ThudBody, passes, B_PASSES);
AT(ThudBody, slopes, B_SLOPES);
AT(ThudBody, hit_row, B_HIT_ROW);
AT(ThudMap, old_height_low, M_QUICK);
AT(ThudMap, old_width_low, M_QUICK + 1);
AT(ThudMap, old_stride, M_STRIDE);
AT(ThudMap, old_solid_kind, M_SOLID);
AT(ThudMap, old_last_kind, M_LAST_KIND);
AT(ThudMap, old_traits, M_LAST_KIND + 1);
AT(ThudMap, width, M_WIDTH);
AT(ThudMap, height, M_HEIGHT);
AT(ThudMap, level.cells, M_CELLS);
AT(ThudMap, level.traits, M_TRAITS);
AT(ThudMap, level.metatiles, M_METATILES);
AT(ThudMap, level.bands, M_BANDS);
AT(ThudMap, level.cols, M_COLS);
AT(ThudMap, level.rows, M_ROWS);
AT(ThudMap, level.kinds, M_KINDS);
AT(ThudMap, level.band_shift, M_BAND_SHIFT);
AT(ThudMap, level.open_edges, M_OPEN_EDGES);
AT(ThudMap, level.wrapping_edges, M_WRAPPING);
AT(ThudMap, level.constant, M_CONSTANT);
AT(ThudMap, shift_x, M_SHIFTS);
AT(ThudBand, bank, 2);
#if THUD_EDITS
AT(ThudBody, revision, B_REVISION);
AT(ThudMap, revision, 0);
AT(ThudMap, old_edited_first, M_LOOKUP);
AT(ThudMap, old_edited_span, M_LOOKUP + 1);
AT(ThudMap, edits, M_EDITS);
AT(ThudMap, edit_chains, M_CHAINS);
AT(ThudEdit, row, 2);
AT(ThudEdit, kind, 4);
AT(ThudEdit, next, 6);
_Static_assert(sizeof(ThudEdit) == 7 && sizeof(ThudBand) == 3, "sizes");
#endif
#if THUD_BANKS
AT(ThudBody, bank, B_BANK);
AT(ThudMap, old_band_low, M_QUICK - 1);
AT(ThudMap, old_band_mask, M_BAND_MASK);
#endif
#if THUD_SLOPES
AT(ThudBody, shapes, B_SHAPES);
AT(ThudBody, on_hill, B_ON_HILL);
AT(ThudBody, ground, B_GROUND);
AT(ThudBody, ring, B_RING);
#endif

#endif

#endif
