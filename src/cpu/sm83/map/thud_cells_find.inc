#define WANTED _search
#define KIND _search+2
#define ZONES_MARK 0xFD /* the high byte of THUD_IN_ZONES() */

/* thud_cells_find. In: de = the cells, bc = map, and what is wanted on the stack. Out: a. */
        ld      hl, #_thud_kernel_match
        call    _thud_kernel_search
        RETURN_PAST 2

/* The same for a function that was entered so, with hl = its visitor for thud_kernel_walk. */
_thud_kernel_search::
        push    de
        push    hl
        ldhl    sp, #9
        ld      a, (hl-)
        ld      (WANTED+1), a
        cp      a, #ZONES_MARK
        ld      a, (hl)
        ld      (WANTED), a
        jr      z, 1$
        ld      hl, #_MAP_EDITED_FIRST
        add     hl, bc
        cp      a, (hl)
        jr      c, 2$
        ld      a, (hl)
        jr      2$
1$:     LOWEST_NOT_EMPTY
2$:     pop     hl
        call    _thud_kernel_walk
        pop     hl
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        ld      a, #0
        ret     z
        ld      a, (KIND)
        ld      (hl+), a
        ld      a, (KIND+1)
        ld      (hl), a
        ld      a, #1
        ret

/* The visitor. Out: nz if the cell is wanted. Keeps bc and de. */
_thud_kernel_match::
        jr      c, match_outside
        APPLY_EDIT
        ld      (KIND), a
        xor     a, a
        ld      (KIND+1), a
        ld      a, (WANTED+1)
        cp      a, #ZONES_MARK
        jr      nz, match_kind
        ld      a, (KIND)
        call    _thud_kernel_shape_of_kind
        ld      a, (WANTED)
        and     a, h
        ret
match_outside:
        ld      a, #255
        ld      (KIND), a
        ld      (KIND+1), a
        ld      a, (WANTED+1)
match_kind:
        ld      hl, #KIND+1
        cp      a, (hl)
        jr      nz, 1$
        dec     hl
        ld      a, (WANTED)
        sub     a, (hl)
        jr      nz, 1$
        inc     a
        ret
1$:     xor     a, a
        ret
