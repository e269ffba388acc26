/* thud_kernel_begin_columns, once a question has begun.
 * In: a = THUD_TOP or THUD_BOTTOM. Out: de = the box's first column, bc = the row of that side.
 * Clobbers: a, hl. */
        ld      (_side), a
        call    _thud_kernel_measure
        ld      hl, #ASK(HEAD_ROW)
        ld      a, (_side)
        sub     a, #(THUD_TOP + 1)
        jr      c, 2$
        inc     hl                      /* feet_row */
        ld      a, (hl)
        cp      a, c
        ld      c, a
        jr      nc, 1$
        inc     b
1$:     ld      a, #1
2$:
#if THUD_SLOPES
        push    af                      /* the way */
#endif
        inc     hl
        inc     hl                      /* head or feet */
        ld      a, (hl)
        ld      (_edge), a
#if THUD_SLOPES
        sub     a, #IN_CELL
        jr      z, entering
        pop     hl
        ret

/* hill_when_entering(): from here on, hills are those of the box after its step. */
entering:
        ld      (hl-), a
        dec     hl
        pop     af
        add     a, (hl)
        ld      (hl), a
#endif
        ret

/* thud_column_blocker().
 * In: de = a column, bc = the row of the side. Out: a = what blocks there, or z; bc = its row.
 * Clobbers: hl. */
_thud_kernel_column_blocker::
#if THUD_SLOPES
        ld      hl, #ASK(LEFT_COL)
        ld      a, (hl+)
        cp      a, e
        jr      z, under_middle
        ld      a, (hl)
        cp      a, e
        jr      z, under_middle
        ld      a, (_edge)
        cp      a, #IN_CELL
        jr      nz, nothing
        call    read_facing_slope
        jr      nz, enter_row
        call    is_hill
        jr      c, enter_row
        bit     ONE_WAY_BIT, h
        jr      z, blocks
        ld      a, (ASK(LEFT_COL))      /* a one-way slope is met only from its thin end */
        sub     a, e
        add     a, a
        sbc     a, a
        xor     a, h
        and     a, #THUD_SLOPE_LEFT
        jr      nz, blocks
        jr      enter_row
under_middle:
        call    read_facing_slope
        jr      nz, leave_row
        call    _thud_kernel_middle_depth
        dec     a
        ld      l, a
        ld      a, (_edge)
        cp      a, l
        jr      z, blocks
        jr      c, nothing
        bit     ONE_WAY_BIT, h
        jr      z, blocks
leave_row:
#endif
        ld      a, (_edge)
        cp      a, #IN_CELL
        jr      nz, nothing
enter_row:
        ld      a, (_side)
        cp      a, #THUD_TOP
        inc     bc
        jr      nz, 1$
        dec     bc
        dec     bc
1$:     call    _thud_kernel_read
        ld      h, a
#if THUD_SLOPES
        jr      c, blocks               /* an edge of the map is never hill */
        cp      a, #THUD_SLOPE_FULL
        jr      c, 2$
        bit     ONE_WAY_BIT, h
        jr      nz, nothing
        jr      3$
#endif
2$:     ld      a, (_side)
        and     a, h
        ret     z
#if THUD_SLOPES
3$:     call    is_hill
        jr      c, nothing
#endif
blocks:
        ld      a, h
        or      a, a
        ret
nothing:
        xor     a, a
        ret

#if THUD_SLOPES
/* Out: h = the cell's shape, z if it is a slope that faces the side. */
read_facing_slope:
        call    _thud_kernel_read
        ld      h, a
        cp      a, #THUD_SLOPE_FULL
        ret     c
        ld      a, (_side)
        swap    a
        rrca                            /* THUD_TOP becomes THUD_SLOPE_CEILING */
        xor     a, h
        and     a, #THUD_SLOPE_CEILING
        ret

/* thud_kernel_is_hill, but it keeps hl. */
is_hill:
        push    hl
        call    _thud_kernel_is_hill
        pop     hl
        ret
#endif
