; In: de = pairs, a = an id. Out: bc = its slot. Clobbers: a, hl.
find_slot:
        swap    a
        ld      c, a
        and     a, #15
        ld      b, a
        xor     a, c
        AT_DE   PAIRS_SLOTS
        add     a, (hl)
        ld      c, a
        inc     hl
        ld      a, b
        adc     a, (hl)
        ld      b, a
        ret
