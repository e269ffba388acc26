/* The rarer parts of reading a line of cells for the crossing lane. */

/* Reads on from a cell that needs its trait looked up. The body must be on top of the stack.
 * In: a = the shape bits that stop it, hl = the cell, de = the step, b = the cells left,
 *     c = solid_kind.
 * Out: z if it reached the end, with c = the zones met and hl just past it. Else nc if a cell
 *      blocks, with hl and b at it, or carry if the slow lane must judge it. */
rest_of_line:
        ld      (stop_bits), a
        xor     a, a
        ld      (line_zones), a
1$:     push    hl
        push    bc
        ld      c, (hl)
        ldhl    sp, #6
        FOLLOW
        FOLLOW
        ld      a, c
        ld      bc, #M_LOOKUP
        add     hl, bc
        ld      c, a
#if THUD_EDITS
        sub     a, (hl)
        inc     hl
        scf
        sbc     a, (hl)
        inc     hl
#if METATILES
        jr      c, 8$
#else
        sbc     a, a
        ld      (maybe_edited), a
        call    c, edited_kind
#endif
#endif
        ld      a, (hl+)
        cp      a, c
        jr      c, 4$
        FOLLOW
        or      a, h
        add     hl, bc
        add     hl, bc
        ld      c, #THUD_SOLID
        jr      z, 3$
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        ld      a, b
        or      a, a
        jr      z, 3$
        ld      hl, #line_zones
        or      a, (hl)
        ld      (hl), a
        inc     c
        dec     c
        jr      z, 4$
        ldhl    sp, #6
        FOLLOW
        ld      a, b
        push    bc
        ld      bc, #B_PASSES
        add     hl, bc
        pop     bc
        and     a, (hl)
        jr      nz, 4$
3$:     ld      a, (stop_bits)
        and     a, c
        jr      nz, 7$
4$:     pop     bc
        pop     hl
#if THUD_EDITS && !METATILES
        ld      a, (maybe_edited)
        or      a, a
        jr      z, 10$
        add     hl, de
        dec     b
        jr      nz, 11$
        jr      6$
10$:
#endif
        ld      a, (hl)                 /* more of the same kind need no second look */
5$:     add     hl, de
        dec     b
        jr      z, 6$
        cp      a, (hl)
        jr      z, 5$
11$:    ld      a, c
        or      a, a
        jr      z, 1$
        ld      a, (hl)
        or      a, a
        jr      z, 5$
        jr      1$
6$:     ld      a, (line_zones)
        ld      c, a
        xor     a, a
        ret
7$:
#if THUD_SLOPES
        cp      a, #THUD_SLOPE_FULL
        jr      c, 9$
#else
        jr      9$
#endif
8$:     or      a, #1
        scf
        pop     bc
        pop     hl
        ret
9$:     or      a, a
        pop     bc
        pop     hl
        ret

#if THUD_EDITS && !METATILES
/* For rest_of_line, whose stack has the cell and the body. Works out from the cell's address where
 * it is. In and out: bc = its kind, edits applied. Clobbers: a. */
edited_kind:
        push    hl
        push    de
        push    bc
        ldhl    sp, #14
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ld      a, (de)
        ld      (map), a
        inc     de
        ld      a, (de)
        ld      (map + 1), a
        dec     de
        BODY    B_X
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        call    bc_to_cell
        dec     bc
        push    bc                      /* the column before the box */
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        call    bc_to_cell
        dec     bc
        dec     bc
        push    bc
        BODY    B_CELL
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        QUICK
        inc     hl
        inc     hl
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ldhl    sp, #14
        ld      a, (hl+)
        sub     a, c
        ld      h, (hl)
        ld      l, a
        ld      a, h
        sbc     a, b
        ld      h, a
        inc     hl
        add     hl, de                  /* cells on from that column in the row above the box */
        pop     bc
1$:     inc     bc
        ld      a, l
        sub     a, e
        ld      l, a
        ld      a, h
        sbc     a, d
        ld      h, a
        jr      nc, 1$
        add     hl, de
        push    de
        ld      d, h
        ld      e, l
        ldhl    sp, #2
        FOLLOW
        add     hl, de
        pop     de
        pop     af
        bit     7, h
        jr      z, 2$
        add     hl, de                  /* the box spans all but the last column */
        dec     bc
2$:     ld      d, h
        ld      e, l
        call    edit_at
        pop     bc
        jr      z, 3$
        ld      c, a
3$:     pop     de
        pop     hl
        ret
#endif

#if THUD_SLOPES
/* After a clear column: whether the cell under it is under the feet and may be a slope.
 * In: hl = that cell, the body on top of the stack. Out: carry if so. Keeps c. */
slope_under_feet:
        push    bc
        ld      b, h
        ld      c, l
        ldhl    sp, #4
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        BODY    B_Y
        ld      a, (hl+)
        inc     hl
        inc     hl
        add     a, (hl)
        and     a, #INNER
        jr      nz, 1$
        QUICK
        inc     hl
        inc     hl
        inc     hl
        inc     hl
        ld      a, (hl)
        ld      h, b
        ld      l, c
        ld      c, a
        ld      b, #1
        jr      any_slope
1$:     pop     bc
        ret

/* After a cell that blocks a row: whether one further on may be a slope that makes a hill of it.
 * In: hl, b and c as they stopped, the body on top of the stack. Out: carry if so. Keeps b. */
slope_later_in_row:
        push    bc
        push    hl
        ldhl    sp, #6
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        pop     hl

/* In: de = body, hl = b cells, c = solid_kind, bc to restore on the stack. */
any_slope:
        inc     c
        dec     c
        jr      z, 3$
1$:     ld      a, (hl+)
        cp      a, c
        jr      z, 2$
        or      a, a
        jr      nz, 4$
2$:     dec     b
        jr      nz, 1$
        pop     bc
        ret
4$:     dec     hl
3$:     push    de
        ld      de, #1
        ld      a, #THUD_ANY_SLOPE
        call    rest_of_line
        pop     de
        pop     bc
        ret
#endif

/* In: de = body, b = the cells that were left when its column was blocked. Clobbers: a, bc, hl. */
record_row:
        BODY    B_SPAN
        ld      a, (hl)
        swap    a
        and     a, #15
        sub     a, b
        push    af
        BODY    B_Y
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        call    bc_to_cell
        BODY    B_HIT_ROW
        pop     af
        add     a, c
        ld      (hl+), a
        ld      a, b
        adc     a, #0
        ld      (hl), a
#if THUD_SLOPES
        ldhl    sp, #3                  /* the state that the caller saved */
        res     6, (hl)                 /* THUD_HIT_SLOPE */
#endif
        ret

/* Whether there is no further cell inside the map. In: de = body. Out: carry if so. Clobbers: a. */
at_right_edge:
        push    hl
        push    bc
        call    slack_x
        jr      less_than_a_cell
at_bottom_edge:
        push    hl
        push    bc
        call    slack_y
less_than_a_cell:
        ld      a, l
        sub     a, #CELL
        ld      a, h
        sbc     a, #0
        pop     bc
        pop     hl
        ret

#if THUD_BANKS
/* Whether the feet are in the last row of their band. In: de = body. Out: carry if so.
 * Clobbers: a, hl. */
at_band_bottom:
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
        call    in_band
        pop     bc
        sub     a, #1
        ret

/* Whether the head is in the first row of its band. In: de = body, hl = y. Out: z if so.
 * Clobbers: a, bc, hl. */
at_band_top:
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl)

/* In: a and c = the high and low bytes of a pixel. Out: z and a = 0 if it is in a band's first
 * row. */
in_band:
        ld      b, a
        ld      a, (de)
        add     a, #M_BAND_MASK
        ld      l, a
        inc     de
        ld      a, (de)
        dec     de
        adc     a, #0
        ld      h, a
        ld      a, (hl+)
        and     a, c
        and     a, #OUTER
        ret     nz
        ld      a, (hl)
        and     a, b
        ret
#endif
