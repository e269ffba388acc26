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
        ld      h, d
        ld      l, e
        ld      e, #_MAP_SIZE
        xor     a, a
1$:     ld      (hl+), a
        dec     e
        jr      nz, 1$
        pop     de
        push    de
        AT_DE   _MAP_LEVEL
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

        GET     _MAP_LEVEL_ROWS
        PUT     _MAP_ROWS
        AT_DE   _MAP_ROWS_LOW
        call    put_low_and_scale
        PUT     _MAP_HEIGHT
        GET     _MAP_LEVEL_COLS
        push    bc
        PUT     _MAP_COLS
        AT_DE   _MAP_COLS_LOW
        call    put_low_and_scale
        PUT     _MAP_WIDTH
#if MAP_IN_METATILES
        GET     _MAP_LEVEL_METATILES
        PUT     _MAP_METATILES
#endif
        pop     bc
#if MAP_IN_METATILES
        srl     b
        rr      c
#endif
        PUT     _MAP_STRIDE
        push    bc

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

/* On the stack: where the first band is, and under that the stride. */
find_row_starts:
        AT_DE   _MAP_ROW_STARTS
        pop     bc
        push    de
        ld      d, h
        ld      e, l
        ldhl    sp, #2
        FOLLOW
        push    hl
        ld      h, b
        ld      l, c
        pop     bc
        ld      a, #THUD_ROWS_KEPT
1$:     push    af
        ld      a, l
        ld      (de), a
        inc     de
        ld      a, h
        ld      (de), a
        inc     de
        add     hl, bc
        pop     af
        dec     a
        jr      nz, 1$
        pop     de
        pop     hl
        ld      a, #THUD_LOG2(THUD_ROWS_KEPT)
        call    scale
        PUT     _MAP_GROUP_BYTES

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
1$:     AT_DE   _MAP_DOUBT
        ld      (hl), a
        ret
doubt:
        pop     af
        AT_DE   _MAP_DOUBT
        ld      (hl), #0x80
        ret

/* Stores c at hl, and turns bc from cells into pixels. Clobbers: a, hl. */
put_low_and_scale:
        ld      (hl), c
        ld      h, b
        ld      l, c
        ld      a, #THUD_LOG2(THUD_CELL_W)

/* Out: bc = hl << a. */
scale:
        add     hl, hl
        dec     a
        jr      nz, scale
        ld      b, h
        ld      c, l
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
