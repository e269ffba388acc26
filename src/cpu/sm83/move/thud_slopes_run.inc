/* thud_move_near_slopes. While neither the middle nor the leading edge changes column, the ground
 * is a straight line, and the body goes any distance along it at once.
 * In: bc = a leg along X, and ENTERING.
 * Out: carry if it is blocked; or ENTERING = TRACK_LAID if the leg is still to be made, along a
 * track or on the flat. Keeps b. */
#if TRACKS
        ld      a, (ENTERING)
        or      a, a
        jr      nz, 1$
        push    bc
        call    lay_track
        pop     bc
        jr      c, 1$
        ld      a, #TRACK_LAID
        ld      (ENTERING), a
        ret
1$:     BODY    AT_TRACK
        ld      (hl), #0
#endif
next_run:
        ld      a, c
        ld      (to_go), a
        or      a, a
        jr      nz, 1$
        inc     c                       /* a look tries one pixel */
1$:     BODY    B_STATE
        res     TOP_BIT, (hl)
        BODY    B_X
        ld      a, (hl)
        BODY    B_W
        ld      l, (hl)
        bit     LEFT_BIT, b
        jr      z, 2$
        add     a, l
        cpl
        inc     a
2$:     ld      h, a                    /* the trailing edge, as if it were going right */
        ld      (back), a
        add     a, l
        cpl
        inc     a
        and     a, #INNER
        jr      nz, 3$
        push    hl
        call    column_stops
        pop     hl
        ret     c
        ld      a, #CELL
3$:     cp      a, c
        jr      nc, 4$
        ld      c, a
4$:     dec     l
        ld      a, l
        srl     a
        add     a, h
        or      a, #OUTER
        rr      l                       /* carry if there are two middle pixels */
        ld      l, a                    /* the trailing one's place in its cell */
        adc     a, #1
        jp      c, step
        dec     a
        add     a, c
        jr      nc, 5$
        cpl
        add     a, c
        ld      c, a
        ld      a, #255
5$:     ld      h, a                    /* the leading one's, after the run */
        push    hl
        BODY    AT_NEARBY
        ld      a, (hl+)
        and     a, #THUD_SLOPE_CEILING
        call    nz, may_meet_roof
        ld      a, (hl)
        pop     hl
        jp      nz, step
        or      a, a
        jp      z, run_level
        cp      a, #FIRST_SLOPE
        jp      c, step

        push    bc
        push    hl
        ld      c, a
        FEET_INTO_ROW
        cpl
        inc     a
        and     a, #INNER
        ld      (GAP), a
        pop     hl
        ld      a, c
        swap    a
        xor     a, b
        rra
        ld      b, c
        jp      c, downhill
        res     THICK_LEFT_BIT, b
        bit     ONE_WAY_BIT, b
        jr      z, 6$
        ld      a, h
        ld      c, h
        pop     hl
        push    hl
        sub     a, l                    /* the distance */
        ld      h, c
        call    clearance
        jr      c, under_slope
6$:     ld      a, h
        call    clearance
        jr      nc, run_clear
        cpl
        inc     a
        ld      c, a                    /* how far it must rise */
        push    hl
        BODY    B_SLOPES
        ld      a, (hl)
        cp      a, #THUD_SLOPES_STOP
        jr      z, 7$
        BODY    B_Y
        ld      a, (hl)
        and     a, #INNER
        cp      a, c
        jr      nc, run_upward

        /* It goes as far as it can without stopping, or leaving its rows. */
7$:     pop     af
        ldhl    sp, #0
        dec     (hl)
        ld      h, a
        jr      z, 8$
        dec     h
        jr      6$
8$:     ld      b, #THUD_BOTTOM
        BODY    B_SLOPES
        ld      a, (hl)
        cp      a, #THUD_SLOPES_STOP
        jp      z, hit_slope
        jr      no_run
run_upward:
        pop     af
        ld      a, (to_go)
        or      a, a
        jr      z, looked
        ld      a, (hl)
        sub     a, c
        ld      (hl), a
        xor     a, a
run_clear:
        pop     bc

/* In: a = its height over the slope at the end of the run. */
run_above:
        ld      (rise), a
        ld      a, (to_go)
        or      a, a
        ret     z
        call    advance
        BODY    B_STATE
        res     BOTTOM_BIT, (hl)
        ld      a, (rise)
        or      a, a
        jr      nz, ran
        set     BOTTOM_BIT, (hl)
        jr      ran
looked: pop     bc
        ret

/* A one-way slope may come down to its feet at any pixel. */
under_descent:
        bit     ONE_WAY_BIT, b
        jr      z, no_run
        pop     bc
        ld      c, #1
        push    bc
under_slope:
        pop     bc

/* Flush with a row, it may be held up only by the column that it leaves. */
run_level:
        ld      a, (back)
        cpl
        and     a, #INNER
        cp      a, c
        jr      nc, 1$
        push    af
        FEET_INTO_ROW
        pop     hl
        jr      nz, 1$
        or      a, h
        jr      z, step
        ld      c, a
1$:     ld      a, (to_go)
        or      a, a
        ret     z
        call    advance

/* In: c = how far it has gone. */
ran:    ld      a, (to_go)
        sub     a, c
        ret     z
        ld      c, a
        jp      next_run
no_run: pop     bc
        jr      step

downhill:
        set     THICK_LEFT_BIT, b
        ld      c, l
        ld      a, l
        call    clearance
        jr      c, under_descent
        ld      h, a
        ld      a, (to_go)
        or      a, a
        jr      z, looked
        ld      a, c
        ld      c, h
        pop     hl
        push    hl
        add     a, l
        call    clearance
        inc     c
        dec     c
        ld      c, a
        call    z, is_held
        ld      a, c
        jr      nz, 1$
        ld      b, #THUD_BOTTOM
        call    go_y
        xor     a, a
1$:     pop     bc
        jr      run_above

/* Out: nz if there is a ceiling slope over the middle, or a descent may bring the head to one.
 * In and out: hl = the floors. Keeps bc. */
may_meet_roof:
        ld      a, (hl)
        or      a, a
        jr      z, 1$
        swap    a
        xor     a, b
        and     a, #THUD_LEFT
        ret     nz
1$:     push    hl
        push    bc
        ld      b, #THUD_TOP
        call    slopes_at
        ld      a, b
        or      a, c
        pop     bc
        pop     hl
        ret

/* Out: z if the body follows the ground down. */
is_held:
        BODY    B_VY_HIGH
        ld      a, (hl)
        and     a, #0x80
        BODY    B_SLOPES
        or      a, (hl)
        ret

/* Goes c pixels along X. Keeps bc. */
advance:
        xor     a, a
        ld      (MIDDLE_KNOWN), a
        ld      hl, #ENTERING
        ld      a, (hl)
        or      a, a
        jp      z, go_x
        ld      (hl), #0
        call    enter_column
        jp      go_x
