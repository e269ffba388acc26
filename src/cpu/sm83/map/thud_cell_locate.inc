/* Where a cell is stored. The map has the starts of its first rows, so nothing is multiplied. */

/* In: hl = the map's bank, de and bc = a column and row inside it.
 * Out: hl = where the cell or its metatile is stored, a = its bank or 0. Clobbers: bc, de. */
_thud_kernel_locate_from_bank::
#if MAP_IN_METATILES
        srl     d
        rr      e
#endif
#if THUD_BANKS
        push    hl
        push    de
        ld      de, #(_MAP_BAND_MASK - _MAP_BANK)
        add     hl, de
        ld      a, (hl+)
        and     a, c
        ld      e, a
        ld      a, (hl)
        and     a, b
        ld      d, a                    /* the row within its band */
        cp      a, b
        jr      nz, later_band
        ld      a, e
        cp      a, c
        jr      nz, later_band
        pop     de
        pop     hl
        ld      a, (hl)
in_band:
        push    af
#endif
#if MAP_IN_METATILES
        srl     b
        rr      c
#endif
        push    hl
        ld      a, c
        and     a, #(THUD_ROWS_KEPT - 1)
        add     a, a
        add     a, #(_MAP_ROW_STARTS - _MAP_BANK)
        ADD_A_TO_HL
        FOLLOW
        add     hl, de
        pop     de
        ld      a, c
.rept 8 - THUD_LOG2(THUD_ROWS_KEPT)
        rla
        rl      b
.endm
        jr      z, 2$
        push    hl
        AT_DE   _MAP_GROUP_BYTES-_MAP_BANK
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        pop     hl
1$:     add     hl, de
        dec     b
        jr      nz, 1$
2$:
#if THUD_BANKS
        pop     af
#else
        xor     a, a
#endif
        ret

#if THUD_BANKS
/* The row starts are the first band's, so the distance from that to this one joins the column. */
later_band:
        push    de
        ld      de, #(_MAP_BAND_SHIFT - _MAP_BAND_MASK - 1)
        add     hl, de
        ld      a, (hl)
        or      a, a
        jr      z, 2$
1$:     srl     b
        rr      c
        dec     a
        jr      nz, 1$
2$:     ld      de, #(_MAP_LEVEL_BANDS - _MAP_BAND_SHIFT)
        add     hl, de
        FOLLOW
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl-)
        ld      d, a
        add     hl, bc
        add     hl, bc
        add     hl, bc
        ld      a, (hl+)
        sub     a, e
        ld      e, a
        ld      a, (hl+)
        sbc     a, d
        ld      d, a
        ld      a, (hl)
        pop     bc
        pop     hl
        add     hl, de
        ld      d, h
        ld      e, l
        pop     hl
        jr      in_band
#endif
