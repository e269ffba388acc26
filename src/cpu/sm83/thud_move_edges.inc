/* The map's edges, and those of its banks. */

/* In: de = body, a = a side in its low four bits.
 * Out: on that axis, hl = where its position is, a = its size and bc = the map's size. */
axis_of:
        and     a, #THUD_Y_SIDES
        MAP_OF_BODY
        ld      bc, #M_WIDTH
        add     hl, bc
        jr      z, 1$
        inc     hl
        inc     hl
1$:     ld      c, (hl)
        inc     hl
        ld      b, (hl)
        BODY    B_W
        ld      a, (hl+)
        jr      z, 2$
        ld      a, (hl)
2$:     BODY    B_X
        ret     z
        inc     hl
        inc     hl
        ret

/* For a box inside the map whose edge is in the same cell of 256 pixels as the map's: whether that
 * is the last cell. In: de = body, a = THUD_RIGHT or THUD_BOTTOM. Out: z if so. Clobbers: a. */
at_edge:
        push    hl
        push    bc
#if HILL_LANE
        call    slack
        pop     bc
        pop     hl
        ret

/* In: the same. Out: hl = the pixels from the box to that edge. Clobbers: a, bc. */
slack:
#endif
        call    axis_of
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     ld      a, c
        sub     a, l
#if HILL_LANE
        ld      l, a
#endif
        ld      a, b
        sbc     a, h
#if HILL_LANE
        ld      h, a
#else
        pop     bc
        pop     hl
#endif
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
