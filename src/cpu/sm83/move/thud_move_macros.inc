#include "thud_map_macros.inc"

/* In: de = body. Out: hl = one of its fields. Only the carry is changed. */
.macro  BODY offset
        ld      hl, #offset
        add     hl, de
.endm

/* Out: hl = the pointer in a scratch variable. Clobbers: a. */
.macro  LOAD_HL variable
        ld      hl, #variable
        FOLLOW
.endm

/* Out: de = the pointer in a scratch variable. Clobbers: a. */
.macro  LOAD_DE variable
        ld      a, (variable)
        ld      e, a
        ld      a, (variable+1)
        ld      d, a
.endm

/* In: carry and a = up to 511 pixels. Out: a = whole cells. */
.macro  TO_CELLS
.rept THUD_LOG2(CELL)
        rra
.endm
        and     a, #(512 / CELL - 1)
.endm

/* A cursor is hl = where a cell is stored, b and c = the low bytes of its column and row, and
 * de = the map's stride. These move one. */
.macro  NEXT_COL
        inc     b
#if METATILES
        bit     0, b
        jr      nz, . + 3
#endif
        inc     hl
.endm

.macro  PREVIOUS_COL
#if METATILES
        bit     0, b
        jr      nz, . + 3
#endif
        dec     hl
        dec     b
.endm

.macro  NEXT_ROW
        inc     c
#if METATILES
        bit     0, c
        jr      nz, . + 3
#endif
        add     hl, de
.endm

/* Clobbers: a. */
.macro  PREVIOUS_ROW
#if METATILES
        bit     0, c
        jr      nz, . + 8
#endif
        ld      a, l
        sub     a, e
        ld      l, a
        ld      a, h
        sbc     a, d
        ld      h, a
        dec     c
.endm
