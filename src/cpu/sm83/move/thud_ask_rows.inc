/* thud_kernel_read_rows.
 * In: de = body, bc = map, which are kept; a = how many rows from that of the feet up, or 0 for the
 * row under them. Out: carry if it cannot tell; or a = their floors, h = their zones. */
        push    bc
        call    _thud_kernel_find_rows
        jr      c, rows_read
        push    hl
        ld      hl, #ROWS_COLS
        ld      a, c
        ld      (hl+), a
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        pop     hl
        ld      c, a                    /* the kind that was last noted */
        ld      a, b
1$:     push    af
        push    hl
        ld      a, (ROWS_COLS)
        ld      b, a
2$:     STORED_KIND
        jr      z, 3$
        cp      a, c
        call    nz, note
3$:     inc     hl
        dec     b
        jr      nz, 2$
        pop     hl
        pop     af
        sub     a, #2
        jr      c, 4$
        inc     a
        ld      b, a
        call    _thud_kernel_row_above
        ld      a, b
        jr      1$
4$:     ld      hl, #ROWS_FLOORS
        ld      a, (hl-)
        ld      h, (hl)
        cp      a, #FIRST_SLOPE
        ccf
rows_read:
        pop     bc
        ret

/* In: a = a stored kind. Out: c = that. Keeps b and hl. */
note:   push    hl
        ld      c, a
        push    bc
        call    _thud_kernel_plain_trait
#if THUD_EDITS
        jr      nc, 1$
        ld      b, #FIRST_SLOPE         /* which is as good as not knowing */
#endif
1$:     ld      hl, #ROWS_ZONES
        or      a, (hl)
        ld      (hl+), a
        ld      a, b
        and     a, #(THUD_BOTTOM | THUD_SLOPE_HIGH)
        jr      z, 3$
        ld      a, b
        cp      a, #THUD_SOLID
        jr      nz, 2$
        set     MET_SOLID_BIT, a
2$:     or      a, (hl)
        ld      (hl), a
3$:     pop     bc
        pop     hl
        ret

/* As trait_of, with no shape if the body passes it. */
_thud_kernel_plain_trait::
        call    trait_of
        push    af
        BODY    B_PASSES
        and     a, (hl)
        jr      z, 1$
        ld      b, #0
1$:     pop     af
        ret

/* In: as for thud_kernel_read_rows. Out: carry if the body's memory does not lead to those rows; or
 * hl = where the lowest starts, b = a, c = the columns. */
_thud_kernel_find_rows::
        push    af
        call    remembers
        pop     bc
        scf
        ret     nz
#if THUD_SLOPES
        ld      a, (hl)
        rla                             /* THUD_NEAR_SLOPE */
        ret     c
#endif
        BODY    B_FIRST_ROW
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        add     a, #(256 - ODD_SOLID)   /* carry for any of the DOUBTS */
        ret     c
        ld      a, (hl+)                /* last_row */
        dec     b
        inc     b
        jr      z, 1$
        ld      a, (hl)                 /* the feet */
        sub     a, c
        dec     b
        cp      a, b
        inc     b
        jr      2$
1$:     scf
        sbc     a, (hl)
2$:     ret     c
        inc     hl
        inc     hl
        push    de
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        sub     a, e
        inc     a
        ld      c, a
        inc     hl
#if THUD_BANKS
        ld      a, (hl+)
        ld      (_thud_kernel_peeked_bank), a
#endif
        ld      a, (hl+)
        add     a, e
        ld      e, a
        ld      a, (hl+)
        adc     a, #0
        ld      d, a
        ld      a, (hl+)
        ld      (UP), a
        ld      a, (hl)
        ld      (UP+1), a
        ld      h, d
        ld      l, e
        pop     de
        ld      a, b
        or      a, a
        ret     z

/* Moves hl there. Out: no carry. */
_thud_kernel_row_above::
        HL_UP
        or      a, a
        ret

/* After the box has changed rows within the columns that it had.
 * In: de = body, a = the bits of its state that still hold, nz if its zones may be others.
 * Out: a = 1. Only a move that begins with thud_move_settle is sure to see to a survey. So `seen`
 * then loses its top bit, which every address in RAM has, and that routine puts it back. */
_thud_kernel_rows_changed::
        BODY    B_STATE
        push    af
        and     a, (hl)
        ld      (hl-), a
        pop     af
        ld      a, #1
        ret     z
        res     7, (hl)
        jp      ask_for_survey
