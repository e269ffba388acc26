; thud_bullets_set_target
; In: de = the set, a = a number, and on the stack a box and hit_by. Clobbers: all.
_thud_bullets_set_target::
        push    de
        push    af
        call    find_target
        COPY    b, c, h, l
        ldhl    sp, #6
        LOAD_DE
        inc     hl
        ld      a, (hl)
        COPY    h, l, b, c
        STORE   d, e
        inc     hl
        ld      (hl+), a
        xor     a, a
        ld      (hl+), a                ; sensor
        or      a, d
        or      a, e
        jr      z, removed
.rept 4
        ld      a, (de)
        inc     de
        ld      (hl+), a
.endm
        pop     af
        pop     de
        ld      b, a
        AT_DE   _SET_ROOM+4             ; target_end
        cp      a, (hl)
        jr      c, counted
        inc     a
        ld      (hl), a
        jr      counted

removed:
        pop     bc
        pop     de
lower_end:
        AT_DE   _SET_ROOM+4
        ld      a, (hl)
        sub     a, #1
        jr      c, counted
        push    hl
        call    find_target
        ld      a, (hl+)
        or      a, (hl)
        pop     hl
        jr      nz, counted
        dec     (hl)
        jr      lower_end

; Every bullet forgets the number, which is in b.
counted:
        AT_DE   _SET_POOL_END
        ld      a, (hl)
        or      a, a
        jr      z, forgotten
        push    af
        ld      a, b
        AT_DE   _SET_ROOM
        ld      e, a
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

; In: de = the set, a = a number. Out: hl = that target. Clobbers: a.
find_target:
        ld      l, a
        ld      h, #0
        add     hl, hl
        add     hl, hl
        add     hl, hl
        add     hl, de
        AT_HL   _SET_TARGETS
        ret
