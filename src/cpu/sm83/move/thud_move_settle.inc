/* Working out from nothing what a body remembers. */

/* The body does not remember this map. In: de = body, bc = map. */
meet_map:
        ld      h, d
        ld      l, e
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
#if THUD_SLOPES
        ld      a, (hl)
        and     a, #(THUD_FRESH | THUD_HIT_SLOPE)
        ld      (hl), a
#endif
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
        call    1$
        ld      h, d
        ld      l, e
        inc     hl
        ld      (hl), #0                /* no map is in the first 256 bytes */
        ret
1$:     call    settle
        BODY    B_STATE
        jp      move_known

/* Sets body->cols and rows. In: de = body. Clobbers: a, bc, hl. */
.macro  COUNT_CELLS
        BODY    B_X
        ld      a, (hl+)
        and     a, #INNER
        add     a, #INNER
        ld      c, a
        inc     hl
        ld      a, (hl+)
        and     a, #INNER
        add     a, #INNER
        ld      b, a
        inc     hl
        ld      a, (hl+)
        add     a, c
        TO_CELLS
        ld      c, a
        ld      a, (hl)
        add     a, b
        TO_CELLS
        BODY    B_ROWS
        ld      (hl-), a
        ld      (hl), c
.endm

#if THUD_SLOPES
count_cells:
        COUNT_CELLS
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
        push    de
        push    af
        call    axis_of
        ld      d, a
        dec     d                       /* from the box's first pixel to its last */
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
7$:
#endif

/* Sets body->cell, cols, rows, zones and the lane. In: de = body. Clobbers: all but de. */
settle:
#if HILL_LANE
        ld      hl, #B_ON_HILL
        add     hl, de
        ld      (hl), #0
#endif
#if THUD_SLOPES
        call    count_cells
#else
        COUNT_CELLS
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
        ld      a, (hl+)
        add     a, c
        ld      c, a
        jr      nc, 1$
        inc     b
1$:     ld      a, (hl)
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
#if THUD_SLOPES
        ld      hl, #(B_CELL + 1)
        add     hl, de
        ld      (hl), #255
#endif
        ld      c, #SLOW
        jr      set_lane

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
        ld      a, l
        ld      b, h
        pop     de
        BODY    B_CELL
        ld      (hl+), a
        ld      (hl), b
#if THUD_BANKS
        ld      hl, #B_BANK
        add     hl, de
        ld      a, (line_bank)
        ld      (hl), a
#endif
        ld      c, #0
set_lane:
        BODY    B_STATE
        ld      a, (hl)
#if THUD_SLOPES
        and     a, #(255 - SLOW)
#else
        and     a, #(255 - SLOW - PRESSED) /* the world's end does not come round with a box */
#endif
        or      a, c
        ld      (hl), a
