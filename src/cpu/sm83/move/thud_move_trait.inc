/* The trait of a cell in a line or under the box. A cell is named by how many were left to read:
 * b in its line, or for a frame with no side, b in its row and c rows. */

/* In: hl = the frame, e = the stored kind, b and c as above. Without slopes, a negative d says that
 *     e is not to be used. Out: a = the shape, e = the zones. Clobbers: d, hl. */
trait:
#if !THUD_SLOPES
        bit     7, d
        jr      nz, trait_anywhere
#endif
#if THUD_EDITS
        push    hl
#endif
        FOLLOW
        FOLLOW
        ld      a, e
        ld      de, #M_LOOKUP
        add     hl, de
        ld      e, a
#if THUD_EDITS
        sub     a, (hl)
        inc     hl
        scf
        sbc     a, (hl)
        inc     hl
        sbc     a, a
        ld      (maybe_edited), a
        call    c, edited_kind
        pop     af
#endif

/* In: hl = the map's last_kind, de = a kind. */
trait_of_kind:
        ld      a, (hl+)
        cp      a, e
        jr      c, plain_empty
        FOLLOW
        or      a, h
        jr      z, plain_solid
        add     hl, de
        add     hl, de
        ld      a, (hl+)
        ld      e, (hl)
        ret
plain_empty:
        xor     a, a
        ld      e, a
        ret

/* In: hl = map, de and bc = any column and row. Out: a = its shape, e = its zones.
 * Clobbers: all. */
old_trait:
        call    old_find
        jr      nz, 1$
        push    hl
        call    old_kind
        pop     hl
        ld      de, #M_LAST_KIND
        add     hl, de
        ld      e, a
        jr      trait_of_kind
1$:     ld      de, #M_OPEN_EDGES
        add     hl, de
        or      a, (hl)
        xor     a, (hl)
        jr      z, plain_empty
plain_solid:
        ld      e, d
        ld      a, #THUD_SOLID
        ret

#if THUD_EDITS
/* For trait, which has the frame's address on the stack.
 * In and out: e = the kind, edits applied. */
edited_kind:
        push    hl
        push    de
        push    bc
        ldhl    sp, #8
        FOLLOW
        call    find_cell
        ld      a, l
        ld      (map), a
        ld      a, h
        ld      (map + 1), a
        call    edit_at
        pop     bc
        pop     de
        pop     hl
        ret     z
        ld      e, a
        ret
#endif

#if !THUD_SLOPES
trait_anywhere:
#if THUD_EDITS
        ld      a, d
        ld      (maybe_edited), a
#endif
        push    bc
        call    find_cell
        call    old_trait
        pop     bc
        ret
#endif

#if THUD_EDITS || !THUD_SLOPES
/* In: hl = the frame, b and c as above. Out: hl = map, de and bc = the column and row. */
find_cell:
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        inc     hl
        ld      a, (hl)
        BODY    B_COLS
        or      a, a
        jr      z, 1$
        ld      c, b
1$:     push    af
        ld      a, (hl+)
        sub     a, b
        ld      b, a
        ld      a, (hl)
        sub     a, c
        ld      c, a
        pop     af
        rla
        jr      nc, 2$
        ld      c, (hl)                 /* THUD_BOTTOM */
2$:     rla
        jr      nc, 3$
        ld      c, #255
3$:     dec     hl
        rla
        jr      nc, 4$
        ld      b, (hl)                 /* THUD_RIGHT */
4$:     rla
        jr      nc, 5$
        ld      b, #255
5$:     push    bc
        ld      a, c
        BODY    B_Y
        call    cell_from
        pop     af
        push    bc
        BODY    B_X
        call    cell_from
        MAP_OF_BODY
        ld      d, b
        ld      e, c
        pop     bc
        ret
#endif
