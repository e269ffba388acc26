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
        call    nz, thud_call_via_hl
        pop     de
        call    begin_pass
        push    hl
        jr      visit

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
        jr      c, at_the_edge
.endm

outside:
        call    is_newborn
        jr      z, end_pass
        pop     hl
        push    hl
        call    pool_of
        call    away
        jp      next_object

end_pass:
        pop     hl
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        ret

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
        jr      c, outside
        ld      bc, #_POOL_MAP - _POOL_CURRENT
        add     hl, bc
        jr      inside

; In: de = an object or null.
visit:
        ld      a, d
        or      a, a
        jr      z, end_pass
visit_object:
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

; In: hl = the field `map` of the pool. What follows is the way of a plain walker.
inside:
        LOAD_BC
        AT_DE   _OBJECT_FLAGS
        ld      a, (hl+)
        and     a, #THUD_OBJECT_AWAKE | THUD_OBJECT_ACTOR
        cp      a, #THUD_OBJECT_AWAKE
        jr      nz, unusual
        ld      a, (hl+)
        dec     a
        jr      nz, unusual
        push    bc
        call    apply_forces
        pop     bc
        push    de
        call    _thud_move
        pop     de

; In: a = the blocked sides.
stop:
        ld      c, a
        and     a, #THUD_X_SIDES
        jr      nz, stop_x
stop_y:
        ld      a, c
        and     a, #THUD_Y_SIDES
        jr      z, moved
        AT_DE   _BODY_VY
        xor     a, a
        ld      (hl+), a
        ld      (hl), a

; In: c = the blocked sides.
moved:
        AT_DE   _OBJECT_BLOCKED
        ld      a, c
        ld      (hl-), a

; In: hl = the high byte of the field `rules`.
call_update:
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        inc     hl
        inc     hl
        LOAD_HL
        or      a, h
        push    de
        call    nz, thud_call_hl
        pop     de
next_object:
        AT_DE   _OBJECT_NEXT
        LOAD_DE
        ld      a, d
        or      a, a
        jr      nz, visit_object
        jp      end_pass

stop_x:
        AT_DE   _BODY_VX
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        jr      stop_y

; In: bc = the map. A newborn has never been awake, so a pass finds here that it has reached one.
unusual:
        AT_DE   _OBJECT_FLAGS
        bit     AWAKE, (hl)
        jr      nz, 1$
        pop     hl
        push    hl
        call    is_newborn
        jp      z, end_pass
        pop     hl
        push    hl
        push    bc
        call    pool_of
        call    wake
        pop     bc
1$:     AT_DE   _OBJECT_MOTION
        ld      a, (hl+)
        inc     hl
        or      a, a
        jr      z, call_update
        dec     hl
        push    bc
        call    apply_forces
        pop     bc
        pop     hl
        push    hl
        push    de
        call    any_move
        pop     de
        ld      c, a
        AT_DE   _OBJECT_MOTION
        ld      b, (hl)
        dec     b
        jr      z, stop
        jr      moved

; In: hl = the field `current`, de = an object. Out: z if it is the first newborn. Keeps: bc, de.
is_newborn:
        dec     hl
        ld      a, (hl-)
        cp      a, d
        ret     nz
        ld      a, (hl)
        cp      a, e
        ret

; In: hl = the field `current`. Out: bc = the pool. Keeps: de.
pool_of:
        ld      bc, #-_POOL_CURRENT
        add     hl, bc
        COPY    b, c, h, l
        ret
