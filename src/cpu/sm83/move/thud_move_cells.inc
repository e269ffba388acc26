/* Reading cells through a cursor, which is hl = where a cell is stored, with the cell in bc. */
        .globl  _thud_kernel_shape

/* Maps the bank of the body's cells, and puts the caller's back. The second clobbers only a. */
.macro  ENTER_BANK
#if THUD_BANKS
        call    enter_bank
#endif
.endm

.macro  LEAVE_BANK
#if THUD_BANKS
        ld      a, (CALLER_BANK)
        SWITCH_BANK
#endif
.endm

#if THUD_BANKS
enter_bank:
        CURRENT_BANK
        ld      (CALLER_BANK), a
        BODY    B_BANK
        ld      a, (hl)
        or      a, a
        ret     z
        SWITCH_BANK
        ret
#endif

/* Out: a = the shape at the cursor, and z if it has none of STOP, though a solid is never z. */
.macro  READ
#if METATILES
        call    read_metatile
#else
        ld      a, (DOUBT)
        or      a, (hl)
        call    nz, shape_of
#endif
.endm

.macro  NEXT_COL
        inc     b
#if METATILES
        bit     0, b
        jr      nz, . + 3
#endif
        inc     hl
.endm

/* Needs UP. Clobbers: a. */
.macro  ROW_ABOVE ?same
#if METATILES
        bit     0, c
        jr      nz, same
#endif
        HL_UP
same:   dec     c
.endm

/* Out: a cursor at cell bc, which can go on to others of the box's columns and rows; UP and DOUBT. */
seek:   xor     a, a
        ld      (MEMO_KIND), a
#if METATILES
        ld      h, d
        ld      l, e
        FOLLOW
        ON_TO   _MAP_METATILES, 0
        ld      a, (hl+)
        ld      (METATILES_AT), a
        ld      a, (hl)
        ld      (METATILES_AT+1), a
#endif
        BODY    B_FIRST_ROW
        ld      a, c
        cp      a, (hl)
        jr      c, outside
        inc     hl
        ld      a, (hl+)
        and     a, #DOUBTS
        ld      (DOUBT), a
        rla
        jr      c, outside
        ld      a, (hl+)
        cp      a, c
        jr      c, outside
        ld      a, (hl)
        sub     a, c
        inc     a                       /* how many rows it is above the one under the feet */
        jr      z, 3$
        ccf
3$:     jr      nc, outside
#if METATILES
        ld      l, c
        rr      l
        adc     a, #0
        rra
#endif
        push    bc
        ld      c, a
        BODY    B_LAST_COL
        ld      a, (hl+)
        cp      a, b
        jr      c, outside_by_column
#if THUD_BANKS
        inc     hl
#endif
#if METATILES
        srl     b
#endif
        ld      a, (hl+)
        add     a, b
        ld      b, a
        ld      a, (hl+)
        adc     a, #0
        push    de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      hl, #UP
        ld      (hl), e
        inc     hl
        ld      (hl), d
        ld      h, a
        ld      l, b
        inc     c
        jr      2$
1$:     add     hl, de
2$:     dec     c
        jr      nz, 1$
        pop     de
        pop     bc
        ret

/* Such cells are found by their column and row, and the cursor only has to be safe to read. */
outside_by_column:
        pop     bc
outside:
        ld      hl, #UP
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        ld      a, #ASTRAY
        ld      (DOUBT), a
        ret

#if THUD_SLOPES
/* Out: a = the shape of cell bc, which is kept. */
cell:   ENTER_BANK
        call    seek
        READ
#if THUD_BANKS
        ld      h, a
        LEAVE_BANK
        ld      a, h
#endif
        ret
#endif

#if METATILES
read_metatile:
        push    hl
        push    bc
        ld      l, (hl)
        ld      h, #0
        add     hl, hl
        add     hl, hl
        ld      a, c
        rr      b
        rla
        and     a, #3
        or      a, l
        ld      l, a
        ld      a, (METATILES_AT)
        ld      c, a
        ld      a, (METATILES_AT+1)
        ld      b, a
        add     hl, bc
        pop     bc
        ld      a, (DOUBT)
        or      a, (hl)
        call    nz, shape_of
        pop     hl
        ret
#endif

trusted_solid:
        or      a, #THUD_SOLID
        ret

/* The rest of READ, which notes zones and slopes. In: a = DOUBT | the kind at hl. */
shape_of:
        dec     a
        jr      z, trusted_solid
        ld      a, (hl)
        push    hl
        ld      hl, #MEMO_KIND
        or      a, a
        jr      z, 1$
        cp      a, (hl)
        jr      z, remembered
1$:     ld      (hl-), a
        push    bc
        bit     ASTRAY_BIT, (hl)
        jr      nz, far_cell
        ld      c, a
        ld      h, d
        ld      l, e
        ld      a, (hl+)
#if THUD_EDITS
        add     a, #_MAP_EDITED_FIRST
#else
        add     a, #_MAP_LAST_KIND
#endif
        ld      h, (hl)
        ld      l, a
        jr      nc, 2$
        inc     h
2$:
#if THUD_EDITS
        ld      a, c
        sub     a, (hl)
        inc     hl
        ld      b, a
        ld      a, (hl+)
        cp      a, b
        jr      nc, maybe_edited
#endif

/* In: hl = the map's last_kind, c = a kind. */
of_kind:
        ld      a, (hl+)
        cp      a, c
        jr      c, open_cell
        FOLLOW
        ld      b, #THUD_SOLID
        or      a, h
        jr      z, shaped
        ld      b, #0
        add     hl, bc
        add     hl, bc
        ld      a, (hl+)
#if !THUD_SLOPES
        and     a, #THUD_SOLID
#endif
        ld      b, a
        ld      a, (hl)

/* In: b = the shape, a = the zones. */
of_trait:
        or      a, a
        jr      z, 1$
        ld      c, a
        ld      hl, #MET_ZONES
        or      a, (hl)
        ld      (hl), a
        BODY    B_PASSES
        ld      a, c
        and     a, (hl)
        jr      nz, open_cell
1$:
#if THUD_SLOPES
        ld      a, b
        cp      a, #FIRST_SLOPE
        call    nc, add_slopes
#endif
shaped: ld      hl, #MEMO_SHAPE
        ld      a, b
        ld      (hl-), a
        pop     bc
remembered:
        inc     hl
        ld      a, (hl+)
        and     a, (hl)                 /* STOP */
        dec     hl
        ld      a, (hl)
        pop     hl
        ret
open_cell:
        ld      b, #0
        jr      shaped

#if THUD_SLOPES
/* In: a = the shapes of slopes that the box is near. Clobbers: c. */
add_slopes:
        BODY    AT_NEARBY
        ld      c, (hl)
        or      a, c
        ld      (hl), a
        inc     c
        dec     c
        ret     nz
        BODY    B_STATE
        set     NEAR_BIT, (hl)
        BODY    B_FLAGS
        set     WATCHFUL_BIT, (hl)
        ret
#endif

/* In: hl = DOUBT. */
far_cell:
        inc     hl
        ld      (hl), #0
        push    de
        call    place_of
        ON_TO   _MAP_COLS, 0
        call    _thud_kernel_shape
        pop     de
        ld      b, a
        ld      a, h
        jr      nc, of_trait
        inc     b
        dec     b
        jr      z, shaped
        ld      b, #OUTSIDE_SOLID
        jr      shaped

#if THUD_EDITS
/* The low bytes of the column and row rule out nearly every cell that is not edited.
 * In: as of_kind, with the cell on the stack. */
maybe_edited:
        xor     a, a
        ld      (MEMO_KIND), a
        ld      a, c
        ld      (MEMO_SHAPE), a         /* free for now, so it holds the kind */
        pop     bc
        push    bc
        push    hl
        ld      a, c
        add     a, a
        add     a, a
        add     a, a
        add     a, c
        add     a, b
        and     a, #(THUD_EDIT_CHAINS - 1)
        add     a, #(_MAP_EDIT_CHAINS - _MAP_LAST_KIND)
        ADD_A_TO_HL
        ld      a, (hl)
next_edit:
        pop     hl
        or      a, a
        jr      nz, 1$
        ld      a, (MEMO_SHAPE)
        ld      c, a
        jp      of_kind
1$:     push    hl
        push    bc
        ld      bc, #(_MAP_EDITS - _MAP_LAST_KIND)
        add     hl, bc
        ld      c, a
        FOLLOW
        EDIT_OF_LINK
        pop     bc
        ld      a, (hl+)
        xor     a, b
        add     a, a
        inc     hl
        jr      nz, 2$
        ld      a, (hl)
        cp      a, c
        jr      z, 3$
2$:     inc     hl
        inc     hl
        inc     hl
        inc     hl
        ld      a, (hl)
        jr      next_edit
3$:     push    de
        push    bc
        push    hl
        call    place_of
        pop     hl
        dec     hl
        ld      a, (hl-)
        xor     a, d
        ld      d, a
        ld      a, (hl+)
        xor     a, e
        or      a, d
        inc     hl
        inc     hl
        ld      d, a
        ld      a, (hl-)
        xor     a, b
        or      a, d
        pop     bc
        pop     de
        jr      nz, 2$
        inc     hl
        inc     hl
        ld      c, (hl)
        pop     hl
        jp      of_kind
#endif

/* In: bc = a cell. Out: hl = the map, de and bc = its whole column and row. */
place_of:
        push    bc
        BODY    B_X
        call    whole_line
        pop     hl
        push    bc
        ld      b, l
        BODY    B_Y
        call    whole_line
        ld      h, d
        ld      l, e
        FOLLOW
        pop     de
        ret

/* In: hl = where a pixel is, b = the low seven bits of a column or row near it. Out: bc = that line. */
whole_line:
        ld      a, (hl+)
        ld      h, (hl)
        PIXEL_TO_CELL h
        ld      l, a
        ld      a, b
        sub     a, l
        add     a, a
        sra     a
        ld      c, a
        rla
        sbc     a, a
        ld      b, a
        add     hl, bc
        ld      b, h
        ld      c, l
        ret
