/* The map's edges, and those of its banks. */

/* Whether there is no further cell inside the map. In: de = body. Out: carry if so. Clobbers: a. */
at_right_edge:
        push    hl
        push    bc
        BODY    B_W
        ld      a, (hl)
        BODY    B_X
        ld      bc, #M_WIDTH
        call    slack
        jr      less_than_a_cell
at_bottom_edge:
        push    hl
        push    bc
        call    slack_y
less_than_a_cell:
        ld      a, l
        sub     a, #CELL
        ld      a, h
        sbc     a, #0
        pop     bc
        pop     hl
        ret

/* In: de = a body inside its map. Out: hl = the pixels under its feet. Clobbers: a, bc. */
slack_y:
        BODY    B_H
        ld      a, (hl)
        BODY    B_Y
        ld      bc, #M_HEIGHT
slack:
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     push    hl
        MAP_OF_BODY
        add     hl, bc
        pop     bc
        ld      a, (hl+)
        ld      h, (hl)
        sub     a, c
        ld      l, a
        ld      a, h
        sbc     a, b
        ld      h, a
        ret

#if THUD_BANKS
/* Whether the feet are in the last row of their band. In: de = body. Out: carry if so.
 * Clobbers: a, hl. */
at_band_bottom:
        push    bc
        BODY    B_H
        ld      a, (hl)
        dec     a
        BODY    B_Y
        add     a, (hl)
        inc     hl
        cpl
        ld      c, a
        ld      a, #255
        sbc     a, (hl)
        call    in_band
        pop     bc
        sub     a, #1
        ret

/* Whether the head is in the first row of its band. In: de = body, hl = y. Out: z if so.
 * Clobbers: a, bc, hl. */
at_band_top:
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl)

/* In: a and c = the high and low bytes of a pixel. Out: z and a = 0 if it is in a band's first
 * row. */
in_band:
        ld      b, a
        ld      a, (de)
        add     a, #M_BAND_MASK
        ld      l, a
        inc     de
        ld      a, (de)
        dec     de
        adc     a, #0
        ld      h, a
        ld      a, (hl+)
        and     a, c
        and     a, #OUTER
        ret     nz
        ld      a, (hl)
        and     a, b
        ret
#endif

#if !THUD_SLOPES
/* A box that is not wholly in the map and in one bank has left a line of cells. Carries it round if
 * it has wholly left by a wrapping edge, and settles it.
 * In: de = body, c = the side that it moved toward. Clobbers: all but de. */
strayed:
        BODY    B_STATE
        bit     IN_LEGS_BIT, (hl)
        jr      nz, 7$
        MAP_OF_BODY
        ld      a, c
        ld      bc, #M_WRAPPING
        add     hl, bc
        and     a, (hl)
        jr      z, 7$
        ld      bc, #(M_WIDTH - M_WRAPPING)
        add     hl, bc
        push    de
        push    af
        and     a, #THUD_Y_SIDES
        jr      z, 1$
        inc     hl
        inc     hl
1$:     ld      c, (hl)
        inc     hl
        ld      b, (hl)
        BODY    B_W
        jr      z, 2$
        inc     hl
2$:     ld      a, (hl)
        BODY    B_X
        jr      z, 3$
        inc     hl
        inc     hl
3$:     ld      d, a
        dec     d                       /* hl = the position, bc = the map's size, d = the box's less 1 */
        pop     af
        and     a, #(THUD_LEFT | THUD_TOP)
        jr      z, 5$
4$:     ld      a, (hl+)
        add     a, d
        ld      a, (hl-)
        adc     a, #0
        rla
        jr      nc, 6$
        ld      a, (hl)
        add     a, c
        ld      (hl+), a
        ld      a, (hl)
        adc     a, b
        ld      (hl-), a
        jr      4$
5$:     ld      a, (hl+)
        sub     a, c
        ld      e, a
        ld      a, (hl)
        bit     7, a
        jr      nz, 6$
        sbc     a, b
        jr      c, 6$
        ld      (hl-), a
        ld      (hl), e
        jr      5$
6$:     pop     de
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - PRESSED)     /* the world's end does not come round with it */
        ld      (hl), a
7$:     jp      settle
#endif
