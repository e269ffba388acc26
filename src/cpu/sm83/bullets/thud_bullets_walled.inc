; thud_bullets_move_walled
; In: de = the set, bc = the map. Clobbers: all.
; It calls the mover itself for a bullet that one move serves, and leaves the rest to C.

.macro  LOAD_MAP
        ld      hl, #_walls
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
.endm

; Jumps if the velocity at this offset in the bullet at de is under 4 pixels a frame.
.macro  IF_SLOW offset, label
        ld      hl, #offset + 1
        add     hl, de
        ld      a, (hl)
        add     a, #4
        cp      a, #8
        jr      c, label
.endm

; In: de = a bullet, bc = the map. Out: a = the blocked sides.
.macro  MOVE_BODY
        ld      hl, #_SHOT_BODY
        add     hl, de
        ld      e, l
        ld      d, h
        call    _thud_move
.endm

        ld      hl, #_walls
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        ld      hl, #_SET_ROOM
        add     hl, de
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      (_last), a
        ld      a, (hl)
        ld      (_last + 1), a
        jr      walled_check

walled_in_c:
        call    _thud_bullet_move_walled
walled_done:
        pop     de
walled_next:
        ld      hl, #_SHOT_SIZE
        add     hl, de
        ld      e, l
        ld      d, h
walled_check:
        ld      a, (_last)
        cp      a, e
        jr      nz, walled_bullet
        ld      a, (_last + 1)
        cp      a, d
        ret     z
walled_bullet:
        ld      a, (de)
        and     a, #THUD_MODE_WALLS
        jr      z, walled_next
        push    de
        cp      a, #THUD_WALLS_PASS
        LOAD_MAP
        jr      z, walled_in_c
        IF_SLOW _SHOT_VX, walled_slow
        IF_SLOW _SHOT_VY, walled_slow
        jr      walled_in_c
walled_slow:
        ld      a, (de)
        and     a, #THUD_BULLET_SWEPT
        jr      nz, walled_swept
        MOVE_BODY
walled_moved:
        or      a, a
        jr      z, walled_done
        pop     de
        push    de
        push    af
        inc     sp
        LOAD_MAP
        call    _thud_bullet_meet_wall
        jr      walled_done

; Unless the map wraps, the move is the change in the low bytes.
walled_swept:
        ld      hl, #_MAP_WRAPPING
        add     hl, bc
        ld      a, (hl)
        or      a, a
        jr      nz, walled_in_c
        ld      hl, #_SHOT_X
        add     hl, de
        push    hl
        ld      a, (hl+)
        inc     hl
        ld      h, (hl)
        ld      l, a
        push    hl
        MOVE_BODY
        ld      b, a
        pop     de
        pop     hl
        ld      a, (hl+)
        sub     a, e
        ld      c, a
        inc     hl
        ld      a, (hl)
        sub     a, d
        ld      de, #_SHOT_DX + 1 - _SHOT_X - 2
        add     hl, de
        ld      (hl-), a
        ld      (hl), c
        ld      a, b
        jr      walled_moved
