; In: de = a camera, bc = a map; on the stack the size of the view.
_thud_camera_init::
        push    bc
        CLEAR   _CAMERA_BYTES
        ARGUMENTS 2
        TAKE    _VIEW_W, 4
        pop     bc
        AT_BC   _MAP_WIDTH
        call    fit
        push    hl
        AT_DE   _DEAD_X-2
        ld      (hl), a
        pop     hl
        call    fit
        AT_DE   _DEAD_X-3
        ld      (hl), a
        RETURN  4

; One axis. In: de = the start of the view, hl = the size of the map.
; Out: both at the next axis, a = an eighth of the view.
fit:
        LOAD_BC
        inc     hl
        push    hl
        AT_DE   _VIEW_W
        ld      a, c
        sub     a, (hl)
        ld      c, a
        inc     hl
        ld      a, b
        sbc     a, (hl)
        ld      b, a
        jr      nc, have_max
        inc     bc                      ; a map smaller than the view stays in its middle
        sra     b
        rr      c
        COPY    h, l, d, e
        STORE   b, c
        AT_DE   _MIN_X
        STORE   b, c
have_max:
        AT_DE   _MAX_X
        STORE   b, c
        AT_DE   _VIEW_W
        LOAD_HL
.rept 5
        add     hl, hl
.endm
        ld      a, h
        inc     de
        inc     de
        pop     hl
        ret

.macro  SET_ASIDE
        ld      a, (hl)
        push    af
        xor     a, a
        ld      (hl+), a
.endm

; In: de = a camera, bc = a box.
_thud_camera_centre::
        AT_DE   _DEAD_X
        SET_ASIDE
        SET_ASIDE
        AT_DE   _SPEED
        SET_ASIDE
        push    de
        push    bc
        TAKE    0, 4                    ; so that it is near, however far the jump
        pop     bc
        call    _thud_camera_follow
        pop     de
        AT_DE   _SPEED
        pop     af
        ld      (hl), a
        AT_DE   _DEAD_X+1
        pop     af
        ld      (hl-), a
        pop     af
        ld      (hl), a
        ret
