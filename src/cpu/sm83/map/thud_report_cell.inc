/* thud_report_cell. In: de = map, bc = a column, and the row and cell on the stack. Out: bc. */
        call    _thud_kernel_arguments
        call    _thud_kernel_stored
        jr      c, 1$
        APPLY_EDIT
        ld      l, a
        ld      h, #0
        jr      2$
1$:     ld      hl, #0xFFFF
2$:     push    hl
        ldhl    sp, #6
        FOLLOW
        or      a, h
        call    nz, put_place
        pop     bc
        jr      z, 3$
        ld      (hl), c
        inc     hl
        ld      (hl), b
3$:     RETURN_PAST 4

/* In: de = map, bc = the cell. Out: a = the edges that it is still past. */
_thud_wrap_cell::
        push    bc
        AT_DE   _MAP_COLS
        push    hl
        ld      h, b
        ld      l, c
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        pop     hl
        call    _thud_kernel_stored
        pop     hl
        jr      c, put_place
        xor     a, a

/* In: hl = a cell, de and bc = a column and row for it.
 * Out: hl = its kind. Keeps a and the flags. */
put_place:
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (hl), c
        inc     hl
        ld      (hl), b
        inc     hl
        ret
