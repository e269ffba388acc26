/* The arguments, from the stack pointer once the old box is pushed. */
#define NEW_W 8
#define NEW_H 9

/* thud_resize. In: de = body, bc = map, and w, h and the anchor on the stack. Out: a. */
#if ASKS_ROWS
/* If only the top edge moves, as in a crouch, the body's memory leads to the cells and stays
 * good. */
        ldhl    sp, #(NEW_H - 5)
        ld      a, (hl-)
        and     a, #THUD_Y_SIDES
        cp      a, #THUD_BOTTOM
        jr      nz, any_box
        ld      a, (hl-)
        push    af                      /* the new h */
        ld      a, (hl)
        AT_DE   _ASKER_BOX+4
        cp      a, (hl)
        jr      nz, not_the_head_alone
        dec     hl
        dec     hl
        ld      a, (hl+)
        inc     hl
        inc     hl
        add     a, (hl)
        cpl
        inc     a
        and     a, #IN_CELL             /* the pixels from the feet to the next row */
        ldhl    sp, #1
        ld      l, (hl)
        dec     l
        add     a, l
        WHOLE_CELLS
        push    af                      /* the rows from the feet's to the head's */
        inc     a
        call    _thud_kernel_read_rows
        jr      nc, follow_head
        pop     af
not_the_head_alone:
        pop     af
#endif

/* It changes the body's own box, and puts the old one back if that will not do. */
any_box:
        call    _thud_kernel_begin_asking
        ld      h, d
        ld      l, e
.rept 3
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        push    bc
.endm
        ldhl    sp, #NEW_W
        ld      a, (hl+)
        cp      a, c
        jr      z, 1$
        ld      c, a
        inc     hl
        ld      a, (hl)
        AT_DE   4
        call    resize_span
        jr      c, refuse
1$:     ldhl    sp, #NEW_H
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl)
        rra
        rra
        AT_DE   5
        inc     de
        inc     de
        call    resize_span
        jr      c, refuse
        call    _thud_kernel_embedded
        or      a, a
        jr      nz, refuse
        LOAD_HL_FROM _thud_kernel_ask+_ASK_BOX
        ld      de, #(_ASKER_SEEN - _ASKER_BOX)
        add     hl, de
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        inc     a
        add     sp, #6
        RETURN_PAST 3
refuse:
        LOAD_HL_FROM _thud_kernel_ask+_ASK_BOX
        ld      de, #5
        add     hl, de
        ld      e, #3
1$:     pop     bc
        ld      a, b
        ld      (hl-), a
        ld      a, c
        ld      (hl-), a
        dec     e
        jr      nz, 1$
        xor     a, a
        RETURN_PAST 3

#if ASKS_ROWS
/* In: as from thud_kernel_read_rows, and on the stack the rows and the new h. */
follow_head:
        bit     MET_SOLID_BIT, a
        jr      z, 1$
        add     sp, #4
        xor     a, a
        RETURN_PAST 3
1$:     ld      a, h
        AT_DE   _ASKER_ZONES
        sub     a, (hl)
        pop     bc
        ld      c, a                    /* zero if the zones are the same */
        AT_DE   _ASKER_FEET
        ld      a, (hl+)
        sub     a, b
        ld      (hl), a                 /* the head */
        ld      a, c
        pop     bc
        ld      c, a
        AT_DE   _ASKER_BOX+5
        ld      a, (hl)
        ld      (hl), b
        dec     hl
        dec     hl
        sub     a, b
        jr      nc, 2$
        dec     (hl)
2$:     dec     hl
        add     a, (hl)
        ld      (hl+), a
        jr      nc, 3$
        inc     (hl)
3$:     ld      a, c
        or      a, a
        ld      a, #~(THUD_X_SIDES | THUD_TOP)
        call    _thud_kernel_rows_changed
        RETURN_PAST 3
#endif

/* In: de = where a span starts, hl = its size, c = its new size, a = the anchor, with bit 0 to hold
 * its start and bit 1 its end. Out: carry if it would leave the world; if not, de is kept. */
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
