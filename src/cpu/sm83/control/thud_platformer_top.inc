/* thud_platformer_top.c */

#if THUD_SLOPES
/* In: a = a shape. Out: z if it is a floor slope that rises the way the body is going; or for the
 * second, one whose thick end is on the right if z is set and on the left if not. */
rises_ahead:
        AT_DE   _BODY_VX+1
        bit     7, (hl)
thick_on:
        jr      z, 1$
        xor     a, #THUD_SLOPE_LEFT
1$:     cp      a, #THUD_SLOPE_FULL
        ret     c
        and     a, #THUD_SLOPE_CEILING | THUD_SLOPE_LEFT
        ret

/* Out: a = from the box's x to the middle pixel that leads, with no carry; or for the second, to
 * the left one if a is -1 and the right if it is 0. */
leading_middle:
        call    thud_hero_leftward
middle:
        AT_DE   _BODY_W
        add     a, (hl)
        and     a, #0xFE
        rra
        ret

/* In: a as for middle, and the body third on the stack. Out: a = columns from that pixel to de. */
from_middle:
        ldhl    sp, #6
        push    de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        call    middle
        AT_DE   _BODY_X
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        jr      nc, 1$
        inc     h
1$:     .rept   THUD_LOG2(THUD_CELL_W)
        rr      h
        rra
        .endm
        pop     de
        cpl
        scf
        adc     a, e
        ret

/* During a look, with the body on the stack. Out: z if so. */
is_hill:
        push    de
        ld      a, #-1
        call    from_middle
        bit     7, a
        jr      nz, walk_inward
        or      a, a
        ld      a, #0
        call    nz, from_middle
walk_inward:
        or      a, a
        jr      z, 2$
        push    af
        dec     de
        rla
        jr      nc, 1$
        inc     de
        inc     de
1$:     call    thud_hero_peek
        pop     hl
        or      a, a
        jr      z, 2$
        cp      a, #THUD_SLOPE_FULL
        jr      nc, 2$
        ld      a, h
        rla
        ld      a, h
        adc     a, #-1
        bit     7, h
        jr      z, walk_inward
        inc     a
        jr      walk_inward
2$:     pop     de
        bit     7, h
        jr      thick_on

/* Out: z if so. */
left_crest:
        call    leading_middle
        push    af
        AT_BC   _HERO_FROM_X
        add     a, (hl)
        AT_DE   _BODY_X
        ld      l, (hl)
        ld      h, a
        pop     af
        push    af
        add     a, l
        xor     a, h
        pop     hl
        cp      a, #THUD_CELL_W
        ret     c
        push    bc
        push    de
        push    hl
        call    thud_hero_leftward
        pop     hl
        ld      l, a
        push    hl
        call    thud_hero_feet
        dec     hl
        pop     af
        push    af
        or      a, a
        call    thud_hero_look
        pop     af                      /* carry if it is going left */
        dec     de
        jr      nc, 1$
        inc     de
        inc     de
1$:     call    thud_hero_peek
        pop     de
        pop     bc
        jp      rises_ahead

step_over_crest:
        call    thud_hero_feet
        and     a, #IN_ROW
        ret     z
        call    thud_hero_leftward
        cpl
        AT_DE   _BODY_W
        ld      l, (hl)
        dec     l
        and     a, l
        push    bc
        push    de
        call    thud_hero_look_under
        call    is_top
        pop     de
        pop     bc
        ret     nz
        call    thud_hero_leftward
        cpl
        call    middle
        call    trait_under
        and     a, #THUD_ANY_SLOPE
        ret     z
        call    thud_hero_feet
        and     a, #IN_ROW
        ld      h, a
        ld      l, #THUD_TOP
        push    hl
        call    thud_hero_shift
        jr      nz, 1$
        call    thud_hero_leftward
        add     a, #THUD_RIGHT
        ld      l, a
        ld      h, #1
        call    thud_hero_shift
1$:     pop     hl
        ld      l, #THUD_BOTTOM
        jp      nz, thud_hero_shift
        AT_BC   _HERO_BLOCKED
        ld      (hl), #THUD_BOTTOM
        ret

follow_slope:
        AT_DE   _BODY_VX
        ld      a, (hl+)
        or      a, (hl)
        ret     z
        AT_DE   _BODY_SLOPES
        ld      a, (hl)
        or      a, a
        ret     nz
        call    leading_middle
        call    trait_under
        bit     6, a                    /* THUD_SLOPE_FULL or THUD_SLOPE_HIGH */
        ret     z
        xor     a, #THUD_SLOPE_LEFT
        call    rises_ahead
        ret     nz
        ld      hl, #IN_ROW << 8 | THUD_BOTTOM
        jp      thud_hero_shift

/* During a look. Out: z if the cell is a ladder, and the one above is not. */
is_top:
        call    thud_hero_peek
        ld      a, h
        cpl
        and     a, #THUD_ZONE_LADDER
        ret     nz
#endif
is_none_above:
        dec     bc
        call    thud_hero_peek
        inc     bc
        bit     LADDER_BIT, h
        ret

/* In: a = from the feet to a row, 0 or less. Out: nz if so. */
top_at:
        push    af
#if ASKS_ROWS
        dec     a
        cp      a, #-THUD_CELL_H
        jr      c, look_for_a_top
        ASK_MAP _thud_kernel_top_underfoot
        add     a, a
        jr      c, look_for_a_top
        pop     hl
        ret     z
        jr      if_it_climbs
#endif
look_for_a_top:
        call    thud_hero_feet
        pop     af
        dec     a
        scf
        adc     a, l
        ld      l, a
        jr      c, 4$
        dec     h
4$:     push    bc
        push    de
        xor     a, a
        call    thud_hero_look
1$:     call    thud_hero_peek
        bit     LADDER_BIT, h
        jr      z, 2$
        and     a, #THUD_BOTTOM | THUD_ANY_SLOPE
        call    z, is_none_above
#if THUD_SLOPES
        jr      nz, 2$
        call    is_hill
        jr      nz, 3$
#else
        jr      z, 3$
#endif
2$:     inc     de
        ld      hl, #LOOK_COLS
        dec     (hl)
        jr      nz, 1$
        pop     de
        pop     bc
        ret
3$:     pop     de
        pop     bc
if_it_climbs:
        SETTING _CLIMB_SPEED
        or      a, h
        ret

carried:
        AT_DE   _BODY_H
        ld      a, (hl-)
        dec     hl
        dec     hl
        add     a, (hl)
        AT_BC   _HERO_FEET
        sub     a, (hl)
        ret     z
        cp      a, #THUD_FURTHEST_CARRY + 1
        ret     nc
        AT_BC   _HERO_STATE
        ld      l, (hl)
        dec     l
        dec     l                       /* THUD_ON_LADDER */
        ret     z
        jr      land

catch:
        AT_DE   _BODY_VY
        LOAD_HL
        dec     hl
        bit     7, h
        ret     nz
#if THUD_SLOPES
        AT_BC   _HERO_BLOCKED
        ld      a, (hl)
        and     a, #THUD_X_SIDES | THUD_BOTTOM
        cp      a, #THUD_BOTTOM + 1
        call    nc, step_over_crest
#endif
        call    thud_hero_moved_y
        rla
        jr      nc, 2$
        push    de
        push    hl
        MAP     _MAP_HEIGHT
        LOAD_DE
        MAP     _MAP_WRAPPING_EDGES
        bit     BOTTOM_BIT, (hl)
        pop     hl
        jr      z, 1$
        push    hl
        push    de
        srl     d
        rr      e
        add     hl, de
        pop     de
        pop     hl
        jr      c, 1$
        add     hl, de
1$:     pop     de
2$:
#if THUD_SLOPES
        push    hl
        call    left_crest
        jr      nz, 3$
        call    thud_hero_feet
        dec     a
        and     a, #IN_ROW
        inc     a
        pop     hl
        bit     7, h
        jr      nz, land
        cp      a, l
        jr      c, 4$
        ld      l, a
        push    hl
3$:     pop     hl
4$:
#endif
        ld      a, h
        or      a, a
        ret     nz
        bit     7, l
        ret     nz
        ld      a, l

/* In: a = how far it has fallen, 0 to 127. */
land:
        push    af
        AT_DE   _BODY_H
        sub     a, (hl)
        AT_DE   _BODY_Y
        sub     a, (hl)
        and     a, #IN_ROW
        pop     hl
        sub     a, h                    /* how far up the highest row is */
1$:     bit     7, a
        ret     z
        push    af
        call    top_at
        pop     hl
        ld      a, h
        jr      nz, 3$
        add     a, #THUD_CELL_H
        jr      1$
3$:     cpl
        inc     a
        ld      h, a
        ld      l, #THUD_TOP
        call    thud_hero_shift
        ret     nz
        AT_BC   _HERO_BLOCKED
        set     BOTTOM_BIT, (hl)
stand_on_top:
        AT_DE   _BODY_FY
        ld      (hl), #255
        AT_BC   _HERO_PERCHED
        ld      (hl), #1
        ret

/* In: hl = the address of `perched`. Out: a = the blocked sides. */
perch:
        ld      (hl), #0
        AT_DE   _BODY_VY
        LOAD_HL
        dec     hl
        bit     7, h
        jp      nz, move
        AT_DE   _BODY_VY
        call    move_without
        push    af
        call    thud_hero_feet
        and     a, #IN_ROW
        jr      nz, 2$
        call    top_at
        jr      z, 1$
        pop     af
        or      a, #THUD_BOTTOM
        jr      stand_on_top
1$:
#if THUD_SLOPES
        call    follow_slope
#endif
2$:     call    move_without_vx
        pop     hl
        or      a, h
        ret
