; Gravity and friction. In: de = an object, hl = its field `rules`. Keeps: de.
apply_forces:
        LOAD_HL
        ld      bc, #_TYPE_GRAVITY
        add     hl, bc
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        or      a, c
        jr      z, weightless
        push    hl
        AT_DE   _BODY_VY
        ld      a, (hl+)
        add     a, c
        ld      c, a
        ld      a, (hl)
        bit     7, a
        jr      nz, rising
        adc     a, b
falling:
        ld      (hl-), a
        ld      (hl), c
        ld      b, a
        pop     hl
        ld      a, (hl+)
        sub     a, c
        ld      a, (hl+)
        sbc     a, b
        call    c, cap_fall
friction_x:
        ld      a, (hl+)
        or      a, (hl)
        ret     z
        jr      slow_x

rising:
        adc     a, b
        jr      c, falling
        ld      (hl-), a
        ld      (hl), c
        pop     hl
        inc     hl
        inc     hl
        jr      friction_x

weightless:
        inc     hl
        inc     hl
        ld      a, (hl+)
        or      a, (hl)
        ret     z
        push    hl
        call    slow_x
        pop     hl
        ld      a, #_BODY_VY
        jr      slow

; In: hl = just past max_fall, which vy, in bc, exceeds. Keeps: de, hl.
cap_fall:
        push    hl
        dec     hl
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        or      a, l
        jr      nz, 1$
        ld      a, b
        ld      hl, #THUD_FASTEST_FALL
        cp      a, h
        jr      c, 2$
1$:     COPY    b, c, h, l
        AT_DE   _BODY_VY
        STORE   b, c
2$:     pop     hl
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

; In: de = an object, bc = the map, hl = the field `current`. Out: a = the blocked sides.
any_move:
        push    hl
        AT_DE   _OBJECT_MOTION
        ld      a, (hl-)
        cp      a, #THUD_MOTION_FLY
        ld      a, (hl)
        jr      nz, 1$
        AT_DE   _OBJECT_ACTOR+_ACTOR_ROLE
        bit     4, (hl)                 ; THUD_DRIVEN
        jr      nz, 1$
        pop     hl
        call    _thud_body_fly
        xor     a, a
        ret
1$:     bit     ACTOR, a
        AT_DE   _OBJECT_ACTOR
        jr      nz, 2$
        pop     hl
        jp      _thud_move
2$:     COPY    d, e, h, l
        pop     hl
        ld      bc, #_POOL_SOLID_CALLS - _POOL_CURRENT
        add     hl, bc
        LOAD_HL
        jp      thud_call_via_hl
