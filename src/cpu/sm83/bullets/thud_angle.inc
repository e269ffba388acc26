; thud_tangent
; In: de = rise, bc = run. Out: a. Clobbers: de, hl.
_thud_tangent::
        ld      l, e
        ld      h, d
        ld      e, #2
tangent_bit:
        add     hl, hl
        jr      c, tangent_over
        ld      a, l
        sub     a, c
        ld      a, h
        sbc     a, b
        ccf
        jr      nc, tangent_shift
tangent_over:
        ld      a, l
        sub     a, c
        ld      l, a
        ld      a, h
        sbc     a, b
        ld      h, a
        scf
tangent_shift:
        rl      e
        jr      nc, tangent_bit
        ld      a, e
        ret

; thud_times_sine
; In: de = size, a = sine. Out: bc. Clobbers: a, hl.
_thud_times_sine::
        ld      hl, #0
        ld      b, #8
sine_bit:
        rrca
        jr      nc, sine_shift
        add     hl, de
sine_shift:
        srl     h
        rr      l
        dec     b
        jr      nz, sine_bit
        ld      c, l
        ld      b, h
        ret
