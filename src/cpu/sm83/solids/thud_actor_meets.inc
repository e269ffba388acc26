; Throughout, de is an actor, and routines keep it.

; thud_actor_meets
; In: de = an actor, a = a side, and on the stack the other. Out: a.
        ld      c, a
        ldhl    sp, #2
        LOAD_HL
        call    thud_meets
        pop     hl
        pop     bc
        jr      nz, 1$
        xor     a, a
        jp      (hl)
1$:     ld      a, #1
        jp      (hl)

; These give a pixel of the box in hl. Keep: bc.
thud_middle_left::
        ld      a, #THUD_LEFT
thud_middle::                           ; the one toward the side in a
        and     a, #THUD_LEFT
        push    bc
        ld      c, a
        ld      a, #_BODY_W
        call    thud_body_field
        ld      a, (hl)
        sub     a, c
        rra
        pop     bc
plus_left:
        push    af
        ld      a, #_BODY_X
        jr      plus_field
thud_feet::
        ld      a, #_BODY_H
        call    thud_body_field
        ld      a, (hl)
        dec     a
        jr      plus_top
thud_head::
        xor     a, a
plus_top:
        push    af
        ld      a, #_BODY_Y
plus_field:
        call    thud_body_field
        pop     af
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ret     nc
        inc     h
        ret

; hl from a pixel to its column or row. Keeps: bc.
thud_cell_of::
#if THUD_CELL_W == 16
        sra     h
        rr      l
#endif
        sra     h
        rr      l
        sra     h
        rr      l
        sra     h
        rr      l
        ret

; hl -= bc, with a its high byte.
minus:
        ld      a, l
        sub     a, c
        ld      l, a
        ld      a, h
        sbc     a, b
        ld      h, a
        ret

; In: bc = a column, hl = a row. Out: a = its shape, as the actor meets it.
thud_shape_for::
        push    de
        push    hl
        ld      a, #_BODY_PASSES
        call    thud_body_field
        ld      a, (hl)
        pop     hl
        push    af
        inc     sp
        push    hl
        push    bc
        call    thud_map_of
        COPY    d, e, b, c
        pop     bc
        call    _thud_shape
        pop     de
        ret

; A quick look for a rider. In: hl = the width of its lift, e = its own, bc = how far right of the
; lift it starts, and on the stack the lift and then the rider. Out: z if the lift cannot be part of its hill.
thud_clear_of_hills::
        ld      a, e
        dec     a
        srl     a
        add     a, c
        ld      c, a
        ld      a, b
        adc     a, #0                   ; ac = from the left of the lift to the middle of the rider
        ld      b, (hl)
        ld      de, #-(THUD_CELL_W / 2)
        bit     7, a
        jr      nz, 2$
        or      a, a
        jr      nz, 1$
        ld      a, c
        cp      a, #THUD_CELL_W / 2
        jr      c, 2$
        add     a, #THUD_CELL_W / 2
        jr      c, 1$
        cp      a, b
        jr      nc, 1$
        xor     a, a
        ret
1$:     ld      a, b
        add     a, #THUD_CELL_W / 2 - 1
        ld      e, a
        ld      d, #0
        rl      d

; In: de = from the left of the lift to a pixel of the column beside that end.
2$:     ld      a, b
        cp      a, #2 * THUD_CELL_W
        ret     c
        dec     hl
        ld      a, (hl-)
        ld      b, a
        ld      a, (hl-)
        ld      c, a
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        add     hl, de
        call    thud_cell_of
        push    hl
        COPY    h, l, b, c
        call    thud_cell_of
        pop     bc
        push    hl
        ldhl    sp, #6
        LOAD_DE
        pop     hl
        call    thud_shape_for
        or      a, a
        ret

; In: c = a side, hl = the other actor. Out: nz if they meet. Keeps: bc, hl.
thud_meets::
        push    bc
        push    de
        push    hl
        call    meets
        pop     hl
        pop     de
        pop     bc
        ret

meets:
        push    hl
        ld      a, c
        and     a, #THUD_X_SIDES
        jr      z, 2$
        push    bc
        push    de
        push    hl
        call    thud_head
        COPY    b, c, h, l
        call    thud_feet
        pop     de
        push    hl
        call    thud_feet
        call    minus
        pop     bc
        rla
        jr      c, 1$                   ; the other is wholly above
        call    thud_head
        inc     bc
        call    minus
        rla
        ccf
1$:     pop     de
        pop     bc
        jp      c, share_ground
2$:     AT_DE   _ACTOR_ROLE
        ld      a, (hl)
        pop     hl
        and     a, #THUD_DRIVEN
        jr      nz, 3$
        push    hl
        inc     hl
        inc     hl
        inc     hl
        inc     hl
        ld      a, (hl)
        pop     hl
        and     a, c
        jr      nz, is_wall
3$:     push    de
        COPY    d, e, h, l
        pop     hl
        ld      a, c
        xor     a, #THUD_Y_SIDES        ; only THUD_TOP and THUD_BOTTOM matter from here on
        ld      c, a

; In: hl = a solid, c = the side. Out: z if it is part of the hill that the actor is on.
is_wall:
        ld      a, c
        ld      (_toward), a
        push    hl
        call    thud_middle_left
        push    hl
        xor     a, a
        call    thud_middle
        call    thud_cell_of
        COPY    b, c, h, l
        pop     hl
        ld      a, e
        ld      (_climber), a
        ld      a, d
        ld      (_climber + 1), a
        pop     de
        push    hl
        call    slack
        call    plus_left
        call    thud_cell_of
        push    hl
        inc     bc
        call    minus
        pop     bc
        pop     hl
        rla
        ld      a, #0
        jr      nc, hill_beside
        call    thud_cell_of
        push    hl
        call    slack
        cpl
        ld      c, a
        ld      b, #0xFF
        ld      a, #_BODY_W
        call    thud_body_field
        ld      a, (hl)
        call    plus_left
        add     hl, bc
        call    thud_cell_of
        pop     bc
        push    hl
        call    minus
        pop     bc
        cpl
        and     a, #0x80
        ret     nz                      ; the middle is over it
        ld      a, #THUD_SLOPE_LEFT

; In: de = the solid, bc = its column that is nearest, a = the flag of a slope that leads up to it.
hill_beside:
        ld      hl, #_thickens
        ld      (hl), a
        ld      hl, #_near_col
        STORE   b, c
        dec     bc
        or      a, a
        jr      z, 1$
        inc     bc
        inc     bc
1$:     ld      hl, #_walk
        STORE   b, c
        call    thud_head
        call    thud_cell_of
        ld      c, l
        call    thud_feet
        call    thud_cell_of
        ld      a, l
        sub     a, c
        inc     a
        ld      b, a
        push    bc                      ; the rows of the solid: how many, and the first
        ld      hl, #_climber
        LOAD_DE
        call    thud_feet
        ld      a, (_toward)
        ld      c, a
        cp      a, #THUD_BOTTOM
        jr      nz, 2$
        inc     hl
2$:     call    thud_cell_of
        push    hl
        call    thud_head
        ld      a, c
        cp      a, #THUD_TOP
        jr      nz, 3$
        dec     hl
3$:     call    thud_cell_of
        COPY    b, c, h, l
        ld      hl, #_walk + 2
        STORE   b, c
        inc     hl
        STORE   b, c
        inc     hl
        pop     bc
        STORE   b, c
        pop     bc
each_row:
        ld      a, (_walk + 2)
        sub     a, c
        cp      a, b
        jr      nc, 1$
        push    bc
        call    row_is_wall
        pop     bc
        ret     nz
1$:     ld      hl, #_walk + 2
        ld      a, (_walk + 6)
        cp      a, (hl)
        ret     z
        inc     (hl)
        jr      nz, each_row
        inc     hl
        inc     (hl)
        jr      each_row

; Out: a = the shape in the column that hl points to, in the row of the walk.
shape_in_row:
        LOAD_BC
        ld      hl, #_walk + 2
        LOAD_HL
        jp      thud_shape_for

; Out: z if the solid is hill in the row of the walk.
row_is_wall:
        ld      hl, #_walk
        call    shape_in_row
        cp      a, #1
        ret     c
        cp      a, #THUD_SLOPE_FULL
        jr      c, 1$
        ld      hl, #_thickens
        xor     a, (hl)
        and     a, #THUD_SLOPE_LEFT
        ret     nz
1$:     ld      hl, #_near_col
        call    shape_in_row
        and     a, #THUD_ANY_SLOPE
        ret     nz
        push    de
        ld      hl, #_walk + 7
2$:     ld      a, (hl-)
        ld      b, a
        ld      a, (hl-)
        ld      c, a
        push    bc
        ld      a, l
        cp      a, #<(_walk - 1)
        jr      nz, 2$
        call    thud_map_of
        AT_DE   _ACTOR_BODY
        LOAD_DE
        call    _thud_hill
        pop     de
        sub     a, #1
        sbc     a, a
        ret

; Out: a = how far a solid may be out of line with the cells. Keeps: bc.
slack:
        AT_DE   _ACTOR_ROLE
        ld      a, (hl)
        and     a, #THUD_DRIVEN
        ret     z
        ld      a, #THUD_CELL_W / 2
        ret

; In: c = the side, and on the stack the other actor. Out: nz if they share the ground.
share_ground:
        pop     hl
        push    de
        COPY    d, e, h, l
        call    slack
        ld      b, a
        ld      a, #_BODY_W
        call    thud_body_field
        ld      a, (hl)
        ld      (_toward), a
        call    thud_feet
        pop     de
        push    hl
        call    slack
        or      a, b
        jr      nz, share_not
        ld      a, #_BODY_W
        call    thud_body_field
        ld      a, (_toward)
        scf
        adc     a, (hl)
        jr      c, share_not
        rra
        ld      b, a
        push    bc                      ; the leg
        push    de
        ld      a, (hl)
        and     a, #1
        cpl
        add     a, #3
        ld      c, a
        ld      b, #1
        push    bc
        call    thud_feet
        push    hl
        call    thud_middle_left
        COPY    b, c, h, l
        ld      de, #_foot
        call    _thud_body_init
        pop     de
        ld      a, #_BODY_PASSES
        call    thud_body_field
        ld      a, (hl)
        ld      (_foot + _BODY_PASSES), a
        call    thud_map_of
        push    de
        ld      de, #_foot
        ldhl    sp, #2
        LOAD_HL
        call    thud_slide
        pop     de
        pop     hl
        or      a, a
        jr      nz, share_not
        call    thud_feet
        ld      a, (_foot + _BODY_Y)
        cp      a, l
        jr      z, share_not            ; the ground is level
        pop     bc
        sub     a, c
        inc     a
        cp      a, #3
        sbc     a, a
        ret
share_not:
        pop     bc
        xor     a, a
        ret
