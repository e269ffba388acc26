/* thud_cell_kind, thud_stored_kind, thud_cell_trait
 * In: de = map, bc = col, and row on the stack. Out: bc. Clobbers: all. */
        .globl  _thud_kernel_find, _thud_kernel_kind, _thud_kernel_stored_kind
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
        push    de
        ldhl    sp, #4
        call    find_row_at
        jr      z, 1$
        pop     hl
        ld      de, #M_OPEN_EDGES
        add     hl, de
        ld      c, a
        ld      a, (hl)
        cpl
        and     a, c
        jr      z, return_kind
2$:     ld      a, #THUD_SOLID
        jr      return_kind
1$:     call    _thud_kernel_kind
        pop     hl
        ld      de, #M_LAST_KIND
        add     hl, de
        ld      e, a
        ld      a, (hl+)
        cp      a, e
        ld      a, d
        jr      c, return_kind
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        or      a, h
        jr      z, 2$
        add     hl, de
        add     hl, de
        ld      a, (hl+)
#if !THUD_SLOPES
        and     a, #THUD_SOLID
#endif
        ld      c, a
        ld      b, (hl)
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

/* In: de = map, bc = col, hl = where the row is. Out: as thud_kernel_find. */
find_row_at:
        push    de
        ld      d, b
        ld      e, c
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        pop     hl
        jp      _thud_kernel_find
