/* In: h = a shape. Jumps unless it is a floor slope. Clobbers: a. */
.macro  UNLESS_FLOOR_SLOPE label
        ld      a, h
        and     a, #THUD_ANY_SLOPE
        jr      z, label
        bit     CEILING_BIT, h
        jr      nz, label
.endm

/* In: h = a slope. Out: z if the toe would climb it. Clobbers: a. */
.macro  THICKENS
        ld      a, (_thick)
        xor     a, h
        and     a, #THUD_SLOPE_LEFT
.endm

/* In: a = the shape beside the feet. */
slope_leads_to_floor:
        ld      (_beside), a
        ld      a, (_last)
        ld      (_below), a
        ldhl    sp, #2
        ld      a, (hl)
        and     a, #THUD_LEFT
        swap    a
        ld      (_thick), a
        ld      l, a
        ld      a, (_width)
        add     a, #1
        rra
        ld      h, a                    /* half of it, rounded up */
        bit     LEFT_BIT, l
        ld      a, (_toe_x)
        ld      (_edge_x), a
        ld      l, a
        jr      z, 1$
        add     a, h
        jr      2$
1$:     cpl
        ld      l, a
        cpl
        sub     a, h
2$:     ld      (_toe_x), a
        ld      a, l
        and     a, #IN_CELL
        add     a, h
        WHOLE_CELLS
        ld      (_columns), a
        jr      z, 4$
        ld      l, a
        ld      a, (_thick)
        or      a, a
        jr      z, 3$
        ld      h, #0
        add     hl, de
        ld      d, h
        ld      e, l
        jr      4$
3$:     ld      a, e
        sub     a, l
        ld      e, a
        jr      nc, 4$
        dec     d
4$:     ld      a, #1
        call    fall
        jr      z, walked
        ld      a, (_columns)
        sub     a, #1
        jr      c, walked
        jr      nz, land_toe
        ld      a, (ASK(FEET))
        add     a, l
        cp      a, #THUD_CELL_H
        jr      z, land_toe

/* In: h and l = what the toe lands on and the gap, which are kept unless that settles it. */
joins:
        UNLESS_FLOOR_SLOPE 2$
        THICKENS
        jr      nz, 1$
        bit     6, h                    /* all but THUD_SLOPE_LOW */
        jr      z, land_toe
        ld      a, (_beside)
        jr      joins_if_leads_down
1$:     ld      a, h
        cp      a, #THUD_SLOPE_HIGH
        jr      c, 2$
        ld      a, (_beside)
        xor     a, h
        cp      a, #THUD_SLOPE_FULL
        jr      nz, land_toe
        RETURN_PAST 2
2$:     ld      a, (_beside)
        or      a, a
        jr      nz, land_toe
        push    hl
        call    shape_below_edge
        pop     hl
        cp      a, #THUD_SLOPE_FULL
        jr      nc, joins_if_leads_down
        and     a, #THUD_BOTTOM
        jr      nz, walked
        ld      a, h
        and     a, #THUD_ANY_SLOPE
        or      a, l
        jr      nz, land_toe
walked:
        RETURN_PAST 2
joins_if_leads_down:
        push    hl
        and     a, #(THUD_SLOPE_FULL | THUD_SLOPE_CEILING | THUD_SLOPE_LEFT)
        ld      hl, #_thick
        xor     a, (hl)
        pop     hl
        cp      a, #(THUD_SLOPE_FULL | THUD_SLOPE_LEFT)
        jr      z, walked

/* walk(). In: h = what the toe lands on, l = the gap. */
land_toe:
        ld      a, #1

/* In: h = the shape that it is in or on, a = whether on it, l = how far to lower it. */
cross_column:
        ld      (_grounded), a
        ld      a, (ASK(FEET))
        add     a, l
        cp      a, #THUD_CELL_H
        jr      c, 1$
        inc     bc
1$:     and     a, #IN_CELL
        ld      (ASK(FEET)), a
        xor     a, a
        ld      (_lifted), a
        ld      a, (_columns)
        or      a, a
        jr      nz, 2$
        ld      a, (_grounded)
        or      a, a
        jr      nz, walked
        ld      a, (_edge_x)
        jr      3$
2$:     ld      a, (_thick)
        sub     a, #1
        sbc     a, a                    /* the column's last pixel */
3$:     ld      (_toe_x), a
        UNLESS_FLOOR_SLOPE next_column
        ld      a, (_toe_x)
        call    _thud_kernel_depth
        dec     a
        ld      l, a
        ld      a, (_grounded)
        or      a, a
        jr      nz, 4$
        ld      a, (ASK(FEET))
        cp      a, l
        jr      c, next_column
4$:     ld      a, #1
        ld      (_grounded), a
        THICKENS
        jr      nz, 6$
        bit     6, h
        jr      nz, 5$
        ld      a, l
        inc     a
        ld      (_lifted), a
5$:     dec     bc
        ld      l, #IN_CELL
6$:     ld      a, l
        ld      (ASK(FEET)), a
next_column:
        ld      hl, #_columns
        ld      a, (hl)
        or      a, a
        jr      z, arrived
        dec     (hl)
        ld      a, (_toe_x)
        cpl
        ld      (_toe_x), a
        call    step_column
        ld      a, (_lifted)
        inc     a
        call    fall
        push    af
        call    is_wall
        jr      z, 1$
        pop     af
        xor     a, a
        RETURN_PAST 2
1$:     pop     af
        jr      z, 2$
        ld      a, (_grounded)
        or      a, a
        jp      nz, land_toe
        or      a, l
        jp      z, land_toe
2$:     ld      a, (_start)
        ld      h, a
        ld      a, (_lifted)
        ld      l, a
        ld      a, h
        and     a, #THUD_SLOPE_ONE_WAY
        or      a, l
        ld      a, #0
        jp      z, cross_column
        ld      h, a
        jp      cross_column

arrived:
        ld      a, (_grounded)
        or      a, a
        jr      nz, 1$
        ldhl    sp, #3
        ld      a, (hl)
        call    fall
1$:     RETURN_PAST 2

/* Out: a = the shape one row down in the next column. The first fall read it, and then stopped, if
 * it could leave the row of the feet but not the one after. Clobbers: hl. */
shape_below_edge:
        ldhl    sp, #7                  /* the drop */
        ld      a, (ASK(FEET))
        add     a, (hl)
        jr      c, 1$
        sub     a, #IN_CELL
        cp      a, #THUD_CELL_H
        ld      a, (_below)
        ret     c
1$:     push    de
        inc     bc
        call    step_column
        READ_SHAPE
        dec     bc
        pop     de
        ret

step_column:
        ld      a, (_thick)
        or      a, a
        inc     de
        ret     z
        dec     de
        dec     de
        ret

/* Out: nz if the cell that a fall started in stops a toe that walks into it. Keeps hl. */
is_wall:
        push    hl
        ld      a, (_start)
        ld      h, a
        and     a, #THUD_ANY_SLOPE
        jr      nz, 2$
        ld      a, (_thick)
        or      a, a
        ld      a, #THUD_LEFT
        jr      nz, 1$
        ld      a, #THUD_RIGHT
1$:     and     a, h
        pop     hl
        ret
2$:     ld      a, h
        and     a, #(THUD_SLOPE_FULL | THUD_SLOPE_ONE_WAY)
        cp      a, #THUD_SLOPE_FULL
        jr      nz, 3$
        THICKENS
        pop     hl
        ret
3$:     xor     a, a
        pop     hl
        ret
