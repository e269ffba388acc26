/* thud_touching. In: de = body, bc = map, and the sides on the stack. Out: a. */
        ldhl    sp, #2
        ld      a, (hl)
        cp      a, #THUD_BOTTOM
        jp      nz, _thud_touching_c
#if THUD_SLOPES
        AT_DE   _ASKER_STATE            /* which may say nothing that is worth checking */
        ld      a, (hl)
        and     a, #(THUD_NEAR_SLOPE | THUD_BOTTOM)
        cp      a, #THUD_NEAR_SLOPE
        call    nz, _thud_kernel_known_state
#else
        call    _thud_kernel_known_state
#endif
        bit     3, a                    /* THUD_BOTTOM */
        scf
        call    z, _thud_kernel_find_ground
        sbc     a, a
        and     a, #THUD_BOTTOM
        RETURN_PAST 1
