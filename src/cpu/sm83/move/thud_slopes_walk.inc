/* Going along X. While the middle of the box stays in one cell, the ground is a straight line, and
 * `run` goes any distance in one step. `step` takes the single pixels at which the middle changes
 * column, or an edge changes row. */

/* In: b = a column. Out: z if a middle pixel is in it, or else carry if it is to their right. */
in_middle:
        ld      a, (middle_right)
        cp      a, b
        ret     z
        ld      a, (middle_left)
        cp      a, b
        ret

/* Moves b and hl a column on. Out: d = the shape there. */
cell_ahead:
        inc     b
        inc     hl
        ld      a, (mirror)
        or      a, a
        jr      nz, 1$
        dec     b
        dec     b
        dec     hl
        dec     hl
1$:     READ
        ld      d, a
        ret

/* In: e = a slope or 0. Out: z if it is one that thickens the way that the body is going. */
is_thick_end:
        ld      a, e
        cp      a, #1
        ret     c
        ld      a, (uphill)
        xor     a, e
        and     a, #THUD_SLOPE_LEFT
        ret

/* In: e = a slope. Out: a = pixels from px to the middle pixel at which it is thicker. */
thick_pixel:
        ld      a, (to_middle)
        bit     THICK_LEFT_BIT, e
        ret     nz
        ld      a, (to_middle+1)
        ret

/* Raises `rise` to how far a pixel is under a slope's surface. In: as clearance. Keeps hl. */
dig:    call    clearance
        ret     nc
        cpl
        inc     a
        ld      d, a
        ld      a, (rise)
        cp      a, d
        ret     nc
        ld      a, d
        ld      (rise), a
        ret

/* Out: carry if it stands on something. */
is_grounded:
        ld      a, (grounded)
        add     a, #255
        ret     c
        xor     a, a
        jp      travel_floor

/* Goes to_go pixels, or with 0 only looks. Out: carry if it is blocked. */
walk:   GAP_X   front
        jr      nz, 2$
        call    meets_wall
        ret     c
        ld      a, (stops_at_ledges)
        or      a, a
        jr      z, 1$
        call    is_grounded
        jr      nc, 1$
        call    ground_ends
        ld      a, (feet_row)
        ld      c, a
        jp      z, hit_at_edge
1$:     ld      a, #CELL
2$:     ld      hl, #to_go
        cp      a, (hl)
        jr      c, 3$
        ld      a, (hl)
3$:     or      a, a
        call    nz, run
        or      a, a
        jr      nz, 4$
        call    step
        ret     c
        ld      a, #1
4$:     ld      hl, #to_go
        ld      c, a
        ld      a, (hl)
        sub     a, c
        ld      (hl), a
        ret     z
        jr      nc, walk
        or      a, a
        ret

/* Goes one pixel, or with to_go at 0 only looks. Out: carry if it is blocked. */
step:   ld      hl, #gap_up
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        push    bc
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        push    bc
        call    lift_floor
        jr      z, 1$
        ld      hl, #grounded
        ld      l, (hl)
        push    hl
        call    ride_floor
        jr      2$
1$:     ld      a, (MET_SLOPES)
        and     a, #CEILINGS
        call    nz, lift_roof
        jr      z, level_step
        ld      hl, #grounded
        ld      l, (hl)
        push    hl
        call    ride_roof
2$:     pop     bc
        jr      c, 3$
        ld      a, (to_go)
        or      a, a
        jr      z, 3$
        call    advance
        jr      stepped
3$:     ld      a, c
        ld      (grounded), a

/* Puts back the height that `step` saved. Keeps the carry. */
undo_height:
        ld      hl, #feet_row
        pop     bc
        ld      a, b
        ld      (hl-), a
        ld      a, c
        ld      (hl-), a
        pop     bc
        ld      a, b
        ld      (hl-), a
        ld      (hl), c
        ret

level_step:
        ld      a, (to_go)
        or      a, a
        jr      z, stepped
        ld      a, (mode)
        or      a, a
        call    z, is_grounded
        push    af
        call    advance
        pop     af
        ld      a, #2                   /* it follows the ground down by a pixel */
        call    c, travel_floor
        sbc     a, a
        ld      (grounded), a
        jr      z, undo_height
stepped:
        add     sp, #4
        or      a, a
        ret

advance:
        ld      a, (mirror)
        cpl
        add     a, a
        inc     a
        ld      hl, #px
        add     a, (hl)
        ld      (hl), a
        jp      find_middle

/* Goes up to `a` pixels. Out: a = how many, or 0 if the next is for `step`. */
run:    ld      c, a
        ld      hl, #middle_left
        ld      a, (hl+)
        ld      b, a
        sub     a, (hl)
        ld      a, #0
        ret     nz
        GAP_X   lead
        ret     z
        cp      a, c
        jr      c, 1$
        ld      a, c
1$:     ld      (rise), a               /* the most that it will go */
        ld      a, (feet_row)
        ld      c, a
        call    cell_at
        IS_FLOOR_SLOPE
        jr      nz, under_roof
        ld      a, (gap_down)
        or      a, a
        jr      nz, no_floor

        /* Over a slope, only a corner can hold it up, until that leaves its column. */
        inc     c
        call    cell_at
        IS_FLOOR_SLOPE
        jr      nz, over_slope
        ld      a, e
        cp      a, #FIRST_SLOPE
        jr      c, 2$
        cpl
2$:     and     a, #THUD_BOTTOM
        ld      (grounded), a
        jr      no_floor
over_slope:
        ld      a, (last_x)
        ld      hl, #front
        sub     a, (hl)
        ld      hl, #px
        add     a, (hl)
        ld      hl, #mirror
        xor     a, (hl)
        and     a, #INNER
        ret     z
        call    at_most
no_floor:
        ld      e, #0
under_roof:
        ld      a, (MET_SLOPES)
        and     a, #CEILINGS
        jr      z, 1$
        push    de
        ld      a, (head_row)
        ld      c, a
        call    cell_at
        pop     de
        cp      a, #FIRST_SLOPE
        jr      c, 1$
        bit     CEILING_BIT, a
        jr      z, 1$
        inc     e
        dec     e
        ld      e, a
        jr      z, 1$
        xor     a, a
        ret
1$:     ld      a, e
        or      a, a
        jr      z, run_level
        call    thick_pixel
        ld      b, a
        call    clearance
        jr      c, no_run
        ld      c, a
        call    is_thick_end
        jr      nz, 5$

        /* It may ride until its other end would leave its row, or its feet would be flush. */
        ld      a, (mode)
        sub     a, #THUD_SLOPES_STOP
        jr      z, 3$
        ld      a, (gap_up)
        bit     CEILING_BIT, e
        jr      z, 3$
        ld      a, (gap_down)
        sub     a, #1
        adc     a, #0
3$:     add     a, c
        ret     z
        bit     HALF_BIT, e
        jr      z, 4$
        add     a, a
4$:     call    at_most
5$:     ld      a, (mode)
        or      a, c
        ld      c, a                    /* 0 if it is held, to a floor */
        call    signed_run
        add     a, b
        call    clearance
        bit     CEILING_BIT, e
        jr      nz, along_roof
        jr      c, 6$
        inc     c
        dec     c
        jr      nz, 7$
        ld      b, a
        ld      a, (MET_SLOPES)
        and     a, #CEILINGS
        jr      z, 8$
        ld      a, (gap_up)
        add     a, b
        cp      a, #CELL
        jr      nc, no_run
8$:     ld      a, b
        call    sink_floor
        xor     a, a
        jr      7$
6$:     cpl
        inc     a
        call    sink_roof
        xor     a, a
7$:     sub     a, #1
        sbc     a, a
        ld      (grounded), a
run_level:
        call    signed_run
        ld      hl, #px
        add     a, (hl)
        ld      (hl), a
        ld      a, (rise)
        ret
no_run: xor     a, a
        ret
along_roof:
        jr      nc, run_level
        cpl
        inc     a
        call    sink_floor
        jr      run_level

/* Lowers `rise` to a. */
at_most:
        ld      hl, #rise
        cp      a, (hl)
        ret     nc
        ld      (hl), a
        ret

/* Out: a = `rise`, negated going left. Clobbers: hl. */
signed_run:
        ld      a, (rise)
        ld      hl, #mirror
        xor     a, (hl)
        cpl
        scf
        adc     a, (hl)
        ret
