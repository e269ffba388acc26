; A register pair = the word whose high byte is at hl, which steps back past it.
.macro  LOAD_DOWN high, low
        ld      a, (hl-)
        ld      high, a
        ld      a, (hl-)
        ld      low, a
.endm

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

; bc = its field `right`. These sums are of x plus 32,768.
        ld      de, #-8
        add     hl, de
        push    bc
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        xor     a, #0x80
        ld      d, a
        ld      a, e
        sub     a, (hl)
        ld      c, a
        inc     hl
        ld      a, d
        sbc     a, (hl)
        jr      nc, have_right
        ld      de, #0xFFFF
have_right:
        pop     hl
        push    de
        STORE   d, e
        inc     hl
        ld      b, a
        ld      a, c
        sub     a, (hl)
        ld      c, a
        inc     hl
        ld      a, b
        sbc     a, (hl)
        ld      b, a
        jr      nc, have_least
        ld      bc, #0
have_least:                             ; bc = the least x that could reach the window
        ld      de, #_END_MARK - _RIGHT - 2
        add     hl, de
        ld      a, (hl-)
        ld      (_limit + 1), a
        ld      a, (hl-)
        ld      (_limit), a
        LOAD_DOWN d, e
        push    hl
        push    de                      ; the first mark
        LOAD_DOWN d, e
        push    de
        LOAD_DOWN d, e
        pop     hl

; The x of a spawn beyond either end of the table may be read, and then counts for nothing.
seek_back:
        push    hl
        ld      hl, #-_SPAWN_SIZE
        add     hl, de
        COPY    d, e, h, l
        pop     hl
        call    compare_x
        jr      c, at_cursor
        push    hl
        ld      a, l
        ldhl    sp, #2
        sub     a, (hl)
        jr      nz, not_first
        inc     hl
        ld      a, (hl-)
        dec     hl
        sub     a, (hl)
not_first:
        pop     hl
        jr      z, at_cursor
        dec     hl
        jr      seek_back
seek_on:
        call    at_limit
        jr      z, sought
        inc     hl
at_cursor:
        call    next_spawn
        call    compare_x
        jr      c, seek_on
sought:
        pop     bc
        COPY    b, c, h, l
        pop     hl
        ld      a, b
        ld      (hl-), a
        ld      a, c
        ld      (hl-), a
        ld      a, d
        ld      (hl-), a
        ld      (hl), e
        COPY    h, l, b, c
        pop     bc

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
        inc     hl
        call    next_spawn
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
        ld      a, (hl+)
        ld      (_limit), a
        ld      a, (hl)
        ld      (_limit + 1), a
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

; Out: z if hl is past the last mark.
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

next_spawn:
        ld      a, e
        add     a, #_SPAWN_SIZE
        ld      e, a
        ret     nc
        inc     d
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
