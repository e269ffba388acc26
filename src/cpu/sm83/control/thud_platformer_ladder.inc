/* thud_platformer_ladder.c */

/* hl = the y just under the feet. Keeps: de. */
feet:
        BODY    _BODY_H
        ld      a, (hl-)
        dec     hl
        dec     hl
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ret     nc
        inc     h
        ret

/* Records from_y and from_x. */
note_start:
        BODY    _BODY_X
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        push    de
        LOAD_DE
        AT_BC   _HERO_FROM_Y
        STORE   d, e
        inc     hl
        pop     de
        STORE   d, e
        ret

/* In: hl = y, which it keeps. Out: carry if there is a ladder, with de = its left edge. */
find_rung:
        call    body_columns
1$:     push    af
        call    trait_at
        jr      c, found
        pop     af
        call    cell_right
        dec     a
        jr      nz, 1$
        or      a, a
        ret
found:
        pop     af
        scf
        ret

/* In: hl = y. Out: carry if it took hold, and otherwise hl is kept. */
take_hold:
        call    find_rung
        ret     nc
        push    hl
        BODY_WORD _BODY_X
        pop     hl
        sub     a, e
        and     a, #~IN_COL
        call    cell_left
        ld      a, #1                   /* cells of ladder */
        jr      nz, 1$                  /* it has just found none there */
        call    trait_at
        ld      a, #1
        jr      nc, 1$
        call    cell_left
        call    trait_at
        jr      c, net
        ld      a, #2
1$:     call    cell_right
        push    de                      /* the ladder's left edge */
        cp      a, #2
        call    z, cell_right
2$:     call    cell_right
        push    af
        call    trait_at
        jr      nc, centre
        pop     af
        inc     a
        cp      a, #3
        jr      nz, 2$
        pop     de
net:
        ld      de, #0
        jr      hold
centre:
        pop     af
        pop     hl
        ld      de, #THUD_CELL_W / 2
        add     hl, de
        dec     a
        jr      z, 1$
        add     hl, de
1$:     push    hl
        BODY_WORD _BODY_W
        srl     l
        ld      e, l
        BODY_WORD _BODY_X
        add     hl, de
        pop     de
        ld      a, e
        sub     a, l
        ld      e, a
        ld      a, d
        sbc     a, h
        ld      d, a
hold:
        AT_BC   _HERO_OFF_CENTRE
        STORE   d, e
        call    note_start
        AT_BC   _HERO_STATE
        ld      (hl), #THUD_ON_LADDER
        xor     a, a
        AT_BC   _HERO_KICK
        ld      (hl), a
        AT_BC   _HERO_PERCHED
        .rept   4                       /* up to wall_jumps */
        ld      (hl+), a
        .endm
        BODY_WORD _BODY_PASSES
        or      a, #THUD_ZONE_LADDER
        call    set_passes
        scf
        ret

/* In: a = the way. */
grab:
        ld      d, a
        SETTING _CLIMB_SPEED
        or      a, h
        ret     z
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        jr      nz, reach_in
        bit     BOTTOM_BIT, d
        jr      z, reach_in
        AT_BC   _HERO_HELD
        ld      a, (hl)
        and     a, #THUD_BUTTONS_X
        ret     nz

        BODY_WORD _BODY_X
        ld      e, a
        call    feet
        ld      d, l
        push    hl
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
        pop     de
        jr      nz, reach_down
        ld      a, (hl)
        or      a, a
        ret     nz
reach_down:
        COPY    h, l, d, e
        call    take_hold
        ret     c
        MAP     _MAP_CONSTANT
        ld      a, (hl)
        AT_BC   _HERO_BARE
        ld      (hl), a
        ret

reach_in:
        BODY_WORD _BODY_ZONES
        and     a, #THUD_ZONE_LADDER
        ret     z
        BODY_WORD _BODY_H
        dec     a
        ld      e, a
        BODY_WORD _BODY_Y
        and     a, #IN_ROW
        add     a, e
        rra
        .rept   THUD_LOG2(THUD_CELL_H) - 1
        srl     a
        .endm
1$:     push    af                      /* the rows after this one */
        call    take_hold
        pop     de
        ret     c
        ld      a, d
        ld      de, #THUD_CELL_H
        add     hl, de
        sub     a, #1
        jr      nc, 1$
        ret

/* Out: a = off_centre, brought within 2 pixels. */
centring_step:
        AT_BC   _HERO_OFF_CENTRE
        LOAD_HL
        inc     hl
        inc     hl
        ld      de, #-5
        add     hl, de
        ret     nc
        ld      a, #2
        bit     7, h
        ret     z
        ld      a, #-2
        ret

/* In: hl = a distance. Out: de = the same, and carry if nothing would carry the hero so far. */
is_far:
        push    hl
        ld      de, #THUD_FURTHEST_CARRY
        add     hl, de
        ld      de, #-2 * THUD_FURTHEST_CARRY - 1
        add     hl, de
        pop     de
        ret

/* In: a = the way. Out: a = the plan. */
climb:
        push    af
        MOVED   _BODY_Y, _HERO_FROM_Y
        call    is_far
        jr      c, 1$
        MOVED   _BODY_X, _HERO_FROM_X
        call    is_far
        jr      nc, 2$
1$:     call    centring_step
        call    widen
2$:     AT_BC   _HERO_OFF_CENTRE
        ld      a, (hl)
        sub     a, e
        ld      (hl+), a
        ld      a, (hl)
        sbc     a, d
        ld      (hl), a
        call    note_start
        pop     af

/* The same, just after take_hold. */
first_climb:
        push    af
        call    centring_step
        ld      d, a
        BODY    _BODY_VX
        STORE   d, #0
        SETTING _CLIMB_SPEED
        COPY    d, e, h, l
        pop     af
        or      a, a
        jr      nz, 1$
        COPY    d, e, a, a
1$:     cp      a, #THUD_TOP
        push    af                      /* z if it is going up */
        call    z, negate
        push    de
        call    set_vy
        call    move
        AT_BC   _HERO_BLOCKED
        ld      (hl), a
        push    af
        ld      de, #0
        call    set_vy
        BODY    _BODY_VX
        STORE   d, e
        pop     af
        and     a, #THUD_BOTTOM
        jr      nz, meet_floor
        BODY_WORD _BODY_ZONES
        and     a, #THUD_ZONE_LADDER
        jr      z, past_the_end
        add     sp, #4
climbed:
        xor     a, a
        ret
past_the_end:
        call    let_go
        pop     de
        pop     af
        jr      nz, climbed
        inc     d
        call    set_vy
        ld      a, #THUD_STEP_MOVE
        ret
meet_floor:
        add     sp, #4
        MOVED   _BODY_X, _HERO_FROM_X
        or      a, l
        jr      nz, climbed
        call    feet
        call    find_rung
        jr      nc, 1$
        call    drop
        or      a, a
        jr      nz, climbed
1$:     call    let_go
        AT_BC   _HERO_STATE
        inc     (hl)
        jr      climbed
