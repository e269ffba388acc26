/* thud_move_settle: makes a body remember a map, as it is now.
 * In: de = body, bc = map. Clobbers: all. */
        .globl  _thud_kernel_locate, _thud_move_survey
        xor     a, a
        ld      (PAGE_MAP+1), a
        ld      h, d
        ld      l, e
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl), a
#if THUD_EDITS
        BODY    B_REVISION
.rept 3
        ld      a, (bc)
        ld      (hl+), a
        inc     bc
.endm
#endif
afresh: call    find_cells
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(THUD_FRESH | THUD_HIT_SLOPE)
#if THUD_SLOPES
        or      a, #THUD_NEAR_SLOPE
        ld      (hl), a
        BODY    B_FLOOR
        ld      (hl), #THUD_FLOOR_UNKNOWN
#else
        ld      (hl), a
#endif
        jp      _thud_move_survey

/* thud_move_wrap: for a box that is astray and has left a line of cells. Carries it round if it is
 * wholly past a wrapping edge, and finds out whether it is back inside.
 * In: de = body, b = the side that leads. Clobbers: all. */
_thud_move_wrap::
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
        jr      nz, afresh

/* Fills in the columns and rows under the box, and where they are stored or that it is astray.
 * Keeps de. */
find_cells:
#if THUD_SLOPES
        xor     a, a
        ld      (WINDOW_LIVE), a
#endif
        BODY    B_FLAGS
        ld      a, (hl)
        and     a, #(1 << SURVEY_DUE_BIT)
        ld      (hl+), a
        ld      (hl), #0                /* the bank */
        BODY    B_W
        ld      a, (hl)
        BODY    B_X
        call    span
        BODY    B_COL
        ld      (hl), c
        inc     hl
        ld      (hl), a
        push    bc
        ld      l, #_MAP_COLS
        call    fits
        BODY    B_H
        ld      a, (hl)
        BODY    B_Y
        call    span
        BODY    B_ROW
        ld      (hl), c
        inc     hl
        ld      (hl), a
        push    af
        ld      l, #_MAP_ROWS
        call    fits
        ld      a, #_MAP_BAND_LOW
        call    map_field
        ld      a, c
        cpl
        and     a, (hl)                 /* the rows after the first in its band */
        pop     hl
        dec     h
        sub     a, h
        sbc     a, a
        BODY    B_FLAGS
        jr      z, 1$
        set     ASTRAY_BIT, (hl)
1$:     bit     ASTRAY_BIT, (hl)
        pop     hl
        ret     nz
        push    de
        push    hl
        ld      h, d
        ld      l, e
        FOLLOW
        pop     de
        call    _thud_kernel_locate
        ld      b, h
        ld      c, l
        pop     de
        BODY    B_BANK
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        ret

/* In: hl = where a first pixel is, a = a size. Out: bc = its cell, a = the cells that it spans. */
span:   ld      c, (hl)
        inc     hl
        ld      b, (hl)
        dec     a
        ld      l, a
        ld      a, c
        and     a, #INNER
        add     a, l
        TO_CELLS
        inc     a
        ld      l, a
        ld      a, c
        PIXEL_TO_CELL b
        ld      c, a
        ld      a, l
        ret

/* Sets the body astray unless `a` cells from bc are within the count at offset l in the map.
 * Keeps bc. */
fits:   push    bc
        bit     7, b
        jr      nz, 2$
        add     a, c
        ld      c, a
        jr      nc, 1$
        inc     b
1$:     ld      a, l
        call    map_field
        ld      a, (hl+)
        sub     a, c
        ld      a, (hl)
        sbc     a, b
        jr      nc, 3$
2$:     BODY    B_FLAGS
        set     ASTRAY_BIT, (hl)
3$:     pop     bc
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

/* thud_move_copy_map: copies fields of the map into scratch memory. In: de = body. */
_thud_move_copy_map::
        ld      h, d
        ld      l, e
        FOLLOW
        ld      de, #PAGE_MAP
        ld      (de), a
        inc     de
        ld      a, h
        ld      (de), a
        ld      bc, #_MAP_DOUBT
        add     hl, bc
        ld      b, #6
        call    copy_fields
        ld      c, #(_MAP_SOLID_KIND - _MAP_BAND_LOW - 1)
        add     hl, bc
        ld      b, #8
        call    copy_fields
#if THUD_SLOPES && !METATILES
        ld      hl, #SOLID_KIND
        ld      a, (hl+)
        cp      a, #2
        jr      nc, 2$
        or      a, a
        jr      z, 3$
        ld      a, (hl+)                /* edited_first */
        inc     hl
        cp      a, (hl)
        jr      c, 1$
        ld      a, (hl)
1$:     cp      a, #128
        jr      c, 3$
        ld      a, #128
        jr      3$
2$:     ld      a, #1
3$:     ld      (PLAIN_KINDS), a
#endif
        ret

copy_fields:
        inc     de
        ld      a, (hl+)
        ld      (de), a
        dec     b
        jr      nz, copy_fields
        ret
