#if !THUD_KERNEL_MOVES
/* In: de = a hero, a = the buttons. Out: a = the plan. */
_thud_platformer_begin::
        COPY    b, c, d, e
#endif

/* In: a = the buttons. Out: a = the plan, de = the body. */
thud_hero_begin::
        AT_BC   _HERO_HELD
        cp      a, (hl)
        call    nz, new_buttons
#if THUD_HILLS_CHANGE
        AT_BC   _HERO_PUPPET+2
        LOAD_DE
#if !THUD_SM83_MOVER
        AT_DE   _MAP_REVISION
        COPY    d, e, h, l
#endif
        AT_BC   _HERO_REVISION
        ld      a, (de)
        cp      a, (hl)
        jr      nz, 1$
        inc     de
        inc     hl
        ld      a, (de)
        cp      a, (hl)
1$:     call    nz, free
#endif
        AT_BC   _HERO_PUPPET
        LOAD_DE
#if THUD_LADDERS
        AT_DE   _BODY_ZONES
        bit     LADDER_BIT, (hl)
        jr      z, 2$
        call    carried
        call    held_way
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
        AT_BC   _HERO_STUNNED
        ld      a, (hl+)
        or      a, a
        jr      nz, stunned
        or      a, (hl)
        call    nz, jump
#if THUD_LADDERS
        push    af                      /* the events */
        AT_BC   _HERO_STATE
        ld      a, (hl)
        cp      a, #THUD_ON_LADDER
        jr      z, hanging
        AT_BC   _HERO_JUMPING
        bit     0, (hl)
        jr      nz, hands_free
        call    held_way
        jr      z, hands_free
        call    grab
        AT_BC   _HERO_STATE
        ld      a, (hl)
        cp      a, #THUD_ON_LADDER
        jr      nz, hands_free
        call    held_way
        call    first_climb
        jr      has_climbed
hanging:
        call    held_way
        jr      nz, 1$
        ld      a, (hl)
        and     a, #THUD_BUTTONS_X
        jr      nz, step_off
1$:     call    climb
has_climbed:
        pop     hl
        or      a, h
        ret
step_off:
        call    thud_hero_let_go
        SETTING _COYOTE_FRAMES
        inc     a
        AT_BC   _HERO_GRACE
        ld      (hl), a
hands_free:
        pop     af
#endif
        or      a, #THUD_STEP_ALL
        bit     0, a                    /* THUD_JUMPED */
        jr      z, 1$
        res     FALL_BIT, a
1$:     AT_BC   _HERO_KICK
        inc     (hl)
        dec     (hl)
        ret     z
        dec     (hl)
        res     RUN_BIT, a
        ret
stunned:
        xor     a, a
        ld      (hl-), a
        dec     (hl)
        ld      a, #THUD_STEP_FALL | THUD_STEP_MOVE
        ret

#if THUD_LADDERS
/* Out: a = up or down, with z if neither or both are held; hl = the address of `held`. */
held_way:
        AT_BC   _HERO_HELD
        ld      a, (hl)
        and     a, #THUD_BUTTONS_Y
        ret     z
        cp      a, #THUD_BUTTONS_Y
        ret     nz
        xor     a, a
        ret
#endif

/* In: a = the buttons, hl = the address of those held. Clobbers: de. */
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

/* In: de = a hero. */
_thud_platformer_let_go::
        COPY    b, c, d, e
        call    thud_hero_body

/* Out: a = 0. */
thud_hero_let_go::
#if THUD_LADDERS
        AT_DE   _BODY_PASSES
        ld      a, (hl)
        bit     LADDER_BIT, a
        res     LADDER_BIT, a
        call    nz, set_passes
        AT_DE   _BODY_H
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

/* Out: a = the events. */
jump:
#if THUD_DROPS
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        jr      nz, 1$
        AT_BC   _HERO_HELD
        ld      a, (hl)
        and     a, #THUD_BUTTONS_Y
        cp      a, #THUD_BOTTOM
        jr      nz, 1$
        call    thud_hero_drop
        or      a, a
        ld      a, #THUD_DROPPED
        jr      nz, 2$
#endif
1$:     push    de
        call    choose_jump
        pop     de
2$:     AT_BC   _HERO_BUFFER
        dec     (hl)
        or      a, a
        ret     z
        ld      (hl), #0
        push    af
        call    thud_hero_let_go
        pop     af
        bit     0, a
        ret     z

        push    af
        AT_BC   _HERO_JUMPING
        inc     (hl)
        SETTING _JUMP_SPEED
        call    thud_hero_rise
        inc     hl                      /* fy */
        ld      (hl), #255
        pop     af
        cp      a, #THUD_JUMPED | THUD_WALL_JUMPED
        ret     nz

        push    af
        SETTING _KICK_FRAMES
        AT_BC   _HERO_KICK
        ld      (hl), a
        push    de
        AT_DE   _BODY_VX
        push    hl
        SETTING _WALL_KICK
        COPY    d, e, h, l
        AT_BC   _HERO_WALL
        ld      a, (hl)
        xor     a, #THUD_X_SIDES
        AT_BC   _HERO_FACING
        ld      (hl), a
        rra
        call    c, thud_hero_negate
        pop     hl
        STORE   d, e
        pop     de
        pop     af
        ret

/* Out: a = the events of the jump that the hero may make, or 0. Clobbers: e. */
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
