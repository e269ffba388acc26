/* Which cells of a line block a box that is near a slope. */

/* The rest of `judge`. STOP has the side that enters the line, or none for the bases of slopes. */
judge_among_slopes:
        ld      a, (STOP)
        and     a, #THUD_ALL_SIDES
        jr      z, judge_bases
        ld      b, a
        and     a, #THUD_Y_SIDES
        jr      nz, 1$
        pop     af
        ret     z
        push    af
1$:     call    find_middle

        /* Where the hill must lead to: the slopes at the feet and the head, once they have entered. */
        ld      a, b
        push    af
        BODY    B_FEET
        ld      c, (hl)
        ld      hl, #HILL_FLOORS
        ld      b, #THUD_BOTTOM
        call    find_hill_end
        pop     af
        BODY    B_HEAD
        ld      c, (hl)
        ld      hl, #HILL_ROOFS
        ld      b, #THUD_TOP
        push    af
        call    find_hill_end
        pop     af
        and     a, #THUD_TOP
        add     a, a
        add     a, a
        add     a, a
        ld      (FACING), a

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

/* In: hl = HILL_FLOORS or HILL_ROOFS, b = its side, c = that side's row, a = the side that enters the
 * line; and the line's list on the stack, under a word and the return address. */
find_hill_end:
        cp      a, b
        jr      z, 3$
        ld      a, c
        ld      (hl+), a
        push    hl
        BODY    AT_NEARBY
        bit     ONE_WAY_BIT, (hl)
        jr      nz, 1$
        call    slopes_at
        jr      2$
1$:     call    gap_y
        call    room
2$:     pop     hl
        ld      (hl), b
        inc     hl
        ld      (hl), c
        ret
3$:     inc     c
        and     a, #THUD_TOP
        jr      z, 4$
        dec     c
        dec     c
        ld      a, #THUD_SLOPE_CEILING
4$:     ld      (FACING), a
        ld      a, c
        ld      (hl+), a
        push    hl
        ld      bc, #0
        ldhl    sp, #7
5$:     ld      a, (hl+)
        or      a, a
        jr      z, 2$
        inc     hl
        push    hl
        call    facing_slope
        pop     hl
        jr      z, 7$
        push    de
        ld      e, a
        ld      a, (MIDDLE_LEFT)
        cp      a, (hl)
        jr      nz, 6$
        ld      b, e
6$:     ld      a, (MIDDLE_RIGHT)
        cp      a, (hl)
        jr      nz, 8$
        ld      c, e
8$:     pop     de
7$:     inc     hl
        inc     hl
        jr      5$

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
        ld      a, (HILL_FLOORS)
        bit     CEILING_BIT, d
        jr      z, floor
        ld      a, (HILL_ROOFS)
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
        ld      b, l
        ld      hl, #HILL_FLOORS
        call    leads_up
        jr      z, hill
        ld      hl, #HILL_ROOFS
        call    leads_up
        jr      nz, not_hill
hill:   scf
        pop     de
        pop     bc
        ret

/* In: hl = one end's row and slopes, c = a row, b = a THUD_SLOPE_LEFT flag. Out: z if the middle pixel
 * on that side is in that row, at a slope that thickens that way. */
leads_up:
        ld      a, (hl+)
        cp      a, c
        ret     nz
        bit     THICK_LEFT_BIT, b
        jr      nz, 1$
        inc     hl
1$:     ld      a, (hl)
        cp      a, #1
        ret     c
        xor     a, b
        and     a, #THUD_SLOPE_LEFT
        ret
