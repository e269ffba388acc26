; One bullet against walls. Each routine takes it in de, and keeps de.

; Out: de = its body, bc = the map.
.macro  BODY_AND_MAP
        AT_DE   _SHOT_BODY
        COPY    d, e, h, l
        ld      hl, #_thud_walled_map
        LOAD_BC
.endm

; thud_walled_move. Out: a = the blocked sides.
        AT_DE   _SHOT_VY+1
        ld      a, (hl)
        add     a, #4
        cp      a, #8
        call    nc, one_move
        jr      nc, move_in_strides
move:
        push    de
        BODY_AND_MAP
        call    _thud_move
        pop     de
        ret

; Out: carry if either velocity is at most 4 pixels a frame; if not, hl = vy.
one_move:
        AT_DE   _SHOT_VX+1
        call    is_slow
        ret     c
        AT_DE   _SHOT_VY+1
is_slow:
        ld      a, (hl-)
        add     a, #4
        cp      a, #8
        ret     nz
        ld      a, (hl)
        cp      a, #1
        ret

; Equal parts of the whole pixels that it is to go, until one is blocked. As a fresh body, it starts
; the first from the back of its pixel.
move_in_strides:
        AT_DE   _SHOT_STATE
        ld      a, (hl)
        push    af
        or      a, #THUD_FRESH
        ld      (hl+), a
        ld      a, (hl+)
        call    keep_whole_pixels
        push    bc
        push    af
        AT_DE   _SHOT_VY+2
        ld      a, (hl-)
        dec     hl
        call    keep_whole_pixels
        push    bc
        push    af
        ld      b, #1
1$:     call    one_move
        jr      c, next_stride
        call    halve
        AT_DE   _SHOT_VX
        call    halve
        sla     b
        jr      1$
next_stride:
        push    bc
        call    move
        pop     bc
        or      a, a
        jr      nz, 1$
        dec     b
        jr      nz, next_stride
1$:     AT_DE   _SHOT_VY+2
        pop     bc
        cp      a, #THUD_TOP
        jr      nc, 2$
        ld      (hl), b
2$:     dec     hl
        pop     bc
        ld      (hl), b
        dec     hl
        ld      (hl), c
        AT_DE   _SHOT_FX
        pop     bc
        ld      c, a
        and     a, #THUD_X_SIDES
        ld      a, c
        jr      nz, 3$
        ld      (hl), b
3$:     inc     hl
        pop     bc
        STORE   b, c
        ld      c, a
        pop     af
        and     a, #THUD_FRESH
        AT_DE   _SHOT_STATE
        or      a, (hl)
        ld      (hl), a
        ld      a, c
        ret

; In: hl = a velocity, a = its fraction. Out: bc = what it was, a = the fraction after a free move.
keep_whole_pixels:
        ld      c, (hl)
        ld      (hl), #0
        inc     hl
        ld      b, (hl)
        add     a, c
        ret     nc
        inc     (hl)
        ret

halve:
        inc     hl
        sra     (hl)
        dec     hl
        rr      (hl)
        ret

; thud_bullet_meet_wall(). In: a = the blocked sides.
_thud_walled_meet::
        call    note_wall
        call    tell_of_wall
        bit     4, a                    ; THUD_WALLS_DIE
        ret     nz
        AT_DE   _SHOT_WALL_SIDES
        ld      c, (hl)
        AT_DE   _SHOT_VX
        ld      a, #THUD_X_SIDES
        call    reverse_if_blocked
        AT_DE   _SHOT_VY
        ld      a, #THUD_Y_SIDES
reverse_if_blocked:
        and     a, c
        ret     z
        xor     a, a
        sub     a, (hl)
        ld      (hl+), a
        sbc     a, a
        sub     a, (hl)
        ld      (hl), a
        ret

; In: a = the blocked sides.
note_wall:
        push    de
        AT_DE   _SHOT_WALL_SIDES
        ld      (hl+), a
        push    hl
        ld      b, a
        and     a, #THUD_X_SIDES
        jr      z, 1$
        ld      b, a
1$:     push    bc
        inc     sp
        BODY_AND_MAP
        call    _thud_blocker
        pop     de
        ret

; Precedes the move of a bullet that passes walls.
_thud_walled_note_start::
        AT_DE   _SHOT_FX
        ld      a, #MOTION_BYTES
        ld      bc, #_before

; Copies a bytes from hl to bc.
copy:
        push    de
        ld      e, a
1$:     ld      a, (hl+)
        ld      (bc), a
        inc     bc
        dec     e
        jr      nz, 1$
        pop     de
        ret

; In: a = the blocked sides. It flies on as if there were none, and reports a wall other than the
; last.
_thud_walled_pass::
        push    af
        AT_DE   _SHOT_WALL_SIDES
        ld      bc, #(_before + MOTION_BYTES)
        ld      a, #WALL_BYTES
        call    copy
        pop     af
        call    note_wall
        AT_DE   _SHOT_SEEN
        xor     a, a
        ld      (hl+), a
        ld      (hl+), a
        inc     hl
        COPY    b, c, h, l
        ld      hl, #_before
        ld      a, #MOTION_BYTES
        call    copy
        push    hl
        push    de
        call    _thud_bullet_advance
        pop     de
        pop     bc
        ld      a, (bc)
        or      a, a
        jr      z, tell_of_wall
        AT_DE   _SHOT_WALL_SIDES+1
1$:     inc     bc
        ld      a, c
        cp      a, #<(_before + MOTION_BYTES + WALL_BYTES)
        ret     z
        ld      a, (bc)
        cp      a, (hl)
        inc     hl
        jr      z, 1$

; Out: a = its mode.
tell_of_wall:
        ld      a, (de)
        or      a, #THUD_MODE_MET_WALL
        ld      (de), a
        ret
