/* Reads rows of a body's own columns, for thud_resize(), thud_drop() and the platformer. */
#include "thud_ask_rows.h"

#if ASKS_ROWS

#include "thud_move_sm83.h"

/* No move is under way, so the mover's scratch memory is free. */
/* clang-format off */
#define ROWS_COLS   _thud_move_page+3 /* after UP */
#define ROWS_ZONES  _thud_move_page+4
#define ROWS_FLOORS _thud_move_page+5

void thud_kernel_read_rows(void) __naked
{
    __asm
#include "thud_move_macros.inc"
#include "thud_ask_rows_macros.inc"
#include "thud_ask_rows.inc"
    __endasm;
}
/* clang-format on */

#endif
