/* thud_moves_tread
 * In: de = the moves, a = the plan. Out: a = the plan. Clobbers: all. */
        push    af
        AT_DE   _MOVES_SURFACE
        LOAD_BC
        AT_BC   _SURFACE_GRIP
        ld      a, (hl+)
        and     a, (hl)
        push    af
        inc     hl
        LOAD_BC                         /* belt_x */
        AT_DE   _MOVES_DRIFT_X
        ld      a, c
        add     a, (hl)
        ld      (hl+), a
        ld      a, b
        adc     a, (hl)
        ld      (hl), a
        pop     bc
        pop     af
        bit     4, b                    /* THUD_SURFACE_WHOLE */
        ret     nz
        bit     RUN_BIT, a
        ret     z
        push    af
        COPY    h, l, d, e
        LOAD_HL
        LOAD_HL
        AT_HL   _RUN_SPEED
        LOAD_BC
        pop     af
        jp      thud_moves_amble

/* In: de = the moves. Clobbers: all. */
_thud_moves_feel_on::
        push    de
        COPY    h, l, d, e
        LOAD_BC                         /* bc = the hero */
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        jp      z, in_c
        AT_DE   _MOVES_SURFACE
        ld      a, (hl+)
        or      a, (hl)
        jp      nz, in_c
        AT_DE   _MOVES_GROUND_SPAN
        ld      (hl), a
        AT_BC   _HERO_BLOCKED
        ld      a, (hl)
        and     a, #THUD_X_SIDES
        jr      z, felt
        push    af
        COPY    h, l, b, c
        LOAD_DE
        AT_DE   _WALL_JUMPS
        ld      a, (hl)
        AT_DE   _WALL_SLIDE
        or      a, (hl)
        inc     hl
        or      a, (hl)
        pop     de
        jr      z, felt
        AT_BC   _HERO_PUPPET
        LOAD_HL
        AT_HL   _BODY_H
        ld      a, (hl-)
        bit     0, d                    /* THUD_LEFT */
        ld      de, #-1
        jr      nz, 1$
        inc     d
        ld      e, (hl)
1$:     push    de
        dec     hl
        ld      d, (hl)
        dec     hl
        srl     a
        add     a, (hl)
        ld      e, a
        jr      nc, 2$
        inc     d                       /* de = the waist */
2$:     dec     hl
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        push    de
        push    hl
        ldhl    sp, #4
        LOAD_HL
        pop     de
        add     hl, de
        COPY    d, e, h, l
        pop     hl
        pop     af
        call    thud_hero_trait
        jr      c, in_c
        or      a, a
        jr      z, in_c
        ld      a, l
        inc     h
        dec     h
        jr      nz, in_c
        pop     de
        push    de
        AT_DE   _MOVES_LAST_KIND
        sub     a, (hl)
        inc     hl
        or      a, (hl)
        inc     hl
        or      a, (hl)
        inc     hl
        or      a, (hl)
        jr      z, felt
in_c:
        pop     de
        jp      _thud_moves_feel
felt:
        pop     de
        ret
