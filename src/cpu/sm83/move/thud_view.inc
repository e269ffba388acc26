/* thud_kernel_view.
 * In: de and bc = a cell in the block's first row, which are kept; a, ASK(LAST_COL) and
 * ASK(FEET_ROW) = its first and last columns and its last row. Out: hl = where that cell is stored.
 * A block that is not all in one part of the map is in doubt, and any memory stands in for its
 * cells. */
#if !MAP_IN_METATILES
        ld      hl, #ASK(LAST_COL)
        scf
        sbc     a, (hl)
        jr      nc, astray
        LOAD_HL_FROM _thud_kernel_ask
        ld      a, (ASK(LAST_COL))
        sub     a, (hl)
        ld      a, (hl+)
        ld      (VIEW(STRIDE)), a
        ld      a, (hl)
        ld      (VIEW(STRIDE) + 1), a
        ld      a, d
        sbc     a, (hl)
        jr      nc, astray
        inc     hl
        ld      a, (ASK(FEET_ROW))
        sub     a, (hl)
        inc     hl
        ld      a, b
        sbc     a, (hl)
        jr      nc, astray
        inc     hl
        push    hl
        inc     hl
#if THUD_BANKS
        ld      a, (hl)
        ld      (_thud_kernel_peeked_bank), a
#endif
        inc     hl
        ld      a, (hl+)                /* solid_kind, which is 0 if kind 0 is in doubt */
        cp      a, #1
        sbc     a, a
        ld      (VIEW(DOUBT)), a
        ld      a, (hl+)                /* edited_first */
        inc     hl
        cp      a, (hl)                 /* last_kind */
        jr      c, 1$
        ld      a, (hl)
1$:     ld      (VIEW(PLAIN_KINDS)), a
        inc     hl
        ld      a, (hl+)
        ld      (VIEW(TRAITS)), a
        ld      a, (hl)
        ld      (VIEW(TRAITS) + 1), a
        pop     hl
        ld      a, (ASK(FEET_ROW))
        or      a, c
        and     a, (hl)                 /* far_rows */
        or      a, b
        jr      nz, far_row
        ld      a, c
        add     a, a
        add     a, #(_MAP_ROW_STARTS - _MAP_FAR_ROWS)
        ADD_A_TO_HL
        FOLLOW
        add     hl, de
        ret
far_row:
        ld      a, (ASK(FEET_ROW))
        xor     a, c
        and     a, (hl)
        jr      nz, astray
        inc     hl
        push    de
        push    bc
        call    _thud_kernel_locate_from_bank
#if THUD_BANKS
        ld      (_thud_kernel_peeked_bank), a
#endif
        pop     bc
        pop     de
        ret
#endif

astray:
        ld      hl, #VIEW(DOUBT)
        ld      a, #255
        ld      (hl+), a
        inc     a
        ld      (hl+), a
        ld      (hl), a
        ld      hl, #512
        ret
