; thud_bullets_set_target
; In: de = the set, a = a number, and on the stack a box and hit_by. Clobbers: all.
        ld      c, a
        ld      b, #0
        push    bc
        push    de
        AT_DE   _SET_SIEVE
        add     hl, bc
        add     hl, bc
        push    hl
        ld      l, c
        ld      h, b
.rept 3
        add     hl, hl
.endm
        add     hl, de
        ld      c, #_SET_TARGETS
        add     hl, bc
        COPY    b, c, h, l
        ldhl    sp, #8
        LOAD_DE
        inc     hl
        ld      a, (hl)
        pop     hl
        push    af
        ld      a, e
        ld      (hl+), a
        cp      a, #256 - 5
        sbc     a, a
        and     a, d
        ld      (hl), a
        pop     af
        COPY    h, l, b, c
        STORE   d, e
        inc     hl
        ld      (hl+), a
        xor     a, a
        ld      (hl+), a                ; sensor
        or      a, d
        jr      z, removed
.rept 4
        ld      a, (de)
        inc     de
        ld      (hl+), a
.endm
        pop     de
        pop     bc
        AT_DE   _SET_ROOM+4             ; target_end
        ld      a, c
        cp      a, (hl)
        jr      c, counted
        inc     a
        ld      (hl), a
        jr      counted

removed:
        pop     de
        AT_DE   _SET_ROOM+4
        push    hl
        ld      c, (hl)
        ld      b, a
        AT_DE   _SET_SIEVE-1
        add     hl, bc
        add     hl, bc
        inc     c
lower_end:
        dec     c
        jr      z, lowered
        ld      a, (hl-)
        or      a, (hl)
        dec     hl
        jr      z, lower_end
lowered:
        pop     hl
        ld      (hl), c
        pop     bc

; Every bullet forgets the number, which is in c.
counted:
        AT_DE   _SET_POOL_END
        ld      a, (hl)
        or      a, a
        jr      z, forgotten
        push    af
        AT_DE   _SET_ROOM
        ld      e, c
        LOAD_BC
        call    _thud_bullet_find_spared
        ld      a, d
        cpl
        pop     bc
        ld      c, a
forget:
        ld      a, (hl)
        and     a, c
        ld      (hl), a
        ld      de, #_SHOT_STRUCK - _SHOT_SPARED
        add     hl, de
        ld      a, (hl)
        and     a, c
        ld      (hl), a
        ld      de, #_SHOT_SIZE + _SHOT_SPARED - _SHOT_STRUCK
        add     hl, de
        dec     b
        jr      nz, forget
forgotten:
        pop     hl
        add     sp, #3
        jp      (hl)
