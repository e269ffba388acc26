; In: hl = a set of bits, b = the number before its first.
; Out: b = the number of its lowest clear bit, c = that bit, hl = its byte. Clobbers: a.
skip_full_byte:
        inc     hl
        ld      a, b
        add     a, #8
        ld      b, a
first_clear:
        ld      a, (hl)
        inc     a
        jr      z, skip_full_byte
        ld      c, a
        ld      a, (hl)
        cpl
        and     a, c
        ld      c, a
count_bits:
        inc     b
        rrca
        jr      nc, count_bits
        ret

; thud_pool_alloc
; In: de = a pool. Out: a = the slot. Clobbers: bc, hl.
_thud_pool_alloc::
        ld      l, e
        ld      h, d
        ld      a, (hl+)
        cp      a, (hl)
        ld      a, #THUD_NO_SLOT
        ret     z
        inc     (hl)
        inc     hl
        push    hl
        inc     hl
        ld      b, a
        call    first_clear
        push    hl
        push    bc
        ld      a, b
        add     a, #POOL_USED
        ld      l, a
        ld      h, #0
        add     hl, de
        ld      a, b
        add     a, a
        add     a, a
        add     a, a
        dec     a
        ld      b, a
        call    first_clear
        ld      a, (hl)
        or      a, c
        ld      (hl), a
        inc     a
        ld      a, b
        pop     bc
        pop     hl
        ld      b, a
        jr      nz, taken
        ld      a, (hl)
        or      a, c
        ld      (hl), a
taken:
        pop     hl
        ld      a, b
        cp      a, (hl)
        ret     nz
        inc     (hl)
        ret

; In: de = a pool, b = a slot. Out: a = its bit, hl = its byte of used, c = the index of that.
find_used:
        ld      a, b
        ld      hl, #POOL_USED
; The same for number a, in the set at offset hl.
find_bit:
        add     hl, de
        push    de
        ld      e, a
        rrca
        rrca
        rrca
        and     a, #31
        ld      c, a
        add     a, l
        ld      l, a
        adc     a, h
        sub     a, l
        ld      h, a
        ld      a, e
        and     a, #7
        add     a, #<_thud_bit_values
        ld      e, a
        adc     a, #>_thud_bit_values
        sub     a, e
        ld      d, a
        ld      a, (de)
        pop     de
        ret

; thud_pool_free
; In: de = a pool, a = a slot. Clobbers: a, bc, hl.
_thud_pool_free::
        ld      b, a
        call    find_used
        and     a, (hl)
        ret     z
        inc     (hl)
        push    af
        dec     (hl)
        xor     a, (hl)
        ld      (hl), a
        pop     af
        jr      nz, freed
        ld      a, c
        ld      hl, #POOL_FULL
        call    find_bit
        xor     a, (hl)
        ld      (hl), a
freed:
        ld      l, e
        ld      h, d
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
        and     a, (hl)
        pop     hl
        jr      z, lower_end
        ret
