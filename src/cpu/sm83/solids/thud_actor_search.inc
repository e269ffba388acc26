DRIVEN = 4

; thud_actor_next_touching
; In: de = an actor, a = a side, and on the stack `after`. Out: bc = an actor or null.
        ld      c, a
        ldhl    sp, #2
        LOAD_HL
        call    thud_touching_after
        COPY    b, c, h, l
        pop     hl
        pop     af
        jp      (hl)

; In: de = an actor, c = a side but for the first, and for the third hl = an actor.
; Out: hl = the next actor that touches that side, z if there is none. Keeps: c, de.
thud_touching_below::
        ld      c, #THUD_BOTTOM
thud_touching_first::
        ld      h, #0
thud_touching_after::
        ld      b, #1
        ld      a, h
        or      a, a
#if THUD_SLOPES
        jr      nz, 1$
        call    thud_ahead
        jr      2$
1$:     call    ahead_after
2$:     ret     z

; The same, but from hl on, which is flush.
thud_first_met::
        call    thud_meets
        ret     nz
        jr      thud_touching_after
#else
        jr      nz, ahead_after
#endif

; In: de = an actor, c = a side, b = pixels to look, 1 or more.
; Out: hl = the nearest actor ahead, z if there is none; b = free pixels. Keeps: c, de.
thud_ahead::
        AT_DE   _ACTOR_SOLIDS
        LOAD_HL
ahead_after:
        push    de
        xor     a, a
        push    af                      ; the nearest, of which the high byte is 0 until there is one
        push    hl
#if THUD_SLOPES
        AT_DE   _ACTOR_SOLIDS
        LOAD_HL
        .rept   4
        inc     hl
        .endm
        ld      a, (hl)
        ld      (_skirt), a
#endif
        AT_DE   _ACTOR_BODY
        LOAD_DE
        inc     hl
        ld      a, c
        and     a, #THUD_BACK_SIDES
        add     a, a
        jr      nz, 1$
        ld      a, c
        rrca                            ; the opposite side
1$:     and     a, (hl)
        ld      (_stops), a
        xor     a, a
        bit     DRIVEN, (hl)
        jr      nz, 2$
        ld      a, c
2$:     ld      (_stopped_on), a
next_ahead:
        pop     hl
        LOAD_HL
        or      a, h
        jr      z, looked
        push    hl
        .rept   _ACTOR_ROLE
        inc     hl
        .endm
        ld      a, (_stopped_on)
        and     a, (hl)
        jr      nz, collides
        ld      a, (_stops)
        or      a, a
        jr      nz, 1$
        ld      a, (hl)
        and     a, #THUD_SOLID
        jr      nz, next_ahead
        jr      no_nearer
1$:     bit     DRIVEN, (hl)
        jr      nz, next_ahead
collides:
        dec     hl
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        call    thud_gap
        jr      nc, next_ahead
        cp      a, b
        jr      nc, next_ahead
        ld      b, a
        pop     hl
        pop     af
        push    hl
        push    hl
        inc     b
        dec     b
        jr      nz, next_ahead
no_nearer:
        pop     hl
looked:
        pop     hl
        pop     de
        ld      a, h
        or      a, a
        ret     nz
        ld      l, a
        ret

; In: hl = the high byte of a velocity. Out: a = the most pixels that it can move.
.macro  REACH
        ld      a, (hl)
        rla
        sbc     a, a
        xor     a, (hl)
        inc     a
.endm

; It may find one that is a multiple of 256 pixels above or below.
; In: de = an actor, bc = the one whose velocity counts.
; Out: z if it has no neighbour; or else hl = the only one, or h = 0 for several. Keeps: de.
thud_neighbour::
        push    de
        ld      hl, #_left_out
        STORE   b, c
        AT_BC   _ACTOR_BODY
        LOAD_BC
        AT_BC   _BODY_VX+1
        REACH
        AT_BC   _BODY_VY+1
        ld      c, a
        REACH
        ld      b, a
        AT_DE   _ACTOR_SOLIDS
        LOAD_HL
        push    hl
#if THUD_SLOPES
        .rept   4
        inc     hl
        .endm
        ld      a, (hl)                 ; the skirt
        add     a, b
        jr      c, 3$
        ld      b, a
#if THUD_CELL_W
        ld      a, c
#if THUD_CELL_H > THUD_CELL_W
        .rept   THUD_LOG2(THUD_CELL_H) - THUD_LOG2(THUD_CELL_W)
        add     a, a
        jr      c, 3$
        .endm
#endif
#else
        push    bc
        call    thud_map_of
        AT_BC   _MAP_SHIFT_X+1
        pop     bc
        ld      a, (hl-)
        sub     a, (hl)
        ld      l, a
        ld      a, c
        jr      c, 2$
        jr      z, 2$
1$:     add     a, a
        jr      c, 3$
        dec     l
        jr      nz, 1$
#endif
2$:     add     a, b
        jr      nc, 4$
3$:     ld      a, #255
4$:     ld      b, a
#endif
        AT_DE   _ACTOR_BODY
        LOAD_DE
        inc     hl
        ld      a, (hl)
        ld      (_own_role), a
        AT_DE   _BODY_H
        ld      a, (hl-)
        dec     a
        add     a, b
        jr      c, 5$
        add     a, b
        jr      nc, 6$
5$:     ld      a, #255
6$:     ld      (_span_y), a
        ld      a, (hl-)
        dec     a
        add     a, c
        jp      c, several
        add     a, c
        jp      c, several
        ld      (_span_x), a
        dec     hl
        ld      a, (hl-)
        sub     a, b
        ld      (_first_y), a
        ld      a, (hl-)
        ld      d, a
        ld      a, (hl)
        sub     a, c
        ld      e, a
        jr      nc, 7$
        dec     d                       ; de = the first x in reach
7$:     xor     a, a
        ld      (_found + 1), a
next_neighbour:
        pop     hl
        LOAD_HL
        ld      a, h
        or      a, a
        jr      z, searched
        push    hl
        inc     hl
        inc     hl
        LOAD_BC
        inc     hl
        ld      a, (_own_role)
        and     a, (hl)
        and     a, #THUD_DRIVEN
        jr      nz, next_neighbour
        ld      a, (_own_role)
        or      a, (hl)
        and     a, #THUD_SOLID
        jr      z, no_more_solids
        AT_BC   _BODY_X
        ld      a, (hl+)
        sub     a, e
        ld      c, a
        ld      a, (hl+)
        sbc     a, d
        jr      z, 1$
        inc     a
        jr      nz, next_neighbour
        ld      a, (hl+)
        ld      b, a
        inc     hl
        ld      a, (hl+)
        dec     a
        add     a, c
        jr      c, 2$
        jr      next_neighbour
1$:     ld      a, (_span_x)
        cp      a, c
        jr      c, next_neighbour
        ld      a, (hl+)
        ld      b, a
        inc     hl
        inc     hl
2$:     ld      a, (_first_y)
        cpl
        scf
        adc     a, b
        ld      c, a
        ld      a, (_span_y)
        cp      a, c
        jr      nc, 3$
        ld      a, (hl)
        dec     a
        add     a, c
        jr      nc, next_neighbour
3$:     pop     bc
        push    bc
        ld      hl, #_left_out
        ld      a, (hl+)
        cp      a, c
        jr      nz, 4$
        ld      a, (hl)
        cp      a, b
        jr      z, next_neighbour
4$:     ld      hl, #_found + 1
        ld      a, (hl)
        ld      (hl), b
        dec     hl
        ld      (hl), c
        or      a, a
        jr      z, next_neighbour
several:
        pop     hl
        pop     de
        ld      h, #0
        or      a, d
        ret
no_more_solids:
        pop     hl
searched:
        pop     de
        ld      hl, #_found + 1
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        or      a, a
        ret

; In: de, hl = two bodies, c = a side. Out: carry, and a = the gap, if the second is in line on that
; side and under 256 pixels away. Keeps: bc, de.
thud_gap::
        ld      a, c
        and     a, #THUD_BACK_SIDES
        jr      z, gap_onward
        push    de
        push    de
        COPY    d, e, h, l
        pop     hl
        call    gap_onward
        pop     de
        ret
gap_onward:
        ld      a, c
        and     a, #THUD_X_SIDES
        jr      z, thud_gap_below
        push    hl
        push    bc
        ld      bc, #_BODY_X
        add     hl, bc
        LOAD_BC
        AT_DE   _BODY_W
        ld      a, (hl)
        AT_DE   _BODY_X
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     ld      a, c
        sub     a, l
        ld      (_gap_x), a
        ld      a, b
        sbc     a, h
        pop     bc
        pop     hl
        cp      a, #1
#if THUD_SLOPES
        ld      a, (_skirt)
#endif
        call    c, thud_in_line
        ld      a, (_gap_x)
        ret

; In: de, hl = two bodies, a = a reach. Out: carry if their heights overlap once one has grown by
; that at each end. Keeps: bc, de.
thud_in_line::
        push    bc
        push    de
        ld      bc, #_BODY_Y
        add     hl, bc
        ld      c, a
        LOAD_DE
        inc     hl
        inc     hl
        ld      l, (hl)
        ld      h, b
        add     hl, bc
        dec     hl
        push    hl
        add     hl, de
        COPY    d, e, h, l
        ldhl    sp, #2
        LOAD_HL
        push    bc
        ld      c, #_BODY_Y
        add     hl, bc
        pop     bc
        ld      a, e
        sub     a, (hl)
        ld      e, a
        inc     hl
        ld      a, d
        sbc     a, (hl)
        ld      d, a                    ; from the top of one to the end of the reach
        inc     hl
        inc     hl
        ld      a, (hl)
        pop     hl
        add     hl, bc
        ld      c, a
        add     hl, bc
        ld      a, e
        sub     a, l
        ld      a, d
        sbc     a, h
        pop     de
        pop     bc
        ret

; As thud_gap, for THUD_BOTTOM.
thud_gap_below::
        push    bc
        push    de
        ld      bc, #_BODY_H
        add     hl, bc
        push    hl
        AT_DE   _BODY_H
        ld      a, (hl-)
        ld      c, a
        ld      a, (hl-)
        ld      b, a                    ; the width of the first
        ld      a, (hl-)
        ld      d, a
        ld      a, (hl-)
        add     a, c
        ld      e, a
        jr      nc, 1$
        inc     d                       ; de = the y below it
1$:     ld      a, (hl-)
        ld      c, (hl)
        pop     hl
        push    af                      ; with c, its x
        dec     hl
        dec     hl
        dec     hl
        ld      a, (hl+)
        sub     a, e
        ld      e, a
        ld      a, (hl+)
        sbc     a, d
        ld      d, (hl)                 ; the width of the second
        jr      nz, 4$
        .rept   4
        dec     hl
        .endm
        ld      a, c
        sub     a, (hl)
        ld      c, a
        inc     hl
        ld      l, (hl)
        ld      a, #0
        adc     a, l
        ld      l, a
        pop     af
        sub     a, l
        jr      z, 2$
        add     a, #1
        jr      nc, 3$
        ld      a, b
        dec     a
        add     a, c
        jr      3$
2$:     ld      a, c
        cp      a, d
3$:     ld      a, e
        pop     de
        pop     bc
        ret
4$:     pop     af
        or      a, a
        jr      3$

; In: de = an actor. Out: bc = its map. Keeps: de.
thud_map_of::
        AT_DE   _ACTOR_SOLIDS
        LOAD_HL
        inc     hl
        inc     hl
        LOAD_BC
        ret

; In: hl = an actor, which is kept. Out: a = its role.
thud_role_of::
        push    hl
        .rept   _ACTOR_ROLE
        inc     hl
        .endm
        ld      a, (hl)
        pop     hl
        ret
