/* thud_moves_crouch_on
 * In: de = the moves, a = the plan. Out: a = the plan. Clobbers: all. */
        push    af
        COPY    h, l, d, e
        LOAD_BC
        AT_DE   _MOVES_DOING
        ld      a, (hl+)
        and     a, #THUD_MOVES_LASTING
        jr      z, upright
        cp      a, #THUD_CROUCHING
        jr      nz, in_c
        and     a, (hl)                 /* it is still turned on */
        jr      z, in_c
        AT_BC   _HERO_HELD
        ld      a, (hl)
        and     a, #THUD_BUTTONS_Y
        cp      a, #THUD_BUTTON_DOWN
        jr      nz, in_c
        AT_BC   _HERO_PUPPET
        LOAD_BC
        AT_BC   _BODY_H
        ld      a, (hl)
        AT_DE   _MOVES_CROUCHED
        sub     a, (hl)
        jr      nz, in_c
        pop     bc
        push    bc
        bit     RUN_BIT, b
        jr      z, in_c
        inc     hl
        ld      (hl), a                 /* stand_wait */
        AT_DE   _MOVES_CROUCH
        LOAD_HL
        LOAD_BC
        pop     af
        jp      thud_moves_amble
upright:
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        jr      z, in_c
        pop     af
        ret
in_c:
        pop     af
        jp      _thud_moves_crouch
