/* Working out from nothing what a body remembers. */

/* The body does not remember this map. In: de = body, bc = map. */
meet_map:
        ld      h, d
        ld      l, e
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        ld      a, (hl)
        and     a, #(THUD_FRESH | THUD_HIT_SLOPE)
        ld      (hl), a
#if THUD_EDITS
        BODY    B_REVISION
        ld      a, (bc)
        ld      (hl+), a
        inc     bc
        ld      a, (bc)
        dec     bc
        ld      (hl), a
#endif
        ld      hl, #M_CONSTANT
        add     hl, bc
        ld      a, (hl)
        or      a, a
        jr      nz, 1$
        push    de
        call    1$
        pop     hl
        ld      (hl), #0
        inc     hl
        ld      (hl), #0
        ret
1$:     call    settle
        BODY    B_STATE
        jp      move_known

/* The pixels between the box and the map's right or bottom edge.
 * In: de = body. Out: hl, and carry if the box is past either edge on that axis. Clobbers: a,
 * bc. */
slack_x:
        BODY    B_W
        ld      a, (hl)
        BODY    B_X
        ld      bc, #M_WIDTH
        jr      slack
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
        ld      a, h
        jr      nc, 1$
        inc     h
1$:     rla
        ret     c
        push    hl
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

/* Sets body->cell, span, zones and the lane. In: de = body. Clobbers: all but de. */
settle:
#if HILL_LANE
        ld      hl, #B_ON_HILL
        add     hl, de
        ld      (hl), #0
#endif
        push    de
        MAP_OF_BODY
        push    hl
        BODY    B_X
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        push    bc
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        push    de
        or      a, b
        rla
        jr      c, no_cell
        ld      a, (hl)
        cp      a, #(BIGGEST + 1)
        jr      nc, no_cell
        ld      a, c
        and     a, #INNER
        add     a, #INNER
        add     a, (hl)
        TO_CELLS
        ld      (line_cols), a
        ld      a, (hl+)
        add     a, c
        ld      c, a
        jr      nc, 1$
        inc     b
1$:     ld      a, (hl)
        cp      a, #(BIGGEST + 1)
        jr      nc, no_cell
        ld      a, e
        and     a, #INNER
        add     a, #INNER
        add     a, (hl)
#if CELL == 8
        add     a, a
#endif
        and     a, #0xF0
        ld      (line_rows), a
        ld      a, (hl)
        add     a, e
        ld      e, a
        jr      nc, 2$
        inc     d
2$:     ldhl    sp, #4                  /* bc and de are now just past the box */
        ld      a, (hl+)
        ld      h, (hl)
        add     a, #M_WIDTH
        ld      l, a
        jr      nc, 3$
        inc     h
3$:     ld      a, (hl+)
        sub     a, c
        ld      a, (hl+)
        sbc     a, b
        jr      c, no_cell
#if THUD_SLOPES
        scf                             /* the pixels under the feet count too */
#endif
        ld      a, (hl+)
        sbc     a, e
        ld      a, (hl)
        sbc     a, d
#if THUD_BANKS
        jr      c, no_cell
#if !THUD_SLOPES
        dec     de
#endif
        ld      bc, #(M_BAND_MASK - M_HEIGHT - 1)
        add     hl, bc
        pop     bc
        push    bc
        ld      a, e
        xor     a, c
        or      a, (hl)
        xor     a, (hl)
        jr      nz, no_cell
        inc     hl
        ld      a, d
        xor     a, b
        or      a, (hl)
        xor     a, (hl)
        jr      z, locate
#else
        jr      nc, locate
#endif
no_cell:
        add     sp, #6
        pop     de
        ld      hl, #(B_CELL + 1)
        add     hl, de
        ld      (hl), #255
        BODY    B_STATE
        set     SLOW_BIT, (hl)
        xor     a, a
        jp      slow_survey

locate:
        pop     bc
        pop     de
        pop     hl
        push    de
        call    row_address
#if THUD_BANKS
        ld      (line_bank), a
#endif
        pop     bc
        call    bc_to_cell
#if METATILES
        srl     b
        rr      c
#endif
        add     hl, bc
        ld      b, h
        ld      c, l
        pop     de
        ld      a, (line_cols)
        ld      hl, #line_rows
        or      a, (hl)
        BODY    B_SPAN
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
#if THUD_BANKS
        ld      hl, #B_BANK
        add     hl, de
        ld      a, (line_bank)
        ld      (hl), a
#endif
        BODY    B_STATE
        res     SLOW_BIT, (hl)
        xor     a, a

/* Reads the zones under the box.
 * In: de = body, a = zones that include all of those, so that it can stop once it has met them; or
 *     0 to read everything and find the slopes too. Clobbers: all but de. */
survey:
#if METATILES
        jp      slow_survey
#else
        ld      hl, #(B_CELL + 1)
        add     hl, de
        inc     (hl)
        jp      z, 8$
        dec     (hl)
        ld      (wanted_zones), a
        push    de
        ENTER_BANK
        BODY    B_ZONES
        xor     a, a
        ld      (hl+), a
        ld      a, (hl+)
        ld      c, a
        and     a, #15
        ld      (line_cols), a
        ld      b, a
        FOLLOW
        push    hl
        QUICK
        inc     hl
        inc     hl
        ld      a, (hl+)
        sub     a, b
        ld      e, a
        ld      a, (hl+)
        sbc     a, #0
        ld      d, a                    /* from the end of one row to the start of the next */
        ld      a, (hl)
        ld      (line_solid), a
        pop     hl
        swap    c
        or      a, a
        ld      a, c
        jr      z, 10$
        and     a, #15
        ld      c, a
2$:     ld      a, (hl+)
        or      a, a
        jr      nz, 4$
        dec     b
        jp      nz, 2$
        add     hl, de
        ld      a, (line_cols)
        ld      b, a
        dec     c
        jp      nz, 2$
3$:
#if THUD_SLOPES
        ld      a, (wanted_zones)
        or      a, a
        jr      nz, 7$
        pop     de
        push    hl
        ld      hl, #B_SHAPES
        add     hl, de
        ld      (hl), a
        BODY    B_Y
        ld      a, (hl+)
        inc     hl
        inc     hl
        add     a, (hl)
        and     a, #INNER
        pop     hl
        push    de
        jr      nz, 7$
        ld      a, (line_solid)
        ld      c, a
        call    slope_later_in_row
        jr      c, 9$
#endif
7$:     LEAVE_BANK
        pop     de
        ret

8$:     dec     (hl)
        jp      slow_survey
9$:     LEAVE_BANK
        pop     de
        ld      a, (wanted_zones)
        jp      slow_survey

10$:    and     a, #15                  /* kind 0 is not empty, so every row is looked up */
        ld      c, a
        inc     hl
4$:     dec     hl
5$:     push    de
        push    bc
        push    hl
        ldhl    sp, #6
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        pop     hl
        push    de
        ld      de, #1
        ld      a, (line_solid)
        ld      c, a
        ld      a, #THUD_ANY_SLOPE
        call    rest_of_line
        pop     de
        jr      c, 6$
        push    hl
        BODY    B_ZONES
        ld      a, c
        or      a, (hl)
        ld      (hl), a
        ld      hl, #wanted_zones
        jr      z, 11$
        cp      a, (hl)
        jr      z, 12$
11$:    pop     hl
        pop     bc
        pop     de
        add     hl, de
        ld      a, (line_cols)
        ld      b, a
        dec     c
        jr      z, 3$
        ld      a, (line_solid)
        or      a, a
        jp      nz, 2$
        jr      5$
12$:    add     sp, #6
        jr      7$
6$:     add     sp, #4
        jr      9$
#endif

#if THUD_SLOPES
/* In: hl = x, b = w, c = h. Out: a = span. Clobbers: b, hl. */
count_span:
        ld      a, (hl+)
        and     a, #INNER
        add     a, #INNER
        add     a, b
        TO_CELLS
        ld      b, a
        inc     hl
        ld      a, (hl)
        and     a, #INNER
        add     a, #INNER
        add     a, c
        TO_CELLS
        swap    a
        or      a, b
        ret
#endif
