/* A leg over any ground, through the window.
 * In: de = body, and to_go and side. Out: a = the side if it was blocked. */
any_ground:
        ld      a, (side)
        and     a, #THUD_X_SIDES
        jr      nz, set_out
        ld      a, (WINDOW_LIVE)
        or      a, a
        jp      nz, along_y
set_out:
        push    de
        call    _thud_move_begin
        ld      d, h
        ld      e, l
        ld      hl, #first_col
        ld      a, b
        sub     a, #FIRST_COL
        ld      (hl+), a
        ld      a, (END_ROW)
        sub     a, #(FEET_ROW + 1)
        ld      (hl+), a
        cpl
        scf
        adc     a, c
        ld      (hl+), a                /* box_top */
        ld      (head_row), a
        ld      a, e
        ld      (hl+), a                /* cursor */
        ld      a, d
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        ld      (hl), c
        ld      a, (END_COL)
        sub     a, b
        add     a, #(256 - (WINDOW_COLS - FIRST_COL))
        sbc     a, a
        ld      hl, #OUTSIDE
        or      a, (hl)
        ld      (no_window), a
        ld      a, #255
        ld      (STOP), a
        xor     a, a
        ld      (at_map_edge), a
row = 0
.rept WINDOW_ROWS
        ld      (window+row*WINDOW_COLS), a
row = row + 1
.endm
        pop     de
        BODY    B_NEAR
        bit     CEILING_BIT, (hl)
        jr      z, 1$
        ld      a, #HAD_CEILING
        ld      (MET_SLOPES), a
1$:     BODY    B_X
        ld      a, (hl+)
        and     a, #INNER
        add     a, #(FIRST_COL * CELL)
        ld      (px), a
        inc     hl
        ld      b, (hl)                 /* y */
        inc     hl
        inc     hl
        ld      c, (hl)                 /* w */
        inc     hl
        push    de
        ld      d, (hl)                 /* h */
        ld      hl, #px_kept
        ld      (hl+), a
        ld      a, b
        and     a, #INNER
        ld      (hl+), a
        inc     hl
        add     a, d
        cpl
        inc     a
        and     a, #INNER
        ld      (hl+), a
        ld      a, #FEET_ROW
        ld      (hl+), a
        dec     c
        ld      a, c
        ld      (hl+), a                /* last_x */
        srl     a
        ld      (hl+), a
        ld      b, a
        adc     a, #0
        ld      (hl), a
        ld      e, a
        call    find_middle
        ld      hl, #mirror
        ld      a, (side)
        cp      a, #THUD_RIGHT
        jr      z, set_out_right
        jr      c, set_out_left
        pop     de

along_y:
        xor     a, a
        ld      (WINDOW_LIVE), a
        ld      (grounded), a
        ld      hl, #to_go
        ld      a, (hl+)
        bit     TOP_BIT, (hl)
        jr      nz, 1$
        call    travel_floor
        sbc     a, a
        ld      (grounded), a
        jp      arrive
1$:     call    travel_roof
        sbc     a, a
        jp      arrive

set_out_right:
        ld      a, #255
        ld      (hl+), a
        xor     a, a
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      (hl), e
        jr      set_out_along_x
set_out_left:
        xor     a, a
        ld      (hl+), a
        ld      (hl), #THUD_SLOPE_LEFT
        inc     hl
        ld      (hl+), a
        ld      (hl), b
set_out_along_x:
        pop     de
        BODY    B_SLOPES
        ld      b, (hl)
        BODY    B_LEDGES
        ld      c, (hl)
        BODY    B_VY_HIGH
        bit     7, (hl)
        jr      z, 1$
        ld      c, #0                   /* rising, it minds no ledge and is not held down */
        ld      a, b
        or      a, a
        jr      nz, 1$
        inc     b
1$:     BODY    B_STATE
        ld      a, (hl)
        and     a, #THUD_BOTTOM
        ld      hl, #grounded
        ld      (hl-), a
        ld      (hl), c
        dec     hl
        ld      (hl), b
        ld      a, #1
        ld      (WINDOW_LIVE), a
        GAP_X   front
        jr      z, 2$
        ld      hl, #to_go
        cp      a, (hl)
        jr      nc, 3$
2$:     call    add_column
3$:     call    walk
        jr      nc, 4$
        LOAD_DE THE_BODY
        ld      a, (hit_row)
        ld      hl, #first_row
        add     a, (hl)
        ld      c, a
        call    _thud_move_hit
        BODY    B_STATE
        ld      a, (hit_state)
        or      a, (hl)
        ld      (hl), a
        scf
4$:     sbc     a, a

/* Gives the body the box's place. In: a = 255 if it was blocked, or 0. */
arrive: ld      hl, #side
        and     a, (hl)
        push    af
        call    find_floor
        push    de                      /* the height and the floor */
        LOAD_DE THE_BODY
        BODY    B_NEAR
        ld      a, (MET_SLOPES)
        and     a, #(255 - HAD_CEILING)
        or      a, (hl)
        ld      (hl+), a
        pop     bc
        ld      (hl), c
        inc     hl
        ld      (hl), b
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - THUD_ALL_SIDES)
        ld      (hl), a
        ld      a, (grounded)
        or      a, a
        jr      z, 1$
        set     BOTTOM_BIT, (hl)

1$:     ld      hl, #px
        ld      a, (hl+)
        ld      c, a
        sub     a, (hl)
        ld      (hl), c
        BODY    B_X
        ld      b, a
        add     a, (hl)
        ld      (hl+), a
        sbc     a, a
        sla     b
        jr      nc, 2$
        inc     a                       /* going left, no carry is a borrow */
2$:     cpl
        scf
        adc     a, (hl)
        ld      (hl), a
        COLUMN_OF last_x
        ld      b, a
        ld      a, c
        or      a, a
        TO_CELLS
        ld      c, a
        ld      a, (first_col)
        BODY    B_COL
        call    replace_span
        push    bc
        ld      a, (head_row)
        ld      c, a
        ld      a, (feet_row)
        ld      b, a
        ld      a, (first_row)
        call    replace_span
        BODY    B_Y
        ld      a, (gap_up)
        xor     a, (hl)
        and     a, #INNER
        xor     a, (hl)
        ld      (hl), a
        pop     hl
        ld      a, b
        or      a, c
        or      a, h
        or      a, l
        call    nz, changed_cells
        ld      a, (MET_SLOPES)
        cp      a, #FIRST_SLOPE
        jr      nc, 4$
        BODY    B_FLAGS                 /* it has seen no slope, so it has probably left them */
        set     SURVEY_DUE_BIT, (hl)
4$:     pop     af
        ret

/* In: hl = the body's first line and count, a = the low byte of line 0, c and b = the first and
 * last lines. Out: c and b = how far they have moved, hl = past the count. */
replace_span:
        add     a, c
        sub     a, (hl)
        push    af
        add     a, (hl)
        ld      (hl+), a
        ld      a, b
        sub     a, c
        inc     a
        ld      b, a
        sub     a, (hl)
        ld      (hl), b
        inc     hl
        pop     bc
        ld      c, b
        add     a, c
        ld      b, a
        ret

/* In: de = body, and how far its first and last lines have moved: l and h columns, c and b rows. */
changed_cells:
        push    hl
        push    bc
        ld      a, l
        or      a, a
        call    nz, shift_columns
        pop     bc
        push    bc
        ld      a, c
        or      a, a
        call    nz, shift_rows
        pop     bc
        push    bc
        ld      a, b
        or      a, c
        jr      z, 2$
        ld      a, (head_row)
        call    row_strays
        jr      c, 1$
        ld      a, (feet_row)
        call    row_strays
        jr      nc, 2$
1$:     ld      a, #1
        ld      (OUTSIDE), a
2$:     BODY    B_ZONES
        ld      a, (MET_SLOPES)
        and     a, #CEILINGS
        dec     a                       /* 0 if the ceiling that it had was not seen again */
        jr      z, 3$
        ld      a, (MET_ZONES)
        or      a, (hl)
        jr      z, 4$
3$:     ld      a, #(1 << SURVEY_DUE_BIT)
4$:     ld      hl, #OUTSIDE
        or      a, (hl)
        BODY    B_FLAGS
        or      a, (hl)
        ld      (hl), a
        rra
        pop     bc
        jr      c, astray
        pop     hl
        ret

/* It knows no floor, and may be carried round if its trailing edge has moved. */
astray: BODY    B_FLOOR
        ld      (hl), #THUD_FLOOR_UNKNOWN
        pop     hl
        ld      a, (side)
        cp      a, #THUD_RIGHT
        jr      c, 1$
        ld      h, l
        jr      z, 1$
        ld      h, b
        bit     TOP_BIT, a
        jr      nz, 1$
        ld      h, c
1$:     ld      a, h
        or      a, a
        ret     z
        BODY    B_FLAGS
        set     WRAP_DUE_BIT, (hl)
        ret

/* Moves memory.cell after the first column. In: a = 1 or -1. */
shift_columns:
#if METATILES
        BODY    B_COL
        ld      c, a
        rlca
        xor     a, (hl)
        rra
        ret     c
        ld      a, c
#endif
        BODY    B_CELL
        dec     a
        jr      nz, 1$
        inc     (hl)
        ret     nz
        inc     hl
        inc     (hl)
        ret
1$:     ld      a, (hl)
        sub     a, #1
        ld      (hl+), a
        ret     nc
        dec     (hl)
        ret

/* Moves y and memory.cell after the first row. In: c = by how many rows. */
shift_rows:
        push    de
        BODY    B_ROW
        ld      b, (hl)
        push    hl
        BODY    B_Y
        push    hl
        FOLLOW
        ld      a, c
        rla
        sbc     a, a
        ld      d, a
        ld      a, c
.rept THUD_LOG2(CELL)
        add     a, a
        rl      d
.endm
        ld      e, a
        add     hl, de
        pop     de
        ld      a, l
        ld      (de), a
        inc     de
        ld      a, h
        ld      (de), a
        pop     hl
        ld      de, #(B_CELL - B_ROW)
        add     hl, de
        push    hl
        FOLLOW
        ld      a, b
        sub     a, c
        ld      c, a
        call    seek_row
        pop     de
        ld      a, l
        ld      (de), a
        inc     de
        ld      a, h
        ld      (de), a
        pop     de
        ret

/* Out: e and d = memory.floor and memory.height. Also notes that it is grounded, if on that. */
find_floor:
        ld      a, (feet_row)
        ld      c, a
        ld      a, (middle_left)
        ld      b, a
        call    cell_at
        ld      e, a
        ld      a, (middle_right)
        cp      a, b
        jr      nz, 2$
        ld      a, (MET_SLOPES)
        and     a, #CEILINGS
        ld      hl, #OUTSIDE
        or      a, (hl)
        jr      nz, 2$
        ld      a, e
        cp      a, #FIRST_SLOPE
        jr      nc, 1$
        ld      de, #0xFF00             /* a height of 0 would say that it is on a flat */
        ret
1$:     ld      a, (head_row)
        cp      a, c
        jr      z, 3$
        push    de
        dec     c
        call    cell_at
        pop     de
        cp      a, #FIRST_SLOPE
        jr      nc, 2$                  /* it is embedded in a second slope */
3$:     LOAD_HL THE_BODY
        ON_TO   B_SLOPES, 0
        ld      a, (hl)
        cp      a, #THUD_SLOPES_STOP
        jr      z, 2$
        call    middle_clearance
        jr      c, 2$
        ld      d, a
        ret     nz
        ld      a, e
        ld      (grounded), a
        ret
2$:     ld      e, #THUD_FLOOR_UNKNOWN
        ret

/* Works out the columns of the middle pixels. Keeps bc and de. */
find_middle:
        COLUMN_OF to_middle
        ld      (middle_left), a
        ld      a, (to_middle+1)
        add     a, (hl)
        TO_CELLS
        ld      (middle_right), a
        ret
