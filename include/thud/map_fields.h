/* The private fields of a ThudMap, which differ by CPU. Every name here may change. */
#ifndef THUD_MAP_FIELDS_H
#define THUD_MAP_FIELDS_H

#include "thud/level.h"

#define THUD_EDIT_CHAINS 64
#define THUD_CHANGES_KEPT 8
#define THUD_ROWS_KEPT 32

/* A cell that an edit changed. */
typedef struct ThudChange {
    ThudS16 col, row;
} ThudChange;

/* thud_edit_store.h describes these, and `revision`, `era`, `edited_first` and `edited_span`. */
#define THUD_MAP_STORE_FIELDS                                                                      \
    ThudU8 edit_capacity, edit_count, edit_free, edit_used;                                        \
    THUD_MAP_TAKING_FIELDS                                                                         \
    ThudU8 edit_chains[THUD_EDIT_CHAINS];                                                          \
    ThudChange changes[THUD_CHANGES_KEPT];                                                         \
    ThudU8 walls_edited;

#if THUD_SM83_MOVER

typedef ThudU8 ThudEra;

/* In the order that the kernels read them. */
#define THUD_MAP_FIRST_FIELDS                                                                      \
    ThudU16 revision;                                                                              \
    ThudEra era;                                                                                   \
    ThudU8 doubt;   /* 0x80 unless stored kind 0 is empty and never edited */                      \
    ThudU16 stride; /* stored units in a row */                                                    \
    ThudU8 cols_low, rows_low;                                                                     \
    ThudU8 band_low; /* band_mask, at most 255 */                                                  \
    ThudU16 cols, rows;                                                                            \
    ThudU8 far_rows;   /* a row with none of these bits, under 256, starts at row_starts[row] */   \
    ThudU8 bank;       /* of the first band, or 0 */                                               \
    ThudU8 solid_kind; /* a plain solid that is never edited; 0 if none, or if in doubt */         \
    ThudU8 edited_first, edited_span;                                                              \
    ThudU8 last_kind;                                                                              \
    const ThudTrait *traits;                                                                       \
    const ThudU8 *metatiles;                                                                       \
    ThudU16 band_mask;   /* a row's bits within its band */                                        \
    ThudU16 group_bytes; /* in THUD_ROWS_KEPT stored rows */                                       \
    const ThudU8 *row_starts[THUD_ROWS_KEPT];
#define THUD_MAP_READER_FIELDS ThudU8 shift_x, shift_y;
#define THUD_MAP_REVISION_FIELDS

#define THUD_MAP_TAKING_FIELDS                                                                     \
    ThudU8 taken_kind;  /* a stored kind with no shape, among those that may be edited; or 0 */    \
    ThudU8 takings;     /* how many of the last changes only gave kind 0 to a shapeless cell */    \
    ThudU8 first_solid; /* what solid_kind would be if nothing were edited */

#else

typedef ThudU16 ThudEra;

#define THUD_MAP_TAKING_FIELDS

#if THUD_CPU_W65816
#define THUD_MAP_FIRST_FIELDS ThudU16 kernel[26];
#else
#define THUD_MAP_FIRST_FIELDS
#endif

#if THUD_MAP_KEEPS_PLAIN_CELLS
/* `plain_cells` is set if the cells are bytes in one block, with kind 0 empty and kind 1 solid, and
 * `plain_cols` if also neither of those is edited. Kinds under `plain_kinds` have a trait, and none
 * is edited. */
#define THUD_MAP_SHORT_CUTS                                                                        \
    const ThudU8 *plain_cells;                                                                     \
    unsigned plain_cols;                                                                           \
    unsigned plain_kinds;
#elif THUD_MAP_KEEPS_ROW_STARTS
/* Where the first `near_rows` stored rows start, in stored units. */
#define THUD_MAP_SHORT_CUTS                                                                        \
    ThudU16 near_rows;                                                                             \
    ThudU16 row_starts[THUD_ROWS_KEPT];
#else
#define THUD_MAP_SHORT_CUTS
#endif

#define THUD_MAP_READER_FIELDS                                                                     \
    ThudU16 stride; /* stored units in a row */                                                    \
    ThudU8 shift_x, shift_y;                                                                       \
    THUD_MAP_SHORT_CUTS
#define THUD_MAP_REVISION_FIELDS                                                                   \
    ThudU16 revision;                                                                              \
    ThudEra era;                                                                                   \
    ThudU8 edited_first, edited_span;

#endif

#if THUD_EDITS
#define THUD_MAP_LAST_FIELDS                                                                       \
    THUD_MAP_READER_FIELDS                                                                         \
    ThudEdit THUD_FAR *edits;                                                                      \
    THUD_MAP_REVISION_FIELDS                                                                       \
    THUD_MAP_STORE_FIELDS
#else
#define THUD_MAP_LAST_FIELDS THUD_MAP_READER_FIELDS
#endif

#endif
