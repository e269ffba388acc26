; thud_body_slide
; In: de = a body, bc = its map, and on the stack a side and a distance.
; Out: a = the side if it was blocked. Keeps: de.
        ldhl    sp, #2
        LOAD_HL
        call    thud_slide
        pop     hl
        pop     bc
        jp      (hl)

; The same, with the side in l and the distance in h.
thud_slide::
        push    de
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

; For one move, the velocity is bc and the fraction a half. The fraction comes first on X, and last
; on Y.
1$:     ld      a, l
        and     a, #THUD_X_SIDES
        ld      hl, #_BODY_VY
        ld      a, #128
        jr      z, 2$
        ld      l, #_BODY_FX
        ld      a, b
        ld      b, c
        ld      c, #128
2$:     add     hl, de
        push    hl
        ld      d, (hl)
        ld      (hl), c
        inc     hl
        ld      e, (hl)
        ld      (hl), b
        inc     hl
        ld      b, (hl)
        ld      (hl), a
        push    de
        push    af
        ldhl    sp, #9
        ld      a, (hl-)
        ld      d, a
        ld      a, (hl-)
        ld      e, a
        push    hl
        AT_DE   _BODY_STATE
        ld      c, (hl)
        pop     hl
        pop     af
        push    bc
        ld      b, (hl)
        dec     hl
        ld      c, (hl)                 ; the map
        ld      hl, #3$
        push    hl
        jp      z, _thud_move_y
        jp      _thud_move_x
3$:     pop     bc
        pop     de
        pop     hl
        ld      (hl), d
        inc     hl
        ld      (hl), e
        inc     hl
        ld      (hl), b
        ld      b, a
        pop     de
        pop     de
        AT_DE   _BODY_STATE
        ld      a, c
        and     a, #THUD_FRESH
        or      a, (hl)
        ld      (hl), a
        ld      a, b
        ret
