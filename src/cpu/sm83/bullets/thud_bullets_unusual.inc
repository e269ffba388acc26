; The move and the test of the view, for the bullets that the main loop cannot finish.

; thud_flight_in_view
; In: bc = a bullet. Out: nz if any of it is in view. Clobbers: a, de, hl.
_thud_flight_in_view::
        push    bc
        AT_BC   _SHOT_X
        COPY    d, e, h, l
        ld      hl, #_thud_flight_set
        ld      a, (hl+)
        add     a, #_SET_ROOM + 7
        ld      c, a
        ld      a, (hl)
        adc     a, #0
        ld      b, a
        call    _thud_box_overlap_rect
        pop     bc
        or      a, a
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
