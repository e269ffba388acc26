/* Whether the line of cells that an edge is flush with blocks it. */
#define END_OF_LINE (THUD_SLOPE_LEFT | THUD_SLOPE_CEILING) /* which is no shape */

/* Out: carry, and the hit recorded, if the column that side b is flush with blocks it; otherwise
 * COLUMN_ZONES and GROUND. Keeps bc. */
wall_ahead:
        push    bc
        BODY    B_LEFT
        ld      a, (hl+)
        dec     a
        bit     LEFT_BIT, b
        jr      nz, 1$
        ld      a, (hl)
        inc     a
1$:     ld      b, a
        call    read_column
        pop     bc

/* The same once it has been read. */
judge_column:
        ld      hl, #MET_ZONES
        ld      a, (hl+)
        ld      (COLUMN_ZONES), a
        ld      a, b
        or      a, #THUD_ANY_SLOPE
        and     a, (hl)
        ret     z
#if THUD_SLOPES
        /* Most often the feet meet the thin end of a slope, and nothing else. */
        ld      a, (LINE_COUNT)
        call    first_shapes
        jr      nz, 1$
        ld      a, b
        and     a, #THUD_LEFT
        swap    a
        xor     a, (hl)
        and     a, #(THUD_SLOPE_LEFT | THUD_SLOPE_CEILING)
        jr      nz, 1$
        ld      a, (hl)
        cp      a, #FIRST_SLOPE
        ret     nc
1$:
#endif
        push    bc
#if THUD_SLOPES
        call    face_the_line
#endif
        ld      a, b
        call    judge
        ld      a, c
        pop     bc
        jp      c, record_hit
        ret

/* Out: carry, and BLOCKER, if the row that side b is flush with blocks it; otherwise ROW_ZONES and
 * SWEPT_SLOPES. Keeps bc. */
row_blocks:
#if THUD_SLOPES
        BODY    AT_NEARBY
        ld      a, (hl)
        bit     TOP_BIT, b
        jr      z, 1$
        and     a, #THUD_SLOPE_CEILING
1$:     push    af
#endif
        push    bc
        call    read_row_ahead
        pop     bc
#if THUD_SLOPES
        call    judge_row
        pop     hl
        ret     c
        inc     h
        dec     h
        ret     z

        /* A slope's flat base holds what overlaps it, unless the hill goes on. */
        push    bc
        BODY    B_FEET
        bit     TOP_BIT, b
        jr      z, 2$
        inc     hl
2$:     ld      c, (hl)
        call    read_row
        xor     a, a
        jr      judge_row_for
#endif

/* The same once it has been read, for a box that overlaps no slope which faces that side. */
judge_row:
        ld      a, (MET_ZONES)
        ld      (ROW_ZONES), a
        push    bc
#if THUD_SLOPES
        call    face_the_line
#endif
        ld      a, b
judge_row_for:
        call    judge
        ld      a, b
        ld      (BLOCKER), a
        pop     bc
        ret

/* In: a = the side that enters LINE, or 0 for the bases of its slopes.
 * Out: carry, and the cell in bc, for the first that blocks. */
judge:  ld      (STOP), a
        or      a, #THUD_ANY_SLOPE
        ld      hl, #LINE
        and     a, (hl)
        ret     z
        ld      a, (LINE_COUNT)
        ld      c, a
        ld      b, #0
        ld      a, l
        inc     hl
        push    hl
        add     hl, bc
        ld      (hl), #END_OF_LINE
        cpl
        call    cell_of_number          /* which l will turn into the cell before hl */
        pop     hl
1$:     ld      a, (hl+)
        or      a, a
        jr      z, 1$
        cp      a, #END_OF_LINE
        ret     z
        push    hl
        push    bc
        ld      h, a
        ld      a, (LINE_ACROSS)
        or      a, a
        ld      a, l
        jr      nz, 2$
        add     a, c
        ld      c, a
        xor     a, a
2$:     add     a, b
        ld      b, a
        ld      a, (STOP)
#if THUD_SLOPES
        call    cell_blocks
        jr      c, 3$
#else
        and     a, h
        scf
        jr      nz, 3$
#endif
        pop     bc
        pop     hl
        jr      1$
3$:     pop     hl
        pop     hl
        ret

#if THUD_SLOPES
/* In: a = a number in LINE.
 * Out: a and z = the shapes before that one, ORed; hl = where it is. Keeps bc. */
first_shapes:
        push    bc
        ld      b, a
        ld      hl, #LINE+1
        xor     a, a
        jr      2$
1$:     or      a, (hl)
        inc     hl
2$:     dec     b
        jr      nz, 1$
        pop     bc
        or      a, a
        ret
#endif
