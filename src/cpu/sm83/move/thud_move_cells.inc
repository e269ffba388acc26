/* Noting a cell of a line: its shape goes in LINE, its zones in MET_ZONES, and a slope makes the
 * body near one. These have a cursor, the cell's number in b, and in c a kind that needs no more
 * noting, or 0. */
        .globl  _thud_kernel_shape

.macro  NOTE
#if METATILES
        call    note_metatile
#else
        ld      a, (DOUBT)
        or      a, (hl)
        call    nz, note_cell
#endif
.endm

#if METATILES
/* Here c is the cell's quarter of its metatile. Out: hl = where its kind is. */
.macro  INTO_METATILE
        ld      l, (hl)
        ld      h, #0
        add     hl, hl
        add     hl, hl
        ld      a, l
        or      a, c
        ld      l, a
        ld      a, (METATILES_AT)
        add     a, l
        ld      l, a
        ld      a, (METATILES_AT+1)
        adc     a, h
        ld      h, a
.endm

note_metatile:
        push    hl
        INTO_METATILE
        ld      a, (DOUBT)
        or      a, (hl)
        jr      nz, 1$
        pop     hl
        ret
1$:     push    bc
        ld      c, #0
        call    note_cell
        pop     bc
        pop     hl
        ret
#endif

/* In: c = a kind.
 * Out: b = its shape, a = its zones; or carry, and hl = the map's last_kind, if a cell that holds
 * it may be edited. */
trait_of:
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
        jr      nc, 1$
        inc     h
1$:
#if THUD_EDITS
        ld      a, c
        sub     a, (hl)
        inc     hl
        scf
        sbc     a, (hl)
        inc     hl
        ret     c
#endif
of_kind:
        ld      a, (hl+)
        cp      a, c
        ld      b, #0
        jr      c, 2$
        FOLLOW
        or      a, h
        jr      z, 1$
        add     hl, bc
        add     hl, bc
        ld      a, (hl+)
#if !THUD_SLOPES
        and     a, #THUD_SOLID
#endif
        ld      b, a
        ld      a, (hl)
        ret
1$:     ld      b, #THUD_SOLID
2$:     xor     a, a
        ret

note_solid:
        push    hl
        ld      a, #THUD_SOLID
        jr      note_shape

/* In: a = DOUBT | the kind at hl. Keeps b and hl. */
note_cell:
        dec     a
        jr      z, note_solid
        ld      a, (hl)
        cp      a, c
        jr      nz, 1$
        or      a, a
        ret     nz
1$:     push    hl
        ld      c, a
        push    bc
        ld      a, (DOUBT)
        rla
        jr      c, far_cell
        call    trait_of
#if THUD_EDITS
        call    c, maybe_edited
#endif

/* In: b = the shape, a = the zones. */
of_trait:
        or      a, a
        jr      z, of_shape
        ld      c, a
        ld      hl, #MET_ZONES
        or      a, (hl)
        ld      (hl), a
        BODY    B_PASSES
        ld      a, c
        and     a, (hl)
        jr      nz, open_cell
of_shape:
        or      a, b
        jr      z, open_cell
#if THUD_SLOPES
        cp      a, #FIRST_SLOPE
        call    nc, add_slope
#endif
        pop     bc
note_shape:
        ld      hl, #LINE
        ld      c, a
        or      a, (hl)
        ld      (hl), a
        ld      a, b
        ADD_A_TO_HL
        ld      (hl), c
        ld      c, #0
        pop     hl
        ret
open_cell:
        pop     bc
        pop     hl
        ret

far_cell:
        ldhl    sp, #0
        call    this_cell_only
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
        jr      z, open_cell
        ld      b, #OUTSIDE_SOLID
        jr      of_shape

#if THUD_SLOPES
/* In: a and b = a slope that the box is near. Out: a = that. Clobbers: c. */
add_slope:
        BODY    AT_NEARBY
        ld      c, (hl)
        or      a, c
        ld      (hl), a
        ld      a, b
        inc     c
        dec     c
        ret     nz
        BODY    B_STATE
        set     NEAR_BIT, (hl)
        BODY    B_FLAGS
        set     WATCHFUL_BIT, (hl)
        ret
#endif

/* What is found of the cell that is being noted says nothing of the next one of its kind.
 * In: hl = where note_cell has pushed bc. Out: bc = the cell. */
this_cell_only:
        xor     a, a
        ld      (hl+), a
        ld      a, (hl)

/* In: a = a number in the line. Out: bc = that cell. */
cell_of_number:
        ld      hl, #LINE_COUNT
        sub     a, (hl)
        inc     hl
        ld      c, a
        and     a, (hl)
        inc     hl
        ld      b, a
        xor     a, c
        add     a, (hl)
        inc     hl
        ld      c, a
        ld      a, b
        add     a, (hl)
        ld      b, a
        ret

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

/* In: hl = where a pixel is, b = the low seven bits of a column or row near it.
 * Out: bc = that line. */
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
