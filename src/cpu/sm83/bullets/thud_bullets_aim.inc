; It pushes the type and the set, and then finds x and y here.
#define ARG_X 6
#define ARG_Y 8
#define ARG_REST 10

; thud_bullets_fire_at
; In: de = the set, bc = a type; on the stack x, y, to_x, to_y, speed, owner.
; Out: bc. Clobbers: all.
_thud_bullets_fire_at::
        push    bc
        push    de
        ldhl    sp, #ARG_REST + 2
        LOAD_DE
        push    de
        ldhl    sp, #ARG_REST + 2
        LOAD_DE
        push    de
        ldhl    sp, #ARG_X + 4
        call    middle
        push    de
        inc     bc
        ldhl    sp, #ARG_Y + 6
        call    middle
        COPY    b, c, d, e
        pop     de
        call    _thud_angle_to
        ldhl    sp, #ARG_REST + 4
        call    thud_launch
        add     sp, #4
        pop     hl
        add     sp, #11
        jp      (hl)

; In: hl = x or y, two words before its goal; bc = the size of the bullet. Keeps: bc.
; Out: de = of its two middle pixels, the one nearer the goal.
middle:
        ld      a, (bc)
        srl     a
        add     a, (hl)
        ld      e, a
        inc     hl
        ld      a, (hl+)
        adc     a, #0
        ld      d, a
        ld      a, (bc)
        rra
        ret     c
        inc     hl
        inc     hl
        ld      a, (hl+)
        sub     a, e
        ld      a, (hl)
        sbc     a, d
        rra
        xor     a, d
        xor     a, (hl)
        rla
        ret     nc
        dec     de
        ret

; In: a = an angle, hl = the speed and then the owner; the stack as above. Out: bc = the bullet.
thud_launch::
        ld      c, a
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl)
        push    af
        inc     sp
        push    de
        push    bc
        ld      a, c
        call    along
        pop     hl
        pop     de
        push    bc                      ; vy
        ld      a, l
        add     a, #64
        call    along
        push    bc                      ; vx
.rept 2                                 ; y, and then x
        ldhl    sp, #ARG_Y + 7
        LOAD_BC
        push    bc
.endm
        ldhl    sp, #11
        LOAD_DE
        inc     hl
        LOAD_BC
        call    _thud_bullets_fire
        ret

; In: a = an angle, de = a speed. Out: bc = that times its sine. Clobbers: all.
along:
        push    de
        call    _thud_sin
        pop     de
        ld      a, b
        xor     a, d
        push    af                      ; bit 7: backward
        bit     7, d
        call    nz, negate
        bit     7, d
        jr      z, have_size
        dec     de
have_size:
        ld      a, c
        bit     7, b
        jr      z, have_sine
        cpl
        inc     a
have_sine:
        or      a, a
        jr      nz, scale
        or      a, b
        jr      nz, scaled              ; a sine of one
scale:
        call    _thud_times_sine
        COPY    d, e, b, c
scaled:
        pop     af
        rla
        call    c, negate
        COPY    b, c, d, e
        ret

negate:
        xor     a, a
        sub     a, e
        ld      e, a
        sbc     a, a
        sub     a, d
        ld      d, a
        ret
