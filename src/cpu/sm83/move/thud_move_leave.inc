/* Sees to what follows from the lines that a watchful or astray box has left in a leg.
 * In: b = its side, c = its result. Out: a = that. */
left_lines:
        push    bc
        BODY    B_FLAGS
        ld      c, (hl)
        BODY    B_ZONES
        ld      a, (hl)
#if THUD_SLOPES
        or      a, a
        jr      nz, 1$
        BODY    AT_NEARBY               /* over a floor slope it is surely still near one */
        or      a, (hl)
        jr      z, 1$
        bit     CEILING_BIT, a
        jr      nz, 1$
        inc     hl
        ld      a, (hl+)
        or      a, (hl)
        cp      a, #FIRST_SLOPE
        sbc     a, a
1$:
#endif
        add     a, #255
        sbc     a, a
        and     a, #(1 << SURVEY_DUE_BIT)
        or      a, c
        and     a, #(255 - LEFT_A_LINE)
        BODY    B_FLAGS
        ld      (hl), a
        rla
        push    de
        call    c, wrap
        pop     de
        pop     bc
        ld      a, c
        ret

/* For a box that is astray and has left a line of cells. Carries it round if it is
 * wholly past a wrapping edge, and finds out whether it is back inside.
 * In: de = body, b = the side that leads, c = the flags that say which lines. Clobbers: all. */
wrap:
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - THUD_Y_SIDES) /* the support's column may be about to change */
        ld      (hl), a
        ld      a, b
        cp      a, #THUD_TOP
        jr      c, 2$
        rr      c
2$:     bit     LEFT_COLUMN_BIT, c
        jr      z, find_cells
        ld      a, #_MAP_WRAPPING_EDGES
        call    map_field
        ld      a, (hl)
        and     a, b
        jr      z, find_cells
        push    de
        push    bc
        and     a, #THUD_X_SIDES
        ld      a, #_MAP_WIDTH
        ld      bc, #B_X
        ld      hl, #B_W
        jr      nz, 1$
        ld      a, #_MAP_HEIGHT
        ld      c, #B_Y
        inc     l
1$:     add     hl, de
        ld      l, (hl)
        dec     l
        push    hl                      /* l = pixels to the box's last */
        call    map_field
        FOLLOW
        push    hl                      /* the map's size */
        ld      h, d
        ld      l, e
        add     hl, bc
        pop     de
        pop     bc
        pop     af
        push    hl
        ld      b, a
        FOLLOW
        ld      a, b
        ld      b, #0
        and     a, #(THUD_LEFT | THUD_TOP)
        jr      z, past_the_end
before_the_start:
        push    hl
        add     hl, bc
        bit     7, h
        pop     hl
        jr      z, carried
        add     hl, de
        jr      before_the_start
past_the_end:
        bit     7, h
        jr      nz, carried
        ld      a, l
        sub     a, e
        ld      c, a
        ld      a, h
        sbc     a, d
        jr      c, carried
        ld      h, a
        ld      l, c
        jr      past_the_end
carried:
        ld      b, h
        ld      c, l
        pop     hl
        pop     de
        ld      a, (hl)
        ld      (hl), c
        inc     hl
        xor     a, c
        ld      c, a
        ld      a, (hl)
        ld      (hl), b
        xor     a, b
        or      a, c
        jr      z, find_cells
        call    find_cells
        jp      read_afresh
