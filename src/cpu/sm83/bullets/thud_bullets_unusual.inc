; The move and the test of the view, for the bullets that the main loop cannot finish.

; A register pair = the word at hl, less that pair and one. Steps past the word.
.macro  FROM_CORNER high, low
        scf
        ld      a, (hl+)
        sbc     a, low
        ld      low, a
        ld      a, (hl+)
        sbc     a, high
        ld      high, a
.endm

; Out: carry if the coordinate that went into FROM_CORNER is within the size at hl.
.macro  WITHIN  high, low
        ld      a, (hl+)
        add     a, low
        ld      a, (hl+)
        adc     a, high
.endm

; thud_flight_in_view
; In: bc = a bullet. Out: nz if any of it is in view. Clobbers: a, de, hl.
_thud_flight_in_view::
        push    bc
        AT_BC   _SHOT_X
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        LOAD_DE
        ld      hl, #_thud_flight_set
        ld      a, (hl+)
        ld      h, (hl)
        add     a, #_SET_ROOM + 7       ; its view
        ld      l, a
        jr      nc, at_view
        inc     h
at_view:
        FROM_CORNER b, c
        FROM_CORNER d, e
        WITHIN  b, c
        jr      nc, off_the_side
in_columns:
        WITHIN  d, e
        pop     bc
        sbc     a, a
        ret     c
        AT_BC   _SHOT_X+5
        call    reaches_in
        sbc     a, a
        ret
off_the_side:
        push    de
        push    hl
        COPY    d, e, b, c
        ldhl    sp, #4
        LOAD_BC
        AT_BC   _SHOT_X+4
        call    reaches_in
        pop     hl
        pop     de
        jr      c, in_columns
        pop     bc
        xor     a, a
        ret

; In: de = from FROM_CORNER, hl = the size of the bullet. Out: carry if it reaches that corner.
reaches_in:
        inc     de
        ld      a, e
        sub     a, (hl)
        ld      a, d
        sbc     a, #0
        ret

; In: hl = a coordinate, reg = a signed move. Out: hl = its high byte. Clobbers: a.
.macro  ADD_MOVE reg, done
        ld      a, reg
        add     a, (hl)
        ld      (hl+), a
        rra
        xor     a, reg
        add     a, a
        jr      nc, done
        inc     (hl)
        bit     7, reg
        jr      z, done
        dec     (hl)
        dec     (hl)
done:
.endm

; thud_bullet_advance
; In: de = a bullet. Out: bc = the bullet, e = dx, d = dy. Clobbers: a, hl.
_thud_bullet_advance::
        ld      c, e
        ld      b, d
; thud_flight_advance: the same, with the bullet in bc.
_thud_flight_advance::
        ld      hl, #_SHOT_VY
        add     hl, bc
        ld      a, (hl+)
        ld      d, (hl)
        inc     hl
        add     a, (hl)
        ld      (hl), a
        jr      nc, no_carry
        inc     d
no_carry:
        ld      hl, #_SHOT_VX
        add     hl, bc
        ld      a, (hl-)
        add     a, (hl)
        ld      (hl+), a
        inc     hl
        ld      a, (hl+)
        adc     a, #0
        ld      e, a
        ADD_MOVE e, advanced_x
        inc     hl
        ADD_MOVE d, advanced_y
        ld      hl, #_SHOT_DX
        add     hl, bc
        ld      a, e
        ld      (hl+), a
        ld      (hl), d
        ret
