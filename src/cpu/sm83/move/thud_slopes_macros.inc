#include "thud_move_macros.inc"

/* Out: a = the column of the pixel that is `offset` from px. Clobbers: hl. */
.macro  COLUMN_OF offset
        ld      a, (offset)
        ld      hl, #px
        add     a, (hl)
        TO_CELLS
.endm

/* Out: a and z = the pixels that the one at `offset` can go within its cell. Clobbers: hl. */
.macro  GAP_X offset
        ld      a, (offset)
        ld      hl, #px
        add     a, (hl)
        ld      hl, #mirror
        xor     a, (hl)
        and     a, #INNER
.endm

/* Out: a = the shape at hl. Keeps the other registers. */
.macro  READ
        ld      a, (hl)
        bit     7, h
        call    z, read_far
.endm
