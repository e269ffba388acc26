; thud_spawn_inside
; In: de = a spawn, bc = a window. Out: a = whether they meet. Clobbers: all.
_thud_spawn_inside::
        COPY    h, l, b, c
        call    spawn_axis
        jr      c, 1$
        call    spawn_axis
1$:     sbc     a, a
        inc     a
        ret

; In: de = the start of the spawn on an axis, hl = half of the window.
; Out: carry if they miss; de and hl for the next axis.
spawn_axis:
        ld      a, (de)
        inc     de
        ld      c, a
        ld      a, (hl+)
        sub     a, c
        ld      c, a
        ld      a, (de)
        inc     de
        ld      b, a
        ld      a, (hl+)
        sbc     a, b
        ld      b, a
        ld      a, (hl+)
        sub     a, c
        ld      c, a
        ld      a, (hl+)
        sbc     a, b
        ret     nc
        ld      b, a
        push    hl
        AT_DE   2
        LOAD_HL
        or      a, h
        jr      z, 1$
        dec     hl
1$:     add     hl, bc
        pop     hl
        ccf
        ret
