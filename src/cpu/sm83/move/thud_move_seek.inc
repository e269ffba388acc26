/* Cursors. A cursor is hl = where a cell is stored, with DOUBT, and UP to reach the row above. */

/* Maps the bank of the body's cells, and puts the caller's back. The second clobbers only a. */
.macro  ENTER_BANK
#if THUD_BANKS
        call    enter_bank
#endif
.endm

.macro  LEAVE_BANK
#if THUD_BANKS
        ld      a, (CALLER_BANK)
        SWITCH_BANK
#endif
.endm

#if THUD_BANKS
enter_bank:
        CURRENT_BANK
        ld      (CALLER_BANK), a
        BODY    B_BANK
        ld      a, (hl)
        or      a, a
        ret     z
        SWITCH_BANK
        ret
#endif

/* Out: a cursor at cell bc, which can go on to others of the box's columns and rows. Keeps bc. */
seek:
#if METATILES
        ld      h, d
        ld      l, e
        FOLLOW
        ON_TO   _MAP_METATILES, 0
        ld      a, (hl+)
        ld      (METATILES_AT), a
        ld      a, (hl)
        ld      (METATILES_AT+1), a
#endif
        BODY    B_FIRST_ROW
        ld      a, c
        cp      a, (hl)
        jr      c, outside
        inc     hl
        ld      a, (hl+)
        and     a, #DOUBTS
        ld      (DOUBT), a
        rla
        jr      c, outside
        ld      a, (hl+)
        cp      a, c
        jr      c, outside
        ld      a, (hl)
        sub     a, c
        jr      c, under_the_feet
        bit     7, a                    /* a row past 255 */
        jr      nz, outside
        inc     a

/* In: a = how many rows it is above the one under the feet. */
seek_row:
#if METATILES
        ld      l, c
        rr      l
        adc     a, #0
        rra
#endif
        push    bc
        ld      c, a
        BODY    B_LAST_COL
        ld      a, (hl+)
        cp      a, b
        jr      c, outside_by_column
#if THUD_BANKS
        inc     hl
#endif
#if METATILES
        srl     b
#endif
        ld      a, (hl+)
        add     a, b
        ld      b, a
        ld      a, (hl+)
        adc     a, #0
        push    de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      hl, #UP
        ld      (hl), e
        inc     hl
        ld      (hl), d
        ld      h, a
        ld      l, b
        inc     c
        jr      2$
1$:     add     hl, de
2$:     dec     c
        jr      nz, 1$
        pop     de
        pop     bc
        ret

under_the_feet:
        inc     a
        jr      z, seek_row
#if TRACKS
        inc     a
        jr      nz, outside
        call    seek_row
        ld      a, (UP)
        cpl
        scf
        adc     a, l
        ld      l, a
        ld      a, (UP+1)
        cpl
        adc     a, h
        ld      h, a
        ret
#else
        push    bc
#endif

/* Such cells are found by their column and row, and the cursor only has to be safe to read. */
outside_by_column:
        pop     bc
outside:
        ld      hl, #UP
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        ld      a, #ASTRAY
        ld      (DOUBT), a
        ret
