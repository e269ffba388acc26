/* Which cells of a line block a box that is near a slope. */

/* The rest of `judge`. STOP has the side that enters the line, or none for the bases of slopes. */
judge_among_slopes:
        ld      a, (STOP)
        and     a, #THUD_ALL_SIDES
        jp      z, judge_bases
        ld      (SWEPT), a
        ld      b, a
        and     a, #THUD_Y_SIDES
        jr      nz, 1$
        pop     af
        ret     z
        push    af
1$:     call    find_middle

        /* The hill must lead to the slopes at the feet or the head, as they are once they have entered. */
        BODY    B_FEET
        ld      a, (hl+)
        ld      c, (hl)
        ld      hl, #HILL_FEET
        ld      (hl+), a
        ld      (hl), c
        ld      a, b
        cp      a, #THUD_TOP
        jr      c, next_in_line
        ld      a, #THUD_SLOPE_CEILING
        dec     (hl)
        bit     TOP_BIT, b
        jr      nz, 2$
        inc     (hl)
        dec     hl
        inc     (hl)
        xor     a, a
2$:     ld      (FACING), a
        ld      bc, #0
        ldhl    sp, #1
3$:     ld      a, (hl+)
        or      a, a
        jr      z, 6$
        inc     hl
        cp      a, #FIRST_SLOPE
        jr      c, 5$
        push    de
        ld      e, a
        ld      a, (FACING)
        xor     a, e
        and     a, #THUD_SLOPE_CEILING
        jr      nz, 4$
        ld      a, (MIDDLE_LEFT)
        cp      a, (hl)
        jr      nz, 7$
        ld      b, e
7$:     ld      a, (MIDDLE_RIGHT)
        cp      a, (hl)
        jr      nz, 4$
        ld      c, e
4$:     pop     de
5$:     inc     hl
        inc     hl
        jr      3$
6$:     ld      hl, #SWEPT_SLOPES
        ld      a, b
        ld      (hl+), a
        ld      (hl), c

next_in_line:
        pop     af
        ret     z
        pop     bc
        cp      a, #FIRST_SLOPE
        jr      c, 1$
        bit     ONE_WAY_BIT, a
        jr      nz, next_in_line
1$:     call    from_middle
        jr      z, 2$
        call    is_hill
        jr      c, next_in_line
        jp      found_blocker
2$:     call    facing_slope
        jr      nz, next_in_line
        jp      found_blocker

/* A slope's flat base holds what overlaps it, unless the hill goes on.
 * In: bc = the side, and the row that it enters; h = memory.nearby from before that was read.
 * Out: as judge, with the column in a. */
bases_block:
        ld      a, h
        dec     c
        bit     TOP_BIT, b
        jr      z, 1$
        and     a, #THUD_SLOPE_CEILING
        inc     c
        inc     c
1$:     or      a, a
        ret     z
        xor     a, a
        call    judge_row
        ld      a, b
        ret

judge_bases:
        pop     af
        ret     z
        pop     bc
        call    facing_slope
        jr      z, judge_bases
        call    from_middle
        jr      z, judge_bases
        bit     ONE_WAY_BIT, a
        jr      z, 1$
        xor     a, l                    /* a one-way one does so only from its thin end */
        bit     THICK_LEFT_BIT, a
        jr      nz, judge_bases
        xor     a, l
1$:     call    is_hill
        jr      c, judge_bases
        jp      found_blocker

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

/* In: d = a slope, c = its row. Out: z if that is the row of the feet, or for a ceiling the head. */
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

/* In: b = the top or the bottom, l = a THUD_SLOPE_LEFT flag. Out: z if the middle pixel on that side is at
 * a slope that thickens that way. Keeps c and l. */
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
