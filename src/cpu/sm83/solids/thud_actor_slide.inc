; The part of a shove that meets the map. As before, routines keep de and c.

#if THUD_SM83_MOVER
#define remembers _thud_move_remembers
#endif

; Presses on the side, or for the second moves b pixels.
; Out: a = the side, and nz, if it was blocked. The second keeps b.
thud_press::
        ld      b, #0
thud_through_map::
        push    de
        push    bc
        call    thud_body_and_map
slide_in_map:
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

; Out: de = the body, hl = the high byte of that in the actor; and for the first bc = the map.
thud_body_and_map::
        call    thud_map_of
thud_body_of::
        AT_DE   _ACTOR_BODY
        LOAD_DE
        ret

; THUD_REMEMBERS. Out: z if so. Keeps: b.
actor_remembers:
        push    bc
        push    de
        call    thud_body_and_map
        call    remembers
        pop     de
        pop     bc
        ret

#if THUD_KERNEL_ACTOR_SLOPES && THUD_SLOPES
; This mover is near a slope if there is one in the box or under its feet, which hides any hill too.
; In: de = a body, hl = its map, b = a distance. Out: z if it is near none, and its middle cannot
; reach one. Keeps: bc, de.
thud_plain_way::
        push    bc
        push    hl
        COPY    b, c, h, l
        call    remembers
        pop     bc
        call    nz, catch_up
        pop     bc
        AT_DE   _BODY_STATE
        bit     7, (hl)                 ; THUD_NEAR_SLOPE
        ret     nz
        AT_DE   _BODY_W
        ld      a, (hl)
        srl     a
        scf
        sbc     a, b
        sbc     a, a
        ret

; A move of nothing.
catch_up:
        AT_DE   _BODY_VX
        ld      a, (hl)
        push    af
        xor     a, a
        ld      (hl+), a
        push    hl
        ld      a, (hl)
        ld      (hl), #0
        push    af
        call    _thud_move_x
        pop     af
        pop     hl
        ld      (hl-), a
        pop     af
        ld      (hl), a
        ret
#endif

#if !THUD_SM83_MOVER
; In: de = a body, bc = a map. Clobbers: bc.
remembers:
        COPY    h, l, d, e
        ld      a, (hl+)
        cp      a, c
        ret     nz
        ld      a, (hl)
        cp      a, b
        ret     nz
        AT_BC   _MAP_CONSTANT
        ld      a, (hl)
        cp      a, #1
        ret     c
#if THUD_EDITS
        AT_BC   _MAP_REVISION
        COPY    b, c, h, l
        AT_DE   _BODY_REVISION
        .rept   4
        ld      a, (bc)
        cp      a, (hl)
        ret     nz
        inc     bc
        inc     hl
        .endm
#endif
        xor     a, a
        ret
#endif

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
#if THUD_KERNEL_ACTOR_SLOPES
        call    thud_step
#else
        push    bc
        inc     sp
        call    _thud_actor_step
#endif
        pop     bc
        pop     de
        or      a, a
        ret
#endif

; In: b = the distance. Out: b = how far it went.
slide:
        call    thud_is_driven
        jr      z, 3$
        push    de
        call    thud_body_of
        call    thud_glide
        pop     de
        ret
3$:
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
