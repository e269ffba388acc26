/* thud_cell_kind, thud_stored_kind, thud_cell_trait
 * In: de = map, bc = col, and row on the stack. Out: bc. Clobbers: all. */
        .globl  _thud_kernel_find, _thud_kernel_kind, _thud_kernel_stored_kind, _thud_kernel_trait
        call    find
        ld      a, #255
        jr      nz, 1$
        call    _thud_kernel_kind
        jr      return_kind
1$:     ld      b, a
        ld      c, a
        jr      return

_thud_stored_kind::
        call    find
        call    _thud_kernel_stored_kind
return_kind:
        ld      c, a
        ld      b, #0
return:
        pop     hl
        pop     af
        jp      (hl)

_thud_cell_trait::
        ldhl    sp, #2
        call    arguments
        call    _thud_kernel_trait
#if !THUD_SLOPES
        and     a, #THUD_SOLID
#endif
        ld      c, a
        ld      b, e
        jr      return

/* thud_wrap_cell
 * In: de = map, bc = the cell. Out: a = the edges that it is still past. Clobbers: all. */
_thud_wrap_cell::
        push    bc
        ld      h, b
        ld      l, c
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        call    find_row_at
        pop     hl
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        ld      (hl), c
        inc     hl
        ld      (hl), b
        ret

find:
        ldhl    sp, #4

/* As arguments, then as thud_kernel_find. */
find_row_at:
        call    arguments
        jp      _thud_kernel_find

/* In: de = map, bc = col, hl = where the row is. Out: hl = map, de = col, bc = row. */
arguments:
        push    de
        ld      d, b
        ld      e, c
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        pop     hl
        ret
