; thud_window_misses
; In: hl = a ThudWindow, de = a box. Out: carry if they do not meet. Clobbers: all.

; In: de = the start in the box. Out: bc = span - (last - start), carry if that is negative.
.macro  AXIS
        ld      a, (de)
        ld      c, a
        ld      a, (hl+)
        sub     a, c
        ld      c, a
        inc     de
        ld      a, (de)
        ld      b, a
        ld      a, (hl+)
        sbc     a, b
        ld      b, a
        ld      a, (hl+)
        sub     a, c
        ld      c, a
        ld      a, (hl+)
        sbc     a, b
.endm

        AXIS
        jr      nc, 1$
        inc     a                       ; it starts outside, so only its size can reach in
        ret     nz
        push    de
        inc     de
        inc     de
        inc     de
        ld      a, (de)
        pop     de
        dec     a
        add     a, c
        ccf
        ret     c
1$:     inc     de
        AXIS
        ret     nc
        inc     a
        ret     nz
        inc     de
        inc     de
        ld      a, (de)
        dec     a
        add     a, c
        ccf
        ret
