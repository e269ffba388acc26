/* thud_moves_run */
        ld      a, (PLAN)
        rla                             /* THUD_STEP_RUN */
        ret     nc
        AT_BC   _HERO_HELD
        ld      a, (hl)
        and     a, #THUD_BUTTONS_X
        dec     a
        cp      a, #2
        ret     nc
        AT_DE   _MOVES_DOING
        set     RUNNING_BIT, (hl)
        AT_DE   _MOVES_RUN
        LOAD_HL
        jp      _thud_moves_steer
