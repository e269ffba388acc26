/* Reading cells through a cursor. */

/* Maps the bank of the body's cells, and puts the caller's back. Both clobber only a. */
.macro  ENTER_BANK ?none
#if THUD_BANKS
        CURRENT_BANK
        ld      (CALLER_BANK), a
        ld      a, (LEVEL_BANK)
        or      a, a
        jr      z, none
        SWITCH_BANK
none:
#endif
.endm

.macro  LEAVE_BANK
#if THUD_BANKS
        ld      a, (CALLER_BANK)
        SWITCH_BANK
#endif
.endm

/* Out: a = the bits of STOP in the shape at the cursor, and z if none. */
.macro  READ_CELL
#if METATILES
        call    shape_of
#else
        ld      a, (DOUBT)
        or      a, (hl)
        call    nz, shape_of
#endif
.endm

copy_map:
        push    de
        call    _thud_move_copy_map
        pop     de

/* Out: a cursor at the box's top-left cell. */
_thud_move_begin::
        ld      hl, #PAGE_MAP
        ld      a, (de)
        cp      a, (hl)
        jr      nz, copy_map
        inc     hl
        inc     de
        ld      a, (de)
        dec     de
        cp      a, (hl)
        jr      nz, copy_map
        ld      hl, #THE_BODY
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        xor     a, a
        ld      (hl+), a                /* MET_ZONES, MET_SLOPES and FOUND */
        ld      (hl+), a
        ld      (hl), a
        BODY    B_FLAGS
        ld      a, (hl+)
        and     a, #(1 << ASTRAY_BIT)
        ld      (OUTSIDE), a
        ld      b, a
        ld      a, (MAP_DOUBTED)
        or      a, b
        ld      (DOUBT), a
        ld      a, (hl+)
#if THUD_BANKS
        ld      (LEVEL_BANK), a
#endif
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      b, a
        add     a, (hl)
        inc     hl
        ld      (END_COL), a
        ld      a, (hl+)
        ld      c, a
        add     a, (hl)
        ld      (END_ROW), a
        ld      h, d
        ld      l, e
        LOAD_DE STRIDE
        ret

/* The cursor is in the row after the box's last, which may be outside the map or the band. */
check_row_below:
        ld      a, (ROWS_LOW)
        cp      a, c
        jr      z, go_outside
check_row_start:
        ld      a, (BAND_LOW)
        and     a, c
        ret     nz
go_outside:
        ld      a, #1
        ld      (OUTSIDE), a
        ld      (DOUBT), a
        ret

/* As READ_CELL, noting zones and slopes. Keeps the cursor. */
shape_of:
        push    hl
        push    de
        ld      a, (OUTSIDE)
        or      a, a
        jr      nz, far_cell
#if METATILES
        ld      l, (hl)
        ld      h, a
        add     hl, hl
        add     hl, hl
        ld      e, b
        ld      a, c
        rr      e
        rla
        and     a, #3
        or      a, l
        ld      l, a
        LOAD_DE METATILES_AT
        add     hl, de
        ld      a, (DOUBT)
        or      a, (hl)
        jr      z, shaped
#endif
        ld      e, (hl)
        ld      hl, #SOLID_KIND
        ld      a, (hl+)
        or      a, a
        jr      z, 1$
        cp      a, e
        jr      z, solid_cell
1$:
#if THUD_EDITS
        ld      a, e
        sub     a, (hl)
        inc     hl
        ld      d, a
        ld      a, (hl+)
        cp      a, d
        jr      nc, maybe_edited
#else
        inc     hl
        inc     hl
#endif

/* In: hl = LAST_KIND, e = a kind. */
of_kind:
        ld      a, (hl+)
        cp      a, e
        jr      c, open_cell
        FOLLOW
        or      a, h
        jr      z, solid_cell
        ld      d, #0
        add     hl, de
        add     hl, de
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl)

/* In: d = the shape, a = the zones. */
of_trait:
        or      a, a
        jr      z, 1$
        ld      e, a
        ld      hl, #MET_ZONES
        or      a, (hl)
        ld      (hl-), a
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        ld      a, e
        push    bc
        ld      bc, #B_PASSES
        add     hl, bc
        pop     bc
        and     a, (hl)
        jr      nz, open_cell
1$:     ld      a, d
#if THUD_SLOPES
        cp      a, #FIRST_SLOPE
        jr      c, masked
        ld      hl, #MET_SLOPES
        or      a, (hl)
        ld      (hl), a
        ld      a, d
#endif
masked: ld      hl, #STOP
        and     a, (hl)
shaped: pop     de
        pop     hl
        ret
solid_cell:
        ld      a, #THUD_SOLID
        jr      masked
open_cell:
        xor     a, a
        jr      shaped

/* The same for the cell at b and c, wherever it is. */
_thud_move_far_shape::
        push    hl
        push    de
far_cell:
        push    bc
        call    _thud_move_place
        call    _thud_kernel_trait
        pop     bc
        ld      d, a
        ld      a, e
        jr      of_trait

#if THUD_EDITS
/* The low bytes of the column and row rule out nearly every cell that is not edited. */
maybe_edited:
        ld      a, c
        add     a, a
        add     a, a
        add     a, a
        add     a, c
        add     a, b
        and     a, #(THUD_EDIT_CHAINS - 1)
        add     a, #_MAP_EDIT_CHAINS
        ld      hl, #PAGE_MAP
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     ld      a, (hl)
        or      a, a
        jr      nz, 3$
2$:     ld      hl, #LAST_KIND
        jr      of_kind
3$:     push    de
        ld      e, a
        LOAD_HL PAGE_MAP
        ON_TO   _MAP_EDITS, 0
        FOLLOW
4$:     push    hl
        dec     e
        ld      d, #0
.rept EDIT_BYTES
        add     hl, de
.endm
        ld      a, (hl+)
        inc     hl
        cp      a, b
        ld      a, (hl+)
        jr      nz, 5$
        cp      a, c
        jr      z, 6$
5$:     inc     hl
        inc     hl
        inc     hl
        ld      e, (hl)
        pop     hl
        inc     e
        dec     e
        jr      nz, 4$
        pop     de
        jr      2$
6$:     add     sp, #4
        push    bc
        push    hl
        call    _thud_move_place
        pop     hl
        ld      a, (hl-)
        xor     a, b
        ld      b, a
        dec     hl
        ld      a, (hl+)
        xor     a, d
        or      a, b
        pop     bc
        jr      nz, far_cell
        inc     hl
        inc     hl
        ld      e, (hl)
        jr      2$
#endif

/* In: b and c = the low bytes of a column and row near the box.
 * Out: hl = the map, de and bc = that column and row. */
_thud_move_place::
        LOAD_HL THE_BODY
        ld      de, #B_X
        add     hl, de
        call    whole_line
        push    de
        ld      b, c
        call    whole_line
        ld      b, d
        ld      c, e
        pop     de
        LOAD_HL PAGE_MAP
        ret

/* In: hl = where a pixel is, b = the low byte of a column or row near it.
 * Out: de = that column or row, hl = past the pixel. */
whole_line:
        ld      a, (hl+)
        ld      d, (hl)
        inc     hl
        PIXEL_TO_CELL d
        ld      e, a
        ld      a, b
        sub     a, e
        ld      e, b
        jr      c, 1$
        rla
        ret     nc
        dec     d
        ret
1$:     rla
        ret     c
        inc     d
        ret

#if THUD_SLOPES
/* Copies the shapes of a row, up to END_COL, from a cursor to de. Clobbers: all. */
_thud_move_read_row::
        ENTER_BANK
#if METATILES
1$:     call    shape_of
        ld      (de), a
        inc     de
        NEXT_COL
        ld      a, (END_COL)
        cp      a, b
        jr      nz, 1$
        LEAVE_BANK
        ret
#else
        ld      a, c
        ld      (FOUND_COL), a          /* free for now, so it holds the row */
        ld      a, (END_COL)
        sub     a, b
        ld      b, a
        ld      a, (PLAIN_KINDS)
        ld      c, a
next_kind:
        ld      a, (hl+)
        cp      a, c
        jr      nc, any_kind
        add     a, a
        jr      nz, some_kind
keep_shape:
        ld      (de), a
        inc     de
        dec     b
        jr      nz, next_kind
        LEAVE_BANK
        ret
some_kind:
        cp      a, #2
        jr      nz, 1$
        ld      a, #THUD_SOLID
        jr      keep_shape
1$:     push    hl
        ld      hl, #TRAITS
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 2$
        inc     h
2$:     ld      a, (hl+)
        ld      (de), a
        ld      a, (hl-)
        or      a, a
        jr      nz, 4$
        ld      a, (hl)
        cp      a, #FIRST_SLOPE
        jr      c, 3$
        ld      hl, #MET_SLOPES
        or      a, (hl)
        ld      (hl), a
3$:     pop     hl
        ld      a, (de)
        jr      keep_shape
4$:     pop     hl
any_kind:
        push    bc
        dec     hl
        ld      a, (END_COL)
        sub     a, b
        ld      b, a
        ld      a, (FOUND_COL)
        ld      c, a
        READ_CELL
        inc     hl
        pop     bc
        jr      keep_shape
#endif
#endif
