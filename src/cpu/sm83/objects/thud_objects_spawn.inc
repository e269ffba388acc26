; thud_spawn_near
; The update has found that it is time to look again.
; In: de = a pool that has a spawner. Out: nothing. Clobbers: all.
        push    de
        AT_DE   _POOL_SPAWNER
        LOAD_BC
        AT_DE   _POOL_PASS
        LOAD_DE
        inc     de
        inc     de
        push    bc
        AT_BC   _BEFORE
        push    hl
        COPY    h, l, b, c
        pop     bc
        xor     a, a
        ld      (hl+), a                ; again
        call    renew_axis
        call    renew_axis
        pop     bc
        push    bc
        call    seek

; de = a spawn, hl = its mark, bc = the right of the window. The spawner and the pool are pushed.
; Only the x of an untaken spawn matters, but every fourth is read so that the walk ends soon.
scan:
        ld      a, (_limit)
        cp      a, l
        call    z, at_limit
        jr      z, scanned
        ld      a, (hl)
        cp      a, #THUD_SPAWN_TAKEN
        jr      nz, try_x
        ld      a, l
        and     a, #3
        jr      z, try_x
scan_next:
        call    step_on
        jr      scan
try_x:
        call    compare_x
        jr      c, in_reach
        jr      nz, scanned
in_reach:
        ld      a, (hl)
        cp      a, #THUD_SPAWN_TAKEN
        jr      z, scan_next
        push    hl
        ldhl    sp, #2
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        or      a, a
        jr      z, due
        AT_BC   _BEFORE
        call    inside
        jr      nz, resume
due:
        AT_BC   1
        call    inside
        jr      z, resume
        push    bc
        push    de
        ldhl    sp, #4
        LOAD_BC
        push    bc
        ldhl    sp, #10
        COPY    b, c, d, e
        LOAD_DE
        call    _thud_spawn_place
        pop     de
        pop     bc
        or      a, a
        jr      z, stopped
        AT_BC   _END_MARK               ; an init may have run another pool
        call    note_limit
resume:
        AT_BC   _RIGHT
        LOAD_BC
        pop     hl
        jr      scan_next
stopped:
        pop     hl
scanned:
        add     sp, #4
        ret

; The word at hl goes to bc, and becomes the one at de less a constant. Steps all three on.
.macro  RENEW   less
        ld      a, (hl)
        ld      (bc), a
        inc     bc
        ld      a, (de)
        inc     de
        sub     a, #less
        ld      (hl+), a
        ld      a, (hl)
        ld      (bc), a
        inc     bc
        ld      a, (de)
        inc     de
        sbc     a, #0
        ld      (hl+), a
.endm

; In: halves of three windows: de = that of the pass, hl = that of the spawner, bc = the one before.
renew_axis:
        RENEW   THUD_SPAWN_STRIDE
        RENEW   2*THUD_SPAWN_STRIDE
        ret

; Makes the mark that hl points to the one at which a walk through the spawns ends.
note_limit:
        ld      a, (hl+)
        ld      (_limit), a
        ld      a, (hl)
        ld      (_limit + 1), a
        ret

; Out: z if hl is that mark.
at_limit:
        ld      a, (_limit)
        cp      a, l
        ret     nz
        ld      a, (_limit + 1)
        cp      a, h
        ret

; Out: the flags of the x of the spawn at de, plus 32,768, less bc.
compare_x:
        inc     de
        ld      a, (de)
        dec     de
        xor     a, #0x80
        cp      a, b
        ret     nz
        ld      a, (de)
        cp      a, c
        ret

; These move de and hl to another spawn and its mark.
step_on:
        inc     hl
        ld      a, e
        add     a, #_SPAWN_SIZE
        ld      e, a
        ret     nc
        inc     d
        ret
step_back:
        dec     hl
        ld      a, e
        sub     a, #_SPAWN_SIZE
        ld      e, a
        ret     nc
        dec     d
        ret

; Out: nz if the spawn at de meets the window at hl. Keeps: bc, de.
inside:
        push    bc
        push    de
        COPY    b, c, h, l
        call    _thud_spawn_inside
        pop     de
        pop     bc
        or      a, a
        ret

; In: bc = the spawner, which is pushed too. Out: the registers for `scan`, and its limit.
seek:
        AT_BC   3
        LOAD_DE
        push    de                      ; the span
        AT_BC   1
        ld      a, (hl+)
        sub     a, e
        ld      e, a
        ld      a, (hl)
        sbc     a, d
        xor     a, #0x80
        ld      d, a
        pop     hl
        add     hl, de
        sbc     a, a
        push    de
        ld      d, a
        or      a, l
        ld      e, a
        ld      a, d
        or      a, h
        AT_BC   _RIGHT
        STORE   a, e
        inc     hl
        pop     de
        ld      a, e
        sub     a, (hl)
        ld      e, a
        inc     hl
        ld      a, d
        sbc     a, (hl)
        jr      nc, 1$
        xor     a, a
        ld      e, a
1$:     ld      d, a
        push    de                      ; the least x that could reach the window
        AT_BC   _FIRST_MARK
        call    note_limit
        AT_BC   _CURSOR
        LOAD_DE
        inc     hl
        LOAD_HL
        pop     bc
seek_back:
        call    at_limit
        jr      z, sought_back
        call    step_back
        call    compare_x
        jr      nc, seek_back
        call    step_on
sought_back:
        push    hl
        ldhl    sp, #4
        LOAD_HL
        AT_HL   _END_MARK
        call    note_limit
        pop     hl
seek_on:
        call    at_limit
        jr      z, sought
        call    compare_x
        jr      nc, sought
        call    step_on
        jr      seek_on
sought:
        COPY    b, c, h, l
        push    hl
        ldhl    sp, #4
        LOAD_HL
        AT_HL   _CURSOR+3
        ld      a, b
        ld      (hl-), a
        ld      a, c
        ld      (hl-), a
        ld      a, d
        ld      (hl-), a
        ld      (hl), e
        ld      bc, #_RIGHT - _CURSOR
        add     hl, bc
        LOAD_BC
        pop     hl
        ret

; In: de = a pool, bc = a spawn, and on the stack its mark. Out: a = whether to go on.
_thud_spawn_place::
        push    bc
        AT_BC   _SPAWN_TYPE
        ld      a, (hl)
        COPY    b, c, d, e
        call    thud_take
        ldhl    sp, #4
        LOAD_HL
        ld      a, d
        or      a, a
        jr      nz, 1$
        ld      (hl), a
        pop     hl
        AT_BC   _POOL_SPAWNER
        LOAD_HL
        ld      (hl), #1
        jr      2$
1$:     ld      (hl), #THUD_SPAWN_TAKEN
        push    bc
        COPY    b, c, h, l
        AT_DE   _OBJECT_MARK
        STORE   b, c
        ldhl    sp, #2
        LOAD_BC
        AT_DE   _OBJECT_SPAWN
        STORE   b, c
        pop     bc
        pop     hl
        call    thud_start
2$:     AT_BC   _POOL_SPAWNER
        LOAD_HL
        or      a, h
        jr      z, 3$
        ld      a, (hl)
        xor     a, #1
3$:     pop     hl
        pop     bc
        jp      (hl)
