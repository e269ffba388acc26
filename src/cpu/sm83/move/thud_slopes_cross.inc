/* A body that is clear of the floor takes both middle pixels into the next column at once. This
 * returns only if that is in doubt. In: the leg on the stack, as far as the next wall. */
cross_freely:
        BODY    AT_NEARBY
        ld      a, (hl)
        and     a, #(THUD_SLOPE_CEILING | THUD_SLOPE_ONE_WAY)
        ret     nz
        ld      b, #THUD_BOTTOM
        call    gap_y
        ld      c, a
        call    is_held
        cp      a, #1
        ld      a, c
        sbc     a, #0                   /* one that would follow the ground must not touch it */
        ret     c
        ld      (GAP), a
        call    slopes_at
        call    lead_first
        ld      a, c
        call    clears_end
        ret     c
        ld      a, (phase)
        dec     a
        jr      z, 1$
        BODY    B_FEET
        ld      a, (hl)
        call    cell_ahead
        call    facing_slope
        ld      b, a
1$:     ld      a, b
        or      a, a
        jr      z, 2$
        xor     a, #THUD_SLOPE_LEFT     /* as its start is the end of its mirror image */
        call    clears_end
        ret     c
2$:     ld      a, c
        or      a, a
        jr      z, 4$
        call    thickens
        jr      nz, 4$

        /* From a thick end it must be going on to a slope, with none over that, and not resting on
         * it. */
        ld      a, b
        or      a, a
        ret     z
        call    corner_rests
        ret     nz
        ld      a, (phase)
        dec     a
        jr      z, 4$
        BODY    B_FEET
        ld      a, (hl)
        dec     a
        call    cell_ahead
        call    facing_slope
        ret     nz
4$:     pop     hl
        ld      a, (to_go)
        or      a, a
        jp      z, looked
        ld      a, (phase)
        BODY    B_W
        bit     0, (hl)
        jr      z, 5$
        ld      a, #1
5$:     pop     hl                      /* a = the pixels until both are across */
        dec     a
        cp      a, l
        inc     a
        jr      nc, 6$
        ld      c, b
        ld      l, a
6$:     push    hl
        ld      (ROOFS_STALE), a
        call    set_floors
        pop     bc
        ld      a, b
        jp      run_above

/* In: a = a floor slope or 0. Out: carry if GAP does not clear its last two pixels. Keeps bc. */
clears_end:
        or      a, a
        ret     z
        push    bc
        ld      b, a
        res     THICK_LEFT_BIT, b
        call    thickens
        ld      a, #INNER
        jr      z, 1$
        ld      a, #1
1$:     call    clearance
        pop     bc
        ret
