/* thud_moves_drift, for a hero that is not pushed up or down
 * In: de = the moves, a = the plan. Out: a = the events. Clobbers: all. */
        COPY    b, c, d, e
        AT_BC   _MOVES_PUSH_X
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        AT_BC   _MOVES_DRIFT_X
        STORE   d, e
        push    af
        AT_BC   _MOVES_USES
        and     a, (hl)
        inc     hl
        inc     hl
        or      a, (hl)
        rra                             /* THUD_DRIFT_KEPT */
        jr      nc, 1$
        pop     af
        push    af
        CALL_MOVE _DO_MOMENTUM
1$:     AT_BC   _MOVES_DRIFTS
        bit     1, (hl)                 /* THUD_DRIFT_SURFACE */
        jr      z, 2$
        HERO
        AT_DE   _HERO_STATE
        ld      a, (hl)
        dec     a
        jr      nz, 2$
        pop     af
        CALL_MOVE _DO_TREAD
        push    af
2$:     AT_BC   _MOVES_PUSH_Y
        ld      a, (hl+)
        or      a, (hl)
        jr      z, 3$
        pop     af
        COPY    d, e, b, c
        jp      _thud_moves_drift_both_ways
3$:     AT_BC   _MOVES_DRIFT_X
        LOAD_DE
        COPY    h, l, b, c
        LOAD_BC                         /* from here on, the hero */
        ld      a, d
        or      a, e
        pop     hl
        ld      a, h
        jr      z, no_drift
        bit     5, a                    /* THUD_STEP_MOVE */
        jr      nz, drift
no_drift:
        COPY    d, e, b, c
        jp      _thud_platformer_step

drift:
        push    de
        AT_BC   _HERO_PUPPET
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        call    thud_hero_pace
        AT_DE   _BODY_VX
        pop     de
        push    hl
        push    af
        ld      a, (hl)
        add     a, e
        ld      e, (hl)
        ld      (hl+), a
        ld      a, (hl)
        adc     a, d
        ld      d, (hl)
        ld      (hl), a
        pop     af
        push    de                      /* its own speed */
        AT_BC   _HERO_PUPPET
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        call    thud_hero_travel
        pop     de
        AT_BC   _HERO_BLOCKED
        ld      b, (hl)
        bit     7, d
        jr      nz, 1$
        rr      b
1$:     rr      b                       /* carry if it is blocked that way */
        jr      nc, 2$
        ld      de, #0
2$:     pop     hl
        STORE   d, e
        ret
