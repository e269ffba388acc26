/* thud_drop. In: de = body, bc = map, as they are throughout. Out: a. */
#if ASKS_ROWS
/* Away from slopes and edits, the body's memory leads to the cells and stays good. */
        xor     a, a
        call    _thud_kernel_read_rows
        jr      c, any_ground
        push    hl                      /* h = the zones */
        and     a, #THUD_Y_SIDES
        cp      a, #THUD_BOTTOM
        jr      nz, stay
        AT_DE   _ASKER_BOX+2
        ld      a, (hl+)
        inc     hl
        inc     hl
        add     a, (hl)
        and     a, #IN_CELL
        jr      nz, stay
        call    sink
        AT_DE   _ASKER_BOX+2
        ld      a, (hl)
        and     a, #IN_CELL
        AT_DE   _ASKER_FEET
        jr      nz, 1$
        inc     hl
        inc     (hl)                    /* the head */
        dec     hl
1$:     inc     (hl)
        push    bc
        AT_DE   _ASKER_GROUND+3
        ld      a, (hl-)
        ld      b, a
        ld      a, (hl-)
        ld      c, a                    /* `up` */
        dec     hl
        ld      a, (hl)
        sub     a, c
        ld      (hl+), a
        ld      a, (hl)
        sbc     a, b
        ld      (hl), a
        pop     bc
        pop     af
        AT_DE   _ASKER_ZONES
        or      a, (hl)
        ld      a, #THUD_ALL_SIDES
        jp      _thud_kernel_rows_changed
stay:
        pop     hl
        xor     a, a
        ret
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
