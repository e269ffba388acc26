/* thud_drop. In: de = body, bc = map, as they are throughout. Out: a. */
#if ASKS_ROWS
/* Away from slopes and edits, the body's memory leads to the cells and stays good. */
        xor     a, a
        call    _thud_kernel_read_rows
        jr      c, any_ground
        and     a, #THUD_Y_SIDES
        cp      a, #THUD_BOTTOM
        ld      a, #0
        ret     nz
        ld      c, h                    /* the zones */
        AT_DE   _ASKER_BOX+2
        ld      a, (hl+)
        ld      b, a
        inc     hl
        inc     hl
        add     a, (hl)
        and     a, #IN_CELL
        ld      a, #0
        ret     nz
        ld      a, b
        inc     a
        and     a, #IN_CELL
        jr      nz, 1$
        AT_DE   _ASKER_FEET+1
        inc     (hl)                    /* the head */
1$:     call    sink
        call    _thud_move_add_row_below
        AT_DE   _ASKER_ZONES
        ld      a, c
        or      a, (hl)
        ld      a, #~THUD_ALL_SIDES
        jp      _thud_kernel_rows_changed
any_ground:
#endif
        call    one_way_ground
        ret     z
        ld      h, d
        ld      l, e
        xor     a, a
        ld      (hl+), a                /* seen */
        ld      (hl), a
#if THUD_SLOPES
        AT_DE   _ASKER_BOX+2
        FOLLOW
        push    hl                      /* y */
        call    sink
        ld      a, (_ground)
        and     a, #THUD_ANY_SLOPE
        jr      z, 1$
        call    one_way_ground
        call    nz, sink
        push    de
        call    _thud_embedded
        pop     de
1$:     pop     bc
        xor     a, #1
        ret     nz
        AT_DE   _ASKER_BOX+2            /* a corner is in the hill */
        ld      (hl), c
        inc     hl
        ld      (hl), b
        ret
#else
        inc     a
#endif

sink:
        AT_DE   _ASKER_BOX+2
        inc     (hl)
        ret     nz
        inc     hl
        inc     (hl)
        ret

/* ground_of(). Out: `ground`; a = 0 and z unless something holds the body up, and all of it is
 * one-way. */
one_way_ground:
        push    de
        push    bc
        xor     a, a
        ld      (_ground), a
        call    _thud_kernel_begin_asking
        ld      a, #THUD_BOTTOM
        call    _thud_kernel_begin_columns
1$:     push    bc
        call    _thud_kernel_column_blocker
        pop     bc
        ld      hl, #_ground
        jr      z, 2$
        push    af
        or      a, (hl)
        ld      (hl), a
        pop     af
        and     a, #THUD_Y_SIDES
        cp      a, #THUD_BOTTOM
        ld      a, #0
        jr      nz, 3$
2$:     ld      a, (ASK(LAST_COL))
        cp      a, e
        inc     de
        jr      nz, 1$
        ld      a, (hl)
3$:     pop     bc
        pop     de
        or      a, a
        ret
