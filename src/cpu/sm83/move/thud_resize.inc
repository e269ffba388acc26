#define BOX_BYTES 6

/* thud_resize. In: de = body, bc = map, and w, h and the anchor on the stack. Out: a. */
        push    de
        BEGIN_ASKING
        ld      hl, #ASK(BOX)
        ld      a, #<_resized
        ld      (hl+), a
        ld      (hl), #>_resized
        ld      hl, #_resized
        call    copy_box
        ldhl    sp, #4
        ld      a, (hl+)
        ld      c, a
        inc     hl
        ld      a, (hl)
        ld      de, #_resized
        ld      hl, #_resized + 4
        call    resize_span
        jr      c, refuse
        ldhl    sp, #5
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl)
        rra
        rra
        ld      de, #_resized + 2
        ld      hl, #_resized + 5
        call    resize_span
        jr      c, refuse
        call    _thud_kernel_embedded
        or      a, a
        jr      nz, refuse
        pop     de
        AT_DE   _ASKER_SEEN
        ld      (hl+), a
        ld      (hl), a
        AT_DE   _ASKER_BOX
        ld      de, #_resized
        call    copy_box
        ld      a, #1
        RETURN_PAST 3
refuse:
        pop     de
        xor     a, a
        RETURN_PAST 3

/* From de to hl. */
copy_box:
.rept BOX_BYTES
        ld      a, (de)
        ld      (hl+), a
        inc     de
.endm
        ret

/* In: de = where a span starts, hl = its size, c = its new size, a = the anchor, with bit 0 to hold
 * its start and bit 1 its end. Out: carry if it would leave the world. */
resize_span:
        ld      b, (hl)
        ld      (hl), c
        ld      l, a
        ld      a, b
        cp      a, c
        ret     z
        push    bc
        rr      l
        jr      nc, 1$
        ld      b, c
1$:     rr      l
        jr      c, 2$
        srl     b
        srl     c
2$:     ld      a, b
        sub     a, c
        ld      c, a
        sbc     a, a
        ld      b, a                    /* how far its start moves */
        ld      a, (de)
        ld      l, a
        inc     de
        ld      a, (de)
        xor     a, #0x80                /* so that the world runs from 0 */
        ld      h, a
        add     hl, bc
        sbc     a, a
        xor     a, b
        pop     bc
        rra
        ret     c
        ld      a, h
        xor     a, #0x80
        ld      (de), a
        dec     de
        ld      a, l
        ld      (de), a
        ld      b, #0
        dec     c
        add     hl, bc
        ret
