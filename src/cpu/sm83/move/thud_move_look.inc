/* Reading a line of cells, whatever they hold, into LINE and MET_ZONES. Its cells are numbered from 1 at
 * the left or the top, and read from the other end. These clobber bc. */

/* Moves a cursor up a row, and left by a column. For metatiles, `parity` is the bit of c that is set in
 * the lower or the right half of one. Clobbers: a. */
.macro  ROW_ABOVE parity, ?same
#if METATILES
        bit     parity, c
        jr      nz, same
#endif
        HL_UP
same:
.endm

/* In: bc = a cell. Out: c as NOTE needs it. */
.macro  FIRST_OF_LINE
#if METATILES
        ld      a, c
        rr      b
        rla
        and     a, #3
        ld      c, a
#else
        ld      c, #0
#endif
.endm

/* In: bc = the last cell, a = how many, carry for a row. Out: b and c for NOTE. Clobbers: hl. */
begin_line:
        ld      hl, #LINE_COUNT
        ld      (hl+), a
        sbc     a, a
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        FIRST_OF_LINE
        ld      a, (LINE_COUNT)
        ld      b, a
        cp      a, #SHORT_LINE
        ld      a, #0
.rept 1 + SHORT_LINE
        ld      (hl+), a
.endm
        ret     c
        push    bc
1$:     ld      (hl+), a
        dec     b
        jr      nz, 1$
        pop     bc
        ret

/* Reads the row that side b is flush with. */
read_row_ahead:
        call    row_ahead

/* Reads row c. */
read_row:
        ENTER_BANK
        BODY    B_RIGHT
        ld      b, (hl)
        call    seek
#if THUD_BANKS
        call    note_row
        LEAVE_BANK
        ret
#elif !METATILES
        jr      note_row
#endif

#if !METATILES
/* The same for a row that a short cut has passed over. In: hl = just past its end. */
note_passed_row:
        dec     hl
        xor     a, a
        ld      (DOUBT), a
#endif
note_row:
        push    hl
        BODY    B_RIGHT
        ld      a, (hl-)
        ld      b, a
        sub     a, (hl)
        inc     a
        scf
        call    begin_line
        pop     hl
1$:     NOTE
#if METATILES
        ld      a, c
        xor     a, #1
        ld      c, a
        rra
        jr      nc, 2$
#endif
        dec     hl
2$:     dec     b
        jr      nz, 1$
        ret

/* Out: c = the row that side b is flush with. */
row_ahead:
        BODY    B_FEET
        ld      c, (hl)
        inc     c
        bit     TOP_BIT, b
        ret     z
        inc     hl
        ld      c, (hl)
        dec     c
        ret

/* Reads the box's rows of column b, and GROUND. */
read_column:
        ENTER_BANK
        BODY    B_FEET
        ld      c, (hl)
        inc     c
        call    seek
#if THUD_BANKS
        call    note_column_over_ground
        LEAVE_BANK
        ret
#endif

/* In: a cursor at the cell under them. */
note_column_over_ground:
        call    read_ground
        ROW_ABOVE 0
        dec     c
        ld      a, (DOUBT)
        rla
        call    c, seek
        push    hl
        BODY    B_HEAD
        ld      a, c
        sub     a, (hl)
        inc     a

/* In: the cursor on the stack, bc = its cell, a = how many rows to read from there. */
note_column:
        or      a, a
        call    begin_line
        pop     hl
1$:     NOTE
        dec     b
        ret     z
        ROW_ABOVE 1
#if METATILES
        ld      a, c
        xor     a, #2
        ld      c, a
#endif
        jr      1$

/* In: a cursor at the cell of column b that is under the feet. Out: GROUND, and c = its row. Keeps b, hl. */
read_ground:
        push    hl
        BODY    B_FEET
        ld      c, (hl)
        inc     c
        FEET_INTO_ROW
        pop     hl
        ld      a, #NO_GROUND
        call    z, shape_at
        ld      (GROUND), a
        ret

/* In: a cursor at cell bc, and both are kept. Out: a = its shape, with its zones added to MET_ZONES.
 * Of the line that was last read, only the numbered shapes are still good. */
shape_at:
#if !METATILES
        ld      a, (DOUBT)
        or      a, (hl)
        ret     z
        dec     a
        ld      a, #THUD_SOLID
        ret     z
#endif
        push    bc
        push    hl
        ld      hl, #LINE_COUNT
        xor     a, a
        ld      (hl+), a
        inc     hl
        ld      (hl), c
        inc     hl
        ld      (hl), b
        ld      (LINE), a
        pop     hl
        FIRST_OF_LINE
        ld      b, #0
#if METATILES
        call    note_metatile
#else
        call    note_cell
#endif
        pop     bc
        ld      a, (LINE)
        ret

#if THUD_SLOPES
/* The same without a cursor. Keeps bc. */
cell:   ENTER_BANK
        call    seek
#if THUD_BANKS
        call    shape_at
        ld      h, a
        LEAVE_BANK
        ld      a, h
        ret
#else
        jr      shape_at
#endif
#endif

#if TRACKS
/* Reads a rows upward from cell bc. Out: carry, and nothing read, if that is not among the body's cells. */
read_upward:
        push    af
        ENTER_BANK
        call    seek
        ld      a, (DOUBT)
        rla
        jr      c, 1$
        pop     af
        call    2$
        or      a, a
        push    af
1$:     pop     hl
        LEAVE_BANK
        ret
2$:     push    hl
        jp      note_column
#endif
