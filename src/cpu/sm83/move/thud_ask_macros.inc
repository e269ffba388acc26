/* Starts a question. In: de = body, bc = map. Out: de = its box. Clobbers: a, bc, hl. */
.macro  BEGIN_ASKING
        ld      hl, #_MAP_COLS
        add     hl, bc
        ld      b, h
        ld      c, l
        AT_DE   _ASKER_PASSES
        ld      a, (hl)
        AT_DE   _ASKER_BOX
        ld      d, h
        ld      e, l
        ld      hl, #ASK(PASSES)
        ld      (hl-), a
        ld      a, d
        ld      (hl-), a
        ld      a, e
        ld      (hl-), a
        ld      a, b
        ld      (hl-), a
        ld      (hl), c
.endm

/* The same for a question that needs no hill, and so no box. Keeps de. */
.macro  BEGIN_READING
        ld      hl, #_MAP_COLS
        add     hl, bc
        STORE_HL_AT _thud_kernel_ask
        AT_DE   _ASKER_PASSES
        ld      a, (hl)
        ld      (ASK(PASSES)), a
.endm

/* In: de + offset = a box. Out: bc = the row of its feet, ASK(FEET), de = its x, a = its w. Clobbers: hl. */
.macro  FIND_FEET offset
        ld      hl, #(offset + 5)
        add     hl, de
        ld      a, (hl-)
        ld      e, (hl)
        dec     hl
        ld      b, (hl)
        dec     hl
        dec     a
        add     a, (hl)
        jr      nc, . + 3
        inc     b
        ld      c, a
        and     a, #IN_CELL
        ld      (ASK(FEET)), a
        ld      a, c
        PIXEL_TO_CELL b
        ld      c, a
        ld      a, e
        dec     hl
        ld      d, (hl)
        dec     hl
        ld      e, (hl)
.endm

/* In: de and bc = any column and row. Out: a = the shape that the box meets there, l = its kind,
 * carry if it is outside the map. Clobbers: h. */
.macro  READ_SHAPE
        LOAD_HL_FROM _thud_kernel_ask
        call    _thud_kernel_shape
        inc     h
        dec     h
        call    nz, _thud_kernel_heed_passes
.endm
