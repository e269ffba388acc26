; thud_box_overlap_rect
; In: de = box, bc = rect. Out: a = 1 if they overlap, else 0. Clobbers: bc, de, hl.

; In: de and hl = a coordinate of each.
; Out: both past it, bc = that of the box less that of the rect.
.macro  SUBTRACT
        ld      a, (de)
        inc     de
        sub     a, (hl)
        inc     hl
        ld      c, a
        ld      a, (de)
        inc     de
        sbc     a, (hl)
        inc     hl
        ld      b, a
.endm

; In: de and hl = the sizes, bc = the difference. Out: hl = the high byte of its size.
.macro  SPANS_MEET met
        ld      a, (de)
        or      a, a
        ret     z
        ld      a, c
        sub     a, (hl)
        inc     hl
        ld      a, b
        sbc     a, (hl)
        jr      c, met
        inc     b
        jr      nz, rect_apart
        ld      a, (de)
        dec     a
        add     a, c
        jr      nc, rect_apart
        ld      a, (hl-)
        or      a, (hl)
        ret     z
        inc     hl
met:
.endm

        ld      l, c
        ld      h, b
        SUBTRACT
        inc     de
        inc     de
        inc     hl
        inc     hl
        SPANS_MEET rect_met_x
        dec     de
        dec     de
        dec     hl
        dec     hl
        dec     hl
        SUBTRACT
        inc     de
        inc     hl
        inc     hl
        SPANS_MEET rect_met_y
        ld      a, #1
        ret
rect_apart:
        xor     a, a
        ret
