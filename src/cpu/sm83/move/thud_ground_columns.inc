#define EDGE (THUD_SOLID | THUD_SLOPE_LEFT) /* from look_up, a solid edge of the map */
#define UNKNOWN THUD_SLOPE_CEILING          /* for `inner`, as is any ceiling slope */

/* thud_kernel_find_ground among slopes, for feet at the bottom of their row.
 * In: as FIND_MIDDLE leaves it. Throughout, hl is the view's cell at de and bc, which is over
 * 255. */
search_columns:
        ld      a, c
        inc     a
        ld      (ASK(FEET_ROW)), a
        ld      a, (_middle + 1)
        ld      (_left_middle), a
        ld      h, a
        ld      a, l
        inc     a
        srl     a
        add     a, h
        WHOLE_CELLS
        add     a, e
        ld      (ASK(LAST_COL)), a
        ld      a, h
        srl     l
        sub     a, l
.rept THUD_LOG2(THUD_CELL_W)
        sra     a
.endm
        add     a, e
        ld      (_first_col), a
        call    _thud_kernel_view
        call    try_middle
        ret     c
        push    hl
        push    de
        ld      a, (_inner)
        push    af
        TO_RIGHT_MIDDLE
        jr      z, try_right_middle
look_right:
        ld      a, (ASK(LAST_COL))
        xor     a, e
        jr      z, 1$
        inc     hl
        inc     de
        xor     a, a
        call    try_corner
        jr      nc, look_right
        jr      found_on_right
1$:     pop     af
        ld      (_inner), a
        pop     de
        pop     hl
look_left:
        ld      a, (_first_col)
        xor     a, e
        ret     z
        dec     hl
        dec     de
        ld      a, #THUD_SLOPE_LEFT
        call    try_corner
        jr      nc, look_left
        ret
try_right_middle:
        inc     hl
        call    try_middle
        jr      nc, look_right
        add     sp, #6
        scf
        ret

/* The left side is then tried only as far as its columns are as near to the middle. */
found_on_right:
        pop     af
        ld      (_inner), a
        ld      h, d
        ld      l, e
        STORE_HL_AT _found_col
        pop     de
        ld      a, (_left_middle)
        add     a, #(256 - THUD_CELL_W / 2)
        ld      a, e
        adc     a, e
        sub     a, l
        ld      hl, #_first_col
        sub     a, (hl)
        bit     7, a
        jr      nz, 1$
        add     a, (hl)
        ld      (hl), a
1$:     pop     hl
        push    bc
        ld      a, (ASK(FEET_ROW))
        cp      a, c
        jr      nz, 2$
        dec     bc
2$:     call    look_left
        pop     hl
        jr      c, 3$
        ld      b, h
        ld      c, l
        LOAD_HL_FROM _found_col
        ld      d, h
        ld      e, l
3$:     ld      h, #255
        scf
        ret

/* Out: a = the shape of the cell below, bc = its row. */
.macro  SHAPE_BELOW
        NEXT_VIEWED_ROW
        VIEWED_KIND
        inc     bc
        call    nz, look_up
.endm

/* thud_column_blocker(), for the two sorts of column.
 * Out: carry and bc = the row, if something there holds the body up. They keep de and hl. */
try_middle:
        VIEWED_KIND
        jr      nz, middle_in_cell
under_middle:
        push    hl
        SHAPE_BELOW
        ld      (_inner), a
        cp      a, #THUD_SLOPE_FULL
        jr      c, flat
        and     a, #(THUD_SLOPE_CEILING | THUD_SLOPE_ONE_WAY)
        xor     a, #THUD_SLOPE_CEILING
        jr      z, holds
nothing_below:
        dec     bc
        pop     hl
        ret
flat:
        and     a, #THUD_BOTTOM
        jr      z, nothing_below
holds:
        pop     hl
        scf
        ret
middle_in_cell:
        push    hl
        call    look_up
        bit     CEILING_BIT, a
        jr      nz, 1$
        call    slope_holds
        pop     hl
        jr      nc, under_middle
        ret
1$:     pop     hl
        call    under_middle
        ld      a, #UNKNOWN
        ld      (_inner), a
        ret

/* A slope's flat base holds what overlaps it, unless the hill goes on. A one-way slope's does so
 * only at its thin end. */
corner_in_cell:
        call    look_up
        cp      a, #THUD_SLOPE_FULL
        jr      c, 3$
        ld      h, a
        bit     CEILING_BIT, h
        jr      nz, 3$
        ld      a, (_away)
        xor     a, h
        and     a, #THUD_SLOPE_LEFT
        jr      z, 1$
        bit     ONE_WAY_BIT, h
        jr      nz, 3$
        jr      2$
1$:     ld      a, h
        cp      a, #THUD_SLOPE_HIGH
        jr      nc, 2$
        call    middle_climbs
        jr      4$
2$:     ld      a, (_inner)             /* only a ceiling could be in reach in this row */
        and     a, #UNKNOWN
        call    nz, walk
4$:     jr      nc, holds
3$:     pop     hl
        push    hl
        jr      under_corner

/* In: a = the THUD_SLOPE_LEFT flag of a slope that thickens away from the middle. */
try_corner:
        ld      (_away), a
        push    hl
        VIEWED_KIND
        jr      nz, corner_in_cell
under_corner:
        SHAPE_BELOW
        ld      h, a
        cp      a, #THUD_SLOPE_FULL
        jr      nc, corner_over_slope
        and     a, #THUD_BOTTOM
        jr      z, past_corner
        bit     LEFT_BIT, h             /* EDGE */
        jp      nz, holds
over_hill_if_climbing:
        call    middle_climbs
judged:
        jp      nc, holds
past_corner:
        ld      a, #UNKNOWN
        ld      (_inner), a
        or      a, a
        dec     bc
        pop     hl
        ret
corner_over_slope:
        bit     ONE_WAY_BIT, h
        jr      nz, past_corner
        bit     CEILING_BIT, h
        jr      nz, 1$
        and     a, #THUD_ANY_SLOPE
        cp      a, #THUD_SLOPE_LOW
        jr      z, past_corner          /* too thin to be a wall */
        ld      a, (_away)
        xor     a, h
        and     a, #THUD_SLOPE_LEFT
        jr      z, past_corner
        jr      over_hill_if_climbing
1$:     call    walk
        jr      judged

/* For the shape in h, from which a walk would step to the cell below the next column inward.
 * Out: carry if it is hill. Clobbers: hl. */
middle_climbs:
        ld      a, (_inner)
        bit     CEILING_BIT, a
        jr      nz, walk
        ld      l, a
        and     a, #THUD_ANY_SLOPE
        ret     z
        ld      a, (_away)
        xor     a, l
        and     a, #THUD_SLOPE_LEFT
        ret     nz
        scf
        ret

/* thud_kernel_is_hill for the box one pixel taller, which is measured when first needed. */
walk:
        ld      a, (ASK(FEET))
        or      a, a
        jp      z, _thud_kernel_is_hill
        push    hl
        push    de
        push    bc
        call    _thud_kernel_measure
        ld      hl, #ASK(FEET_ROW)
        inc     (hl)
        xor     a, a
        ld      (ASK(FEET)), a
        pop     bc
        pop     de
        pop     hl
        jp      _thud_kernel_is_hill

/* In: a = what VIEWED_KIND gave. Out: a = the shape that the box meets. Clobbers: hl. */
look_up:
        LOOK_UP 1$
        ret
1$:     call    _thud_kernel_read
        ret     nc
        or      a, a
        ret     z
        ld      a, #EDGE
        ret
