/* Looks for an edit of the cell that is being noted. The low bytes of the column and row rule out
 * nearly every cell that is not edited.
 * In and out: as from trait_of, within note_cell. */
maybe_edited:
        ld      a, c
        ld      (EDITABLE), a
        STORE_HL_AT MAP_KINDS
        ldhl    sp, #2
        call    this_cell_only
        ld      a, c
        add     a, a
        add     a, a
        add     a, a
        add     a, c
        add     a, b
        and     a, #(THUD_EDIT_CHAINS - 1)
        ld      hl, #MAP_KINDS
        add     a, #(_MAP_EDIT_CHAINS - _MAP_LAST_KIND)
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, next_edit
        inc     h

/* In: hl = a link. */
next_edit:
        ld      a, (hl)
        ld      hl, #MAP_KINDS
        or      a, a
        jr      z, kind_known
        push    bc
        ld      c, a
        FOLLOW
        ON_TO   _MAP_EDITS, _MAP_LAST_KIND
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
        call    z, is_by_the_box
        jr      z, 3$
2$:     inc     hl
        inc     hl
        inc     hl
        inc     hl
        jr      next_edit
3$:     inc     hl
        inc     hl
        ld      a, (hl)
        ld      hl, #EDITABLE
        ld      (hl+), a
kind_known:
        dec     hl
        ld      c, (hl)
        inc     hl
        FOLLOW
        jp      of_kind

/* In: hl = an edit's row.
 * Out: z if its high bits are those of a cell that the body reads. Keeps bc, hl. */
is_by_the_box:
        push    hl
        dec     hl
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
.rept THUD_LOG2(CELL)
        add     hl, hl
.endm
        ld      a, h
        BODY    B_X_HIGH
        sub     a, (hl)
        inc     a
        and     a, #(255 - 3)
        inc     hl
        inc     hl
        ld      a, (hl)
        pop     hl
        ret     nz
        BYTE_TO_CELLS
        inc     hl
        xor     a, (hl)
        dec     hl
        ret
