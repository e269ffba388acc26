/* Reading the line of cells that the box is flush with, while it is near no slope.
 * In: bc = the leg, which is kept. Out: a = 0 if the line is clear, and then it counts as the box's
 * unless the distance is 0; the side if it blocks; or at least FIRST_SLOPE if it has a slope. */

/* Out: a and z = the pixels that the feet are into their row, with a whole row as 0. */
.macro  FEET_GAP_OF
        BODY    B_Y
        ld      a, (hl+)
        inc     hl
        inc     hl
        add     a, (hl)
        and     a, #INNER
.endm
_thud_move_feet_gap::
feet_gap:
        FEET_GAP_OF
        ret

/* Returns what a short cut found, if it could tell. */
.macro  TRY_QUICK short_cut
#if !METATILES
        call    short_cut
        ret     nc
        BODY    B_FLAGS
        res     NOT_PLAIN_BIT, (hl)
#endif
.endm

look_column:
        TRY_QUICK quick_column
        push    bc
        call    feet_gap
        ld      (FEET_GAP), a
        jr      nz, 1$
        BODY    B_LEDGES
        or      a, (hl)
        call    nz, find_ground
1$:     push    de
        ld      a, b
        or      a, #THUD_ANY_SLOPE
        ld      (STOP), a
        call    _thud_move_begin
        ENTER_BANK
        ld      a, (STOP)
        rra
        jr      nc, 2$
        ld      a, b
        PREVIOUS_COL
        or      a, a
        jr      3$
2$:     ld      a, (END_COL)
#if METATILES
        res     0, b
        sub     a, b
        srl     a
#else
        sub     a, b
#endif
        ADD_A_TO_HL
        ld      a, (END_COL)
        ld      b, a
        ld      a, (COLS_LOW)
        cp      a, b
3$:     call    z, go_outside
4$:     READ_CELL
        jp      nz, column_stops
        NEXT_ROW
        ld      a, (END_ROW)
        cp      a, c
        jr      nz, 4$

        /* Flush with a row, it also reads the cell that it will stand on. */
        ld      a, (FEET_GAP)
        or      a, a
        ld      a, #THUD_LEFT           /* neither floor nor ledge */
        jr      nz, 5$
        ld      a, (MET_ZONES)
        ld      d, a
        ld      a, (OUTSIDE)
        ld      e, a
        call    check_row_below
        ld      a, #(THUD_BOTTOM | THUD_ANY_SLOPE)
        ld      (STOP), a
        READ_CELL
        ld      hl, #MET_ZONES
        ld      (hl), d
        ld      hl, #OUTSIDE
        ld      (hl), e
5$:     ld      h, a
        LEAVE_BANK
        ld      a, h
        pop     de
#if THUD_SLOPES
        cp      a, #FIRST_SLOPE
        jr      nc, met_slope
#endif
        or      a, a
        jr      z, no_floor
enter_column:
        ld      h, b
        pop     bc
        inc     c
        dec     c
        jr      z, only_looked
        cp      a, #THUD_BOTTOM
        jr      nz, _thud_move_add_column
        ld      a, h
        BODY    B_SUPPORT
        ld      (hl), a
        BODY    B_STATE
        res     TOP_BIT, (hl)
        set     BOTTOM_BIT, (hl)
_thud_move_add_column::
        call    count_column
_thud_move_entered::
entered:
        BODY    B_ZONES
        ld      a, (MET_ZONES)
        or      a, (hl)
        ld      (hl+), a
        inc     hl
        inc     hl
        ld      a, (OUTSIDE)
        or      a, (hl)
        ld      (hl), a
only_looked:
        xor     a, a
        ret

/* Adds the column on side b to those of the box. Out: a = 0, and no carry. */
count_column:
        BODY    B_COLS
        inc     (hl)
        xor     a, a
        bit     LEFT_BIT, b
        ret     z
        dec     hl
        dec     (hl)
#if METATILES
        bit     0, (hl)
        ret     z
#endif
        dec     hl
        dec     hl
        dec     (hl)
        ld      a, (hl+)
        inc     a
        ld      a, #0
        ret     nz
        dec     (hl)
        ret

column_stops:
        ld      h, a
        LEAVE_BANK
        ld      a, h
        pop     de
#if THUD_SLOPES
        cp      a, #FIRST_SLOPE
        jr      nc, met_slope
#endif
column_blocks:
        BODY    B_STATE
        or      a, (hl)
        ld      (hl), a

/* In: c = the row's low byte, and the leg on the stack. */
hit_wall:
        call    _thud_move_hit
        pop     bc
        ld      a, b
        or      a, a
        ret

no_floor:
        BODY    B_LEDGES
        or      a, (hl)
        jr      z, enter_column
        BODY    B_VY_HIGH
        bit     7, (hl)
        jr      nz, enter_column
        BODY    B_STATE
        bit     BOTTOM_BIT, (hl)
        jr      z, enter_column
        dec     c
        jr      hit_wall

#if THUD_SLOPES
met_slope:
        BODY    B_STATE
        set     NEAR_BIT, (hl)
        BODY    B_NEAR
        ld      a, (MET_SLOPES)
        or      a, (hl)
        ld      (hl), a
        ld      hl, #WINDOW_LIVE
        ld      (hl), #0
        pop     bc
        ret
#endif

/* Records that a cell at the box's edge blocked it. In: c = the row's low byte. */
_thud_move_hit::
        push    de
        BODY    B_STATE
        res     HIT_SLOPE_BIT, (hl)
        BODY    B_Y
        ld      b, c
        call    whole_line
        ld      bc, #(B_HIT_ROW - B_W)
        add     hl, bc
        ld      a, e
        ld      (hl+), a
        ld      (hl), d
        pop     de
        ret

/* Makes the state say whether a body that is flush with a row stands on it. Keeps b. */
find_ground:
        BODY    B_STATE
        bit     BOTTOM_BIT, (hl)
        ret     nz
        res     TOP_BIT, (hl)
        push    bc
        ld      bc, #(THUD_BOTTOM << 8)
        call    look_row
        pop     bc
        ret

_thud_move_look_row::
look_row:
        TRY_QUICK quick_row

/* The same, leaving what it met in MET_ZONES and OUTSIDE. */
_thud_move_read_row_ahead::
        push    bc
        push    de
        ld      a, b
        ld      (STOP), a
        call    _thud_move_begin
        ENTER_BANK
        ld      a, (STOP)
        bit     TOP_BIT, a
        jr      nz, 2$
        ld      a, (END_ROW)
1$:     NEXT_ROW
        cp      a, c
        jr      nz, 1$
        call    check_row_below
        jr      3$
2$:     call    check_row_start
        PREVIOUS_ROW
3$:     push    hl
        call    skim_row
        LEAVE_BANK
        pop     bc                      /* where the row starts */
        pop     de
#if THUD_SLOPES
        ld      a, (MET_SLOPES)
        or      a, a
        jp      nz, met_slope
#endif
        ld      hl, #FOUND
        ld      a, (hl+)
        or      a, a
        jr      nz, row_stops
        pop     hl
        push    hl
        or      a, l
        jr      z, 5$
        call    add_row
        pop     bc
        jp      entered
5$:     pop     bc
        ret

/* Adds the row on side h to those of the box. In: bc = where it starts, if it is above. */
add_row:
        bit     TOP_BIT, h
        jr      z, 1$
        BODY    B_CELL
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        inc     hl
        inc     hl
        dec     (hl)                    /* the row */
1$:     BODY    B_ROWS
        inc     (hl)
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - THUD_X_SIDES)
        ld      (hl), a
        ret

row_stops:
        ld      c, (hl)
row_blocks:
        BODY    B_SUPPORT
        ld      (hl), c
        BODY    B_STATE
        or      a, (hl)
        ld      (hl), a
        pop     bc
        ld      a, b
        ret

/* Reads from a cursor up to END_COL, and notes a cell that has any of STOP. Keeps c and de. */
skim_row:
        READ_CELL
        jr      z, 1$
        ld      (FOUND), a
        ld      a, b
        ld      (FOUND_COL), a
1$:     NEXT_COL
        ld      a, (END_COL)
        cp      a, b
        jr      nz, skim_row
        ret

#if THUD_SLOPES
/* Reads down from a cursor, noting in FOUND a cell before END_ROW that has any of STOP.
 * Out: d and e = the shapes in END_ROW and the row under it. */
_thud_move_read_column::
        ENTER_BANK
        jr      2$
1$:     READ_CELL
        jr      z, 3$
        ld      (FOUND), a
3$:     NEXT_ROW
2$:     ld      a, (END_ROW)
        cp      a, c
        jr      nz, 1$
        call    check_row_below
        inc     c
        call    check_row_below
        dec     c
        ld      a, #255
        ld      (STOP), a
        READ_CELL
        NEXT_ROW
        ld      d, a
        READ_CELL
        ld      e, a
        LEAVE_BANK
        ret
#endif

/* Reads the zones under the box, and whether it is still near a slope. */
_thud_move_survey::
        BODY    B_FLAGS
        res     SURVEY_DUE_BIT, (hl)
#if THUD_SLOPES
        call    feet_gap
        BODY    B_STATE
        bit     NEAR_BIT, (hl)
        jr      nz, 1$
        ld      a, #1                   /* it knows that the row below has none */
1$:     ld      (FEET_GAP), a
#endif
#if !METATILES
        call    quick_survey
        ld      bc, #0
        jr      nc, surveyed
#endif
        push    de
        call    _thud_move_begin
        ENTER_BANK
        xor     a, a
        ld      (STOP), a
2$:     push    bc
        push    hl
        call    skim_row
        pop     hl
        pop     bc
        NEXT_ROW
        ld      a, (END_ROW)
        cp      a, c
        jr      nz, 2$
        ld      a, (MET_ZONES)
        ld      d, a
#if THUD_SLOPES
        ld      a, (FEET_GAP)
        or      a, a
        jr      nz, 3$
        call    check_row_below
        call    skim_row
3$:
#endif
        LEAVE_BANK
        ld      b, d
        pop     de
#if THUD_SLOPES
        ld      a, (MET_SLOPES)
        ld      c, a
#endif

/* In: b = the zones, c = the slopes. */
surveyed:
        BODY    B_ZONES
        ld      (hl), b
#if THUD_SLOPES
        BODY    B_NEAR
        ld      a, c
        ld      (hl+), a
        or      a, a
        ret     nz
        ld      (hl), #THUD_FLOOR_UNKNOWN
        BODY    B_STATE
        ld      a, (hl)
        bit     NEAR_BIT, a
        ret     z
        and     a, #(255 - THUD_NEAR_SLOPE - THUD_Y_SIDES)
        ld      (hl), a
#endif
        ret
