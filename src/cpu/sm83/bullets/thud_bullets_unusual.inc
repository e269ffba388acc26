; The move and the test of the view, for the bullets that the main loop cannot finish.

; Returns with no carry unless the bullet at bc is in view on this axis.
.macro  IN_VIEW axis, before, done
        ld      hl, #_SHOT_X + axis + axis
        add     hl, bc
        ld      a, (_thud_flight_back + axis + axis)
        add     a, (hl)
        ld      e, a
        inc     hl
        ld      a, (_thud_flight_back + axis + axis + 1)
        adc     a, (hl)
        ld      d, a
        inc     a
        jr      z, before
        ld      hl, #_thud_flight_view + axis + axis
        ld      a, e
        sub     a, (hl)
        inc     hl
        ld      a, d
        sbc     a, (hl)
        jr      done
before:
        ld      hl, #_SHOT_X + 4 + axis
        add     hl, bc
        ld      a, (hl)
        dec     a
        add     a, e
done:
        ret     nc
.endm

; thud_flight_in_view
; In: bc = a bullet. Out: carry if any of it is in view. Clobbers: a, de, hl.
_thud_flight_in_view::
        IN_VIEW 1, above_view, tested_rows
        IN_VIEW 0, left_of_view, tested_columns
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
