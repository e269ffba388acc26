/* thud_moves_float
 * In: de = the moves, a = the plan, which it keeps. Clobbers: the rest. */
        bit     FALL_BIT, a
        ret     z
        push    af
        COPY    h, l, d, e
        LOAD_BC
        AT_BC   _HERO_STUNNED
        ld      a, (hl)
        or      a, a
        jr      nz, floated
        push    de
        AT_DE   _MOVES_FLOATING
        LOAD_HL
        LOAD_DE
        inc     hl
        push    hl                      /* where the limit on frames is */
        COPY    h, l, b, c
        LOAD_HL
        inc     hl
        inc     hl                      /* the gravity */
        ld      a, e
        sub     a, (hl)
        ld      e, a
        inc     hl
        ld      a, d
        sbc     a, (hl)
        ld      d, a                    /* de = the fastest */
        AT_BC   _HERO_PUPPET
        LOAD_HL
        ld      bc, #_BODY_VY
        add     hl, bc
        ld      a, (hl+)
        sub     a, e
        ld      a, (hl-)
        sbc     a, d
        rla
        pop     bc
        ld      a, (bc)
        pop     bc
        jr      c, floated
        push    hl
        or      a, a
        jr      z, 1$
        AT_BC   _MOVES_DASHES+1
        dec     a
        cp      a, (hl)
        jr      c, 2$
        inc     (hl)
1$:     AT_BC   _MOVES_DOING
        set     FLOATING_BIT, (hl)
        pop     hl
        push    hl
        STORE   d, e
2$:     pop     hl
floated:
        pop     af
        ret
