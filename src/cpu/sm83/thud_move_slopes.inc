/* The slow lane's steps among slopes. thud_step.c, thud_column.c and thud_hill.c say the same in
 * C. */

/* Sets what step_x needs beyond way and border. In: c = last_x, b = the side, hl = lead. */
face_x:
        ld      a, c
        srl     a
        ld      e, a
        adc     a, #0
        ld      d, #0
        bit     1, b
        jr      nz, 1$
        ld      d, a
        ld      a, e
        ld      e, d
        ld      d, #THUD_SLOPE_LEFT
1$:     ld      (hl+), a                /* lead */
        ld      a, e
        ld      (hl+), a                /* trail */
        ld      (hl), d                 /* thick */
        ld      de, #(B_VY + 1)
        call    body_field
        ld      a, (hl)
        ld      de, #(B_SLOPES - B_VY - 1)
        add     hl, de
        and     a, #0x80
        or      a, (hl)
        /* 0 if it is held to the ground, and bit 1 if slopes stop it */
        ld      (mode), a
        ret

/* Turns to the feet (a = 0) or the head (a = THUD_SLOPE_CEILING).
 * Out: c = their row; a and room = the pixels from them to its far side, z if none. Clobbers:
 * hl. */
face_y:
        ld      (facing), a
        or      a, a
        jr      nz, 1$
        call    row_of_feet
        ld      a, l
        cpl
        jr      2$
1$:     ld      a, (at_y + 2)
        ld      c, a
        ld      a, (at_y)
2$:     and     a, #INNER
        ld      (room), a
        ret

/* In: d = a shape. Out: z if it is a slope that faces `facing`. Clobbers: a. */
faces:
        ld      a, d
        cp      a, #THUD_SLOPE_FULL
        ret     c
        ld      a, (facing)
        xor     a, d
        and     a, #THUD_SLOPE_CEILING
        ret

/* In: d = a slope, a = a place in its cell. Out: a = its solid pixels there. */
height:
        bit     4, d
        jr      z, 1$
        cpl
1$:     and     a, #INNER
        bit     7, d
        ret     z
        bit     6, d
        jr      z, 2$
        add     a, #CELL
2$:     rra
        ret

/* Whether cell b, c is a slope that faces `facing` and is solid at place e, `room` from its base.
 * Out: nz if so, d = its shape. Clobbers: a, hl. */
in_slope:
        call    read
        ret     z
        call    faces
        jr      nz, 1$
        ld      a, e
        call    height
        ld      l, a
        ld      a, (room)
        sub     a, l
        sbc     a, a
        ret
1$:     xor     a, a
        ret

/* In: b, c = a cell that would block, d = its shape, and head_row and feet_row.
 * Out: nz unless it is part of the hill. Clobbers: a, d, hl. */
unless_hill:
        ld      a, d
        cp      a, #OUTSIDE_SOLID
        jr      nz, 1$
        or      a, a
        ret
1$:     push    bc
        push    de
        push    bc
        ld      a, (last_x)
        srl     a
        call    column_at
        ld      a, b
        pop     bc
        ld      hl, #(THUD_SLOPE_LEFT * 256 + 1)
        ld      e, a
        sub     a, b
        rla
        jr      nc, 2$
        push    bc
        ld      a, (last_x)
        srl     a
        adc     a, #0
        call    column_at
        ld      e, b
        pop     bc
        ld      hl, #255
2$:     ld      a, l                    /* e = the middle's column */
        ld      (inward), a
        ld      a, h
        ld      (outward), a
        ld      a, d
        and     a, #THUD_ANY_SLOPE
        jr      z, 4$
        cp      a, #THUD_SLOPE_LOW
        jr      z, 3$
        ld      a, b
        cp      a, e
        jr      nz, 4$
3$:     call    in_reach
        jr      z, 9$
4$:     ld      a, b
        cp      a, e
        jr      z, 8$
        ld      a, d
        ld      (far_side), a
5$:     ld      a, d
        cp      a, #THUD_SLOPE_FULL
        jr      c, 6$
        ld      hl, #outward
        xor     a, (hl)
        and     a, #THUD_SLOPE_LEFT
        jr      nz, 10$
        call    in_reach
        jr      z, 9$
        ld      a, d
        cp      a, #THUD_SLOPE_HIGH
        jr      nc, 6$
        inc     c
        bit     5, d
        jr      z, 6$
        dec     c
        dec     c
6$:     xor     a, a
7$:     ld      (far_side), a
        ld      a, b
        cp      a, e
        jr      z, 8$
        ld      a, (inward)
        add     a, b
        ld      b, a
        call    read
        jr      nz, 5$
8$:     or      a, #1
9$:     pop     de
        pop     bc
        ret
10$:    ld      a, (far_side)
        cp      a, d
        jr      nz, 8$
        and     a, #THUD_ANY_SLOPE
        cp      a, #THUD_SLOPE_LOW
        jr      nz, 6$
        ld      a, d
        or      a, #THUD_SLOPE_HIGH
        jr      7$

/* In: d = a slope in row c. Out: z if that is the row of the feet, or for a ceiling of the head. */
in_reach:
        ld      hl, #feet_row
        bit     5, d
        jr      z, 1$
        inc     hl
1$:     ld      a, (hl)
        cp      a, c
        ret

/* Whether a step toward side a, THUD_TOP or THUD_BOTTOM, is blocked. Out: nz if so. Clobbers:
 * all. */
blocked_y:
        ld      e, a
        and     a, #THUD_TOP
        swap    a
        rrca                            /* THUD_SLOPE_CEILING or 0 */
        call    face_y
        jr      z, 1$
        ld      hl, #room
        dec     (hl)
        ld      a, (last_x)
        srl     a
        push    af
        call    column_at
        call    in_slope
        pop     hl
        ret     nz
        bit     4, l                    /* the carry: the width is even */
        ret     z
        inc     e
        ld      a, e
        and     a, #INNER
        jp      nz, in_slope
        inc     b
        jp      in_slope
1$:     ld      a, e
        or      a, #THUD_ANY_SLOPE
        ld      (stop_bits), a
        push    bc
        call    row_of_feet
        ld      b, a
        ld      a, (at_y + 2)
        ld      c, a
        bit     3, e
        jr      z, 2$
        inc     b
        ld      a, b
        jr      3$
2$:     dec     c
        ld      a, c
3$:     ld      hl, #feet_row
        ld      (hl), b
        inc     hl
        ld      (hl), c
        inc     hl
        ld      (hl), a                 /* next_row */
        pop     bc
        ld      a, (last_x)
        srl     a
        call    column_at
        call    column_blocks           /* the likeliest */
        ret     nz
        ld      a, b
        push    af
        ld      a, (last_x)
        call    column_at
        pop     de
4$:     ld      a, b
        cp      a, d
        jr      z, 5$
        push    de
        call    column_blocks
        pop     de
        ret     nz
5$:     ld      a, (at_x + 2)
        sub     a, b
        ret     z
        dec     b
        jr      4$

/* In: b = a column, c = the row that is being left. Out: nz if it blocks. Clobbers: a, de, hl. */
column_blocks:
        push    bc
        ld      a, (next_row)
        ld      c, a
        call    read
        ld      hl, #stop_bits
        and     a, (hl)
        call    nz, unless_hill
        pop     bc
        ret     nz
        ld      a, (facing)
        or      a, a
        jr      z, 1$
        call    under_a_roof
        ret     z
1$:     call    read
        ret     z
        call    faces
        jp      z, unless_hill
        xor     a, a
        ret

/* Out: z if the box can be overlapping no ceiling slope. Clobbers: a, hl. */
under_a_roof:
        ld      hl, #met_shapes
        ld      a, (old_shapes)
        or      a, (hl)
        and     a, #THUD_SLOPE_CEILING
        ret

/* Steps a middle pixel, a from the box's left, and tests it with in_slope.
 * Out: as in_slope, with b = its new column and e = its new place. */
middle_digs:
        call    column_at
        ld      hl, #border
        ld      a, (hl-)
        xor     a, e
        and     a, #INNER
        jr      nz, 1$
        ld      a, b
        add     a, (hl)
        ld      b, a
1$:     ld      a, e
        add     a, (hl)
        ld      e, a
        jp      in_slope

/* After middle_digs: whether it has just left a slope by the thick end.
 * Out: z if so, with e = that slope. Clobbers: a, hl. */
left_thick_end:
        ld      a, (border)
        xor     a, e
        inc     a
        and     a, #INNER
        ret     nz
        push    bc
        ld      e, d
        ld      a, (way)
        cpl
        inc     a
        add     a, b
        ld      b, a
        call    read
        pop     bc
        call    faces
        ld      a, d
        ld      d, e
        ld      e, a
        ret     nz
        ld      a, (thick)
        xor     a, e
        and     a, #THUD_SLOPE_LEFT
        ret

/* Whether a step would put the middle of the feet (a = 0) or of the head (a = THUD_SLOPE_CEILING)
 * into a slope. Out: nz if so, c = their row. Clobbers: all. */
digs_in:
        call    face_y
        ld      a, (lead)
        call    middle_digs
        ret     nz
        call    left_thick_end
        jr      nz, 2$
        ld      a, d
        or      a, a
        call    nz, faces
        ret     nz
        push    bc
        dec     c
        ld      a, (facing)
        or      a, a
        jr      z, 1$
        inc     c
        inc     c
1$:     call    read
        pop     bc
        call    faces
        jr      z, 4$
2$:     ld      a, (trail)
        call    middle_digs
        ret     nz
        call    left_thick_end
        jr      nz, 3$
        ld      a, e
        and     a, #THUD_ANY_SLOPE
        cp      a, #THUD_SLOPE_LOW
        ret     z
        call    faces
        ret     nz
        ld      a, (thick)
        xor     a, d
        and     a, #THUD_SLOPE_LEFT
        jr      z, 4$
3$:     xor     a, a
        ret
4$:     or      a, #1
        ret

/* Takes one step along X, or with to_go = 0 only looks. Out: nz if blocked. Clobbers: all.
 * A step that keeps both middle pixels in their cell needs that cell alone. */
step_x:
        call    wall
        ret     nz
        call    under_a_roof
        jp      nz, any_step
        ld      a, (to_go)
        or      a, a
        jp      z, any_step
        ld      a, (at_x)
        ld      e, a
        ld      hl, #border
        ld      d, (hl)
        ld      hl, #trail
        add     a, (hl)
        xor     a, d
        and     a, #INNER
        jp      z, any_step
        dec     hl
        ld      a, (hl)
        add     a, e
        xor     a, d
        and     a, #INNER
        jp      z, any_step
        ld      a, (hl)
        call    column_at
        xor     a, a
        call    face_y
        call    read
        cp      a, #THUD_SLOPE_FULL
        jr      c, flat_step
        ld      a, (last_x)
        srl     a
        bit     4, d
        jr      nz, 1$
        adc     a, #0                   /* the middle pixel that is higher */
1$:     ld      hl, #at_x
        add     a, (hl)
        ld      e, a
        ld      a, (way)
        add     a, e
        call    height
        ld      hl, #room
        sub     a, (hl)
        jr      z, on_ground
        inc     a
        jr      z, 2$
        bit     7, a
        jr      nz, in_air
        cp      a, #2
        jp      nz, any_step
        ld      a, (mode)
        and     a, #THUD_SLOPES_STOP
        jp      nz, any_step
        ld      hl, #at_y
        ld      a, (hl)
        and     a, #INNER
        jp      z, any_step
        dec     (hl)
        jr      on_ground
2$:     ld      a, (mode)
        or      a, a
        jr      nz, in_air
        ld      a, e
        call    height
        cp      a, (hl)
        jr      c, in_air
        ld      hl, #at_y
        ld      a, #1
        call    advance
on_ground:
        call    in_air
grounded:
        ld      hl, #state
        set     3, (hl)
        ret

flat_step:
        ld      a, (room)
        or      a, a
        jr      nz, in_air
        ld      hl, #back
        ld      a, (at_x)
        add     a, (hl)
        ld      hl, #border
        xor     a, (hl)
        and     a, #INNER
        jr      z, any_step
        ld      a, (state)
        and     a, #THUD_BOTTOM
        jr      nz, on_ground
in_air:
        ld      hl, #at_x
        jp      step

any_step:
        xor     a, a
        call    digs_in
        ld      a, #THUD_TOP
        jr      nz, ride
        call    under_a_roof
        call    nz, digs_in
        ld      a, #THUD_BOTTOM
        jr      nz, ride
        ld      a, (to_go)
        or      a, a
        ret     z
        ld      a, (mode)
        or      a, a
        jr      nz, in_air

/* Steps, and follows the ground down a pixel if the body was on it. */
        ld      a, (state)
        push    af
        call    in_air
        call    standing
        pop     bc
        jr      nz, 3$
        push    bc
        ld      a, #1
        call    advance_y
        call    standing
        pop     bc
        jr      z, 2$
        bit     3, b
        jr      nz, 3$
        ld      a, #255
        call    advance_y
        ld      a, (way)
        cpl
        inc     a
        ld      hl, #at_x
        call    advance
        call    standing
        push    af
        call    in_air
        pop     af
        ret     z
        ld      a, #1
        call    advance_y
3$:     xor     a, a
        jp      grounded
2$:     ld      a, #255
advance_y:
        ld      hl, #at_y
        jp      advance

standing:
        ld      a, #THUD_BOTTOM
        jp      blocked_y

/* Moves the body up a floor (a = THUD_TOP) or down a ceiling until the step fits, and takes it.
 * In: c = the row that it digs into. */
ride:
        ld      (ride_side), a
        ld      a, c
        ld      (ride_row), a
        ld      hl, #at_y
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl)
        push    bc
        push    af
        ld      a, (mode)
        and     a, #THUD_SLOPES_STOP
        jr      nz, 3$
1$:     ld      a, (ride_side)
        call    blocked_y
        jr      nz, 3$
        ld      a, (ride_side)
        rra
        sub     a, #3                   /* -1 or 1 */
        call    advance_y
        call    ride_facing
        call    digs_in
        jr      nz, 1$
        call    ride_facing
        xor     a, #THUD_SLOPE_CEILING
        call    digs_in
        jr      nz, 3$
        call    wall
        jr      nz, 4$
        ld      a, (to_go)
        or      a, a
        jr      z, 4$
        add     sp, #4
        jp      in_air
3$:     ld      hl, #state
        set     6, (hl)                 /* THUD_HIT_SLOPE */
        ld      a, (ride_row)
        ld      c, a
        call    record_hit_row
4$:     pop     de
        pop     bc
        ld      hl, #at_y
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        ld      (hl), d
        ret

/* Out: a = 0 and z for a floor, or THUD_SLOPE_CEILING. */
ride_facing:
        ld      a, (ride_side)
        add     a, a
        add     a, a
        and     a, #THUD_SLOPE_CEILING
        ret
