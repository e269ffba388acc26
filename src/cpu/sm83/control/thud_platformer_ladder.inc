/* thud_platformer_ladder.c */

/* In: hl = y. Out: nz if it took hold. */
take_hold:
        push    bc
        push    de
        xor     a, a
        call    thud_hero_look
        push    de
        ld      a, #RUNG
        call    thud_hero_find
        pop     hl
        jp      z, returned
        ld      a, #2
        ld      (LOOK_COLS), a          /* the further cells that would make a net */
        push    de
        ld      a, e
        cp      a, l
        jr      nz, 2$                  /* it has just found none on the left */
1$:     dec     de
        call    count_rung
        jr      c, net
        jr      nz, 1$
        inc     de
2$:     COPY    h, l, d, e
        pop     de
        push    hl                      /* the ladder's first column */
3$:     inc     de
        call    count_rung
        jr      c, net
        jr      nz, 3$
        pop     hl
        .rept   THUD_LOG2(THUD_CELL_W)
        add     hl, hl
        .endm
        ld      bc, #THUD_CELL_W / 2
        add     hl, bc
        ld      a, (LOOK_COLS)
        dec     a
        jr      nz, 4$
        add     hl, bc
4$:     pop     de
        push    hl
        AT_DE   _BODY_W
        ld      c, (hl)
        srl     c
        AT_DE   _BODY_X
        LOAD_HL
        add     hl, bc
        pop     bc
        ld      a, c
        sub     a, l
        ld      l, a
        ld      a, b
        sbc     a, h
        ld      h, a
        jr      hold
net:
        pop     de
        pop     de
        ld      hl, #0
hold:
        pop     bc
        ld      a, l
        push    hl
        AT_BC   _HERO_OFF_CENTRE
        ld      (hl+), a
        pop     af
        ld      (hl), a
        AT_BC   _HERO_STATE
        ld      (hl), #THUD_ON_LADDER
        xor     a, a
        AT_BC   _HERO_KICK
        ld      (hl), a
        AT_BC   _HERO_PERCHED
        .rept   4                       /* up to wall_jumps */
        ld      (hl+), a
        .endm
        AT_DE   _BODY_PASSES
        ld      a, (hl)
        or      a, #THUD_ZONE_LADDER
        call    set_passes

/* Records from_x and from_y. Out: nz. */
note_start:
        push    de
        AT_DE   _BODY_X
        COPY    d, e, h, l
        AT_BC   _HERO_FROM_X
        .rept   4
        ld      a, (de)
        inc     de
        ld      (hl+), a
        .endm
        pop     de
        or      a, d
        ret

/* During a look. Out: carry if this cell makes the ladder a net, or else z if it is no ladder. */
count_rung:
        call    thud_hero_peek
        ld      a, h
        and     a, #THUD_ZONE_LADDER
        ret     z
        ld      hl, #LOOK_COLS
        dec     (hl)
        ret     nz
        scf
        ret

/* In: a = the way. */
grab:
        push    af
        SETTING _CLIMB_SPEED
        or      a, h
        pop     hl
        ret     z
        bit     BOTTOM_BIT, h
        jr      z, reach_in
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        jr      nz, reach_in
        AT_BC   _HERO_HELD
        ld      a, (hl)
        and     a, #THUD_BUTTONS_X
        ret     nz

reach_down:
        call    thud_hero_feet
        push    hl
        push    de
        AT_DE   _BODY_X
        ld      e, (hl)
        ld      d, a
#if THUD_EDITS
        MAP     _MAP_REVISION
        ld      a, (hl)
#else
        xor     a, a
#endif
        AT_BC   _HERO_BARE_AT
        cp      a, (hl)
        ld      (hl+), a
        jr      nz, 1$
        ld      a, e
        cp      a, (hl)
1$:     ld      (hl), e
        inc     hl
        jr      nz, 2$
        ld      a, d
        cp      a, (hl)
2$:     ld      (hl), d
        AT_BC   _HERO_BARE
        ld      a, (hl)
        pop     de
        pop     hl
        jr      nz, 3$
        or      a, a
        ret     nz
3$:
#if ASKS_ROWS
        push    hl
        ASK_MAP _thud_kernel_underfoot
        bit     LADDER_BIT, h
        pop     hl
        call    nz, take_hold
#else
        call    take_hold
#endif
        ret     nz
        MAP     _MAP_CONSTANT
        ld      a, (hl)
        AT_BC   _HERO_BARE
        ld      (hl), a
        ret

reach_in:
        AT_DE   _BODY_ZONES
        bit     LADDER_BIT, (hl)
        ret     z
        AT_DE   _BODY_Y
        LOAD_HL
        call    thud_hero_rows
1$:     push    af
        push    hl
        call    take_hold
        pop     hl
        jr      z, 2$
        pop     af
        ret
2$:     AT_HL   THUD_CELL_H
        pop     af
        dec     a
        jr      nz, 1$
        ret

/* Out: a = off_centre, brought within 2 pixels. */
centring_step:
        AT_BC   _HERO_OFF_CENTRE
        LOAD_HL
        inc     hl
        inc     hl
        push    de
        ld      de, #-5
        add     hl, de
        pop     de
        ret     nc
        ld      a, #2
        bit     7, h
        ret     z
        ld      a, #-2
        ret

/* In: hl = a distance. Out: carry if something could carry the hero that far. Keeps: l. */
is_near:
        ld      a, l
        add     a, #THUD_FURTHEST_CARRY
        jr      nc, 1$
        inc     h
1$:     cp      a, #2 * THUD_FURTHEST_CARRY + 1
        ret     nc
        ld      a, h
        cp      a, #1
        ret

/* In: a = the way. Out: a = the plan. */
climb:
        push    af
        call    thud_hero_moved_y
        call    is_near
        jr      nc, 1$
        call    moved_x
        call    is_near
        ld      a, l
1$:     call    nc, centring_step
        push    de
        ld      e, a
        rla
        sbc     a, a
        ld      d, a
        AT_BC   _HERO_OFF_CENTRE
        ld      a, (hl)
        sub     a, e
        ld      (hl+), a
        ld      a, (hl)
        sbc     a, d
        ld      (hl), a
        pop     de
        call    note_start
        pop     af

/* The same, just after take_hold. */
first_climb:
        push    af
        call    centring_step
        AT_DE   _BODY_VX
        STORE   a, #0
        pop     af
        push    af
        ld      hl, #0
        or      a, a
        ld      a, #_CLIMB_SPEED
        call    nz, thud_hero_setting
        pop     af
        cp      a, #THUD_TOP
        push    af                      /* z if it is going up */
        call    nz, thud_hero_set_vy
        pop     af
        push    af
        call    z, thud_hero_rise
        call    move
        AT_BC   _HERO_BLOCKED
        ld      (hl), a
        push    af
        call    thud_hero_halt
        pop     hl
        bit     BOTTOM_BIT, h
        jr      nz, meet_floor
        AT_DE   _BODY_ZONES
        bit     LADDER_BIT, (hl)
        pop     hl
        ret     nz
        push    hl
        call    thud_hero_let_go
        pop     af
        jr      nz, climbed
        SETTING _CLIMB_SPEED
        dec     h
        call    thud_hero_rise
        ld      a, #THUD_STEP_MOVE
        ret
meet_floor:
        pop     hl
        call    moved_x
        or      a, l
        jr      nz, climbed
        push    bc
        push    de
        call    thud_hero_look_under
        ld      a, #RUNG
        call    thud_hero_find
        pop     de
        pop     bc
        call    nz, thud_hero_drop
        or      a, a
        jr      nz, climbed
        call    thud_hero_let_go
        AT_BC   _HERO_STATE
        inc     (hl)
climbed:
        xor     a, a
        ret
