/* The slopes at the middle of the feet, or for a ceiling the head, and how far they are from
 * them. */

/* Works out the middle pixels and their columns, unless they are known. Keeps bc. */
find_middle:
        ld      a, (MIDDLE_KNOWN)
        or      a, a
        ret     nz
        push    bc
        BODY    B_LEFT
        ld      b, (hl)
        BODY    B_X
        ld      a, (hl)
        and     a, #INNER
        ld      c, a
        BODY    B_W
        ld      a, (hl)
        rra
        add     a, c
        ld      c, a
        bit     0, (hl)
        ld      hl, #PIXEL_RIGHT
        ld      (hl-), a
        jr      nz, 1$
        dec     a
1$:     ld      (hl-), a
        push    af
        ld      a, c
        BYTE_TO_CELLS
        add     a, b
        ld      (hl-), a
        pop     af
        BYTE_TO_CELLS
        add     a, b
        ld      (hl-), a
        ld      (hl), #1
        pop     bc
        ret

/* In: a = a shape.
 * Out: the same and nz if it is a slope of that FACING, or 0 and z. Clobbers: l. */
facing_slope:
        cp      a, #FIRST_SLOPE
        jr      c, 1$
        ld      l, a
        ld      a, (FACING)
        xor     a, l
        and     a, #THUD_SLOPE_CEILING
        jr      nz, 1$
        or      a, l
        ret
1$:     xor     a, a
        ret

/* As slopes_at, but without a one-way slope that the body is passing under. */
slopes_met:
        BODY    AT_NEARBY
        bit     ONE_WAY_BIT, (hl)
        jr      z, slopes_at
        call    gap_y
        jr      room

/* In: b = the top or the bottom.
 * Out: b and c = the slopes that face it, or 0, in the cells of the left and right middle pixels;
 * and FACING. */
slopes_at:
        BODY    AT_NEARBY
        bit     TOP_BIT, b
        jr      nz, 1$
        xor     a, a
        ld      (FACING), a
        inc     hl
        ld      a, (hl+)
        ld      b, a
        ld      c, (hl)
        dec     a
        ret     nz
        push    hl
        BODY    B_FEET
5$:     call    2$
        pop     hl
        ld      a, c
        ld      (hl-), a
        ld      (hl), b
        ret
1$:     ld      a, #THUD_SLOPE_CEILING
        ld      (FACING), a
        and     a, (hl)
        ld      b, a
        ld      c, a
        ret     z
        BODY    B_HEAD
        ld      b, (hl)
        ld      hl, #ROOFS_STALE
        ld      a, (hl)
        ld      (hl), #0
        inc     hl
        or      a, a
        jr      nz, 4$
        ld      a, b
        cp      a, (hl)
4$:     ld      (hl), b
        inc     hl
        ld      a, (hl+)
        ld      b, a
        ld      c, (hl)
        ret     z
        push    hl
        BODY    B_HEAD
        jr      5$
2$:     ld      c, (hl)
        call    find_middle
        ld      a, (MIDDLE_LEFT)
        ld      b, a
        call    cell
        call    facing_slope
        push    af
        ld      hl, #MIDDLE_RIGHT
        ld      l, (hl)
        inc     b
        ld      h, a
        ld      a, l
        cp      a, b
        ld      a, h
        jr      nz, 3$
        call    cell
        call    facing_slope
3$:     pop     bc
        ld      c, a
        ret

/* In: b = the top or the bottom, a = its gap.
 * Out: a = how far it can go before a slope in its row stops it, or 255; b and c as from
 * slopes_met. */
room:   ld      (GAP), a
        call    slopes_at
        ld      a, b
        or      a, c
        ld      a, #255
        ret     z
        BODY    B_X
        ld      a, (hl)
        BODY    B_W
        ld      h, (hl)
        srl     h
        jr      c, 1$
        add     a, h
        and     a, #INNER
        jr      z, 2$
        bit     THICK_LEFT_BIT, b
        ld      h, #0
        jr      z, 1$
        dec     h
1$:     add     a, h
        call    room_over
        ld      c, b
        ret
2$:     dec     a
        call    room_over
        ld      h, a
        ld      a, b
        ld      b, c
        ld      c, a
        xor     a, a
        call    room_over
        ld      l, b
        ld      b, c
        ld      c, l
        cp      a, h
        ret     c
        ld      a, h
        ret

/* The same for pixel a and the slope in b. Keeps h. */
room_over:
        inc     b
        dec     b
        jr      z, 1$
        call    clearance
        ret     nc
        xor     a, a
        bit     ONE_WAY_BIT, b
        ret     z
        ld      b, a
1$:     ld      a, #255
        ret

/* In: b = a slope, a = a pixel.
 * Out: a and z = GAP less the slope's height there; carry if negative. */
clearance:
        bit     THICK_LEFT_BIT, b
        jr      z, 1$
        cpl
1$:     and     a, #INNER
        bit     HALF_BIT, b
        jr      z, 3$
        bit     THICK_BIT, b
        jr      z, 2$
        add     a, #CELL
2$:     rra
3$:     ld      l, a
        ld      a, (GAP)
        sub     a, l
        ret
