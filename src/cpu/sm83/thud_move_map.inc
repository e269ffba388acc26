/* thud_map_ready: fills map->quick from the rest of the map, as if nothing were edited.
 * In: de = map. Clobbers: all. */
_thud_map_ready::
        ld      hl, #M_WIDTH
        add     hl, de
        ld      a, (hl+)
        ld      c, a
        inc     hl
        ld      b, (hl)
        push    bc
        ld      hl, #M_LEVEL_STRIDE
        add     hl, de
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        ld      hl, #M_QUICK
        add     hl, de
        push    hl
        inc     hl
        inc     hl
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        pop     hl
        pop     bc
        ld      a, b
        ld      (hl+), a
        ld      (hl), c
#if THUD_EDITS
        ld      hl, #M_LOOKUP
        add     hl, de
        ld      a, #255
        ld      (hl+), a
        ld      (hl), #0
#endif
#if THUD_BANKS
        ld      hl, #M_BANDS
        add     hl, de
        ld      a, (hl+)
        or      a, (hl)
        ld      hl, #M_BAND_SHIFT
        add     hl, de
        ld      b, (hl)
        ld      hl, #0
        jr      z, 2$
        ld      l, #(CELL / 2)
        inc     b
1$:     add     hl, hl
        dec     b
        jr      nz, 1$
2$:     dec     hl
        ld      a, l
        ld      b, h
        ld      hl, #M_BAND_MASK
        add     hl, de
        ld      (hl+), a
        ld      (hl), b
        ld      hl, #(M_QUICK - 1)
        add     hl, de
        and     a, #OUTER
        ld      (hl), a
#endif
        ld      hl, #M_TRAITS
        add     hl, de
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        ld      hl, #M_KINDS
        add     hl, de
        ld      a, (hl+)
        inc     (hl)
        dec     (hl)
        jr      z, 3$
        xor     a, a
        jr      4$
3$:     or      a, a
        jr      nz, 4$
        ld      bc, #no_traits
        inc     a
4$:     dec     a
        ld      hl, #M_LAST_KIND
        add     hl, de
        ld      (hl+), a
        ld      (hl), c
        inc     hl
        ld      (hl), b
        ld      hl, #M_CONSTANT
        add     hl, de
        inc     (hl)
        dec     (hl)
        jr      nz, 8$
        bit     7, b
        jr      z, 8$
        ld      bc, #0                  /* traits in RAM may change, so trust no kind */
8$:     ld      hl, #M_SOLID
        add     hl, de
        ld      d, h
        ld      e, l
        ld      h, b
        ld      l, c
        ld      b, a
        ld      c, #0
        ld      a, h
        or      a, l
        jr      z, 7$
        ld      a, (hl+)
        or      a, (hl)
        jr      nz, 7$
        inc     b
5$:     inc     hl
        inc     c
        dec     b
        jr      z, 6$
        ld      a, (hl+)
        xor     a, #THUD_SOLID
        or      a, (hl)
        jr      nz, 5$
        jr      7$
6$:     ld      c, b
7$:     ld      a, c
        ld      (de), a
        ret

no_traits:
        .dw     0
