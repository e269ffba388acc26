; Throughout, de is an actor, and routines keep it.

DRIVEN = 4

; Out: a and hl = the width of the box, or for the second the field of the body at offset a.
width:
        ld      a, #_BODY_W
body_byte:
        call    thud_body_field
        ld      a, (hl)
        ret

; These give a pixel of the box in hl. Keep: bc.
middle_left:
        ld      a, #THUD_LEFT
middle:                           ; the one toward the side in a
        and     a, #THUD_LEFT
        push    bc
        ld      c, a
        call    width
        sub     a, c
        rra
        pop     bc
plus_left:
        push    af
        ld      a, #_BODY_X
        jr      plus_field
feet:
        ld      a, #_BODY_H
        call    body_byte
        dec     a
        jr      plus_top
head:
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

; hl = the column or row of a pixel: the one that is a past the word at hl, less 256 if carry is
; set; or for the second, hl. Keep: bc.
cell_past:
        push    de
        ld      e, a
        sbc     a, a
        ld      d, a
        LOAD_HL
        add     hl, de
        pop     de
cell_of:
        ld      a, l
        .rept   THUD_LOG2(THUD_CELL_W)
        sra     h
        rra
        .endm
        ld      l, a
        ret

; Starts a look at the cells. Out: de = the body of the actor, bc = its map.
aim:
        call    thud_body_and_map
        ld      hl, #_look
        STORE   d, e
        inc     hl
        STORE   b, c
        ret

; During a look. In: de = a column, bc = a row. Out: a = its shape, as the actor meets it.
peek:
        ld      hl, #_look + 2
        ld      a, (hl+)
        ld      h, (hl)
        add     a, #_MAP_COLS
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     call    _thud_kernel_shape
        inc     h
        dec     h
        ret     z
        push    de
        COPY    d, e, a, h
        ld      hl, #_look
        LOAD_HL
        AT_HL   _BODY_PASSES
        ld      a, (hl)
        and     a, e
        ld      a, d
        pop     de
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
        jr      z, 1$
        push    de
        inc     hl
        inc     hl
        LOAD_HL
        push    hl
        call    thud_body_of
        pop     hl
        xor     a, a
        call    thud_in_line
        pop     de
        jp      nc, share_ground
1$:     call    thud_is_driven
        pop     hl
        jr      nz, 2$
        call    thud_role_of
        and     a, c
        jr      nz, is_wall
2$:     push    de
        COPY    d, e, h, l
        pop     hl
        ld      a, c
        xor     a, #THUD_Y_SIDES        ; only THUD_TOP and THUD_BOTTOM matter from here on

; In: hl = a solid, a = the side. Out: z if it is part of the hill that the actor is on.
; The two are close, so the low bytes of their columns and rows tell which comes first.
is_wall:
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
        AT_BC   _BODY_X
        call    cell_past
        push    hl
        call    thud_body_of
        xor     a, a
        call    middle_column
        pop     hl
        sub     a, l
        dec     hl
        rla
        ld      a, #0
        jr      c, hill_beside
        AT_BC   _BODY_W
        ld      a, (_thickens)
        cpl
        add     a, (hl)
        ccf
        .rept   4
        dec     hl
        .endm
        call    cell_past
        inc     hl
        push    hl
        ld      a, #-1
        call    middle_column
        pop     hl
        sub     a, l
        rla                             ; which clears z
        jr      c, judged               ; the middle is over it
        ld      a, #THUD_SLOPE_LEFT

; In: hl = the column beside the solid, a = the flag of a slope that leads up to it, bc and de = the
; bodies of the solid and the actor.
hill_beside:
        ld      (_thickens), a
        push    hl
        AT_BC   _BODY_H
        ld      a, (hl)
        dec     a
        AT_BC   _BODY_Y
        push    hl
        call    cell_past
        ld      (_last_row), a
        pop     hl
        xor     a, a
        call    cell_past
        push    hl
        call    head_row
        pop     bc
        sub     a, c
        rla
        jr      c, 1$
        COPY    b, c, h, l
1$:     pop     hl
        pop     de
        push    de
        push    hl
        push    bc
        call    aim
        pop     bc
        pop     de
each_row:
        call    peek
        cp      a, #1
        jr      c, judged
        ld      hl, #_thickens
        cp      a, #THUD_SLOPE_FULL
        jr      c, 1$
        xor     a, (hl)
        and     a, #THUD_SLOPE_LEFT
        jr      nz, judged
1$:     push    de
        inc     de
        bit     4, (hl)                 ; THUD_SLOPE_LEFT
        jr      z, 2$
        dec     de
        dec     de
2$:     call    peek
        pop     de
        and     a, #THUD_ANY_SLOPE
        call    z, walk_hill
        jr      nz, judged
        ld      a, (_feet_row)
        cp      a, c
        jr      z, judged
        ld      a, (_last_row)
        cp      a, c
        inc     bc
        jr      nz, each_row
judged:
        pop     de
        ret

; During a look, thud_hill() for the cell. Out: z if it is hill. Keeps: bc, de.
walk_hill:
        push    bc
        push    de
        ld      hl, #_look
        LOAD_DE
        AT_DE   _BODY_H
        ld      a, (_toward)
        cp      a, #THUD_BOTTOM
        ld      a, (hl)
        jr      z, 1$
        dec     a
1$:     AT_DE   _BODY_Y
        call    cell_past
        ld      (_feet_row), a
        push    hl
        call    head_row
        push    hl
        push    bc
        ldhl    sp, #6
        LOAD_HL
        push    hl
        ld      hl, #_look + 2
        LOAD_BC
        call    _thud_hill
        pop     de
        pop     bc
        sub     a, #1
        sbc     a, a
        ret

; These take a body in de, and give hl with its low byte in a. The first is that of the left middle
; pixel if a is -1, and of the right if it is 0.
middle_column:
        AT_DE   _BODY_W
        add     a, (hl)
        srl     a
        AT_DE   _BODY_X
        jp      cell_past
head_row:
        AT_DE   _BODY_Y
        ld      a, (_toward)
        sub     a, #THUD_TOP
        sub     a, #1
        sbc     a, a
        jp      cell_past

; Out: a = how far a solid may be out of line with the cells. Keeps: bc.
slack:
        xor     a, a
        call    thud_is_driven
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
        call    width
        ld      (_toward), a
        call    feet
        pop     de
        push    hl
        call    slack
        or      a, b
        jr      nz, share_not
        call    width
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
        call    feet
        push    hl
        call    middle_left
        COPY    b, c, h, l
        ld      de, #_foot
        call    _thud_body_init
        pop     de
        ld      a, #_BODY_PASSES
        call    body_byte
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
        call    feet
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
