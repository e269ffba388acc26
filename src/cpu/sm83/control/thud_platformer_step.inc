/* thud_platformer_update
 * In: de = a hero, a = the buttons. Out: a = the events. Clobbers: all. */
        COPY    b, c, d, e
        call    begin
        cp      a, #THUD_STEP_ALL
        jr      nz, step
        call    run
        call    fall

/* The part THUD_STEP_MOVE. Out: a = its events. */
travel:
        call    note_start
        push    de
#if THUD_LADDERS
        AT_BC   _HERO_PERCHED
        bit     0, (hl)
        jr      z, 1$
        call    perch
        jr      2$
#endif
1$:     call    move
2$:     AT_BC   _HERO_BLOCKED
        ld      (hl), a
        and     a, #THUD_TOP
        call    nz, bump
        pop     de
#if THUD_LADDERS
        AT_DE   _BODY_ZONES
        bit     LADDER_BIT, (hl)
        jr      nz, 3$
        AT_DE   _BODY_H
        ld      a, (hl+)
        inc     hl                      /* the high byte of vy */
        dec     a
        cp      a, (hl)
        jr      nc, 4$
        bit     7, (hl)
        jr      nz, 4$
3$:     push    de
        call    catch
        pop     de
4$:     call    note_feet
#endif
        AT_BC   _HERO_BLOCKED
        ld      a, (hl)
        and     a, #THUD_X_SIDES
        ld      a, (hl)
        jr      z, 5$
        AT_DE   _BODY_VX
        STORE   #0, #0
5$:     bit     BOTTOM_BIT, a
        jr      z, stay_aloft
        AT_DE   _BODY_VY
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        ret     z
        ld      (hl), #THUD_ON_GROUND
        AT_BC   _HERO_KICK
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        AT_BC   _HERO_BARE
        ld      (hl+), a
        ld      (hl+), a
        ld      (hl), a
        ld      a, #THUD_LANDED
        ret

/* In: de = a hero, a = the plan. Out: a = the events. */
_thud_platformer_step::
        COPY    b, c, d, e
step:
        push    af
        rla
        call    c, run
        pop     af
        push    af
        and     a, #THUD_STEP_FALL
        call    nz, fall
        pop     af
        bit     MOVE_BIT, a
        ret     z
        and     a, #~THUD_STEP_ALL
        push    af
        call    travel
        pop     de
        or      a, d
        ret

/* In: a = the blocked sides. Out: a = 0. */
stay_aloft:
        and     a, #THUD_X_SIDES
        ld      d, a
        AT_BC   _HERO_STATE
        ld      e, (hl)
        ld      (hl), #THUD_IN_AIR
        AT_BC   _HERO_WALL_GRACE
        call    count_down
        inc     hl
        call    count_down
        dec     e
        jr      nz, 1$
        SETTING _COYOTE_FRAMES
        ld      a, l
        AT_BC   _HERO_GRACE
        ld      (hl), a
1$:     ld      a, d
        or      a, a
        ret     z
        AT_BC   _HERO_WALL
        ld      (hl), d
        SETTING _COYOTE_FRAMES
        ld      a, l
        inc     a
        AT_BC   _HERO_WALL_GRACE
        ld      (hl), a
        AT_BC   _HERO_HELD
        ld      a, (hl)
        and     a, d
        ret     z
        SETTING _WALL_SLIDE
        or      a, h
        ret     z
        BODY    _BODY_VY+1
        xor     a, a
        bit     7, (hl)
        ret     nz
        AT_BC   _HERO_STATE
        ld      (hl), #THUD_ON_WALL
        ret

/* Takes one from the timer at hl. Out: z if it had run out. Keeps: de, hl. */
count_down:
        ld      a, (hl)
        or      a, a
        ret     z
        dec     (hl)
        or      a, a
        ret

run:
        AT_BC   _HERO_PUPPET
        LOAD_HL
        ld      de, #_BODY_VX
        add     hl, de
        LOAD_DE
        push    hl
        AT_BC   _HERO_HELD
        ld      a, (hl)
        and     a, #THUD_BUTTONS_X
        dec     a
        cp      a, #2
        jr      c, 1$
        ld      a, d
        rla
        push    af                      /* carry if it is going left */
        ld      hl, #0
        jr      2$
1$:     inc     a
        AT_BC   _HERO_FACING
        ld      (hl), a
        rra
        push    af
        SETTING _RUN_SPEED
2$:     pop     af
        push    af
        call    c, negate
        push    hl                      /* the top speed */
        bit     7, d
        jr      nz, 3$
        ld      a, l
        sub     a, e
        ld      a, h
        sbc     a, d
        jr      c, 7$
        or      a, a
        jr      nz, 4$
        ld      a, l
        cp      a, e
        jr      nz, 4$
        pop     hl                      /* at its top speed, or at rest */
        pop     af
        pop     hl
        ret

7$:     ld      a, #_RUN_FRICTION
        call    rate
        ld      a, e
        sub     a, l
        ld      e, a
        ld      a, d
        sbc     a, h
        ld      d, a
        pop     hl
        jr      c, 5$
        ld      a, e
        sub     a, l
        ld      a, d
        sbc     a, h
        jr      c, 5$
        jr      6$

3$:     ld      a, #_RUN_FRICTION
        call    rate
        add     hl, de
        COPY    d, e, h, l
4$:     ld      a, #_RUN_ACCEL
        call    rate
        add     hl, de
        COPY    d, e, h, l
        pop     hl
        bit     7, d
        jr      nz, 6$
        ld      a, l
        sub     a, e
        ld      a, h
        sbc     a, d
        jr      nc, 6$
5$:     COPY    d, e, h, l
6$:     pop     af
        call    c, negate
        pop     hl
        ld      a, d
        ld      (hl-), a
        ld      (hl), e
        ret

fall:
        AT_BC   _HERO_PUPPET
        LOAD_HL
        ld      de, #_BODY_VY
        add     hl, de
        push    hl
        LOAD_DE
        COPY    h, l, b, c
        LOAD_HL
        inc     hl
        inc     hl
        LOAD_HL                         /* the gravity */
        add     hl, de
        COPY    d, e, h, l
        AT_BC   _HERO_JUMPING
        bit     7, d
        jr      nz, 2$
        ld      (hl), #0
        AT_BC   _HERO_STATE
        ld      a, (hl)
        cp      a, #THUD_ON_WALL
        ld      a, #_MAX_FALL
        jr      nz, 1$
        ld      a, #_WALL_SLIDE
1$:     call    setting
        sub     a, e
        ld      a, h
        sbc     a, d
        jr      nc, 3$
        COPY    d, e, h, l
        jr      3$
2$:     ld      a, (hl)
        or      a, a
        jr      z, 3$
        AT_BC   _HERO_HELD
        bit     4, (hl)
        jr      nz, 3$
        SETTING _JUMP_CUT
        push    hl
        add     hl, de
        pop     hl
        jr      c, 3$
        COPY    d, e, h, l
        call    negate
3$:     pop     hl
        STORE   d, e
        ret
