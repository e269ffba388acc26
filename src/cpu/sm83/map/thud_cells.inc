/* In: hl = a box's x or y, a = its size on that axis, less 1.
 * Out: bc and hl = the cells of its first and last pixels. */
.macro  SPAN_OF_CELLS
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        add     a, c
        ld      h, b
        jr      nc, . + 3
        inc     h
        PIXEL_TO_CELL h
        ld      l, a
        ld      a, c
        PIXEL_TO_CELL b
        ld      c, a
.endm

/* thud_cells_begin. In: de = the cells, and the box on the stack. */
        pop     hl
        pop     bc
        push    hl
        ld      hl, #5
        add     hl, bc
        ld      a, (hl-)                /* h */
        sub     a, #1
        jr      c, no_cells
        push    af
        ld      a, (hl)                 /* w */
        sub     a, #1
        jr      c, no_cells_after_all
        push    bc
        ld      h, b
        ld      l, c
        SPAN_OF_CELLS
        push    hl
        AT_DE   CELLS_FIRST_COL
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        dec     bc
        ld      a, c
        ld      (de), a
        inc     de
        ld      a, b
        ld      (de), a
        inc     de
        pop     bc
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        pop     hl
        inc     hl
        inc     hl
        pop     af
        SPAN_OF_CELLS
put_rows:
        ld      a, c
        ld      (de), a
        inc     de
        ld      a, b
        ld      (de), a
        ld      a, l
        ld      b, h
        ld      hl, #(CELLS_LAST_ROW - CELLS_ROW - 1)
        add     hl, de
        ld      (hl+), a
        ld      (hl), b
        ret
no_cells_after_all:
        pop     af
no_cells:
        inc     de
        inc     de
        ld      bc, #1
        ld      h, b
        ld      l, b
        jr      put_rows

/* In: de = the cells, bc = map. Out: a. No box is 128 cells across or down, so low bytes tell where
 * the cell is in it. */
_thud_cells_next::
        ld      hl, #_MAP_COLS
        add     hl, bc
        push    de
        push    hl
        ld      h, d
        ld      l, e
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        ld      a, #(CELLS_LAST_COL - CELLS_ROW - 1)
        ADD_A_TO_HL
        ld      a, (hl+)                /* last_col */
        inc     hl
        cp      a, e
        inc     de
        jr      nz, 1$
        push    hl
        dec     hl
        dec     hl
        dec     hl
        ld      a, (hl-)
        ld      d, a
        ld      e, (hl)
        pop     hl
        inc     bc
1$:     ld      a, (hl)                 /* last_row */
        sub     a, c
        rla
        jr      c, no_more
        ldhl    sp, #2
        FOLLOW
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        pop     hl
        call    _thud_kernel_stored
        jr      c, 2$
        APPLY_EDIT
        or      a, a
2$:     ld      c, a
        sbc     a, a                    /* 255 if outside */
        ld      b, a
        or      a, c
        pop     de
        AT_DE   CELLS_KIND
        ld      (hl+), a
        ld      (hl), b
        ld      a, #1
        ret
no_more:
        pop     hl
        pop     hl
        xor     a, a
        ret
