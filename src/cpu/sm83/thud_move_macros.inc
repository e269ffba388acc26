/* In: de = body. Out: hl = one of its fields. */
.macro  BODY offset
        ld      hl, #offset
        add     hl, de
.endm

/* In: hl = where a pointer is. Out: hl = that pointer. Clobbers: a. */
.macro  FOLLOW
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
.endm

/* In: de = body. Out: hl = its map. Clobbers: a. */
.macro  MAP_OF_BODY
        ld      h, d
        ld      l, e
        FOLLOW
.endm

/* In: carry and a = up to 511 pixels. Out: a = whole cells. */
.macro  TO_CELLS
        rra
        rra
        rra
#if CELL == 16
        rra
#endif
        and     a, #(512 / CELL - 1)
.endm

/* Switches to bank a, and reads the bank into a. Both keep the flags and the other registers. */
.macro  SWITCH_BANK
#ifdef THUD_BANK_DEFAULT
        ld      (__current_bank), a
        ld      (0x2000), a
#else
        call    switch_bank
#endif
.endm

.macro  CURRENT_BANK
#ifdef THUD_BANK_DEFAULT
        ld      a, (__current_bank)
#else
        call    current_bank
#endif
.endm

/* In: de = body. Switches to the bank of its cells, if they have one. Clobbers: a, hl. */
.macro  ENTER_BANK
#if THUD_BANKS
        CURRENT_BANK
        ld      (game_bank), a
        ld      hl, #B_BANK
        add     hl, de
        ld      a, (hl)
        or      a, a
        jr      z, 99$
        SWITCH_BANK
99$:
#endif
.endm

/* Clobbers: a, but not the flags. */
.macro  LEAVE_BANK
#if THUD_BANKS
        ld      a, (game_bank)
        SWITCH_BANK
#endif
.endm
