/* thud_platformer_update
 * In: de = a hero, a = the buttons. Out: a = the events. Clobbers: all. */
        COPY    b, c, d, e
        call    thud_hero_begin
        cp      a, #THUD_STEP_ALL
        jp      nz, step_in_parts
ordinary:
        call    thud_hero_run
fall_and_travel:
        call    fall

/* The part THUD_STEP_MOVE. Out: a = its events. Clobbers: de. */
travel:
#if THUD_SLOPES
        AT_DE   _BODY_X
        ld      a, (hl)
        AT_BC   _HERO_FROM_X
        ld      (hl), a                 /* a crest needs only the low byte */
#endif
        push    de
        AT_DE   _BODY_FY
        ld      a, (hl)
        AT_DE   _BODY_Y
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        AT_BC   _HERO_FROM_FY
        ld      (hl-), a
        ld      a, d
        ld      (hl-), a
        ld      (hl), e
        pop     de
#if THUD_LADDERS
        AT_BC   _HERO_PERCHED
        bit     0, (hl)
        jr      nz, perched
#endif
        call    move
note_blocked:
        AT_BC   _HERO_BLOCKED
        ld      (hl), a
        and     a, #THUD_TOP
        call    nz, bump
#if THUD_LADDERS
        AT_DE   _BODY_ZONES
        bit     LADDER_BIT, (hl)
        jr      nz, look_for_top
        AT_DE   _BODY_VY+1
        ld      a, (hl-)
        dec     hl                      /* the height */
        cp      a, (hl)
        jr      nc, perhaps_falling_far
note_feet:
        ld      a, (hl-)
        dec     hl
        dec     hl
        add     a, (hl)
        AT_BC   _HERO_FEET
        ld      (hl), a
#endif
moved:
        AT_BC   _HERO_BLOCKED
        ld      a, (hl)
        and     a, #THUD_X_SIDES
        ld      a, (hl)
        jr      z, 1$
        AT_DE   _BODY_VX
        STORE   #0, #0
1$:     bit     BOTTOM_BIT, a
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

#if THUD_LADDERS
perhaps_falling_far:
        rla
        jr      c, note_feet
look_for_top:
        call    catch
        AT_DE   _BODY_H
        jr      note_feet
perched:
        call    perch
        jr      note_blocked
#endif

#if !THUD_KERNEL_MOVES
/* In: de = a hero, a = the plan. Out: a = the events. */
_thud_platformer_step::
        COPY    b, c, d, e
        call    thud_hero_body
#endif

/* In: a = the plan. Out: a = the events. Clobbers: de. */
thud_hero_step::
        cp      a, #THUD_STEP_ALL
        jp      z, ordinary
step_in_parts:
        cp      a, #THUD_STEP_FALL | THUD_STEP_MOVE
        jp      z, fall_and_travel
        call    thud_hero_pace
        bit     MOVE_BIT, a
        ret     z

/* In: a = a plan. Out: a = its events and those of the move. Clobbers: de. */
thud_hero_travel::
        and     a, #~THUD_STEP_ALL
        jp      z, travel
        push    af
        call    travel
        pop     de
        or      a, d
        ret

/* The parts before the move. In: a = the plan, which it keeps. */
thud_hero_pace::
        push    af
        rla
        call    c, thud_hero_run
        pop     af
        bit     FALL_BIT, a
        ret     z
        push    af
        call    fall
        pop     af
        ret

/* In: a = the blocked sides. Out: a = 0. */
stay_aloft:
        and     a, #THUD_X_SIDES
        ld      d, a
        AT_BC   _HERO_STATE
        ld      e, (hl)
        ld      (hl), #THUD_IN_AIR
        AT_BC   _HERO_WALL_GRACE
        ld      a, (hl+)
        or      a, (hl)
        jr      z, 2$
        call    count_down
        dec     hl
        call    count_down
2$:     dec     e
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
        call    thud_hero_body
        AT_DE   _BODY_VY+1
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

thud_hero_run::
        AT_BC   _HERO_HELD
        ld      a, (hl)
        and     a, #THUD_BUTTONS_X
        AT_DE   _BODY_VX
        dec     a
        cp      a, #2
        jr      c, steer
        ld      a, (hl+)
        or      a, (hl)
        ret     z
        push    de
        push    hl
        ld      a, (hl-)
        ld      d, a
        ld      e, (hl)
        rla
        push    af                      /* carry if it is going left */
        call    c, thud_hero_negate
        ld      hl, #0

/* In these, de is the speed along the way that it goes, and hl the top speed. */
slow_down:
        push    hl
        ld      a, #_RUN_FRICTION
        call    rate
        ld      a, e
        sub     a, l
        ld      e, a
        ld      a, d
        sbc     a, h
        ld      d, a
        pop     hl
        jr      c, at_top_speed
        ld      a, e
        sub     a, l
        ld      a, d
        sbc     a, h
        jr      c, at_top_speed
        jr      set_speed

steer:
        push    de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        push    hl
        inc     a
        AT_BC   _HERO_FACING
        ld      (hl), a
        rra
        push    af
        call    c, thud_hero_negate
        COPY    h, l, b, c
        ld      a, (hl+)
        add     a, #_RUN_SPEED
        ld      h, (hl)
        ld      l, a
        jr      nc, 3$
        inc     h
3$:     LOAD_HL
        bit     7, d
        jr      nz, turn
        sub     a, e
        jr      nz, 1$
        ld      a, h
        cp      a, d
        jr      nz, 2$
        add     sp, #4
        pop     de
        ret
1$:     ld      a, h
        sbc     a, d
2$:     jr      c, slow_down
        push    hl
        jr      speed_up
turn:
        push    hl
        ld      a, #_RUN_FRICTION
        call    rate
        add     hl, de
        COPY    d, e, h, l
speed_up:
        ld      a, #_RUN_ACCEL
        call    rate
        add     hl, de
        COPY    d, e, h, l
        pop     hl
        bit     7, d
        jr      nz, set_speed
        ld      a, l
        sub     a, e
        ld      a, h
        sbc     a, d
        jr      nc, set_speed
at_top_speed:
        COPY    d, e, h, l
set_speed:
        pop     af
        call    c, thud_hero_negate
        pop     hl
        ld      a, d
        ld      (hl-), a
        ld      (hl), e
        pop     de
        ret

fall:
        push    de
        AT_DE   _BODY_VY
        COPY    d, e, h, l
        COPY    h, l, b, c
        LOAD_HL
        inc     hl
        inc     hl                      /* the gravity, and then max_fall */
        ld      a, (de)
        add     a, (hl)
        ld      (de), a
        inc     de
        inc     hl
        ld      a, (de)
        adc     a, (hl)
        ld      (de), a
        bit     7, a
        jr      nz, rising
        inc     hl
        inc     hl
        cp      a, (hl)                 /* carry if it is well below that */
        sbc     a, a
        AT_BC   _HERO_JUMPING
        ld      (hl), #0
        AT_BC   _HERO_STATE
        bit     1, (hl)
        jr      nz, 1$
        or      a, a
        ld      a, #_MAX_FALL
        jr      z, 2$
        pop     de
        ret
1$:     ld      a, #_WALL_SLIDE
2$:     call    thud_hero_setting
        dec     de
        ld      a, (de)
        inc     de
        sub     a, l
        ld      a, (de)
        sbc     a, h
        jr      c, fallen
        ld      a, h
        ld      (de), a
        dec     de
        ld      a, l
        ld      (de), a
fallen:
        pop     de
        ret
rising:
        AT_BC   _HERO_HELD
        bit     4, (hl)
        jr      nz, fallen
        AT_BC   _HERO_JUMPING
        bit     0, (hl)
        jr      z, fallen
        SETTING _JUMP_CUT
        dec     de
        ld      a, (de)
        inc     de
        add     a, l
        ld      a, (de)
        adc     a, h
        jr      c, fallen
        pop     de
        jp      thud_hero_rise
