/* Whether the next line of cells lets the box in, where that is plain: it has no slope and no edit.
 * Out: carry if not: with z and SKIM_HIT if it blocks, or nz if it cannot tell. A leg that has a
 * distance gains the zones of an open one. These keep bc. */

/* In: hl = memory.last_col. Out: hl = memory.ground, and the caller's bank pushed. */
.macro  PUSH_BANK
        inc     hl
#if THUD_BANKS
        CURRENT_BANK
        push    af
        ld      a, (hl+)
        SWITCH_UNLESS_0
#endif
.endm

/* Keeps a. Clobbers: c. */
.macro  POP_BANK
#if THUD_BANKS
        ld      c, a
        pop     af
        SWITCH_BANK
        ld      a, c
#endif
.endm

/* A column must also hold no surprise for the feet. Out: a = non-zero if the cell under it is a floor. */
quick_left:
        BODY    B_LEFT
        ld      a, (hl)
        sub     a, #1
        jr      nc, quick_column
        ret
quick_right:
        BODY    B_RIGHT
        ld      a, (hl+)
        cp      a, (hl)
        jr      nc, cannot_tell
        inc     a
quick_column:
        push    bc
        ld      b, a
        BODY    B_FLAGS
        ld      a, (hl+)
        and     a, #DOUBTS
        jp      nz, not_quick
        ld      a, (hl+)
        cp      a, (hl)                 /* the feet */
        jp      z, not_quick
        ld      a, (hl+)
        sub     a, (hl)
        ld      c, a
        BODY    B_BANK
#if THUD_BANKS
        CURRENT_BANK
        push    af
        ld      a, (hl+)
        SWITCH_UNLESS_0
#endif
        push    de
        ld      a, (hl+)
        add     a, b
        ld      b, a
        ld      a, (hl+)
        adc     a, #0
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      h, a
        ld      l, b
        push    hl
        ld      b, (hl)
        xor     a, a
        inc     c
1$:     add     hl, de
        or      a, (hl)
        dec     c
        jr      nz, 1$
        pop     hl
        or      a, a
        jr      nz, skim_column
        pop     de
column_clear:
#if THUD_BANKS
        pop     af
        SWITCH_BANK
#endif
        ld      a, b
        pop     bc
        cp      a, #1
        ret     z
        jr      nc, other_ground
no_floor:
        BODY    AT_LEDGES
        ld      a, (hl)
        or      a, a
        ret     z
unless_flush:
        FEET_INTO_ROW
        ld      a, #0
        ret     nz
        BODY    B_ZONES                 /* which may have gained those of a column that it cannot enter */
        cp      a, (hl)
        call    nz, ask_for_survey
cannot_tell:
        xor     a, a
        sub     a, #1
        ret
other_ground:
        push    bc
        ld      b, a
        ld      a, #THUD_BOTTOM
        call    begin_skim
        ld      a, b
        call    note_kind
        pop     bc
        ld      hl, #SKIM_SLOPES
        ld      a, (hl+)
        or      a, a
        jr      nz, unless_flush
        or      a, (hl)
        jr      z, no_floor
        ret

/* In: hl = the cell under the column, b = its kind, de = `up`. */
skim_column:
        ld      a, e
        ld      (UP), a
        ld      a, d
        ld      (UP+1), a
        pop     de
        ld      a, b
        ld      (GROUND), a
        push    hl
        BODY    B_FEET
        ld      a, (hl+)
        sub     a, (hl)
        ld      b, a
        inc     b
        BODY    B_VX_HIGH
        ld      a, (hl)
        rla
        ld      a, #THUD_RIGHT
        sbc     a, #0
        pop     hl
        call    begin_skim
1$:     HL_UP
        ld      a, (hl)
        or      a, a
        jr      z, 2$
        cp      a, c
        call    nz, note_kind
2$:     dec     b
        jr      nz, 1$
        ld      a, (GROUND)
        ld      b, a
        call    let_in
        jp      z, column_clear
        jp      line_judged
not_quick:
        pop     bc
        jr      cannot_tell

quick_above:
        BODY    B_FIRST_ROW
        ld      a, (hl+)
        push    bc
        ld      c, a
        ld      a, (hl+)
        and     a, #DOUBTS
        jr      nz, not_quick
        inc     hl
        ld      a, (hl+)
        sub     a, (hl)
        add     a, #2
        ld      b, a
        ld      a, (hl+)                /* the head */
        cp      a, c
        jr      z, not_quick
        ld      c, (hl)
        inc     hl
        ld      a, (hl+)
        sub     a, c
        ld      (LINE_END), a
        PUSH_BANK
        push    de
        ld      a, (hl+)
        add     a, c
        ld      c, a
        ld      a, (hl+)
        adc     a, #0
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      h, a
        ld      l, c
1$:     add     hl, de
        dec     b
        jr      nz, 1$
        pop     de
        ld      a, (LINE_END)
        ld      b, a
        xor     a, a
        inc     b
2$:     or      a, (hl)
        inc     hl
        dec     b
        jr      nz, 2$
        or      a, a
        jr      z, line_judged
        ld      a, #THUD_TOP
        jr      row_again

quick_below:
        BODY    B_FLAGS
        ld      a, (hl+)
        cp      a, #ODD_SOLID
        jp      nc, cannot_tell
        ld      a, (hl+)
        cp      a, (hl)                 /* the feet */
        jp      z, cannot_tell
        push    bc
        inc     hl
        inc     hl
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        sub     a, c
        ld      b, a
        PUSH_BANK
        ld      a, (hl+)
        ld      h, (hl)
        add     a, c
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     xor     a, a
        inc     b
2$:     or      a, (hl)
        inc     hl
        dec     b
        jr      nz, 2$
        or      a, a
        jr      z, line_judged
        ld      a, #THUD_BOTTOM
row_again:
        call    skim_row_again
line_judged:
        POP_BANK
        pop     bc
        or      a, a
        ret     z
        dec     a
        scf
        ret
