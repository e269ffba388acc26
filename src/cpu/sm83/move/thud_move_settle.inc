/* thud_move_settle: makes a body remember a map, as it is now.
 * In: de = body, bc = map. Clobbers: all. */
        .globl  _thud_kernel_locate_from_bank, _thud_move_survey
        ld      h, d
        ld      l, e
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        BODY    B_FLAGS
        ld      (hl), #0
#if THUD_EDITS
        BODY    B_REVISION
.rept 3
        ld      a, (bc)
        ld      (hl+), a
        inc     bc
.endm
#endif
        push    de
        call    _thud_move_copy_map
        pop     de
afresh: call    find_cells

/* thud_move_read_afresh: forgets what a body pressed on, and reads the cells under it. */
_thud_move_read_afresh::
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

/* Goes to `astray` unless `a` lines from the one in those registers are within the count at hl, which
 * is moved past it. */
.macro  ENDS_WITHIN high, low, ?short
        bit     7, high
        jr      nz, astray
        push    de
        ld      d, high
        add     a, low
        jr      nc, short
        inc     d
short:  ld      e, a
        ld      a, (hl+)
        sub     a, e
        ld      a, (hl+)
        sbc     a, d
        pop     de
        jr      c, astray
.endm

/* Fills in the columns and rows under the box, and where they are stored or that it is astray.
 * Keeps de. */
find_cells:
#if THUD_SLOPES
        xor     a, a
        ld      (WINDOW_LIVE), a
#endif
        BODY    B_W
        ld      a, (hl)
        BODY    B_X
        call    span
        BODY    B_COL
        ld      (hl), c
        inc     hl
        ld      (hl), a
        push    de
        push    bc
        push    af
        BODY    B_H
        ld      a, (hl)
        BODY    B_Y
        call    span
        BODY    B_ROW
        ld      (hl), c
        inc     hl
        ld      (hl), a
        ld      h, d
        ld      l, e
        ld      d, a
        FOLLOW
        ld      a, d
        ld      de, #_MAP_BAND_LOW
        add     hl, de
        ld      e, a
        ld      a, c
        cpl
        and     a, (hl)                 /* the rows after the first in its band */
        inc     hl
        dec     e
        cp      a, e
        ld      a, e
        ld      (END_ROW), a            /* free for now */
        pop     de
        ld      a, d
        pop     de
        jr      c, astray
        ENDS_WITHIN d, e
        ld      a, (END_ROW)
        inc     a
        ENDS_WITHIN b, c
        inc     hl
        call    _thud_kernel_locate_from_bank
        ld      b, h
        ld      c, l
        pop     de
        BODY    B_FLAGS
        res     ASTRAY_BIT, (hl)
        res     WRAP_DUE_BIT, (hl)
        inc     hl
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        ret
astray: pop     de
        BODY    B_FLAGS
        set     ASTRAY_BIT, (hl)
        res     WRAP_DUE_BIT, (hl)
        inc     hl
        ld      (hl), #0                /* the bank */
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
        call    copy_6
        ld      c, #(_MAP_SOLID_KIND - _MAP_BAND_LOW - 1)
        add     hl, bc
        call    copy_6
#if METATILES
        jr      copy_2
#else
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
        ld      (QUICK_KINDS), a
#if THUD_EDITS
        ld      a, (MAP_DOUBTED)
        or      a, a
        ret     z

        /* If that is only because kind 0 has been edited, other lines hold what is stored. */
        LOAD_HL PAGE_MAP
        ON_TO   _MAP_CONSTANT, 0
        ld      b, (hl)
        LOAD_HL TRAITS
        or      a, h
        ret     z
        ld      a, (hl+)
        or      a, (hl)
        ret     nz
        or      a, b
        ret     z
        ld      a, (LAST_KIND)
        cp      a, #127
        jr      c, 4$
        ld      a, #127
4$:     inc     a
        ld      (QUICK_KINDS), a
#endif
        ret
#endif

copy_6:
.rept 4
        inc     de
        ld      a, (hl+)
        ld      (de), a
.endm
copy_2:
.rept 2
        inc     de
        ld      a, (hl+)
        ld      (de), a
.endm
        ret
