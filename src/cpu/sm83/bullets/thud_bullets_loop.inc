; thud_bullets_fly_many, or with SWEEPING thud_bullets_fly_swept
; In: de = the set. Clobbers: all.
; A bullet that is wholly in view and near no target never leaves the path from plain to next.

#define Y_HIGH (_SHOT_X + 3)

; In: a = a pixel of the view, b = the page. Out: a = its lane. Clobbers: c.
.macro  READ_LANE LANE
        swap    a
        LANE
        ld      c, a
        ld      a, (bc)
.endm

        ld      hl, #_SET_ROOM
        add     hl, de
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        push    bc
        call    _thud_flight_clear_lanes
        call    mark_targets
        pop     hl
        jp      check

; A coordinate has crossed into another 256 pixels. Bit 7 of move is its direction.
.macro  CROSS_PAGE move, back
        inc     (hl)
        bit     7, move
        jr      z, back
        dec     (hl)
        dec     (hl)
        jr      back
.endm
cross_x:
        CROSS_PAGE c, moved_x
cross_y:
        CROSS_PAGE b, moved_y

plain:
        ld      de, #_SHOT_VY
        add     hl, de
        ld      a, (hl+)
        ld      b, (hl)
        inc     hl
        add     a, (hl)
        ld      (hl), a
        ld      a, d
        adc     a, b
        ld      b, a
        ld      de, #_SHOT_VX - _SHOT_VY - 2
        add     hl, de
        ld      a, (hl-)
        add     a, (hl)
        ld      (hl+), a
        inc     hl
        ld      a, (hl+)
        ld      c, a
        adc     a, (hl)
        ld      (hl+), a
        ld      e, a
        rra
        xor     a, c
        add     a, a
        jr      c, cross_x
; In: e = the low byte of x, hl = its high byte, b = the move of y.
moved_x:
        ld      a, (_thud_flight_back)
        add     a, e
        ld      e, a
        ld      a, (_thud_flight_back + 1)
        adc     a, (hl)
        ld      c, a
        inc     hl
        ld      a, b
        add     a, (hl)
        ld      (hl+), a
        ld      d, a
        rra
        xor     a, b
        add     a, a
        jr      c, cross_y
moved_y:
        ld      a, (_thud_flight_back + 2)
        add     a, d
        ld      d, a
        ld      a, (_thud_flight_back + 3)
        adc     a, (hl)
        or      a, c
        jr      nz, at_edge
        ld      b, #COLUMN_PAGE
        ld      a, e
        READ_LANE COLUMN_LANE
        or      a, a
        jr      z, at_edge
        ld      e, a
        dec     b
        ld      a, d
        READ_LANE ROW_LANE
        or      a, a
        jr      z, at_edge
        or      a, e
        inc     a
        jr      nz, near_target
next:
        ld      de, #_SHOT_SIZE - Y_HIGH
step:
        add     hl, de
check:
        ld      a, (_thud_flight_end)
        cp      a, l
        jr      z, maybe_done
bullet:
        ld      a, (hl)
        dec     a
        jr      z, plain
        inc     a
        jr      nz, special
        ld      de, #_SHOT_SIZE
        jr      step
maybe_done:
        ld      a, (_thud_flight_end + 1)
        cp      a, h
        jr      nz, bullet
#if SWEEPING
        jp      remember_targets
#else
        ret
#endif

; In: a = minus the targets in its lanes, hl = the high byte of y.
near_target:
        cpl
        inc     a
        ld      c, a
        push    hl
        dec     hl
        ld      a, (hl-)
        ld      d, a
        dec     hl
        ld      e, (hl)
        call    sift_end
        pop     hl
        jr      z, next
        ld      de, #-Y_HIGH
        add     hl, de
        ld      c, l
        ld      b, h
        call    _thud_flight_hit
; In: bc = the bullet.
finished:
        ld      hl, #_SHOT_SIZE
        add     hl, bc
        jr      check

at_edge:
        ld      de, #-Y_HIGH
        add     hl, de
        ld      c, l
        ld      b, h
; As thud_bullet_settle. In: bc = the bullet.
settle:
        call    _thud_flight_in_view
        jp      nz, settle_in_view
        call    _thud_flight_kill
        jr      finished

; In: hl = a bullet, a = its mode.
special:
        bit     1, a
        jr      z, aged
        ld      c, a
        inc     hl
        inc     hl
        dec     (hl)
        ld      a, (hl-)
        dec     hl
        dec     a
        cp      a, #254
        call    nc, age_high
        ld      a, c
aged:
        and     a, #~(THUD_MODE_FLYING | THUD_MODE_TIMED)
        jp      z, plain
#if SWEEPING
        bit     3, a
        jr      nz, swept
#endif
        ld      c, a
        and     a, #~THUD_MODE_WALLS
        jr      nz, unusual
        ld      b, a
        ld      de, #_SHOT_X
        add     hl, de
        ld      a, (hl+)
        ld      e, a
        jp      moved_x
unusual:
        ld      a, c
        ld      c, l
        ld      b, h
        and     a, #THUD_MODE_WALLS | THUD_BULLET_SWEPT
        call    z, _thud_flight_advance
        jr      settle

; In: hl = a bullet, c = its mode, a = 255 if the low byte of its life is now 0, or 254 if 255.
age_high:
        push    hl
        inc     hl
        inc     hl
        inc     hl
        inc     a
        jr      z, low_is_zero
        dec     (hl)
        pop     hl
        ret
low_is_zero:
        or      a, (hl)
        pop     hl
        ret     nz
        set     6, (hl)
        ld      c, (hl)
        ret

#if SWEEPING
#include "thud_bullets_swept.inc"
#else
sift_end = sift
#endif

settle_in_view:
        ld      a, (bc)
        and     a, #THUD_BULLET_SWEPT
        jr      nz, settle_life
        ld      hl, #_SHOT_X
        add     hl, bc
        ld      a, (hl+)
        ld      e, a
        inc     hl
        ld      d, (hl)
        push    bc
        ld      b, #COLUMN_PAGE
        ld      a, (_thud_flight_back)
        add     a, e
        READ_LANE COLUMN_LANE
        ld      l, a
        dec     b
        ld      a, (_thud_flight_back + 2)
        add     a, d
        READ_LANE ROW_LANE
        or      a, l
        xor     a, #0xFF
        ld      c, a
        call    nz, sift_end
        pop     bc
        call    nz, _thud_flight_hit
settle_life:
        ld      a, (bc)
        and     a, #THUD_MODE_MET_WALL | THUD_MODE_LAST_FRAME
        call    nz, _thud_flight_expire
        jp      finished
