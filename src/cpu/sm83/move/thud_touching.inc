/* thud_touching. In: de = body, bc = map, and the sides on the stack. Out: a. */
        ldhl    sp, #2
        ld      a, (hl)
        cp      a, #THUD_BOTTOM
        jp      nz, _thud_touching_c
        call    _thud_kernel_known_state
        ld      h, a
        and     a, #THUD_BOTTOM
        jr      nz, 1$
        ld      a, h
        ld      hl, #0
        push    hl
        call    _thud_kernel_ground_kind
        inc     bc
        inc     bc                      /* THUD_KIND_NONE becomes 0 */
        ld      a, b
        or      a, c
        jr      z, 1$
        ld      a, #THUD_BOTTOM
1$:     RETURN_PAST 1
