/* thud_moves_run */
        ld      a, (PLAN)
        rla                             /* THUD_STEP_RUN */
        ret     nc
        IS_STEERING
        ret     nc
        AT_DE   _MOVES_DOING
        set     RUNNING_BIT, (hl)
        AT_DE   _MOVES_RUN
        LOAD_HL
        jp      _thud_moves_steer
