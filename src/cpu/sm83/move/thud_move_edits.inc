/* thud_move_doubt_line: for a map in which kind 0 is in doubt. Along a line the chains of edits are
 * evenly spaced, and within a chain one low byte rules out nearly every edit.
 * In: de = body, bc = a leg, both kept. Out: a = 0 if the next line that way, with the cell under a
 * column, holds what is stored, and kind 0 is empty there. */
_thud_move_doubt_line::
        ld      a, (QUICK_KINDS)
        cp      a, #1
        sbc     a, a
        ret     nz
        push    bc
        push    de
        BODY    B_COL
        ld      a, b
        ld      b, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      c, (hl)
        inc     hl
        ld      e, (hl)
        cp      a, #THUD_TOP
        jr      nc, 2$
        rra
        ld      a, b
        jr      c, 1$
        adc     a, d
        inc     a
1$:     dec     a
        ld      b, a
        ld      d, e
        inc     d
        ld      e, #9                   /* as in THUD_EDIT_CHAIN */
        jr      4$
2$:     bit     TOP_BIT, a
        ld      a, c
        jr      nz, 3$
        add     a, e
        inc     a
3$:     dec     a
        ld      c, a
        ld      e, #1
4$:     ld      (EDIT_KEY), a
        ld      a, c
        add     a, a
        add     a, a
        add     a, a
        add     a, c
        add     a, b
        ld      c, a

/* In: c = a chain's number, d = the cells left, e = the spacing. */
next_chain:
        ld      a, c
        and     a, #(THUD_EDIT_CHAINS - 1)
        add     a, #_MAP_EDIT_CHAINS
        ld      hl, #PAGE_MAP
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     ld      a, (hl)
        or      a, a
        jr      nz, next_edit
chain_clear:
        ld      a, c
        add     a, e
        ld      c, a
        dec     d
        jr      nz, next_chain
        xor     a, a
line_judged:
        pop     de
        pop     bc
        ret
next_edit:
        push    bc
        ld      c, a
        LOAD_HL PAGE_MAP
        ON_TO   _MAP_EDITS, 0
        FOLLOW
        EDIT_OF_LINK
        ld      c, (hl)
        inc     hl
        inc     hl
        bit     3, e
        jr      nz, 1$
        ld      c, (hl)
1$:     ld      a, (EDIT_KEY)
        cp      a, c
        ld      c, #(EDIT_BYTES - 3)
        add     hl, bc
        pop     bc
        ld      a, #255
        jr      z, line_judged
        and     a, (hl)
        jr      z, chain_clear
        jr      next_edit
