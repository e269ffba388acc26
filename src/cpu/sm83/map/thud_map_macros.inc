/* Macros for the map's kernels. They reach most fields from the one that hl is already at. */

/* In: de = a structure. Out: hl = one of its fields. The zero flag is kept. */
.macro  AT_DE offset
        ld      hl, #offset
        add     hl, de
.endm

/* hl += a. Clobbers: a. */
.macro  ADD_A_TO_HL
        add     a, l
        ld      l, a
        adc     a, h
        sub     a, l
        ld      h, a
.endm

/* Moves hl on from one field to a later one. Clobbers: a. */
.macro  ON_TO field, from
        ld      a, #(field - from)
        ADD_A_TO_HL
.endm

/* In: hl = where a pointer is. Out: hl = that pointer, a = l. */
.macro  FOLLOW
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
.endm

/* In: a register and a = the high and low bytes of a pixel. Out: the same of its cell. */
.macro  PIXEL_TO_CELL high
        sra     high
        rra
        sra     high
        rra
        sra     high
        rra
#if THUD_CELL_W == 16
        sra     high
        rra
#endif
.endm

/* hl = a word in memory. Clobbers: a. */
.macro  LOAD_HL_FROM address
        ld      hl, #address
        FOLLOW
.endm

/* A word in memory = hl. Clobbers: a. */
.macro  STORE_HL_AT address
        ld      a, l
        ld      (address), a
        ld      a, h
        ld      (address + 1), a
.endm

/* Returns from a C function that had this many bytes of arguments on the stack. Clobbers: hl. */
.macro  RETURN_PAST bytes
        pop     hl
        add     sp, #bytes
        jp      (hl)
.endm

#if THUD_EDITS
/* In: de = a column, bc = a row. Out: a = the number of their chain, as THUD_EDIT_CHAIN(). */
.macro  CHAIN_OF_CELL
        ld      a, c
        add     a, a
        add     a, a
        add     a, a
        add     a, c
        add     a, e
        and     a, #(THUD_EDIT_CHAINS - 1)
.endm

/* In: hl = the map's takings, z if the change is one. At 256 they start again, which is only
 * cautious. */
.macro  COUNT_TAKING ?taking
        jr      z, taking
        ld      (hl), #255
taking: inc     (hl)
.endm

/* In: hl = the room for edits, c = a link. Out: hl = that edit, b = 0. Clobbers: c. */
.macro  EDIT_OF_LINK
        dec     c
        ld      b, #0
        add     hl, bc                  /* EDIT_BYTES times */
        add     hl, bc
        add     hl, bc
        add     hl, bc
        add     hl, bc
        add     hl, bc
        add     hl, bc
.endm
#endif

/* Switches to bank a, and reads the bank into a. Both keep the flags and the other registers. */
.macro  SWITCH_BANK
#ifdef THUD_BANK_DEFAULT
        ld      (__current_bank), a
        ld      (THUD_BANK_REGISTER), a
#else
        call    _thud_kernel_switch_bank
#endif
.endm

.macro  CURRENT_BANK
#ifdef THUD_BANK_DEFAULT
        ld      a, (__current_bank)
#else
        call    _thud_kernel_current_bank
#endif
.endm

/* Switches to bank a, or with 0 keeps the bank that is there. */
.macro  SWITCH_UNLESS_0
        or      a, a
        jr      z, 97$
        SWITCH_BANK
97$:
.endm

/* In and out: a = a cell's kind, stored and then edited; hl = the map's solid_kind and then its
 * edited_first. In: de and bc = the column and row, inside the map. */
.macro  APPLY_EDIT
        inc     hl
#if THUD_EDITS
        cp      a, (hl)
        call    nc, _thud_kernel_edited_kind
#endif
.endm

/* In: carry and a = up to 511 pixels. Out: a = whole cells. */
.macro  WHOLE_CELLS
        rra
        rra
        rra
#if THUD_CELL_W == 16
        rra
#endif
        and     a, #(512 / THUD_CELL_W - 1)
.endm
