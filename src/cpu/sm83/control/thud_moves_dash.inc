/* thud_moves_dash. Out: a = the events, if it sets THUD_DASHING. */
        AT_BC   _HERO_JUMPING
        ld      a, (hl)
        or      a, a
        AT_DE   _MOVES_DASH_LEFT
        jr      nz, 1$
        ld      (hl+), a
        ld      (hl-), a
1$:     ld      a, (hl+)
        or      a, (hl)
        jp      nz, dashing
        AT_DE   _MOVES_COOLDOWN
        or      a, (hl)
        jr      z, 2$
        dec     (hl)
        ret
2$:     AT_DE   _MOVES_DUE
        ld      (hl), a
        call    not_pressed
        and     a, #THUD_BUTTON_DASH
        ret     nz

start:
        AT_BC   _HERO_STUNNED
        or      a, (hl)
        ret     nz
        AT_DE   _MOVES_DASH+1
        or      a, (hl)
        ret     z
#if THUD_DEBUG
        CHECK   _thud_moves_check_dash
#endif
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        cp      a, #THUD_ON_LADDER      /* carry on the ground or a ladder */
        jr      c, aim
        AT_DE   _MOVES_DOING
        bit     SWIMMING_BIT, (hl)
        jr      nz, aim
        THROUGH _MOVES_DASH, _DASH_AIR_DASHES
        cp      a, #255
        jr      z, aim
        AT_DE   _MOVES_DASHES
        scf
        sbc     a, (hl)
        ret     c
        inc     (hl)

aim:
        THROUGH _MOVES_DASH, _DASH_EIGHT_WAYS
        or      a, a
        ld      a, #THUD_X_SIDES
        jr      z, 1$
        AT_BC   _HERO_STATE
        ld      l, (hl)
        dec     l
        ld      a, #THUD_X_SIDES | THUD_TOP
        jr      z, 1$
        ld      a, #THUD_ALL_SIDES
1$:     push    af                      /* the ways that it may go */
        ld      a, (BUTTONS)
        ld      l, a
        rrca
        and     a, l
        and     a, #THUD_BACK_SIDES
        ld      h, a
        add     a, a
        or      a, h
        xor     a, l                    /* opposites cancel */
        pop     hl
        and     a, h
        jr      nz, 2$
        AT_BC   _HERO_FACING
        ld      a, (hl)
2$:     push    de
        push    af
        AT_DE   _MOVES_DASH_WAY
        ld      (hl), a
        AT_DE   _MOVES_DASH
        LOAD_HL
        push    bc
        LOAD_BC                         /* the speed */
        inc     hl
        ld      a, (hl+)
        push    af                      /* the distance */
        ld      a, (hl)
        AT_DE   _MOVES_COOLDOWN
        ld      (hl+), a
        inc     hl
        xor     a, a
        ld      (hl+), a
        pop     af
        ld      (hl+), a
        STORE   b, c
        pop     bc
        AT_DE   _MOVES_KEPT
        STORE   #0, #0
        ld      a, #THUD_DASHED
        ld      (EVENTS), a
        AT_DE   _MOVES_DUE
        ld      (hl), #THUD_DASHING
        pop     hl
        push    hl
        ld      a, h
        and     a, #THUD_X_SIDES
        jr      z, 3$
        cp      a, h
        AT_BC   _HERO_FACING
        ld      (hl), a
        call    nz, shorten
3$:     call    thud_hero_body
        pop     af
        push    af
        and     a, #THUD_TOP
        jr      nz, 4$
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
4$:     call    nz, thud_hero_let_go
        AT_BC   _HERO_JUMPING
        ld      (hl), #1
        AT_DE   _BODY_STATE
        ld      a, (hl)
        and     a, #~THUD_FRESH
        ld      (hl), a
        pop     af
        rra                             /* THUD_LEFT */
        push    af
        sbc     a, a
        AT_DE   _BODY_FX
        ld      (hl), a
        pop     af
        rra
        rra                             /* THUD_TOP */
        sbc     a, a
        AT_DE   _BODY_FY
        ld      (hl), a
        pop     de

dashing:
        AT_DE   _MOVES_DOING
        set     DASHING_BIT, (hl)
listen:
        call    not_pressed
        and     a, #THUD_BUTTON_JUMP
        jr      nz, 1$
        SETTING _BUFFER_FRAMES
        jr      2$
1$:     AT_BC   _HERO_BUFFER
        ld      a, (hl)
        sub     a, #1
        adc     a, #0
2$:     push    de
        push    af
        AT_BC   _HERO_STUNNED
        ld      (hl), #1
        ld      a, (BUTTONS)
        call    thud_hero_begin
        pop     af
        AT_BC   _HERO_BUFFER
        ld      (hl), a

dash_speed:
        pop     hl
        push    hl
        push    bc
        push    de
        ld      de, #_MOVES_DASH_LEFT+3
        add     hl, de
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
        pop     bc
        AT_BC   _BODY_VX
        call    along
        AT_BC   _BODY_VY
        rrca
        rrca
        call    along
        COPY    d, e, b, c
        pop     bc
        and     a, #3
        jr      nz, advance
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        AT_DE   _BODY_VY
        ld      (hl), #1
        inc     hl
        inc     hl
        ld      (hl), #0                /* fy */
        jr      nz, advance
        dec     (hl)
        call    thud_hero_travel
        push    af
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        call    nz, keep_height
        pop     af
        jr      advanced
advance:
        xor     a, a
        call    thud_hero_travel
advanced:
        pop     de
        push    af
        AT_BC   _HERO_BLOCKED
        ld      a, (hl)
        cpl
        AT_DE   _MOVES_DASH_WAY
        and     a, (hl)
        push    af                      /* the ways that are still open */
        jr      z, finish
        inc     hl
        ld      a, (hl+)
        or      a, (hl)
        jr      z, finish
        pop     af
        pop     af
        ret

finish:
        AT_BC   _HERO_JUMPING
        ld      (hl), #0
        pop     af
        AT_BC   _HERO_HELD
        and     a, (hl)
        and     a, #THUD_X_SIDES
        push    de
        AT_DE   _MOVES_DASH_LEFT
        STORE   #0, #0
        ld      de, #0
        push    af
        jr      z, 1$
        inc     hl
        LOAD_DE
        SETTING _RUN_SPEED
        sub     a, e
        ld      a, h
        sbc     a, d
        jr      nc, 1$
        COPY    d, e, h, l
1$:     pop     af
        rra                             /* THUD_LEFT */
        call    c, thud_hero_negate
        push    de
        call    thud_hero_body
        call    thud_hero_halt
        AT_DE   _BODY_VX
        pop     de
        STORE   d, e
        pop     de
        pop     af
        ret

keep_height:
        call    thud_hero_body
        ld      hl, #0x100 | THUD_TOP
        call    thud_hero_shift
        call    thud_hero_feet
        AT_BC   _HERO_FEET
        ld      (hl), a
        ret

/* Out: a = the buttons that are up, or were down already. */
not_pressed:
        ld      a, (BUTTONS)
        cpl
        AT_BC   _HERO_HELD
        or      a, (hl)
        ret

/* The velocity at hl = de, toward the side in the low two bits of a, or 0. Keeps: a. */
along:
        bit     1, a
        jr      nz, 1$
        bit     0, a
        jr      nz, 2$
        STORE   #0, #0
        ret
1$:     STORE   d, e
        ret
2$:     push    af
        xor     a, a
        sub     a, e
        ld      (hl+), a
        sbc     a, a
        sub     a, d
        ld      (hl), a
        pop     af
        ret

/* The distance and the speed, for a diagonal. */
shorten:
        AT_DE   _MOVES_DASH_LEFT+1
        push    hl
        ld      l, (hl)
        ld      h, #0
        call    diagonal
        ld      a, l
        pop     hl
        ld      (hl+), a
        LOAD_HL
        call    diagonal
        PUT     _MOVES_DASH_LEFT+2
        ret

/* In and out: hl. */
diagonal:
        push    de
        COPY    d, e, h, l
        ld      hl, #128
        ld      a, #181
        scf                             /* which is all that is left after eight turns */
        rra
1$:     jr      nc, 2$
        add     hl, de
2$:     rr      h
        rr      l
        srl     a
        jr      nz, 1$
        pop     de
        ret
