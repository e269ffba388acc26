/* Reading any one cell, and the arithmetic of storage. */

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

/* Brings a cell inside the map across a wrapping edge.
 * In: hl = map, bc = the cell, e = M_COLS or M_ROWS, d = THUD_LEFT or THUD_TOP.
 * Out: bc, and a = the edge that it is still past, 0 for none or 16 past the world's end. */
wrap_cell:
        push    de
        ld      d, #0
        push    hl
        add     hl, de
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        pop     hl
        ld      a, c
        sub     a, e
        ld      a, b
        sbc     a, d
        jr      nc, 1$
        pop     af
        xor     a, a
        ret
1$:     push    de
        ld      de, #M_WRAPPING
        add     hl, de
        pop     de
        ld      a, (hl)
        pop     hl
        ld      l, a
        ld      a, b
        add     a, #(128 / CELL)
        cp      a, #(256 / CELL)
        ld      a, #16
        ret     nc
        bit     7, b
        jr      nz, 2$
        sla     h
2$:     ld      a, h
        and     a, l
        ld      a, h
        ret     z
3$:     ld      a, c
        sub     a, e
        ld      c, a
        ld      a, b
        sbc     a, d
        ld      b, a
        rla
        jr      nc, 3$
4$:     ld      a, c
        add     a, e
        ld      c, a
        ld      a, b
        adc     a, d
        ld      b, a
        jr      nc, 4$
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

#if THUD_SLOPES || THUD_EDITS
/* In: de = an offset. Out: hl = that field of the scratch's map or body. Clobbers: a. */
map_field:
        ld      hl, #map
        jr      field
body_field:
        ld      hl, #body
field:
        FOLLOW
        add     hl, de
        ret
#endif

/* In: hl = map, de and bc = a column and row inside it. Out: a = the kind there. Clobbers: all. */
_thud_kernel_kind::
#if THUD_EDITS
        push    hl
        call    edit_at
        pop     hl
        ret     nz
        jr      stored_kind

/* In: de and bc = a column and row inside the map. Out: nz and a = its kind if it is edited.
 * Clobbers: hl. */
edit_at:
        push    de
        ld      a, e
        add     a, c
        and     a, #(THUD_EDIT_CHAINS - 1)
        add     a, #M_CHAINS
        ld      e, a
        ld      d, #0
        call    map_field
1$:     ld      a, (hl)
        or      a, a
        jr      z, 3$
        dec     a
        push    af
        ld      de, #M_EDITS
        call    map_field
        FOLLOW
        pop     af
        ld      e, a
        add     hl, de
        sla     e
        rl      d
        add     hl, de
        add     hl, de
        add     hl, de
        pop     de
        push    de
        ld      a, (hl+)
        xor     a, e
        ld      e, a
        ld      a, (hl+)
        xor     a, d
        or      a, e
        ld      e, a
        ld      a, (hl+)
        xor     a, c
        or      a, e
        ld      e, a
        ld      a, (hl+)
        xor     a, b
        or      a, e
        ld      a, (hl+)
        inc     hl
        jr      nz, 1$
        inc     e
3$:     pop     de
        ret
#endif

stored_kind:
_thud_kernel_stored_kind::
#if METATILES
        ld      a, c
        srl     d
        rr      e
        rla
        and     a, #3
        push    af
#endif
        push    de
        push    hl
        ld      h, b
        ld      l, c
        add     hl, hl
        add     hl, hl
        add     hl, hl
#if CELL == 16
        add     hl, hl
#endif
        ld      b, h
        ld      c, l
        pop     hl
        call    row_address
        pop     de
        add     hl, de
#if THUD_BANKS
        or      a, a
        jr      nz, 1$
        ld      a, (game_bank)
1$:     SWITCH_BANK
#endif
#if METATILES
        pop     af
        call    kind_in_metatile
#else
        ld      a, (hl)
#endif
#if THUD_BANKS
        ld      c, a
        ld      a, (code_bank)
        SWITCH_BANK
        ld      a, c
#endif
        ret

/* Prepares for reading one cell outside any move. In: hl = map, de and bc = a column and row.
 * Out: as wrap_both. */
_thud_kernel_find::
#if THUD_EDITS
        ld      a, l
        ld      (map), a
        ld      a, h
        ld      (map + 1), a
#endif
#if THUD_BANKS
        CURRENT_BANK
        ld      (game_bank), a
        ld      (code_bank), a
#endif
#if METATILES
        push    hl
        push    de
        ld      de, #M_METATILES
        add     hl, de
        pop     de
        ld      a, (hl+)
        ld      (metatiles), a
        ld      a, (hl)
        ld      (metatiles + 1), a
        pop     hl
#endif

/* In and out: hl = map, de and bc = a column and row, wrapped.
 * Out: a = the edges that it is still past, z if none. */
wrap_both:
        push    hl
        push    de
        ld      de, #(THUD_TOP * 256 + M_ROWS)
        call    wrap_cell
        pop     de
        pop     hl
        push    hl
        push    bc
        push    af
        ld      b, d
        ld      c, e
        ld      de, #(THUD_LEFT * 256 + M_COLS)
        call    wrap_cell
        ld      d, b
        ld      e, c
        pop     bc
        or      a, b
        pop     bc
        pop     hl
        ret
