/* thud_cells_begin. In: de = the cells, and the box on the stack. */
        pop     hl
        pop     bc
        push    hl
        ld      hl, #4
        add     hl, bc
        ld      a, (hl+)                /* w */
        sub     a, #1
        jr      c, no_cells
        push    af
        ld      a, (hl-)                /* h */
        sub     a, #1
        jr      c, no_cells_after_all
        push    bc
        dec     hl
        dec     hl
        call    span_of_cells
        AT_DE   CELLS_ROW
        ld      (hl), c
        inc     hl
        ld      (hl), b
        AT_DE   CELLS_LAST_ROW
        ld      (hl), a
        pop     hl
        pop     af
        call    span_of_cells
        AT_DE   CELLS_LAST_COL
        ld      (hl+), a
        inc     hl
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        dec     bc
        ld      a, c
        ld      (de), a
        inc     de
        ld      a, b
        ld      (de), a
        ret

/* In: hl = a box's x or y, a = its size on that axis, less 1.
 * Out: bc = the cell of its first pixel, a = the low byte of its last pixel's. Clobbers: hl. */
span_of_cells:
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        ld      l, a
        ld      a, c
        and     a, #(THUD_CELL_W - 1)
        add     a, l
        WHOLE_CELLS
        ld      l, a
        ld      a, c
        PIXEL_TO_CELL b
        ld      c, a
        add     a, l
        ret

/* With every byte the same, it is at its last cell. */
no_cells_after_all:
        pop     hl
no_cells:
        ld      b, #(CELLS_LAST_COL + 2)
1$:     ld      (de), a
        inc     de
        dec     b
        jr      nz, 1$
        ret

/* In: de = the cells, bc = map. Out: a. No box is 256 cells across or down, so low bytes tell where
 * the cell is in it. */
_thud_cells_next::
        AT_DE   CELLS_KIND
        push    hl
        inc     hl
        inc     hl
        ld      a, (de)
        cp      a, (hl)
        jr      z, next_row
        ld      hl, #_MAP_COLS
        add     hl, bc
        push    hl
        ld      h, d
        ld      l, e
        inc     a
        ld      (hl+), a
        ld      e, a
        jr      nz, 1$
        inc     (hl)
1$:     ld      a, (hl+)
        ld      d, a
read_cell:
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        pop     hl
        call    _thud_kernel_stored
        jr      c, outside
        APPLY_EDIT
        pop     hl
        ld      (hl+), a
        xor     a, a
        ld      (hl), a
        inc     a
        ret
outside:
        pop     hl
        sbc     a, a
        ld      (hl+), a
        ld      (hl), a
        ld      a, #1
        ret

/* In: hl = the last column. */
next_row:
        inc     hl
        inc     de
        inc     de
        ld      a, (de)
        sub     a, (hl)
        jr      z, no_more
        push    de
        inc     hl
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ld      hl, #_MAP_COLS
        add     hl, bc
        pop     bc
        push    hl
        ld      h, b
        ld      l, c
        dec     bc
        ld      a, d
        ld      (bc), a
        dec     bc
        ld      a, e
        ld      (bc), a
        inc     (hl)
        jr      nz, read_cell
        inc     hl
        inc     (hl)
        dec     hl
        jr      read_cell
no_more:
        pop     hl
        ret
