/* What blocks the slow lane among slopes. thud_column.c and thud_hill.c say the same in C. */

/* Turns to the feet (a = 0) or the head (a = THUD_SLOPE_CEILING).
 * Out: c = their row; a and room = the pixels from them to its far side, z if none. Clobbers:
 * hl. */
face_y:
        ld      (facing), a
        or      a, a
        jr      nz, 1$
        call    row_of_feet
        ld      a, l
        cpl
        jr      2$
1$:     ld      a, (at_y + 2)
        ld      c, a
        ld      a, (at_y)
2$:     and     a, #INNER
        ld      (room), a
        ret

/* In: d = a shape. Out: z if it is a slope that faces `facing`. Clobbers: a. */
faces:
        ld      a, d
        cp      a, #THUD_SLOPE_FULL
        ret     c
        ld      a, (facing)
        xor     a, d
        and     a, #THUD_SLOPE_CEILING
        ret

/* In: d = a slope, a = a place in its cell. Out: a = its solid pixels there. */
height:
        bit     4, d
        jr      z, 1$
        cpl
1$:     and     a, #INNER
        bit     7, d
        ret     z
        bit     6, d
        jr      z, 2$
        add     a, #CELL
2$:     rra
        ret

/* Whether cell b, c is a slope that faces `facing` and is solid at place e, `room` from its base.
 * Out: nz if so, d = its shape. Clobbers: a, hl. */
in_slope:
        call    read
        ret     z
        call    faces
        jr      nz, 1$
        ld      a, e
        call    height
        ld      l, a
        ld      a, (room)
        sub     a, l
        sbc     a, a
        ret
1$:     xor     a, a
        ret

/* In: b, c = a cell that would block, d = its shape, and head_row and feet_row.
 * Out: nz unless it is part of the hill. Clobbers: a, d, hl. */
unless_hill:
        ld      a, d
        cp      a, #OUTSIDE_SOLID
        jr      nz, 1$
        or      a, a
        ret
1$:     push    bc
        push    de
        push    bc
        ld      a, (last_x)
        srl     a
        call    column_at
        ld      a, b
        pop     bc
        ld      hl, #(THUD_SLOPE_LEFT * 256 + 1)
        ld      e, a
        sub     a, b
        rla
        jr      nc, 2$
        push    bc
        ld      a, (last_x)
        srl     a
        adc     a, #0
        call    column_at
        ld      e, b
        pop     bc
        ld      hl, #255
2$:     ld      a, l                    /* e = the middle's column */
        ld      (inward), a
        ld      a, h
        ld      (outward), a
        ld      a, d
        and     a, #THUD_ANY_SLOPE
        jr      z, 4$
        cp      a, #THUD_SLOPE_LOW
        jr      z, 3$
        ld      a, b
        cp      a, e
        jr      nz, 4$
3$:     call    in_reach
        jr      z, 9$
4$:     ld      a, b
        cp      a, e
        jr      z, 8$
        ld      a, d
        ld      (far_side), a
5$:     ld      a, d
        cp      a, #THUD_SLOPE_FULL
        jr      c, 6$
        ld      hl, #outward
        xor     a, (hl)
        and     a, #THUD_SLOPE_LEFT
        jr      nz, 10$
        call    in_reach
        jr      z, 9$
        ld      a, d
        cp      a, #THUD_SLOPE_HIGH
        jr      nc, 6$
        inc     c
        bit     5, d
        jr      z, 6$
        dec     c
        dec     c
6$:     xor     a, a
7$:     ld      (far_side), a
        ld      a, b
        cp      a, e
        jr      z, 8$
        ld      a, (inward)
        add     a, b
        ld      b, a
        call    read
        jr      nz, 5$
8$:     or      a, #1
9$:     pop     de
        pop     bc
        ret
10$:    ld      a, (far_side)
        cp      a, d
        jr      nz, 8$
        and     a, #THUD_ANY_SLOPE
        cp      a, #THUD_SLOPE_LOW
        jr      nz, 6$
        ld      a, d
        or      a, #THUD_SLOPE_HIGH
        jr      7$

/* In: d = a slope in row c. Out: z if that is the row of the feet, or for a ceiling of the head. */
in_reach:
        ld      hl, #feet_row
        bit     5, d
        jr      z, 1$
        inc     hl
1$:     ld      a, (hl)
        cp      a, c
        ret

/* Whether a step toward side a, THUD_TOP or THUD_BOTTOM, is blocked. Out: nz if so. Clobbers:
 * all. */
blocked_y:
        ld      e, a
        and     a, #THUD_TOP
        swap    a
        rrca                            /* THUD_SLOPE_CEILING or 0 */
        call    face_y
        jr      z, 1$
        ld      hl, #room
        dec     (hl)
        ld      a, (last_x)
        srl     a
        push    af
        call    column_at
        call    in_slope
        pop     hl
        ret     nz
        bit     4, l                    /* the carry: the width is even */
        ret     z
        inc     e
        ld      a, e
        and     a, #INNER
        jp      nz, in_slope
        inc     b
        jp      in_slope
1$:     ld      a, e
        or      a, #THUD_ANY_SLOPE
        ld      (stop_bits), a
        push    bc
        call    row_of_feet
        ld      b, a
        ld      a, (at_y + 2)
        ld      c, a
        bit     3, e
        jr      z, 2$
        inc     b
        ld      a, b
        jr      3$
2$:     dec     c
        ld      a, c
3$:     ld      hl, #feet_row
        ld      (hl), b
        inc     hl
        ld      (hl), c
        inc     hl
        ld      (hl), a                 /* next_row */
        pop     bc
        ld      a, (last_x)
        srl     a
        call    column_at
        call    column_blocks           /* the likeliest */
        ret     nz
        ld      a, b
        push    af
        ld      a, (last_x)
        call    column_at
        pop     de
4$:     ld      a, b
        cp      a, d
        jr      z, 5$
        push    de
        call    column_blocks
        pop     de
        ret     nz
5$:     ld      a, (at_x + 2)
        sub     a, b
        ret     z
        dec     b
        jr      4$

/* In: b = a column, c = the row that is being left. Out: nz if it blocks. Clobbers: a, de, hl. */
column_blocks:
        push    bc
        ld      a, (next_row)
        ld      c, a
        call    read
        ld      hl, #stop_bits
        and     a, (hl)
        call    nz, unless_hill
        pop     bc
        ret     nz
        ld      a, (facing)
        or      a, a
        jr      z, 1$
        call    under_a_roof
        ret     z
1$:     call    read
        ret     z
        call    faces
        jp      z, unless_hill
        xor     a, a
        ret

/* Out: z if the box can be overlapping no ceiling slope. Clobbers: a, hl. */
under_a_roof:
        ld      hl, #met_shapes
        ld      a, (old_shapes)
        or      a, (hl)
        and     a, #THUD_SLOPE_CEILING
        ret
