        .globl  __current_bank

/* Calls a C function that has no arguments on the stack, and maps the old bank again.
 * In: a = its bank, hl = its address, thud_bank_saved_a = its a; the old bank pushed as af.
 * Clobbers: hl. */
_thud_bank_call::
        ldh     (__current_bank), a
        ld      (THUD_BANK_REGISTER), a
        ld      a, (_thud_bank_saved_a)
        call    jump_to_hl
        pop     hl
        ld      l, a
        ld      a, h
        ldh     (__current_bank), a
        ld      (THUD_BANK_REGISTER), a
        ld      a, l
        ret
jump_to_hl:
        jp      (hl)

/* Maps a bank for any routine, and has it return through leave_bank. Every register is kept.
 * In: h = the bank; pushed: the return address, the stub, af and hl. */
_thud_bank_enter::
        ldh     a, (__current_bank)
        cp      a, h
        jr      z, entered
        push    de
        ld      e, a
        ld      a, h
        ldh     (__current_bank), a
        ld      (THUD_BANK_REGISTER), a
        ld      hl, #_unfinished
        ld      a, (hl)
#if THUD_DEBUG
        cp      a, #MOST_NESTED * RECORD_SIZE
        jp      nc, _too_deep
#endif
        add     a, #RECORD_SIZE
        ld      (hl), a
        add     a, l
        ld      l, a
        adc     a, h
        sub     a, l
        ld      h, a
        ld      a, e
        ld      (hl-), a
        ld      d, h
        ld      e, l
        ldhl    sp, #8
        ld      a, (hl)
        ld      (de), a
        dec     de
        ld      a, #<leave_bank
        ld      (hl+), a
        ld      a, (hl)
        ld      (de), a
        ld      (hl), #>leave_bank
        pop     de
entered:
        pop     hl
        pop     af
        ret

leave_bank:
        push    hl /* room for the return address */
        push    af
        push    hl
        push    de
        ld      hl, #_unfinished
        ld      a, (hl)
        ld      e, a
        ld      d, #0
        sub     a, #RECORD_SIZE
        ld      (hl), a
        add     hl, de
        ld      a, (hl-)
        ldh     (__current_bank), a
        ld      (THUD_BANK_REGISTER), a
        ld      a, (hl-)
        ld      d, (hl)
        ldhl    sp, #6
        ld      (hl+), a
        ld      (hl), d
        pop     de
        pop     hl
        pop     af
        ret
