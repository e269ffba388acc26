/* Filling the hill lane's ring of columns from the map. */

/* Code in a bank of its own must switch for each cell that it reads. */
#if BANKED_SLOPES
#define ENTER_CELLS FIND_BANK
#define READ_CELL call peek
#define LEAVE_CELLS
#else
#define ENTER_CELLS ENTER_BANK
#define READ_CELL ld a, (hl)
#define LEAVE_CELLS LEAVE_BANK
#endif

/* A box this low can cross a join with its head in the slope's row, where another slope in the row
 * above would lift it. Out: as row_above. */
.macro  IF_LOW_CHECK_ABOVE
        BODY    B_H
        ld      a, (hl)
        cp      a, #(CELL / 2 + 2)
        call    c, row_above
.endm

/* Adds the column past the leading edge to the ring. In: hl = x, c = w.
 * Out: carry if it does not go on from the last; else ENTERING in b. Clobbers: a. */
enter_right:
        push    hl
        push    bc
        ld      a, (hl)
        add     a, c
        ld      b, a
        push    bc
        push    hl
        QUICK
        inc     hl
        ld      a, (hl)
        pop     hl
        xor     a, b
        ld      a, #THUD_RIGHT
        call    z, at_edge
        scf
        jr      z, entered
        ld      a, (hl)
        and     a, #INNER
        add     a, c
        TO_CELLS
        jr      enter
enter_left:
        ld      a, (hl+)
        or      a, (hl)
        dec     hl
        scf
        ret     z
        push    hl
        push    bc
        ld      b, (hl)
        push    bc
        dec     b
        ld      a, #255
enter:
        call    read_hill_column
entered:
        pop     bc
        call    nc, joins
        pop     bc
        set     ENTERING, b
        jr      c, 1$
        IF_LOW_CHECK_ABOVE
1$:     pop     hl
        ret

/* In: b = the first x of a column. Out: carry unless it and the one before meet. Clobbers: a, c,
 * hl. */
joins:
        ld      a, b
        RING_SLOT
        ld      a, (hl+)
        call    end_of_slope
        ld      c, a
        ld      a, b
        dec     a
        RING_SLOT
        ld      a, (hl+)
        xor     a, #THUD_SLOPE_LEFT
        call    end_of_slope
        sub     a, c
        add     a, #255
        ret

/* In: a = a slope, or none, hl = its base. Out: a = the y of its left end. */
end_of_slope:
        and     a, #(THUD_ANY_SLOPE | THUD_SLOPE_LEFT)
        cp      a, #(THUD_SLOPE_FULL | THUD_SLOPE_LEFT)
        jr      c, 3$
        jr      z, 1$
        cp      a, #THUD_SLOPE_LOW
        jr      z, 3$
        cp      a, #(THUD_SLOPE_HIGH | THUD_SLOPE_LEFT)
        jr      z, 1$
        ld      a, (hl)
        sub     a, #(CELL / 2)
        ret
1$:     ld      a, (hl)
        sub     a, #CELL
        ret
3$:     ld      a, (hl)
        ret

/* Finds the surface of a column, from the head down, and puts it in the ring.
 * In: a = the column, counted from the box's first, b = an x in it.
 * Out: carry if it is not open air over a solid, or over a floor slope on a solid. Clobbers: all
 * but de. */
read_hill_column:
        push    de
        push    af
        ld      a, b
        RING_SLOT
        pop     af
        push    hl
        ld      c, a
        rla
        sbc     a, a
        ld      b, a
        BODY    B_CELL
        FOLLOW
        add     hl, bc
        push    hl
        ENTER_CELLS
#if !THUD_BANKS
        BODY    B_Y
        ld      a, (hl+)
        inc     hl
        inc     hl
        add     a, (hl)
        ld      c, a
        QUICK
        ld      a, (hl)
        sub     a, c
        cp      a, #(3 * CELL)
        ld      a, #(3 * CELL)
        jr      nc, 1$
#endif
        ld      a, #THUD_BOTTOM
        call    slack
        ld      c, l
#if THUD_BANKS
        ld      b, h
        push    bc
        BODY    B_H
        ld      a, (hl)
        dec     a
        BODY    B_Y
        add     a, (hl)
        inc     hl
        cpl
        ld      c, a
        ld      a, #255
        sbc     a, (hl)
        ld      b, a
        MAP_OF_BODY
        push    de
        ld      de, #M_BAND_MASK
        add     hl, de
        pop     de
        ld      a, (hl+)
        and     a, c
        ld      c, a
        ld      a, (hl)
        and     a, b
        pop     hl
        jr      nz, 8$
        inc     h
        dec     h
        jr      nz, 7$
        ld      a, c
        cp      a, l
        jr      c, 7$
8$:     ld      c, l
        jr      9$
7$:     ld      h, #0
9$:
#endif
        ld      a, h
        or      a, a
        ld      a, #(3 * CELL)
        jr      nz, 1$
        cp      a, c
        jr      nc, 2$
1$:     ld      c, a                    /* the pixels under the feet that may be read */
2$:     BODY    B_Y
        ld      a, (hl+)
        ld      b, a
        and     a, #INNER
        add     a, c
        inc     hl
        inc     hl
        add     a, (hl)
        TO_CELLS
        ld      c, a
        ld      a, b
        and     a, #OUTER
        ld      b, a
        MAP_OF_BODY
        ld      de, #M_STRIDE
        add     hl, de
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      (line_solid), a
        ld      a, l
        ld      (map_lookup), a
        ld      a, h
        ld      (map_lookup + 1), a
        pop     hl
3$:     READ_CELL
        or      a, a
        jr      nz, 4$
        add     hl, de
        ld      a, b
        add     a, #CELL
        ld      b, a
        dec     c
        jr      nz, 3$
        jr      6$
4$:     call    plain_shape
        sub     a, #THUD_SOLID
        jr      z, 5$
        dec     c
        jr      z, 6$
        add     a, #THUD_SOLID
        ld      c, a
        cp      a, #THUD_SLOPE_FULL
        jr      c, 6$
        and     a, #THUD_SLOPE_CEILING
        jr      nz, 6$
        add     hl, de
        READ_CELL
        call    plain_shape
        cp      a, #THUD_SOLID
        jr      nz, 6$
        ld      a, b
        add     a, #CELL
        ld      b, a
        ld      a, c
5$:     pop     hl
        ld      (hl+), a
        ld      (hl), b
        or      a, a
        jr      10$
6$:     pop     hl
        scf
10$:    pop     de
        LEAVE_CELLS
        ret

/* In: a = a kind. Out: a = its shape, or 0 if it is in a zone or may be edited. */
plain_shape:
        push    hl
        ld      hl, #line_solid
        cp      a, (hl)
        jr      nz, 3$
        ld      a, #THUD_SOLID
        pop     hl
        ret
3$:     push    bc
        ld      c, a
        ld      hl, #map_lookup
        FOLLOW
#if THUD_EDITS
        ld      a, c
        sub     a, (hl)
        inc     hl
        scf
        sbc     a, (hl)
        inc     hl
        jr      c, 1$
#endif
        ld      a, (hl+)
        cp      a, c
        jr      c, 1$
        FOLLOW
        ld      b, #0
        add     hl, bc
        add     hl, bc
        ld      a, (hl+)
        ld      c, (hl)
        inc     c
        dec     c
        jr      z, 2$
1$:     xor     a, a
2$:     pop     bc
        pop     hl
        ret

/* Out: carry unless the row over the head is open air, as far as the column that b is ENTERING.
 * Clobbers: a, hl. */
row_above:
        push    bc
        BODY    B_Y
#if THUD_BANKS
        call    at_band_top
#else
        ld      a, (hl+)
        and     a, #OUTER
        or      a, (hl)
#endif
        pop     bc
        scf
        ret     z
        push    bc
        ENTER_CELLS
        BODY    B_X
        ld      a, (hl)
        and     a, #INNER
        add     a, #INNER
        BODY    B_W
        add     a, (hl)
        TO_CELLS
        ld      c, a
        push    bc
        QUICK
        inc     hl
        inc     hl
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        BODY    B_CELL
        ld      a, (hl+)
        ld      h, (hl)
        sub     a, c
        ld      l, a
        ld      a, h
        sbc     a, b
        ld      h, a
        pop     bc
        bit     ENTERING, b
        jr      z, 1$
        inc     c
        bit     GOING_LEFT, b
        jr      z, 1$
        dec     hl
1$:     READ_CELL
        inc     hl
        add     a, #255
        jr      c, 2$
        dec     c
        jr      nz, 1$
2$:     pop     bc
        LEAVE_CELLS
        ret

/* Fills the ring, if the body is somewhere that suits this lane.
 * In: de = body, with its cols right. Out: a = on_hill. Clobbers: all but de. */
try_hill:
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(THUD_X_SIDES | THUD_TOP)
        jr      z, 1$
        xor     a, a                    /* not while it presses on what would send it back */
        jr      4$
1$:     BODY    B_W
        ld      a, (hl+)
        cp      a, #(2 * CELL + 2)
        jr      nc, 3$
        ld      a, (hl)
        cp      a, #(TALLEST + 1)
        jr      nc, 3$
        BODY    B_SLOPES
        bit     1, (hl)                 /* THUD_SLOPES_STOP */
        jr      nz, 3$
        QUICK
        ld      bc, #(M_SOLID - M_QUICK)
        add     hl, bc
        ld      a, (hl)
        or      a, a
        jr      z, 3$
        ld      hl, #(B_CELL + 1)
        add     hl, de
        ld      a, (hl)
        inc     a
        jr      z, 3$
        BODY    B_X
        ld      a, (hl)
        and     a, #OUTER
        ld      b, a
        ld      c, #0
2$:     push    bc
        ld      a, c
        call    read_hill_column
        pop     bc
        jr      c, 3$
        push    bc
        inc     c
        dec     c
        call    nz, joins
        pop     bc
        jr      c, 3$
        ld      a, b
        add     a, #CELL
        ld      b, a
        inc     c
        BODY    B_COLS
        ld      a, (hl)
        cp      a, c
        jr      nz, 2$
        ld      b, #0
        IF_LOW_CHECK_ABOVE
        jr      nc, 5$
3$:     ld      a, #HILL_NO
4$:     ld      hl, #B_ON_HILL
        add     hl, de
        ld      (hl), a
        ret
5$:     BODY    B_W
        ld      a, (hl)
        ld      c, a
        dec     a
        srl     a
        BODY    B_X
        add     a, (hl)
        call    ground
        ld      hl, #B_GROUND
        add     hl, de
        ld      (hl), a
        BODY    B_Y
        sub     a, (hl)
        BODY    B_H
        sub     a, (hl)
        rla
        jr      c, 3$                   /* the feet are under the surface */
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - PRESSED)
        or      a, #SLOW
        ld      (hl), a
        ld      a, #1
        jr      4$

/* Finishes in this lane a move that the crossing lane began. In: b = the side, c = pixels to go. */
take_over:
        call    1$
        push    af
        BODY    B_STATE
        bit     SLOW_BIT, (hl)
        call    nz, count_cells         /* a survey may be waiting */
        pop     af
        ret
1$:     ld      a, b
        ld      b, #0
        rra
        rr      b                       /* THUD_LEFT becomes GOING_LEFT */
        cp      a, #(THUD_TOP / 2)
        jp      c, hill_x
        jp      z, hill_up
        jp      hill_down
