/* Legs near a slope. While the body knows the floor under its middle, and neither that nor its
 * leading edge changes cell, the ground is a straight line and nothing is read. */

/* In: hl = the state. */
run_x:  res     TOP_BIT, (hl)
        BODY    B_X
        ld      a, (hl)
        BODY    B_W
        ld      l, (hl)
        bit     LEFT_BIT, b
        jr      z, 1$
        add     a, l
        cpl
        inc     a
1$:     ld      h, a                    /* the trailing edge, as if it were going right */
        add     a, l
        cpl
        inc     a
        and     a, #INNER
        jr      z, among_slopes
        cp      a, c
        jr      c, split_leg
        ld      a, l
        rra
        add     a, h
        cpl
        and     a, #INNER
        jr      z, among_slopes
        cp      a, c
        jr      c, split_leg
        push    hl
        BODY    B_FLOOR
        ld      a, (hl)
        pop     hl
        cp      a, #FIRST_SLOPE
        jr      nc, along_slope
        or      a, a
        jr      nz, among_slopes

        /* There is none. Flush with a row, it may be held up only by the column that it leaves. */
        ld      a, h
        or      a, #OUTER
        add     a, c
        jr      nc, 2$
        call    feet_gap
        jr      z, among_slopes
2$:     call    go_x
        xor     a, a
        ret

/* Runs the `a` pixels that come before something changes cell, and then takes the rest. */
split_leg:
        BODY    B_STATE
        bit     BOTTOM_BIT, (hl)
        jr      z, among_slopes
        push    bc
        push    af
        ld      c, a
        call    run_x
        pop     hl
        pop     bc
        jr      rest_of_leg

/* Hands the leg over, at most a cell's length at a time. */
among_slopes:
        push    bc
        ld      a, c
        cp      a, #CELL
        jr      c, 1$
        ld      c, #CELL
1$:     push    de
#if BANKED_SLOPES
        CURRENT_BANK
        push    af
        ld      a, #THUD_SLOPES_BANK
        SWITCH_BANK
        call    _thud_move_in_slopes_bank
        ld      b, a
        pop     af
        SWITCH_BANK
        ld      a, b
#else
        call    _thud_move_among_slopes
#endif
        pop     de
        pop     bc
        ld      h, #CELL
        cp      a, #ONE_PIXEL
        jr      nz, rest_of_leg
        xor     a, a
        ld      h, #1

/* In: a = the side if the first h pixels were blocked. */
rest_of_leg:
        or      a, a
        jp      nz, blocked
        ld      a, c
        sub     a, h
        jp      c, end_leg
        jp      z, end_leg
        ld      c, a
        xor     a, a
        ld      (WINDOW_LIVE), a
        ld      a, b
        and     a, #THUD_X_SIDES
        jp      z, slide_y
        BODY    B_STATE
        jp      slide_x

/* In: a = the slope, h = the trailing edge as above, l = w. */
along_slope:
        push    af
        swap    a
        xor     a, b
        rra
        jr      c, downhill
        pop     af
        call    change_of_height
        BODY    B_HEIGHT
        sub     a, (hl)
        jr      c, still_above
        push    bc
        ld      b, a
        BODY    B_Y
        ld      a, (hl)
        and     a, #INNER
        jr      z, 1$                   /* even a look must know that there is room */
        cp      a, b
        jr      c, 1$
        ld      a, (hl)
        sub     a, b
        ld      (hl), a
        pop     bc
        xor     a, a
        jr      run_on
1$:     pop     bc
        jr      among_slopes
still_above:
        cpl
        inc     a
        jr      run_on

downhill:
        pop     af
        dec     l
        call    change_of_height
        push    bc
        ld      c, a
        BODY    B_VY_HIGH
        ld      a, (hl)
        and     a, #0x80
        BODY    B_SLOPES
        or      a, (hl)
        BODY    B_HEIGHT
        or      a, (hl)
        ld      a, c
        jr      nz, 1$
        ld      b, #THUD_BOTTOM         /* it is held to the ground */
        call    go_y
        xor     a, a
        jr      2$
1$:     add     a, (hl)
2$:     pop     bc

/* In: a = the height over the slope at the end of the leg. */
run_on: push    af
        call    go_x
        pop     af
set_height:
        BODY    B_HEIGHT
        ld      (hl), a
        BODY    B_STATE
        or      a, a
        set     BOTTOM_BIT, (hl)
        ret     z
        res     BOTTOM_BIT, (hl)
        xor     a, a
        ret

/* In: a = the slope, c = a distance, h + l / 2 = the higher middle pixel.
 * Out: a = how much the surface rises or falls under it. */
change_of_height:
        rla
        ld      a, c
        ret     nc
        ld      a, l
        rra
        add     a, h
        rra
        ld      a, c
        adc     a, #0
        rra
        ret

run_y:  BODY    B_FLOOR
        ld      a, (hl+)
        or      a, a
        jr      z, 1$
        cp      a, #FIRST_SLOPE
        jp      c, among_slopes
        bit     BOTTOM_BIT, b
        jr      nz, fall_to_slope
1$:     call    gap_y
        jr      z, 2$
        cp      a, c
        jr      nc, 3$
2$:
#if !METATILES
        bit     BOTTOM_BIT, b           /* no ceiling slope is near, so an empty row is clear */
        call    z, quick_row
        jp      nz, among_slopes
#else
        jp      among_slopes
#endif
3$:     BODY    B_HEIGHT
        ld      a, (hl)
        add     a, c
        ld      (hl), a
        call    go_y
        xor     a, a
        ret

/* In: hl = the height. */
fall_to_slope:
        ld      a, (hl)
        or      a, a
        jr      z, 2$
        sub     a, c
        jr      c, 1$
        push    af
        call    go_y
        pop     af
        jr      set_height
1$:     ld      c, (hl)
        call    go_y
2$:     xor     a, a
        call    set_height
        jp      press
