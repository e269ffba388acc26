; In: de = a pool, bc = a spawner; on the stack the spawns, their count and their marks.
_thud_objects_load::
        push    bc
        push    de
        call    _thud_objects_clear
        ldhl    sp, #8
        LOAD_BC
        inc     hl
        LOAD_DE
        call    _thud_zero
        pop     de
        pop     bc
_thud_spawns_begin::
        push    de
        push    bc
        AT_DE   _POOL_SPAWNER
        STORE   b, c
        inc     hl
        inc     hl
        ld      a, (hl)
        or      a, a
        jr      nz, have_spawn_near
        ld      a, #>_thud_spawn_near
        ld      (hl-), a
        ld      (hl), #<_thud_spawn_near
have_spawn_near:
        COPY    d, e, b, c
        CLEAR   _SPAWNER_BYTES
        ARGUMENTS 4
        TAKE    _FIRST, 4
        TAKE    _CURSOR+2, 2            ; the marks
        ARGUMENTS 4
        TAKE    _CURSOR, 2
        push    hl
        ldhl    sp, #10
        LOAD_BC
        pop     hl
        LOAD_DE
        inc     hl
        STORE   d, e
        inc     hl
        ld      a, e
        add     a, c
        ld      (hl+), a
        ld      a, d
        adc     a, b
        ld      (hl), a
        ldhl    sp, #6
        LOAD_BC

; bc = a spawn. The count and the mark are stepped where they are, on the stack.
next_spawn:
        ldhl    sp, #8
        ld      a, (hl)
        sub     a, #1
        ld      (hl+), a
        ld      a, (hl)
        sbc     a, #0
        ld      (hl+), a
        jr      nc, admit
        pop     hl
        ld      (hl), #1                ; again
        pop     de
        RETURN  6
admit:
        push    bc
        LOAD_DE
        push    de
        inc     de
        dec     hl
        STORE   d, e
        ldhl    sp, #6
        LOAD_DE
        AT_BC   _SPAWN_TYPE
        ld      a, (hl)
        AT_DE   _POOL_TYPE_COUNT
        cp      a, (hl)
        pop     hl
        push    hl
        jr      c, has_type
        ld      (hl), #THUD_SPAWN_TAKEN
has_type:
        ld      a, (hl)
        cp      a, #THUD_SPAWN_TAKEN
        jr      z, unplaced
        push    de
        ldhl    sp, #6
        LOAD_DE
        AT_DE   _WIDEST
        push    hl
        AT_BC   _SPAWN_W
        LOAD_DE
        pop     hl
        ld      a, (hl+)
        sub     a, e
        ld      a, (hl-)
        sbc     a, d
        jr      nc, widened
        STORE   d, e
widened:
        pop     de
        AT_DE   _POOL_SPAWNER+1
        ld      a, (hl)
        or      a, a
        jr      z, unplaced
        push    bc
        AT_BC   _SPAWN_TYPE
        ld      a, (hl)
        COPY    b, c, d, e
        call    thud_rules_of
        ld      bc, #_TYPE_AWAY
        add     hl, bc
        pop     bc
        ld      a, (hl)
        cp      a, #THUD_AWAY_AWAKE
        jr      nz, unplaced
        call    _thud_spawn_place       ; which takes the mark off the stack
        push    hl
unplaced:
        pop     hl
        pop     bc
        AT_BC   _SPAWN_SIZE
        COPY    b, c, h, l
        jp      next_spawn
