/* thud_move_doubts. Edits to empty or solid cells cast doubt on all of their kind. This lifts it
 * from a few, if no edit in their chains has the low byte of their row.
 * In: b = a column, or ALL_COLUMNS of the box; c = the side of a row, or 0 for the box's rows and
 * the one under them. Out: a = 0 if kinds 0 and 1 can be trusted there. */
_thud_move_doubts::
        BODY    B_FLAGS
        ld      a, (hl)
        and     a, #ASTRAY
        ret     nz
        ld      a, #_MAP_FIRST_SOLID
        call    map_field
        ld      a, (hl+)
        dec     a
        ret     nz
        push    de
        push    hl                      /* the chains */
        BODY    B_FEET
        ld      a, (hl+)
        ld      d, a
        inc     d
        ld      a, (hl+)
        ld      e, a
        bit     TOP_BIT, c
        jr      z, 1$
        dec     e
        ld      d, e
1$:     bit     BOTTOM_BIT, c
        jr      z, 2$
        ld      e, d
2$:     ld      c, b
        inc     b
        jr      nz, doubted_row
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        inc     b

/* In: the columns from c to before b, and the rows from e to d. */
doubted_row:
        push    bc
1$:     ld      a, e
        add     a, a
        add     a, a
        add     a, a
        add     a, e
        add     a, c
        and     a, #(THUD_EDIT_CHAINS - 1)
        ldhl    sp, #2
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 2$
        inc     h
2$:     ld      a, (hl)
        or      a, a
        jr      nz, 4$
        inc     c
        ld      a, c
        cp      a, b
        jr      nz, 1$
        pop     bc
        ld      a, d
        sub     a, e
        jr      z, 3$
        inc     e
        jr      doubted_row
4$:     push    bc
        ld      c, a
        ldhl    sp, #4
        ld      a, (hl+)
        sub     a, #(_MAP_EDIT_CHAINS - _MAP_EDITS)
        ld      h, (hl)
        ld      l, a
        jr      nc, 5$
        dec     h
5$:     FOLLOW
        EDIT_OF_LINK
        ld      c, #2
        add     hl, bc
        ld      a, (hl)
        add     hl, bc
        add     hl, bc                  /* its link */
        pop     bc
        cp      a, e
        jr      nz, 2$
        pop     bc
        ld      a, #1
3$:     pop     hl
        pop     de
        ret
