/* The slow lane's steps along X, up and down slopes. thud_step.c says the same in C. */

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
