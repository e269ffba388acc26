/* The slow lane: a pixel at a time, on a copy of the body in scratch memory.
 *
 * Cells are numbered in a byte from the box's first, which is FIRST. Where the box has a cell of
 * margin all round inside its bank, those cells are the window, and reading them is quick. */
#if METATILES
#define FIRST 2
#else
#define FIRST 1
#endif
#define CARRIED_ROUND 2 /* in unsettled */

/* In: de = body. Out: a = the sides blocked. */
slow_lane:
#if HILL_LANE
        ld      hl, #B_ON_HILL
        add     hl, de
        ld      a, (hl)
        or      a, a
        call    z, try_hill
        dec     a
        jp      z, hill_lane
#endif
        call    load
        ld      de, #B_FX
        call    body_field
        ld      d, h
        ld      e, l
        inc     hl
        ld      b, #THUD_LEFT
        call    slow_axis
and_then_y:
        push    af
        ld      de, #B_VY
        call    body_field
        ld      d, h
        ld      e, l
        inc     de
        inc     de
        ld      b, #THUD_TOP
        call    slow_axis
        pop     bc
        or      a, b
        jr      store

/* The crossing lane met something that it cannot judge, and has changed nothing but a fraction.
 * In: a = the side; on the stack the body, and under it c = the pixels to go. */
hand_over:
        ld      b, a
        LEAVE_BANK
        pop     de
        pop     hl
        ld      c, l
        push    bc
#if HILL_LANE
        call    try_hill
        dec     a
        jr      nz, 1$
        pop     bc
        jp      take_over
1$:
#endif
        call    load
        ld      hl, #unsettled
        inc     (hl)
slide_and_finish:
        pop     bc
        ld      a, b
        and     a, #THUD_X_SIDES
        jr      z, 1$
        ld      de, #B_FX
        call    2$
        jr      and_then_y
1$:     ld      de, #B_FY
        call    2$
        jr      store
2$:     call    body_field
        ld      d, h
        ld      e, l
        jp      slow_slide

/* Copies the scratch back. In and out: a = the sides blocked. */
store:
        push    af
#if THUD_BANKS && THUD_SLOPES_BANK
        LEAVE_BANK
#endif
        ld      hl, #body
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        BODY    B_STATE
        ld      a, (state)
        ld      (hl), a
#if THUD_SLOPES
        ld      hl, #B_SHAPES
        add     hl, de
        ld      a, (met_shapes)
        or      a, (hl)
        ld      (hl), a
#endif
        BODY    B_X
        ld      a, (last_x)
        ld      b, a
        ld      a, (at_x)
        call    store_low
        ld      a, (at_x + 1)
        ld      (hl+), a
        push    bc
        ld      a, (last_y)
        ld      b, a
        ld      a, (at_y)
        call    store_low
        ld      a, (at_y + 1)
        ld      (hl+), a
        ld      a, c
        pop     bc
        or      a, c
        and     a, #OUTER
        ld      c, a                    /* whether any edge changed cell */
        ld      a, (unsettled)
        or      a, a
        jr      nz, 1$
        or      a, c
        jr      z, 2$
#if THUD_SLOPES
        ; Still among slopes and in no zone: only the cell and span have to follow.
        ld      a, (met_shapes)
        and     a, #THUD_ANY_SLOPE
        jr      z, 1$
        ld      a, (hl+)
        ld      b, a
        ld      c, (hl)
        BODY    B_ZONES
        ld      a, (met_zones)
        or      a, (hl)
        ld      hl, #strayed
        or      a, (hl)
        jr      nz, 1$
        BODY    B_X
        call    count_span
        BODY    B_SPAN
        ld      (hl+), a
        push    hl
        ld      a, (at_x + 2)
        ld      b, a
        ld      a, (at_y + 2)
        ld      c, a
        ld      hl, #window_stride
        push    de
        call    window_address
        pop     de
        ld      a, l
        ld      b, h
        pop     hl
        ld      (hl+), a
        ld      (hl), b
#if HILL_LANE
        ld      hl, #B_ON_HILL
        add     hl, de
        ld      (hl), #0
#endif
        jr      2$
#endif
1$:     call    settle
#if THUD_SLOPES
        BODY    B_STATE
        bit     2, (hl)
        jr      z, 2$
        set     SLOW_BIT, (hl)          /* a slope overhead can stop blocking as the middle moves */
#endif
2$:     pop     af
        ret

/* In: a = a coordinate's new low byte, hl = the old one, b = the box's last pixel from there.
 * Out: c = the bits in which its first or last pixel changed, hl = the next byte. */
store_low:
        ld      c, a
        ld      a, (hl)
        add     a, b
        push    af
        ld      a, c
        add     a, b
        ld      b, a
        pop     af
        xor     a, b
        ld      b, a
        ld      a, (hl)
        ld      (hl), c
        inc     hl
        xor     a, c
        or      a, b
        ld      c, a
        ret

/* Copies a body into the scratch. In: de = body. Clobbers: all. */
load:
        ld      hl, #body
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      b, d
        ld      c, e
        ld      a, (bc)
        ld      (hl+), a                /* map */
        inc     bc
        ld      a, (bc)
        ld      (hl+), a
        inc     bc
        ld      a, (bc)
        ld      (hl+), a                /* state */
        inc     bc
        inc     bc
        inc     bc
        inc     bc
        call    load_axis
        call    load_axis
        ld      a, (bc)
        dec     a
        ld      (hl+), a                /* last_x */
        inc     bc
        ld      a, (bc)
        dec     a
        ld      (hl+), a                /* last_y */
        xor     a, a
        ld      (hl+), a                /* met_zones */
        ld      (hl+), a                /* met_shapes */
        ld      (hl+), a                /* unsettled */
#if WINDOW
        ld      (hl), #1                /* strayed, until there is a window */
        inc     hl
        ld      (hl), #128              /* last_read */
        ld      (window), a
#endif
#if THUD_BANKS
        CURRENT_BANK
        ld      (game_bank), a
#if THUD_SLOPES_BANK
        ld      a, #THUD_SLOPES_BANK
        SWITCH_BANK
#endif
        ld      (code_bank), a
#endif
#if METATILES
        MAP_OF_BODY
        ld      bc, #M_METATILES
        add     hl, bc
        ld      a, (hl+)
        ld      (metatiles), a
        ld      a, (hl)
        ld      (metatiles + 1), a
#endif
#if THUD_SLOPES
        ld      hl, #B_SHAPES
        add     hl, de
        ld      a, (hl)
        ld      (old_shapes), a
#endif
#if WINDOW
        ld      hl, #(B_CELL + 1)
        add     hl, de
        ld      a, (hl)
        inc     a
        ret     z
        BODY    B_X
        ld      a, (hl+)
        ld      c, a
        and     a, #OUTER
        or      a, (hl)
        ret     z
        inc     hl
#if THUD_BANKS
        push    bc
        call    at_band_top
        pop     bc
        ret     z
        call    at_band_bottom
        ret     c
        BODY    B_Y
        ld      b, (hl)
        inc     hl
#else
        ld      a, (hl+)
        ld      b, a
        and     a, #OUTER
        or      a, (hl)
        ret     z
#endif
        inc     hl
        ld      a, (hl+)
        add     a, c
        ld      c, a
        ld      a, (hl)
        add     a, b
        ld      b, a
        QUICK
        ld      a, (hl+)
        sub     a, b
        cp      a, #CELL
        call    c, at_bottom_edge
        ret     c
        ld      a, (hl+)
        sub     a, c
        cp      a, #CELL
        call    c, at_right_edge
        ret     c
        push    de
        ld      de, #window_stride
        ld      a, (hl+)
        ld      (de), a
        ld      c, a
        inc     de
        ld      a, (hl+)
        ld      (de), a
        ld      b, a
        ld      de, #lookup
.rept 3 + 2 * THUD_EDITS
        ld      a, (hl+)
        ld      (de), a
        inc     de
.endm
        ld      a, (hl)
        ld      (de), a
        pop     de
#if THUD_BANKS
        ld      hl, #B_BANK
        add     hl, de
        ld      a, (hl)
        or      a, a
        jr      nz, 1$
        ld      a, (game_bank)
1$:     ld      (window_bank), a
#endif
        BODY    B_SPAN
        ld      a, (hl+)
        ld      d, a
#if !METATILES
        sla     c                       /* window_address adds the stride once too often */
        rl      b
#endif
        ld      a, (hl+)
        scf
        sbc     a, c
        ld      c, a
        ld      a, (hl)
        sbc     a, b
        ld      hl, #(window_cell + 1)
        ld      (hl-), a
        ld      (hl), c
        ld      hl, #window
#if METATILES
        ld      a, (at_x + 2)
        ld      c, a
        ld      a, d
        and     a, #15
        scf
        adc     a, c
        ld      (hl+), a
        ld      a, (at_y + 2)
        ld      c, a
        ld      a, d
        swap    a
        and     a, #15
        scf
        adc     a, c
#else
        ld      a, d
        and     a, #15
        add     a, #2
        ld      (hl+), a
        ld      a, d
        swap    a
        and     a, #15
        add     a, #2
#endif
        ld      (hl), a
        xor     a, a
        ld      (strayed), a
#endif
        ret

load_axis:
        ld      a, (bc)
        ld      (hl+), a
#if METATILES
        and     a, #CELL
        push    af
#endif
        inc     bc
        ld      a, (bc)
        ld      (hl+), a
        inc     bc
        ld      (hl), #FIRST
#if METATILES
        pop     af
        jr      z, 1$
        inc     (hl)
1$:
#endif
        inc     hl
        ret

/* In: hl = a velocity, de = its fraction, b = THUD_LEFT or THUD_TOP. Out: a = the side if blocked. */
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
#if THUD_SLOPES
        call    face_x
#endif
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
#if WINDOW
        xor     a, a
        ld      (window), a
#endif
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

/* Moves at_x or at_y (hl) a pixel along `way`, forgetting what it pressed on. Out: z. Clobbers: a, hl. */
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

/* In: a = pixels from the box's left. Out: b = their column, e = their place in it. Clobbers: a, hl. */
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
#if THUD_SLOPES
        or      a, #THUD_ANY_SLOPE
        and     a, d
        call    nz, unless_hill
#else
        and     a, d
#endif
        jr      nz, 4$
3$:     ld      a, (feet_row)
        sub     a, c
        ret     z
        inc     c
        jr      2$
4$:
#if THUD_SLOPES
        ld      hl, #state
        res     6, (hl)                 /* THUD_HIT_SLOPE */
#endif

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

#if !THUD_SLOPES
/* Takes one step along X, or with to_go = 0 only looks. Out: nz if blocked. Clobbers: all. */
step_x:
        call    wall
        ret     nz
        ld      a, (to_go)
        or      a, a
        ret     z
        ld      hl, #at_x
        jp      step

/* Whether a step toward side a is blocked, and if so records the column. Out: nz if so. */
blocked_y:
        ld      a, (at_y + 2)
        ld      c, a
        ld      a, (at_y)
        ld      l, a
        ld      a, (way)
        dec     a
        call    z, row_of_feet
        ld      a, (border)
        xor     a, l
        and     a, #INNER
        jr      z, 1$
        xor     a, a
        ret
1$:     ld      a, (way)
        add     a, c
        ld      c, a
        ld      a, (last_x)
        call    column_at
        ld      e, b
        ld      a, (at_x + 2)
        ld      b, a
2$:     call    read
        ld      a, (side)
        and     a, d
        jr      nz, 3$
        ld      a, b
        sub     a, e
        ret     z
        inc     b
        jr      2$
3$:     ld      de, #B_HIT_COL
        call    body_field
        ld      a, (at_x + 2)
        cpl
        inc     a
        add     a, b
        ld      (hl), a
        or      a, #1
        ret
#endif

/* survey for the slow lane, with the same inputs. */
slow_survey:
        push    de
        push    af
        call    load
        ld      a, (last_x)
        call    column_at
        ld      e, b
        call    row_of_feet
        push    hl
        push    bc
1$:     call    3$
        ld      a, (at_y + 2)
        cp      a, c
        jr      z, 2$
        dec     c
        jr      1$
2$:     pop     bc
        pop     hl
        ld      a, (met_zones)
#if THUD_SLOPES
        push    af
        inc     c
        ld      a, l
        inc     a
        and     a, #INNER
        call    z, 3$
        pop     af
#endif
        pop     bc
        pop     de
        BODY    B_ZONES
        ld      (hl), a
#if THUD_BANKS && THUD_SLOPES_BANK
        LEAVE_BANK
#endif
#if THUD_SLOPES
        ld      a, (met_shapes)
        ld      hl, #B_SHAPES
        add     hl, de
        ld      (hl), a
        and     a, #THUD_ANY_SLOPE
        ret     z
        BODY    B_STATE
        set     SLOW_BIT, (hl)
#endif
        ret
3$:     ld      a, (at_x + 2)
        ld      b, a
4$:     call    read
        ld      a, b
        cp      a, e
        ret     z
        inc     b
        jr      4$
