; As before, bc is the hero.

; Out: a = the events.
busy:
        AT_BC   _HERO_STUNNED
        call    count_down
        inc     hl
        jr      z, 1$
        ld      (hl), #0
        ld      a, #THUD_STEP_FALL
        jp      step
1$:     ld      e, (hl)
        AT_BC   _HERO_HELD
        ld      a, (hl)
        and     a, #THUD_BUTTONS_Y
        cp      a, #THUD_BUTTONS_Y
        jr      nz, 2$
        xor     a, a
2$:     ld      d, a
        push    de
        ld      a, e
        or      a, a
        call    nz, jump
        pop     de
        ld      e, a
        push    de                      ; d = the way, e = the events

        AT_BC   _HERO_STATE
        ld      a, (hl)
        cp      a, #THUD_ON_LADDER
        ld      a, d
        jr      z, 3$
        or      a, a
        jr      z, 4$
        AT_BC   _HERO_JUMPING
        bit     0, (hl)
        jr      nz, 4$
        CALL_C  _thud_platformer_grab
        jr      4$
3$:     or      a, a
        jr      nz, 4$
        AT_BC   _HERO_HELD
        ld      a, (hl)
        and     a, #THUD_BUTTONS_X
        jr      z, 4$
        CALL_C  _thud_platformer_let_go
        SETTING _COYOTE_FRAMES
        inc     a
        AT_BC   _HERO_GRACE
        ld      (hl), a

4$:     pop     de
        push    de
        AT_BC   _HERO_STATE
        ld      a, (hl)
        cp      a, #THUD_ON_LADDER
        jr      nz, 5$
        ld      a, d
        CALL_C  _thud_platformer_climb
        jr      7$
5$:     AT_BC   _HERO_KICK
        call    count_down
        ld      a, #THUD_STEP_FALL
        jr      nz, 6$
        inc     a                       ; and THUD_STEP_RUN
6$:     bit     0, e                    ; THUD_JUMPED
        jr      z, 8$
        and     a, #THUD_STEP_RUN
8$:     call    step
7$:     pop     de
        or      a, e
        ret

; In: d = the way. Out: a = the events.
jump:
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        jr      nz, 1$
        ld      a, d
        cp      a, #THUD_BOTTOM
        jr      nz, 1$
        CALL_C  _thud_platformer_drop
        or      a, a
        ld      a, #THUD_DROPPED
        jr      nz, 2$
1$:     call    choose_jump
2$:     AT_BC   _HERO_BUFFER
        dec     (hl)
        or      a, a
        ret     z
        ld      (hl), #0
        push    af
        CALL_C  _thud_platformer_let_go
        pop     af
        bit     0, a
        ret     z

        push    af
        AT_BC   _HERO_JUMPING
        inc     (hl)
        SETTING _JUMP_SPEED
        COPY    d, e, h, l
        call    negate
        BODY    _BODY_VY
        STORE   d, e
        BODY    _BODY_FY
        ld      (hl), #255
        pop     af
        cp      a, #THUD_JUMPED | THUD_WALL_JUMPED
        ret     nz

        push    af
        SETTING _KICK_FRAMES
        AT_BC   _HERO_KICK
        ld      (hl), a
        SETTING _WALL_KICK
        COPY    d, e, h, l
        AT_BC   _HERO_WALL
        ld      a, (hl)
        xor     a, #THUD_X_SIDES
        AT_BC   _HERO_FACING
        ld      (hl), a
        rra
        call    c, negate
        BODY    _BODY_VX
        STORE   d, e
        pop     af
        ret

; Out: a = the events of the jump that the hero may make, or 0.
choose_jump:
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        cp      a, #THUD_ON_LADDER      ; carry on the ground or a ladder
        ld      a, #THUD_JUMPED
        ret     c
        AT_BC   _HERO_GRACE
        inc     (hl)
        dec     (hl)
        ret     nz
        dec     hl
        ld      a, (hl)
        or      a, a
        jr      z, 2$
        SETTING _WALL_JUMPS
        ld      e, a
        AT_BC   _HERO_WALL_JUMPS
        ld      a, (hl)
        cp      a, e
        jr      nc, 2$
        inc     e                       ; 255 is no limit
        jr      z, 1$
        inc     (hl)
1$:     ld      a, #THUD_JUMPED | THUD_WALL_JUMPED
        ret
2$:     SETTING _AIR_JUMPS
        ld      e, a
        AT_BC   _HERO_AIR_JUMPS
        ld      a, (hl)
        cp      a, e
        ld      a, #0
        ret     nc
        inc     (hl)
        ld      a, #THUD_JUMPED | THUD_AIR_JUMPED
        ret
