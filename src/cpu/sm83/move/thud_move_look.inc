/* Reading a line of cells, whatever they hold, into LINE and MET_ZONES. Its cells are numbered from
 * 1 at the left or the top, and read from the other end. These clobber bc. */

/* Moves a cursor up a row, and left by a column. For metatiles, `parity` is the bit of c that is
 * set in the lower or the right half of one. Clobbers: a. */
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

/* Out: c = the row that side b is flush with. */
.macro  ROW_AHEAD ?below
        BODY    B_FEET
        ld      a, (hl+)
        inc     a
        bit     TOP_BIT, b
        jr      z, below
        ld      a, (hl)
        dec     a
below:  ld      c, a
.endm

/* Reads that row. */
read_row_ahead:
        ROW_AHEAD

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
#endif
note_row:
        push    hl
#if !METATILES
        jr      row_found

/* In: a cursor at the last cell of the row that side b is flush with. */
note_row_ahead:
        push    hl
        ROW_AHEAD
row_found:
#endif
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

/* In: a cursor at the cell of column b that is under the feet.
 * Out: GROUND, and c = its row. Keeps b, hl. */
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

/* In: a cursor at cell bc, and both are kept.
 * Out: a = its shape, with its zones added to MET_ZONES. Of the line that was last read, only the
 * numbered shapes are still good. */
shape_at:
        ld      a, (DOUBT)
        or      a, a
        jr      nz, 1$
#if METATILES
        push    hl
        push    bc
        FIRST_OF_LINE
        INTO_METATILE
        ld      a, (hl)
        pop     bc
        pop     hl
#else
        ld      a, (hl)
#endif
        call    plain_shape
        ret     nc
1$:     push    bc
        call    note_alone
        pop     bc
        ld      a, (LINE)
        ret

/* NOTE for a cursor at cell bc, which is in no line. Keeps hl. */
note_alone:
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
        jp      note_metatile
#else
        jp      note_cell
#endif

/* In: a = a kind, with no doubts. Out: a = its shape; or carry if it has a zone or may be edited.
 * Keeps bc and hl. */
plain_shape:
        or      a, a
        ret     z
        dec     a
        jr      nz, 1$
        or      a, #THUD_SOLID
        ret
1$:     push    hl
        push    bc
        ld      c, a
        inc     c
        call    trait_of
        jr      c, 2$
        add     a, #255
        jr      c, 2$
        ld      a, b
#if THUD_SLOPES
        cp      a, #FIRST_SLOPE
        call    nc, add_slope
#endif
        or      a, a
2$:     pop     bc
        pop     hl
        ret

#if THUD_SLOPES
/* The same as shape_at, without a cursor. Keeps bc. */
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
/* Reads a rows upward from cell bc, which is at least 2.
 * Out: carry if that is not among the body's cells; or b and c = the shapes of the first two, and
 * a = 0 if the rest are empty or else LINE has them. */
read_upward:
        push    af
        ENTER_BANK
        call    seek
        pop     af
        call    note_upward
        ld      h, a
        LEAVE_BANK
        ld      a, h
        ret
note_upward:
        push    hl
        push    af
        ld      a, (DOUBT)
        add     a, a
        jr      c, 4$
        jr      nz, 3$
        pop     af
        push    af
        push    bc
        push    de
        ld      b, a
        ld      a, (UP)
        ld      e, a
        ld      a, (UP+1)
        ld      d, a
        ld      a, (hl)
        push    af
        add     hl, de
        ld      c, (hl)
        xor     a, a
        dec     b
        jr      2$
1$:     add     hl, de
        or      a, (hl)
2$:     dec     b
        jr      nz, 1$
        pop     hl
        pop     de
        add     a, #255
        ld      a, h
        call    nc, plain_shape
        ld      h, a
        ld      a, c
        call    nc, plain_shape
        pop     bc
        jr      c, 3$
        ld      b, h
        ld      c, a
        xor     a, a
4$:     pop     hl
        pop     hl
        ret
3$:     pop     af
        pop     hl
        call    5$
        ld      a, (LINE_COUNT)
        ld      hl, #LINE
        ADD_A_TO_HL
        ld      a, (hl-)
        ld      b, a
        ld      c, (hl)
        or      a, #1
        ret
5$:     push    hl
        jp      note_column
#endif
