/* The window: the shapes of the box's columns, and of the one that it will enter, in each row that
 * has been asked for. A row that is too far off, or may be outside the map or its band, is left out,
 * as is every row of a box that is too wide. Their cells are read one at a time. */

/* In: b and c = a cell. Out: a = its shape, hl = its place. Clobbers: de. */
cell_at:
        ld      a, c
        cp      a, #WINDOW_ROWS
        jr      nc, not_in_window
        add     a, a
        add     a, a
        add     a, a
        ld      e, a
        ld      d, #0
        ld      hl, #window
        add     hl, de
        bit     0, (hl)
        jr      z, copy_row
in_window:
        ld      e, b
        add     hl, de
        ld      a, (hl)
        ret

copy_row:
        ld      a, (no_window)
        or      a, a
        jr      nz, not_in_window
        ld      a, c
        push    hl
        call    row_strays
        pop     hl
        jr      c, not_in_window
        inc     (hl)
        push    hl
        push    bc
        ld      a, (first_col)
        ld      e, a
        ld      a, (cursor+2)
        sub     a, e
        ld      e, a
        add     hl, de
        push    hl
        ld      a, (first_row)
        add     a, c
        ld      b, a
        ld      hl, #cursor+3
        ld      c, (hl)
        ld      (hl-), a
        dec     hl
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        call    seek_row
        ld      a, l
        ld      (cursor), a
        ld      a, h
        ld      (cursor+1), a
        ld      a, (cursor+2)
        ld      b, a
        pop     de
        call    _thud_move_read_row
        pop     bc
        pop     hl
        ld      d, #0
        jr      in_window

not_in_window:
        ld      a, c
        add     a, #FAR_ROWS
        ld      h, a
        ld      l, b

/* In: hl = a place that is not in the window. Out: a = the shape there. Keeps the rest. */
read_far:
        push    bc
        call    low_bytes
        call    _thud_move_far_shape
        pop     bc
        ret

/* In: hl = such a place. Out: b and c = the low bytes of its column and row in the map. */
low_bytes:
        ld      a, (first_col)
        add     a, l
        ld      b, a
        ld      a, (first_row)
        add     a, h
        sub     a, #FAR_ROWS
        ld      c, a
        ret

/* In: hl = such a place. Out: carry if it is past an edge of the map. Keeps bc, de and hl. */
is_outside:
        push    bc
        push    de
        push    hl
        call    low_bytes
        call    _thud_move_place
        ON_TO   _MAP_COLS, 0
        call    _thud_kernel_stored
        pop     hl
        pop     de
        pop     bc
        ret

/* Moves a cursor's hl and c to the row whose low byte is b. Clobbers: a, de. */
seek_row:
        LOAD_DE STRIDE
        ld      a, b
        sub     a, c
        ret     z
        rla
        ld      a, b
        jr      c, 2$
1$:     NEXT_ROW
        cp      a, c
        jr      nz, 1$
        ret
2$:     PREVIOUS_ROW
        ld      a, b
        cp      a, c
        jr      nz, 2$
        ret

/* In: a = a row. Out: carry if it may be outside the map, or the band that the box set out in.
 * Clobbers: a, hl. */
row_strays:
        ld      hl, #box_top
        sub     a, (hl)
        bit     7, a
        jr      nz, 1$
        add     a, (hl)
        sub     a, #(FEET_ROW + 1)
        bit     7, a
        ccf
        jr      z, 2$
        or      a, a
        ret
1$:     push    af
        ld      a, (hl-)
        add     a, (hl)
        ld      hl, #BAND_LOW
        and     a, (hl)                 /* the rows before it in its band */
        pop     hl
        add     a, h
        ccf
        ret
2$:     push    af
        ld      a, (END_ROW)
        cpl
        inc     a
        ld      l, a
        ld      a, (ROWS_LOW)
        add     a, l                    /* the rows after it in the map, or fewer */
        ld      h, a
        ld      a, (BAND_LOW)
        and     a, l                    /* and in its band */
        cp      a, h
        jr      c, 3$
        ld      a, h
3$:     pop     hl
        scf
        sbc     a, h
        ret

/* Widens the window by the column that the leading edge will enter. */
add_column:
        ld      a, (mirror)
        or      a, a
        jr      z, 1$
        ld      hl, #END_COL
        ld      a, (COLS_LOW)
        cp      a, (hl)
        jr      z, 2$
        inc     (hl)
        ret
1$:     ld      hl, #cursor+2
        ld      a, (hl)
        or      a, a
        jr      z, 2$
        dec     (hl)
#if METATILES
        rra
        ret     c
#endif
        dec     hl
        dec     hl
        ld      a, (hl)
        sub     a, #1
        ld      (hl+), a
        ret     nc
        dec     (hl)
        ret

        /* It may be outside the map. Unless that makes it a wall, the box will be astray. */
2$:     ld      a, (no_window)
        or      a, a
        jr      nz, 3$
        call    column_ahead
        ld      c, #FEET_ROW
        call    not_in_window
        cp      a, #THUD_SOLID
        jr      nz, 3$
        call    is_outside
        jr      nc, 3$
        ld      a, #1
        ld      (at_map_edge), a
        ret
3$:     ld      a, #1
        ld      (no_window), a
        ld      (OUTSIDE), a
        ret
