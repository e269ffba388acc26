/* A column that it is entering may have a ceiling slope in rows that it has not read. */
lift_after_ride:
        ld      a, (ENTERING)
        or      a, a
        jr      nz, lift

/* As lift, but at once if that is the top and no ceiling slope is near. */
lift_if_any:
        bit     TOP_BIT, b
        jr      z, lift
        BODY    AT_NEARBY
        bit     CEILING_BIT, (hl)
        ret     z

/* How far the body has to rise off the floor to take a step. Past a thick end that is into the next
 * row, where it must ask again. In: b = the bottom, or the top. Out: a and z. Keeps b. */
lift:   push    bc
        call    find_lift
        pop     bc
        or      a, a
        ret
find_lift:
        xor     a, a
        ld      (left_the_row), a
        ld      (rise), a
        BODY    B_FEET
        ld      a, #-1
        bit     TOP_BIT, b
        jr      z, 1$
        inc     hl
        ld      a, #1
1$:     ld      c, (hl)
        ld      hl, #end_row
        ld      (hl), c
        inc     hl
        add     a, c
        ld      (hl), a                 /* the row that it would rise into */
        push    bc
        call    gap_y
        ld      (GAP), a
        call    slopes_met_ahead
        pop     hl
        ld      a, (phase)
        dec     a
        jr      z, 2$
        dec     a
        jr      z, crossing
        jr      3$

        /* The leading pixel is in the next column, and the trailing one is about to be. */
2$:     ld      a, c
        or      a, a
        jr      z, 3$
        push    hl
        call    thickens
        pop     hl
        jr      nz, 3$
        push    bc
        ld      b, h
        call    slopes_at
        call    lead_first
        ld      a, b
        pop     bc
        call    corner_rests
        jr      nz, out_of_row
3$:     ld      a, b
        or      a, a
        ret     z
        ld      hl, #PIXEL_LEFT
        bit     THICK_LEFT_BIT, b
        jr      nz, 4$
        inc     hl
4$:     ld      a, (way)
        add     a, (hl)

/* Raises `rise` to how far pixel a is under the surface of slope b. Out: a = `rise`. */
dig:    call    clearance
        ld      hl, #rise
        jr      nc, 1$
        cpl
        inc     a
        cp      a, (hl)
        jr      c, 1$
        ld      (hl), a
1$:     ld      a, (hl)
        ret

crossing:
        ld      a, b
        or      a, a
        jr      z, 2$
        BODY    B_W
        bit     0, (hl)
        ld      a, (lead_pixel)
        call    z, dig                  /* the trailing pixel comes to where the leading one is */
        ld      a, b
        call    thickens
        jr      nz, 2$

        /* The leading pixel goes from a thick end up on to what follows. */
        ld      a, (end_row)
        call    cell_ahead
        or      a, a
        jr      z, 1$
        call    facing_slope
        jr      z, out_of_row
1$:     push    af
        ld      a, (end_row+1)
        call    cell_ahead
        call    facing_slope
        pop     hl
        jr      nz, out_of_row
        ld      a, h
        BODY    B_W
        bit     0, (hl)
        call    nz, corner_rests
        jr      nz, out_of_row
2$:     ld      a, (end_row)
        call    cell_ahead
        call    facing_slope
        jr      z, 3$
        ld      b, a
        bit     ONE_WAY_BIT, a
        call    nz, thickens            /* from behind, it passes under a one-way slope */
        jr      nz, 3$
        ld      a, (lead_pixel)
        ld      hl, #way
        add     a, (hl)
        jr      dig
3$:     ld      a, (rise)
        ret
out_of_row:
        ld      a, #255
        ld      (left_the_row), a
        ld      a, (GAP)
        cpl
        add     a, #(CELL + 1)
        ret

/* In: c = a slope whose thick end the trailing middle pixel is leaving, a = the one after it or 0.
 * Out: nz if the box's corner then rests on that end. */
corner_rests:
        or      a, a
        jr      z, 1$
        call    thickens
        jr      nz, 2$                  /* the other side of a peak */
1$:     ld      a, c
        and     a, #(THUD_SLOPE_FULL | THUD_SLOPE_ONE_WAY)
        cp      a, #THUD_SLOPE_FULL
        jr      nz, 2$
        or      a, a
        ret
2$:     xor     a, a
        ret
