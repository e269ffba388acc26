/* Cells past the map's edges, for thud_kernel_stored. */

/* In: hl = just past the map's cols or rows, bc = a cell on that axis, d = THUD_LEFT or THUD_TOP,
 *     e = how far on from hl the wrapping edges are.
 * Out: bc, wrapped; a = the edge that it is still past, THUD_PAST_WORLD or 0. Clobbers: de, hl. */
wrap_axis:
        push    de
        push    hl
        ld      d, #0
        add     hl, de
        ld      a, (hl)
        pop     hl
        dec     hl
        ld      d, (hl)
        dec     hl
        ld      e, (hl)
        pop     hl
        ld      l, a
        ld      a, c
        sub     a, e
        ld      a, b
        sbc     a, d
        jr      c, 4$
        ld      a, b
        add     a, #(128 / THUD_CELL_W)
        cp      a, #(256 / THUD_CELL_W)
        ld      a, #THUD_PAST_WORLD
        ret     nc
        bit     7, b
        jr      nz, 1$
        sla     h
1$:     ld      a, h
        and     a, l
        ld      a, h
        ret     z
        ld      h, b
        ld      l, c
2$:     ld      a, l
        sub     a, e
        ld      l, a
        ld      a, h
        sbc     a, d
        ld      h, a
        rla
        jr      nc, 2$
3$:     add     hl, de
        jr      nc, 3$
        ld      b, h
        ld      c, l
4$:     xor     a, a
        ret

past_cols:
        inc     hl
        inc     hl
past_rows:
        push    hl
        push    de
        ld      de, #(THUD_TOP * 256 + _MAP_WRAPPING_EDGES - _MAP_FAR_ROWS)
        call    wrap_axis
        pop     de
        pop     hl
        push    hl
        push    bc
        push    af
        ld      b, d
        ld      c, e
        dec     hl
        dec     hl
        ld      de, #(THUD_LEFT * 256 + _MAP_WRAPPING_EDGES - _MAP_ROWS)
        call    wrap_axis
        ld      d, b
        ld      e, c
        pop     bc
        or      a, b
        pop     bc
        pop     hl
        jr      z, inside
        scf
        ret
