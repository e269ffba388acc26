/* The height of a slope, and which cells block a box that is on one. */

/* The least clearance of the middle pixels that are in a slope's column.
 * In: e = the slope, b = its column. Out: as clearance. */
middle_clearance:
        bit     THICK_LEFT_BIT, e
        jr      z, 1$
        ld      a, (middle_left)
        cp      a, b
        jr      z, 2$
        jr      3$
1$:     ld      a, (middle_right)
        cp      a, b
        jr      z, 3$
2$:     ld      a, (to_middle)
        jr      clearance
3$:     ld      a, (to_middle+1)

/* The pixels between the feet and a floor slope in their row, or the head and a ceiling slope.
 * In: e = the slope, a = pixels from px. Out: a and z, with carry if negative. Clobbers: d. */
clearance:
        ld      d, a
        ld      a, (px)
        add     a, d
        bit     THICK_LEFT_BIT, e
        jr      z, 1$
        cpl
1$:     and     a, #INNER
        bit     HALF_BIT, e
        jr      z, 3$
        bit     THICK_BIT, e
        jr      z, 2$
        add     a, #CELL
2$:     rra
3$:     ld      d, a
        ld      a, (gap_down)
        bit     CEILING_BIT, e
        jr      z, 4$
        ld      a, (gap_up)
4$:     sub     a, d
        ret

/* In: e = a slope, c = its row. Out: z if that is the row of the feet, or for a ceiling the head. */
.macro  IN_REACH ?floor
        ld      a, (feet_row)
        bit     CEILING_BIT, e
        jr      z, floor
        ld      a, (head_row)
floor:  cp      a, c
.endm

/* Walks from the cell toward the column in `middle`, with d = the one slope that it may pass which
 * thickens that way. */
.macro  HILL_WALK step, middle, outward, ?cell, ?plain, ?onward, ?entered, ?away, ?floor
        ld      d, e
cell:   ld      a, e
        cp      a, #FIRST_SLOPE
        jr      c, plain
        bit     THICK_LEFT_BIT, e
        jr      outward, away
        cp      a, d
        jp      nz, not_hill
        bit     THICK_BIT, e
        jr      nz, plain
        IN_REACH
        jp      z, hill                 /* a thin half is never a wall, whichever way it faces */
        set     THICK_BIT, d
        jr      onward
away:   IN_REACH
        ld      a, (middle)
        jp      z, reached
        cp      a, b
        jp      z, not_hill
        ld      a, e
        cp      a, #THUD_SLOPE_HIGH
        jr      nc, plain
        inc     c
        bit     CEILING_BIT, e
        jr      z, floor
        dec     c
        dec     c
floor:  step    b
        call    cell_at
        ld      d, #0
        jr      entered
plain:  ld      d, #0
onward: ld      a, (middle)
        cp      a, b
        jp      z, not_hill
        step    b
        step    hl
        READ
entered:
        ld      e, a
        or      a, a
        jr      nz, cell
.endm

/* Whether a cell outside the middle columns is part of the hill that the body is on.
 * In: a = its shape, and b, c and hl, which are kept. Out: carry if so. Clobbers: de. */
is_hill:
        push    bc
        push    hl
        ld      e, a
        bit     7, h
        jr      nz, hill_in_map
        cp      a, #THUD_SOLID
        jr      nz, hill_in_map
        call    is_outside
        jr      c, not_hill
hill_in_map:
        ld      a, (middle_left)
        cp      a, b
        jr      c, hill_to_the_right
        HILL_WALK inc, middle_left, nz
not_hill:
        or      a, a
        pop     hl
        pop     bc
        ret
hill_to_the_right:
        HILL_WALK dec, middle_right, z
        jp      not_hill

/* The middle, whose column is in a, will climb this slope unless it is under a one-way one. */
reached:
        bit     ONE_WAY_BIT, e
        jr      z, hill
        cp      a, b
        jr      nz, hill
        call    middle_clearance
        jp      c, not_hill
hill:   scf
        pop     hl
        pop     bc
        ret

/* Out: b = the column after the one that the leading edge is in. Clobbers: a, hl. */
column_ahead:
        COLUMN_OF front
        ld      hl, #mirror
        sub     a, (hl)
        sub     a, (hl)
        dec     a
        ld      b, a
        ret

/* Out: carry, and the hit recorded, if the column that the leading edge is flush with blocks it. */
meets_wall:
        call    column_ahead
        ld      a, (head_row)
        ld      c, a
        ld      a, (at_map_edge)
        or      a, a
        jr      nz, hit_at_edge
1$:     call    cell_at
        or      a, a
        jr      nz, 3$
2$:     ld      a, (feet_row)
        sub     a, c
        ret     z
        inc     c
        jr      1$
3$:     ld      e, a
        cp      a, #FIRST_SLOPE
        jr      nc, 4$
        ld      a, (side)
        and     a, e
        jr      z, 2$
        jr      5$
4$:     bit     ONE_WAY_BIT, a
        jr      nz, 2$
5$:     ld      a, e
        call    is_hill
        jr      c, 2$

/* In: c = the row. */
hit_at_edge:
        ld      hl, #hit_row
        ld      a, c
        ld      (hl+), a
        ld      (hl), #0
        scf
        ret

/* In: a = a shape. Out: z unless it is a floor slope. Keeps a in e. */
.macro  IS_FLOOR_SLOPE
        ld      e, a
        call    is_floor_slope
.endm
is_floor_slope:
        and     a, #THUD_SLOPE_CEILING
        jr      nz, 1$
        ld      a, e
        and     a, #THUD_ANY_SLOPE
        ret
1$:     xor     a, a
        ret

/* Out: z if the ground, followed from under the middle, fails in the column that the leading edge
 * is flush with. */
ground_ends:
        call    column_ahead
        ld      a, b
        ld      (rise), a
        COLUMN_OF lead
        ld      b, a
        ld      a, (feet_row)
        ld      c, a
        call    cell_at
        call    met_floor
        jr      nz, 2$
1$:     inc     c
        call    cell_at
        ld      e, a
2$:     ld      a, (rise)
        cp      a, b
        ld      a, e
        jr      z, 4$
        call    is_floor_slope
        jr      z, 3$
        ld      a, (uphill)
        xor     a, e
        and     a, #THUD_SLOPE_LEFT
        jr      z, 3$
        ld      a, e
        cp      a, #THUD_SLOPE_HIGH
        sbc     a, a
3$:     push    af                      /* nz if this slope runs out at the bottom of its row */
        ld      a, (mirror)
        cpl
        add     a, a
        inc     a
        add     a, b
        ld      b, a
        dec     c
        call    cell_at
        IS_FLOOR_SLOPE
        pop     hl
        jr      nz, 2$
        push    hl
        inc     c
        call    cell_at
        ld      e, a
        pop     af
        jr      z, 2$
        ld      a, e
        and     a, #(THUD_BOTTOM | THUD_ANY_SLOPE)
        jr      z, 1$
        jr      2$
4$:     and     a, #(THUD_BOTTOM | THUD_ANY_SLOPE)
        ret
