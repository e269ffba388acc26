/* thud_moves_drift. Out: a = the events. */
        AT_DE   _MOVES_PUSH_X
        ld      a, (hl+)
        ld      (DRIFT_X), a
        ld      a, (hl)
        ld      (DRIFT_X + 1), a
        ld      a, (PLAN)
        AT_DE   _MOVES_USES
        and     a, (hl)
        inc     hl
        or      a, (hl)
        rra                             /* THUD_DRIFT_KEPT */
        jr      nc, 1$
        push    hl
        CALL_MOVE _DO_MOMENTUM
        pop     hl
1$:     bit     1, (hl)                 /* THUD_DRIFT_SURFACE */
        jr      z, 2$
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        AT_DE   _DO_TREAD
        call    z, thud_moves_call
2$:     push    de
        ld      a, (PLAN)
        bit     MOVE_BIT, a
        jr      z, drifted
        AT_DE   _MOVES_PUSH_Y
        ld      a, (hl+)
        or      a, (hl)
        jr      nz, push_y
        ITS_BODY
        ld      hl, #DRIFT_X + 1
        ld      a, (hl-)
        or      a, (hl)
        dec     hl
        ld      a, (hl)                 /* the plan */
        jr      z, no_drift
        call    thud_hero_pace
        call    drift_across
drifted:
        pop     de
        ret
no_drift:
        call    thud_hero_step
        pop     de
        ret

/* In: de = the body, which it clobbers. Out: a = the events. */
drift_across:
        AT_DE   _BODY_VX
        push    hl
        LOAD_HL
        push    hl                      /* its own speed */
        AT_DE   _BODY_VX
        ld      a, (DRIFT_X)
        add     a, (hl)
        ld      (hl+), a
        ld      a, (DRIFT_X + 1)
        adc     a, (hl)
        ld      (hl), a
        ld      a, (PLAN)
        call    thud_hero_travel
        pop     de
        AT_BC   _HERO_BLOCKED
        ld      l, (hl)
        bit     7, d
        jr      nz, 1$
        rr      l
1$:     rr      l                       /* carry if it is blocked that way */
        jr      nc, 2$
        ld      de, #0
2$:     pop     hl
        STORE   d, e
        ret

/* In: hl = the address of push_y's high byte. */
push_y:
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        push    hl
        rla
        jr      nc, drift_both_ways
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        jr      nz, drift_both_ways
        AT_DE   _MOVES_DOING
        bit     SWIMMING_BIT, (hl)
        jr      z, 1$
        AT_DE   _MOVES_SWIM+1
        or      a, (hl)
        jr      z, 1$
        THROUGH _MOVES_SWIM, _SWIM_SINK
        jr      2$
1$:     SETTING _MAX_FALL
2$:     pop     de
        add     hl, de
        bit     7, h
        jr      nz, 3$
        ld      de, #0
3$:     push    de

drift_both_ways:
        call    thud_hero_body
        ld      a, (PLAN)
        call    thud_hero_pace
        AT_DE   _BODY_VY
        LOAD_HL
        pop     de
        push    hl                      /* its own speed */
        add     hl, de
        push    hl
        call    thud_hero_body
        pop     hl
        call    thud_hero_set_vy
        call    drift_across
        call    thud_hero_body
        pop     hl
        push    af
        push    hl
        AT_BC   _HERO_BLOCKED
        ld      a, (hl)
        bit     BOTTOM_BIT, a
        jr      z, 1$
        AT_BC   _HERO_JUMPING
        ld      (hl), #0
1$:     pop     hl
        bit     7, h
        jr      nz, 2$
        and     a, #THUD_BOTTOM
2$:     and     a, #THUD_Y_SIDES
        jr      z, 3$
        ld      hl, #0
3$:     call    thud_hero_set_vy
        pop     af
        pop     de
        ret
