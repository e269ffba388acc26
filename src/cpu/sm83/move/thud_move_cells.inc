/* Reading the cell at any column and row: wrapping, edits and banks. */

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

#if THUD_SLOPES || THUD_EDITS
/* In: de = an offset. Out: hl = that field of the scratch's map or body. Clobbers: a. */
map_field:
        ld      hl, #map
#if THUD_SLOPES
        jr      field
body_field:
        ld      hl, #body
field:
#endif
        FOLLOW
        add     hl, de
        ret
#endif

/* In: hl = map, de and bc = a column and row inside it. Out: a = the kind there. Clobbers: all. */
old_kind:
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
        ld      a, c
        add     a, a
        add     a, a
        add     a, a
        add     a, c
        add     a, e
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
old_stored_kind:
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
old_find:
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
