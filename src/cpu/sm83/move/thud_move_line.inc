/* Reading a line of cells, and returning from the look that found it.
 * In: hl = a cell, de = the step to the next, b = the cells left, c = the map's solid_kind. */
read_line:
        inc     c
        dec     c
        jr      z, look_up_line
1$:     ld      a, (hl)
        or      a, a
        jr      nz, not_empty
        add     hl, de
        dec     b
        jr      nz, 1$
#if THUD_SLOPES
        ld      a, (hl)                 /* the cell that may be under the feet is usually plain */
        cp      a, c
        jr      z, 2$
        or      a, a
        ld      a, b
        jp      nz, slope_under_feet
2$:     xor     a, a
#endif

/* In: a = the zones of the line. */
line_clear:
        ld      b, a
        LEAVE_BANK
        pop     de
        pop     hl
        ld      c, l
        ld      a, l
        dec     a
        cp      a, #CELL
        jr      nc, 1$
        BODY    B_ZONES
        ld      a, (hl)
        or      a, b
        ld      (hl+), a
        ret
1$:     inc     a
        jp      nz, long_move
        scf
        ret

not_empty:
        cp      a, c
        jr      z, line_blocked

/* From here on the line has kinds that need their traits looked up. */
look_up_line:
        xor     a, a
        ld      (line_zones), a
1$:     push    hl
        push    de
        ld      e, (hl)
        ldhl    sp, #4
        call    trait
        or      a, a
        jr      nz, 6$
2$:     ld      hl, #line_zones
        ld      a, e
        or      a, (hl)
        ld      (hl), a
        pop     de
        pop     hl
#if THUD_EDITS
        ld      a, (maybe_edited)
        or      a, a
        jr      nz, 8$
#elif !THUD_SLOPES
        bit     7, d
        jr      nz, 8$
#endif
        ld      a, (hl)                 /* more of the same kind need no second look */
3$:     add     hl, de
        dec     b
        jr      z, 5$
        cp      a, (hl)
        jr      z, 3$
4$:     ld      a, c
        or      a, a
        jr      z, 1$
        ld      a, (hl)
        or      a, a
        jr      z, 3$
        jr      1$
#if THUD_EDITS || !THUD_SLOPES
8$:     add     hl, de
        dec     b
        jr      nz, 4$
#endif
#if !THUD_SLOPES
#if THUD_EDITS
        bit     7, d
        jr      z, 5$
#endif
        pop     hl                      /* the box is about to leave the map or its bank */
        push    hl
        inc     hl
        inc     hl
        set     SLOW_BIT, (hl)
#endif
5$:     ld      a, (line_zones)
#if THUD_SLOPES
        jp      slope_under_feet
#else
        jr      line_clear
#endif

6$:     ld      d, a
        ldhl    sp, #7
        ld      a, (hl-)
        swap    a
        and     a, #THUD_SOLID
#if THUD_SLOPES
        or      a, #THUD_ANY_SLOPE
#endif
        and     a, d
        jr      z, 2$
#if THUD_SLOPES
        push    af
#endif
        dec     hl
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        ld      a, e
        ld      de, #B_PASSES
        add     hl, de
        ld      e, a
        and     a, (hl)
#if THUD_SLOPES
        pop     hl
        ld      a, h
#endif
        jr      nz, 2$
        pop     de
        pop     hl
#if THUD_SLOPES
        cp      a, #THUD_SLOPE_FULL
        jp      nc, met_slope
#endif

/* In: hl and b at the cell that blocks. */
line_blocked:
#if THUD_SLOPES
        push    hl
        ldhl    sp, #5
        ld      a, (hl)
        pop     hl
        and     a, #(THUD_Y_SIDES << 4)
        call    nz, any_slope           /* one further along the row may make a hill of it */
        jp      c, met_slope
#endif
        LEAVE_BANK
        pop     de
        pop     hl
        ld      a, h
        and     a, #15
        ld      c, a
        xor     a, h
        swap    a
        ld      hl, #B_FY
        cp      a, #THUD_TOP
        jr      nc, 1$
        push    af
        push    bc
#if THUD_SLOPES
        BODY    B_STATE
        res     6, (hl)                 /* THUD_HIT_SLOPE */
#endif
        BODY    B_ROWS
        ld      a, (hl)
        sub     a, b
        BODY    B_Y
        call    cell_from
        BODY    B_HIT_ROW
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        pop     bc
        pop     af
        ld      hl, #B_FX
1$:     add     hl, de
        ld      b, a
        and     a, #(THUD_RIGHT | THUD_BOTTOM)
        add     a, #255
        sbc     a, a
        ld      (hl), a
        BODY    B_STATE
        ld      a, b
        or      a, (hl)
        ld      (hl), a
        ld      b, #0
        scf
        ret

#if THUD_SLOPES
/* After a clear line: goes on to line_clear, unless it was a column with a slope under its feet.
 * In: hl = the next cell, b = 0, a = the zones. */
slope_under_feet:
        ld      c, a
        ld      e, (hl)
        ldhl    sp, #3
        ld      a, (hl)
        and     a, #(THUD_X_SIDES << 4)
        jr      z, 1$
        pop     hl
        push    hl
        push    bc
        ld      bc, #B_Y
        add     hl, bc
        pop     bc
        ld      a, (hl+)
        inc     hl
        inc     hl
        add     a, (hl)
        and     a, #INNER
        jr      nz, 1$
        ldhl    sp, #0
        call    trait
        cp      a, #THUD_SLOPE_FULL
        jr      nc, met_slope
1$:     ld      a, c
        jp      line_clear
met_slope:
        LEAVE_BANK

/* Finishes a look that met something it cannot judge. Nothing has changed but a fraction. */
hand_over:
        pop     de
        pop     bc
        pop     af
        swap    b
        ld      a, b
        and     a, #THUD_ALL_SIDES
        ld      b, a
        TO_SLOPES take_slope

/* In: hl = the last b cells of the frame's row, c = solid_kind. Out: carry if one is a slope.
 * Clobbers: a, b, de, hl. */
any_slope:
        ld      a, c
        or      a, a
        jr      z, 2$
        ld      a, (hl)
        cp      a, c
        jr      z, 3$
        or      a, a
        jr      z, 3$
2$:     push    hl
        ld      e, (hl)
        ldhl    sp, #4
        call    trait
        pop     hl
        add     a, #(256 - THUD_SLOPE_FULL)
        ret     c
3$:     inc     hl
        dec     b
        jr      nz, any_slope
        ret
#endif
