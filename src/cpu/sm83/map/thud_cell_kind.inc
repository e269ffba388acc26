/* In: de = map, bc = a column, and the row on the stack. Out: bc. */

/* thud_kind_at, which is given pixels. */
        AT_DE   _MAP_COLS
        ld      a, c
        PIXEL_TO_CELL b
        ld      e, a
        ld      d, b
        push    hl
        ldhl    sp, #4
        ld      a, (hl+)
        ld      b, (hl)
        PIXEL_TO_CELL b
        ld      c, a
        pop     hl
return_kind:
        call    _thud_kernel_stored
        jr      c, return_outside
        APPLY_EDIT
        ld      c, a
        ld      b, #0
return_past_row:
        pop     hl
        pop     af
        jp      (hl)
return_outside:
        ld      bc, #0xFFFF
        jr      return_past_row

_thud_cell_kind::
        call    _thud_kernel_arguments
        jr      return_kind
