#define ZONES_MARK 0xFD /* the high byte of THUD_IN_ZONES() */

/* The arguments, from the return address. */
#define WANTED 2
#define BECOMES 4
#define FOUND_CELL 6

/* In: a = a link. Out: hl = its edit. Clobbers: a. */
.macro  EDIT_IN_ROOM
        ld      l, a
        ld      h, #0
        add     hl, hl
        add     hl, hl
        add     hl, hl
        cpl
        add     a, l
        ld      l, a
        jr      c, . + 3
        dec     h
        ld      a, (TAKE(ROOM))
        add     a, l
        ld      l, a
        ld      a, (TAKE(ROOM) + 1)
        adc     a, h
        ld      h, a
.endm

/* Writes the column and row of the cell that is examined at hl, and leaves hl past them.
 * Out: a = 0. */
.macro  PUT_PLACE
        ld      a, d
        ld      (hl+), a
        ld      a, (TAKE(HIGH_COL))
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        xor     a, a
        ld      (hl+), a
.endm

/* thud_cell_take. In: de = map, bc = the box. Out: a. */
        ldhl    sp, #(WANTED + 1)
        ld      a, (hl-)
        or      a, a
        jp      nz, any_with_a_trait
        ld      a, (hl)
        AT_DE   _MAP_EDITED_FIRST
        cp      a, (hl)
        jr      c, measure
        ld      a, (hl)

/* In: a = `lowest`. */
measure:
        ld      hl, #TAKE(LOWEST)
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a                /* map */
        ld      (hl), d
        AT_DE   _MAP_EDITS
        ld      a, (hl+)
        sub     a, #(EDIT_BYTES - 1)
        ld      (TAKE(ROOM)), a
        ld      a, (hl)
        sbc     a, #0
        ld      (TAKE(ROOM) + 1), a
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
        FOLLOW
        dec     l
        dec     h
        ld      a, l
        or      a, h
        inc     a
        jp      z, maybe_no_box
has_a_size:
        ld      a, e
        and     a, #(THUD_CELL_W - 1)
        add     a, l
        WHOLE_CELLS
        inc     a
        ld      (TAKE(COLS)), a
        ld      l, a
        ld      a, e
        PIXEL_TO_CELL d
        ld      e, a
        ld      a, c
        and     a, #(THUD_CELL_W - 1)
        add     a, h
        WHOLE_CELLS
        ld      h, a
        ld      a, c
        PIXEL_TO_CELL b
        ld      c, a
        add     a, h
        ld      (TAKE(LAST_ROW)), a
#if MAP_IN_METATILES
        pop     hl
#else

/* What follows takes rows of one byte, and columns that share their high one. */
        sbc     a, a
        or      a, b
        jr      nz, astray
        ld      a, l
        add     a, e
        jr      c, astray
        ld      (TAKE(END_COL)), a
        ld      a, d
        ld      (TAKE(HIGH_COL)), a
        ld      b, l
        pop     hl
        ld      a, (hl+)
        sub     a, b
        ld      (TAKE(SKIP)), a
        ld      a, (hl+)
        sbc     a, #0
        jr      c, past_an_edge
        ld      (TAKE(SKIP) + 1), a
        sub     a, d
        jr      c, past_an_edge
        jr      nz, 1$
        ld      a, (TAKE(SKIP))
        cp      a, e
        jr      c, past_an_edge
1$:     ld      a, (TAKE(LAST_ROW))
        cp      a, (hl)
        inc     hl
        jr      c, 2$
        inc     (hl)
        dec     (hl)
        jr      z, past_an_edge
2$:     inc     hl
        and     a, (hl)                 /* far_rows */
        jr      nz, far_row
#if THUD_BANKS
        inc     hl
        ld      a, (hl-)
        ld      (TAKE(BANK)), a
#endif
        ld      a, c
        add     a, a
        add     a, #(_MAP_ROW_STARTS - _MAP_FAR_ROWS)
        ADD_A_TO_HL
        FOLLOW
        add     hl, de
located:
        ld      e, c
        ld      a, (TAKE(LOWEST))
        ld      c, a
#if THUD_BANKS
        CURRENT_BANK
        ld      (TAKE(GAME_BANK)), a
        inc     b
        jr      skim_on
#else
        jr      skim
#endif

far_row:
        ld      a, (TAKE(LAST_ROW))
        xor     a, c
        and     a, (hl)
        jr      nz, past_an_edge        /* or of a band */
        inc     hl
        push    bc
        ld      b, a
        call    _thud_kernel_locate_from_bank
        pop     bc
#if THUD_BANKS
        ld      (TAKE(BANK)), a
#endif
        jr      located
past_an_edge:
        ld      b, #0
        jp      search_by_place
astray:
        pop     hl
        jp      search_by_place

/* From here on, d and e are the low bytes of a cell's column and row, and hl, b and c are
 * SKIM's. */
#if THUD_BANKS
skim_on:
        call    _thud_kernel_skim
        jr      nc, examine
#else
        SKIM    examine
#endif
        xor     a, a
        RETURN_PAST 6

other_col:
        inc     hl
other_high_col:
        inc     hl
other_row:
        inc     hl
other_high_row:
        inc     hl
        inc     hl
        jr      next_link

/* In: a = the stored kind. */
examine:
        push    hl
        ld      (TAKE(STORED)), a
        ld      a, (TAKE(END_COL))
        sub     a, b
        ld      d, a
        ld      a, e                    /* as THUD_EDIT_CHAIN() */
        add     a, a
        add     a, a
        add     a, a
        add     a, e
        add     a, d
        and     a, #(THUD_EDIT_CHAINS - 1)
        add     a, #_MAP_EDIT_CHAINS
        ld      hl, #TAKE(MAP)
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, next_link
        inc     h
next_link:
        ld      a, (hl)
        or      a, a
        jr      z, not_edited
        EDIT_IN_ROOM
        ld      a, (hl+)
        cp      a, d
        jr      nz, other_col
        ld      a, (TAKE(HIGH_COL))
        cp      a, (hl)
        inc     hl
        jr      nz, other_high_col
        ld      a, (hl+)
        cp      a, e
        jr      nz, other_row
        ld      a, (hl+)
        or      a, a
        jr      nz, other_high_row
        ld      a, (hl)
        cp      a, c
        jr      nc, try_edited
not_wanted:
        pop     hl
        jp      skim_on
try_edited:
        push    hl

/* In: a = the cell's kind, and two words on the stack. */
try_kind:
        call    is_wanted
        jr      nz, found_in_place
        pop     hl
        jr      not_wanted

found_unedited:
        ld      a, c
        ld      (TAKE(KIND)), a
found_in_place:
        ld      c, e
        ld      b, #0
        ld      e, d
        ld      a, (TAKE(HIGH_COL))
        ld      d, a
        jp      found

/* In: hl = the link that ends the cell's chain. */
not_edited:
        push    hl
        ld      a, (TAKE(STORED))
        ldhl    sp, #(4 + WANTED)
        cp      a, (hl)
        jr      nz, try_kind
        inc     hl
        bit     7, (hl)
        jr      nz, try_kind
        ld      c, a
        inc     hl
        ld      a, (hl+)
        ld      b, a                    /* what it becomes */
        cp      a, c
        jr      z, found_unedited
        ld      a, (hl+)
        or      a, a
        jr      nz, found_unedited
        ld      a, (hl+)
        or      a, (hl)
        call    nz, tell_unedited

/* add_edit(), unless the kind is 0 or some room has been given back. */
        LOAD_HL_FROM _thud_kernel_taking+_TAKE_MAP
        ON_TO   _MAP_EDIT_CAPACITY, 0
        ld      a, (hl+)
        cp      a, (hl)
        jr      z, found_unedited
        inc     hl
        ld      a, (hl-)                /* edit_free */
        cp      a, #1
        sbc     a, a
        and     a, c
        jr      z, found_unedited
        inc     (hl)                    /* edit_count */
        inc     hl
        inc     hl
        inc     (hl)                    /* edit_used */
        inc     hl
        ld      a, (hl+)                /* taken_kind */
        xor     a, c
        ld      c, a
        jr      nz, 1$
        or      a, b
        COUNT_TAKING
1$:     dec     hl
        dec     hl
        ld      a, (hl)
        pop     hl
        ld      (hl), a
        EDIT_IN_ROOM
        PUT_PLACE
        ld      (hl), b
        inc     hl
        ld      (hl+), a
        ld      (hl), a
        or      a, c
        jr      nz, note_other_kind

/* note_change(), for the kind that was last taken. */
        LOAD_HL_FROM _thud_kernel_taking+_TAKE_MAP
        inc     (hl)                    /* revision */
        ld      a, (hl+)
        call    z, carry_revision
        and     a, #(THUD_CHANGES_KEPT - 1)
        add     a, a
        add     a, a
        add     a, #(_MAP_CHANGES - 1)
        ADD_A_TO_HL
        PUT_PLACE
taken:
        inc     a                       /* THUD_TAKEN */
        pop     hl
        RETURN_PAST 6

/* It becomes the map's taken_kind if it was no wall, and the traits cannot change. */
note_other_kind:
        ld      hl, #(_thud_kernel_new_kind + 1)
        ld      a, (TAKE(STORED))
        ld      (hl+), a
        PUT_PLACE
        LOAD_HL_FROM _thud_kernel_taking+_TAKE_MAP
        ld      de, #_MAP_EDITED_FIRST
        add     hl, de
        ld      d, h
        ld      e, l
        AT_DE   _MAP_WALLS_EDITED-_MAP_EDITED_FIRST
        ld      a, (hl)
        push    af
        push    hl
        call    _thud_kernel_note_new_edit
        pop     hl
        pop     af
        sub     a, (hl)
        AT_DE   _MAP_DOUBT-_MAP_EDITED_FIRST
        or      a, (hl)
        jr      nz, 1$
        AT_DE   _MAP_TAKEN_KIND-_MAP_EDITED_FIRST
        ld      a, (TAKE(STORED))
        ld      (hl), a
1$:     xor     a, a
        jr      taken

/* In: hl = the revision's high byte, which is kept. */
carry_revision:
        inc     (hl)
        ret     nz
        inc     hl
        inc     (hl)                    /* era */
        dec     hl
        ret

/* In: c = the cell's kind. Keeps bc and de. */
tell_unedited:
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        PUT_PLACE
        ld      (hl), c
        inc     hl
        ld      (hl), a
        ret
#endif
