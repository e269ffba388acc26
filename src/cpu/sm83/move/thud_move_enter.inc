/* Coming up to a line of cells, and entering it once it has been judged. These keep bc. */

/* Out: a and z = the pixels that side b can go within its column, or its row. */
gap_x:  BODY    B_X
        ld      a, (hl)
        bit     LEFT_BIT, b
        jr      nz, in_cell
        BODY    B_W
        jr      to_far_side
gap_y:  BODY    B_Y
        ld      a, (hl+)
        bit     TOP_BIT, b
        jr      nz, in_cell
        inc     hl
        inc     hl
to_far_side:
        add     a, (hl)
        cpl
        inc     a
in_cell:
        and     a, #INNER
        ret

/* Makes the column that wall_ahead has read one of the box's. Out: a = its number. */
enter_column:
        ld      a, (COLUMN_ZONES)
        or      a, a
        call    nz, add_zones
        jp      add_column

/* The same for the row that row_blocks has read. */
enter_row:
        ld      a, (ROW_ZONES)
        or      a, a
        call    nz, add_zones
#if THUD_SLOPES
        BODY    AT_NEARBY
        ld      a, (hl+)
        or      a, a
        jr      z, add_row
        bit     BOTTOM_BIT, b
        jr      z, add_row
        ld      a, (SWEPT_SLOPES)
        ld      (hl+), a
        ld      a, (SWEPT_SLOPES+1)
        ld      (hl), a
#endif

/* Counts the next row on side b as the box's. */
add_row:
        BODY    B_FIRST_ROW
        bit     TOP_BIT, b
        jr      z, 1$
        ld      a, (hl)
        BODY    B_HEAD
        cp      a, (hl)
        call    z, go_astray
        jp      add_row_above
1$:     inc     hl
        inc     hl
        ld      a, (hl+)
        cp      a, (hl)
        call    z, go_astray
        jp      add_row_below
