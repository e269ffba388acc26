/* thud_cells_take. In: de = the cells, bc = map, and the two kinds on the stack. Out: a. */
        ldhl    sp, #4
        ld      a, (hl)
        ld      (_thud_kernel_new_kind), a
        ld      hl, #take_if_wanted
        call    _thud_kernel_search
        or      a, a
        jr      z, 1$
        ld      a, (_outcome)
1$:     RETURN_PAST 4

/* The visitor, which makes the edit while it still has the cell at hand. */
take_if_wanted:
        push    af
        push    hl
        call    _thud_kernel_match
        pop     hl
        jr      nz, 1$
        pop     hl
        ret
1$:     pop     af
        jr      c, 2$
        call    _thud_kernel_set
        or      a, a                    /* 1 is THUD_TAKEN */
        jr      nz, 3$
2$:     ld      a, #THUD_NOT_TAKEN
        or      a, a
3$:     ld      (_outcome), a
        ret
