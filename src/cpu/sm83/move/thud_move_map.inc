/* Opening a map. */

/* In and out: hl = cells, and then pixels. */
.macro  TO_PIXELS
.rept THUD_LOG2(CELL)
        add     hl, hl
.endm
.endm

/* Pops a word into (hl+). Clobbers: a, de. */
.macro  PUT_WORD
        pop     de
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
.endm

/* thud_map_fill: thud_map_open without its checks. In: de = map, bc = level. Clobbers: all. */
_thud_map_fill::
        push    de
        push    bc
        ld      hl, #(M_COLS - M_CELLS)
        add     hl, bc
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        FOLLOW
        TO_PIXELS
        push    hl                      /* height */
        ld      a, l
        ld      h, b
        ld      l, c
        TO_PIXELS
        push    hl                      /* width */
#if THUD_EDITS
        ld      h, a
        xor     a, a
        ld      (de), a                 /* revision */
        inc     de
        ld      (de), a
        inc     de
        ld      a, h
#endif
#if THUD_BANKS
        inc     de
#endif
        ld      (de), a
        inc     de
        ld      a, l
        ld      h, d
        ld      l, e
        ld      (hl+), a
#if METATILES
        srl     b
        rr      c
#endif
        ld      (hl), c
        inc     hl
        ld      (hl), b
        ld      de, #(M_WIDTH - M_STRIDE - 1)
        add     hl, de
        PUT_WORD
        PUT_WORD
        pop     de
        ld      b, #(M_SHIFTS - M_CELLS)
1$:     ld      a, (de)
        inc     de
        ld      (hl+), a
        dec     b
        jr      nz, 1$
        ld      a, #THUD_LOG2(CELL)
        ld      (hl+), a
        ld      (hl+), a
#if THUD_EDITS
        ld      a, b
        ld      b, #(M_CHAINS + THUD_EDIT_CHAINS - M_EDITS)
2$:     ld      (hl+), a
        dec     b
        jr      nz, 2$
#endif
        pop     de
#if THUD_BANKS
        ld      hl, #M_BANDS
        add     hl, de
        ld      a, (hl+)
        or      a, (hl)
        ld      hl, #M_BAND_SHIFT
        add     hl, de
        ld      b, (hl)
        ld      hl, #0
        jr      z, 4$
        ld      l, #(CELL / 2)
        inc     b
3$:     add     hl, hl
        dec     b
        jr      nz, 3$
4$:     dec     hl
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

/* thud_map_ready: works out which kinds to trust, as if nothing were edited.
 * In: de = map. Clobbers: all. */
_thud_map_ready::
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
        jr      z, 1$
        xor     a, a
        jr      2$
1$:     or      a, a
        jr      nz, 2$
        ld      bc, #no_traits
        inc     a
2$:     ld      hl, #M_CONSTANT
        add     hl, de
        inc     (hl)
        dec     (hl)
        ld      hl, #(M_LAST_KIND + 2)
        add     hl, de
        ld      (hl), b
        dec     hl
        ld      (hl), c
        dec     hl
        ld      d, a                    /* the kinds, with 0 for 256 */
        ld      (hl), a
        jr      nz, 3$
        bit     7, b
        jr      z, 3$
        ld      d, #1                   /* traits in RAM may change, so trust no kind */
3$:     dec     (hl)
#if THUD_EDITS
        dec     hl
        ld      (hl), #0                /* edited_span */
        dec     hl
        ld      (hl), #255
#endif
        dec     hl
        push    hl
        ld      h, b
        ld      l, c
        ld      e, #0
        ld      a, b
        or      a, c
        jr      z, 6$
        ld      a, (hl+)
        or      a, (hl)
        jr      nz, 6$
4$:     inc     hl
        inc     e
        dec     d
        jr      z, 5$
        ld      a, (hl+)
        xor     a, #THUD_SOLID
        or      a, (hl)
        jr      nz, 4$
        ld      d, e
5$:     ld      e, d
6$:     pop     hl
        ld      (hl), e                 /* solid_kind */
        ret

no_traits:
        .dw     0
