; A leg is a side in c and a distance in b.

; thud_body_fly
; In: de = a body. Out: nothing. Keeps: de.
        call    thud_stride_x
        call    nz, thud_glide
        call    thud_stride_y
        ret     z

; In: de = a body, bc = a leg. Keeps: bc, de.
thud_glide::
        AT_DE   _BODY_SEEN
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        AT_DE   _BODY_X
        ld      a, c
        and     a, #THUD_X_SIDES
        jr      nz, 1$
        inc     hl
        inc     hl
1$:     ld      a, c
        and     a, #THUD_BACK_SIDES
        ld      a, (hl)
        jr      nz, 2$
        add     a, b
        ld      (hl+), a
        ret     nc
        inc     (hl)
        ret
2$:     sub     a, b
        ld      (hl+), a
        ret     nc
        dec     (hl)
        ret

.macro  STRIDE  velocity, fraction, fresh, forward
        AT_DE   velocity
        LOAD_BC
        or      a, b
        ret     z
        AT_DE   _BODY_STATE
        bit     fresh, (hl)
        res     fresh, (hl)
        AT_DE   fraction
        ld      a, #forward
.endm

; In: de = a body. Out: z if it has no velocity on the axis, or else bc = the leg that is due.
; Keeps: de.
thud_stride_x::
        STRIDE  _BODY_VX, _BODY_FX, 4, THUD_RIGHT
        jr      stride
thud_stride_y::
        STRIDE  _BODY_VY, _BODY_FY, 5, THUD_BOTTOM
stride:
        jr      z, 1$
        ld      (hl), #0                ; a fresh body starts at the back of its pixel
        bit     7, b
        jr      z, 1$
        dec     (hl)
1$:     push    af
        ld      a, (hl)
        add     a, c
        ld      (hl), a
        pop     hl
        ld      c, h
        ld      a, b
        adc     a, #0
        bit     7, b
        jr      z, 2$
        cpl
        inc     a
        srl     c
2$:     ld      b, a
        or      a, c
        ret
