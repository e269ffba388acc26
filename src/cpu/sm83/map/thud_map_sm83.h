/* What the SM83's map kernels share. A variable at an absolute address takes no memory, and gives
 * the assembler a symbol that follows the C structure. */
#ifndef THUD_MAP_SM83_H
#define THUD_MAP_SM83_H

#include "thud_bank.h"
#include "thud_scan.h"

#if THUD_KERNEL_CELL

#define MAP_IN_METATILES (THUD_LAYOUT == THUD_LAYOUT_METATILES)

#define MAP_AT(field) __builtin_offsetof(ThudMap, field)
#define MAP_FIELD(name, field) static __at(MAP_AT(field)) char name

/* For code that steps from one field to the next. */
#define MAP_FOLLOWS(field, before)                                                                 \
    _Static_assert(MAP_AT(field) == MAP_AT(before) + sizeof((ThudMap *)0)->before, #field)

MAP_FIELD(MAP_REVISION, revision);
MAP_FIELD(MAP_ERA, era);
MAP_FIELD(MAP_DOUBT, doubt);
MAP_FIELD(MAP_STRIDE, stride);
MAP_FIELD(MAP_COLS_LOW, cols_low);
MAP_FIELD(MAP_ROWS_LOW, rows_low);
MAP_FIELD(MAP_BAND_LOW, band_low);
MAP_FIELD(MAP_COLS, cols);
MAP_FIELD(MAP_ROWS, rows);
MAP_FIELD(MAP_FAR_ROWS, far_rows);
MAP_FIELD(MAP_BANK, bank);
MAP_FIELD(MAP_SOLID_KIND, solid_kind);
MAP_FIELD(MAP_EDITED_FIRST, edited_first);
MAP_FIELD(MAP_LAST_KIND, last_kind);
MAP_FIELD(MAP_METATILES, metatiles);
MAP_FIELD(MAP_BAND_MASK, band_mask);
MAP_FIELD(MAP_GROUP_BYTES, group_bytes);
MAP_FIELD(MAP_ROW_STARTS, row_starts);
MAP_FIELD(MAP_WIDTH, width);
MAP_FIELD(MAP_HEIGHT, height);
MAP_FIELD(MAP_LEVEL, level);
MAP_FIELD(MAP_LEVEL_CELLS, level.cells);
MAP_FIELD(MAP_LEVEL_TRAITS, level.traits);
MAP_FIELD(MAP_LEVEL_METATILES, level.metatiles);
MAP_FIELD(MAP_LEVEL_BANDS, level.bands);
MAP_FIELD(MAP_LEVEL_COLS, level.cols);
MAP_FIELD(MAP_LEVEL_ROWS, level.rows);
MAP_FIELD(MAP_LEVEL_KINDS, level.kinds);
MAP_FIELD(MAP_BAND_SHIFT, level.band_shift);
MAP_FIELD(MAP_OPEN_EDGES, level.open_edges);
MAP_FIELD(MAP_WRAPPING_EDGES, level.wrapping_edges);
MAP_FIELD(MAP_CONSTANT, level.constant);
MAP_FIELD(MAP_SHIFTS, shift_x);
static __at(sizeof(ThudMap)) char MAP_SIZE;
_Static_assert(sizeof(ThudMap) < 256, "an offset is one byte");
_Static_assert(sizeof(ThudBand) == 3 && __builtin_offsetof(ThudBand, bank) == 2, "ThudBand");

MAP_FOLLOWS(era, revision);
MAP_FOLLOWS(rows_low, cols_low);
MAP_FOLLOWS(height, width);
MAP_FOLLOWS(level.rows, level.cols);
MAP_FOLLOWS(rows, cols);
MAP_FOLLOWS(far_rows, rows);
MAP_FOLLOWS(bank, far_rows);
MAP_FOLLOWS(solid_kind, bank);
MAP_FOLLOWS(edited_first, solid_kind);
MAP_FOLLOWS(edited_span, edited_first);
MAP_FOLLOWS(last_kind, edited_span);
MAP_FOLLOWS(traits, last_kind);
MAP_FOLLOWS(shift_x, level);
MAP_FOLLOWS(shift_y, shift_x);

/* A ThudCells keeps the low bytes of its last column and row, then its first column. */
#define CELLS_ROW 2
#define CELLS_KIND 4
#define CELLS_LAST_COL 6
#define CELLS_LAST_ROW 7
_Static_assert(__builtin_offsetof(ThudCells, first_col) == CELLS_LAST_COL &&
                   sizeof(ThudCells) >= CELLS_LAST_COL + 4,
               "ThudCells");

#if THUD_EDITS
MAP_FIELD(MAP_EDITS, edits);
MAP_FIELD(MAP_EDIT_CAPACITY, edit_capacity);
MAP_FIELD(MAP_EDIT_COUNT, edit_count);
MAP_FIELD(MAP_EDIT_FREE, edit_free);
MAP_FIELD(MAP_TAKEN_KIND, taken_kind);
MAP_FIELD(MAP_TAKINGS, takings);
MAP_FIELD(MAP_FIRST_SOLID, first_solid);
MAP_FIELD(MAP_EDIT_CHAINS, edit_chains);
MAP_FIELD(MAP_CHANGES, changes);
MAP_FIELD(MAP_WALLS_EDITED, walls_edited);
MAP_FOLLOWS(edit_capacity, edits);
MAP_FOLLOWS(edit_count, edit_capacity);
MAP_FOLLOWS(edit_free, edit_count);
MAP_FOLLOWS(edit_used, edit_free);
MAP_FOLLOWS(taken_kind, edit_used);
MAP_FOLLOWS(takings, taken_kind);
MAP_FOLLOWS(first_solid, takings);
MAP_FOLLOWS(edit_chains, first_solid);

#define EDIT_BYTES 7 /* column, row, kind and the next link */
_Static_assert(sizeof(ThudEdit) == EDIT_BYTES && __builtin_offsetof(ThudEdit, row) == 2 &&
                   __builtin_offsetof(ThudEdit, kind) == 4,
               "ThudEdit");
#endif

#endif

#endif
