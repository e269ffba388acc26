/* thud_moves_float, with the tests that thud_moves_update() makes before it. */
        AT_BC   _HERO_STATE
        ld      a, (hl)
        AT_BC   _HERO_STUNNED
        or      a, (hl)
        ret     nz
        AT_BC   _HERO_PUPPET
        LOAD_HL
        AT_HL   _BODY_VY+1
        ld      a, (hl-)
        inc     a
        rla
        ret     c
        ld      a, (PLAN)
        bit     FALL_BIT, a
        ret     z
        push    bc
        push    hl
        COPY    h, l, b, c
        LOAD_BC
        inc     bc
        inc     bc                      /* the gravity */
        AT_DE   _MOVES_FLOATING
        LOAD_HL
        ld      a, (bc)
        cpl
        scf
        adc     a, (hl)
        push    af
        inc     bc
        inc     hl
        ld      a, (bc)
        cpl
        adc     a, (hl)
        ld      b, a
        pop     af
        ld      c, a                    /* bc = the fastest */
        inc     hl
        ld      a, (hl)                 /* the limit on frames */
        pop     hl
        push    hl
        push    af
        ld      a, (hl+)
        sub     a, c
        ld      a, (hl)
        sbc     a, b
        rla
        pop     hl
        jr      c, floated
may_float:
        ld      a, h
        or      a, a
        jr      z, 1$
        AT_DE   _MOVES_DASHES+1
        dec     a
        cp      a, (hl)
        jr      c, floated
        inc     (hl)
1$:     AT_DE   _MOVES_DOING
        set     FLOATING_BIT, (hl)
        pop     hl
        push    hl
        STORE   b, c
floated:
        pop     hl
        pop     bc
        ret
