/* Lines of cells that are stored in metatiles. */

#if METATILES
/* Copies the kinds of a line of cells out of their metatiles.
 * In: de = body, a = the line's column or row, counted from the box's first (255 is the one
 * before).
 * Out: hl = the kinds, de = 1, b = how many, c = solid_kind. */
expand_column:
        ld      b, a
        ld      c, #0
        BODY    B_ROWS
        ld      l, (hl)
        ld      h, #2
        jr      expand
expand_row:
        ld      c, a
        ld      b, #0
        BODY    B_COLS
        ld      l, (hl)
        ld      h, #1
expand:
        push    hl                      /* h = the bit of the quarter that changes, l = the count */
        BODY    B_X
        bit     THUD_LOG2(CELL), (hl)
        jr      z, 1$
        inc     b
1$:     inc     hl
        inc     hl
        bit     THUD_LOG2(CELL), (hl)
        jr      z, 2$
        inc     c
2$:     BODY    B_CELL
        FOLLOW
        push    hl
        STRIDE
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl)
        ld      (line_solid), a
        push    de
        ld      de, #(M_METATILES - M_SOLID)
        add     hl, de
        ld      a, (hl+)
        ld      (metatiles), a
        ld      a, (hl)
        ld      (metatiles + 1), a
        pop     de
        pop     hl
        call    find_metatile
        pop     bc
        dec     b
        jr      nz, 3$
        ld      de, #1
3$:     inc     b
        push    bc
#if THUD_SLOPES
        inc     c                       /* and the cell under the feet */
#endif
        push    hl
        ld      hl, #line_left
        ld      (hl), c
        ld      c, a
        inc     hl
        ld      (hl), e
        inc     hl
        ld      (hl), d
        ld      de, #line_kinds
        pop     hl
4$:     push    hl
        push    de
        ld      a, c
        call    kind_in_metatile
        pop     de
        ld      (de), a
        inc     de
        ld      hl, #line_left
        dec     (hl)
        jr      z, 6$
        ld      a, c
        xor     a, b
        ld      c, a
        and     a, b
        jr      nz, 5$
        inc     hl
        FOLLOW
        push    de
        ld      d, h
        ld      e, l
        ldhl    sp, #2
        FOLLOW
        add     hl, de
        pop     de
        pop     af
        jr      4$
5$:     pop     hl
        jr      4$
6$:     pop     hl
        pop     bc
        ld      b, c
        ld      a, (line_solid)
        ld      c, a
        ld      hl, #line_kinds
        ld      de, #1
        ret

/* For survey, whose frame is on the stack. In and out: c = the rows left, with this one.
 * Out: nz, hl = its kinds and b = how many; or z at the end. */
next_box_row:
        dec     c
        ret     z
#if !THUD_SLOPES
        ld      a, (line_cols)
        ld      b, a
        bit     7, d
        ret     nz
#endif
expand_box_row:
        push    bc
        ldhl    sp, #4
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        BODY    B_ROWS
        ld      a, (hl)
        sub     a, c
        call    expand_row
        ld      a, b
        pop     bc
        ld      b, a
        or      a, a
        ret

/* In: hl = a metatile, de = stride, b and c = a column and row of cells from it, each -1 or more.
 * Out: hl = their metatile, a = their quarter of it. Clobbers: bc. */
find_metatile:
        xor     a, a
        sra     c
        rla
        sra     b
        rla
        push    af
        bit     7, c
        jr      z, 2$
        ld      a, l
        sub     a, e
        ld      l, a
        ld      a, h
        sbc     a, d
        ld      h, a
        jr      3$
1$:     add     hl, de
2$:     dec     c
        bit     7, c
        jr      z, 1$
3$:     ld      a, b
        ld      c, a
        rla
        sbc     a, a
        ld      b, a
        add     hl, bc
        pop     af
        ret

/* In: hl = a metatile, a = a quarter. Out: a = its kind. Clobbers: de, hl. */
kind_in_metatile:
        ld      l, (hl)

/* The same with l = the number of the metatile. */
kind_of_quarter:
        ld      h, #0
        add     hl, hl
        add     hl, hl
        or      a, l
        ld      e, a
        ld      d, h
        ld      hl, #metatiles
        FOLLOW
        add     hl, de
        ld      a, (hl)
        ret
#endif
