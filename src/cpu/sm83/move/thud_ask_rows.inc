/* thud_kernel_read_rows. In: de = body, bc = map, which are kept; a = how many rows from that of the
 * feet up, or 0 for the row under them. Out: carry if it cannot tell; or a = their floors, h = their
 * zones. */
        push    de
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
        add     hl, de
        pop     af
        dec     a
        jr      nz, 1$
        ld      hl, #ROWS_FLOORS
        ld      a, (hl-)
        ld      h, (hl)
        cp      a, #FIRST_SLOPE
        ccf
rows_read:
        pop     bc
        pop     de
        ret

/* In: a = a stored kind. Out: c = that. Keeps b, de and hl. */
note:   push    hl
        ld      c, a
        call    _thud_kernel_plain_trait
        ld      l, a
        ld      a, (ROWS_ZONES)
        or      a, h
        ld      (ROWS_ZONES), a
        ld      a, l
        and     a, #(THUD_BOTTOM | THUD_ANY_SLOPE)
        jr      z, 2$
        ld      a, l
        cp      a, #THUD_SOLID
        jr      nz, 1$
        set     MET_SOLID_BIT, a
1$:     ld      hl, #ROWS_FLOORS
        or      a, (hl)
        ld      (hl), a
2$:     pop     hl
        ret

/* After thud_kernel_find_rows. In: a = a stored kind. Out: a = the shape that the body meets, h = the
 * zones; or carry, and a slope in a, if the cell may be edited. Clobbers: l. */
_thud_kernel_plain_trait::
        push    bc
        ld      c, a
        LOAD_HL_FROM ROWS_TRAITS
#if THUD_EDITS
        ld      a, c
        sub     a, (hl)
        inc     hl
        scf
        sbc     a, (hl)
        inc     hl
        ld      a, #FIRST_SLOPE
        jr      c, 2$
#endif
        ld      a, (hl+)                /* last_kind */
        cp      a, c
        jr      c, 1$
        FOLLOW
        ld      b, #0
        add     hl, bc
        add     hl, bc
        pop     bc
        ld      a, (hl+)
        ld      h, (hl)
#if !THUD_SLOPES
        and     a, #THUD_SOLID
#endif
        ld      l, a
        ld      a, (ROWS_PASSES)
        and     a, h
        ld      a, l
        ret     z
        xor     a, a
        ret
1$:     xor     a, a
        ld      h, a
2$:     pop     bc
        ret

/* In: as for thud_kernel_read_rows. Out: carry if the body's memory does not lead to those rows; or
 * hl = where the lowest starts, de = from a row to the one above, b = the rows, c = the columns. */
_thud_kernel_find_rows::
        push    af
        call    remembers
        jr      nz, not_found
#if THUD_SLOPES
        bit     NEAR_BIT, (hl)
        jr      nz, not_found
#endif
#if THUD_EDITS
        ld      hl, #_MAP_EDITED_FIRST
#else
        ld      hl, #_MAP_LAST_KIND
#endif
        add     hl, bc
        STORE_HL_AT ROWS_TRAITS
        pop     bc
        BODY    B_PASSES
        ld      a, (hl)
        ld      (ROWS_PASSES), a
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
        push    af
        ld      a, (hl+)
        ld      d, (hl)
        pop     hl
        ld      l, e
        ld      e, a
        ld      a, b
        inc     b
        or      a, a
        ret     z
        dec     b
        add     hl, de
        or      a, a
        ret
not_found:
        pop     af
        scf
        ret

/* After the box has changed rows within the columns that it had. In: de = body, bc = map, a = the sides
 * that it may no longer press on, nz if its zones may be others. Out: a = 1. */
_thud_kernel_rows_changed::
        BODY    B_STATE
        push    af
        cpl
        and     a, (hl)
        ld      (hl), a
        pop     af
        ld      a, #1
        ret     z
        inc     bc                      /* as follow_head expects, after which a move sees to a survey */
        dec     hl
        ld      (hl), b
        dec     hl
        ld      (hl), c
        jp      ask_for_survey
