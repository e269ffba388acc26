; thud_angle_to
; In: de = x, bc = y, and on the stack to_x and to_y. Out: a. Clobbers: all.
_thud_angle_to::
        ldhl    sp, #2
        call    distance
        push    af                      ; carry: it is to the left
        call    distance
        push    af                      ; carry: it is above
        ld      a, b
        or      a, c
        jr      z, in_first_quarter
        ld      a, e
        sub     a, c
        ld      a, d
        sbc     a, b
        jr      nc, shallow
        call    arctangent
        cpl
        add     a, #THUD_ANGLE_DOWN + 1
        jr      in_first_quarter
shallow:
        call    swap_axes
        call    arctangent
in_first_quarter:
        ld      e, a
        pop     bc
        pop     af
        ld      a, e
        jr      nc, in_lower_half
        cpl
        add     a, #THUD_ANGLE_LEFT + 1
in_lower_half:
        bit     4, c
        jr      z, have_angle
        cpl
        inc     a
have_angle:
        pop     hl
        add     sp, #4
        jp      (hl)

; In: de = rise, bc = run. Out: a.
arctangent:
        call    _thud_tangent
        ld      hl, #_tangent_ends - 1
        ld      e, a
        srl     e
        srl     e
        ld      d, #0
        add     hl, de
        dec     e
next_angle:
        inc     hl
        inc     e
        cp      a, (hl)
        jr      nc, next_angle
        ld      a, e
        ret

; In: de = a coordinate, hl = where another is. Out: hl is past that, and carry if it is the less;
; bc = the distance between them, and de = what bc was.
distance:
        push    bc
        ld      a, (hl+)
        sub     a, e
        ld      e, a
        ld      a, (hl)
        sbc     a, d
        ld      b, a
        rra
        xor     a, d
        xor     a, (hl)
        inc     hl
        ld      d, b
        pop     bc
        rla
        jr      nc, swap_axes
        xor     a, a
        sub     a, e
        ld      e, a
        sbc     a, a
        sub     a, d
        ld      d, a
        scf
swap_axes:
        push    de
        COPY    d, e, b, c
        pop     bc
        ret
