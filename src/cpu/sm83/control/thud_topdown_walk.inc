; Throughout, de is the hero.

; thud_topdown_update
; In: a = the buttons. Out: a = the blocked sides.
        AT_DE   _WALKER_STUNNED
        inc     (hl)
        dec     (hl)
        jr      z, 1$
        dec     (hl)
        xor     a, a
        jr      _thud_topdown_go
1$:     call    _thud_topdown_aim

; In: a = the side to ease into a doorway. Out: a = the blocked sides.
_thud_topdown_go::
        push    af
        push    de
        call    move
        pop     de
        AT_DE   _WALKER_BLOCKED
        ld      (hl), a
        pop     bc
        and     a, b
        ld      a, (hl)
        ret     z
        push    af
        ld      a, #_STRIDE_NUDGE
        call    setting
        ld      a, (hl)
        push    af
        inc     sp
        AT_DE   _WALKER_PUPPET
        COPY    d, e, h, l
        ld      a, b
        call    _thud_topdown_nudge
        pop     af
        ret

move:
#if THUD_SLOPES
        jp      _thud_topdown_slide
#else
        AT_DE   _WALKER_PUPPET+_PUPPET_CALLS+1
        ld      a, (hl-)
        or      a, (hl)
        AT_DE   _WALKER_PUPPET
        COPY    d, e, h, l
        jp      nz, _thud_puppet_move
        LOAD_DE
        inc     hl
        LOAD_BC
        jp      _thud_move
#endif

; Out: hl = a field of the settings, given its offset in a. Keeps: bc, de.
setting:
        COPY    h, l, d, e
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ret     nc
        inc     h
        ret

; In: a = the buttons. Out: a = the one direction that is held, or 0. Keeps: de.
_thud_topdown_aim::
        and     a, #THUD_ALL_SIDES
        ld      hl, #_thud_directions
        ld      c, a
        ld      b, #0
        add     hl, bc
        ld      a, (hl)
        push    af
        call    steer
        AT_DE   _WALKER_SPEED
        STORE   b, c
        ld      l, a
        dec     a
        and     a, l
        ld      a, l
        jr      z, 1$
        pop     hl
        ld      h, #0
        push    hl
        push    af
        call    go_diagonally
        pop     af
1$:     AT_DE   _WALKER_HEADING
        ld      (hl), a
        push    de
        AT_DE   _WALKER_PUPPET
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        call    point
        pop     de
        pop     af
        ret

; In: a = the directions that are held. Out: a = the heading, bc = the speed. Keeps: de.
steer:
        or      a, a
        jr      z, coast
        ld      b, a
        AT_DE   _WALKER_FACING
        and     a, (hl)
        jr      nz, 2$
        ld      a, b
        and     a, #THUD_X_SIDES
        jr      nz, 1$
        ld      a, b
1$:     ld      (hl), a
2$:     push    bc
        push    de
        AT_DE   _WALKER_SPEED
        LOAD_BC
        COPY    h, l, d, e
        LOAD_HL
        LOAD_DE                         ; the top speed
        inc     hl
        LOAD_HL
        add     hl, bc
        COPY    b, c, h, l
        ld      a, l
        sub     a, e
        ld      a, h
        sbc     a, d
        jr      c, 3$
        COPY    b, c, d, e
3$:     pop     de
        pop     af
        ret

coast:
        AT_DE   _WALKER_SPEED
        LOAD_BC
        ld      a, #_STRIDE_FRICTION
        call    setting
        ld      a, c
        sub     a, (hl)
        ld      c, a
        inc     hl
        ld      a, b
        sbc     a, (hl)
        ld      b, a
        jr      c, 1$
        or      a, c
        ret     z
        AT_DE   _WALKER_HEADING
        ld      a, (hl)
        ret
1$:     xor     a, a
        COPY    b, c, a, a
        ret

; In: a = the heading, bc = the speed. Out: bc = the speed on each axis. Keeps: de.
; The C is called when anything has changed since the last frame.
go_diagonally:
        push    af
        AT_DE   _WALKER_HEADING
        xor     a, (hl)
        inc     hl
        or      a, (hl)
        jr      nz, 1$
        ld      a, #_STRIDE_NORMALISE
        call    setting
        ld      a, (hl)
        or      a, a
        jr      z, 2$
        AT_DE   _WALKER_SPEED+2
        ld      a, (hl+)
        cp      a, c
        jr      nz, 1$
        ld      a, (hl+)
        cp      a, b
        jr      nz, 1$
        LOAD_BC
2$:     pop     af
        ret
1$:     pop     af
        push    de
        call    _thud_topdown_go_diagonally
        pop     de
        ret

; In: de = a body, bc = the speed, and on the stack the heading.
_thud_topdown_point::
        pop     hl
        dec     sp
        pop     af
        push    hl

; The same, with the heading in a.
point:
        AT_DE   _BODY_VX
        call    point_axis
        rrca
        rrca
        AT_DE   _BODY_VY

; In: hl = a velocity, a = the heading with the two sides of its axis lowest. Keeps: a, bc, de.
point_axis:
        bit     0, a
        jr      nz, 2$
        bit     1, a
        jr      nz, 1$
        ld      (hl), #0
        inc     hl
        ld      (hl), #0
        ret
1$:     STORE   b, c
        ret
2$:     push    af
        xor     a, a
        sub     a, c
        ld      (hl+), a
        sbc     a, a
        sub     a, b
        ld      (hl), a
        pop     af
        ret
