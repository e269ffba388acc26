; The part of the main loop for swept bullets.

; In: hl = a coordinate, move = how far it came, b = the page.
; Out: a = the lanes at both ends ANDed, or 0 if there may be one between. Clobbers: c, move.
.macro  TRAIL_LANES axis, move, LANE, done
        ld      a, move
        add     a, #16
        cp      a, #33
        sbc     a, a
        jr      z, done
        ld      a, (_thud_flight_back + axis + axis)
        add     a, (hl)
        push    af
        sub     a, move
        READ_LANE LANE
        ld      move, a
        pop     af
        READ_LANE LANE
        and     a, move
done:
.endm

; In: hl = a coordinate, at = its move.
; Out: at = the lower end of the move, and the pad grown by it.
.macro  TRAIL_START axis, at, ahead, done
        ld      a, at
        bit     7, a
        jr      z, ahead
        cpl
        inc     a
        ld      at, #0
ahead:
        ld      b, a
        ld      a, (hl)
        sub     a, at
        ld      at, a
        ld      a, (_thud_flight_reach + axis)
        or      a, #1
        add     a, b
        jr      nc, done
        sbc     a, a
done:
        ld      (_pad + axis), a
.endm

; Out: e, d = the move of the bullet at bc.
.macro  LOAD_MOVE
        ld      hl, #_SHOT_DX
        add     hl, bc
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
.endm

; In: hl = a bullet, a = its mode.
swept:
        ld      c, l
        ld      b, h
        and     a, #THUD_MODE_WALLS
        jr      z, swept_free
        LOAD_MOVE
        jr      swept_moved
swept_free:
        call    _thud_flight_advance
swept_moved:
        push    bc
        ld      hl, #_SHOT_X
        add     hl, bc
        ld      b, #COLUMN_PAGE
        TRAIL_LANES 0, e, COLUMN_LANE, read_columns
        ld      e, a
        inc     hl
        inc     hl
        dec     b
        TRAIL_LANES 1, d, ROW_LANE, read_rows
        ld      d, a
        pop     bc
        or      a, e
        inc     a
        call    nz, swept_near

; In lanes that are in view, only the high bytes are left to check. e or d is 0 if unsure.
        xor     a, a
        cp      a, e
        jr      z, swept_unsure
        cp      a, d
        jp      z, settle
        ld      a, (_thud_flight_back + 2)
        add     a, (hl)
        inc     hl
        ld      a, (_thud_flight_back + 3)
        adc     a, (hl)
        ld      d, a
        ld      hl, #_SHOT_X
        add     hl, bc
        ld      a, (_thud_flight_back)
        add     a, (hl)
        inc     hl
        ld      a, (_thud_flight_back + 1)
        adc     a, (hl)
        or      a, d
        jp      nz, settle
        jp      settle_life
swept_unsure:
        ld      a, (bc)
        or      a, a
        jp      nz, settle
        jp      finished

; In: bc = a bullet, a = minus the targets in its lanes. Out: e = 0 if it was swept. Clobbers: a.
swept_near:
        push    hl
        push    de
        push    bc
        cpl
        inc     a
        push    af
        LOAD_MOVE
        ld      hl, #_SHOT_X
        add     hl, bc
        TRAIL_START 0, e, went_right, padded_x
        inc     hl
        inc     hl
        TRAIL_START 1, d, went_down, padded_y
        pop     af
        ld      c, a
        call    sift
        pop     bc
        pop     de
        pop     hl
        ret     z
        push    bc
        push    af
        inc     sp
        xor     a, a
        ld      (_thud_flight_near), a
        ld      hl, #_thud_flight_set
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        call    _thud_bullet_sweep
        pop     bc
        ld      e, #0
        ret

; sift, for a bullet that is not swept. A pad is never 0, since a trail of 255 may be longer.
sift_end:
        ld      a, (_thud_flight_reach)
        or      a, #1
        ld      (_pad), a
        ld      a, (_thud_flight_reach + 1)
        or      a, #1
        ld      (_pad + 1), a
        jp      sift

; Copies the place of each target to its from_x and from_y.
remember_targets:
        ld      hl, #_thud_flight_targets
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ld      a, (_thud_flight_count)
        or      a, a
        ret     z
        ld      b, a
remember_target:
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        inc     hl
        inc     hl
        or      a, e
        jr      z, remember_none
.rept 3
        ld      a, (de)
        ld      (hl+), a
        inc     de
.endm
        ld      a, (de)
        ld      (hl+), a
remembered:
        dec     b
        jr      nz, remember_target
        ret
remember_none:
        ld      e, #4
        add     hl, de
        jr      remembered
