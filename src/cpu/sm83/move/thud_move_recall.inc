/* A body that does not remember the map, or that has missed some of its edits. */

#if THUD_EDITS
/* What has been taken from the map is nothing to a body that is in no zone.
 * In: hl = its revision, a = how far the low byte of the map's is past that. */
missed_changes:
        dec     a
        ld      hl, #_MAP_TAKINGS
        add     hl, bc
        cp      a, (hl)
        jr      nc, 1$
        inc     hl
        ld      a, (hl)
        dec     a                       /* first_solid, which shows that kind 0 is empty */
        BODY    B_ZONES
        or      a, (hl)
        jr      nz, 1$
        BODY    AT_REVISION
        ld      a, (bc)
        ld      (hl), a
        jp      only_missed_takings
1$:     ld      hl, #both_axes
#endif

/* In: bc = map, hl = the move to make once the body is up to date. */
recall: push    hl
        call    _thud_move_settle
        or      a, a
        ret     z
        pop     hl
        push    af
        call    jump_to_hl
        call    finish
        pop     bc
        dec     b
        ret     nz
        ld      h, d                    /* NOT_CONSTANT: the map is remembered for one move */
        ld      l, e
        ld      (hl), b
        inc     hl
        ld      (hl), b
        ret
jump_to_hl:
        jp      (hl)
both_axes:
        BODY    B_STATE
        jp      move_both
