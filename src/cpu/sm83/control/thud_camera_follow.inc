; Out: carry if bc is less than the signed word at hl; hl = its high byte. Keeps: bc, de.
.macro  COMPARE
        ld      a, c
        sub     a, (hl)
        inc     hl
        ld      a, b
        sbc     a, (hl)
        rra
        xor     a, b
        xor     a, (hl)
        rla
.endm

; thud_camera_follow
; In: de = a camera, bc = a box. Out: nothing. Clobbers: all.
        AT_DE   _SPEED
        ld      a, (hl)
        ld      (_speed), a
        push    bc
        AT_BC   4
        ld      a, (hl)
        AT_DE   _DEAD_X
        call    pursue

; In a level one screen high, the view is pinned between its bounds.
        inc     de
        inc     de
        COPY    h, l, d, e
        LOAD_BC
        AT_DE   _MIN_X
        ld      a, (hl+)
        cp      a, c
        jr      nz, follow_y
        ld      a, (hl+)
        cp      a, b
        jr      nz, follow_y
        inc     hl
        inc     hl
        ld      a, (hl+)
        cp      a, c
        jr      nz, follow_y
        ld      a, (hl)
        cp      a, b
follow_y:
        pop     bc
        ret     z
        AT_BC   5
        ld      a, (hl)
        AT_DE   _DEAD_X-1
        inc     bc
        inc     bc

; One axis. In: de = the start of the view, bc = that of the box, a = the size of the box,
; hl = the dead zone. Keeps: de.
pursue:
        push    hl
        inc     hl
        inc     hl
        srl     a
        add     a, (hl)                 ; the lead
        ld      h, (hl)
        ld      l, a
        rra
        xor     a, h
        rla
        sbc     a, a
        ld      h, a
        ld      a, (bc)
        inc     bc
        add     a, l
        ld      l, a
        ld      a, (bc)
        adc     a, h
        ld      b, a
        ld      c, l
        AT_DE   _VIEW_W
        ld      a, (hl+)
        ld      h, (hl)
        srl     h
        rra
        ld      l, a
        ld      a, c
        sub     a, l
        ld      c, a
        ld      a, b
        sbc     a, h
        ld      b, a                    ; bc = the start that would centre it

        pop     hl
        ld      a, (hl)
        call    drag
        AT_DE   _MIN_X
        COMPARE
        jr      c, 1$
        AT_DE   _MAX_X
        COMPARE
        jr      c, 2$
1$:     ld      a, (hl-)
        ld      c, (hl)
        ld      b, a
2$:     ld      a, (_speed)
        or      a, a
        jr      z, 3$

        ; What a drag by the speed leaves undone is the step that the view may take.
        push    bc
        call    drag
        pop     hl
        ld      a, l
        sub     a, c
        ld      c, a
        ld      a, h
        sbc     a, b
        ld      b, a
        COPY    h, l, d, e
        LOAD_HL
        add     hl, bc
        COPY    b, c, h, l
3$:     COPY    h, l, d, e
        STORE   b, c
        ret

; Out: bc = the nearest place to the word at de that is within a pixels of bc. Keeps: de.
drag:
        push    de
        COPY    h, l, d, e
        ld      e, a
        ld      a, c
        sub     a, (hl)
        ld      d, a
        inc     hl
        ld      a, b
        sbc     a, (hl)                 ; a and d = how far bc is ahead
        bit     7, a
        jr      nz, 2$
        or      a, a
        jr      nz, 1$
        ld      a, e
        cp      a, d
        jr      nc, 4$
1$:     ld      a, c
        sub     a, e
        ld      c, a
        pop     de
        ret     nc
        dec     b
        ret
2$:     inc     a
        jr      nz, 3$
        ld      a, d
        add     a, e
        jr      c, 4$
3$:     ld      a, c
        add     a, e
        ld      c, a
        pop     de
        ret     nc
        inc     b
        ret
4$:     ld      a, (hl-)
        ld      c, (hl)
        ld      b, a
        pop     de
        ret
