/* An edge of the box changes cell. The line that the leading edge enters is read first; then the
 * move is made, and body->cell, span and zones follow it.
 *
 * While a line is read the stack holds the body and under it bc, and then hl = a cell, de = the step
 * to the next, b = the cells left and c = the map's solid_kind. */

/* In: de = body. Out: hl = the map's height_low. */
.macro  QUICK
        MAP_OF_BODY
#if THUD_EDITS
        inc     hl
        inc     hl
#endif
.endm

/* In: hl = the map's stride, c = span. Out: de = stride, b = rows, c = solid_kind. */
.macro  COLUMN_REGISTERS
        ld      a, c
        swap    a
        and     a, #15
        ld      b, a
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      c, (hl)
.endm

/* Reads a column. Falls through with c = its zones if it is clear; else jumps to 4$, where
 * COLUMN_FOUND must stand. */
.macro  READ_COLUMN
        inc     c
        dec     c
        jr      z, 5$
1$:     ld      a, (hl)
        or      a, a
        jr      nz, 4$
        add     hl, de
        dec     b
        jr      nz, 1$
#if THUD_SLOPES
        ld      a, (hl)                 /* the cell that may be under the feet is usually plain */
        cp      a, c
        ld      c, b
        jr      z, 3$
        or      a, a
        jr      z, 3$
#else
        ld      c, b
#endif
2$:
#if THUD_SLOPES
        call    slope_under_feet
        jr      c, 7$
3$:
#endif
        LEAVE_BANK
.endm

/* Falls through with de = body and the hit recorded if the column blocks. */
.macro  COLUMN_FOUND side
4$:     cp      a, c
        jr      z, 6$
5$:     ld      a, #(side | THUD_ANY_SLOPE)
        call    rest_of_line
        jr      z, 2$
        jr      nc, 6$
7$:     ld      a, #side
        jp      hand_over
6$:     LEAVE_BANK
        pop     de
        call    record_row
.endm

.macro  READ_ROW
        inc     c
        dec     c
        jr      z, 5$
1$:     ld      a, (hl+)
        or      a, a
        jr      nz, 4$
        dec     b
        jr      nz, 1$
        ld      c, b
2$:     LEAVE_BANK
.endm

.macro  ROW_FOUND side
4$:     dec     hl
        cp      a, c
        jr      z, 6$
5$:     ld      de, #1
        ld      a, #(side | THUD_ANY_SLOPE)
        call    rest_of_line
        jr      z, 2$
        jr      nc, 6$
7$:     ld      a, #side
        jp      hand_over
6$:
#if THUD_SLOPES
        call    slope_later_in_row
        jr      c, 7$
#endif
        LEAVE_BANK
        pop     de
        BODY    B_SPAN
        ld      a, (hl+)
        and     a, #15
        sub     a, b
        inc     hl
        inc     hl
        ld      (hl), a                 /* hit_col */
.endm

/* In: de = body, a = the zones of the line entered. Adds them. Out: hl = span. */
.macro  ADD_ZONES
        BODY    B_ZONES
        or      a, (hl)
        ld      (hl+), a
.endm

/* Moves body->cell down a row. Clobbers: a, hl. */
.macro  CELL_DOWN
        push    bc
        QUICK
        inc     hl
        inc     hl
        ld      a, (hl+)
        ld      b, (hl)
        BODY    B_CELL
        add     a, (hl)
        ld      (hl+), a
        ld      a, b
        adc     a, (hl)
        ld      (hl), a
        pop     bc
.endm

/* ---- Right ---- */

right_touch:
        BODY    B_W
        ld      a, (hl)
        BODY    B_X
        add     a, (hl)
        push    bc
        ld      b, a
        and     a, #INNER
        jr      z, right_lead
        pop     bc
        jp      skip_x

/* In: hl = x. The left edge crosses, and perhaps the right one. */
right_trail:
        ld      a, c
        cp      a, #(CELL + 1)
        jp      nc, long_x
        BODY    B_W
        ld      a, (hl)
        BODY    B_X
        add     a, (hl)
        dec     a
        or      a, #OUTER
        add     a, c
        jp      nc, right_leave
        push    bc
        BODY    B_W
        ld      b, (hl)
        BODY    B_X
        ld      a, (hl)
        jr      right_edge

/* In: hl = w, with x already moved. */
right_undo:
        push    bc
        ld      b, (hl)
        BODY    B_X
        ld      a, (hl)
        sub     a, c
        ld      (hl), a
right_edge:
        add     a, b
        ld      b, a

/* In: b = the low byte of x + w, and bc on the stack. */
right_lead:
        push    de
        ENTER_BANK
        BODY    B_SPAN
        ld      a, (hl+)
        ld      c, a
#if !METATILES
        and     a, #15
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 10$
        inc     h
10$:
#endif
        push    hl
        QUICK
        inc     hl
        ld      a, (hl+)
        sub     a, b
        cp      a, #CELL
        jr      c, 12$
11$:
#if METATILES
        pop     hl
        ld      a, c
        and     a, #15
        call    expand_column
#else
        COLUMN_REGISTERS
        pop     hl
#endif
        READ_COLUMN
        ld      a, c
        pop     de
        pop     bc
        inc     c
        dec     c
        jp      z, skip_x
        ADD_ZONES
        inc     (hl)
#if THUD_SLOPES
        bit     2, b                    /* the new column may have a slope overhead */
        call    nz, release_y
#endif
        jr      right_commit

12$:    call    at_right_edge
        jr      nc, 11$
        pop     hl
        jr      7$

        COLUMN_FOUND THUD_RIGHT
        pop     bc
        set     1, b
        BODY    B_W
        ld      c, (hl)
        BODY    B_STATE
        ld      a, b
        ld      (hl+), a
        ld      (hl), #255
        BODY    B_X
        xor     a, a
        sub     a, (hl)
        sub     a, c
        and     a, #INNER
        ld      c, a
        call    right_commit
        or      a, #THUD_RIGHT
        ret

right_commit:
        BODY    B_X
        ld      a, (hl)
        or      a, #OUTER
        add     a, c
        jr      c, right_leave
        ld      a, (hl)
        add     a, c
        ld      (hl), a
        BODY    B_VY
        jp      move_y

/* In: hl = x. The left edge crosses. */
right_leave:
        ld      a, (hl)
        add     a, c
        ld      (hl+), a
        jr      nc, 1$
        inc     (hl)
1$:
#if METATILES
        ld      c, a
#endif
        ld      a, b
        and     a, #THUD_Y_SIDES
        call    nz, release_y
        BODY    B_ZONES
        ld      a, (hl+)
        dec     (hl)
#if METATILES
        bit     THUD_LOG2(CELL), c
        jr      nz, left_zones
#endif
        inc     hl
        inc     (hl)
        jr      nz, left_zones
        inc     hl
        inc     (hl)

/* A column has been left, and with it perhaps a zone. In: a = the zones. */
left_zones:
        or      a, a
        jr      nz, 1$
        BODY    B_VY
        jp      move_y
1$:     push    af                      /* looking after Y saves looking twice */
        push    de
        BODY    B_ZONES
        ld      (hl), #0
        call    skip_x
        pop     de
        pop     bc
        push    af
        BODY    B_ZONES
        ld      a, (hl)
        or      a, b
        cp      a, (hl)
        call    nz, survey
        pop     af
        ret

/* ---- Left ---- */

left_touch:
        ld      a, (hl)
        and     a, #INNER
        jp      nz, skip_x

/* In: hl = x, c = minus the pixels to go. */
left_lead:
        xor     a, a
        sub     a, c
        ld      c, a
        cp      a, #(CELL + 1)
        jp      nc, long_x
        push    bc
        push    de
        ld      a, (hl+)
        and     a, #OUTER
        or      a, (hl)
        push    af
        ENTER_BANK
        pop     af
        jr      z, 7$
#if METATILES
        ld      a, #255
        call    expand_column
#else
        BODY    B_SPAN
        ld      a, (hl+)
        ld      c, a
        FOLLOW
        push    hl
        QUICK
        inc     hl
        inc     hl
        COLUMN_REGISTERS
        pop     hl
        dec     hl
#endif
        READ_COLUMN
        ld      a, c
        pop     de
        pop     bc
        inc     c
        dec     c
        jp      z, skip_x
        ADD_ZONES
        inc     (hl)
#if METATILES
        push    hl
        BODY    B_X
        bit     THUD_LOG2(CELL), (hl)
        pop     hl
        jr      nz, 10$
#endif
        inc     hl
        ld      a, (hl)
        sub     a, #1
        ld      (hl+), a
        jr      nc, 10$
        dec     (hl)
10$:    ld      a, b
        and     a, #THUD_Y_SIDES
        call    nz, release_y
        jr      left_commit

        COLUMN_FOUND THUD_LEFT
        pop     bc
        set     0, b
        BODY    B_STATE
        ld      a, b
        ld      (hl+), a
        ld      (hl), #0
        BODY    B_X
        ld      a, (hl)
        and     a, #INNER
        ld      c, a
        call    left_commit
        or      a, #THUD_LEFT
        ret

left_commit:
        BODY    B_X
        ld      a, (hl)
        sub     a, c
        ld      (hl+), a
        jr      nc, 1$
        dec     (hl)
1$:     inc     hl
        inc     hl
        inc     hl
        add     a, (hl)
        dec     a
        or      a, #OUTER
        add     a, c
        jp      nc, past_x

/* The right edge has crossed. A floor in the leftmost column still holds. */
left_trail:
        ld      a, b
        and     a, #THUD_Y_SIDES
        jr      z, 1$
        BODY    B_HIT_COL
        ld      a, (hl)
        or      a, a
        call    nz, release_y
1$:     BODY    B_ZONES
        ld      a, (hl+)
        dec     (hl)
        jp      left_zones

/* ---- Down ---- */

/* In: hl = y, b = h. */
down_event:
        ld      a, c
        cp      a, #(CELL + 1)
        jp      nc, long_y
#if THUD_SLOPES
        add     a, (hl)
        add     a, b
        and     a, #INNER
        jr      nz, 1$
        push    de
        call    1$
        pop     de
        or      a, a
        ret     nz
        BODY    B_STATE
        bit     SLOW_BIT, (hl)
        ret     nz
        BODY    B_FY                    /* it has arrived flush: look for slopes under the feet */
        ld      a, (hl)
        push    af
        push    hl
        BODY    B_H
        ld      b, (hl)
        BODY    B_Y
        ld      c, #0
        call    down_lead
        pop     hl
        pop     af
        ld      (hl), a
        xor     a, a
        ret
1$:
#endif
        ld      a, (hl)
        add     a, b
        dec     a
        or      a, #OUTER
        add     a, c
        jr      c, down_lead
        ld      b, #0
        jp      down_commit

/* In: hl = y, b = h. */
down_lead:
        push    bc
        push    de
        ld      a, (hl)
        add     a, b
        ld      b, a
        ENTER_BANK
        BODY    B_SPAN
        ld      a, (hl+)
        ld      c, a
        FOLLOW
        push    hl
        QUICK
        ld      a, (hl+)
        sub     a, b
        cp      a, #CELL
        jr      c, 12$
#if THUD_BANKS
        push    hl
        xor     a, a
        sub     a, b
        ld      b, a
        ld      a, l
        add     a, #(M_BAND_MASK - M_QUICK - 1)
        ld      l, a
        jr      nc, 13$
        inc     h
13$:    ld      a, (hl)
        pop     hl
        and     a, b
        and     a, #OUTER
        jr      z, 12$
#endif
11$:
#if METATILES
        pop     hl
        ld      a, c
        swap    a
        and     a, #15
        call    expand_row
#else
        inc     hl
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, c
        and     a, #15
        ld      b, a
        xor     a, c
        ld      c, (hl)
        pop     hl
10$:    add     hl, de
        sub     a, #16
        jr      nz, 10$
#endif
        READ_ROW
        ld      a, c
        pop     de
        pop     bc
        ld      b, a
        xor     a, a
        cp      a, c
        ret     z
        ld      a, b
        ADD_ZONES
        ld      a, (hl)
        add     a, #16
        ld      (hl), a
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - PRESSED)
        ld      (hl), a
        BODY    B_Y
        jr      down_commit

12$:    call    at_bottom_edge
#if THUD_BANKS
        push    hl
        call    nc, at_band_bottom
        pop     hl
#endif
        jr      nc, 11$
        pop     hl
        jr      7$

        ROW_FOUND THUD_BOTTOM
        pop     bc
        BODY    B_FY
        ld      (hl), #255
        BODY    B_Y
        xor     a, a
        sub     a, (hl)
        sub     a, b
        and     a, #INNER
        ld      c, a
        ld      b, #0
        call    nz, down_commit
        ld      b, #THUD_BOTTOM

/* In: b = THUD_TOP or THUD_BOTTOM. Remembers that it is blocked, and returns it. */
press_y:
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - THUD_Y_SIDES)
        or      a, b
        ld      (hl), a
        ld      a, b
        ret

/* In: hl = y, b = the zones of any row just entered. Out: a = 0, de = body. */
down_commit:
        ld      a, (hl)
        add     a, c
        ld      (hl+), a
        jr      nc, 1$
        inc     (hl)
1$:
#if METATILES
        ld      h, a
#endif
        and     a, #INNER
        cp      a, c
        ld      a, #0
        ret     nc
#if METATILES
        bit     THUD_LOG2(CELL), h
        jr      nz, left_row
#endif
        CELL_DOWN

/* A row has been left. Zones that the row just entered also has need no second look. */
left_row:
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - PRESSED)
        ld      (hl), a
        BODY    B_SPAN
        ld      a, (hl)
        sub     a, #16
        ld      (hl-), a
        ld      a, (hl)
        sub     a, b
        ret     z
        ld      a, (hl)
        call    survey
        xor     a, a
        ret

/* ---- Up ---- */

up_touch:
        BODY    B_Y
        ld      a, (hl)
        and     a, #INNER
        jr      z, up_lead
        xor     a, a
        ret

/* In: hl = y, c = minus the pixels to go. */
up_lead:
        xor     a, a
        sub     a, c
        ld      c, a
        cp      a, #(CELL + 1)
        jp      nc, long_y
        push    bc
        push    de
#if THUD_BANKS
        call    at_band_top
        push    af
        ENTER_BANK
        pop     af
#else
        ld      a, (hl+)
        and     a, #OUTER
        or      a, (hl)
#endif
        jr      z, 7$
#if METATILES
        ld      a, #255
        call    expand_row
#else
        QUICK
        inc     hl
        inc     hl
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, (hl)
        BODY    B_SPAN
        ld      d, a
        ld      e, c
        ld      c, b
        ld      a, (hl+)
        and     a, #15
        ld      b, a
        ld      a, (hl+)
        ld      h, (hl)
        sub     a, e
        ld      l, a
        ld      a, h
        sbc     a, d
        ld      h, a
#endif
        READ_ROW
        ld      a, c
        pop     de
        pop     bc
        ld      b, a
        xor     a, a
        sub     a, c
        ret     z
        ld      c, a
        ld      a, b
        ADD_ZONES
        ld      a, (hl)
        add     a, #16
        ld      (hl), a
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - PRESSED)
        ld      (hl), a
        call    cell_up
        jr      up_commit

        ROW_FOUND THUD_TOP
        pop     bc
        BODY    B_FY
        xor     a, a
        ld      (hl), a
        ld      b, a
        BODY    B_Y
        ld      a, (hl)
        or      a, #OUTER
        cpl
        sub     a, #INNER
        ld      c, a
        call    nz, up_commit
        ld      b, #THUD_TOP
        jp      press_y

/* In: c = minus the pixels to go, b = the zones of any row just entered. Out: a = 0, de = body. */
up_commit:
        BODY    B_Y
        ld      a, (hl)
        add     a, c
        ld      (hl+), a
        jr      c, 1$
        dec     (hl)
1$:     inc     hl
        inc     hl
        add     a, (hl)
        dec     a
        or      a, #OUTER
        sub     a, c
        jp      nc, left_row
        xor     a, a
        ret

/* Moves body->cell up a row, before y follows. Clobbers: a, hl. */
cell_up:
#if METATILES
        BODY    B_Y
        bit     THUD_LOG2(CELL), (hl)
        ret     nz
#endif
        push    bc
        QUICK
        inc     hl
        inc     hl
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        BODY    B_CELL
        ld      a, (hl)
        sub     a, c
        ld      (hl+), a
        ld      a, (hl)
        sbc     a, b
        ld      (hl), a
        pop     bc
        ret

#if HILL_LANE
cell_down:
        CELL_DOWN
        ret
#endif
