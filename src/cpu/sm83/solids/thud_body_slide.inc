; thud_body_slide
; In: de = a body, bc = its map, and on the stack a side and a distance.
; Out: a = the side if it was blocked. Keeps: de.
        ldhl    sp, #2
        LOAD_HL
        call    thud_slide
        pop     hl
        pop     bc
        jp      (hl)

; In: bc = the step, and on the stack the map.
.macro  SLIDE   velocity, fraction, move
        AT_DE   velocity
        ld      a, (hl)
        ld      (hl), c
        ld      c, a
        inc     hl
        ld      a, (hl)
        ld      (hl), b
        ld      b, a
        pop     hl
        push    bc
        push    de
        COPY    b, c, h, l
        AT_DE   _BODY_STATE
        ld      a, (hl)
        and     a, #THUD_FRESH
        AT_DE   fraction
        ld      d, (hl)
        ld      (hl), #128
        ld      h, d
        ld      l, a
        pop     de
        push    de
        push    hl
        call    move
        pop     bc
        pop     de
        AT_DE   fraction
        ld      (hl), b
        ld      b, a
        AT_DE   _BODY_STATE
        ld      a, (hl)
        or      a, c
        ld      (hl), a
        ld      a, b
        pop     bc
        AT_DE   velocity
        STORE   b, c
        ret
.endm

; The same, with the side in l and the distance in h.
thud_slide::
        push    bc
        ld      b, h
        ld      c, #1
        ld      a, l
        and     a, #THUD_BACK_SIDES
        jr      z, 1$
        ld      a, b
        cpl
        ld      b, a
        ld      c, #0xFF
1$:     ld      a, l
        and     a, #THUD_X_SIDES
        jr      z, 2$
        SLIDE   _BODY_VX, _BODY_FX, _thud_move_x
2$:     SLIDE   _BODY_VY, _BODY_FY, _thud_move_y
