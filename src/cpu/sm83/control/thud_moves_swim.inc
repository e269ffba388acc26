/* thud_moves_swim. Out: a = the plan. */
test_water:
        AT_DE   _MOVES_SWIM+1
        ld      a, (hl)
        or      a, a
        jr      z, 2$
        push    de
        ITS_BODY
        call    waist
        call    wet
        jr      z, 1$
        AT_BC   _HERO_JUMPING
        ld      a, (hl)
        dec     a
        call    z, head_is_under
1$:     pop     de
        ld      a, #0
        jr      z, 2$
        ld      a, #THUD_SWIMMING
2$:     AT_DE   _MOVES_DOING
        xor     a, (hl)
        and     a, #THUD_SWIMMING
        call    nz, splash
        bit     SWIMMING_BIT, (hl)
        jr      z, out_of_water

        push    de
        ld      a, (BUTTONS)
        cpl
        AT_BC   _HERO_HELD
        or      a, (hl)
        and     a, #THUD_BUTTON_JUMP
        AT_BC   _HERO_STUNNED
        or      a, (hl)
        ld      a, #0
        jr      nz, swim_on
        call    thud_hero_body
        call    head_is_under
        jr      nz, stroke
        pop     de
        call    splash
        AT_BC   _HERO_GRACE
        ld      (hl), #1
out_of_water:
        ld      a, (BUTTONS)
        push    de
        call    thud_hero_begin
        pop     de
        ret

stroke:
        AT_BC   _HERO_HELD
        set     4, (hl)                 /* THUD_BUTTON_JUMP */
#if THUD_DROPS
        AT_BC   _HERO_STATE
        ld      a, (BUTTONS)
        and     a, #THUD_BUTTONS_Y
        or      a, (hl)
        cp      a, #THUD_BUTTON_DOWN | THUD_ON_GROUND
        jr      nz, 1$
        call    thud_hero_drop
        or      a, a
        ld      a, #THUD_DROPPED
        jr      nz, 2$
#endif
1$:     ld      a, #THUD_JUMPED
2$:     push    af
        call    thud_hero_let_go
        pop     af

/* In: a = the events, and the moves on the stack. */
swim_on:
        ld      hl, #EVENTS
        or      a, (hl)
        ld      (hl), a
        AT_BC   _HERO_STUNNED
        ld      a, (hl+)
        ld      (hl), #0                /* buffer */
        or      a, a
        ld      a, (BUTTONS)
        jr      z, 1$
        and     a, #~THUD_ALL_SIDES
1$:     call    thud_hero_begin
        bit     MOVE_BIT, a
        jr      z, swum

paddle:
        IS_STEERING
        ld      h, (hl)
        push    hl                      /* the buttons */
        jr      nc, 1$
        inc     a
        AT_BC   _HERO_FACING
        ld      (hl), a
1$:     ldhl    sp, #2
        LOAD_HL
        AT_HL   _MOVES_SWIM
        LOAD_HL
        pop     af
        push    bc
        push    de
        push    af
        COPY    b, c, h, l
        AT_DE   _BODY_VX
        ld      de, #0
        call    toward
        pop     af
        pop     de
        push    de
        AT_DE   _BODY_VY
        push    hl
        AT_BC   _SWIM_SINK
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        pop     hl
        rrca
        rrca
        call    toward
        pop     de
        ld      a, (EVENTS)
        rra                             /* THUD_JUMPED */
        jr      nc, 2$
        AT_BC   _SWIM_SINK+2
        LOAD_HL
        call    thud_hero_rise
2$:     bit     7, (hl)
        call    nz, may_surface
        pop     bc
        call    nz, stay_under
        ld      a, #THUD_STEP_MOVE
swum:
        pop     de
        ret

/* The tests of stay_under that read no cell. In: de = the body, which is rising, bc = the settings.
 * Out: nz if its own effort takes its waist into the next row. */
may_surface:
        call    waist
        and     a, #IN_ROW
        AT_DE   _BODY_VY
        push    de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        push    af
        call    thud_hero_negate        /* de = the rise */
        pop     af
        scf
        sbc     a, d
        jr      nc, 2$
        COPY    h, l, b, c
        call    is_faster
        jr      nc, 1$
        AT_BC   _SWIM_SINK+2
        call    is_faster
        jr      nc, 1$
        AT_BC   _SWIM_SINK
        LOAD_HL
        add     hl, de
        dec     hl
        bit     7, h
        jr      z, 2$
1$:     pop     de
        or      a, d
        ret
2$:     pop     de
        xor     a, a
        ret

/* Out: carry if de is more than the speed at hl. */
is_faster:
        ld      a, (hl+)
        sub     a, e
        ld      a, (hl)
        sbc     a, d
        ret

/* In these three, de is the body. */
stay_under:
        call    waist
        and     a, #IN_ROW
        push    af
        xor     a, l
        ld      l, a
        dec     hl
        call    wet
        pop     hl
        ret     nz
        ld      l, #0
        jp      thud_hero_rise

/* Out: hl = its y, with the low byte in a. */
waist:
        AT_DE   _BODY_H
        ld      a, (hl-)
        dec     hl
        dec     hl
        srl     a
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ret     nc
        inc     h
        ret

/* Out: nz if so; or for the second, if the body is wet at the y in hl. */
head_is_under:
        AT_DE   _BODY_Y
        LOAD_HL
        dec     hl
wet:
        push    hl
        AT_DE   _BODY_W
        ld      a, (hl)
        and     a, #0xFE
        rra
        pop     hl
        push    hl
        call    _thud_moves_trait
        bit     SWIMMING_BIT, h
        pop     hl
        ret     nz
        push    hl
        AT_DE   _BODY_W
        ld      a, (hl)
        srl     a
        jr      c, 1$
        push    af
        AT_DE   _BODY_X
        add     a, (hl)
        and     a, #IN_COL
        pop     hl
        jr      nz, 1$
        ld      a, h
        dec     a
        pop     hl
        call    _thud_moves_trait
        bit     SWIMMING_BIT, h
        ret
1$:     pop     hl
        xor     a, a
        ret

/* It also does what test_water does on the way in. Out: hl = the address of `doing`. */
splash:
        ld      hl, #EVENTS
        set     7, (hl)                 /* THUD_SPLASHED */
        AT_DE   _MOVES_DOING
        ld      a, (hl)
        xor     a, #THUD_SWIMMING
        ld      (hl), a
        and     a, #THUD_SWIMMING
        ret     z
        push    hl
        push    de
        call    thud_hero_body
        AT_DE   _BODY_VY
        LOAD_HL
        bit     7, h
        jr      z, 1$
        inc     hl                      /* so that it is halved toward 0 */
1$:     sra     h
        rr      l
        call    thud_hero_set_vy
        pop     de
        xor     a, a
        AT_BC   _HERO_BUFFER
        ld      (hl), a
        AT_BC   _HERO_GRACE
        ld      (hl+), a
        ld      (hl), a
        AT_BC   _HERO_AIR_JUMPS
        ld      (hl+), a
        ld      (hl), a
        AT_DE   _MOVES_KEPT
        ld      (hl+), a
        ld      (hl), a
        call    thud_moves_refresh
        pop     hl
        ret

/* Out: carry if hl is less than de. */
.macro  BELOW_TARGET
        ld      a, l
        sub     a, e
        ld      a, h
        sbc     a, d
        rla
.endm

/* In: hl = a velocity, a = the buttons of its axis in the low two bits, de = its target if they
 * give none, bc = the settings. Out: hl = its high byte. Clobbers: de. */
toward:
        push    bc
        push    hl
        COPY    h, l, b, c
        and     a, #3
        dec     a
        cp      a, #2
        jr      nc, 1$
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        dec     hl
        or      a, a
        call    z, thud_hero_negate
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
        pop     bc
        ret
