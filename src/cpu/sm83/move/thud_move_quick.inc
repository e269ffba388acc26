/* Short cuts for cells of plain kinds, which have no zone, slope or edit. They need no cursor, and
 * the box need not be flush with the line yet.
 * In: bc = a leg that enters the line, or looks at it, which is kept. Out: as look_column; or carry,
 * with nothing changed. */

/* Gives up unless the scratch copy is of this map, the box is inside, and kind 0 is empty, if only
 * in the leg's line. Out: de = the box's top-left cell, hl = memory.col, and bc and the body pushed. */
.macro  ONLY_IF_PLAIN of_a_leg
        ld      hl, #PAGE_MAP
        ld      a, (de)
        xor     a, (hl)
        scf
        ret     nz
        inc     hl
        inc     de
        ld      a, (de)
        dec     de
        xor     a, (hl)
        scf
        ret     nz
        inc     hl
        or      a, (hl)
.if THUD_EDITS * of_a_leg
        call    nz, _thud_move_doubt_line
.endif
        BODY    B_FLAGS
        or      a, (hl)
        and     a, #(255 - (1 << SURVEY_DUE_BIT))
        scf
        ret     nz
        push    bc
        push    de
        inc     hl
        ld      a, (hl+)
#if THUD_BANKS
        ld      (LEVEL_BANK), a
#endif
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
.endm

/* In: a = a kind that is not 0. Out: a = its shape, or carry unless it is plain. */
plain_shape:
        push    hl
        ld      hl, #QUICK_KINDS
        cp      a, (hl)
        ccf
        jr      c, 2$
        add     a, a
        ld      hl, #TRAITS
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        and     a, #THUD_ANY_SLOPE
        or      a, h
        add     a, #255
        ld      a, l
2$:     pop     hl
        ret

quick_column:
        ONLY_IF_PLAIN 1
        ld      a, (hl+)
        bit     LEFT_BIT, b
        jr      z, 1$
        dec     de
        sub     a, #1
        ld      c, a
        jr      nc, 3$
        jp      not_quick_in_map
1$:     add     a, (hl)
        ld      c, a
        ld      a, e
        add     a, (hl)
        ld      e, a
        jr      nc, 2$
        inc     d
2$:     ld      a, (COLS_LOW)
        cp      a, c
        jp      z, not_quick_in_map
3$:     inc     hl
        ld      a, (hl+)
        ld      b, (hl)
        add     a, b
        ld      (END_ROW), a
        ld      h, d
        ld      l, e
        LOAD_DE STRIDE
        ENTER_BANK
down_column:
        ld      a, (hl)
        or      a, a
        jr      nz, in_column
column_goes_on:
        add     hl, de
        dec     b
        jr      nz, down_column
        ld      b, (hl)
        LEAVE_BANK
        pop     de
        FEET_GAP_OF
        jr      nz, quick_entry
        ld      a, (END_ROW)
        ld      hl, #ROWS_LOW
        cp      a, (hl)
        jr      z, not_quick
        inc     hl
        and     a, (hl)
        jr      z, not_quick
        inc     hl
        ld      a, b
        or      a, a
        jr      z, quick_drop
        cp      a, (hl)                 /* SOLID_KIND */
        jr      nz, other_floor
quick_floor:
        ld      a, c
        pop     bc
        inc     c
        dec     c
        jr      z, 1$
        BODY    B_SUPPORT
        ld      (hl), a
        BODY    B_STATE
        res     TOP_BIT, (hl)
        set     BOTTOM_BIT, (hl)
        jp      count_column
1$:     xor     a, a
        ret
other_floor:
        call    plain_shape
        jr      c, not_quick
        and     a, #THUD_BOTTOM
        jr      nz, quick_floor
quick_drop:
        BODY    B_LEDGES
        or      a, (hl)
        jr      nz, not_quick
quick_entry:
        pop     bc
        xor     a, a
        or      a, c
        ret     z
        jp      count_column

not_quick_in_bank:
        LEAVE_BANK
not_quick_in_map:
        pop     de

/* Until the line has been read the long way, the short one is not tried again. */
not_quick:
        pop     bc
        BODY    B_FLAGS
        set     NOT_PLAIN_BIT, (hl)
        scf
        ret

in_column:
        call    plain_shape
        jr      c, not_quick_in_bank
        push    hl
        ldhl    sp, #5                  /* the side */
        and     a, (hl)
        pop     hl
        jr      z, column_goes_on
        ld      h, a
        LEAVE_BANK
        pop     de
        ld      a, (END_ROW)
        sub     a, b
        ld      c, a
        ld      a, h
        jp      column_blocks

_thud_move_quick_row::
quick_row:
        ONLY_IF_PLAIN 1
        push    de
        inc     hl
        ld      a, (hl+)
        ld      (BOX_COLS), a
        LOAD_DE STRIDE
        ld      a, (hl+)
        ld      c, (hl)
        ld      hl, #ROWS_LOW
        bit     TOP_BIT, b
        jr      nz, 2$
        add     a, c
        cp      a, (hl)
        jr      z, 3$
        inc     hl
        and     a, (hl)
        pop     hl
        jr      z, not_quick_in_map
1$:     add     hl, de
        dec     c
        jr      nz, 1$
        jr      4$
2$:     inc     hl
        and     a, (hl)
3$:     pop     hl
        jr      z, not_quick_in_map
        PREVIOUS_ROW
4$:     ld      c, b
        ENTER_BANK
        push    hl
        ld      a, (BOX_COLS)
        ld      b, a
        ld      e, #0
along_row:
        ld      a, (hl+)
        or      a, a
        jr      nz, in_row
row_goes_on:
        dec     b
        jr      nz, along_row
        pop     bc
        LEAVE_BANK
        ld      a, e
        pop     de
        pop     hl
        push    hl
        or      a, a
        jr      nz, 5$
        or      a, l
        call    nz, add_row
        pop     bc
        xor     a, a
        ret
5$:     ld      b, h
        cpl
        BODY    B_COL
        scf
        adc     a, (hl)
        inc     hl
        add     a, (hl)
        ld      c, a
        ld      a, b
        jp      row_blocks

/* In: c = the side. Notes in e how far before the row's end is a cell that blocks. */
in_row: call    plain_shape
        jr      c, 1$
        and     a, c
        jr      z, row_goes_on
        ld      e, b
        jr      row_goes_on
1$:     pop     bc
        jp      not_quick_in_bank

/* Out: carry unless every cell under the box is plain, and with FEET_GAP at 0 the row below too. */
quick_survey:
        ONLY_IF_PLAIN 0
        inc     hl
        ld      a, (hl+)
        ld      (BOX_COLS), a
        ld      a, (hl+)
        ld      b, (hl)
#if THUD_SLOPES
        add     a, b
        ld      hl, #FEET_GAP
        inc     (hl)
        dec     (hl)
        jr      nz, 1$
        inc     b
        ld      hl, #ROWS_LOW
        cp      a, (hl)
        jr      z, 3$
        inc     hl
        and     a, (hl)
        jr      z, 3$
1$:
#endif
        ld      h, d
        ld      l, e
        LOAD_DE STRIDE
        ENTER_BANK
2$:     push    hl
        ld      a, (BOX_COLS)
        ld      c, a
5$:     ld      a, (hl+)
        or      a, a
        call    nz, plain_shape
        jr      c, 6$
        dec     c
        jr      nz, 5$
        pop     hl
        add     hl, de
        dec     b
        jr      nz, 2$
        or      a, a
        push    hl
6$:     pop     hl
        LEAVE_BANK
        pop     de
        pop     bc
        ret
#if THUD_SLOPES
3$:     scf
        pop     de
        pop     bc
        ret
#endif
