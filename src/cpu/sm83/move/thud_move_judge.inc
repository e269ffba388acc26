/* Whether the line of cells that an edge is flush with blocks it. */

/* Out: carry, and the hit recorded, if the column that side b is flush with blocks it; otherwise
 * COLUMN_ZONES and GROUND. Keeps bc. */
wall_ahead:
        push    bc
        call    judge_column
        ld      a, c
        pop     bc
        jp      c, record_hit
        ret

/* Out: carry, and BLOCKER, if the row that side b is flush with blocks it. Keeps bc. */
row_blocks:
        xor     a, a
        ld      (MET_ZONES), a
#if THUD_SLOPES && !METATILES
        bit     TOP_BIT, b              /* as when it climbs */
        jr      z, 2$
        BODY    AT_NEARBY
        ld      a, (hl)
        and     a, #(THUD_ANY_SLOPE | THUD_SLOPE_CEILING)
        jr      z, 2$
        and     a, #THUD_SLOPE_CEILING
        jr      nz, 2$
        call    quick_above
        ret     nc
2$:
#endif
        push    bc
        BODY    B_FEET
        ld      a, (hl+)
        inc     a
        bit     TOP_BIT, b
        jr      z, 1$
        ld      a, (hl)
        dec     a
1$:     ld      c, a
#if THUD_SLOPES
        BODY    AT_NEARBY
        ld      a, (hl)
        push    af
        push    bc
        ld      a, b
        call    judge_row
        ld      a, b
        pop     bc
        pop     hl
        call    nc, bases_block
#else
        ld      a, b
        call    judge_row
        ld      a, b
#endif
        ld      (BLOCKER), a
        pop     bc
        ret

judge_column:
        call    read_column
        jr      judge

/* In: as read_row. */
judge_row:
        call    read_row

/* Empties the list. Out: carry, and the cell in bc, for the last that was pushed of those that block. */
judge:
#if THUD_SLOPES
        BODY    AT_NEARBY
        ld      a, (hl)
        or      a, a
        jp      nz, judge_among_slopes
#endif
        pop     af
        ret     z
        pop     bc
found_blocker:
        pop     af
        scf
        ret     z
        pop     hl
        jr      found_blocker
