; In: de = a bullet. Out: hl = one of its fields.
.macro  SHOT    field
        ld      hl, #field
        add     hl, de
.endm

.macro  LOAD_MAP
        ld      hl, #_walls
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
.endm

; Jumps if this velocity of the bullet at de is under 4 pixels a frame.
.macro  IF_SLOW field, label
        ld      hl, #field + 1
        add     hl, de
        ld      a, (hl)
        add     a, #4
        cp      a, #8
        jr      c, label
.endm

; thud_bullets_move_walled. In: de = the set, bc = the map. Clobbers: all.
        SHOT    _SET_ROOM
        ld      a, c
        ld      (_walls), a
        ld      a, b
        ld      (_walls + 1), a
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      (_last), a
        ld      c, a
        ld      a, (hl)
        ld      (_last + 1), a
        ld      a, c
        jr      walled_check

walled_unusual:
        call    move_any_way
walled_done:
        pop     de
walled_next:
        SHOT    _SHOT_SIZE
        ld      e, l
        ld      d, h
        ld      a, (_last)
walled_check:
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
        ld      a, (de)
        and     a, #(THUD_MODE_WALLS | THUD_BULLET_SWEPT)
        cp      a, #THUD_WALLS_DIE
        jr      z, 1$
        cp      a, #THUD_WALLS_BOUNCE
        jr      nz, walled_unusual
1$:     IF_SLOW _SHOT_VY, walled_slow
        IF_SLOW _SHOT_VX, walled_slow
        jr      walled_unusual
walled_slow:
        SHOT    _SHOT_BODY
        ld      e, l
        ld      d, h
        LOAD_MAP
        call    _thud_move
        or      a, a
        jr      z, walled_done
        pop     de
        push    de
        call    meet_wall
        jr      walled_done
