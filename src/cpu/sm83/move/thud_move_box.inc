/* Moving the box, and keeping count of its columns and rows. These keep bc. */

/* Counts the next column on side b as the box's. Out: a = its number. */
add_column:
        BODY    B_LEFT
        bit     LEFT_BIT, b
        jr      z, 1$
        ld      a, (hl)
        sub     a, #1
        ld      (hl), a
        ret     nc
        jr      go_astray
1$:     inc     hl
        inc     (hl)
        ld      a, (hl+)
        scf
        sbc     a, (hl)
        dec     hl
        ld      a, (hl)
        ret     nz
go_astray:
        BODY    B_FLAGS
        set     ASTRAY_BIT, (hl)
        ret

ask_for_survey:
        BODY    B_FLAGS
        set     SURVEY_DUE_BIT, (hl)
        ret

/* The same for a row that is among the body's cells. */
add_row_above:
        BODY    B_HEAD
        dec     (hl)
        jr      rows_changed
add_row_below:
        BODY    B_FEET
        inc     (hl)
#if METATILES
        bit     0, (hl)
        jr      z, rows_changed
#endif
        push    bc
        BODY    AT_UP_HIGH
        ld      a, (hl-)
        ld      b, a
        ld      a, (hl-)
        ld      c, a
        dec     hl
        ld      a, (hl)
        sub     a, c
        ld      (hl+), a
        ld      a, (hl)
        sbc     a, b
        ld      (hl), a
        pop     bc
rows_changed:
        RELEASE X_SIDES
        ret

/* These move the box by a leg of at most a cell, into cells that it already counts as its own.
 * The ends of them that the quick moves call give a = 0 and z unless end_leg is needed. */
go_x:   BODY    B_X
        ld      a, (hl)
        bit     LEFT_BIT, b
        jr      nz, go_left
        add     a, c
        ld      (hl), a
        and     a, #INNER
        cp      a, c
        ret     nc

/* In: hl = x, whose high byte is still to be carried, c = how far it went. */
left_first_column:
        ld      a, (hl+)
        cp      a, c
        jr      nc, 1$
        inc     (hl)
1$:     BODY    B_LEFT
        ld      a, (hl)
        inc     (hl)

/* In: a = the column. */
left_column:
        BODY    B_SUPPORT
        cp      a, (hl)
        jr      nz, 1$
        RELEASE Y_SIDES
1$:     BODY    B_FLAGS
        ld      a, (hl)
        and     a, #(ASTRAY | (1 << WATCHFUL_BIT))
        ret     z
        set     LEFT_COLUMN_BIT, (hl)
        ret

go_left:
        sub     a, c
        ld      (hl+), a
        jr      nc, 1$
        dec     (hl)
1$:     BODY    B_W
        add     a, (hl)
        dec     a
        or      a, #OUTER
        add     a, c
        ret     nc
left_last_column:
        BODY    B_RIGHT
        ld      a, (hl)
        dec     (hl)
        jr      left_column

go_y:   BODY    B_Y
        bit     TOP_BIT, b
        jr      nz, go_up
        ld      a, (hl)
        add     a, c
        ld      (hl), a
        and     a, #INNER
        cp      a, c
        ret     nc

/* In: hl = y, whose high byte is still to be carried, c = how far it went. */
left_first_row:
        ld      a, (hl+)
        cp      a, c
        jr      nc, 1$
        inc     (hl)
1$:     BODY    B_HEAD
        inc     (hl)
left_row:
        RELEASE X_SIDES
        BODY    B_FLAGS
        ld      a, (hl)
        and     a, #(ASTRAY | (1 << WATCHFUL_BIT))
        ret     z
        set     LEFT_ROW_BIT, (hl)
        ret

/* In: hl = y. */
go_up:  ld      a, (hl)
        sub     a, c
        ld      (hl+), a
        jr      nc, 1$
        dec     (hl)
1$:     inc     hl
        inc     hl
        add     a, (hl)
        dec     a
        or      a, #OUTER
        add     a, c
        sbc     a, a
        ret     z
#if THUD_SLOPES
        BODY    AT_NEARBY
        and     a, (hl)
        call    nz, forget_floors
#endif
        BODY    B_FEET
        dec     (hl)
#if METATILES
        bit     0, (hl)
        jr      nz, left_row
#endif
        push    bc
        BODY    AT_UP_HIGH
        ld      a, (hl-)
        ld      b, a
        ld      a, (hl-)
        dec     hl
        add     a, (hl)
        ld      (hl+), a
        ld      a, b
        adc     a, (hl)
        ld      (hl), a
        pop     bc
        jr      left_row

#if THUD_SLOPES
forget_floors:
        BODY    AT_FLOORS
        ld      a, #THUD_FLOOR_UNKNOWN
        ld      (hl+), a
        ld      (hl), a
        ret
#endif
