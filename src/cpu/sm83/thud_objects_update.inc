; thud_objects_update
; In: de = a pool. Out: nothing. Clobbers: all.
; During a pass the top of the stack is the address of the field `current` in the pool.
        AT_DE   _POOL_SPAWNER+1
        inc     de
        ld      a, (de)
        dec     de
        or      a, (hl)
        ret     z
        push    hl
        AT_DE   _POOL_MARGIN
        call    frame
        pop     hl
        ld      a, (hl+)
        or      a, a
        push    de
        call    nz, call_via_hl
        pop     de
        call    begin_pass
        push    hl
        jp      visit

; In: bc = a coordinate, hl = half of the window. Out: hl = just past that half.
.macro  STARTS_INSIDE
        ld      a, (hl+)
        sub     a, c
        ld      c, a
        ld      a, (hl+)
        sbc     a, b
        ld      b, a
        ld      a, (hl+)
        sub     a, c
        ld      a, (hl+)
        sbc     a, b
        jp      c, at_the_edge
.endm

; The object starts outside the window, but may reach into it.
at_the_edge:
        AT_DE   _OBJECT_AWAY
        ld      a, (hl)
        cp      a, #THUD_AWAY_AWAKE
        jr      z, 1$
        pop     hl
        push    hl
        call    misses_window
1$:     pop     hl
        push    hl
        ld      bc, #_POOL_MAP - _POOL_CURRENT
        jr      c, outside
        add     hl, bc
        jp      inside

outside:
        call    is_newborn
        jr      z, end_pass
        AT_DE   _OBJECT_AWAY
        ld      a, (hl+)
        or      a, a
        jr      nz, 1$
        bit     FROZEN, (hl)
        jr      nz, next_object
1$:     pop     hl
        push    hl
        push    de
        call    pool_and_object
        call    _thud_object_away
        pop     de
        jr      next_object

; A newborn has never been awake, so this is where a pass can find that it has reached one.
not_awake:
        pop     hl
        push    hl
        call    is_newborn
        jr      z, end_pass
        pop     hl
        push    hl
        push    bc
        push    de
        call    pool_and_object
        call    _thud_object_wake
        pop     de
        pop     bc
        AT_DE   _OBJECT_FLAGS
        jp      awake

end_pass:
        pop     hl
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        ret

; In: hl = the field `rules` of the object.
call_update:
        LOAD_HL
        inc     hl
        inc     hl
        LOAD_HL
        or      a, h
        push    de
        call    nz, call_hl
        pop     de
next_object:
        AT_DE   _OBJECT_NEXT
        LOAD_DE

; In: de = an object or null.
visit:
        ld      a, d
        or      a, a
        jr      z, end_pass
        AT_DE   _BODY_X
        LOAD_BC
        pop     hl
        push    hl
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        STARTS_INSIDE
        push    hl
        AT_DE   _BODY_Y
        LOAD_BC
        pop     hl
        STARTS_INSIDE

; In: hl = the field `map` of the pool.
inside:
        LOAD_BC
        AT_DE   _OBJECT_FLAGS
        bit     AWAKE, (hl)
        jp      z, not_awake
awake:
        inc     hl
        ld      a, (hl+)
        or      a, a
        jr      z, call_update

        ; Its motion.
        push    hl
        push    bc
        push    af
        LOAD_HL
        ld      bc, #_TYPE_ROLE
        add     hl, bc
        pop     bc
        ld      a, (hl+)
        ld      c, a
        push    bc                      ; b = the motion, c = the role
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
        call    nz, slow_x
move:
        pop     hl
        pop     bc
        push    de
        push    hl
        ld      a, h
        sub     a, #THUD_MOTION_FLY
        jr      z, unusual_move
        ld      a, l
        or      a, a
        jr      nz, unusual_move
        call    _thud_move
moved:
        pop     bc
        pop     de
        dec     b
        jr      nz, 2$
        ld      c, a
        and     a, #THUD_X_SIDES
        jr      z, 1$
        AT_DE   _BODY_VX
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
1$:     ld      a, c
        and     a, #THUD_Y_SIDES
        ld      a, c
        jr      z, 2$
        AT_DE   _BODY_VY
        STORE   b, b
2$:     pop     hl
        inc     hl
        inc     hl
        ld      (hl-), a
        dec     hl
        jp      call_update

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
        jr      z, move
        push    hl
        call    slow_x
        pop     hl
        ld      a, #_BODY_VY
        call    slow
        jr      move

; In: l = the role, and z if it flies.
unusual_move:
        jr      nz, 1$
        ld      a, l
        and     a, #THUD_DRIVEN
        jr      nz, 1$
        call    _thud_body_fly
        xor     a, a
        jr      moved
1$:     AT_DE   _OBJECT_ACTOR
        COPY    d, e, h, l
        ldhl    sp, #6
        LOAD_HL
        ld      bc, #_POOL_SOLID_CALLS - _POOL_CURRENT
        add     hl, bc
        LOAD_HL
        call    call_via_hl
        jr      moved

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

; In: hl = the field `current`, de = an object. Out: z if it is the first newborn. Keeps: bc, de.
is_newborn:
        dec     hl
        ld      a, (hl-)
        cp      a, d
        ret     nz
        ld      a, (hl)
        cp      a, e
        ret

; In: the same. Out: de = the pool, bc = the object.
pool_and_object:
        COPY    b, c, d, e
        ld      de, #-_POOL_CURRENT
        add     hl, de
        COPY    d, e, h, l
        ret
