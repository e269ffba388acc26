/* Which cells of a line block a box that is near a slope. */

/* Notes what is_hill needs to know of a box whose side b enters LINE. Keeps b. */
face_the_line:
        BODY    AT_NEARBY
        ld      a, (hl)
        or      a, a
        ret     z
        call    find_middle

        /* The hill must lead to the slopes at the feet or the head, as they are once they have
         * entered. */
        BODY    B_FEET
        ld      a, (hl+)
        ld      c, (hl)
        ld      hl, #SWEPT
        ld      (hl), b
        dec     hl
        ld      (hl), c
        dec     hl
        ld      (hl), a
        ld      a, b
        sub     a, #THUD_TOP
        ret     c
        jr      z, 1$
        inc     (hl)
        xor     a, a
        jr      2$
1$:     inc     hl
        dec     (hl)
        ld      a, #THUD_SLOPE_CEILING
2$:     ld      (FACING), a
        BODY    B_LEFT
        ld      a, (MIDDLE_LEFT)
        ld      c, a
        sub     a, (hl)
        ld      hl, #LINE+1
        ADD_A_TO_HL
        ld      a, (hl+)
        ld      h, (hl)
        call    facing_slope
        ld      (SWEPT_SLOPES), a
        ld      l, a
        ld      a, (MIDDLE_RIGHT)
        cp      a, c
        ld      a, l
        jr      z, 3$
        ld      a, h
        call    facing_slope
3$:     ld      (SWEPT_SLOPES+1), a
        ret

/* In: bc = a cell, h = its shape, a = STOP. Out: carry if it blocks. Keeps bc. */
cell_blocks:
        or      a, a
        jr      z, base_blocks
        ld      l, a
        ld      a, h
        cp      a, #FIRST_SLOPE
        jr      c, 1$
        bit     ONE_WAY_BIT, a
        ret     nz
        jr      2$
1$:     and     a, l
        ret     z
        ld      a, h
        BODY    AT_NEARBY
        inc     (hl)
        dec     (hl)
        scf
        ret     z
2$:     call    from_middle
        jr      nz, unless_hill
        call    facing_slope
        sub     a, #1
        ret

base_blocks:
        ld      a, h
        call    facing_slope
        ret     z
        call    from_middle
        ret     z
        bit     ONE_WAY_BIT, a
        jr      z, unless_hill
        xor     a, l                    /* a one-way one does so only from its thin end */
        bit     THICK_LEFT_BIT, a
        ret     nz
        xor     a, l
unless_hill:
        call    is_hill
        ccf
        ret

/* In: b = a column. Out: z if a middle pixel is in it; or h = how many columns it is from them, and
 * l = the THUD_SLOPE_LEFT flag of a slope that thickens toward it. Keeps a. */
from_middle:
        push    bc
        ld      c, a
        ld      hl, #MIDDLE_LEFT
        ld      a, (hl+)
        sub     a, b
        jr      z, 2$
        bit     7, a
        jr      nz, 1$
        ld      l, #THUD_SLOPE_LEFT
        or      a, a
        jr      2$
1$:     ld      a, b
        sub     a, (hl)
        ld      l, #0
2$:     ld      h, a
        ld      a, c
        pop     bc
        ret

/* In: d = a slope, c = its row.
 * Out: z if that is the row of the feet, or for a ceiling the head. */
.macro  IN_REACH ?floor
        ld      a, (HILL_FEET)
        bit     CEILING_BIT, d
        jr      z, floor
        ld      a, (HILL_HEAD)
floor:  cp      a, c
.endm

/* Whether a cell is part of the hill that the body is on: it walks from there to the middle, with
 * e = the one slope that it may pass which thickens that way.
 * In: a = the cell's shape, bc, and hl from from_middle. Out: carry if so. Keeps bc. */
is_hill:
        cp      a, #OUTSIDE_SOLID
        ret     z
        push    bc
        push    de
        ld      e, a
hill_cell:
        ld      d, a
        cp      a, #FIRST_SLOPE
        jr      c, 2$
        xor     a, l
        and     a, #THUD_SLOPE_LEFT
        jr      z, 1$
        ld      a, d
        cp      a, e
        jr      nz, not_hill
        bit     THICK_BIT, d
        jr      nz, 2$
        IN_REACH
        jr      z, hill                 /* a thin half is never a wall, whichever way it faces */
        set     THICK_BIT, e
        jr      3$
1$:     IN_REACH
        jr      z, hill
        ld      a, d
        cp      a, #THUD_SLOPE_HIGH
        jr      nc, 2$
        inc     c
        bit     CEILING_BIT, d
        jr      z, 2$
        dec     c
        dec     c
2$:     ld      e, #0
3$:     dec     h
        jr      z, hill_at_middle
        inc     b
        bit     THICK_LEFT_BIT, l
        jr      nz, 4$
        dec     b
        dec     b
4$:     push    hl
        push    de
        ldhl    sp, #4
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        call    cell
        pop     de
        pop     hl
        or      a, a
        jr      nz, hill_cell
not_hill:
        or      a, a
        pop     de
        pop     bc
        ret
hill_at_middle:
        pop     de
        push    de
        ld      b, #THUD_BOTTOM
        ld      a, (HILL_FEET)
        cp      a, c
        call    z, leads_up
        jr      z, hill
        ld      b, #THUD_TOP
        ld      a, (HILL_HEAD)
        cp      a, c
        call    z, leads_up
        jr      nz, not_hill
hill:   scf
        pop     de
        pop     bc
        ret

/* In: b = the top or the bottom, l = a THUD_SLOPE_LEFT flag.
 * Out: z if the middle pixel on that side is at a slope that thickens that way. Keeps c and l. */
leads_up:
        push    bc
        push    hl
        ld      hl, #SWEPT
        ld      a, (hl+)
        cp      a, b
        jr      nz, 1$
        ld      a, (hl+)
        ld      b, a
        ld      c, (hl)
        jr      2$
1$:     ld      a, (FACING)
        push    af
        call    slopes_met
        pop     af
        ld      (FACING), a
2$:     pop     hl
        ld      a, b
        bit     THICK_LEFT_BIT, l
        jr      nz, 3$
        ld      a, c
3$:     pop     bc
        cp      a, #1
        ret     c
        xor     a, l
        and     a, #THUD_SLOPE_LEFT
        ret
