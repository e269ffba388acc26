/* The map's far edges. */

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

/* Whether a box is at an edge, given that the low bytes agree.
 * In: de = body, a = THUD_RIGHT or THUD_BOTTOM. Out: z if so. Clobbers: a. */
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
