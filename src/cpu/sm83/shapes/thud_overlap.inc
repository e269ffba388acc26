; thud_box_overlap
; In: de = a, bc = b. Out: a = 1 if they overlap, else 0. Clobbers: bc, de, hl.

; In: de and hl = a coordinate of each box. Out: both past it, ac = the first less the second.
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
.endm

; In: de and hl = the sizes, c = the low byte of the difference, z if its high byte is 0 and not
; 255.
.macro  SPANS_MEET within, met
        ld      a, (de)
        jr      z, within
        add     a, c
        jr      nc, overlap_apart
        jr      z, overlap_apart
        ld      a, (hl)
        jr      met
within:
        ld      b, a
        ld      a, c
        cp      a, (hl)
        jr      nc, overlap_apart
        ld      a, b
met:
        or      a, a            ; the size of the one that starts later
        ret     z
.endm

        ld      l, c
        ld      h, b
        SUBTRACT
        inc     a
        cp      a, #2
        jr      nc, overlap_apart
        dec     a
        inc     de
        inc     de
        inc     hl
        inc     hl
        SPANS_MEET overlap_within_x, overlap_met_x
        dec     de
        dec     de
        dec     hl
        dec     hl
        SUBTRACT
        inc     a
        cp      a, #2
        jr      nc, overlap_apart
        dec     a
        inc     de
        inc     hl
        SPANS_MEET overlap_within_y, overlap_met_y
        ld      a, #1
        ret
overlap_apart:
        xor     a, a
        ret
