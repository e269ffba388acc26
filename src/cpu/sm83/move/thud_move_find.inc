        .globl  _thud_kernel_locate_from_bank

/* Fills in the columns and rows under the box, and where they are stored or that it is astray. */
find_cells:
        push    de
        BODY    B_W
        ld      a, (hl)
        BODY    B_X
        call    span
        BODY    B_RIGHT
        ld      (hl-), a
        ld      (hl), c
        push    bc
        BODY    B_H
        ld      a, (hl)
        BODY    B_Y
        call    span
        BODY    B_FEET
        ld      (hl+), a
        ld      (hl), c
        cp      a, c
        jp      c, astray_by_rows
        push    hl

        /* It can reach the rows that are of the same band as its head, and the same high byte. */
        ld      a, (de)
        add     a, #_MAP_BAND_LOW
        ld      l, a
        inc     de
        ld      a, (de)
        adc     a, #0
        ld      h, a
        ld      a, (hl+)
        ld      d, a
        STORE_HL_AT UP                  /* free for now, so it holds where the map's cols are */
        inc     hl
        inc     hl
        ld      a, (hl+)
        sub     a, #1
        ld      e, a
        ld      a, (hl)
        sbc     a, #0
        sub     a, b
        pop     hl
        jp      c, astray_by_rows
        ld      a, c
        jr      z, 6$
        ld      e, #255
6$:     or      a, d
        cp      a, e
        jr      c, 1$
        ld      a, e
1$:     dec     hl
        ld      e, c
        ld      c, (hl)                 /* the feet */
        cp      a, c
        jp      c, astray_by_rows
        dec     hl
        ld      (hl-), a                /* last_row */
        res     ASTRAY_BIT, (hl)
        dec     hl
        ld      a, d
        cpl
        and     a, e
        ld      (hl), a                 /* first_row */
        ld      de, #(B_LEFT - B_FIRST_ROW)
        add     hl, de

        /* Column 0 is from 32 to 159 columns to the left of the box, or is the map's. */
        pop     de
        bit     7, d
        jr      nz, astray
        ld      a, e
        sub     a, #32
        jr      nc, 2$
        dec     d
        bit     7, d
        jr      z, 2$
        xor     a, a
        ld      d, a
2$:     and     a, #128
        ld      e, a
        ld      a, (hl)
        sub     a, e
        ld      (hl+), a                /* left */
        ld      a, (hl)
        sub     a, e
        ld      (hl), a                 /* right */
        push    hl
        LOAD_HL_FROM UP
        ld      a, (hl+)
        scf
        sbc     a, e
        ld      h, (hl)
        ld      l, a
        ld      a, h
        sbc     a, d
        ld      a, l
        pop     hl
        jr      c, astray
        jr      nz, 3$
        cp      a, #255
        jr      nz, 4$
3$:     ld      a, #254
4$:     cp      a, (hl)
        jr      c, astray
        inc     hl
        ld      (hl+), a                /* last_col */

        push    hl
#if METATILES
        push    bc
#endif
        LOAD_HL_FROM UP
        push    hl
#if METATILES
        ON_TO   _MAP_BANK, _MAP_COLS
        call    _thud_kernel_locate_from_bank
#else
        ON_TO   _MAP_FAR_ROWS, _MAP_COLS
        ld      a, (hl+)
        and     a, c
        or      a, b
        jr      z, 7$
        call    _thud_kernel_locate_from_bank
        jr      8$
7$:     ld      b, (hl)
        ld      a, c
        add     a, a
        add     a, #(_MAP_ROW_STARTS - _MAP_BANK)
        ADD_A_TO_HL
        FOLLOW
        add     hl, de
        ld      a, b
#endif
8$:     ld      b, h
        ld      c, l
        pop     hl
        ld      de, #(_MAP_STRIDE - _MAP_COLS)
        add     hl, de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
#if METATILES
        pop     hl
        bit     0, l
#endif
        ld      h, b
        ld      l, c
#if METATILES
        jr      z, 5$
#endif
        add     hl, de
5$:     ld      b, h
        ld      c, l
        pop     hl
#if THUD_BANKS
        ld      (hl+), a
#endif
        ld      a, c
        ld      (hl+), a                /* ground */
        ld      a, b
        ld      (hl+), a
        xor     a, a
        sub     a, e
        ld      (hl+), a                /* up */
        sbc     a, a
        sub     a, d
        ld      (hl), a
        pop     de
        ret
astray_by_rows:
        pop     hl
astray: pop     de
        BODY    B_FLAGS
        set     ASTRAY_BIT, (hl)
#if THUD_BANKS
        BODY    B_BANK
        ld      (hl), #0
#endif
        ret

/* In: hl = where a first pixel is, a = a size.
 * Out: bc = its cell, a = the low byte of the last's. */
span:   ld      c, (hl)
        inc     hl
        ld      b, (hl)
        dec     a
        ld      l, a
        ld      a, c
        and     a, #INNER
        add     a, l
        TO_CELLS
        ld      l, a
        ld      a, c
        PIXEL_TO_CELL b
        ld      c, a
        add     a, l
        ret
