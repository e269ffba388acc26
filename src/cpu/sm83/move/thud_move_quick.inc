/* Whether the next line of cells lets the box in. One that is all of kinds 0 and 1 takes a single
 * pass.
 * Out: carry if it may not: with z and BLOCKER if it is a plain wall, or else with a = 1 and the
 * line read. A leg that has a distance gains the zones of an open one. These keep bc. */

/* In: hl = memory.bank. Out: hl = memory.ground, and the caller's bank pushed. */
.macro  PUSH_BANK
#if THUD_BANKS
        CURRENT_BANK
        push    af
        ld      a, (hl+)
        SWITCH_UNLESS_0
#endif
.endm

.macro  POP_BANK
#if THUD_BANKS
        pop     af
        SWITCH_BANK
#endif
.endm

/* In: hl = memory.ground. Out: hl = that row's cell of a column, de = `up`. */
.macro  GROUND_AND_UP column
        ld      a, (hl+)
        add     a, column
        ld      column, a
        ld      a, (hl+)
        adc     a, #0
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      h, a
        ld      l, column
.endm

/* In: b cells from hl. Out: a and z = their kinds, ORed; hl = just past them. */
.macro  PASS_ROW ?next
        xor     a, a
next:   or      a, (hl)
        inc     hl
        dec     b
        jr      nz, next
.endm

/* A column must also hold no surprise for the feet.
 * Out: a = non-zero if the cell under it is a floor. */
quick_left:
        BODY    B_LEFT
        ld      a, (hl)
        sub     a, #1
        jr      quick_column
quick_right:
        BODY    B_RIGHT
        ld      a, (hl+)
        cp      a, (hl)
        ccf
        inc     a
quick_column:
        push    bc
        ld      b, a
        jr      c, any_column
#if THUD_EDITS || THUD_SLOPES
        ld      (LINE_COL), a
#endif
        BODY    B_FLAGS
        ld      a, (hl+)
        and     a, #DOUBTS
        jr      nz, column_in_doubt
column_trusted:
        ld      a, (hl+)
        cp      a, (hl)                 /* the feet */
        jr      z, any_column
        ld      a, (hl+)
        sub     a, (hl)
        inc     a
        ld      c, a
        BODY    B_BANK
        PUSH_BANK
        push    de
        GROUND_AND_UP b
        push    hl
        ld      b, c
        xor     a, a
1$:     add     hl, de
        or      a, (hl)
        dec     c
        jr      nz, 1$
        pop     hl
        or      a, a
        jr      nz, column_not_empty
        pop     de
        ld      h, (hl)
        POP_BANK
        pop     bc
        ld      a, h
        cp      a, #1
        ret     z
        jr      nc, other_ground
        BODY    AT_LEDGES
        or      a, (hl)
        ret     z
        xor     a, a

/* In: a = the kind under an empty column. */
other_ground:
        push    bc
        ld      hl, #GROUND
        ld      (hl), a
        ld      a, (LINE_COL)
        ld      b, a
        xor     a, a
        ld      (DOUBT), a
        call    read_ground
        ld      hl, #MET_ZONES
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        jr      let_column_in

column_in_doubt:
#if THUD_EDITS
        call    doubts_of_column
        jr      z, column_trusted
#endif
any_column:
        call    read_column
        ld      a, (DOUBT)
        rla
        jr      nc, let_column_in
to_be_judged:
        pop     bc
        xor     a, a
        inc     a
        scf
        ret

/* In: a = its kinds, hl = the cell under it, b = how many, de = `up`. */
column_not_empty:
        dec     a
        jp      z, plain_wall
        ld      a, e
        ld      (UP), a
        ld      a, d
        ld      (UP+1), a
        pop     de
        xor     a, a
        ld      (DOUBT), a
        ld      a, (LINE_COL)
        ld      b, a
        call    note_column_over_ground
        POP_BANK
let_column_in:
        BODY    B_VX_HIGH
        ld      a, (hl)
        rla
        ld      a, #(THUD_ANY_SLOPE | THUD_RIGHT)
        sbc     a, #0
        ld      hl, #LINE
        and     a, (hl)
        jr      nz, to_be_judged
        ld      a, (GROUND)
#if THUD_SLOPES
        cp      a, #FIRST_SLOPE
        jr      nc, to_be_judged
#endif
        and     a, #(THUD_BOTTOM | NO_GROUND)
        jr      nz, 1$
        BODY    AT_LEDGES
        or      a, (hl)
        jr      nz, to_be_judged
1$:     pop     bc
        call    gain_zones
        ld      a, (GROUND)
        and     a, #THUD_BOTTOM
        ret

#if THUD_EDITS
/* Out: z if the body has only doubts of edits, and none is in the row on side a; or with a = 0, in
 * the box or under it. Keeps bc and hl. */
doubts_of_rows:
        push    bc
        ld      b, #ALL_COLUMNS
        jr      ask_doubts

/* The same for those rows of column b. */
doubts_of_column:
        push    bc
        xor     a, a
ask_doubts:
        ld      c, a
        push    hl
        call    _thud_move_doubts
        pop     hl
        pop     bc
        or      a, a
        ret
#endif

row_above_in_doubt:
#if THUD_EDITS
        ld      a, #THUD_TOP
        call    doubts_of_rows
        jr      z, row_above_trusted
#endif
any_row_above:
        ld      b, #THUD_TOP
        jr      any_row
row_below_in_doubt:
#if THUD_EDITS
        ld      a, #THUD_BOTTOM
        call    doubts_of_rows
        jr      z, row_below_trusted
#endif
any_row_below:
        ld      b, #THUD_BOTTOM
any_row:
        push    bc
        call    read_row_ahead
        pop     bc
        ld      a, (DOUBT)
        rla
        jr      c, to_be_judged
let_row_in:
        ld      a, b
        or      a, #THUD_ANY_SLOPE
        ld      hl, #LINE
        and     a, (hl)
        jp      nz, to_be_judged
        pop     bc
gain_zones:
        ld      a, c
        or      a, a
        ret     z
        ld      a, (MET_ZONES)
        or      a, a
        call    nz, add_zones
        xor     a, a
        ret

quick_below:
        push    bc
        BODY    B_FLAGS
        ld      a, (hl+)
        cp      a, #ODD_SOLID
        jr      nc, row_below_in_doubt
row_below_trusted:
        ld      a, (hl+)
        cp      a, (hl)                 /* the feet */
        jr      z, any_row_below
        inc     hl
        inc     hl
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        sub     a, c
        ld      b, a
        inc     hl
        PUSH_BANK
        ld      a, (hl+)
        ld      h, (hl)
        add     a, c
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     inc     b
        ld      c, b
        PASS_ROW
        or      a, a
        jr      nz, row_below_not_empty
row_empty:
        POP_BANK
        pop     bc
        xor     a, a
        ret

quick_above:
        push    bc
        BODY    B_FIRST_ROW
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        and     a, #DOUBTS
        jp      nz, row_above_in_doubt
row_above_trusted:
        inc     hl
        ld      a, (hl+)
        sub     a, (hl)
        add     a, #2
        ld      b, a
        ld      a, (hl+)                /* the head */
        cp      a, c
        jp      z, any_row_above
        ld      c, (hl)
        inc     hl
        ld      a, (hl+)
        sub     a, c
        inc     a
        ld      (LINE_COUNT), a
        inc     hl
        PUSH_BANK
        push    de
        GROUND_AND_UP c
1$:     add     hl, de
        dec     b
        jr      nz, 1$
        pop     de
        ld      a, (LINE_COUNT)
        ld      b, a
        ld      c, a
        PASS_ROW
        or      a, a
        jr      z, row_empty
        ld      b, #THUD_TOP
        jr      row_not_empty

/* In: a = its kinds, hl = just past it, c = how many, b = the side. */
row_below_not_empty:
        ld      b, #THUD_BOTTOM
row_not_empty:
        dec     a
        jr      z, plain_row
        push    bc
        xor     a, a
        ld      (DOUBT), a
        dec     hl
        call    note_row_ahead
        pop     bc
        POP_BANK
        jp      let_row_in
plain_row:
        push    de
        ld      de, #-1
        ld      b, c

/* In: b cells, the first of them de from hl; the body on the stack. */
plain_wall:
1$:     add     hl, de
        bit     0, (hl)
        jr      z, 2$
        ld      c, b
2$:     dec     b
        jr      nz, 1$
        ld      a, c
        ld      (BLOCKER), a
        pop     de
        POP_BANK
        pop     bc
        xor     a, a
        scf
        ret
