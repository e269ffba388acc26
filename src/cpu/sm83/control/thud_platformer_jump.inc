/* In: de = a hero, a = the buttons. Out: a = the plan, and z with de = the body if this is an
 * ordinary frame. */
_thud_platformer_begin::
        COPY    b, c, d, e
begin:
        AT_BC   _HERO_HELD
        cp      a, (hl)
        call    nz, new_buttons
#if THUD_HILLS_CHANGE
        AT_BC   _HERO_PUPPET+2
        LOAD_HL
        ld      de, #_MAP_WALLS_EDITED
        add     hl, de
        ld      a, (hl)
        AT_BC   _HERO_WALLS_EDITED
        cp      a, (hl)
        jr      z, 1$
        CALL_C  _thud_platformer_free
1$:
#endif
        AT_BC   _HERO_PUPPET
        LOAD_DE
#if THUD_LADDERS
        AT_DE   _BODY_ZONES
        bit     LADDER_BIT, (hl)
        jr      z, 2$
        push    de
        call    carried
        pop     de
        AT_BC   _HERO_HELD
        ld      a, (hl)
        and     a, #THUD_BUTTONS_Y
        jr      nz, busy
2$:     AT_BC   _HERO_STATE
        bit     1, (hl)                 /* on a ladder, or a wall */
        jr      nz, busy
        bit     0, (hl)                 /* on the ground */
        jr      z, 3$
        AT_BC   _HERO_HELD
        bit     BOTTOM_BIT, (hl)
        jr      nz, busy
#endif
3$:     AT_BC   _HERO_STUNNED
        ld      a, (hl+)
        or      a, (hl)
        inc     hl
        or      a, (hl)
        ld      a, #THUD_STEP_ALL
        ret     z
busy:
        call    plan_frame
        cp      a, #255                 /* never so */
        ret

/* In: a = the buttons, hl = the address of those held. */
new_buttons:
        ld      d, (hl)
        ld      (hl), a
        AT_BC   _HERO_BARE
        ld      (hl), #0
        cpl
        or      a, d
        and     a, #THUD_BUTTON_JUMP
        ret     nz
        SETTING _BUFFER_FRAMES
        inc     a
        AT_BC   _HERO_BUFFER
        ld      (hl), a
        ret

/* As thud_platformer_busy. */
plan_frame:
        AT_BC   _HERO_HELD
        ld      d, (hl)
        AT_BC   _HERO_STUNNED
        call    count_down
        inc     hl
        jr      z, 1$
        ld      (hl), #0
        ld      a, #THUD_STEP_FALL | THUD_STEP_MOVE
        ret
1$:     ld      a, d
        and     a, #THUD_BUTTONS_Y
        cp      a, #THUD_BUTTONS_Y
        jr      nz, 2$
        xor     a, a
2$:     ld      d, a
        push    de
        ld      a, (hl)
        or      a, a
        call    nz, jump
        pop     de
        ld      e, a

#if THUD_LADDERS
        push    de                      /* d = the way, e = the events */
        AT_BC   _HERO_STATE
        ld      a, (hl)
        cp      a, #THUD_ON_LADDER
        ld      a, d
        jr      z, hanging
        or      a, a
        jr      z, hands_known
        AT_BC   _HERO_JUMPING
        bit     0, (hl)
        jr      nz, hands_known
        call    grab
#if THUD_KERNEL_PLATFORMER_CELLS
        AT_BC   _HERO_STATE
        ld      a, (hl)
        cp      a, #THUD_ON_LADDER
        pop     de
        jr      nz, hands_free
        push    de
        ld      a, d
        call    first_climb
        jr      has_climbed
#else
        jr      hands_known
#endif
hanging:
        or      a, a
        jr      nz, hands_known
        AT_BC   _HERO_HELD
        ld      a, (hl)
        and     a, #THUD_BUTTONS_X
        jr      z, hands_known
        call    let_go
        SETTING _COYOTE_FRAMES
        inc     a
        AT_BC   _HERO_GRACE
        ld      (hl), a
hands_known:
        pop     de
        AT_BC   _HERO_STATE
        ld      a, (hl)
        cp      a, #THUD_ON_LADDER
        jr      nz, hands_free
        push    de
        ld      a, d
        call    climb
has_climbed:
        pop     de
        or      a, e
        ret
hands_free:
#endif
        AT_BC   _HERO_KICK
        call    count_down
        ld      a, #THUD_STEP_FALL | THUD_STEP_MOVE
        jr      nz, planned
        ld      a, #THUD_STEP_ALL
planned:
        or      a, e
        bit     0, a                    /* THUD_JUMPED */
        ret     z
        and     a, #~THUD_STEP_FALL
        ret

/* In: de = a hero. */
_thud_platformer_let_go::
        COPY    b, c, d, e
let_go:
#if THUD_LADDERS
        BODY    _BODY_PASSES
        ld      a, (hl)
        bit     LADDER_BIT, a
        res     LADDER_BIT, a
        call    nz, set_passes
        BODY    _BODY_H
        ld      a, (hl-)
        dec     hl
        dec     hl
        add     a, (hl)
        AT_BC   _HERO_FEET
        ld      (hl), a
#endif
        xor     a, a
        AT_BC   _HERO_STATE
        ld      (hl), a
        AT_BC   _HERO_KICK
        .rept   6                       /* up to bare */
        ld      (hl+), a
        .endm
        ret

/* In: d = the way. Out: a = the events. */
jump:
#if THUD_DROPS
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        jr      nz, 1$
        ld      a, d
        cp      a, #THUD_BOTTOM
        jr      nz, 1$
        call    drop
        or      a, a
        ld      a, #THUD_DROPPED
        jr      nz, 2$
#endif
1$:     call    choose_jump
2$:     AT_BC   _HERO_BUFFER
        dec     (hl)
        or      a, a
        ret     z
        ld      (hl), #0
        push    af
        call    let_go
        pop     af
        bit     0, a
        ret     z

        push    af
        AT_BC   _HERO_JUMPING
        inc     (hl)
        SETTING _JUMP_SPEED
        COPY    d, e, h, l
        call    negate
        call    set_vy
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

/* Out: a = the events of the jump that the hero may make, or 0. */
choose_jump:
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        cp      a, #THUD_ON_LADDER      /* carry on the ground or a ladder */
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
        inc     e                       /* 255 is no limit */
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
