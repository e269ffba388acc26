/* The hill lane. Where the columns under a box are each open air over a floor slope or a solid,
 * and join without a step, every slope rule comes down to one: the middle of the feet stays on or
 * above the surface. The body keeps those surfaces in a ring, so a move reads only the column or
 * row that it enters. Anything else goes to the slow lane.
 *
 * Heights here are low bytes of y. body->span is not kept up. */
#define HILL_NO 2 /* in body->on_hill, where 1 is yes and 0 not known */
#define GOING_LEFT 7 /* bits of b during the steps along X */
#define GROUNDED 0
#define ENTERING 1
#define MAY_LEAVE 2

/* In: a = the low byte of an x. Out: hl = its column in the ring: a slope or 0, then its base. */
.macro  RING_SLOT
        rrca
        rrca
#if CELL == 16
        rrca
#endif
        and     a, #6
        add     a, #B_RING
        ld      l, a
        ld      h, #0
        add     hl, de
.endm

/* In: de = body. Out: a = the sides blocked. */
hill_lane:
        BODY    B_VX
        ld      b, #0
        ld      a, (hl+)
        or      a, (hl)
        jp      z, hill_y
        dec     hl
        ld      a, (hl-)
        add     a, (hl)
        ld      (hl+), a
        inc     hl
        ld      a, (hl)
        adc     a, #0
        ld      c, a
        bit     7, (hl)
        jr      z, hill_x
        set     GOING_LEFT, b
        cpl
        inc     a
        ld      c, a

/* In: b = GOING_LEFT or 0, c = the pixels to go. */
hill_x:
        res     ENTERING, b
        push    bc
        BODY    B_W
        ld      c, (hl)
        BODY    B_X
        ld      a, (hl)
        bit     GOING_LEFT, b
        jr      nz, 1$
        add     a, c
        and     a, #INNER
        call    z, enter_right
        jr      c, 8$
        ld      a, c
        inc     a
        jr      2$
1$:     and     a, #INNER
        call    z, enter_left
        jr      c, 8$
        ld      a, c
        sub     a, #3
2$:     sra     a
        add     a, (hl)
        call    ground
        ld      c, a
        BODY    B_H
        sub     a, (hl)
        dec     hl
        dec     hl
        dec     hl
        sub     a, (hl)                 /* the gap under the feet after the step */
        jr      z, 11$
        inc     a
        jr      z, 9$
        cp      a, #2
        jr      nz, 10$
        ld      hl, #(B_VY + 1)
        add     hl, de
        ld      a, (hl)
        and     a, #0x80
        BODY    B_SLOPES
        or      a, (hl)
        jr      nz, 10$                 /* rising, or not held to slopes */
        ld      hl, #B_GROUND
        add     hl, de
        ld      a, c
        sub     a, (hl)                 /* 1 if the feet were on the ground, and else 0 or less */
        cp      a, #1
        jr      z, 11$
        jr      10$
8$:     pop     bc
        bit     GOING_LEFT, b
        ld      a, #THUD_RIGHT
        jr      z, 7$
        dec     a
7$:     jp      leave_for_slow_lane
9$:     ld      a, (hl)
        and     a, #INNER
        call    z, row_above
        jr      c, 8$
        ld      a, #255
        jr      11$
10$:    xor     a, a
        res     GROUNDED, b
        jr      19$
11$:    set     GROUNDED, b
19$:    pop     hl                      /* a = how far down the step takes it */
        inc     l
        dec     l
        jr      z, hill_y
        push    hl
        or      a, a
        call    nz, shift_y
        ld      hl, #B_GROUND
        add     hl, de
        ld      (hl), c
        pop     hl
        ld      c, l
        BODY    B_X
        ld      a, (hl)
        bit     GOING_LEFT, b
        jr      nz, 13$
        inc     a
        ld      (hl+), a
        jr      nz, 12$
        inc     (hl)
12$:    and     a, #INNER
        jr      nz, 16$
        BODY    B_CELL
        inc     (hl)
        jr      nz, 15$
        inc     hl
        inc     (hl)
        jr      15$
13$:    sub     a, #1
        ld      (hl+), a
        jr      nc, 14$
        dec     (hl)
14$:    inc     hl
        inc     hl
        inc     hl
        add     a, (hl)
        bit     ENTERING, b
        jr      z, 17$
        BODY    B_CELL
        inc     (hl)
        dec     (hl)
        jr      nz, 18$
        inc     hl
        dec     (hl)
        dec     hl
18$:    dec     (hl)
17$:    and     a, #INNER
        jr      nz, 16$
15$:    set     MAY_LEAVE, b
16$:    dec     c
        jp      nz, hill_x

        bit     GROUNDED, b
        jr      z, hill_y
        BODY    B_VY
        ld      a, (hl+)
        or      a, (hl)
        jr      z, hill_end
        ld      a, (hl+)
        rla
        jr      nc, on_the_ground

/* In: b has MAY_LEAVE if a column was left behind. */
hill_y:
        BODY    B_VY
        ld      a, (hl+)
        ld      c, a
        or      a, (hl)
        jr      z, hill_end
        ld      a, c
        ld      c, (hl)
        inc     hl
        add     a, (hl)
        ld      (hl), a
        ld      a, c
        adc     a, #0
        bit     7, c
        ld      c, a
        jr      z, hill_down
        cpl
        inc     a
        ld      c, a
hill_up:
        ld      a, #CELL
        cp      a, c
        jr      c, 2$
        res     ENTERING, b
        BODY    B_Y
        ld      a, (hl)
        and     a, #INNER
        jr      z, 1$
        cp      a, c
        jr      nc, 3$
1$:     call    row_above
        jr      nc, 3$
2$:     ld      a, #THUD_TOP
        jp      leave_for_slow_lane
3$:     xor     a, a
        sub     a, c
        call    nz, shift_y
        xor     a, a
        jr      leave_if_clear

hill_down:
        ld      hl, #B_GROUND
        add     hl, de
        ld      a, (hl)
        BODY    B_Y
        sub     a, (hl)
        inc     hl
        inc     hl
        inc     hl
        sub     a, (hl)
        jr      z, 2$
        cp      a, c
        jr      c, 1$
        ld      a, c
        call    fall
        xor     a, a
        jr      hill_end
1$:     call    fall
2$:     BODY    B_FY
on_the_ground:
        ld      (hl), #255
        bit     MAY_LEAVE, b
        ld      a, #THUD_BOTTOM
        ret     z
        ld      hl, #B_GROUND
        add     hl, de
        ld      a, (hl)
        and     a, #INNER
        ld      a, #THUD_BOTTOM
        ret     nz                      /* only a slope holds feet inside a cell */
hill_end:
        bit     MAY_LEAVE, b
        ret     z

/* Goes back to the open lane if no slope is under the box or its feet. In and out: a = sides. */
leave_if_clear:
        push    af
        BODY    B_X
        ld      c, (hl)
        inc     hl
        inc     hl
        ld      a, (hl+)
        inc     hl
        ld      b, (hl)
        inc     hl
        add     a, (hl)
        add     a, #CELL
        ld      (lowest_base), a
        ld      a, c
        and     a, #INNER
        add     a, b
        ld      b, a
1$:     ld      a, c
        RING_SLOT
        ld      a, (hl+)
        or      a, a
        jr      z, 2$
        ld      a, (lowest_base)
        sub     a, (hl)
        rla
        jr      nc, 3$
2$:     ld      a, c
        add     a, #CELL
        ld      c, a
        ld      a, b
        sub     a, #(CELL + 1)
        ld      b, a
        inc     b
        jr      nc, 1$
        call    recount_span
        BODY    B_STATE
        res     SLOW_BIT, (hl)
3$:     pop     af
        ret

/* In: a = a side, c = the pixels still to go. */
leave_for_slow_lane:
        ld      b, a
        push    bc
        call    recount_span
        ld      hl, #B_ON_HILL
        add     hl, de
        ld      (hl), #HILL_NO
        call    load
        jp      slide_and_finish

recount_span:
        BODY    B_W
        ld      b, (hl)
        inc     hl
        ld      c, (hl)
        BODY    B_X
        call    count_span
        BODY    B_SPAN
        ld      (hl), a
        ret

/* Moves down a pixels. Clobbers: a, c, hl. */
fall:
        cp      a, #(CELL + 1)
        jr      c, shift_y
        sub     a, #CELL
        push    af
        ld      a, #CELL
        call    shift_y
        pop     af
        jr      fall

/* Moves down a pixels, -CELL to CELL, and body->cell with it. Clobbers: a, hl. */
shift_y:
        push    bc
        ld      c, a
        BODY    B_Y
        ld      b, (hl)
        add     a, b
        ld      (hl+), a
        bit     7, c
        jr      nz, 2$
        jr      nc, 1$
        inc     (hl)
1$:     xor     a, b
        and     a, #OUTER
        pop     bc
        ret     z
        jp      cell_down
2$:     jr      c, 3$
        dec     (hl)
3$:     xor     a, b
        and     a, #OUTER
        pop     bc
        ret     z
        jp      cell_up

/* In: a = the low byte of the left middle pixel, c = w.
 * Out: a = the higher surface under the two. Clobbers: c, hl. */
ground:
        bit     0, c
        ld      c, a
        jr      nz, surface
        inc     a
        and     a, #INNER
        jr      z, 1$
        ld      a, c
        RING_SLOT
        ld      a, (hl+)
        or      a, a
        jr      z, surface_flat
        bit     4, a
        jr      nz, surface_slope
        inc     c
        jr      surface_slope
1$:     push    bc
        call    surface
        pop     bc
        push    af
        inc     c
        call    surface
        ld      c, a
        pop     af
        sub     a, c
        bit     7, a
        jr      nz, 2$
        xor     a, a
2$:     add     a, c
        ret

/* In: c = the low byte of an x. Out: a = the surface there. Clobbers: c, hl. */
surface:
        ld      a, c
        RING_SLOT
        ld      a, (hl+)
        or      a, a
        jr      z, surface_flat
surface_slope:
        ld      h, (hl)
        ld      l, a
        ld      a, c
        bit     4, l
        jr      z, 1$
        cpl
1$:     and     a, #INNER
        bit     7, l
        jr      z, 3$
        bit     6, l
        jr      z, 2$
        add     a, #CELL
2$:     rra
3$:     cpl
        scf
        adc     a, h
        ret
surface_flat:
        ld      a, (hl)
        ret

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
        call    z, at_right_edge
        jr      c, entered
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
        pop     hl
        set     ENTERING, b
        ret

/* In: b = the first x of a column. Out: carry unless it and the one before meet. Clobbers: a, c, hl. */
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
 * Out: carry if it is not open air over a solid, or over a floor slope on a solid. Clobbers: all but de. */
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
        ENTER_BANK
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
        call    slack_y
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
3$:     ld      a, (hl)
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
        LEAVE_BANK
        ret

/* In: hl = a cell. Out: a = its shape, or 0 if it is in a zone or may be edited. */
plain_shape:
        ld      a, (line_solid)
        cp      a, (hl)
        ld      a, #THUD_SOLID
        ret     z
        push    hl
        push    bc
        ld      c, (hl)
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
        ENTER_BANK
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
1$:     ld      a, (hl+)
        add     a, #255
        jr      c, 2$
        dec     c
        jr      nz, 1$
2$:     pop     bc
        LEAVE_BANK
        ret

/* Fills the ring, if the body is somewhere that suits this lane.
 * In: de = body, with its span right. Out: a = on_hill. Clobbers: all but de. */
try_hill:
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(THUD_X_SIDES | THUD_TOP)
        jr      z, 1$
        xor     a, a                    /* not while it presses on what would send it back */
        jr      4$
1$:     BODY    B_W
        ld      a, (hl)
        cp      a, #(2 * CELL + 2)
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
        BODY    B_SPAN
        ld      a, (hl)
        and     a, #15
        cp      a, c
        jr      nz, 2$
        jr      5$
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
        push    de
        call    1$
        pop     de
        push    af
        BODY    B_STATE
        bit     SLOW_BIT, (hl)
        call    nz, recount_span        /* a survey may be waiting */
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
