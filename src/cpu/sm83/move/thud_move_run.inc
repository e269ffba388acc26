/* Legs near a slope. While the body knows the floor under its middle, and neither that nor its
 * leading edge changes cell, the ground is a straight line and nothing is read. */

        .globl  _thud_move_feet_gap, _thud_move_gap_y, _thud_move_go_x, _thud_move_go_y
        .globl  _thud_move_slide_x, _thud_move_slide_y, _thud_move_end_leg, _thud_move_blocked
#if !METATILES
        .globl  _thud_move_quick_row
#endif
#if BANKED_SLOPES
        .globl  _thud_move_in_slopes_bank
#endif

/* thud_move_run. In: de = body, bc = a leg. Out: a = the side if it was blocked. Keeps b and de. */
_thud_move_run::
        bit     TOP_BIT, b
        jp      nz, run_y
        bit     BOTTOM_BIT, b
        jp      nz, run_y
        BODY    B_STATE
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
        call    _thud_move_feet_gap
        jr      z, among_slopes
2$:     call    _thud_move_go_x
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
        jp      nz, _thud_move_blocked
        ld      a, c
        sub     a, h
        jp      c, _thud_move_end_leg
        jp      z, _thud_move_end_leg
        ld      c, a
        xor     a, a
        ld      (WINDOW_LIVE), a
        ld      a, b
        and     a, #THUD_X_SIDES
        jp      z, _thud_move_slide_y
        jp      _thud_move_slide_x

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
        call    _thud_move_go_y
        xor     a, a
        jr      2$
1$:     add     a, (hl)
2$:     pop     bc

/* In: a = the height over the slope at the end of the leg. */
run_on: push    af
        call    _thud_move_go_x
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
1$:     call    _thud_move_gap_y
        jr      z, 2$
        cp      a, c
        jr      nc, 3$
2$:
#if !METATILES
        bit     BOTTOM_BIT, b           /* no ceiling slope is near, so an empty row is clear */
        jp      nz, among_slopes
        ld      a, c
        cp      a, #CELL
        jp      nc, among_slopes
        call    _thud_move_quick_row
        adc     a, #0
        jr      c, 4$
        jr      z, 3$
4$:     BODY    B_FLAGS
        res     NOT_PLAIN_BIT, (hl)
        jp      among_slopes
#else
        jp      among_slopes
#endif
3$:     BODY    B_HEIGHT
        ld      a, (hl)
        add     a, c
        ld      (hl), a
        call    _thud_move_go_y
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
        call    _thud_move_go_y
        pop     af
        jr      set_height
1$:     ld      c, (hl)
        call    _thud_move_go_y
2$:     xor     a, a
        call    set_height
        jp      _thud_move_blocked
