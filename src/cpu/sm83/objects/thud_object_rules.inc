; Copies the rules of the object at de into it. Out: hl = its field `way`. Keeps: de.
remember_rules:
        AT_DE   _OBJECT_RULES
        LOAD_BC
        inc     hl
        inc     hl
        inc     bc
        inc     bc
        call    copy_callback
        push    bc
        bit     7, b                    ; in RAM
        call    z, copy_callback
        pop     bc
        AT_BC   _TYPE_GRAVITY-_TYPE_DRAW
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        push    bc
        or      a, c
        ld      bc, #THUD_FIX_MAX       ; with no gravity there is no cap
        ld      a, (hl+)
        jr      z, have_cap
        ld      c, a
        ld      b, (hl)
        or      a, b
        jr      nz, have_cap
        ld      b, #>THUD_FASTEST_FALL
have_cap:
        inc     hl
        ld      a, (hl+)
        or      a, (hl)
        jr      z, friction_noted
        ld      a, #1 << WAY_FRICTION
friction_noted:
        bit     7, h
        jr      z, memory_noted
        set     WAY_STALE, a
memory_noted:
        AT_DE   _OBJECT_FLAGS
        bit     ACTOR, (hl)
        jr      z, role_noted
        set     WAY_AMONG_SOLIDS, a
role_noted:
        AT_DE   _OBJECT_CAP_LOW
        ld      (hl), c
        dec     hl
        dec     hl
        ld      (hl), b
        inc     hl
        pop     bc
        ld      (hl), b
        inc     b
        dec     b
        jr      z, gravity_noted
        set     WAY_HEAVY, a
gravity_noted:
        or      a, a
        jr      nz, have_way
        inc     a                       ; THUD_MOTION_STOP
have_way:
        dec     hl
        dec     hl
        ld      (hl), c
        dec     hl
        ld      (hl), a
do_nothing:
        ret

; Copies a callback from bc to hl, and steps both on. Null becomes a function that does nothing.
copy_callback:
        ld      a, (bc)
        inc     bc
        ld      (hl+), a
        ld      a, (bc)
        inc     bc
        ld      (hl+), a
        or      a, a
        ret     nz
        dec     hl
        dec     hl
        ld      a, #<do_nothing
        ld      (hl+), a
        ld      a, #>do_nothing
        ld      (hl+), a
        ret
