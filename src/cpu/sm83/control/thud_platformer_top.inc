/* thud_platformer_top.c */

#if THUD_SLOPES
/* In: a = a shape. Out: a = 0 or THUD_SLOPE_LEFT for a floor slope's thick end, or else neither. */
thick_end:
        cp      a, #THUD_SLOPE_FULL
        jr      nc, 1$
        ld      a, #THUD_SLOPE_CEILING
1$:     and     a, #THUD_SLOPE_CEILING | THUD_SLOPE_LEFT
        ret

/* In: a = 1 for the left of the body's middle pixels, or 0. Out: de = its x. Keeps: hl. */
middle:
        push    hl
        ld      e, a
        BODY_WORD _BODY_W
        sub     a, e
        srl     a
        ld      e, a
        ld      d, #0
        BODY_WORD _BODY_X
        jp      cell_beside

/* Out: de = the middle pixel that leads, a = the thick end of a slope that rises that way, and z if
 * that is the right. Keeps: hl. */
leading_middle:
        push    hl
        BODY_WORD _BODY_VX+1
        pop     hl
        rlca
        and     a, #1
        push    af
        call    middle
        pop     af
        swap    a
        ret

/* In: de = a cell's left edge, hl = y, which it keeps. Out: z if so. */
is_hill:
        push    de
        ld      a, #1
        call    middle
        push    hl
        ldhl    sp, #2
        ld      a, e
        sub     a, (hl)
        inc     hl
        ld      a, d
        sbc     a, (hl)
        pop     hl
        rla
        ld      d, #THUD_SLOPE_LEFT
        jr      nc, 1$
        xor     a, a
        call    middle
        ld      d, #0
1$:     ld      a, e
        and     a, #~IN_COL
        ld      e, a
        push    de                      /* the outward end, and the low byte of the middle's cell */
        push    hl
        ldhl    sp, #4
        LOAD_DE
        pop     hl
walk_inward:
        push    hl
        ldhl    sp, #2
        ld      a, (hl+)
        cp      a, e
        ld      a, (hl)
        pop     hl
        jr      z, 1$
        or      a, a
        call    z, cell_left
        call    nz, cell_right
        call    trait_at
        or      a, a
        jr      z, 1$
        cp      a, #THUD_SLOPE_FULL
        jr      c, walk_inward
        jr      2$
1$:     xor     a, a
2$:     call    thick_end
        pop     de
        cp      a, d
        pop     de
        ret

/* Out: z if so. */
left_crest:
        MOVED   _BODY_X, _HERO_FROM_X
        call    leading_middle
        push    af
        ld      a, e
        sub     a, l
        xor     a, e
        and     a, #~IN_COL
        jr      z, 1$
        pop     af
        push    af
        call    z, cell_left
        call    nz, cell_right
        call    feet
        dec     hl
        call    trait_at
1$:     call    thick_end
        pop     de
        cp      a, d
        ret

step_over_crest:
        BODY_WORD _BODY_W
        dec     a
        ld      e, a
        ld      d, #0
        BODY_WORD _BODY_VX
        bit     7, h
        push    af                      /* z if it is going right */
        jr      z, 1$
        ld      e, d
1$:     BODY_WORD _BODY_X
        add     hl, de
        COPY    d, e, h, l
        call    feet
        ld      a, l
        and     a, #IN_ROW
        jr      z, no_crest
        xor     a, l
        ld      l, a
        call    trait_at
        jr      nc, no_crest
        dec     hl
        call    trait_at
        inc     hl
        jr      c, no_crest
        pop     af
        push    af
        ld      a, #0
        jr      nz, 2$
        inc     a
2$:     call    middle
        call    trait_at
        and     a, #THUD_ANY_SLOPE
        jr      z, no_crest
        call    feet
        ld      a, l
        and     a, #IN_ROW
        call    widen
        pop     af
        push    de
        push    af
        call    negate
        call    shift_y
        pop     de
        jr      nz, 3$
        bit     7, e                    /* the zero flag */
        ld      de, #1
        call    z, negate
        ld      a, #THUD_X_SIDES
        call    shift
3$:     pop     de
        jp      nz, shift_y
        AT_BC   _HERO_BLOCKED
        ld      (hl), #THUD_BOTTOM
        ret
no_crest:
        pop     af
        ret

follow_slope:
        BODY_WORD _BODY_VX
        or      a, h
        ret     z
        BODY_WORD _BODY_SLOPES
        or      a, a
        ret     nz
        call    feet
        call    leading_middle
        push    af
        call    trait_at
        pop     de
        ld      e, a
        and     a, #THUD_ANY_SLOPE
        cp      a, #THUD_SLOPE_LOW
        ret     z
        ld      a, e
        call    thick_end
        xor     a, #THUD_SLOPE_LEFT
        cp      a, d
        ret     nz
        ld      de, #IN_ROW
        jp      shift_y
#endif

/* In: hl = y. Out: carry if so. */
top_at:
        push    hl
        SETTING _CLIMB_SPEED
        or      a, h
        pop     hl
        ret     z
        call    body_columns
1$:     push    af
        call    trait_at
        jr      nc, 2$
        and     a, #THUD_BOTTOM | THUD_ANY_SLOPE
        jr      nz, 2$
        dec     hl
        call    trait_at
        inc     hl
#if THUD_SLOPES
        jr      c, 2$
        call    is_hill
        jp      nz, found
#else
        jp      nc, found
#endif
2$:     pop     af
        call    cell_right
        dec     a
        jr      nz, 1$
        or      a, a
        ret

carried:
        call    feet
        ld      a, l
        AT_BC   _HERO_FEET
        sub     a, (hl)
        ret     z
        cp      a, #THUD_FURTHEST_CARRY + 1
        ret     nc
        ld      e, a
        AT_BC   _HERO_STATE
        ld      a, (hl)
        cp      a, #THUD_ON_LADDER
        ret     z
        jp      land

catch:
        BODY_WORD _BODY_VY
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
        MOVED   _BODY_Y, _HERO_FROM_Y
        bit     7, h
        jr      z, 1$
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
1$:
#if THUD_SLOPES
        push    hl
        call    left_crest
        pop     de
        jr      nz, 3$
        call    feet
        dec     l
        ld      a, l
        and     a, #IN_ROW
        inc     a
        bit     7, d
        jr      nz, 2$
        cp      a, e
        jr      c, 3$
        inc     d
        dec     d
        ret     nz
2$:     ld      d, #0
        ld      e, a
3$:
#else
        COPY    d, e, h, l
#endif
        ld      a, d
        or      a, a
        ret     nz
        bit     7, e
        ret     nz

/* In: e = how far it has fallen, 0 to 127. */
land:
        call    feet
        ld      a, e
        sub     a, l
        and     a, #IN_ROW
        sub     a, e                    /* how far up the highest row is */
1$:     bit     7, a
        ret     z
        ld      e, a
        ld      d, #0xFF
        push    hl
        push    de
        add     hl, de
        call    top_at
        pop     de
        pop     hl
        jr      c, 2$
        ld      a, e
        add     a, #THUD_CELL_H
        jr      1$
2$:     call    shift_y
        ret     nz
        AT_BC   _HERO_BLOCKED
        set     BOTTOM_BIT, (hl)
stand_on_top:
        BODY    _BODY_FY
        ld      (hl), #255
        AT_BC   _HERO_PERCHED
        ld      (hl), #1
        ret

/* Out: a = the blocked sides. */
perch:
        AT_BC   _HERO_PERCHED
        ld      (hl), #0
        BODY_WORD _BODY_VY
        dec     hl
        bit     7, h
        jp      nz, move
        ld      a, #_BODY_VY
        call    move_without
        push    af
        call    feet
        ld      a, l
        and     a, #IN_ROW
        jr      nz, 2$
        call    top_at
        jr      nc, 1$
        call    stand_on_top
        pop     af
        or      a, #THUD_BOTTOM
        ret
1$:
#if THUD_SLOPES
        call    follow_slope
#endif
2$:     ld      a, #_BODY_VX
        call    move_without
        pop     de
        or      a, d
        ret
