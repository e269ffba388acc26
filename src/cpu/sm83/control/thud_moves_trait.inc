/* One cell. In: as thud_hero_look. Out: as thud_hero_peek. */
        push    bc
        push    de
        push    hl
        push    af
        AT_BC   _HERO_PUPPET+2
        LOAD_BC
        AT_DE   _BODY_X+1
        ld      d, (hl)
        dec     hl
        pop     af
        jr      nc, 1$
        dec     d
1$:     add     a, (hl)
        jr      nc, 2$
        inc     d
2$:     TO_CELL d, e, COL_SHIFT
        AT_BC   _MAP_COLS
        pop     bc
        ld      a, c
        TO_CELL b, c, ROW_SHIFT
        call    _thud_kernel_shape
        pop     de
        pop     bc
        inc     h
        dec     h
        ret     z
        or      a, a
        ret     z
        push    hl
        push    af
        ld      a, h
        AT_DE   _BODY_PASSES
        and     a, (hl)
        pop     hl
        ld      a, h
        pop     hl
        ret     z
        xor     a, a
        ret
