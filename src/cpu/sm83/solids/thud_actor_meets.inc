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
        AT_DE   _ACTOR_SOLIDS
        LOAD_HL
        inc     hl
        inc     hl
        LOAD_HL
        ld      de, #_MAP_COLS
        add     hl, de
        COPY    d, e, b, c
        pop     bc
        call    _thud_kernel_shape
        pop     de
        inc     h
        dec     h
        ret     z
        ld      b, a
        ld      c, h
        ld      a, #_BODY_PASSES
        call    thud_body_field
        ld      a, (hl)
        and     a, c
        ld      a, b
        ret     z
        xor     a, a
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
        push    de
        inc     hl
        inc     hl
        LOAD_BC
        inc     hl
        ld      a, (hl)
        and     a, #THUD_DRIVEN
        jr      z, 1$
        ld      a, #THUD_CELL_W / 2
1$:     ld      (_thickens), a          ; the slack, for now
        AT_DE   _ACTOR_BODY
        LOAD_DE
        push    de
        AT_DE   _BODY_W
        ld      a, (hl)
        AT_DE   _BODY_X
        dec     a
        srl     a
        push    af                      ; carry if the middle is two pixels
        add     a, (hl)
        ld      e, a
        inc     hl
        ld      a, (hl)
        adc     a, #0
        ld      d, a                    ; de = the left one
        AT_BC   _BODY_X
        ld      a, (_thickens)
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        jr      nc, 2$
        inc     h
2$:     and     a, #256 - THUD_CELL_W
        ld      l, a
        dec     hl
        pop     af
        ld      a, l
        sbc     a, e
        ld      a, h
        sbc     a, d
        rla
        ld      a, #0
        jr      nc, hill_beside
        push    de
        AT_BC   _BODY_W
        ld      a, (_thickens)
        cpl
        add     a, (hl)
        ld      e, a
        ccf
        sbc     a, a
        ld      d, a
        AT_BC   _BODY_X
        LOAD_HL
        add     hl, de
        pop     de
        ld      a, l
        or      a, #THUD_CELL_W - 1
        ld      l, a
        sub     a, e
        ld      a, h
        sbc     a, d
        inc     hl
        rla
        ld      a, #THUD_SLOPE_LEFT
        jr      c, hill_beside
        pop     de                      ; the middle is over it
        pop     de
        or      a, a
        ret

; In: hl = a pixel of the column beside the solid, a = the flag of a slope that leads up to it,
; bc = the body of the solid; and on the stack that of the actor, and the actor.
hill_beside:
        ld      (_thickens), a
        COPY    d, e, h, l
        ld      hl, #_walk
        STORE   d, e
        pop     de
        AT_DE   _BODY_Y
        LOAD_DE
        ld      a, (_toward)
        cp      a, #THUD_TOP
        jr      nz, 1$
        dec     de
1$:     ld      hl, #_walk + 4
        STORE   d, e
        AT_BC   _BODY_Y
        LOAD_HL
        sub     a, e
        ld      a, h
        sbc     a, d
        rla
        jr      nc, 2$
        COPY    h, l, d, e
2$:     pop     de
each_row:
        push    bc
        push    hl
        call    row_is_wall
        pop     bc
        pop     hl
        ret     nz
        push    hl
        push    de
        ld      a, c
        or      a, #THUD_CELL_W - 1
        ld      c, a
        inc     bc                      ; the top of the next row
        ld      de, #_BODY_Y
        add     hl, de
        LOAD_DE
        inc     hl
        inc     hl
        ld      l, (hl)
        ld      h, #0
        add     hl, de
        pop     de
        dec     hl
        call    minus
        ld      hl, #_walk + 6
        push    af
        LOAD_HL
        call    minus
        pop     hl
        or      a, h
        COPY    h, l, b, c
        pop     bc
        rla
        jr      nc, each_row
        xor     a, a
        ret

; Out: a = the shape at the x in hl, in the row of the walk.
shape_in_row:
        call    thud_cell_of
        COPY    b, c, h, l
        ld      hl, #_walk + 2
        LOAD_HL
        call    thud_cell_of
        jp      thud_shape_for

; In: hl = a y. Out: z if the solid is hill in that row, and then the walk has the feet too.
row_is_wall:
        COPY    b, c, h, l
        ld      hl, #_walk + 3
        ld      a, b
        ld      (hl-), a
        ld      a, c
        ld      (hl-), a
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        call    shape_in_row
        cp      a, #1
        ret     c
        ld      hl, #_thickens
        cp      a, #THUD_SLOPE_FULL
        jr      c, 1$
        xor     a, (hl)
        and     a, #THUD_SLOPE_LEFT
        ret     nz
1$:     bit     4, (hl)                 ; THUD_SLOPE_LEFT
        ld      hl, #_walk
        LOAD_HL
        inc     hl
        jr      z, 2$
        dec     hl
        dec     hl
2$:     call    shape_in_row
        and     a, #THUD_ANY_SLOPE
        ret     nz
        call    thud_feet
        ld      a, (_toward)
        cp      a, #THUD_BOTTOM
        jr      nz, 3$
        inc     hl
3$:     COPY    b, c, h, l
        ld      hl, #_walk + 6
        STORE   b, c
        push    de
        ld      bc, #_walk + 8
4$:     dec     bc
        ld      a, (bc)
        ld      h, a
        dec     bc
        ld      a, (bc)
        ld      l, a
        call    thud_cell_of
        push    hl
        ld      a, c
        cp      a, #<_walk
        jr      nz, 4$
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
