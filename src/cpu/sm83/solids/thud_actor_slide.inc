; The part of a shove that meets the map. As before, routines keep de and c.

; Presses on the side, or for the second moves b pixels.
; Out: a = the side, and nz, if it was blocked. The second keeps b.
thud_press::
        ld      b, #0
thud_through_map::
        push    de
        push    bc
        call    thud_map_of
        AT_DE   _ACTOR_BODY
        LOAD_DE
        pop     hl
        push    hl
        call    thud_slide
        pop     bc
        pop     de
        or      a, a
        ret

; Out: hl = a field of the body, given its offset in a. Keeps: b.
thud_body_field::
        AT_DE   _ACTOR_BODY
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ret     nc
        inc     h
        ret

; The same for x or y, by the axis of the side.
position:
        ld      a, c
        and     a, #THUD_X_SIDES
        ld      a, #_BODY_X
        jr      nz, thud_body_field
        ld      a, #_BODY_Y
        jr      thud_body_field

; Glides the actor at hl. Keeps: b, hl.
glide_other:
        push    hl
        push    de
        inc     hl
        inc     hl
        LOAD_DE
        call    thud_glide
        pop     de
        pop     hl
        ret

#if THUD_SLOPES
; In: b = the distance. Out: a as thud_actor_step(), with z for THUD_NO_SLOPE. Keeps: b.
try_slope:
        ld      a, c
        and     a, #THUD_X_SIDES
        ret     z
        push    de
        push    bc
        ld      a, (_forced)
        or      a, c
        push    bc
        inc     sp
        call    _thud_actor_step
        pop     bc
        pop     de
        or      a, a
        ret
#endif

; In: b = the distance. Out: b = how far it went.
slide:
        AT_DE   _ACTOR_ROLE
        bit     DRIVEN, (hl)
        COPY    h, l, d, e
        jr      nz, glide_other
#if THUD_SLOPES
        call    try_slope
        jr      z, 1$
        ld      b, #1
        dec     a
        ret     z
        dec     b
        jr      stuck
#endif
1$:     call    position
        ld      a, (hl)
        ld      (_start), a
        call    thud_through_map
        ret     z
        call    position
        ld      a, (_start)
        sub     a, (hl)
        ld      l, a
        ld      a, c
        and     a, #THUD_BACK_SIDES
        ld      a, l
        jr      nz, 2$
        cpl
        inc     a
2$:     inc     b
        cp      a, b
        ld      b, a
        jr      c, stuck
        ld      b, #0                   ; it crossed an edge that wraps
stuck:
        AT_DE   _ACTOR_MARKS
        set     STUCK, (hl)
        ret

; In: hl = another actor. Out: nz if this one stops nothing and stands on that lift. Keeps: b, hl.
rides:
        push    bc
        push    de
        push    hl
        inc     hl
        inc     hl
        LOAD_BC
        inc     hl
        ld      a, (hl)
        cpl
        and     a, #THUD_DRIVEN | THUD_CARRIES | THUD_BOTTOM
        jr      nz, rides_not
        AT_DE   _ACTOR_BODY
        LOAD_DE
        inc     hl
        ld      a, (hl)
        and     a, #THUD_DRIVEN | THUD_SOLID
        jr      nz, rides_not
        AT_DE   _BODY_LEDGES
        or      a, (hl)
        jr      nz, rides_not
        AT_DE   _BODY_H
        COPY    d, e, h, l
        AT_BC   _BODY_H
        call    thud_depth
        or      a, c
        jr      nz, rides_not
        dec     de
        dec     hl
        ld      a, (de)
        sub     a, (hl)
        ld      c, a
        inc     de
        inc     hl
        ld      a, (de)
        sbc     a, (hl)
        ld      b, a                    ; bc = how far right of the lift it starts
        inc     de
        inc     de
        inc     de
        inc     hl
        inc     hl
        inc     hl
        ld      a, (de)
        ld      e, a                    ; the width of the rider
        jr      z, 1$
        inc     b
        jr      nz, rides_not
        dec     b
        dec     a
        add     a, c
        jr      2$
1$:     ld      a, c
        cp      a, (hl)
2$:     jr      nc, rides_not
#if THUD_SLOPES
#if THUD_KERNEL_ACTOR_SLOPES
        call    thud_clear_of_hills
        jr      z, 3$
#endif
        pop     hl
        pop     de
        ld      c, #THUD_BOTTOM
        call    thud_meets
        pop     bc
        ret
#endif
3$:     pop     hl
        pop     de
        pop     bc
        or      a, h
        ret
rides_not:
        pop     hl
        pop     de
        pop     bc
        xor     a, a
        ret

; In: hl = the lift, b = the distance. Out: a as in the C, with z. Keeps: b, hl.
ride:
        push    hl
        ld      hl, #_start
        call    thud_note_place
        call    thud_through_map
        pop     hl
        push    af
        call    rides
        jr      z, 1$
        pop     af
        or      a, #THUD_BOTTOM
        ret
1$:     pop     af
        push    hl
        ld      hl, #_start
        call    thud_take_back
        pop     hl
        xor     a, a
        ret

; Copies the x and y of the box to hl. Keeps: b.
thud_note_place::
        push    de
        push    hl
        ld      a, #_BODY_X
        call    thud_body_field
        pop     de
        jr      copy_place

; Copies them back from hl, forgetting the map; or for the second, not. Keeps: b.
thud_take_back::
        push    hl
        ld      a, #_BODY_SEEN
        call    thud_body_field
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        pop     hl
thud_put_place::
        push    de
        push    hl
        ld      a, #_BODY_X
        call    thud_body_field
        COPY    d, e, h, l
        pop     hl
copy_place:
        push    bc
        ld      b, #4
1$:     ld      a, (hl+)
        ld      (de), a
        inc     de
        dec     b
        jr      nz, 1$
        pop     bc
        pop     de
        ret
