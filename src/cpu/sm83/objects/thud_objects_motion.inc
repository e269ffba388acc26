; Gravity, friction and the choice of a move. Throughout, de is the object and is kept.

; Adds the gravity. In: hl = the field `way`.
fall:
        inc     hl
        ld      a, (hl+)
        ld      b, (hl)
        inc     hl
        ld      c, (hl)
        AT_DE   _BODY_VY
        add     a, (hl)
        ld      (hl+), a
        ld      a, c
        adc     a, (hl)
        ld      (hl), a
        cp      a, b
        ret     c

; In: hl and a = the high byte of vy, to which gravity has been added; b = that of the cap. Being 64
; px at most, gravity cannot have overflowed as far as -64.
cap_fall:
        cp      a, #-64
        ret     nc
        push    hl
        rla
        jr      nc, falling
        dec     hl
        ld      a, (hl+)
        ld      c, (hl)
        AT_DE   _OBJECT_WAY+1
        sub     a, (hl)
        inc     hl
        inc     hl
        ld      a, c
        sbc     a, (hl)
        rla
        pop     hl
        ret     c                       ; it was rising before, too
        push    hl
falling:
        AT_DE   _OBJECT_CAP_LOW
        ld      c, (hl)
        pop     hl
        dec     hl
        ld      a, c
        sub     a, (hl)
        inc     hl
        ld      a, b
        sbc     a, (hl)
        ret     nc
        ld      a, b
        ld      (hl-), a
        ld      (hl), c
        ret

; Out: hl = the field `way`.
apply_friction:
        AT_DE   _OBJECT_RULES
        LOAD_HL
        ld      bc, #_TYPE_FRICTION + 1
        add     hl, bc
        push    hl
        call    slow_x
        AT_DE   _OBJECT_CAP_LOW-1
        ld      a, (hl-)
        dec     hl
        or      a, (hl)                 ; gravity
        pop     hl
        ld      a, #_BODY_VY
        call    z, slow
        AT_DE   _OBJECT_WAY
        ret

; In: hl = the high byte of the friction; for the second, a = the offset of a velocity. Keeps: de.
slow_x:
        ld      a, #_BODY_VX
slow:
        ld      b, (hl)
        dec     hl
        ld      c, (hl)
        ld      l, a
        ld      h, #0
        add     hl, de
        ld      a, (hl+)
        bit     7, (hl)
        jr      nz, 1$
        sub     a, c
        ld      c, a
        ld      a, (hl)
        sbc     a, b
        jr      2$
1$:     add     a, c
        ld      c, a
        ld      a, (hl)
        adc     a, b
2$:     jr      nc, 3$                  ; either way, a carry means that it passed zero
        xor     a, a
        ld      c, a
3$:     ld      (hl-), a
        ld      (hl), c
        ret

; Out: a = the blocked sides.
any_move:
        AT_DE   _OBJECT_MOTION
        ld      a, (hl-)
        cp      a, #THUD_MOTION_FLY
        ld      a, (hl)
        jr      nz, not_flying
        AT_DE   _OBJECT_ACTOR+_ACTOR_ROLE
        bit     4, (hl)                 ; THUD_DRIVEN
        jr      nz, not_flying
        push    de
        call    _thud_body_fly
        pop     de
        xor     a, a
        ret
not_flying:
        bit     ACTOR, a
        jr      nz, among_solids
        ldhl    sp, #_PASS_MAP + 2
        LOAD_BC
        jp      _thud_move
among_solids:
        call    pool_of_pass
        push    de
        call    thud_to_solids
        LOAD_HL
        call    call_hl
        pop     de
        ret
