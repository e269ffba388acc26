/* The slow lane along one axis: its fraction, its steps, walls and wrapping. */

/* In: hl = a velocity, de = its fraction, b = THUD_LEFT or THUD_TOP. Out: a = the side if
 * blocked. */
slow_axis:
        ld      a, (hl+)
        ld      c, a
        or      a, (hl)
        ret     z
        ld      a, (de)
        add     a, c
        ld      (de), a
        ld      a, (hl)
        adc     a, #0
        bit     7, (hl)
        jr      z, 1$
        cpl
        inc     a
        jr      2$
1$:     sla     b
2$:     ld      c, a

/* In: b = a side, c = the pixels to go, de = the fraction. Out: a = the side if blocked. */
slow_slide:
        ld      a, (state)
        and     a, b
        jr      nz, 2$
        push    de
        push    bc
        ld      hl, #side
        ld      a, b
        ld      (hl+), a
        ld      (hl), c                 /* to_go */
        and     a, #THUD_X_SIDES
        call    slide
        pop     bc
        pop     de
        ret     z
        ld      a, (unsettled)
        cp      a, #CARRIED_ROUND
        jr      z, 2$                   /* the world's end does not come round with it */
        ld      a, b
        and     a, #THUD_X_SIDES
        ld      a, #(255 - THUD_X_SIDES)
        jr      nz, 1$
        ld      a, #(255 - THUD_Y_SIDES)
1$:     ld      hl, #state
        and     a, (hl)
        or      a, b
        ld      (hl), a
2$:     ld      a, b
        and     a, #(THUD_RIGHT | THUD_BOTTOM)
        add     a, #255
        sbc     a, a
        ld      (de), a
        ld      a, b
        ret

/* In: nz for X, b = the side. Out: nz if blocked, else a = 0. */
slide:
        ld      hl, #at_y
        ld      a, (last_y)
        jr      z, 1$
        ld      hl, #at_x
        ld      a, (last_x)
1$:     push    hl
        ld      c, a
        ld      e, (hl)
        ld      hl, #way
        ld      a, b
        and     a, #(THUD_RIGHT | THUD_BOTTOM)
        jr      z, 2$
        ld      a, #1
        ld      (hl+), a
        ld      a, #INNER
        ld      (hl+), a                /* border */
        ld      a, c
        ld      (hl+), a                /* front */
        xor     a, a
        jr      3$
2$:     dec     a
        ld      (hl+), a
        inc     a
        ld      (hl+), a
        ld      (hl+), a
        ld      a, c
3$:     ld      (hl+), a                /* back */
        ld      d, a
        push    de
        ld      a, b
        and     a, #THUD_X_SIDES
        jr      z, 6$
        call    face_x
4$:     call    step_x
        jr      nz, 7$
        ld      hl, #to_go
        ld      a, (hl)
        or      a, a
        jr      z, 7$
        dec     (hl)
        jr      nz, 4$
        jr      7$
5$:     ld      hl, #to_go
        or      a, (hl)
        jr      z, 7$
        ld      hl, #at_y
        call    step
        ld      hl, #to_go
        dec     (hl)
        jr      z, 7$
6$:     ld      a, (side)
        call    blocked_y
        ld      a, #0
        jr      z, 5$
7$:     pop     de
        pop     hl
        push    af
        ld      a, (strayed)
        or      a, a
        call    nz, wrap_box
        pop     af
        ret     nz
        xor     a, a
        ret

/* Carries a box that has wholly left by a wrapping edge round to the other side.
 * In: hl = at_x or at_y, e = its low byte before the move, d = back. */
wrap_box:
        ld      a, e
        add     a, d
        ld      e, a
        ld      a, (hl)
        add     a, d
        xor     a, e
        and     a, #OUTER
        ret     z
        push    hl
        push    de
        ld      de, #M_WRAPPING
        call    map_field
        ld      a, (side)
        and     a, (hl)
        ld      de, #M_WIDTH
        jr      z, 1$
        cp      a, #THUD_TOP
        jr      c, 1$
        ld      de, #M_HEIGHT
1$:     push    af
        call    map_field
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        pop     af
        pop     de
        pop     hl
        or      a, a
        ret     z
        push    af
        ld      a, #CARRIED_ROUND
        ld      (unsettled), a
        xor     a, a
        ld      (window), a
        pop     af
        and     a, #(THUD_LEFT | THUD_TOP)
        jr      z, 3$
2$:     ld      a, (hl+)
        add     a, d
        ld      a, (hl-)
        adc     a, #0
        rla
        ret     nc
        ld      a, (hl)
        add     a, c
        ld      (hl+), a
        ld      a, (hl)
        adc     a, b
        ld      (hl-), a
        jr      2$
3$:     ld      a, (hl+)
        sub     a, c
        ld      e, a
        ld      a, (hl)
        bit     7, a
        ret     nz
        sbc     a, b
        ret     c
        ld      (hl-), a
        ld      (hl), e
        jr      3$

/* Moves at_x or at_y (hl) a pixel along `way`, forgetting what it pressed on. Out: z. Clobbers: a,
 * hl. */
step:
        ld      a, (state)
        and     a, #(255 - PRESSED)
        ld      (state), a
        ld      a, (way)

/* The same along a = 1 or -1, forgetting nothing. */
advance:
        dec     a
        jr      nz, 2$
        inc     (hl)
        ld      a, (hl+)
        jr      nz, 1$
        inc     (hl)
1$:     and     a, #INNER
        jr      nz, 4$
        inc     hl
        inc     (hl)
        xor     a, a
        ret
2$:     ld      a, (hl)
        dec     (hl)
        inc     hl
        or      a, a
        jr      nz, 3$
        dec     (hl)
3$:     and     a, #INNER
        jr      nz, 4$
        inc     hl
        dec     (hl)
4$:     xor     a, a
        ret

/* In: a = pixels from the box's left. Out: b = their column, e = their place in it. Clobbers: a,
 * hl. */
column_at:
        ld      b, a
        ld      hl, #at_x
        ld      a, (hl+)
        and     a, #INNER
        add     a, b
        ld      e, a
        TO_CELLS
        inc     hl
        add     a, (hl)
        ld      b, a
        ret

/* Out: c and a = the row of the feet, l = their place in it. Clobbers: h. */
row_of_feet:
        ld      hl, #at_y
        ld      a, (hl+)
        and     a, #INNER
        inc     hl
        ld      c, (hl)
        inc     hl
        inc     hl
        add     a, (hl)
        ld      l, a
        TO_CELLS
        add     a, c
        ld      c, a
        ret

/* Whether the leading edge is about to enter a cell that blocks it, and if so records the row.
 * Out: nz if so. Clobbers: all. */
wall:
        ld      hl, #front
        ld      a, (at_x)
        add     a, (hl)
        dec     hl
        xor     a, (hl)
        and     a, #INNER
        jr      z, 1$
        xor     a, a
        ret
1$:     ld      a, (front)
        call    column_at
        ld      a, (way)
        add     a, b
        ld      b, a
        call    row_of_feet
        ld      hl, #feet_row
        ld      (hl+), a
        ld      a, (at_y + 2)
        ld      (hl), a                 /* head_row */
        ld      c, a
2$:     call    read
        jr      z, 3$
        ld      a, (side)
        or      a, #THUD_ANY_SLOPE
        and     a, d
        call    nz, unless_hill
        jr      nz, 4$
3$:     ld      a, (feet_row)
        sub     a, c
        ret     z
        inc     c
        jr      2$
4$:
        ld      hl, #state
        res     6, (hl)                 /* THUD_HIT_SLOPE */

/* In: c = a row. Out: nz. */
record_hit_row:
        ld      a, c
        ld      hl, #at_y
        call    map_cell
        ld      de, #B_HIT_ROW
        call    body_field
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        or      a, #1
        ret

