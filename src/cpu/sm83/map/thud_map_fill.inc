/* Between bc and a field of the map, which de is throughout. Both leave hl on its high byte. */
.macro  GET field
        ld      l, #field
        call    get_word
.endm

.macro  PUT field
        ld      l, #field
        call    put_word
.endm

/* thud_map_fill. In: de = map, bc = level. */
        push    de
        AT_DE   _MAP_LEVEL
        push    hl
        ld      h, d
        ld      l, e
        ld      e, #_MAP_SIZE
        xor     a, a
1$:     ld      (hl+), a
        dec     e
        jr      nz, 1$
        pop     hl
        ld      e, #(_MAP_SHIFTS - _MAP_LEVEL)
2$:     ld      a, (bc)
        inc     bc
        ld      (hl+), a
        dec     e
        jr      nz, 2$
        pop     de
        ld      a, #THUD_LOG2(THUD_CELL_W)
        ld      (hl+), a
        ld      (hl), a

#if MAP_IN_METATILES
        GET     _MAP_LEVEL_METATILES
        PUT     _MAP_METATILES
#endif
        inc     de                      /* each field for Y is two bytes after that for X */
        inc     de
        call    fill_axis
        ld      a, c
        dec     de
        dec     de
        call    fill_axis
        AT_DE   _MAP_ROWS_LOW
        ld      (hl-), a
        ld      (hl), c                 /* cols_low */
#if MAP_IN_METATILES
        srl     b
        rr      c
#endif
        PUT     _MAP_STRIDE
        ld      h, #THUD_LOG2(THUD_ROWS_KEPT)
        call    scale
        PUT     _MAP_GROUP_BYTES

find_first_band:
#if THUD_BANKS
        GET     _MAP_LEVEL_BANDS
        ld      a, b
        or      a, c
        jr      z, 2$
        ld      h, b
        ld      l, c
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        push    bc
        ld      a, (hl)
        AT_DE   _MAP_BANK
        ld      (hl), a
        AT_DE   _MAP_BAND_SHIFT
        ld      a, (hl)
        ld      hl, #1
1$:     sub     a, #1
        jr      c, 3$
        add     hl, hl
        jr      1$
2$:
#endif
        GET     _MAP_LEVEL_CELLS
        push    bc
        ld      hl, #0
3$:     dec     hl
        ld      b, h
        ld      c, l
        PUT     _MAP_BAND_MASK
        ld      a, b
        add     a, #255
        sbc     a, a
        or      a, c
        AT_DE   _MAP_BAND_LOW
        ld      (hl), a
        and     a, #(THUD_ROWS_KEPT - 1)
        cpl
        AT_DE   _MAP_FAR_ROWS
        ld      (hl), a

/* On the stack: where the first band is. */
find_row_starts:
        AT_DE   _MAP_ROW_STARTS
        pop     bc
1$:     call    put_word_at_hl
        inc     hl
        push    hl
        AT_DE   _MAP_STRIDE
        FOLLOW
        add     hl, bc
        ld      b, h
        ld      c, l
        pop     hl
        ld      a, l
        sub     a, e
        cp      a, #(_MAP_ROW_STARTS + 2 * THUD_ROWS_KEPT)
        jr      nz, 1$

/* Works out which kinds to trust, as if nothing were edited. In: de = map. */
_thud_map_ready::
        GET     _MAP_LEVEL_KINDS
        ld      a, b
        or      a, c
        dec     bc
        jr      nz, 1$
        ld      bc, #_thud_kernel_no_traits
        jr      2$
1$:     ld      a, b
        add     a, #255
        sbc     a, a
        or      a, c
        GET     _MAP_LEVEL_TRAITS
2$:     AT_DE   _MAP_SOLID_KIND
        ld      (hl), #0
        inc     hl
        ld      (hl), #255              /* edited_first */
        inc     hl
        ld      (hl), #0
        inc     hl
        ld      (hl+), a                /* last_kind */
        push    af
        call    put_word_at_hl          /* traits */
        AT_DE   _MAP_CONSTANT
        ld      a, (hl)
        or      a, a
        jr      nz, 3$
        bit     7, b
        jr      nz, doubt               /* traits in RAM may change */
3$:     ld      a, b
        or      a, c
        jr      z, doubt
        ld      h, b
        ld      l, c
        ld      a, (hl+)
        or      a, (hl)
        jr      nz, doubt
        pop     bc
        ld      c, a
find_solid_kind:
        ld      a, c
        sub     a, b
        jr      z, 1$
        inc     c
        inc     hl
        ld      a, (hl+)
        xor     a, #THUD_SOLID
        or      a, (hl)
        jr      nz, find_solid_kind
        AT_DE   _MAP_SOLID_KIND
        ld      (hl), c
#if THUD_EDITS
        AT_DE   _MAP_FIRST_SOLID
        ld      (hl), c
#endif
1$:     AT_DE   _MAP_DOUBT
        ld      (hl), a
        ret
doubt:
        pop     af
        AT_DE   _MAP_DOUBT
        ld      (hl), #0x80
        ret

/* Copies the level's cols to the map's, and in pixels to its width. Out: bc = them. Keeps a. */
fill_axis:
        GET     _MAP_LEVEL_COLS
        push    bc
        PUT     _MAP_COLS
        ld      h, #THUD_LOG2(THUD_CELL_W)
        call    scale
        PUT     _MAP_WIDTH
        pop     bc
        ret

/* bc <<= h. */
scale:
        sla     c
        rl      b
        dec     h
        jr      nz, scale
        ret

get_word:
        ld      h, #0
        add     hl, de
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        ret

put_word:
        ld      h, #0
        add     hl, de
put_word_at_hl:
        ld      (hl), c
        inc     hl
        ld      (hl), b
        ret
