/* An edge of the box changes cell. The line that the leading edge enters is read first; then the
 * move is made, and body->cell, span and zones follow it.
 *
 * While a line is read the stack holds the body and under it bc, and then hl = a cell, de = the
 * step
 * to the next, b = the cells left and c = the map's solid_kind. */

/* In: de = body. Out: hl = the map's `quick`. */
.macro  QUICK_START
        MAP_OF_BODY
#if THUD_EDITS
        inc     hl
        inc     hl
#endif
.endm

/* In: de = body. Out: hl = the map's height_low. */
.macro  QUICK
        QUICK_START
#if THUD_BANKS
        inc     hl
#endif
.endm

/* In: hl = the map's stride, c = span. Out: de = stride, b = rows, c = solid_kind. */
.macro  COLUMN_REGISTERS
        ld      a, c
        swap    a
        and     a, #15
        ld      b, a
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      c, (hl)
.endm

/* Reads a column. Falls through with c = its zones if it is clear; else jumps to 4$, where
 * COLUMN_FOUND must stand. */
.macro  READ_COLUMN
        inc     c
        dec     c
        jr      z, 5$
1$:     ld      a, (hl)
        or      a, a
        jr      nz, 4$
        add     hl, de
        dec     b
        jr      nz, 1$
#if THUD_SLOPES
        ld      a, (hl)                 /* the cell that may be under the feet is usually plain */
        cp      a, c
        ld      c, b
        jr      z, 3$
        or      a, a
        jr      z, 3$
#else
        ld      c, b
#endif
2$:
#if THUD_SLOPES
        call    slope_under_feet
        jr      c, 7$
3$:
#endif
        LEAVE_BANK
.endm

/* Falls through with de = body and the hit recorded if the column blocks. */
.macro  COLUMN_FOUND side
4$:     cp      a, c
        jr      z, 6$
5$:     ld      a, #(side | THUD_ANY_SLOPE)
        call    rest_of_line
        jr      z, 2$
        jr      nc, 6$
7$:     ld      a, #side
        jp      hand_over
6$:     LEAVE_BANK
        pop     de
        call    record_row
.endm

.macro  READ_ROW
        inc     c
        dec     c
        jr      z, 5$
1$:     ld      a, (hl+)
        or      a, a
        jr      nz, 4$
        dec     b
        jr      nz, 1$
        ld      c, b
2$:     LEAVE_BANK
.endm

.macro  ROW_FOUND side
4$:     dec     hl
        cp      a, c
        jr      z, 6$
5$:     ld      de, #1
        ld      a, #(side | THUD_ANY_SLOPE)
        call    rest_of_line
        jr      z, 2$
        jr      nc, 6$
7$:     ld      a, #side
        jp      hand_over
6$:
#if THUD_SLOPES
        call    slope_later_in_row
        jr      c, 7$
#endif
        LEAVE_BANK
        pop     de
        BODY    B_SPAN
        ld      a, (hl+)
        and     a, #15
        sub     a, b
        inc     hl
        inc     hl
        ld      (hl), a                 /* hit_col */
.endm

/* In: de = body, a = the zones of the line entered. Adds them. Out: hl = span. */
.macro  ADD_ZONES
        BODY    B_ZONES
        or      a, (hl)
        ld      (hl+), a
.endm

/* Moves body->cell down a row. Clobbers: a, hl. */
.macro  CELL_DOWN
        push    bc
        QUICK
        inc     hl
        inc     hl
        ld      a, (hl+)
        ld      b, (hl)
        BODY    B_CELL
        add     a, (hl)
        ld      (hl+), a
        ld      a, b
        adc     a, (hl)
        ld      (hl), a
        pop     bc
.endm
