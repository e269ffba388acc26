/* thud_platformer_free.c. It need not be given the body, and does not keep it. */

free:
        AT_BC   _HERO_PUPPET+2
        LOAD_DE
        AT_BC   _HERO_REVISION
        ld      a, (de)
        sub     a, (hl)
        ld      (LOOK_FOR), a           /* the changes that it has missed */
        ld      a, (de)
        ld      (hl+), a
        inc     de
        ld      a, (de)
        sbc     a, (hl)
        push    af
        ld      a, (de)
        ld      (hl), a
        dec     de
        AT_DE   _MAP_WALLS_EDITED
        ld      a, (hl)
        AT_BC   _HERO_WALLS_EDITED
        cp      a, (hl)
        ld      (hl), a
        pop     hl
        ret     z
        ld      a, h
        AT_DE   _MAP_WRAPPING_EDGES
        or      a, (hl)
        push    bc
        push    de
        call    thud_hero_body
        call    z, is_untouched
        pop     bc
        jr      z, 1$
        AT_DE   _BODY_W
        ld      a, (hl)
        push    af
        inc     sp
        call    _thud_unstick
1$:     pop     bc
        ret

/* With the map on the stack.
 * Out: z if none of the missed changes is under the box. Clobbers: bc. */
is_untouched:
        push    de
        AT_DE   _BODY_Y
        LOAD_HL
        call    thud_hero_rows
        ld      (_box_rows), a
        xor     a, a
        call    thud_hero_look
        ld      d, c                    /* d and e = the low bytes of its first row and column */
        ldhl    sp, #4
        LOAD_BC
1$:     ld      hl, #LOOK_FOR
        ld      a, (hl)
        or      a, a
        jr      z, 3$
        cp      a, #THUD_CHANGES_KEPT + 1
        jr      nc, 2$
        dec     (hl)
        ld      a, (bc)
        sub     a, (hl)
        and     a, #THUD_CHANGES_KEPT - 1
        add     a, a
        add     a, a
        ld      l, a
        ld      h, #0
        add     hl, bc
        AT_HL   _MAP_CHANGES
        ld      a, (hl+)
        inc     hl
        ld      l, (hl)
        sub     a, e
        ld      h, a
        ld      a, (LOOK_COLS)
        dec     a
        cp      a, h
        jr      c, 1$
        ld      a, l
        sub     a, d
        ld      hl, #_box_rows
        cp      a, (hl)
        jr      nc, 1$
2$:     or      a, b
3$:     pop     de
        ret
