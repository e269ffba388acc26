/* thud_moves_swim_on
 * In: de = the moves, a = the buttons. Out: a = the plan. Clobbers: all. */
        push    de
        push    af
        COPY    h, l, d, e
        ld      c, (hl)
        inc     hl
        ld      b, (hl)                 /* bc = the hero */
        cpl
        AT_BC   _HERO_HELD
        or      a, (hl)
        bit     4, a                    /* a press of jump */
        jr      z, in_c
        AT_DE   _MOVES_DOING
        ld      a, (hl+)
        and     a, (hl)
        and     a, #THUD_SWIMMING
        jr      z, in_c
        AT_BC   _HERO_STUNNED
        ld      a, (hl)
        AT_BC   _HERO_JUMPING
        or      a, (hl)
        jr      nz, in_c
        AT_BC   _HERO_PUPPET
        LOAD_DE
        AT_DE   _BODY_W
        ld      a, (hl+)
        push    hl
        AT_DE   _BODY_X
        call    halfway
        pop     hl
        push    de
        ld      a, (hl-)
        dec     hl
        dec     hl
        call    halfway
        COPY    h, l, d, e
        pop     de
        call    thud_hero_trait
        bit     2, h                    /* THUD_ZONE_WATER */
        jr      nz, paddle
in_c:
        pop     af
        pop     de
        jp      _thud_moves_swim

/* In: hl = an x or a y, a = the size. Out: de = half way along. */
halfway:
        srl     a
        add     a, (hl)
        ld      e, a
        inc     hl
        ld      d, (hl)
        ret     nc
        inc     d
        ret

paddle:
        AT_BC   _HERO_BUFFER
        ld      (hl), #0
        COPY    d, e, b, c
        pop     af
        push    af
        call    _thud_platformer_begin
        pop     de                      /* d = the buttons */
        bit     MOVE_BIT, a
        jr      nz, 1$
        pop     de
        ret
1$:     ld      a, d
        and     a, #THUD_BUTTONS_X
        dec     a
        cp      a, #2
        jr      nc, 2$
        inc     a
        AT_BC   _HERO_FACING
        ld      (hl), a
2$:     AT_BC   _HERO_PUPPET
        LOAD_BC
        pop     hl
        push    hl
        push    bc                      /* the body, under which are the moves */
        AT_HL   _MOVES_SWIM
        LOAD_HL
        push    hl
        push    de
        AT_BC   _BODY_VX
        ld      a, d
        ld      de, #0
        call    toward
        pop     af
        pop     hl
        pop     bc
        push    bc
        push    hl
        push    af
        ld      de, #_SWIM_SINK
        add     hl, de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        AT_BC   _BODY_VY
        rrca
        rrca
        call    toward
        add     sp, #4
        pop     bc
        pop     de
        bit     7, (hl)
        call    nz, _thud_moves_stay_under
        ld      a, #THUD_STEP_MOVE
        ret

/* Out: carry if hl is less than de. */
.macro  BELOW_TARGET
        ld      a, l
        sub     a, e
        ld      a, h
        sbc     a, d
        rla
.endm

/* In: hl = a velocity, a = the buttons of its axis in the low two bits, de = its target if they give
 * none, and the settings second on the stack. Out: hl = its high byte. */
toward:
        push    hl
        ldhl    sp, #6
        ld      c, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, c
        and     a, #3
        dec     a
        cp      a, #2
        jr      nc, 1$
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        dec     hl
        or      a, a
        jr      nz, 1$
        sub     a, e
        ld      e, a
        sbc     a, a
        sub     a, d
        ld      d, a
1$:     inc     hl
        inc     hl
        LOAD_BC                         /* the acceleration */
        pop     hl
        push    hl
        LOAD_HL
        BELOW_TARGET
        jr      nc, 2$
        add     hl, bc
        BELOW_TARGET
        jr      c, 3$
        jr      4$
2$:     ld      a, l
        sub     a, c
        ld      l, a
        ld      a, h
        sbc     a, b
        ld      h, a
        BELOW_TARGET
        jr      c, 4$
3$:     COPY    d, e, h, l
4$:     pop     hl
        STORE   d, e
        ret
