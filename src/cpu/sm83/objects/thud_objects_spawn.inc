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
        call    seek

; de = a spawn, hl = its mark.
1$:     push    hl
        push    de
        COPY    d, e, h, l
        AT_BC   _END_MARK
        call    is_de
        pop     de
        jr      z, 4$
        AT_BC   _RIGHT
        call    beyond
        jr      c, 4$
        pop     hl
        push    hl
        ld      a, (hl)
        cp      a, #THUD_SPAWN_TAKEN
        jr      z, 3$
        or      a, a
        jr      z, 2$
        AT_BC   _BEFORE
        call    inside
        jr      nz, 3$
2$:     AT_BC   1
        call    inside
        jr      z, 3$
        push    bc
        push    de
        ldhl    sp, #4
        LOAD_BC
        push    bc
        inc     hl
        COPY    b, c, d, e
        LOAD_DE
        call    _thud_spawn_place
        pop     de
        pop     bc
        or      a, a
        jr      z, 4$
3$:     AT_DE   _SPAWN_SIZE
        COPY    d, e, h, l
        pop     hl
        inc     hl
        jr      1$
4$:     pop     hl
        pop     hl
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

; Out: z if the word at hl is de.
is_de:
        ld      a, (hl+)
        cp      a, e
        ret     nz
        ld      a, (hl)
        cp      a, d
        ret

; Out: carry if the x of the spawn at de, plus 32,768, exceeds the word at hl, and z if it equals it.
; Keeps: bc, de.
beyond:
        push    bc
        inc     de
        ld      a, (de)
        dec     de
        xor     a, #0x80
        ld      b, a
        ld      a, (de)
        ld      c, a
        inc     hl
        ld      a, (hl-)
        cp      a, b
        jr      nz, 1$
        ld      a, (hl)
        cp      a, c
1$:     pop     bc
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

; In: bc = the spawner. Out: de = the cursor, hl = its mark. Keeps: bc.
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
1$:     ld      hl, #_left
        STORE   a, e

2$:     ld      a, #_FIRST_MARK
        call    at_limit
        jr      z, 4$
        AT_DE   -_SPAWN_SIZE
        COPY    d, e, h, l
        ld      hl, #_left
        call    beyond
        jr      z, 3$
        jr      nc, 4$
3$:     ld      hl, #-1
        call    set_cursor
        jr      2$

4$:     ld      a, #_END_MARK
        call    at_limit
        jr      z, 5$
        ld      hl, #_left
        call    beyond
        jr      z, 5$
        jr      c, 5$
        AT_DE   _SPAWN_SIZE
        COPY    d, e, h, l
        ld      hl, #1
        call    set_cursor
        jr      4$
5$:     AT_BC   _CURSOR+2
        LOAD_HL
        ret

; Out: de = the cursor, and z if its mark is the one at offset a in the spawner.
at_limit:
        ld      l, a
        ld      h, #0
        add     hl, bc
        LOAD_DE
        AT_BC   _CURSOR+2
        call    is_de
        AT_BC   _CURSOR
        LOAD_DE
        ret

; Makes de the cursor, and adds hl to its mark.
set_cursor:
        push    hl
        AT_BC   _CURSOR
        STORE   d, e
        inc     hl
        pop     de
        ld      a, (hl)
        add     a, e
        ld      (hl+), a
        ld      a, (hl)
        adc     a, d
        ld      (hl), a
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
