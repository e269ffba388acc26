; Copies the rules of the object at de into it. Out: hl = its field `way`. Keeps: de.
remember_rules:
        AT_DE   _OBJECT_RULES
        LOAD_HL
        inc     hl
        inc     hl
        call    read_callback
        push    hl
        AT_DE   _OBJECT_UPDATE
        STORE   b, c
        pop     hl
        bit     7, h                    ; in RAM
        jr      nz, draw_remembered
        push    hl
        call    read_callback
        AT_DE   _OBJECT_DRAW
        STORE   b, c
        pop     hl
draw_remembered:
        ld      bc, #_TYPE_GRAVITY - _TYPE_DRAW
        add     hl, bc
        call    read_word
        push    bc
        push    af
        call    read_word
        jr      nz, have_max_fall
        ld      b, #>THUD_FASTEST_FALL
have_max_fall:
        pop     af
        jr      nz, have_cap
        ld      bc, #THUD_FIX_MAX       ; with no gravity there is no cap
have_cap:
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
        or      a, a
        jr      nz, have_way
        inc     a                       ; THUD_MOTION_STOP
have_way:
        AT_DE   _OBJECT_WAY
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        ld      a, c
        pop     bc
        STORE   c, b
        inc     hl
        ld      (hl), a
        AT_DE   _OBJECT_WAY
        ret

; Out: bc = the word at hl, z if that is 0; hl is past it.
read_word:
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        or      a, c
        ret

; The same, with a function that does nothing in place of null.
read_callback:
        call    read_word
        ret     nz
        ld      bc, #do_nothing
do_nothing:
        ret
