; Gravity, friction and the choice of a move. Throughout, de is the object and is kept.

; Does the commonest type itself: no friction, and a max_fall of 1 px or more. For any other it goes
; to `general`, which calls apply_forces and comes back to `done`. In: hl = the field `rules`.
.macro  FORCES general, done
        LOAD_HL
        ld      bc, #_TYPE_FRICTION + 1
        add     hl, bc
        ld      a, (hl-)
        or      a, (hl)
        jr      nz, general
        dec     hl
        or      a, (hl)
        jr      z, general
        ld      b, a
        dec     hl
        dec     hl
        ld      a, (hl-)
        ld      c, a
        ld      a, (hl)
        AT_DE   _BODY_VY
        add     a, (hl)
        ld      (hl+), a
        ld      a, c
        adc     a, (hl)
        ld      (hl), a
        cp      a, b
        call    nc, cap_fall
done:
.endm

; In: nz, and hl = the friction of its type; or z if that is 0, and hl = the byte before.
apply_forces:
        jr      z, frictionless
        inc     hl
        push    hl
        call    slow_x
        pop     hl
        ld      bc, #-5
        add     hl, bc
        ld      a, (hl+)
        or      a, (hl)
        jr      nz, fall
        ld      bc, #4
        add     hl, bc
        ld      a, #_BODY_VY
        jr      slow
frictionless:
        dec     hl
        dec     hl
        dec     hl
        ld      a, (hl+)
        or      a, (hl)
        ret     z
; In: hl = the high byte of the gravity.
fall:
        ld      a, (hl-)
        ld      c, a
        ld      a, (hl)
        AT_DE   _BODY_VY
        add     a, (hl)
        ld      (hl+), a
        ld      a, c
        adc     a, (hl)
        ld      (hl), a

; In: hl and a = the high byte of vy, to which gravity has been added. Being 64 px at most, that
; cannot have overflowed as far as -64.
cap_fall:
        cp      a, #-64
        ret     nc
        ld      b, a
        dec     hl
        ld      c, (hl)
        AT_DE   _OBJECT_RULES
        ld      a, (hl+)
        ld      h, (hl)
        add     a, #_TYPE_GRAVITY
        ld      l, a
        jr      nc, at_gravity
        inc     h
at_gravity:
        ld      a, (hl+)
        or      a, (hl)
        ret     z
        bit     7, b
        jr      z, falling
        dec     hl
        ld      a, c
        sub     a, (hl)
        inc     hl
        ld      a, b
        sbc     a, (hl)
        rla
        ret     c                       ; it was rising before, too
falling:
        inc     hl
        LOAD_HL
        or      a, h
        jr      nz, have_cap
        ld      h, #>THUD_FASTEST_FALL
have_cap:
        ld      a, l
        sub     a, c
        ld      a, h
        sbc     a, b
        ret     nc
        COPY    b, c, h, l
        AT_DE   _BODY_VY
        STORE   b, c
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
        AT_DE   _OBJECT_ACTOR
        COPY    d, e, h, l
        AT_BC   _POOL_SOLID_CALLS
        LOAD_HL
        LOAD_HL
        call    call_hl
        pop     de
        ret
