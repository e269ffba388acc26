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
 * In: bc = the cell, de = M_COLS or M_ROWS, a = THUD_LEFT or THUD_TOP.
 * Out: bc, and a = the edge that it is still past, 0 for none or 16 past the world's end. */
wrap_cell:
        push    af
        ld      hl, #map
        FOLLOW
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
        ld      a, b
        add     a, #(128 / CELL)
        cp      a, #(256 / CELL)
        jr      c, 2$
        pop     af
        ld      a, #16
        ret
2$:     pop     af
        bit     7, b
        jr      nz, 3$
        add     a, a
3$:     push    af
        and     a, (hl)
        jr      nz, 4$
        pop     af
        ret
4$:     pop     af
        ld      h, b
        ld      l, c
        bit     7, h
        jr      nz, 6$
5$:     ld      a, l
        sub     a, e
        ld      l, a
        ld      a, h
        sbc     a, d
        ld      h, a
        jr      nc, 5$
6$:     add     hl, de
        jr      nc, 6$
        ld      b, h
        ld      c, l
        xor     a, a
        ret

/* In and out: de and bc = a column and row, wrapped. Out: a = the edges it is still past, z if
 * none. */
wrap_both:
        push    bc
        ld      b, d
        ld      c, e
        ld      de, #M_COLS
        ld      a, #THUD_LEFT
        call    wrap_cell
        pop     de
        push    bc
        push    af
        ld      b, d
        ld      c, e
        ld      de, #M_ROWS
        ld      a, #THUD_TOP
        call    wrap_cell
        pop     de
        or      a, d
        pop     de
        ret

/* In: hl = a pixel and its cell in the slow lane's scratch, a = another cell in those terms.
 * Out: bc = that cell in the map. Clobbers: a, hl. */
map_cell:
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        inc     hl
        sub     a, (hl)
        ld      l, a
        rla
        sbc     a, a
        ld      h, a
        call    bc_to_cell
        add     hl, bc
        ld      b, h
        ld      c, l
        ret

/* Reads the slow lane's cell b, c. Out: a = its shape for this body, z if it has none, and d = a.
 * Adds it to met_shapes and met_zones. Clobbers: hl. */
read:
#if WINDOW
        ld      hl, #last_read
        ld      a, (hl+)
        cp      a, b
        jr      nz, 1$
        ld      a, (hl+)
        cp      a, c
        jr      nz, 1$
        ld      a, (hl)
        ld      d, a
        or      a, a
        ret
1$:     push    de
        push    bc
        ld      hl, #window
        ld      a, b
        cp      a, (hl)
        jr      nc, read_anywhere
        inc     hl
        ld      a, c
        cp      a, (hl)
        jr      nc, read_anywhere
        inc     hl
        call    window_address
#if THUD_BANKS
        ld      d, a
        ld      a, (window_bank)
        SWITCH_BANK
        ld      a, d
#endif
#if METATILES
        call    kind_in_metatile
        ld      c, a
#else
        ld      c, (hl)
#endif
#if THUD_BANKS
        ld      a, (code_bank)
        SWITCH_BANK
#endif
        ld      hl, #lookup
        ld      a, (hl+)                /* solid_kind */
        or      a, a
        jr      z, 2$
        cp      a, c
        ld      a, #THUD_SOLID
        jp      z, have_shape
        ld      a, c
        or      a, a
        jp      z, have_shape
2$:
#if THUD_EDITS
        ld      a, c
        sub     a, (hl)
        inc     hl
        scf
        sbc     a, (hl)
        inc     hl
        jr      nc, look_up
        pop     bc
        push    bc
#else
        jr      look_up
#endif
#else
        push    de
        push    bc
#endif

read_anywhere:
        ld      hl, #strayed
        ld      (hl), #1
        ld      e, c
        ld      a, b
        ld      hl, #at_x
        call    map_cell
        ld      a, e
        ld      d, b
        ld      e, c
        ld      hl, #at_y
        call    map_cell
        call    wrap_both
        jr      z, 1$
        ld      c, a
        ld      de, #M_OPEN_EDGES
        call    map_field
        ld      a, (hl)
        cpl
        and     a, c
        jr      z, have_shape
        ld      a, #OUTSIDE_SOLID
        jr      have_shape
1$:     call    kind_at
        ld      c, a
        ld      de, #M_LAST_KIND
        call    map_field

/* In: c = a kind, hl = last_kind and traits. */
look_up:
        ld      a, (hl+)
        sub     a, c
        ld      a, #0
        jr      c, have_shape
        ld      b, a
        FOLLOW
        or      a, h
        ld      a, #THUD_SOLID
        jr      z, have_shape
        add     hl, bc
        add     hl, bc
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl)
        or      a, a
        jr      z, 1$
        ld      b, a
        ld      hl, #met_zones
        or      a, (hl)
        ld      (hl), a
        ld      de, #B_PASSES
        call    body_field
        ld      a, (hl)
        and     a, b
        jr      z, 1$
        ld      c, #0
1$:     ld      a, c
#if THUD_SLOPES
        ld      hl, #met_shapes
        or      a, (hl)
        ld      (hl), a
        ld      a, c
#else
        and     a, #THUD_SOLID
#endif
have_shape:
        pop     bc
        pop     de
#if WINDOW
        ld      hl, #last_read
        ld      (hl), b
        inc     hl
        ld      (hl), c
        inc     hl
        ld      (hl), a
#endif
        ld      d, a
        or      a, a
        ret

#if WINDOW
/* In: hl = window_stride, b and c = a cell inside the window.
 * Out: hl = its address, and for metatiles a = its quarter. Clobbers: bc, de. */
window_address:
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        FOLLOW
#if METATILES
        jp      find_metatile
#else
        inc     c
1$:     add     hl, de
        dec     c
        jr      nz, 1$
        ld      c, b
        ld      b, #0
        add     hl, bc
        ret
#endif
#endif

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

/* In: de and bc = a column and row inside the map. Out: a = the kind there. Clobbers: all. */
kind_at:
_thud_kernel_kind::
#if THUD_EDITS
        call    edit_at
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
        ld      hl, #map
        FOLLOW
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
        ld      a, l
        ld      (map), a
        ld      a, h
        ld      (map + 1), a
#if THUD_BANKS
        CURRENT_BANK
        ld      (game_bank), a
        ld      (code_bank), a
#endif
#if METATILES
        push    de
        ld      de, #M_METATILES
        add     hl, de
        pop     de
        ld      a, (hl+)
        ld      (metatiles), a
        ld      a, (hl)
        ld      (metatiles + 1), a
#endif
        jp      wrap_both

#if THUD_BANKS && !defined(THUD_BANK_DEFAULT)
/* The game's own bank macros, with every register kept but the result. */
switch_bank:
        push    af
        push    bc
        push    de
        push    hl
        call    _thud_bank_switch
        pop     hl
        pop     de
        pop     bc
        pop     af
        ret

current_bank:
        push    hl
        push    af
        push    bc
        push    de
        call    _thud_bank_now
        pop     de
        pop     bc
        ld      h, a
        pop     af
        ld      a, h
        pop     hl
        ret
#endif
