/* The C functions that read one cell. In: de = map, bc = a column, and the row on the stack. */

/* thud_cell_trait. */
        call    _thud_kernel_arguments
        call    _thud_kernel_shape
        ld      c, a
        ld      b, h
        pop     hl
        pop     af
        jp      (hl)

_thud_shape::
        call    _thud_kernel_arguments
        call    _thud_kernel_shape
        ld      c, a
        ld      a, h
        ldhl    sp, #4
        and     a, (hl)
        ld      a, c
        jr      z, 1$
        xor     a, a
1$:     RETURN_PAST 3

/* For a function that was entered as above. Out: hl = the map's cols, de and bc = the column and
 * row. Clobbers: a. */
_thud_kernel_arguments::
        AT_DE   _MAP_COLS
        ld      d, b
        ld      e, c
        push    hl
        ldhl    sp, #6
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        pop     hl
        ret
