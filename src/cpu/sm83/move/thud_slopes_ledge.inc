/* Out: carry if the column that side b is flush with is a wall, or a ledge that the body stops at.
 * Keeps bc. */
column_stops:
        ld      a, (ENTERING)
        or      a, a
        jr      nz, 1$
        call    wall_ahead
        jr      c, stays_blocked
        ld      a, b
        ld      (ENTERING), a
1$:     call    may_stop_at_ledge
        ret     nc
        push    bc
        call    ground_ahead
        pop     bc
        and     a, #(THUD_BOTTOM | THUD_ANY_SLOPE)
        ret     nz
        BODY    B_FEET
        ld      a, (hl)
        jp      record_hit

/* Remembers that side b is blocked. Out: carry. */
stays_blocked:
        BODY    B_STATE
        ld      a, b
        or      a, (hl)
        ld      (hl), a
        scf
        ret

/* Out: a = the shape of the ground in that column, followed from under the middle. Clobbers: bc. */
ground_ahead:
        call    face_the_way
        BODY    B_LEFT
        ld      a, (hl+)
        dec     a
        bit     LEFT_BIT, b
        jr      nz, 1$
        ld      a, (hl)
        inc     a
1$:     ld      (rise), a               /* free for now, so it holds the column */
        ld      b, #THUD_BOTTOM
        call    slopes_met_ahead
        ld      a, (lead_column)
        ld      c, b
        ld      b, a
        ld      a, c
        BODY    B_FEET
        ld      c, (hl)
        or      a, a
        jr      nz, 3$
2$:     inc     c
        call    cell
3$:     ld      l, a
        ld      a, (rise)
        cp      a, b
        ld      a, l
        ret     z
        call    facing_slope
        jr      z, 4$
        cp      a, #THUD_SLOPE_HIGH
        jr      nc, 5$
        call    thickens
        jr      4$
5$:     xor     a, a
4$:     push    af                      /* nz if this slope runs out at the bottom of its row */
        ld      a, (way)
        add     a, b
        ld      b, a
        dec     c
        call    cell
        call    facing_slope
        pop     hl
        jr      nz, 3$
        push    hl
        inc     c
        call    cell
        ld      l, a
        pop     af
        ld      a, l
        jr      z, 3$
        and     a, #(THUD_BOTTOM | THUD_ANY_SLOPE)
        jr      z, 2$
        ld      a, l
        jr      3$
