/* thud_moves_keep_speed */
        ld      a, (PLAN)
        and     a, #THUD_JUMPED | THUD_AIR_JUMPED | THUD_WALL_JUMPED
        cp      a, #THUD_JUMPED
        jr      z, take_off
        and     a, #THUD_WALL_JUMPED
        AT_BC   _HERO_STATE
        or      a, (hl)
        AT_BC   _HERO_STUNNED
        or      a, (hl)
        jr      nz, keep_nothing
        AT_BC   _HERO_KEEPING
        or      a, (hl)
        jr      z, keep_nothing
        AT_DE   _MOVES_KEPT+1
        ld      a, (hl)
        rla
        sbc     a, a
        add     a, #THUD_RIGHT
        AT_BC   _HERO_BLOCKED
        and     a, (hl)
        jr      nz, keep_nothing
        ld      a, (START_X)
        AT_DE   _MOVES_END_X
        cp      a, (hl)
        AT_DE   _MOVES_KEPT
        call    z, thud_moves_add_drift
        AT_DE   _MOVES_KEPT+1
        jr      kept

take_off:
        AT_BC   _HERO_KEEPING
        ld      (hl), a
        AT_DE   _MOVES_SURFACE+1
        ld      a, (hl-)
        or      a, a
        jr      z, from_a_lift
        ld      a, #_SURFACE_BELT_X
        call    thud_hero_word
        jr      keep
keep_nothing:
        ld      hl, #0
keep:
        PUT     _MOVES_KEPT
kept:
        ld      a, (hl-)
        or      a, (hl)
        AT_DE   _MOVES_DRIFTS
        res     0, (hl)                 /* THUD_DRIFT_KEPT */
        ret     z
        inc     (hl)
        ret

from_a_lift:
        ld      a, #THUD_BOTTOM
        call    thud_hero_touching
        jr      z, keep_nothing
        AT_HL   _ACTOR_ROLE
        ld      a, (hl-)
        and     a, #THUD_CARRIES
        jr      z, keep_nothing
        dec     hl
        push    de
        push    hl                      /* where the lift's body is named */
        AT_DE   _MOVES_END_X+1
        push    hl
        call    thud_hero_body
        call    thud_hero_feet
        pop     hl
        sub     a, (hl)
        pop     hl
        push    hl
        push    de
        ld      d, a
        ld      a, #_BODY_VY
        call    carried_at
        COPY    d, e, h, l
        pop     hl
        bit     7, d
        jr      z, 1$
        AT_HL   _BODY_VY
        ld      a, (hl)
        add     a, e
        ld      (hl+), a
        ld      a, (hl)
        adc     a, d
        ld      (hl), a
1$:     ldhl    sp, #2
        LOAD_DE
        ld      a, (START_X)
        AT_DE   _MOVES_END_X
        sub     a, (hl)
        ld      d, a
        pop     hl
        ld      a, #_BODY_VX
        call    carried_at
        pop     de
        jr      keep

/* In: hl and a = the velocity, as for thud_hero_word; d = the pixels moved. Out: hl. */
carried_at:
        call    thud_hero_word
        ld      a, d
        add     a, #THUD_FURTHEST_CARRY
        cp      a, #2 * THUD_FURTHEST_CARRY + 1
        ret     nc
        ld      a, h
        or      a, l
        jr      z, 1$
        ld      a, h
        sub     a, d
        inc     a
        cp      a, #2
        ret     c
        jr      nz, 1$
        ld      a, l
        or      a, a
        ret     z
1$:     ld      h, d
        ld      l, #0
        ret
