; A Game Boy has time for few slots, so these search `used` a byte at a time and keep no `full`.

; thud_pool_alloc
; In: de = a pool. Out: a = the slot. Clobbers: bc, hl.
_thud_pool_alloc::
        COPY    h, l, d, e
        ld      a, (hl+)
        cp      a, (hl)
        ld      a, #THUD_NO_SLOT
        ret     z
        inc     (hl)
        inc     hl
        push    hl
        AT_DE   POOL_USED
        ld      b, #-9
next_byte:
        ld      a, b
        add     a, #8
        ld      b, a
        ld      a, (hl+)
        inc     a
        jr      z, next_byte
        dec     hl
        ld      c, a                    ; its lowest set bit is the lowest that is clear in the byte
        or      a, (hl)
        ld      (hl), a
count_bits:
        inc     b
        rrc     c
        jr      nc, count_bits
        pop     hl
        ld      a, b
        cp      a, (hl)
        ret     nz
        inc     (hl)
        ret

; In: de = a pool, b = a slot. Out: hl = its byte of `used`; a = its bit there, z if that is clear.
find_used:
        ld      a, b
        and     a, #7
        add     a, #<_thud_bit_values
        ld      l, a
        adc     a, #>_thud_bit_values
        sub     a, l
        ld      h, a
        ld      c, (hl)
        ld      a, b
        rrca
        rrca
        rrca
        and     a, #31
        add     a, #POOL_USED
        ld      l, a
        ld      h, #0
        add     hl, de
        ld      a, c
        and     a, (hl)
        ret

; thud_pool_free
; In: de = a pool, a = a slot. Clobbers: a, bc, hl.
_thud_pool_free::
        ld      b, a
        call    find_used
        ret     z
        xor     a, (hl)
        ld      (hl), a
        COPY    h, l, d, e
        inc     hl
        dec     (hl)
        inc     hl
        ld      a, (hl)
        dec     a
        cp      a, b
        ret     nz
lower_end:
        dec     (hl)
        ret     z
        dec     b
        push    hl
        call    find_used
        pop     hl
        jr      z, lower_end
        ret
