/* thud_unstick. In: de = body, bc = map, and the reach on the stack. Out: a. */
        push    de
        call    _thud_kernel_begin_asking
        ld      h, d
        ld      l, e
        STORE_HL_AT _stuck
        AT_DE   4
        ld      a, (hl+)
        ld      (_trial + 4), a
        ld      a, (hl)
        ld      (_trial + 5), a
        ldhl    sp, #4
        ld      a, (hl)
        ld      (_most), a
        call    _thud_kernel_embedded
        or      a, a
        jr      z, free
        ld      hl, #ASK(BOX)
        ld      a, #<_trial
        ld      (hl+), a
        ld      (hl), #>_trial
        ld      bc, #0

/* Throughout, bc = the distance and de = dy. */
next_distance:
        ld      a, (_most)
        ld      e, a
        ld      d, #0
        ld      h, d
        ld      l, e
        add     hl, hl
        ld      a, c
        sub     a, l
        ld      a, b
        sbc     a, h
        ld      a, d
        jr      nc, answer
        inc     bc
        call    negate_de
next_dy:
        push    bc
        push    de
        bit     7, d
        call    z, negate_de
        ld      h, b
        ld      l, c
        add     hl, de                  /* dx */
        ld      a, (_most)
        sub     a, l
        sbc     a, a
        or      a, h
        pop     de
        push    de
        call    z, try_both_sides
        pop     de
        pop     bc
        jr      z, place
        ld      a, (_most)
        xor     a, e
        or      a, d
        inc     de
        jr      nz, next_dy
        jr      next_distance

place:
        ld      hl, #_trial
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        FOLLOW
        pop     de
        push    de
        push    hl
        call    _thud_body_place
free:
        ld      a, #1
answer:
        pop     de
        RETURN_PAST 1

/* In: hl = dx, de = dy. Out: z if `trial` is a free place. */
try_both_sides:
        push    hl
        ld      c, #IN_CELL
#if THUD_SLOPES
        ld      a, l
        or      a, a
        jr      nz, 1$
        ld      c, a                    /* a slope's surface is at any height */
1$:
#endif
        ld      a, (_trial + 5)
        ld      b, a
        LOAD_HL_FROM _stuck
        inc     hl
        inc     hl
        call    shift_span
        pop     de
        ret     nz
        STORE_HL_AT _trial+2
        push    de
        call    negate_de
        call    try_dx
        pop     de
        ret     z
        ld      a, e
        cp      a, #1
        ret     c
try_dx:
        ld      c, #IN_CELL
        ld      a, (_trial + 4)
        ld      b, a
        LOAD_HL_FROM _stuck
        call    shift_span
        ret     nz
        STORE_HL_AT _trial
        call    _thud_kernel_embedded
        or      a, a
        ret

/* worth_trying(). In: hl = where a span's start is, b = its size, de = how far to shift it, c = the
 * bits of its trailing edge that must be at a cell's. Out: z and hl = its new start, if it is. */
shift_span:
        FOLLOW
        ld      a, d
        or      a, e
        ret     z
        ld      a, h
        xor     a, #0x80                /* so that the world runs from 0 */
        ld      h, a
        add     hl, de
        sbc     a, a
        xor     a, d
        ret     nz
        push    hl
        dec     b
        ld      e, b
        ld      b, d
        ld      d, a
        add     hl, de
        ld      e, l
        pop     hl
        sbc     a, a
        ret     nz
        ld      a, h
        xor     a, #0x80
        ld      h, a
        ld      a, l
        inc     b
        jr      nz, 1$
        ld      a, e
        cpl
1$:     and     a, c
        ret

negate_de:
        xor     a, a
        sub     a, e
        ld      e, a
        ld      a, #0
        sbc     a, d
        ld      d, a
        ret
