/* A body that does not remember the map, or that has missed some of its edits. */

recall_for_both:
#if THUD_EDITS
        call    catch_up
        BODY    B_STATE
        jp      z, move_both
#endif
        ld      hl, #both_axes
        jr      settle_and_move
both_axes:
        BODY    B_STATE
        jp      move_both

/* In: bc = map, hl = the move to make once the body is up to date. */
recall:
#if THUD_EDITS
        push    hl
        call    catch_up
        ret     z
        pop     hl
#endif
settle_and_move:
        push    hl
        push    bc
        push    de
        call    _thud_move_settle
        pop     de
        pop     bc
        ld      hl, #_MAP_CONSTANT
        add     hl, bc
        ld      a, (hl)
        or      a, a
        ret     nz
        pop     hl
        call    jump_to_hl
        ld      h, d                    /* any other map is remembered for one move */
        ld      l, e
        ld      (hl), #0
        inc     hl
        ld      (hl), #0
        ret
jump_to_hl:
        jp      (hl)

#if THUD_EDITS
/* Takes the map's revision, if the body has missed few changes, and reads its cells again if one was
 * within a cell of the box.
 * In: bc = map. Out: z if it did. Keeps bc. */
catch_up:
        ld      h, d
        ld      l, e
        ld      a, (hl+)
        cp      a, c
        ret     nz
        ld      a, (hl)
        cp      a, b
        ret     nz
        push    bc
        BODY    B_REVISION
        ld      a, (bc)
        sub     a, (hl)
        push    af                      /* how many changes it has missed */
        ld      a, (bc)
        ld      (hl+), a
        inc     bc
        ld      a, (bc)
        sbc     a, (hl)
        jr      nz, too_many
        ld      a, (bc)
        ld      (hl+), a
        inc     bc
        ld      a, (bc)
        sbc     a, (hl)
        jr      nz, too_many
        ld      a, (bc)
        ld      (hl), a

        /* The scratch copy of the map holds unless other kinds are now edited. */
        ld      hl, #(_MAP_EDITED_FIRST - _MAP_ERA)
        add     hl, bc
        ld      a, (EDITED_FIRST)
        cp      a, (hl)
        jr      nz, 1$
        inc     hl
        ld      a, (EDITED_FIRST+1)
        cp      a, (hl)
        jr      z, 2$
1$:     xor     a, a
        ld      (PAGE_MAP+1), a
2$:     ld      hl, #(_MAP_WRAPPING_EDGES - _MAP_ERA)
        add     hl, bc
        ld      a, (hl)
        or      a, a
        call    nz, is_at_an_edge
        jr      nz, too_many
        pop     af
        cp      a, #(THUD_CHANGES_KEPT + 1)
        jr      nc, changed
        pop     bc

/* In: a = the changes still to check, which are the oldest of those missed first. */
next_change:
        dec     a
        push    af
        cpl
        ld      h, b
        ld      l, c
        scf
        adc     a, (hl)
        and     a, #(THUD_CHANGES_KEPT - 1)
        add     a, a
        add     a, a
        add     a, #_MAP_CHANGES
        ld      l, a
        ld      h, #0
        add     hl, bc
        push    bc
        ld      a, (hl+)
        inc     hl
        ld      c, (hl)
        BODY    B_COL
        sub     a, (hl)
        inc     hl
        inc     a
        ld      b, (hl)
        inc     b
        inc     b
        cp      a, b
        jr      nc, 1$
        inc     hl
        ld      a, c
        sub     a, (hl)
        inc     hl
        inc     a
        ld      b, (hl)
        inc     b
        inc     b
        cp      a, b
        jr      c, close_by
1$:     pop     bc
        pop     af
        jr      nz, next_change
        ret
close_by:
        call    _thud_move_read_afresh
        pop     bc
        pop     af
        xor     a, a
        ret
too_many:
        pop     af
changed:
        pop     bc
        or      a, #1
        ret

/* On a map that wraps, a cell beside the box may be at the other end.
 * In: bc = the map's era. Out: nz if the box may be at an edge. */
is_at_an_edge:
        BODY    B_FLAGS
        bit     ASTRAY_BIT, (hl)
        ret     nz
        inc     bc
        inc     bc
        inc     bc                      /* the byte before cols_low */
        BODY    B_COL
        call    1$
        ret     nz
        inc     hl
1$:     inc     bc
        ld      a, (hl+)
        or      a, a
        jr      z, 2$
        ld      a, (bc)
        dec     hl
        sub     a, (hl)
        inc     hl
        sub     a, (hl)
2$:     sub     a, #1
        sbc     a, a
        ret
#endif
