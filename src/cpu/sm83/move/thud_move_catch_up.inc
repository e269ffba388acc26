/* Takes the map's revision, if the body has missed few changes, and reads its cells again if one
 * was within a cell of the box.
 * In: bc = map, which is kept. This returns only if it cannot, and otherwise ends
 * thud_move_settle. */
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
        BODY    AT_REVISION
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

        ld      hl, #(_MAP_SOLID_KIND - _MAP_ERA)
        add     hl, bc
        inc     bc
        ld      a, (hl)
        dec     a
        call    nz, take_doubts
        ld      hl, #(_MAP_WRAPPING_EDGES - _MAP_DOUBT)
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
        ld      l, a
        ld      a, (bc)
        sub     a, l
        and     a, #(THUD_CHANGES_KEPT - 1)
        add     a, a
        add     a, a
        add     a, #_MAP_CHANGES
        ld      l, a
        ld      h, #0
        add     hl, bc
        ld      a, (hl+)
        push    hl
        BODY    B_LEFT
        inc     a
        sub     a, (hl)
        and     a, #127
        sub     a, #3
        add     a, (hl)
        inc     hl
        sub     a, (hl)
        rla
        pop     hl
        jr      c, 2$
1$:     pop     af
        jr      nz, next_change
        pop     hl
        ret
2$:     inc     hl
        ld      a, (hl)
        BODY    B_HEAD
        inc     a
        sub     a, (hl)
        push    bc
        ld      b, a
        ld      a, (hl-)
        cpl
        add     a, (hl)
        add     a, #3
        cp      a, b
        jr      nc, close_by
        pop     bc
        jr      1$
close_by:
        call    read_afresh
        pop     bc
        pop     af
        pop     af
        jp      settled
too_many:
        pop     af
changed:
        pop     bc
        ret

/* On a map that wraps, a cell beside the box may be at the other end.
 * Out: a and nz if the box may be at an edge. */
is_at_an_edge:
        BODY    B_FIRST_ROW
        ld      a, (hl+)
        bit     ASTRAY_BIT, (hl)
        ret     nz
        push    bc
        ld      b, a
        inc     hl
        ld      a, (hl+)
        sub     a, (hl)                 /* the feet */
        jr      z, 1$
        inc     hl
        ld      a, (hl+)
        sub     a, b                    /* the head */
        jr      z, 1$
        ld      a, (hl+)
        or      a, a
        jr      z, 1$
        ld      a, (hl+)
        sub     a, (hl)
1$:     pop     bc
        sub     a, #1
        sbc     a, a
        ret
