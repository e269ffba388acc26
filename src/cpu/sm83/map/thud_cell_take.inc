#define FIRST_COL _search
#define LAST_COL _search+2
#define LAST_ROW _search+3
#define LOWEST _search+4
#define FAR_ROWS _search+5
#define KIND _search+7
#define ZONES_MARK 0xFD /* the high byte of THUD_IN_ZONES() */

/* The arguments, from the return address. */
#define WANTED 2
#define BECOMES 4
#define FOUND_CELL 6

/* In: two registers = the high and low bytes of a pixel, a = the box's size from there.
 * Out: they = its cell, a = how many more cells the box is over. Clobbers: l. */
.macro  SPAN high, low
        sub     a, #1
        jp      c, hand_over
        ld      l, a
        ld      a, low
        and     a, #(THUD_CELL_W - 1)
        add     a, l
        WHOLE_CELLS
        ld      l, a
        ld      a, low
        PIXEL_TO_CELL high
        ld      low, a
        ld      a, l
.endm

/* In: a pair of registers = the box's first cell on one axis, a = the low byte of its last, hl = the
 * map's count of cells there. Out: hl is past that. */
.macro  IF_LAST_IS_PAST pair, high, low
        cp      a, low
        push    pair
        jr      nc, . + 3
        inc     high
        sub     a, (hl)
        inc     hl
        ld      a, high
        sbc     a, (hl)
        inc     hl
        pop     pair
        jp      nc, hand_over
.endm

/* thud_cell_take. In: de = map, bc = the box. Out: a. */
        push    de
        push    bc
        ldhl    sp, #(4 + WANTED + 1)
        ld      a, (hl-)
        or      a, a
        jr      nz, want_zones
        ld      a, (hl)
        AT_DE   _MAP_EDITED_FIRST
        cp      a, (hl)
        jr      c, measure
        ld      a, (hl)
        jr      measure
want_zones:
        cp      a, #ZONES_MARK
        jr      z, any_with_a_trait
        push    hl
hand_over:
        pop     hl
        pop     bc
        pop     de
        jp      _thud_cell_take_c
any_with_a_trait:
        AT_DE   _MAP_DOUBT
        ld      a, (hl)
        rlca
        xor     a, #1
measure:
        ld      (LOWEST), a
        AT_DE   _MAP_COLS
        push    hl
        ld      h, b
        ld      l, c
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        ld      h, (hl)
        SPAN    d, e
        add     a, e
        ld      (LAST_COL), a
        ld      a, h
        SPAN    b, c
        add     a, c
        ld      (LAST_ROW), a
        ld      a, b
        or      a, d
        rla
        jp      c, hand_over

        pop     hl
        push    hl
        ld      a, (LAST_COL)
        IF_LAST_IS_PAST de, d, e
        ld      a, (LAST_ROW)
        IF_LAST_IS_PAST bc, b, c
        STORE_HL_AT FAR_ROWS
        add     sp, #6
        ld      a, e
        ld      (FIRST_COL), a
        ld      a, d
        ld      (FIRST_COL+1), a

/* From here on, de and bc are the column and row. In: hl = the map's far_rows. */
skim_row:
        ld      a, (hl+)
        and     a, c
        or      a, b
        push    bc
        jr      nz, far_row
#if THUD_BANKS
        ld      b, (hl)
#endif
        ld      a, c
        add     a, a
        add     a, #(_MAP_ROW_STARTS - _MAP_BANK)
        ADD_A_TO_HL
        FOLLOW
        add     hl, de
skim:
        ld      a, (LOWEST)
        ld      c, a
#if THUD_BANKS
        push    bc
#endif
        ld      a, (LAST_COL)
        sub     a, e
        inc     a
        ld      b, a
#if THUD_BANKS
        pop     af
        call    _thud_kernel_skim
#else
        SKIM
#endif
        pop     bc
        jr      nc, examine
next_row:
        ld      hl, #FIRST_COL
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        inc     hl
        ld      a, (hl)                 /* LAST_ROW */
        sub     a, c
        jr      z, answer
        inc     bc
skim_on:
        LOAD_HL_FROM FAR_ROWS
        jr      skim_row
far_row:
        push    de
        call    _thud_kernel_locate_from_bank
        pop     de
        ld      b, a
        jr      skim

not_wanted:
        add     sp, #4
        ld      a, (LAST_COL)
        cp      a, e
        jr      z, next_row
        inc     de
        jr      skim_on
answer:
        RETURN_PAST 6

/* In: a = the stored kind. */
examine:
        push    af
        ld      (KIND), a
        LOAD_HL_FROM FAR_ROWS
        inc     hl
        inc     hl
        push    hl                      /* solid_kind */
        inc     hl
        call    _thud_kernel_edit
        jr      z, 1$
        ld      (KIND), a
1$:     ldhl    sp, #(4 + WANTED + 1)
        ld      a, (hl-)
        or      a, a
        ld      a, (KIND)
        jr      z, 2$
        push    de
        ld      e, (hl)
        ldhl    sp, #2
        ld      d, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, d
        inc     hl
        call    _thud_kernel_shape_of_kind
        ld      a, e
        pop     de
        and     a, h
        jr      z, not_wanted
        jr      wanted
2$:     cp      a, (hl)
        jr      nz, not_wanted
wanted:
        ldhl    sp, #(4 + FOUND_CELL)
        FOLLOW
        or      a, h
        jr      z, 1$
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        ld      a, (KIND)
        ld      (hl+), a
        ld      (hl), #0
1$:     ldhl    sp, #(4 + BECOMES + 1)
        ld      a, (hl-)
        or      a, a                    /* only a set of zones has a high byte */
        jr      nz, leave_it
        ld      a, (KIND)
        cp      a, (hl)
        jr      z, leave_it
        ld      a, (hl)
        ld      (_thud_kernel_new_kind), a
        pop     hl
        pop     af
        call    _thud_kernel_change
        or      a, a                    /* 1 is THUD_TAKEN */
        jr      nz, answer
        jr      found
leave_it:
        add     sp, #4
found:
        ld      a, #THUD_FOUND
        jr      answer
