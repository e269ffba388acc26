; In: de = a pool. Out: nothing. Clobbers: all.
_thud_objects_draw::
        AT_DE   _POOL_COUNT
        ld      a, (hl)
        or      a, a
        ret     z
        AT_DE   _POOL_DRAW_MARGIN
        call    frame
        call    begin_pass
        push    hl
1$:     pop     hl
        push    hl
        call    is_newborn
        jp      z, end_pass
        AT_DE   _OBJECT_RULES
        LOAD_HL
        ld      bc, #_TYPE_DRAW
        add     hl, bc
        LOAD_BC
        or      a, b
        jr      z, 2$
        pop     hl
        push    hl
        STORE   d, e
        dec     hl
        push    bc
        call    misses_window
        pop     hl
        push    de
        call    nc, thud_call_hl
        pop     de
2$:     AT_DE   _OBJECT_NEXT
        LOAD_DE
        jr      1$

; In: hl = the field `current`, de = an object. Out: carry if it misses the window. Keeps: de.
misses_window:
        push    de
        inc     hl
        inc     hl
        ld      a, e
        add     a, #_BODY_X
        ld      e, a
        jr      nc, 1$
        inc     d
1$:     call    _thud_window_misses
        pop     de
        ret

; In: de = a pool. Out: de = its first object, hl = its field `current`.
begin_pass:
        AT_DE   _POOL_NEWBORN
        xor     a, a
        ld      (hl+), a
        ld      (hl+), a
        push    hl
        COPY    h, l, d, e
        LOAD_DE
        pop     hl
        ret

; Sets the window. In: de = a pool, hl = the margin. Keeps: de.
frame:
        push    de
        ld      a, (hl)
        AT_DE   _POOL_VIEW
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        AT_DE   _POOL_WINDOW
        ld      e, a
        ld      a, b
        or      a, c
        jr      nz, 1$
        ld      bc, #whole_world
        ld      e, a
1$:     call    frame_axis
        call    frame_axis
        pop     de
        ret

; In: bc = the start of the view on an axis, e = the margin, hl = half of the window.
; Out: bc and hl for the next axis. Keeps: e.
frame_axis:
        push    de
        push    hl
        AT_BC   4
        LOAD_HL
        ld      d, #0
        add     hl, de
        dec     hl
        ld      a, e
        COPY    d, e, h, l              ; from the start to the last pixel
        pop     hl
        push    af
        ld      a, (bc)
        inc     bc
        add     a, e
        ld      (hl+), a
        ld      a, (bc)
        inc     bc
        adc     a, d
        ld      (hl+), a
        pop     af
        add     a, e
        ld      (hl+), a
        ld      a, d
        adc     a, #0
        ld      (hl+), a
        pop     de
        ret

whole_world:
        .dw     0x8000, 0x8000, 0, 0    ; sizes of 65,536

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
