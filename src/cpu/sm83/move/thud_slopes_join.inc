/* One pixel of a walk over slopes and flats that join, for a box at most two cells wide. There the
 * rules come down to a few comparisons, so it reads two or three cells and needs no window. Anything
 * else is left to `any_ground`, with the body as it was.
 *
 * A surface is a floor slope, or 0 for a flat. While the two middle pixels are in different columns,
 * memory.floor is AT_JOIN and their surfaces are in memory.height and memory.support.
 *
 * thud_move_among_slopes
 * In: de = body, bc = a leg of at most a cell.
 * Out: a = ONE_PIXEL if that is how far it went or looked, or else the side if it was blocked. */
        ld      hl, #to_go
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        BODY    B_STATE
        ld      a, b
        cp      a, #THUD_TOP
        jp      nc, any_ground
        bit     BOTTOM_BIT, (hl)
        jp      z, any_ground
        BODY    B_SLOPES
        ld      a, (hl+)
        and     a, #THUD_SLOPES_STOP
        ld      c, a
        ld      a, (hl)
        rra                             /* astray */
        sbc     a, a
        or      a, c
        jp      nz, any_ground
        BODY    B_X
        ld      a, (hl)
        BODY    B_W
        ld      c, (hl)
        bit     LEFT_BIT, b
        jr      z, 1$
        add     a, c
        cpl
        inc     a
1$:     and     a, #INNER
        ld      hl, #back_place         /* of the trailing edge in its cell, as if going right */
        ld      (hl+), a
        ld      b, a
        ld      a, c
        cp      a, #(2 * CELL + 1)
        jp      nc, any_ground
        ld      (hl+), a                /* width */
        srl     a
        add     a, b
        ld      (hl), a                 /* lead_place: the leading middle pixel, from that cell */
        and     a, #INNER
        ld      b, a
        ld      a, c
        rra
        ld      a, b
        adc     a, #0
        ld      c, a                    /* 0 if the middle pixels are in different columns */
        BODY    B_NEAR
        bit     CEILING_BIT, (hl)
        jp      nz, any_ground
        inc     hl
        ld      a, (hl+)
        cp      a, #AT_JOIN
        jr      z, at_join
        jr      nc, 2$
        or      a, (hl)
        call    nz, find_flat
        jp      nz, any_ground
2$:     ld      b, a
        jr      surfaces_known
at_join:
        ld      b, (hl)
        BODY    B_SUPPORT
        ld      a, (side)
        rra
        ld      a, (hl)
        jr      nc, surfaces_known
        ld      a, b
        ld      b, (hl)

/* In: a and b = the surfaces under the leading and trailing middle pixels, c as above. */
surfaces_known:
        ld      hl, #lead_surface
        ld      (hl+), a
        ld      (hl), b
        inc     hl
        ld      (hl), a                 /* join_from */
        ld      a, (side)
        swap    a
        and     a, #THUD_SLOPE_LEFT
        ld      (uphill), a
        ld      a, c
        or      a, a
        jr      z, trail_crosses
        ld      a, (lead_place)
        inc     a
        and     a, #INNER
        jr      z, lead_crosses

        ld      c, a                    /* the place that the leading pixel goes to */
        ld      a, b
        call    way_of
        jr      z, rise_known
        bit     HALF_BIT, b
        jr      z, rise_known
        ld      l, a
        dec     a
        jr      z, 1$
        ld      a, (width)              /* going down, the trailing pixel is the higher */
        cpl
1$:     xor     a, c
        rra
        ccf
        sbc     a, a
        and     a, l
        jr      rise_known

trail_crosses:
        ld      a, (lead_surface)
        ld      (trail_surface), a
        ld      c, a
        call    way_of
        jr      z, rise_known
        dec     a
        jr      z, 1$
        ld      a, b                    /* down, unless over a peak */
        call    way_of
        dec     a
        jr      z, rise_known
        ld      a, #-1
        jr      rise_known
1$:     bit     HALF_BIT, c
        jr      nz, rise_known
        inc     a
        jr      rise_known

lead_crosses:
        ld      c, #0
        call    next_surface
        jp      c, any_ground
        ld      hl, #lead_surface
        ld      b, (hl)
        ld      (hl+), a
        ld      c, a
        ld      a, (width)
        rra
        jr      nc, 1$
        ld      (hl), c                 /* there is only one middle pixel */
1$:     ld      a, c
        call    way_of
        inc     a
        sub     a, #1
        sbc     a, a
        ld      c, a                    /* -1 if it goes on downhill */
        ld      a, b
        call    way_of
        dec     a
        jr      nz, 2$
        inc     a
        add     a, c
        jr      rise_known
2$:     ld      hl, #width
        bit     0, (hl)
        jr      z, 3$
        ld      a, c
        jr      rise_known
3$:     inc     a
        bit     HALF_BIT, b
        jr      z, rise_known
        xor     a, a

/* In: a = 1, 0 or -1: how far the box rises. */
rise_known:
        ld      (rise), a
        inc     a
        jr      nz, 1$
        BODY    B_VY_HIGH
        ld      a, (hl)
        and     a, #0x80
        BODY    B_SLOPES
        or      a, (hl)
        jp      nz, any_ground          /* it flies off */
1$:     ld      hl, #back_place
        ld      a, (hl+)
        add     a, (hl)
        and     a, #INNER
        ld      (front), a
        call    z, pass_column
        ld      a, (rise)
        dec     a
        jr      nz, 3$
        BODY    B_Y
        ld      a, (hl)
        and     a, #INNER
        jr      nz, 2$
        ld      hl, #to_go
        ld      a, (front)
        or      a, (hl)
        jp      z, any_ground
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl)
        or      a, #THUD_TOP
        ld      b, a
        call    _thud_move_look_row
        or      a, a
        jr      nz, take_back_column
2$:     ld      a, (to_go)
        or      a, a
        jr      z, 4$
        ld      bc, #(THUD_TOP << 8 | 1)
        call    _thud_move_go_y
3$:     ld      a, (to_go)
        or      a, a
        jr      nz, walk_on
4$:     ld      a, #ONE_PIXEL
        ret

take_back_column:
        ld      a, (front)
        or      a, a
        jp      nz, any_ground
        BODY    B_FLAGS
        set     SURVEY_DUE_BIT, (hl)
        BODY    B_COLS
        dec     (hl)
        ld      a, (side)
        rra
        jp      nc, any_ground
        dec     hl
        inc     (hl)
        ld      a, #1
        call    shift_columns
        jp      any_ground

walk_on:
        call    sinks_at_join
        jr      nz, 1$
        ld      b, a                    /* only a ceiling slope in the row could block it */
        ld      c, a
        call    _thud_move_read_row_ahead
        ld      a, (MET_SLOPES)
        and     a, #THUD_SLOPE_CEILING
        jr      nz, take_back_column
        BODY    B_ROWS
        inc     (hl)
        call    _thud_move_entered
1$:     ld      a, (side)
        ld      b, a
        ld      c, #1
        call    _thud_move_go_x
        ld      a, (rise)
        inc     a
        ld      bc, #(THUD_BOTTOM << 8 | 1)
        call    z, _thud_move_go_y
        BODY    B_STATE
        set     BOTTOM_BIT, (hl)
        ld      hl, #lead_surface
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        or      a, b
        BODY    B_FLAGS
        jr      nz, 3$
        ld      a, (back_place)
        cp      a, #INNER
        jr      nz, 3$
        set     SURVEY_DUE_BIT, (hl)    /* it has left a column, on a flat */
3$:     ld      a, (hl)
        BODY    B_NEAR
        rra
        jr      c, 5$
        bit     CEILING_BIT, (hl)
        jr      nz, 5$
        inc     hl
        ld      a, (width)
        rra
        jr      c, 4$
        ld      a, (lead_place)
        inc     a
        and     a, #INNER
        jr      z, 6$
4$:     ld      a, c
        ld      (hl+), a
        ld      (hl), #0
        jr      8$
5$:     inc     hl
        ld      (hl), #THUD_FLOOR_UNKNOWN
        jr      8$
6$:     ld      (hl), #AT_JOIN
        inc     hl
        ld      a, (side)
        rra
        jr      nc, 7$
        ld      a, b
        ld      b, c
        ld      c, a
7$:     ld      (hl), b
        BODY    B_SUPPORT
        ld      (hl), c
8$:     ld      a, #ONE_PIXEL
        ret

/* In: a = a surface. Out: a and z = 1 if it goes uphill, -1 if downhill, 0 if it is flat.
 * Clobbers: hl. */
way_of: cp      a, #FIRST_SLOPE
        jr      c, 1$
        ld      hl, #uphill
        xor     a, (hl)
        and     a, #THUD_SLOPE_LEFT
        ld      a, #-1
        ret     nz
        add     a, #2
        ret
1$:     xor     a, a
        ret

/* Out: a = 0 and z if each middle pixel stands on a flat. In and out: c as above. */
find_flat:
        call    _thud_move_feet_gap
        ret     nz
        ld      a, c
        or      a, a
        jr      nz, 1$
        dec     a
        call    2$
        ret     nz
1$:     xor     a, a
2$:     push    bc
        ld      b, a
        ld      c, #0
        call    read_pair
        sbc     a, a
        or      a, b
        or      a, c
        and     a, #THUD_ANY_SLOPE
        jr      nz, 3$
        ld      a, c
        cpl
        and     a, #THUD_BOTTOM
3$:     pop     bc
        ret

/* The surface that the one under the leading middle pixel joins in the next column.
 * In: c = how many rows below the feet that one is, if it is a slope. Out: a, or carry if none. */
next_surface:
        ld      a, (join_from)
        call    way_of
        dec     a
        jr      nz, 1$
        dec     c
1$:     ld      b, #1
        call    read_pair
        ret     c
        ld      a, (join_from)
        cp      a, #THUD_SLOPE_LOW
        jr      c, level_join
        call    way_of
        ld      l, a
        ld      a, (join_from)
        bit     7, l
        jr      nz, 2$
        bit     THICK_BIT, a
        jr      nz, level_join
        ld      l, a                    /* half way up, with the cell above open */
        ld      a, b
        add     a, #255
        ret     c
        ld      a, l
        ld      b, c
        jr      3$
2$:     bit     THICK_BIT, a
        jr      z, level_join
3$:     xor     a, b
        cp      a, #THUD_SLOPE_FULL
        ld      a, b
        ret     z
        scf
        ret

/* In: b and c = the cells over and under a join that is on a row's border. */
level_join:
        ld      a, b
        or      a, a
        jr      z, 1$
        cp      a, #THUD_SLOPE_HIGH
        ccf
        ret     c
        call    way_of
        dec     a
        ld      a, b
        jr      3$
1$:     ld      a, c
        cp      a, #FIRST_SLOPE
        jr      nc, 2$
        cpl
        and     a, #THUD_BOTTOM
        jr      3$
2$:     bit     THICK_BIT, a
        scf
        ret     z
        call    way_of
        inc     a
        ld      a, c
3$:     scf
        ret     nz
        ccf
        ret

/* Lets the leading edge into the next column, or leaves the whole step to any_ground. */
pass_column:
        call    read_wall
        jr      c, 6$
        ld      a, (FOUND)
        or      a, a
        jr      nz, 6$
        ld      a, (join_from)
        call    way_of
        dec     a
        jr      z, 1$

        /* Unless it is climbing, only the start of a climb or a thin half may be in its way. */
        ld      a, (side)
        or      a, #THUD_ANY_SLOPE
        ld      l, a
        and     a, b
        jr      nz, 6$
        ld      a, l
        and     a, c
        jr      z, 2$
        call    sinks_at_join
        jr      z, 6$
        ld      a, c
        and     a, #THUD_ANY_SLOPE
        cp      a, #THUD_SLOPE_LOW
        jr      z, 2$
        ld      a, c
        jr      7$
1$:     ld      a, (side)
        or      a, #THUD_ANY_SLOPE
        and     a, b
        jr      z, 2$
        ld      a, b
        cp      a, #THUD_SLOPE_HIGH
        jr      nc, 6$
7$:     call    way_of
        dec     a
        jr      nz, 6$
2$:     ld      a, (MET_ZONES)
        push    af
        call    sinks_at_join
        ld      c, #1
        jr      z, 3$
        dec     c
        BODY    B_LEDGES
        ld      a, (hl)
        or      a, a
        jr      z, 4$
3$:     call    next_surface
        jr      c, 5$
4$:     pop     af
        ld      (MET_ZONES), a
        or      a, a
        BODY    B_FLAGS
        jr      z, 8$
        set     SURVEY_DUE_BIT, (hl)
8$:     ld      hl, #to_go
        ld      a, (hl+)
        or      a, a
        ret     z
        ld      b, (hl)
        xor     a, a
        ld      (OUTSIDE), a
        jp      _thud_move_add_column
5$:     pop     af
6$:     pop     af
        jp      any_ground

/* Out: z if this step takes the feet down into a new row. Keeps bc. */
sinks_at_join:
        ld      a, (rise)
        inc     a
        ret     nz
        jp      _thud_move_feet_gap

/* As read_pair, for the whole of the column ahead down to the feet. FOUND is set if a cell above
 * the last two might block. */
read_wall:
        ld      bc, #0x01FF
        scf
        jr      read_cells

/* In: b = columns on from the leading middle pixel, c = rows below the feet.
 * Out: b and c = the shapes of that cell and the one under it, or carry if the column may be outside
 * the map or there is a ceiling slope. Keeps de. */
read_pair:
        or      a, a
read_cells:
        push    de
        push    bc
        push    af
        call    _thud_move_begin
        pop     af
        pop     de
        push    af
        ld      a, (END_ROW)
        dec     a
        add     a, e
        ld      (END_ROW), a
        ld      a, (lead_place)
        or      a, a
        TO_CELLS
        add     a, d
        ld      d, a                    /* columns on from the trailing edge's */
        ld      a, (side)
        ld      e, a
        or      a, #THUD_ANY_SLOPE
        ld      (STOP), a
        ld      a, (END_COL)
        sub     a, b
        cp      a, d
        call    z, may_leave_map
        bit     LEFT_BIT, e
        jr      z, 1$
        dec     a
        sub     a, d
        ld      d, a
        inc     a
        jr      nz, 1$
        PREVIOUS_COL
        jr      3$
1$:     inc     d
2$:     dec     d
        jr      z, 3$
        NEXT_COL
        jr      2$
3$:     pop     af
        push    bc
        ld      a, (END_ROW)
        ld      b, a
        jr      nc, 4$
        sub     a, c
        rla
        jr      c, 4$
        ld      b, c
4$:     call    seek_row
        pop     af
        ld      b, a
        call    _thud_move_read_column
        ld      b, d
        ld      c, e
        pop     de
        ld      a, (MET_SLOPES)
        and     a, #THUD_SLOPE_CEILING
        add     a, #255
        ret

/* Returns from read_cells with carry if the column beside the box may be outside the map. Keeps a. */
may_leave_map:
        push    af
        ld      a, b
        bit     LEFT_BIT, e
        jr      nz, 1$
        push    hl
        ld      hl, #COLS_LOW
        ld      a, (END_COL)
        sub     a, (hl)
        pop     hl
1$:     or      a, a
        jr      z, 2$
        pop     af
        ret
2$:     add     sp, #6
        pop     de
        scf
        ret
