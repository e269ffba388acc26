/* One axis at a time, and moves longer than a cell. */

/* In: de = a body that remembers its map, and carry to move along X or none for Y. */
move_again:
        MAP_OF_BODY
        ld      b, h
        ld      c, l
        jr      nc, _thud_move_y

/* thud_move_x, thud_move_y
 * In: de = body, bc = map. Out: a = the side blocked. Clobbers: all but de. */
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
        pop     bc
        pop     hl
        ld      c, h
        pop     hl
        ld      (hl), c
        inc     hl
        ld      (hl), b
        ret

/* Finishes a look whose first line is clear, in legs of a cell at most. The fraction is done.
 * In: de = body, c = the pixels to go, h = the frame's side. Out: a = the sides blocked. */
long_move:
        pop     af
        ld      b, h
#if !THUD_SLOPES
        BODY    B_STATE
        set     IN_LEGS_BIT, (hl)       /* it is carried round only at the end */
#endif
        ld      hl, #(B_VX + 1)
        ld      a, b
        cp      a, #(THUD_TOP << 4)
        jr      c, 1$
        ld      l, #(B_VY + 1)
1$:     add     hl, de
        ld      a, (hl-)
        push    af
        ld      a, (hl)
        push    af
        xor     a, a
        ld      (hl+), a
2$:     ld      a, c
        dec     a
        and     a, #OUTER
        push    af
        sub     a, c
        bit     7, (hl)
        jr      nz, 3$
        cpl
        inc     a
3$:     ld      (hl), a
        pop     af
        ld      c, a
        push    hl
        push    bc
        ld      a, b
        cp      a, #(THUD_TOP << 4)
        call    move_again
        pop     bc
        pop     hl
        or      a, a
        jr      nz, 4$
        cp      a, c
        jr      nz, 2$
4$:     ld      c, a
        dec     hl
        pop     af
        ld      (hl+), a
        pop     af
        ld      (hl), a
        push    bc
#if !THUD_SLOPES
        BODY    B_STATE
        res     IN_LEGS_BIT, (hl)
        ld      c, b
        swap    c
        bit     SLOW_BIT, (hl)
        call    nz, strayed
        pop     bc
        push    bc
#endif
        ld      a, #(THUD_TOP * 16 - 1)
        sub     a, b
        ld      a, #0
        call    nc, move_again
        pop     bc
        or      a, c
        ret
