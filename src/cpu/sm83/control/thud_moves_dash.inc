/* thud_moves_dash_on
 * In: de = the moves, a = the buttons. Out: a = the events. Clobbers: all. */
        ld      c, a
        AT_DE   _MOVES_DASH_LEFT
        ld      a, (hl+)
        or      a, (hl)
        jr      nz, in_c
        AT_DE   _MOVES_COOLDOWN
        cp      a, (hl)
        jr      z, 1$
        dec     (hl)
        ret
1$:     COPY    h, l, d, e
        LOAD_HL
        AT_HL   _HERO_HELD
        ld      a, (hl)
        cpl
        and     a, c
        and     a, #THUD_BUTTON_DASH
        jr      nz, in_c
        AT_DE   _MOVES_DUE
        ld      (hl), a
        ret
in_c:
        ld      a, c
        jp      _thud_moves_dash

/* In: de = the moves. Out: a = whether it is along the ground. Clobbers: all. */
_thud_moves_dash_speed::
        COPY    h, l, d, e
        LOAD_BC
        push    bc                      /* the hero */
        AT_DE   _MOVES_DASH_LEFT+3
        ld      a, (hl-)
        ld      d, a
        ld      a, (hl-)
        ld      e, a                    /* the speed */
        ld      a, (hl-)
        ld      b, a
        ld      a, (hl)
        ld      c, a
        sub     a, e
        ld      a, b
        sbc     a, d
        jr      nc, 1$
        COPY    d, e, b, c
1$:     ld      a, c
        sub     a, e
        ld      (hl+), a
        ld      a, b
        sbc     a, d
        ld      (hl-), a
        dec     hl
        ld      a, (hl)                 /* the way */
        pop     hl
        push    hl
        ld      bc, #_HERO_PUPPET
        add     hl, bc
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        AT_BC   _BODY_VX
        call    along
        AT_BC   _BODY_VY
        rrca
        rrca
        and     a, #3
        jr      z, level
        pop     bc
        call    along
        xor     a, a
        ret
level:
        pop     bc
        inc     a
        ld      (hl+), a
        xor     a, a
        ld      (hl+), a
        COPY    d, e, h, l
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        sub     a, #1
        sbc     a, a
        ld      (de), a                 /* fy */
        and     a, #1
        ret

/* The velocity at hl = de, toward the side in the low two bits of a, or 0. Keeps: a, bc, de. */
along:
        STORE   #0, #0
        dec     hl
        bit     1, a
        jr      z, 1$
        STORE   d, e
        ret
1$:     bit     0, a
        ret     z
        push    af
        xor     a, a
        sub     a, e
        ld      (hl+), a
        sbc     a, a
        sub     a, d
        ld      (hl), a
        pop     af
        ret
