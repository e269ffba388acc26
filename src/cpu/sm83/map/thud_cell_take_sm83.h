/* The scratch memory of thud_cell_take() on the SM83. */
#ifndef THUD_CELL_TAKE_SM83_H
#define THUD_CELL_TAKE_SM83_H

#include "thud_map_sm83.h"

#if THUD_EDITS && THUD_KERNEL_CELL_TAKE

typedef struct ThudTaking {
    ThudU8 lowest; /* no kind under this is wanted, nor any cell that is stored as one */
    ThudMap *map;
    const ThudU8 *room;   /* its room for edits, less EDIT_BYTES - 1 */
    ThudU8 cols, end_col; /* how many the box is over, and the low byte of the next */
    ThudU8 last_row;      /* its low byte */
    ThudU16 skip;         /* cells from the end of one of the box's rows to the start of the next */
    ThudU8 high_col;
    ThudU8 kind, stored; /* of the cell that is examined, with and without any edit */
    ThudU8 bank, game_bank;
} ThudTaking;
_Static_assert(EDIT_BYTES == 7, "EDIT_IN_ROOM");
extern ThudTaking thud_kernel_taking;

#define TAKE(field) _thud_kernel_taking + _TAKE_##field
#define TAKE_FIELD(name, field) static __at(__builtin_offsetof(ThudTaking, field)) char TAKE_##name
TAKE_FIELD(MAP, map);
TAKE_FIELD(ROOM, room);
TAKE_FIELD(LOWEST, lowest);
TAKE_FIELD(COLS, cols);
TAKE_FIELD(END_COL, end_col);
TAKE_FIELD(LAST_ROW, last_row);
TAKE_FIELD(SKIP, skip);
TAKE_FIELD(HIGH_COL, high_col);
TAKE_FIELD(KIND, kind);
TAKE_FIELD(STORED, stored);
TAKE_FIELD(BANK, bank);
TAKE_FIELD(GAME_BANK, game_bank);

#endif

#endif
