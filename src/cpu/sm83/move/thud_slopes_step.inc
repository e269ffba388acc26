/* The single pixel at which the middle changes column, or an edge changes row. The rules are
 * written for the feet and the floor, and with FACING serve the head and the ceiling. */

/* Goes one pixel, or with to_go at 0 only looks, and then on with the leg. */
step:   push    bc
        call    face_the_way
        ld      a, #255
        ld      (cells_ahead), a        /* no row of that parity */
        inc     a
        ld      (cells_ahead+2), a
        ld      a, (phase)
        or      a, a
        call    nz, cross_freely
        ld      b, #THUD_BOTTOM
        call    lift
        jp      nz, ride
        ld      b, #THUD_TOP
        call    lift_if_any
        jp      nz, ride
        pop     bc
        ld      a, (to_go)
        or      a, a
        ret     z
        call    is_held
        scf
        ccf
        call    z, is_grounded
        push    af
        call    step_across
        pop     af
        jr      nc, stepped

        /* It follows the ground down by a pixel. */
        push    bc
        call    mark_height
        ld      bc, #((THUD_BOTTOM << 8) | 2)
        call    travel
        ld      a, b
        push    af
        call    c, pressed
        pop     af
        call    nc, restore_height
        pop     bc
stepped:
        ld      c, #1
        jp      ran

/* In: b and c = the floor slopes of the leading and the trailing middle pixel. */
set_floors:
        call    lead_first
        BODY    AT_FLOORS
        ld      (hl), b
        inc     hl
        ld      (hl), c
        ret

/* Takes the body up the floor until the step fits.
 * In: a = the lift, b = the side that digs in, and the leg on the stack. */
ride:   ld      c, a
        BODY    B_SLOPES
        ld      a, (hl)
        cp      a, #THUD_SLOPES_STOP
        jr      z, hit_slope
        call    mark_height
1$:     push    bc
        ld      a, b
        xor     a, #THUD_Y_SIDES
        ld      b, a
        call    travel
        pop     bc
        jr      c, no_room
        BODY    AT_NEARBY
        ld      a, (left_the_row)
        ld      c, a                    /* 0 if it will be standing */
        or      a, (hl)
        bit     ONE_WAY_BIT, a
        jr      z, 2$
        push    bc
        call    lift
        pop     bc
        jr      z, 2$
        ld      c, a
        jr      1$
2$:     push    bc
        ld      a, b
        xor     a, #THUD_Y_SIDES
        ld      b, a
        call    lift_after_ride
        pop     bc
        jr      nz, no_room
        ld      a, c
        cpl
        and     a, b
        and     a, #THUD_BOTTOM
        ld      (rise), a
        pop     bc

        /* At its new height, the column ahead may be a wall. */
        ld      a, (ENTERING)
        or      a, a
        jr      z, 4$
        BODY    AT_NEARBY
        bit     ONE_WAY_BIT, (hl)
        jr      nz, 3$
        BODY    B_FEET
        ld      a, (marked_rows)
        cp      a, (hl)
        jr      nz, 3$
        inc     hl
        ld      a, (marked_rows+1)
        cp      a, (hl)
        jr      z, 4$
3$:     call    wall_ahead
        jr      c, 5$
4$:     ld      a, (to_go)
        or      a, a
        jr      z, 5$
        call    step_across
        ld      a, (rise)
        or      a, (hl)
        ld      (hl), a
        jp      stepped
5$:     push    af
        call    restore_height
        pop     af
        ret

no_room:
        call    restore_height
hit_slope:
        BODY    B_FEET
        bit     TOP_BIT, b
        jr      z, 1$
        inc     hl
1$:     ld      a, (hl)
        call    record_hit
        BODY    B_STATE
        set     HIT_SLOPE_BIT, (hl)
        pop     bc
        scf
        ret

/* Goes a pixel toward side b, and takes the floors with it.
 * Out: hl = the state, with neither the top nor the bottom known. Keeps b. */
step_across:
        ld      a, (phase)
        or      a, a
        jr      z, 4$
        ld      (ROOFS_STALE), a
        push    bc
        ld      b, #THUD_BOTTOM
        call    slopes_at
        call    lead_first
        ld      a, (phase)
        dec     a
        jr      z, 1$
        BODY    B_FEET
        ld      a, (hl)
        call    cell_ahead
        call    facing_slope
        ld      b, a
        BODY    B_W
        bit     0, (hl)
        jr      z, 2$
1$:     ld      c, b
2$:     call    set_floors
        pop     bc
4$:     ld      c, #1
        call    advance
        RELEASE Y_SIDES
        ret

/* Notes what a change of height would change. Keeps bc. */
mark_height:
        BODY    B_Y
        ld      a, (hl)
        ld      (marked_y), a
        BODY    B_ZONES
        ld      a, (hl)
        ld      (marked_zones), a
        BODY    B_FLAGS
        ld      a, (hl+)
        ld      (marked_flags), a
        inc     hl
        ld      a, (hl+)
        ld      (marked_rows), a
        ld      a, (hl)
        ld      (marked_rows+1), a
        BODY    AT_FLOORS
        ld      a, (hl+)
        ld      (marked_floors), a
        ld      a, (hl)
        ld      (marked_floors+1), a
        ret

/* Goes back to that height. Keeps bc. */
restore_height:
        push    bc
1$:     BODY    B_Y
        ld      a, (marked_y)
        sub     a, (hl)
        jr      z, 3$
        ld      bc, #((THUD_BOTTOM << 8) | 1)
        rla
        jr      nc, 2$
        ld      b, #THUD_TOP
2$:     call    gap_y
        call    z, add_row
        call    go_y
        jr      1$
3$:     BODY    B_ZONES
        ld      a, (marked_zones)
        ld      (hl), a
        BODY    B_FLAGS
        ld      a, (marked_flags)
        ld      (hl), a
        BODY    AT_FLOORS
        ld      a, (marked_floors)
        ld      (hl+), a
        ld      a, (marked_floors+1)
        ld      (hl), a
        pop     bc
        ret

/* Works out what follows from the way that the body is going. In: b = that side, which is kept. */
face_the_way:
        call    find_middle
        ld      hl, #MIDDLE_LEFT
        ld      a, (hl+)
        sub     a, (hl)
        and     a, #SPLIT
        ld      c, a
        bit     LEFT_BIT, b
        jr      z, 1$
        dec     hl
1$:     ld      a, (hl+)
        ld      (lead_column), a
        inc     hl
        ld      a, (hl)
        ld      hl, #lead_pixel
        ld      (hl+), a
        bit     LEFT_BIT, b
        jr      nz, 2$
        cpl
2$:     and     a, #INNER
        jr      nz, 3$
        ld      c, #CROSSING
3$:     ld      a, c
        ld      (hl+), a                /* phase */
        ld      a, b
        rra
        sbc     a, a
        or      a, #1
        ld      (hl+), a                /* way */
        and     a, #THUD_SLOPE_LEFT
        ld      (hl), a                 /* uphill */
        ret

/* In: a = a slope. Out: z if it thickens the way that the body is going. */
thickens:
        ld      hl, #uphill
        xor     a, (hl)
        and     a, #THUD_SLOPE_LEFT
        ret

/* As slopes_met, but with the leading middle pixel's in b. */
slopes_met_ahead:
        call    slopes_met

/* Swaps b and c if the body is going right. */
lead_first:
        ld      a, (uphill)
        or      a, a
        ret     nz
        ld      a, b
        ld      b, c
        ld      c, a
        ret

/* In: a = a row.
 * Out: a = the shape there in the column after the leading middle pixel's. One is kept for odd rows
 * and one for even. Keeps bc. */
cell_ahead:
        ld      hl, #cells_ahead
        bit     0, a
        jr      z, 1$
        inc     hl
        inc     hl
1$:     cp      a, (hl)
        ld      (hl+), a
        jr      nz, 2$
        ld      a, (hl)
        ret
2$:     push    bc
        push    hl
        ld      c, a
        ld      a, (lead_column)
        ld      hl, #way
        add     a, (hl)
        ld      b, a
        call    cell
        pop     hl
        ld      (hl), a
        pop     bc
        ret
