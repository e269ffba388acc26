/* Bands of rows in ROM banks, and switching to them. */

/* Whether the feet are in the last row of their band. In: de = body. Out: carry if so.
 * Clobbers: a, hl. */
at_band_bottom:
        push    bc
        BODY    B_H
        ld      a, (hl)
        dec     a
        BODY    B_Y
        add     a, (hl)
        inc     hl
        cpl
        ld      c, a
        ld      a, #255
        sbc     a, (hl)
        call    in_band
        pop     bc
        sub     a, #1
        ret

/* Whether the head is in the first row of its band. In: de = body, hl = y. Out: z if so.
 * Clobbers: a, bc, hl. */
at_band_top:
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl)

/* In: a and c = the high and low bytes of a pixel. Out: z and a = 0 if it is in a band's first
 * row. */
in_band:
        ld      b, a
        ld      a, (de)
        add     a, #M_BAND_MASK
        ld      l, a
        inc     de
        ld      a, (de)
        dec     de
        adc     a, #0
        ld      h, a
        ld      a, (hl+)
        and     a, c
        and     a, #OUTER
        ret     nz
        ld      a, (hl)
        and     a, b
        ret

#if !defined(THUD_BANK_DEFAULT)
/* The game's own bank macros, with every register kept but the result. */
switch_bank:
        push    af
        push    bc
        push    de
        push    hl
        call    _thud_bank_switch
        pop     hl
        pop     de
        pop     bc
        pop     af
        ret

current_bank:
        push    hl
        push    af
        push    bc
        push    de
        call    _thud_bank_now
        pop     de
        pop     bc
        ld      h, a
        pop     af
        ld      a, h
        pop     hl
        ret
#endif

#if THUD_SLOPES
/* For the slope lanes. In: hl = a cell in window_bank. Out: a = what it holds. */
peek:
        ld      a, (window_bank)
        SWITCH_BANK
        ld      a, (hl)
        push    af
        ld      a, (code_bank)
        SWITCH_BANK
        pop     af
        ret
#endif

#if BANKED_SLOPES
/* Calls hl with THUD_SLOPES_BANK switched in. */
in_slopes_bank:
        CURRENT_BANK
        ld      (game_bank), a
        call    to_slopes_bank
        call    1$
        push    af
        LEAVE_BANK
        pop     af
        ret
1$:     jp      (hl)

/* settle, from that bank. */
settle_in_game_bank:
        LEAVE_BANK
        call    settle
to_slopes_bank:
        ld      a, #THUD_SLOPES_BANK
        ld      (code_bank), a
        SWITCH_BANK
        ret
#endif
