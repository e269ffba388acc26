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

; In: de = an actor, c = a side, and for the second hl = an actor.
; Out: hl = the next actor that touches that side, z if there is none. Keeps: c, de.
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
        push    bc
        push    hl
        ld      a, c
        ld      (_look_side), a
        and     a, #THUD_X_SIDES
        jr      nz, 1$
        ld      hl, #_reach
        ld      (hl+), a
        ld      (hl), b
        ld      a, #THUD_Y_SIDES
        jr      2$
1$:     AT_DE   _ACTOR_SOLIDS
        LOAD_HL
        .rept   4
        inc     hl
        .endm
        ld      a, (hl)                 ; the skirt
        ld      hl, #_reach
        ld      (hl), b
        inc     hl
        ld      (hl), a
        ld      a, #THUD_X_SIDES
2$:     xor     a, c
        ld      b, a
        AT_DE   _ACTOR_BODY
        ld      a, (hl+)
        add     a, #_BODY_X
        ld      e, a
        ld      a, (hl+)
        adc     a, #0
        ld      d, a
        ld      a, (hl)
        bit     DRIVEN, a
        jr      z, 6$
        ld      c, #0
6$:     and     a, b
        ld      (_stops), a
        ld      a, c
        ld      (_stopped_on), a
        xor     a, a
        ld      hl, #_found
        ld      (hl+), a
        ld      (hl), a
        pop     hl
3$:     call    find
        jr      z, 5$
        ld      a, (_look_side)
        and     a, b
        jr      z, 3$
        and     a, #THUD_X_SIDES
        ld      a, c
        ld      bc, #_reach + 1
        jr      z, 4$
        dec     bc
        ld      a, (_apart_x)
4$:     dec     a
        ld      (bc), a
        pop     bc
        ld      b, a
        push    bc
        ld      a, l
        ld      (_found), a
        ld      a, h
        ld      (_found + 1), a
        jr      nz, 3$
5$:     pop     bc
        pop     de
        ld      hl, #_found
        LOAD_HL
        or      a, h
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

; In: hl = a link to an actor, de = the box of the search.
; Out: z, or hl = the next actor that collides and is in reach, with bc as from measure. Keeps: de.
find:
        LOAD_HL
        ld      a, h
        or      a, a
        ret     z
        push    hl
        inc     hl
        inc     hl
        ld      a, (hl+)
        add     a, #_BODY_X
        ld      c, a
        ld      a, (hl+)
        adc     a, #0
        ld      b, a
        ld      a, (_stopped_on)
        and     a, (hl)
        jr      nz, 2$
        ld      a, (_stops)
        or      a, a
        jr      nz, 1$
        ld      a, (hl)
        and     a, #THUD_SOLID
        pop     hl
        ret     z
        jr      find
1$:     bit     DRIVEN, (hl)
        jr      nz, 4$
2$:     ld      a, e
        cp      a, c
        jr      nz, 3$
        ld      a, d
        cp      a, b
        jr      z, 4$
3$:     push    de
        COPY    h, l, b, c
        call    measure
        pop     de
        jr      c, 4$
        pop     hl
        or      a, h
        ret
4$:     pop     hl
        jr      find

; In: de, hl = the x or y of two boxes. Out: c = how far apart they are, which is 0 if they overlap,
; 1 if flush and 255 at most; b = the side on which the second lies, or 0; de, hl = the high bytes.
.macro  APART   back_side, to_size, ?back, ?far, ?overlap, ?done
        ld      a, (de)
        sub     a, (hl)
        ld      c, a
        inc     de
        inc     hl
        ld      a, (de)
        sbc     a, (hl)
        push    hl
        ld      b, #back_side
        bit     7, a
        jr      z, back
        ld      b, #back_side << 1
        ld      l, a
        xor     a, a
        sub     a, c
        ld      c, a
        sbc     a, a
        sub     a, l
        COPY    h, l, d, e
back:   .rept   to_size
        inc     hl
        .endm
        ld      l, (hl)
        dec     l
        ld      h, a
        ld      a, c
        sub     a, l
        ld      c, a
        ld      a, h
        pop     hl
        sbc     a, #0
        jr      c, overlap
        jr      nz, far
        or      a, c
        jr      nz, done
overlap:
        ld      bc, #0
        jr      done
far:    ld      c, #255
done:
.endm

; In: de, hl = two boxes. Out: carry if the second is out of reach; or else b = the sides on which
; it lies, with c and apart_x how far apart they are.
measure:
        APART   THUD_LEFT, 3
        ld      a, (_reach)
        cp      a, c
        ret     c
        ld      a, c
        ld      (_apart_x), a
        push    bc
        inc     de
        inc     hl
        APART   THUD_TOP, 2
        pop     af
        or      a, b
        ld      b, a
        ld      a, (_reach + 1)
        cp      a, c
        ret

; In: de = an actor. Out: bc = its map. Keeps: de.
thud_map_of::
        AT_DE   _ACTOR_SOLIDS
        LOAD_HL
        inc     hl
        inc     hl
        LOAD_BC
        ret
