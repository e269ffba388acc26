STUCK = 1
RIDING = 2
WARY = 4
DRIVEN = 4
CARRIES = 5
PUSHES = 6
PUSHABLE = 7

; thud_actor_move
; In: de = an actor. Out: a = the blocked sides. Clobbers: all.
        AT_DE   _ACTOR_SOLIDS
        LOAD_HL
        ld      a, (hl+)
        add     a, #_ACTOR_ROLE
        ld      c, a
        ld      a, (hl+)
        adc     a, #0
        ld      b, a
        ld      a, (bc)
        and     a, #THUD_SOLID
        jr      nz, some_solid
        LOAD_BC
move_alone:
        AT_DE   _ACTOR_BODY
        LOAD_DE
        inc     hl
        bit     DRIVEN, (hl)
        jp      z, _thud_move
        call    _thud_body_fly
        xor     a, a
        ret

some_solid:
        LOAD_BC
        push    bc                      ; the map
        AT_DE   _ACTOR_BODY
        LOAD_BC
        AT_BC   _BODY_VX
        ld      a, (hl+)
        or      a, (hl)
        jr      nz, restless
        AT_BC   _BODY_STATE
        bit     3, (hl)                 ; THUD_BOTTOM
        jr      z, restless
        AT_BC   _BODY_VY
        ld      a, (hl+)
        bit     7, (hl)
        jr      nz, restless
        or      a, (hl)
        jr      z, restless
        pop     bc
        jr      shove_y
restless:
        COPY    b, c, d, e
        call    thud_neighbour
        pop     bc
        jr      z, move_alone
        ld      a, h
        or      a, a
        jr      z, shove_both
        push    hl
        AT_BC   _MAP_WRAPPING_EDGES
        ld      a, (hl)
        or      a, a
        ld      hl, #_pair
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        pop     bc
        jr      z, pair_up

shove_both:
        push    de
        call    thud_body_of
        call    thud_stride_x
        pop     de
        jr      nz, shove_leg_then_y
        push    de
        call    thud_body_and_map
        inc     hl
        bit     DRIVEN, (hl)
        call    z, _thud_move_x         ; for its zones
        pop     de
shove_y:
        push    de
        AT_DE   _ACTOR_BODY
        LOAD_DE
        call    thud_stride_y
        pop     de
        ret     z

; In: bc = the leg. Out: a = the side if it was blocked.
shove_leg:
        call    shove
        or      a, a
        ret     z
        push    de
        call    thud_body_of
        call    stop
        pop     de
        ret

shove_leg_then_y:
        call    shove_leg
        push    af
        call    shove_y
        pop     bc
        or      a, b
        ret

; In: de = a body, c = the side that was blocked. Out: a = that.
stop:
        ld      hl, #_BODY_FX
        ld      a, c
        and     a, #THUD_X_SIDES
        jr      nz, 1$
        ld      l, #_BODY_FY
1$:     add     hl, de
        ld      a, c
        and     a, #THUD_BACK_SIDES
        sub     a, #1
        sbc     a, a
        ld      (hl), a
        ld      a, c
        ret

; The short cuts. From here on de is a body, and `pair` has the rest.
PAIR_MAP = _pair
OWN_ACTOR = _pair + 2
OTHER_ACTOR = _pair + 4
OTHER_BODY = _pair + 6
OTHER_ROLE = _pair + 8
OWN_ROLE = _pair + 9

.macro  FETCH   load, field
        ld      hl, #field
        load
.endm

; In: de = the actor, bc = its neighbour, hl = OWN_ACTOR.
pair_up:
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        inc     bc
        .rept   3
        inc     bc
        ld      a, (bc)
        ld      (hl+), a
        .endm
        ld      b, a
        AT_DE   _ACTOR_BODY
        LOAD_DE
        inc     hl
        ld      a, (hl)
        and     a, #THUD_SOLID | THUD_DRIVEN
        jr      z, walk
        ld      a, (hl)
        ld      (OWN_ROLE), a
        bit     DRIVEN, a
        jr      z, shove_instead
        ld      a, b
        and     a, #THUD_SOLID | THUD_DRIVEN
        jr      nz, shove_instead
        call    thud_stride_x
        call    nz, carry
        jr      nz, 1$
        call    thud_stride_y
        call    nz, carry
        ret     z
        jp      shove_rest
1$:     call    own_actor
        jr      shove_leg_then_y

shove_instead:
        call    own_actor
        jp      shove_both

; In: b = the role of the solid.
walk:
        AT_DE   _BODY_VX
        ld      a, (hl+)
        or      a, (hl)
        jr      z, 3$
        ld      c, #THUD_RIGHT
        ld      a, (hl)
        bit     7, a
        jr      z, 1$
        dec     c
        cpl
1$:     inc     a
        ld      l, b
        ld      b, a                    ; bc = the longest leg
        ld      a, l
        and     a, c
        jr      z, 2$
        FETCH   LOAD_HL, OTHER_BODY
        call    thud_gap_below
        jr      nc, shove_instead
2$:
#if THUD_SLOPES
#if THUD_KERNEL_ACTOR_SLOPES
        FETCH   LOAD_HL, PAIR_MAP
        call    thud_plain_way
        jr      z, 3$
#endif
        push    de
        call    own_actor
        call    thud_slope_ahead
        pop     de
        jr      nz, shove_instead
#endif
3$:     FETCH   LOAD_BC, PAIR_MAP
        push    de
        call    _thud_move_x
        pop     de
        push    af
        call    walk_y
        pop     bc
        or      a, b
        ret

walk_y:
        AT_DE   _BODY_VY
        ld      a, (hl+)
        or      a, (hl)
        ret     z
        ld      c, #THUD_BOTTOM
        bit     7, (hl)
        jr      z, 1$
        srl     c
1$:     ld      a, (OTHER_ROLE)
        and     a, c
        jr      z, walk_freely
        FETCH   LOAD_HL, OTHER_BODY
        call    thud_gap
        jr      c, land
walk_freely:
        FETCH   LOAD_BC, PAIR_MAP
        jp      _thud_move_y

; In: a = the gap.
land:
        push    af
        call    thud_stride_y
        pop     af
        bit     7, b
        jr      nz, shove_rest
        or      a, a
        jr      z, 2$
        push    bc
        cp      a, b
        jr      nc, 1$
        ld      b, a
1$:     call    slide_body
        ld      l, b
        pop     bc
        jp      nz, stop
        ld      a, b
        sub     a, l
        ret     z
        ld      b, a
2$:     ld      a, (OTHER_ROLE)
        cpl
        and     a, #THUD_CARRIES | THUD_BOTTOM
#if THUD_SLOPES
        jr      nz, shove_rest
#if THUD_KERNEL_ACTOR_SLOPES
        AT_DE   _BODY_STATE
        ld      a, (hl)
        and     a, #THUD_NEAR_SLOPE
        or      a, c
        cp      a, #THUD_BOTTOM
        jp      z, stop
#endif
        push    de
        call    own_actor
        FETCH   LOAD_HL, OTHER_ACTOR
        call    thud_meets
        pop     de
        jp      nz, stop
#else
        jp      z, stop
#endif
shove_rest:
        call    own_actor
        jp      shove_leg

; In: bc = the leg. Out: a = 0 and z if it has made the move. Keeps: bc, de.
carry:
        ld      a, b
        or      a, a
        ret     z
        push    de
        push    de
        FETCH   LOAD_DE, OTHER_BODY
        pop     hl
        call    thud_gap_below
        jr      nc, 1$
        or      a, a
        jr      nz, 1$
        call    take_along
        jr      3$
1$:     ld      a, c
        and     a, #THUD_BACK_SIDES
        ld      a, c
        jr      z, 2$
        add     a, a
        add     a, a
2$:     rrca                            ; the opposite side
        ld      hl, #OWN_ROLE
        and     a, (hl)
3$:     pop     de
        ret     nz
        call    thud_glide
        xor     a, a
        ret

; In: de = the body of the walker, bc = the leg. Out: z if the lift may follow. Keeps: bc.
take_along:
        ld      a, (OWN_ROLE)
        cpl
        and     a, #THUD_CARRIES | THUD_BOTTOM
        AT_DE   _BODY_LEDGES
        or      a, (hl)
        ret     nz
        bit     7, b
        ret     nz
        push    bc
        push    de
        FETCH   LOAD_BC, OWN_ACTOR
        AT_BC   _ACTOR_SOLIDS
        LOAD_HL
        LOAD_HL
        LOAD_HL                         ; the second actor, which is a solid if there are two
        ld      de, #_ACTOR_ROLE
        add     hl, de
        ld      a, (hl)
        and     a, #THUD_SOLID
        jr      z, 1$
        FETCH   LOAD_DE, OTHER_ACTOR
        call    thud_neighbour
1$:     pop     de
        pop     bc
        ret     nz
#if THUD_SLOPES
#if THUD_KERNEL_ACTOR_SLOPES
        FETCH   LOAD_HL, PAIR_MAP
        call    thud_plain_way
        jr      z, 2$
#endif
        push    bc
        push    de
        FETCH   LOAD_DE, OTHER_ACTOR
        FETCH   LOAD_HL, OWN_ACTOR
        push    bc
        ld      c, #THUD_BOTTOM
        call    thud_meets
        pop     bc
        jr      z, 3$
        ld      a, c
        and     a, #THUD_X_SIDES
        call    nz, thud_slope_ahead
        pop     de
        pop     bc
        ret     nz
#endif
2$:     call    slide_body
        and     a, #THUD_TOP
        ret
#if THUD_SLOPES
3$:     pop     de
        pop     bc
        or      a, d
        ret
#endif

own_actor:
        FETCH   LOAD_DE, OWN_ACTOR
        ret

; In: bc = a leg. Out: a = the side, and nz, if it was blocked. Keeps: bc, de.
slide_body:
        push    de
        push    bc
        FETCH   LOAD_BC, PAIR_MAP
        jp      slide_in_map
