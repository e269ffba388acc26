; One bullet against walls. Each routine takes it in de, and keeps de.

X_SIDES = THUD_LEFT | THUD_RIGHT

; thud_bullet_meet_wall(). In: a = the blocked sides.
meet_wall:
        call    note_wall
        ld      a, (de)
        or      a, #THUD_MODE_MET_WALL
        ld      (de), a
        and     a, #THUD_MODE_WALLS
        cp      a, #THUD_WALLS_BOUNCE
        ret     nz
        SHOT    _SHOT_WALL_SIDES
        ld      c, (hl)
        SHOT    _SHOT_VX
        ld      a, #X_SIDES
        call    reverse_if_blocked
        SHOT    _SHOT_VY
        ld      a, #(THUD_TOP | THUD_BOTTOM)
reverse_if_blocked:
        and     a, c
        ret     z
        xor     a, a
        sub     a, (hl)
        ld      (hl+), a
        ld      a, #0
        sbc     a, (hl)
        ld      (hl), a
        ret

; In: a = the blocked sides.
note_wall:
        push    de
        SHOT    _SHOT_WALL_SIDES
        ld      (hl+), a
        push    hl
        ld      b, a
        and     a, #X_SIDES
        jr      z, 1$
        ld      b, a
1$:     push    bc
        inc     sp
        call    body_and_map
        call    _thud_blocker
        pop     de
        ret

; Out: de = its body, bc = the map.
body_and_map:
        SHOT    _SHOT_BODY
        ld      e, l
        ld      d, h
        LOAD_MAP
        ret

; thud_bullet_move_walled().
move_any_way:
        SHOT    _SHOT_X
        ld      bc, #_start
        call    copy_place
        SHOT    _SHOT_FX
        ld      a, (hl)
        ld      (bc), a
        inc     bc
        SHOT    _SHOT_FY
        ld      a, (hl)
        ld      (bc), a
        IF_SLOW _SHOT_VY, 1$
        IF_SLOW _SHOT_VX, 1$
        call    move_in_strides
        jr      2$
1$:     push    de
        call    body_and_map
        call    _thud_move
        pop     de
2$:     push    af
        ld      a, (de)
        and     a, #THUD_BULLET_SWEPT
        call    nz, note_travel
        pop     bc
        ld      a, (de)
        and     a, #THUD_MODE_WALLS
        ld      c, a
        ld      a, b
        or      a, a
        ret     z
        ld      a, c
        cp      a, #THUD_WALLS_PASS
        ld      a, b
        jp      nz, meet_wall

; It reports a wall other than the last one, and flies on as if there were none.
pass_wall:
        SHOT    _SHOT_WALL_SIDES
        ld      c, (hl)
        inc     hl
        push    bc                      ; b = the sides, c = those of the last wall
        ld      bc, #_last_wall
        call    copy_place
        pop     bc
        push    bc
        ld      a, b
        call    note_wall
        pop     bc
        ld      a, c
        or      a, a
        jr      z, 2$
        SHOT    _SHOT_WALL_SIDES+1
        ld      bc, #_last_wall
1$:     ld      a, (bc)
        cp      a, (hl)
        jr      nz, 2$
        inc     hl
        inc     bc
        ld      a, c
        cp      a, #<(_last_wall + 4)
        jr      nz, 1$
        jr      3$
2$:     ld      a, (de)
        or      a, #THUD_MODE_MET_WALL
        ld      (de), a
3$:     call    back_to_start
        ld      a, (hl+)
        ld      c, (hl)
        SHOT    _SHOT_FX
        ld      (hl), a
        SHOT    _SHOT_FY
        ld      (hl), c
        SHOT    _SHOT_SEEN
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
advance:
        push    de
        call    _thud_bullet_advance
        pop     de
        ret

; Out: hl = the fractions that it started with.
back_to_start:
        SHOT    _SHOT_X
        ld      b, h
        ld      c, l
        ld      hl, #_start

; Copies two words from hl to bc, and leaves both past them.
copy_place:
        call    copy_word
copy_word:
        ld      a, (hl+)
        ld      (bc), a
        inc     bc
        ld      a, (hl+)
        ld      (bc), a
        inc     bc
        ret

; Sets dx and dy to how far the move went, though it may have wrapped round the map.
note_travel:
        SHOT    _SHOT_VX+1
        ld      a, (hl)
        ld      bc, #0
        call    travelled
        push    af
        SHOT    _SHOT_VY+1
        ld      a, (hl)
        ld      bc, #2
        call    travelled
        SHOT    _SHOT_DX+1
        ld      (hl-), a
        pop     af
        ld      (hl), a
        ret

; In: bc = 0 for X or 2 for Y, a = the high byte of that velocity. Out: a.
travelled:
        push    de
        push    af
        SHOT    _SHOT_X
        add     hl, bc
        ld      d, h
        ld      e, l
        ld      hl, #_start
        add     hl, bc
        ld      a, (de)
        inc     de
        sub     a, (hl)
        inc     hl
        push    af
        ld      a, (de)
        sbc     a, (hl)
        ld      d, a
        pop     af
        ld      e, a
        ld      hl, #_walls
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        add     hl, bc
        ld      c, #_MAP_WIDTH
        add     hl, bc
        pop     af
        rla
        jr      nc, 2$
1$:     ld      a, d
        or      a, e
        jr      z, 3$
        bit     7, d
        jr      nz, 3$
        ld      a, e
        sub     a, (hl)
        ld      e, a
        inc     hl
        ld      a, d
        sbc     a, (hl)
        ld      d, a
        dec     hl
        jr      1$
2$:     bit     7, d
        jr      z, 3$
        ld      a, (hl+)
        add     a, e
        ld      e, a
        ld      a, (hl-)
        adc     a, d
        ld      d, a
        jr      2$
3$:     ld      a, e
        pop     de
        ret

; thud_move() as a staircase, which ends with the first stair that is blocked. Out: a = the sides.
move_in_strides:
        call    advance
        call    back_to_start
        SHOT    _SHOT_DX
        call    size_of_step
        ld      c, a
        inc     hl
        call    size_of_step
        cp      a, c
        jr      c, 1$
        ld      a, c
1$:     ld      b, #1                   ; the strides, a power of two
        ld      c, #4                   ; and the most pixels that so many can go
2$:     cp      a, c
        jr      c, 3$
        jr      z, 3$
        sla     b
        sla     c
        jr      2$
3$:     ld      hl, #_stairs
        ld      a, b
        ld      (hl+), a
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
next_stride:
        push    bc
        push    de
        SHOT    _SHOT_DX+1
        ld      bc, #_stairs + 2
        call    next_part
        push    hl
        SHOT    _SHOT_DX
        ld      bc, #_stairs + 1
        call    next_part
        push    hl
        call    body_and_map
        call    _thud_move_by
        pop     de
        pop     bc
        or      a, a
        jr      nz, 1$
        dec     b
        jr      nz, next_stride
        ret
1$:     ld      c, a
        SHOT    _SHOT_DX
        ld      b, (hl)
        inc     hl
        push    hl
        SHOT    _SHOT_FX
        ld      a, #X_SIDES
        call    press_if_blocked
        pop     hl
        ld      b, (hl)
        SHOT    _SHOT_FY
        ld      a, #(THUD_TOP | THUD_BOTTOM)

; In: hl = a fraction, b = the move on its axis, a = the sides there, c = those that were blocked.
; Out: a = c.
press_if_blocked:
        and     a, c
        jr      z, 1$
        ld      a, b
        rla
        ccf
        sbc     a, a
        ld      (hl), a
1$:     ld      a, c
        ret

; In: hl = dx or dy. Out: a = its size.
size_of_step:
        ld      a, (hl)
        bit     7, a
        ret     z
        cpl
        inc     a
        ret

; In: hl = dx or dy, bc = what rounding has left over of it. Out: hl = its next even part.
next_part:
        push    de
        call    size_of_step
        ld      e, a
        ld      a, (bc)
        add     a, e
        ld      e, a
        ld      a, (_stairs)
        ld      d, a
        dec     a
        and     a, e
        ld      (bc), a
        ld      a, e
        jr      2$
1$:     srl     a
2$:     srl     d
        jr      nz, 1$
        pop     de
        bit     7, (hl)
        ld      l, a
        ld      h, #0
        ret     z
        xor     a, a
        sub     a, l
        ld      l, a
        sbc     a, a
        ld      h, a
        ret
