; Each search lays a window over the place of interest, and looks closely only at actors in it.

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
        LOAD_HL
        push    hl
        call    frame_box
#if THUD_SLOPES
        ld      a, c
        and     a, #THUD_X_SIDES
        call    nz, add_skirt
#endif
        call    window_along
        ld      a, c
        and     a, #THUD_BACK_SIDES
        jr      nz, 1$
        ld      a, b
        add     a, (hl)
        ld      (hl+), a
        ld      a, #0
        jr      2$
1$:     inc     hl
        inc     hl
        ld      a, (hl-)
        dec     hl
        cpl                             ; minus the size
        add     a, (hl)
        ld      (hl+), a
        ld      a, #0xFF
2$:     adc     a, (hl)
        ld      (hl+), a
        ld      (hl), b
        dec     (hl)
        ld      hl, #_nearest
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        pop     hl
3$:     call    find
        jr      z, 5$
        push    hl
        call    collides
        call    nz, nearer
        pop     hl
        jr      nc, 4$
        ld      a, b
        or      a, a
        jr      z, 6$
        ld      a, l
        ld      (_nearest), a
        ld      a, h
        ld      (_nearest + 1), a
4$:     LOAD_HL
        jr      3$
5$:     ld      hl, #_nearest
        LOAD_HL
6$:     or      a, h
        ret

; In: hl = another actor, c = the side. Out: nz if they collide there, no carry.
; Keeps: bc, de, hl.
collides:
        push    hl
        inc     hl
        inc     hl
        inc     hl
        inc     hl
        ld      h, (hl)
        ld      a, (_own_role)
        ld      l, a
        and     a, #THUD_DRIVEN
        jr      nz, 1$
        ld      a, h
        and     a, c
        jr      nz, 3$
1$:     ld      a, h
        cpl
        and     a, #THUD_DRIVEN
        jr      z, 3$
        ld      a, c
        and     a, #THUD_X_SIDES
        ld      a, #THUD_X_SIDES
        jr      nz, 2$
        ld      a, #THUD_Y_SIDES
2$:     xor     a, c
        and     a, l
3$:     pop     hl
        ret

; In: hl = an actor in the window, c = the side, b = the least gap so far.
; Out: carry, and b = its gap, if that is less. Keeps: c, de.
nearer:
        push    de
        inc     hl
        inc     hl
        LOAD_HL
        ld      de, #_BODY_X
        add     hl, de
        ld      a, c
        and     a, #THUD_X_SIDES
        jr      nz, 1$
        inc     hl
        inc     hl
1$:     LOAD_DE
        jr      z, 2$
        inc     hl
2$:     inc     hl
        inc     hl
        ld      a, (hl)
        push    af                      ; its size
        call    window_along
        ld      a, (hl+)
        sub     a, e
        ld      e, a
        ld      a, (hl+)
        sbc     a, d
        ld      d, a                    ; de = from its start to the last pixel of the window
        ld      a, c
        and     a, #THUD_BACK_SIDES
        ld      a, (hl)
        pop     hl
        jr      nz, 3$
        sub     a, e
        ld      e, a
        ld      a, #0
        sbc     a, d
        jr      4$
3$:     dec     h
        ld      a, e
        sub     a, h
        ld      e, a
        ld      a, d
        sbc     a, #0
4$:     or      a, a
        ld      a, e
        pop     de
        ret     nz
        cp      a, b
        ret     nc
        ld      b, a
        ret

; In: c = a side. Out: hl = the half of the window for its axis. Keeps: bc, de.
window_along:
        ld      hl, #_window
        ld      a, c
        and     a, #THUD_X_SIDES
        ret     nz
        ld      hl, #_window + 4
        ret

.macro  FRAME   size
        dec     size
        ld      a, (de)
        inc     de
        add     a, size
        ld      (hl+), a
        ld      a, (de)
        inc     de
        adc     a, #0
        ld      (hl+), a
        ld      a, size
        ld      (hl+), a
        xor     a, a
        ld      (hl+), a
.endm

; Makes the window the box of the actor at de. Keeps: bc, de.
frame_box:
        push    bc
        push    de
        AT_DE   _ACTOR_ROLE
        ld      a, (hl-)
        ld      (_own_role), a
        and     a, #THUD_SOLID
        ld      a, #THUD_SOLID
        jr      z, 1$
        ld      a, #0xFF
1$:     ld      (_wanted_roles), a
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        ld      de, #_BODY_X
        add     hl, de
        COPY    d, e, h, l
        AT_DE   4
        LOAD_BC
        ld      hl, #_window
        FRAME   c
        FRAME   b
        pop     de
        pop     bc
        ret

; In: hl = an actor or null. Out: hl = the first from there on that is in the window, z if none is.
; Keeps: bc, de.
find:
        push    bc
        push    de
1$:     ld      a, h
        or      a, a
        jr      z, 2$
        COPY    b, c, h, l
        inc     hl
        inc     hl
        ld      a, (hl+)
        add     a, #_BODY_X
        ld      e, a
        ld      a, (hl+)
        adc     a, #0
        ld      d, a
        ld      a, (_wanted_roles)
        and     a, (hl)
        jr      z, 2$
        push    bc
        ld      hl, #_window
        call    _thud_window_misses
        pop     hl
        jr      nc, 3$
        LOAD_HL
        jr      1$
3$:     or      a, h
2$:     pop     de
        pop     bc
        ret

; In: hl = the high byte of a velocity. Out: a = the most pixels that it can move.
.macro  REACH
        ld      a, (hl)
        rla
        sbc     a, a
        xor     a, (hl)
        inc     a
.endm

; In: de = an actor, bc = the body whose velocity counts.
; Out: hl as thud_actor_neighbour(), z if that is null. Keeps: de.
thud_neighbour::
        AT_DE   _ACTOR_SOLIDS
        LOAD_HL
        LOAD_HL
        inc     hl
        inc     hl
        inc     hl
        inc     hl
        ld      a, (hl)
        ld      hl, #0
        and     a, #THUD_SOLID
        ret     z                       ; the set has no solids
        AT_BC   _BODY_VX+1
        REACH
        AT_BC   _BODY_VY+1
        ld      c, a
        REACH
        ld      b, a
#if THUD_SLOPES
#if THUD_CELL_W
        ld      l, #_STEEPNESS
#else
        push    bc
        call    thud_map_of
        AT_BC   _MAP_SHIFT_X+1
        ld      a, (hl-)
        sub     a, (hl)
        jr      nc, 6$
        xor     a, a
6$:     ld      l, a
        pop     bc
#endif
        ld      a, c
        inc     l
3$:     dec     l
        jr      z, 4$
        add     a, a
        jr      nc, 3$
4$:     jr      c, 5$
        add     a, b
        jr      c, 5$
        ld      b, a
        AT_DE   _ACTOR_SOLIDS
        LOAD_HL
        inc     hl
        inc     hl
        inc     hl
        inc     hl
        ld      a, (hl)                 ; the skirt
        add     a, b
        jr      c, 5$
        ld      b, a
#endif
        ld      hl, #_reach
        STORE   b, c
        AT_DE   _ACTOR_ROLE
        ld      a, (hl)
        and     a, #THUD_SOLID
        ld      (_own_role), a
        ld      bc, #0
        AT_DE   _ACTOR_SOLIDS
        LOAD_HL
1$:     LOAD_HL
        cp      a, e
        ld      a, h
        jr      nz, 2$
        cp      a, d
        jr      z, 1$
2$:     or      a, a
        jr      z, 7$
        push    bc
        push    de
        push    hl
        call    is_near
        pop     hl
        pop     de
        pop     bc
        jr      z, 7$
        jr      nc, 1$
        inc     b
        dec     b
        COPY    b, c, h, l
        jr      z, 1$
5$:     COPY    b, c, d, e
7$:     COPY    h, l, b, c
        ld      a, h
        or      a, a
        ret

; In: de, hl = the x or y of two boxes. Steps both to the next field, or returns if they are apart.
.macro  NEAR    reach, to_size, ?ahead
        ld      a, (de)
        ld      c, a
        inc     de
        ld      a, (hl+)
        sub     a, c
        ld      c, a
        ld      a, (de)
        ld      b, a
        inc     de
        ld      a, (hl+)
        sbc     a, b
        push    hl
        jr      nz, ahead
        COPY    h, l, d, e
ahead:  ld      b, a
        .rept   to_size
        inc     hl
        .endm
        ld      a, (reach)
        add     a, (hl)
        pop     hl
        call    nc, spans_meet
        jr      nc, apart
.endm

; In: a = a size with its reach, bc = from one start to the other. Out: carry if they may meet.
spans_meet:
        inc     b
        jr      z, 1$
        dec     b
        ret     nz
        cp      a, c
        ccf
        ret
1$:     add     a, c
        ret

; In: hl = another actor. Out: z if no more of the list can matter, or else carry if it is near.
is_near:
        inc     hl
        inc     hl
        ld      a, (hl+)
        add     a, #_BODY_X
        ld      c, a
        ld      a, (hl+)
        adc     a, #0
        ld      b, a
        ld      a, (hl)
        and     a, #THUD_SOLID
        ld      hl, #_own_role
        add     a, (hl)
        ret     z
        ld      (_sides_stopped), a
        inc     de
        inc     de
        ld      a, (de)
        add     a, #_BODY_X
        ld      l, a
        inc     de
        ld      a, (de)
        adc     a, #0
        ld      d, a
        ld      e, l
        COPY    h, l, b, c
        NEAR    _reach, 2
        NEAR    _reach+1, 1
        ld      a, (_sides_stopped)
        sub     a, #THUD_BOTTOM
        jr      nz, near

; A one-way floor matters only to feet that are no lower than a step could raise.
        inc     hl
        inc     de
        ld      a, (_own_role)
        or      a, a
        jr      z, 1$
        cp      a, #THUD_BOTTOM
        jr      nz, near
        push    hl
        COPY    h, l, d, e
        pop     de
1$:     call    thud_depth
        jr      nz, near
#if THUD_SLOPES
        ld      a, (_reach + 1)
        add     a, #_HALF_CELL
        jr      c, near
#endif
        cp      a, c
        jr      c, apart
near:   or      a, #1
        scf
        ret
apart:  or      a, #1
        ret

; In: de, hl = the heights of two boxes. Out: ac = how far the first reaches below the top of the
; second, with z for a; de, hl = the high bytes of their x. Keeps: b.
thud_depth::
        ld      a, (de)
        dec     de
        dec     de
        dec     de
        dec     hl
        dec     hl
        dec     hl
        push    hl
        push    de
        ld      c, a
        ld      a, (de)
        add     a, c
        ld      c, a
        inc     de
        ld      a, (de)
        adc     a, #0
        ld      d, a
        ld      a, c
        sub     a, (hl)
        ld      c, a
        inc     hl
        ld      a, d
        sbc     a, (hl)
        pop     de
        pop     hl
        dec     de
        dec     hl
        or      a, a
        ret

#if THUD_SLOPES
; Makes the window taller by the skirt of the solids. Keeps: bc, de.
add_skirt:
        AT_DE   _ACTOR_SOLIDS
        LOAD_HL
        inc     hl
        inc     hl
        inc     hl
        inc     hl
        ld      a, (hl)
        or      a, a
        ret     z
        push    bc
        ld      c, a
        ld      hl, #_window + 4
        call    grow
        pop     bc
        ret
#endif

#if THUD_SLOPES
; In: hl = half of the window, c = pixels to add at each end. Out: hl = just past that half.
grow:
        ld      a, c
        add     a, (hl)
        ld      (hl+), a
        jr      nc, 1$
        inc     (hl)
1$:     inc     hl
        push    de
        ld      e, (hl)
        ld      d, #0
        ld      a, c
        add     a, a
        rl      d
        add     a, e
        ld      (hl+), a
        ld      a, d
        adc     a, #0
        ld      (hl+), a
        pop     de
        ret
#endif

; In: de = an actor. Out: bc = its map. Keeps: de.
thud_map_of::
        AT_DE   _ACTOR_SOLIDS
        LOAD_HL
        inc     hl
        inc     hl
        LOAD_BC
        ret
