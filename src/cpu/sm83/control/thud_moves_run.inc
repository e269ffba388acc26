/* thud_moves_run
 * In: de = the moves, a = the plan. Out: a = the plan. Clobbers: all. */
        bit     RUN_BIT, a
        ret     z
        ld      c, a
        COPY    h, l, d, e
        LOAD_HL
        AT_HL   _HERO_HELD
        ld      a, (hl)
        and     a, #THUD_BUTTONS_X
        dec     a
        cp      a, #2
        ld      a, c
        ret     nc
        push    af
        AT_DE   _MOVES_DOING
        set     RUNNING_BIT, (hl)
        AT_DE   _MOVES_RUN
        LOAD_HL
        LOAD_BC
        inc     hl
        LOAD_HL
        pop     af
        jp      thud_moves_pace
