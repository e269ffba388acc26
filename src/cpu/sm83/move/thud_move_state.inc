/* What body->state adds to a move: walls that it presses on, and fractions that are not yet set. */

/* Forgets the floor and ceiling. In: de = body, b = its state. Out: a and b = the new state. */
release_y:
        ld      a, b
        and     a, #(255 - THUD_Y_SIDES)
        ld      b, a
        inc     de
        inc     de
        ld      (de), a
        dec     de
        dec     de
        ret

/* In: hl = fx, a = the bits of the state that move_x cannot take. */
unusual:
#if BANKED_SLOPES
        cp      a, #SLOW
        jr      z, among_slopes
#elif THUD_SLOPES
        cp      a, #SLOW
        jp      z, slow_lane
#endif
        cp      a, #THUD_FRESH_X
        jr      nc, fresh_or_slow
against_wall:
        inc     hl
        ld      a, (hl+)
        or      a, (hl)
        jp      z, skip_x
        ld      a, (hl-)
        dec     hl
        rla
        sbc     a, a                    /* 255 going left, 0 going right */
        cpl
        ld      c, a
        xor     a, b
        rra                             /* THUD_LEFT is bit 0 */
        ld      a, b
        jr      nc, 1$
        ld      (hl), c
        and     a, #THUD_X_SIDES
        push    af
        call    skip_x
        pop     bc
        or      a, b
        ret
1$:     and     a, #(255 - THUD_X_SIDES)
        ld      b, a
        dec     hl
        ld      (hl+), a
        jp      move_x

/* A fraction starts at the back of the pixel, on the first move that has a direction. */
fresh_or_slow:
        inc     hl
        ld      a, (hl+)
        or      a, (hl)
        jr      z, 1$
        bit     4, b
        jr      z, 1$
        res     4, b
        ld      a, (hl-)
        dec     hl
        rla
        sbc     a, a
        ld      (hl), a
1$:     BODY    B_VY
        ld      a, (hl+)
        or      a, (hl)
        jr      z, 2$
        bit     5, b
        jr      z, 2$
        res     5, b
        ld      a, (hl+)
        rla
        sbc     a, a
        ld      (hl), a
2$:     BODY    B_STATE
        ld      a, b
        ld      (hl+), a
        and     a, #(SLOPE_LANES | THUD_X_SIDES)
        jp      z, move_x
#if THUD_SLOPES
        rla
        jr      nc, against_wall
among_slopes:
        TO_SLOPES slow_lane
#else
        jr      against_wall
#endif
