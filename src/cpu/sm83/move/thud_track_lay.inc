/* Laying a track, for a box at most two cells wide that walks on slopes and flats which join. There
 * the rules come down to following the surface, so one column is read for every eight pixels.
 *
 * A surface is a floor slope, with THUD_SLOPE_LEFT set if it leads down, or 0 for a flat. Its low
 * bits are these. */
#define AFTER_PEAK_BIT 0 /* a slope's first pixel is level with the last of the one before */
#define FLATS 3          /* of a flat: how many in a row have been checked */
#define IN_ZONE_BIT 2    /* its column has a cell in a zone */
#define DOWN_BIT THICK_LEFT_BIT

/* In: b = the side. Out: carry unless the body now has a track that way, or has left the slopes. */
lay_track:
        BODY    B_STATE
        bit     BOTTOM_BIT, (hl)
        scf
        ret     z
        BODY    B_SLOPES
        xor     a, a
        cp      a, (hl)
        ret     c
        BODY    B_X
        ld      a, (hl)
        BODY    B_W
        ld      c, (hl)
        bit     LEFT_BIT, b
        jr      z, 1$
        add     a, c
        cpl
        inc     a
1$:     ld      l, a                    /* the trailing edge, as if it were going right */
        ld      a, #(2 * CELL)
        cp      a, c
        ret     c
        ld      a, c
        rra
        add     a, l
        and     a, #INNER
        ld      (place), a
        ld      a, l
        add     a, c
        cpl
        inc     a
        and     a, #INNER
        ld      (front_gap), a
        ld      a, b
        swap    a
        and     a, #THUD_SLOPE_LEFT
        ld      (uphill), a
        BODY    AT_TRACK
        ld      a, (hl+)
        xor     a, b
        or      a, (hl)                 /* one that has been walked to its end says where that is */
        push    bc
        jr      nz, 2$
        BODY    AT_SURFACE
        ld      a, (hl+)
        ld      c, (hl)
        jr      3$
2$:     call    find_surface
        jr      c, no_track
3$:     ld      hl, #here
        ld      (hl+), a
        ld      (hl), c
        inc     hl
        ld      (hl+), a
        ld      (hl), c
        pop     bc
        push    bc
        ld      c, a
        xor     a, a
        ld      (MET_ZONES), a

        /* It reads the next column when its front or its middle is about to enter that. */
        ld      hl, #place
        ld      a, (hl+)
        cpl
        and     a, #INNER
        jr      z, 4$
        cp      a, (hl)
        jr      c, 5$
        ld      a, (hl)
        or      a, a
        jr      nz, 5$
4$:     ld      a, (hl)
        or      a, a
        jr      nz, 6$
        ld      a, c
        and     a, #(THUD_ANY_SLOPE | 2)
        cp      a, #2
        jp      z, leave_slopes
6$:     call    find_beyond
        jr      c, no_track
        ld      a, (front_gap)
        or      a, a
        jr      nz, 5$
        ld      a, #CELL
5$:     ld      (to_go), a              /* free for now, so it holds the length */
        jr      lay_patterns
no_track:
        pop     bc
        scf
        ret

/* A pattern has a bit for each of the steps that the leading middle pixel takes from the first
 * pixel of its cell, through the next cell. The trailing one, which sets the height going down, is
 * the same pixel in a box of odd width, and otherwise a step behind. */
lay_patterns:
        ld      a, (here)
        call    patterns_of
        push    bc
        ld      a, (beyond)
        call    patterns_of
        pop     hl
        bit     AFTER_PEAK_BIT, a
        jr      z, 1$
        and     a, #THUD_ANY_SLOPE
        jr      z, 1$
        res     7, h
1$:     push    hl
        BODY    B_W
        bit     0, (hl)
        pop     hl
        jr      z, 2$
        srl     c
        rr      l
2$:     ld      a, (place)
        or      a, a
        jr      z, 4$
3$:     srl     b
        rr      h
        srl     c
        rr      l
        dec     a
        jr      nz, 3$
4$:     push    hl
        ld      a, l
        BODY    B_VY_HIGH
        bit     7, (hl)
        pop     hl
        jr      z, 5$
        or      a, a                    /* a body that is going up does not follow it down */
        jr      nz, no_track
5$:     push    hl
        ld      a, h
        or      a, a
        call    nz, lacks_headroom
        pop     bc
        jr      c, no_track
        BODY    AT_FLOORS
        ld      a, #THUD_FLOOR_UNKNOWN
        ld      (hl+), a
        ld      (hl+), a
        pop     af
        ld      (hl+), a                /* the side */
        ld      a, (to_go)
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, (MET_ZONES)
        add     a, #255
        sbc     a, a
        and     a, #(1 << IN_ZONE_BIT)
        ld      b, a
        ld      a, (beyond)
        or      a, b
        ld      (hl+), a
        ld      b, a
        ld      a, (beyond+1)
        ld      (hl), a
        BODY    B_FLAGS
        res     ZONED_TRACK_BIT, (hl)
        ld      a, (here)
        or      a, b
        and     a, #(1 << IN_ZONE_BIT)
        ret     z
        set     ZONED_TRACK_BIT, (hl)
        ret

/* In: a = a surface, which is kept. Out: b and c = its rises and its falls. */
patterns_of:
        ld      bc, #0
        cp      a, #FIRST_SLOPE
        ret     c
        bit     DOWN_BIT, a
        jr      nz, 1$
        dec     b
        bit     HALF_BIT, a
        ret     z
        ld      b, #0xAA
        ret
1$:     dec     c
        bit     HALF_BIT, a
        jr      z, 2$
        ld      c, #0x55
2$:     bit     AFTER_PEAK_BIT, a
        ret     z
        dec     c
        ret

/* Out: carry if the head may come to a row that is not open. Adds that row's zones to MET_ZONES. */
lacks_headroom:
        BODY    B_Y
        ld      a, (hl)
        and     a, #INNER
        ld      hl, #to_go
        cp      a, (hl)
        ret     nc
        ld      a, (MET_ZONES)
        ld      b, a
        ld      c, #0
        call    quick_above
        ret     c
        ld      hl, #MET_ZONES
        ld      a, b
        or      a, (hl)
        ld      (hl), a
        ret

/* The box is wholly over flats that it has checked. In: the side on the stack. */
leave_slopes:
        pop     bc
        BODY    B_LEFT
        bit     LEFT_BIT, b
        jr      nz, 1$
        inc     hl
1$:     ld      a, (hl)
        BODY    B_SUPPORT
        ld      (hl), a
        BODY    B_STATE
        res     NEAR_BIT, (hl)
        BODY    B_ZONES
        ld      a, (hl)
        BODY    B_FLAGS
        or      a, a
        jr      nz, 2$
        res     WATCHFUL_BIT, (hl)
2$:     BODY    AT_NEARBY
        xor     a, a
        ld      (hl+), a
        ld      (hl+), a
        ld      (hl+), a
        ld      (hl), a                 /* the track */
        ret

/* Out: a and c = the surface that both middle pixels stand on, and its row; or carry. In: c = w. */
find_surface:
        BODY    AT_NEARBY
        bit     CEILING_BIT, (hl)
        scf
        ret     nz
        BODY    B_FLAGS
        ld      a, (hl)
        rla
        ret     c
        ld      a, c
        and     a, #1
        ld      hl, #place
        or      a, (hl)
        scf
        ret     z
        xor     a, a
        ld      (MET_ZONES), a
        ld      b, #THUD_BOTTOM
        call    gap_y
        ld      (GAP), a
        call    slopes_at
        call    find_middle
        BODY    B_FEET
        ld      c, (hl)
        ld      a, b
        or      a, a
        jr      nz, 1$
        ld      a, (MIDDLE_LEFT)
        ld      b, a
        inc     c
        call    cell
        and     a, #(THUD_BOTTOM | THUD_ANY_SLOPE)
        xor     a, #THUD_BOTTOM
        scf
        ret     nz
        ld      a, (DOUBT)
        rla
        ld      a, (MET_ZONES)
        ret     c
        or      a, a
        ret     z
        ld      a, #(1 << IN_ZONE_BIT)
        ret
1$:     ld      a, (PIXEL_LEFT)
        bit     THICK_LEFT_BIT, b
        jr      nz, 2$
        ld      a, (PIXEL_RIGHT)
2$:     call    clearance
        scf
        ret     nz
        ld      a, (uphill)
        xor     a, b
        bit     DOWN_BIT, a
        ret     nz
        push    af                      /* it must not be about to climb into a second slope */
        ld      a, (MIDDLE_LEFT)
        ld      b, a
        dec     c
        call    cell
        inc     c
        add     a, #(256 - FIRST_SLOPE)
        pop     hl
        ld      a, h
        ret

/* Out: `beyond`, if the next column has a surface that joins the one here and is open above; or
 * carry.
 * In: b = the side, c = the surface here. */
find_beyond:
        ld      a, b
        or      a, #(THUD_TOP | THUD_ANY_SLOPE)
        ld      (STOP), a
        BODY    B_LEFT
        ld      a, (front_gap)
        bit     LEFT_BIT, b
        jr      nz, 1$
        inc     hl
        cp      a, #1                   /* carry if the box is not yet in that column */
        ld      a, (hl)
        adc     a, #0
        jr      2$
1$:     cp      a, #1
        ld      a, (hl)
        sbc     a, #0
2$:     ld      b, a
        ld      a, c
        and     a, #(THUD_ANY_SLOPE | THUD_SLOPE_LEFT)
        ld      hl, #here+1
        ld      c, (hl)
        cp      a, #(THUD_SLOPE_FULL | THUD_SLOPE_LEFT)
        jr      z, 3$
        cp      a, #(THUD_SLOPE_LOW | THUD_SLOPE_LEFT)
        jr      nz, 4$
3$:     inc     c                       /* it runs out at the bottom of its row */
4$:     ld      a, c
        ld      (beyond+1), a
        push    bc
        call    read_for_track
        pop     hl
        ret     c
        push    hl
        call    join_beyond
        pop     bc
        ret     c
        ld      (beyond), a
        or      a, a
        bit     DOWN_BIT, a
        ret     z
        ld      a, (here+1)
        cp      a, c
        ret     z

        /* Going down into a new row, a corner enters the cell under this slope. */
        ld      a, (uphill)
        or      a, a
        jr      z, 5$
        inc     b
        inc     b
5$:     dec     b
        call    cell
        add     a, #(256 - FIRST_SLOPE)
        ret

/* In: b and c = the shapes under and over the height at which the surface here ends; or in the
 * middle of a cell, that cell and the one over it. Out: a = the surface that goes on from there, or
 * carry. */
join_beyond:
        ld      a, (here)
        ld      l, a
        and     a, #(THUD_ANY_SLOPE | THUD_SLOPE_LEFT)
        cp      a, #THUD_SLOPE_LOW
        jr      z, other_half
        cp      a, #(THUD_SLOPE_HIGH | THUD_SLOPE_LEFT)
        jr      z, other_half
        ld      h, a
        ld      a, c
        or      a, a
        jr      nz, 3$
        ld      a, b
        cp      a, #FIRST_SLOPE
        jr      nc, 1$
        and     a, #THUD_BOTTOM
        scf
        ret     z
        ld      a, h
        or      a, a
        ld      a, #1
        ret     nz
        ld      a, l
        and     a, #FLATS
        inc     a
        cp      a, #FLATS
        ccf
        sbc     a, #0
        ret
1$:     ld      a, (uphill)
        xor     a, b
        ld      b, a
        and     a, #(THUD_SLOPE_FULL | THUD_SLOPE_CEILING | THUD_SLOPE_LEFT)
        cp      a, #(THUD_SLOPE_FULL | THUD_SLOPE_LEFT)
        scf
        ret     nz
        ld      a, h
        or      a, a
        jr      nz, 2$
        ld      a, l                    /* a corner will sink into this flat */
        and     a, #(1 << IN_ZONE_BIT)
        or      a, b
        ret
2$:     and     a, #(THUD_SLOPE_FULL | THUD_SLOPE_LEFT)
        xor     a, #THUD_SLOPE_FULL
        ld      a, b
        ret     nz
        inc     a                       /* AFTER_PEAK */
        ret
3$:     ld      a, b
        add     a, #(256 - FIRST_SLOPE)
        ret     c
        ld      hl, #beyond+1
        dec     (hl)
        ld      a, (uphill)
        xor     a, c
        ld      c, a
        and     a, #(THUD_ANY_SLOPE | THUD_SLOPE_CEILING | THUD_SLOPE_LEFT)
        cp      a, #THUD_SLOPE_FULL
        jr      z, 4$
        cp      a, #THUD_SLOPE_LOW
        scf
        ret     nz
4$:     ld      a, c
        or      a, a
        ret
other_half:
        xor     a, #THUD_SLOPE_FULL
        ld      h, a
        ld      a, (uphill)
        xor     a, b
        ld      b, a
        and     a, #(THUD_ANY_SLOPE | THUD_SLOPE_CEILING | THUD_SLOPE_LEFT)
        xor     a, h
        or      a, c
        add     a, #255
        ld      a, b
        ret

/* Reads up a column from cell bc, which is at most two rows under the feet, to the row over the
 * head.
 * Out: b and c = the shapes of the first two; carry if another has any of STOP, or may be
 * outside. */
read_for_track:
        BODY    B_FIRST_ROW
        ld      a, (hl)
        BODY    B_HEAD
        sub     a, (hl)
        scf
        ret     z
        ld      a, c
        sub     a, (hl)
        ret     c
        add     a, #2
        call    read_upward
        ret     c
        or      a, a
        ret     z
        ld      a, (LINE_COUNT)
        dec     a
        call    first_shapes
        ld      hl, #STOP
        and     a, (hl)
        add     a, #255
        ret
