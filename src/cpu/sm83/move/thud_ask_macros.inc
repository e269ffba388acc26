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

/* In: de + offset = a box.
 * Out: bc = the row of its feet, ASK(FEET), de = its x, a = its w. Clobbers: hl. */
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

/* In: hl = a cell of the view.
 * Out: z if it is empty; or a = its stored kind, or 255 if in doubt. */
.macro  VIEWED_KIND
        ld      a, (VIEW(DOUBT))
#if MAP_IN_METATILES
        or      a, a
#elif THUD_BANKS
        or      a, a
        call    z, _thud_kernel_peek
#else
        or      a, (hl)
#endif
.endm

/* In: a = what that gave. Out: a = the shape that the box meets; or jumps if
 * the cell has to be read by its column and row. Clobbers: hl. */
.macro  LOOK_UP unless_plain
        ld      hl, #VIEW(PLAIN_KINDS)
        cp      a, (hl)
        jr      nc, unless_plain
        inc     hl
        add     a, a
        jr      c, unless_plain
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, . + 3
        inc     h
        ld      a, (hl+)
        ld      h, (hl)
        inc     h
        dec     h
        call    nz, _thud_kernel_heed_passes
#if !THUD_SLOPES
        and     a, #THUD_SOLID
#endif
.endm

/* Moves hl from a row of the view to the next. Clobbers: a. */
.macro  NEXT_VIEWED_ROW
        ld      a, (VIEW(STRIDE))
        add     a, l
        ld      l, a
        ld      a, (VIEW(STRIDE) + 1)
        adc     a, h
        ld      h, a
.endm
