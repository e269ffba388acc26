; A frame with walls: moves the bullets that heed them, and then flies the set as FLY does.

#if SWEEPING
; Moves the bullet at de, and sets its dx and dy. Out: a = the blocked sides.
.macro  MOVE ?no_wrap, ?done
        AT_DE   _SHOT_X
        ld      a, (_wraps)
        or      a, a
        jr      z, no_wrap
        call    move_and_unwrap
        jr      done
no_wrap:
        ld      a, (hl+)
        inc     hl
        ld      b, (hl)
        ld      c, a
        push    bc
        call    _thud_walled_move
        pop     bc
        push    af
        AT_DE   _SHOT_X
        ld      a, (hl+)
        sub     a, c
        ld      c, a
        inc     hl
        ld      a, (hl)
        sub     a, b
        AT_DE   _SHOT_DX+1
        ld      (hl-), a
        ld      (hl), c
        pop     af
done:
.endm
#else
.macro  MOVE
        call    _thud_walled_move
.endm
#endif

; In: de = the set, bc = the map. Throughout, de = a bullet and bc = the end of the room.
        push    de
        ld      hl, #_thud_walled_map
        STORE   b, c
#if SWEEPING
        AT_BC   _MAP_WRAPPING_EDGES
        ld      a, (hl)
        ld      (_wraps), a
#endif
        AT_DE   _SET_ROOM
        LOAD_DE
        inc     hl
        LOAD_BC
        jr      check

passing:
        call    _thud_walled_note_start
        MOVE
        or      a, a
        call    nz, _thud_walled_pass
        jr      moved
bullet:
        ld      a, (de)
        and     a, #THUD_MODE_WALLS
        jr      z, next_bullet
        push    bc
        cp      a, #THUD_WALLS_PASS
        jr      z, passing
        MOVE
        or      a, a
        call    nz, _thud_walled_meet
moved:
        pop     bc
next_bullet:
        AT_DE   _SHOT_SIZE
        COPY    d, e, h, l
check:
        ld      a, c
        cp      a, e
        jr      nz, bullet
        ld      a, b
        cp      a, d
        jr      nz, bullet
        pop     de
        jp      FLY

#if SWEEPING
; MOVE on a map that the bullet may wrap round. In: hl = its x.
move_and_unwrap:
        LOAD_BC
        inc     hl
        LOAD_HL
        push    hl
        push    bc
        call    _thud_walled_move
        ld      (_blocked), a
        AT_DE   _SHOT_VX+1
        xor     a, a
        pop     bc
        call    travelled
        AT_DE   _SHOT_DX
        ld      (hl), a
        AT_DE   _SHOT_VY+1
        ld      a, #2
        pop     bc
        call    travelled
        AT_DE   _SHOT_DX+1
        ld      (hl), a
        ld      a, (_blocked)
        ret

; In: a = 0 for X or 2 for Y, bc = where it was, hl = the high byte of that velocity. Out: a.
travelled:
        push    de
        ld      h, (hl)
        ld      l, a
        push    hl
        ld      h, #0
        add     hl, de
        AT_HL   _SHOT_X
        ld      a, (hl+)
        sub     a, c
        ld      e, a
        ld      a, (hl)
        sbc     a, b
        ld      d, a
        ld      hl, #_thud_walled_map
        LOAD_HL
        pop     bc
        ld      a, b
        ld      b, #0
        add     hl, bc
        ld      c, #_MAP_WIDTH
        add     hl, bc
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        rla
        jr      nc, 2$
        dec     de                      ; so that 0 is far enough back
1$:     bit     7, d
        jr      nz, 3$
        ld      a, e
        sub     a, c
        ld      e, a
        ld      a, d
        sbc     a, b
        ld      d, a
        jr      1$
2$:     COPY    h, l, d, e
4$:     bit     7, h
        jr      z, 5$
        add     hl, bc
        jr      4$
3$:     inc     de
        ld      l, e
5$:     ld      a, l
        pop     de
        ret
#endif
