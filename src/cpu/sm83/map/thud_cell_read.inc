/* A cell's stored kind, its edit and its trait. These take a column in de and a row in bc, and keep
 * both, though they bring them inside the map across a wrapping edge. */

/* In: hl = the map's cols. Jumps with hl at its rows or its far_rows, or goes on with the
 * latter. */
.macro  IF_PAST its_cols, its_rows
        ld      a, (hl+)
        scf
        sbc     a, e
        ld      a, (hl+)
        sbc     a, d
        jr      c, its_cols
        ld      a, (hl+)
        scf
        sbc     a, c
        ld      a, (hl+)
        sbc     a, b
        jr      c, its_rows
.endm

/* thud_kernel_locate_from_bank, but it keeps de and bc. */
.macro  LOCATE
        push    bc
        push    de
        call    _thud_kernel_locate_from_bank
        pop     de
        pop     bc
.endm

/* In: hl = the map's cols. Out: a = the stored kind, hl = the map's solid_kind; or carry, a = the
 * edges that the cell is past, hl = the map's far_rows. */
_thud_kernel_stored::
        IF_PAST past_cols, past_rows
inside:
        ld      a, (hl+)
        push    hl
#if !MAP_IN_METATILES
        and     a, c
        or      a, b
#endif
#if THUD_BANKS
        CURRENT_BANK
        push    af
#endif
#if MAP_IN_METATILES
        LOCATE
#if THUD_BANKS
        SWITCH_UNLESS_0
#endif
#else
        jr      nz, far_row
#if THUD_BANKS
        ld      a, (hl)
        SWITCH_UNLESS_0
#endif
        ld      a, c
        add     a, a
        add     a, #(_MAP_ROW_STARTS - _MAP_BANK)
        ADD_A_TO_HL
        FOLLOW
        add     hl, de
#endif
located:
#if THUD_BANKS
        ld      l, (hl)
        pop     af
        SWITCH_BANK
        ld      a, l
#else
        ld      a, (hl)
#endif
        pop     hl
#if MAP_IN_METATILES
        push    hl
        push    de
        push    af
        ON_TO   _MAP_METATILES, _MAP_BANK
        FOLLOW
        ld      a, c
        rr      e
        rla
        and     a, #3                   /* the cell's quarter of its metatile */
        ld      d, #0
        ld      e, a
        add     hl, de
        pop     af
        ld      e, a
.rept 4
        add     hl, de
.endm
        ld      a, (hl)
        pop     de
        pop     hl
#endif
        inc     hl
        or      a, a
        ret

#if !MAP_IN_METATILES
#if THUD_BANKS
/* In: hl = where a cell is stored in thud_kernel_peeked_bank. Out: a = its kind, z if that is 0. */
_thud_kernel_peek::
        dec     hl
        push    hl
        inc     hl
        CURRENT_BANK
        push    af
        ld      a, (_thud_kernel_peeked_bank)
        jr      in_any_bank
#endif
far_row:
        LOCATE
#if THUD_BANKS
in_any_bank:
        SWITCH_UNLESS_0
#endif
        jr      located
#endif

/* In: hl = the map's cols. Out: a = the shape, h = the zones, l = the kind; carry if it is outside
 * the map. This one never changes de or bc. */
_thud_kernel_shape::
        IF_PAST shape_past_cols, shape_past_rows
#if THUD_BANKS || MAP_IN_METATILES
        call    inside
#else
        ld      a, (hl+)
        and     a, c
        or      a, b
        jr      nz, shape_in_far_row
        inc     hl
        push    hl
        ld      a, c
        add     a, a
        add     a, #(_MAP_ROW_STARTS - _MAP_SOLID_KIND)
        ADD_A_TO_HL
        FOLLOW
        add     hl, de
        ld      a, (hl)
        pop     hl
#endif

shape_of_stored:
        cp      a, (hl)
        jr      z, maybe_solid
        or      a, a
        jr      nz, look_up
        ld      h, a                    /* there is a solid_kind, so kind 0 is empty */
        ld      l, a
        ret
maybe_solid:
        or      a, a
        jr      nz, solid
look_up:
        APPLY_EDIT

/* The same from a = a kind, hl = the map's edited_first. */
_thud_kernel_shape_of_kind::
        inc     hl
        inc     hl
        push    bc
        ld      c, a
        ld      a, (hl+)
        cp      a, c
        jr      c, past_the_table
        FOLLOW
        or      a, h
        jr      z, no_table
        ld      b, #0
        add     hl, bc
        add     hl, bc
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, c
#if !THUD_SLOPES
        and     a, #THUD_SOLID
#endif
        pop     bc
        ret
past_the_table:
        ld      l, c
        pop     bc
        xor     a, a
        ld      h, a
        ret
no_table:
        ld      a, c
        pop     bc
solid:
        ld      l, a
        ld      a, #THUD_SOLID
        ld      h, #0
        ret
#if !THUD_BANKS && !MAP_IN_METATILES
shape_in_far_row:
        dec     hl
        call    inside
        jr      shape_of_stored
#endif
shape_past_cols:
        inc     hl
        inc     hl
shape_past_rows:
        push    de
        push    bc
        call    past_rows
        jr      c, 1$
        call    shape_of_stored
        jr      3$
1$:     ld      de, #(_MAP_OPEN_EDGES - _MAP_FAR_ROWS)
        add     hl, de
        or      a, (hl)
        xor     a, (hl)
        jr      z, 2$
        ld      a, #THUD_SOLID
2$:     ld      h, #0
        scf
3$:     pop     bc
        pop     de
        ret

/* The traits of a level that has no kinds. */
_thud_kernel_no_traits::
        .dw     THUD_OPEN

#if THUD_EDITS
/* In: hl = the map's edited_first, a = the stored kind. Out: a = the kind now. Keeps hl. */
_thud_kernel_edited_kind::
        push    af
        sub     a, (hl)
        inc     hl
        scf
        sbc     a, (hl)
        dec     hl
        jr      nc, 1$
        push    hl
        call    _thud_kernel_edit
        pop     hl
        jr      z, 1$
        add     sp, #2
        ret
1$:     pop     af
        ret

/* In: hl = the map's edited_first.
 * Out: z if the cell is not edited, or a = its kind. Clobbers: hl. */
_thud_kernel_edit::
        CHAIN_OF_CELL
        push    hl
        add     a, #(_MAP_EDIT_CHAINS - _MAP_EDITED_FIRST)
        ADD_A_TO_HL
        ld      a, (hl)
        pop     hl
        or      a, a
        ret     z
next_edit:
        push    hl
        push    bc
        ld      bc, #(_MAP_EDITS - _MAP_EDITED_FIRST)
        add     hl, bc
        ld      c, a
        FOLLOW
        dec     c
.rept EDIT_BYTES
        add     hl, bc
.endm
        pop     bc
        ld      a, (hl+)
        cp      a, e
        jr      nz, 1$
        ld      a, (hl+)
        cp      a, d
        jr      nz, 2$
        ld      a, (hl+)
        cp      a, c
        jr      nz, 3$
        ld      a, (hl+)
        cp      a, b
        jr      nz, 4$
        ld      a, (hl)
        add     sp, #2                  /* which clears z */
        ret
1$:     inc     hl
2$:     inc     hl
3$:     inc     hl
4$:     inc     hl
        inc     hl
        ld      a, (hl)
        pop     hl
        or      a, a
        jr      nz, next_edit
        ret
#endif
