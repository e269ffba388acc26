; thud_stepper_update
; In: de = a stepper, a = the buttons. Out: a = its events.
        and     a, #THUD_ALL_SIDES
        ld      b, a
        AT_DE   _STEPPER_BUFFER
        ld      a, (de)
        or      a, a
        jr      z, 1$
        ld      a, (hl)
        or      a, a
        jr      z, 1$
        dec     (hl)
1$:     inc     hl
        ld      a, b
        cp      a, (hl)
        push    de
        call    nz, _thud_stepper_read_pad
        pop     de
        ld      a, (de)
        or      a, a
        jr      z, at_rest
        AT_DE   _STEPPER_PUSHED
        xor     a, a
        cp      a, (hl)
        ret     nz

; Out: a = its events.
advance:
        AT_DE   _STEPPER_SETTINGS
        LOAD_BC
        inc     hl
        ld      a, (bc)
        add     a, (hl)
        ld      (hl+), a
        inc     bc
        ld      a, (bc)
        adc     a, #0
        cp      a, (hl)
        jp      nc, _thud_stepper_finish
        ld      b, a
        ld      a, (hl)
        sub     a, b
        ld      (hl), a
        call    glide
        AT_DE   _STEPPER_LOAD
        LOAD_DE
        or      a, d
        ret     z

; In: b = the pixels. Out: a = 0. Keeps: b, de.
glide:
        AT_DE   _STEPPER_POSITION
        LOAD_HL
        ld      a, (de)
        and     a, #THUD_BACK_SIDES
        ld      a, (hl)
        jr      nz, 1$
        add     a, b
        ld      (hl+), a
        ld      a, #0
        ret     nc
        inc     (hl)
        ret
1$:     sub     a, b
        ld      (hl+), a
        ld      a, #0
        ret     nc
        dec     (hl)
        ret

at_rest:
        AT_DE   _STEPPER_HELD
        ld      a, (hl)
        AT_DE   _STEPPER_WALKING
        or      a, (hl)
        ret     z
        push    de
        call    _thud_stepper_decide
        pop     de
        ld      b, a
        ld      a, (de)
        or      a, a
        ld      a, b
        ret     z
        push    bc
        call    advance
        pop     bc
        or      a, b
        ret
