/* From pixels to cells, and from rows to where they are stored. */

/* In and out: bc, a signed pixel that becomes its cell. Clobbers: a. */
bc_to_cell:
        ld      a, c
        sra     b
        rra
        sra     b
        rra
        sra     b
        rra
#if CELL == 16
        sra     b
        rra
#endif
        ld      c, a
        ret

/* In: hl = map, bc = a pixel row inside it. Out: hl = where that row is stored, a = its bank or 0.
 * Clobbers: bc, de. */
row_address:
#if THUD_BANKS
        push    hl
        ld      de, #M_BANDS
        add     hl, de
        ld      a, (hl+)
        or      a, (hl)
        jr      z, 3$
        ld      a, (hl-)
        ld      e, (hl)
        ld      d, a
        push    de
        ld      de, #(M_BAND_SHIFT - M_BANDS)
        add     hl, de
        ld      a, (hl)
        add     a, #THUD_LOG2(CELL)
        ld      d, b
        ld      e, c
        cp      a, #9
        jr      c, 1$
        sub     a, #8
        ld      e, d
        ld      d, #0
1$:     srl     d
        rr      e
        dec     a
        jr      nz, 1$
        pop     hl
        add     hl, de
        add     hl, de
        add     hl, de
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl)
        pop     hl
        push    af
        push    de
        ld      de, #M_BAND_MASK
        add     hl, de
        ld      a, (hl+)
        and     a, c
        ld      c, a
        ld      a, (hl)
        and     a, b
        ld      b, a
        ld      de, #(M_STRIDE - M_BAND_MASK - 1)
        add     hl, de
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        pop     hl
        call    multiply
        pop     af
        ret
3$:     pop     hl
#endif
        ld      de, #M_STRIDE
        add     hl, de
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        push    de
        ld      de, #(M_CELLS - M_STRIDE - 1)
        add     hl, de
        FOLLOW
        pop     de

/* Adds de for each stored row in bc pixels to hl. Out: a = 0. */
multiply:
        push    hl
        ld      hl, #0
        ld      a, b
        or      a, a
        jr      z, 3$
        ld      b, #8
1$:     add     hl, hl
        rla
        jr      nc, 2$
        add     hl, de
2$:     dec     b
        jr      nz, 1$
3$:     ld      a, c
.rept 8 - THUD_LOG2(CELL) - METATILE_SHIFT
        add     hl, hl
        rla
        jr      nc, . + 3
        add     hl, de
.endm
        pop     de
        add     hl, de
        xor     a, a
        ret

#if THUD_SLOPES
/* In: hl = a pixel and its cell in the slow lane's scratch, a = another cell in those terms.
 * Out: bc = that cell in the map. Clobbers: a, hl. */
map_cell:
        inc     hl
        inc     hl
        sub     a, (hl)
        dec     hl
        dec     hl
#endif

/* In: hl = where a pixel is, a = a signed count. Out: bc = the cell that many on from the pixel's.
 * Clobbers: a, hl. */
cell_from:
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        ld      l, a
        rla
        sbc     a, a
        ld      h, a
        call    bc_to_cell
        add     hl, bc
        ld      b, h
        ld      c, l
        ret
