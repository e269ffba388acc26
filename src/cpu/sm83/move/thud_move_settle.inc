/* thud_move_settle: makes a body remember a map, as it is now.
 * In: de = body, which is kept, bc = map. Out: a = 0, or what is still to do after its move. */
        .globl  _thud_kernel_locate_from_bank
#if THUD_EDITS
        call    catch_up
#endif
#if ASKS_ROWS
        ld      h, d                    /* see thud_kernel_rows_changed */
        ld      l, e
        inc     hl
        ld      a, (hl)
        dec     a
        rla
        jr      c, 1$
        set     7, (hl)
        call    remembers
        jr      z, settled
1$:
#endif
        ld      hl, #_MAP_CONSTANT
        add     hl, bc
        ld      a, (hl)
        push    af
        ld      h, d
        ld      l, e
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        BODY    B_FLAGS
        ld      (hl), #0
#if THUD_EDITS
        BODY    AT_REVISION
.rept 3
        ld      a, (bc)
        ld      (hl+), a
        inc     bc
.endm
#else
        ld      hl, #_MAP_DOUBT
        add     hl, bc
        ld      b, h
        ld      c, l
#endif
        ld      hl, #(_MAP_SOLID_KIND - _MAP_DOUBT)
        add     hl, bc
        ld      a, (hl)
        dec     a
        call    nz, take_doubts
        call    find_cells
        call    read_afresh
        pop     af
        or      a, a
        ld      a, #NOT_CONSTANT
        ret     z
settled:
        BODY    B_FLAGS
        ld      a, (hl)
        and     a, #(1 << SURVEY_DUE_BIT)
        ret

/* Sees to what follows from the lines that a watchful or astray box has left in a leg.
 * In: b = its side, c = its result. Out: a = that. */
left_lines:
        push    bc
        BODY    B_FLAGS
        ld      c, (hl)
        BODY    B_ZONES
        ld      a, (hl)
#if THUD_SLOPES
        or      a, a
        jr      nz, 1$
        BODY    AT_NEARBY                /* over a floor slope it is still near, so it need not ask */
        or      a, (hl)
        jr      z, 1$
        bit     CEILING_BIT, a
        jr      nz, 1$
        inc     hl
        ld      a, (hl+)
        or      a, (hl)
        cp      a, #FIRST_SLOPE
        sbc     a, a
1$:
#endif
        add     a, #255
        sbc     a, a
        and     a, #(1 << SURVEY_DUE_BIT)
        or      a, c
        and     a, #(255 - LEFT_A_LINE)
        BODY    B_FLAGS
        ld      (hl), a
        rla
        push    de
        call    c, wrap
        pop     de
        pop     bc
        ld      a, c
        ret

/* For a box that is astray and has left a line of cells. Carries it round if it is
 * wholly past a wrapping edge, and finds out whether it is back inside.
 * In: de = body, b = the side that leads, c = the flags that say which lines. Clobbers: all. */
wrap:
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - THUD_Y_SIDES) /* the support's column may be about to change */
        ld      (hl), a
        ld      a, b
        cp      a, #THUD_TOP
        jr      c, 2$
        rr      c
2$:     bit     LEFT_COLUMN_BIT, c
        jr      z, find_cells
        ld      a, #_MAP_WRAPPING_EDGES
        call    map_field
        ld      a, (hl)
        and     a, b
        jr      z, find_cells
        push    de
        push    bc
        and     a, #THUD_X_SIDES
        ld      a, #_MAP_WIDTH
        ld      bc, #B_X
        ld      hl, #B_W
        jr      nz, 1$
        ld      a, #_MAP_HEIGHT
        ld      c, #B_Y
        inc     l
1$:     add     hl, de
        ld      l, (hl)
        dec     l
        push    hl                      /* l = pixels to the box's last */
        call    map_field
        FOLLOW
        push    hl                      /* the map's size */
        ld      h, d
        ld      l, e
        add     hl, bc
        pop     de
        pop     bc
        pop     af
        push    hl
        ld      b, a
        FOLLOW
        ld      a, b
        ld      b, #0
        and     a, #(THUD_LEFT | THUD_TOP)
        jr      z, past_the_end
before_the_start:
        push    hl
        add     hl, bc
        bit     7, h
        pop     hl
        jr      z, carried
        add     hl, de
        jr      before_the_start
past_the_end:
        bit     7, h
        jr      nz, carried
        ld      a, l
        sub     a, e
        ld      c, a
        ld      a, h
        sbc     a, d
        jr      c, carried
        ld      h, a
        ld      l, c
        jr      past_the_end
carried:
        ld      b, h
        ld      c, l
        pop     hl
        pop     de
        ld      a, (hl)
        ld      (hl), c
        inc     hl
        xor     a, c
        ld      c, a
        ld      a, (hl)
        ld      (hl), b
        xor     a, b
        or      a, c
        jr      z, find_cells
        call    find_cells
        jp      read_afresh

/* Fills in the columns and rows under the box, and where they are stored or that it is astray. */
find_cells:
        push    de
        BODY    B_W
        ld      a, (hl)
        BODY    B_X
        call    span
        BODY    B_RIGHT
        ld      (hl-), a
        ld      (hl), c
        push    bc
        BODY    B_H
        ld      a, (hl)
        BODY    B_Y
        call    span
        BODY    B_FEET
        ld      (hl+), a
        ld      (hl), c
        cp      a, c
        jp      c, astray_by_rows
        push    hl

        /* It can reach the rows that are of the same band as its head, and the same high byte. */
        ld      a, (de)
        add     a, #_MAP_BAND_LOW
        ld      l, a
        inc     de
        ld      a, (de)
        adc     a, #0
        ld      h, a
        ld      a, (hl+)
        ld      d, a
        STORE_HL_AT UP                  /* free for now, so it holds where the map's cols are */
        inc     hl
        inc     hl
        ld      a, (hl+)
        sub     a, #1
        ld      e, a
        ld      a, (hl)
        sbc     a, #0
        sub     a, b
        pop     hl
        jp      c, astray_by_rows
        ld      a, c
        jr      z, 6$
        ld      e, #255
6$:     or      a, d
        cp      a, e
        jr      c, 1$
        ld      a, e
1$:     dec     hl
        ld      e, c
        ld      c, (hl)                 /* the feet */
        cp      a, c
        jp      c, astray_by_rows
        dec     hl
        ld      (hl-), a                /* last_row */
        res     ASTRAY_BIT, (hl)
        dec     hl
        ld      a, d
        cpl
        and     a, e
        ld      (hl), a                 /* first_row */
        ld      de, #(B_LEFT - B_FIRST_ROW)
        add     hl, de

        /* Column 0 is from 32 to 159 columns to the left of the box, or is the map's. */
        pop     de
        bit     7, d
        jr      nz, astray
        ld      a, e
        sub     a, #32
        jr      nc, 2$
        dec     d
        bit     7, d
        jr      z, 2$
        xor     a, a
        ld      d, a
2$:     and     a, #128
        ld      e, a
        ld      a, (hl)
        sub     a, e
        ld      (hl+), a                /* left */
        ld      a, (hl)
        sub     a, e
        ld      (hl), a                 /* right */
        push    hl
        LOAD_HL_FROM UP
        ld      a, (hl+)
        scf
        sbc     a, e
        ld      h, (hl)
        ld      l, a
        ld      a, h
        sbc     a, d
        ld      a, l
        pop     hl
        jr      c, astray
        jr      nz, 3$
        cp      a, #255
        jr      nz, 4$
3$:     ld      a, #254
4$:     cp      a, (hl)
        jr      c, astray
        inc     hl
        ld      (hl+), a                /* last_col */

        push    hl
#if METATILES
        push    bc
#endif
        LOAD_HL_FROM UP
        push    hl
#if METATILES
        ON_TO   _MAP_BANK, _MAP_COLS
        call    _thud_kernel_locate_from_bank
#else
        ON_TO   _MAP_FAR_ROWS, _MAP_COLS
        ld      a, (hl+)
        and     a, c
        or      a, b
        jr      z, 7$
        call    _thud_kernel_locate_from_bank
        jr      8$
7$:     ld      b, (hl)
        ld      a, c
        add     a, a
        add     a, #(_MAP_ROW_STARTS - _MAP_BANK)
        ADD_A_TO_HL
        FOLLOW
        add     hl, de
        ld      a, b
#endif
8$:     ld      b, h
        ld      c, l
        pop     hl
        ld      de, #(_MAP_STRIDE - _MAP_COLS)
        add     hl, de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
#if METATILES
        pop     hl
        bit     0, l
#endif
        ld      h, b
        ld      l, c
#if METATILES
        jr      z, 5$
#endif
        add     hl, de
5$:     ld      b, h
        ld      c, l
        pop     hl
#if THUD_BANKS
        ld      (hl+), a
#endif
        ld      a, c
        ld      (hl+), a                /* ground */
        ld      a, b
        ld      (hl+), a
        xor     a, a
        sub     a, e
        ld      (hl+), a                /* up */
        sbc     a, a
        sub     a, d
        ld      (hl), a
        pop     de
        ret
astray_by_rows:
        pop     hl
astray: pop     de
        BODY    B_FLAGS
        set     ASTRAY_BIT, (hl)
#if THUD_BANKS
        BODY    B_BANK
        ld      (hl), #0
#endif
        ret

/* In: hl = where a first pixel is, a = a size. Out: bc = its cell, a = the low byte of the last's. */
span:   ld      c, (hl)
        inc     hl
        ld      b, (hl)
        dec     a
        ld      l, a
        ld      a, c
        and     a, #INNER
        add     a, l
        TO_CELLS
        ld      l, a
        ld      a, c
        PIXEL_TO_CELL b
        ld      c, a
        add     a, l
        ret

/* In: a = an offset. Out: hl = that field of the body's map. Clobbers: a. */
map_field:
        ld      h, d
        ld      l, e
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ret     nc
        inc     h
        ret

/* Notes which of kinds 0 and 1 the body cannot take on trust, in a map whose solid_kind is not 1. Doubts
 * only grow, until it next settles. In: bc = the map's doubt, which is kept. */
take_doubts:
        BODY    B_FLAGS
        ld      a, (bc)
        rrca
        or      a, #ODD_SOLID
        or      a, (hl)
        ld      (hl), a
        ret

/* Forgets what the body pressed on, and reads the cells under it: at once for their slopes, or else when
 * the move is over. */
read_afresh:
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(THUD_FRESH | THUD_HIT_SLOPE)
#if THUD_SLOPES
        or      a, #THUD_NEAR_SLOPE
        ld      (hl), a
        call    forget_floors
#if TRACKS
        inc     hl
        ld      (hl), #0                /* the track */
#endif
        jp      survey
#else
        ld      (hl), a
        jp      ask_for_survey
#endif
