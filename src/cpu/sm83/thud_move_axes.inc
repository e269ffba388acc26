/* One axis at a time, and moves longer than a cell. */

/* thud_move_x, thud_move_y
 * In: de = body, bc = map. Out: a = the side blocked. Clobbers: all. */
_thud_move_x::
#if THUD_SLOPES
        ld      hl, #(B_VY + 1)
        add     hl, de
        bit     7, (hl)
        jr      z, 1$
        BODY    B_SLOPES
        ld      a, (hl)
        or      a, a
        jr      nz, 1$
        inc     (hl)                    /* a rising body is not held down, though vy is hidden */
        push    hl
        call    1$
        pop     hl
        dec     (hl)
        ret
1$:
#endif
        ld      hl, #B_VY
        jr      move_without
_thud_move_y::
        ld      hl, #B_VX
move_without:
        add     hl, de
        push    hl
        ld      a, (hl)
        ld      (hl), #0
        inc     hl
        push    af
        ld      a, (hl)
        ld      (hl), #0
        push    af
        call    _thud_move
restore_velocity:
        pop     bc
        pop     de
        pop     hl
        ld      (hl), d
        inc     hl
        ld      (hl), b
        ret

/* In: de = body, c = more pixels than a cell has. The fraction is already done. */
long_x:
        push    de
        ld      hl, #B_VX
        call    in_legs
        pop     de
        push    af
        MAP_OF_BODY
        ld      b, h
        ld      c, l
        call    _thud_move_y
        pop     bc
        or      a, b
        ret
long_y:
        ld      hl, #B_VY
in_legs:
        ld      b, l
        add     hl, de
        push    hl
        ld      a, (hl)
        ld      (hl), #0
        inc     hl
        push    af
        ld      a, (hl)
        push    af
1$:     ld      a, c
        cp      a, #CELL
        jr      c, 2$
        ld      a, #CELL
2$:     push    af
        cpl
        inc     a
        add     a, c
        ld      c, a
        pop     af
        bit     7, (hl)
        jr      z, 3$
        cpl
        inc     a
3$:     ld      (hl), a
        push    hl
        push    de
        push    bc
        call    4$
        pop     bc
        pop     de
        pop     hl
        or      a, a
        jr      nz, restore_velocity
        cp      a, c
        jr      nz, 1$
        jr      restore_velocity
4$:     MAP_OF_BODY
        ld      a, b
        ld      b, h
        ld      c, l
        cp      a, #B_VX
        jp      z, _thud_move_x
        jr      _thud_move_y
