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
        ld      (THUD_BANK_REGISTER), a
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

/* In: de = body. Out: hl = the map's first field after its revision. Clobbers: a. */
.macro  QUICK_START
        MAP_OF_BODY
#if THUD_EDITS
        inc     hl
        inc     hl
#endif
.endm

/* In: de = body. Out: hl = the map's height_low. Clobbers: a. */
.macro  QUICK
        QUICK_START
#if THUD_BANKS
        inc     hl
#endif
.endm

/* In: de = body. Out: hl = the map's stride. Clobbers: a. */
.macro  STRIDE
        QUICK
        inc     hl
        inc     hl
.endm

/* Moves body->cell down or up a stored row. In: de = body. Clobbers: a, hl and the register. */
.macro  CELL_DOWN spare
        STRIDE
        ld      a, (hl+)
        ld      spare, (hl)
        BODY    B_CELL
        add     a, (hl)
        ld      (hl+), a
        ld      a, spare
        adc     a, (hl)
        ld      (hl), a
.endm

.macro  CELL_UP spare
        STRIDE
        ld      a, (hl+)
        ld      spare, (hl)
        BODY    B_CELL
        cpl
        scf
        adc     a, (hl)
        ld      (hl+), a
        ld      a, spare
        cpl
        adc     a, (hl)
        ld      (hl), a
.endm

/* After a look along X. In: de = body. Out: b = its state. Clobbers: hl. */
.macro  REREAD_STATE
        BODY    B_STATE
#if THUD_SLOPES
        res     2, (hl)                 /* a new column may have a slope overhead */
#endif
        ld      b, (hl)
.endm

/* Tells `strayed` which way the box was going. */
.macro  LEFT_BY side
#if !THUD_SLOPES
        ld      c, #side
#endif
.endm

/* Makes the cell and step of a line that `trait` is to find by its place. They stay in ROM. */
.macro  ANYWHERE
        ld      h, #0x20
        ld      de, #-1
.endm

/* Forgets the walls. In: de = body. Out: a = the new state. Clobbers: hl. */
.macro  RELEASE_X
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - THUD_X_SIDES)
        ld      (hl), a
.endm

/* Jumps to a routine of the slope lanes. Clobbers: a, hl. */
.macro  TO_SLOPES routine
#if BANKED_SLOPES
        ld      hl, #routine
        jp      in_slopes_bank
#else
        jp      routine
#endif
.endm
