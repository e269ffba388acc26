/* thud_kernel_skim: SKIM in bank a, or with 0 in the bank that is there. */
        push    bc
        ld      b, a
        CURRENT_BANK
        ld      (_game_bank), a
        ld      a, b
        pop     bc
        SWITCH_UNLESS_0
        SKIM
        ld      b, a
        ld      a, (_game_bank)
        SWITCH_BANK
        ld      a, b
        ret
