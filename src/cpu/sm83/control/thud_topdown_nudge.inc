EDGE_LINE = 2
EDGE_LENGTH = 4
EDGE_SIDE = 5

; thud_topdown_nudge
; In: de = a puppet, a = the side, and on the stack the allowance. Out: a.
        ld      (_edge + EDGE_SIDE), a
        ld      hl, #_nudged
        STORE   d, e
        call    lay_beside
        ld      b, #1
        call    to_leave_actors
        jr      z, 1$
        ld      (_shifts), a
        ld      b, #0
        call    to_leave_actors
        jr      2$
1$:     call    to_next_cell
        ld      (_shifts), a
        dec     b
        call    to_next_cell
2$:     ld      (_shifts + 1), a

; From here on b is 1 for back and 0 for forward.
try_shorter:
        ld      hl, #_shifts + 1
        ld      a, (hl-)
        ld      b, #1
        cp      a, (hl)
        jr      nc, 1$
        inc     hl
        dec     b
1$:     ld      e, (hl)
        push    hl
        ldhl    sp, #4
        ld      a, (hl)
        cp      a, e
        jr      c, no_way
        ld      d, #0
        bit     0, b
        jr      z, 2$
        dec     d
        xor     a, a
        sub     a, e
        ld      e, a
2$:     ld      hl, #_origin
        LOAD_HL
        add     hl, de
        COPY    d, e, h, l
        ld      hl, #_edge
        STORE   d, e
        call    to_leave_actors
        jr      nz, 3$
        push    bc
        call    in_cells
        pop     bc
        jr      z, shift
        call    to_next_cell
3$:     pop     hl
        add     a, (hl)
        ld      (hl), a
        jr      try_shorter

shift:
        ld      de, #1
        dec     b
        jr      nz, 1$
        ld      de, #-1
1$:     push    de
        ld      hl, #_nudged
        LOAD_DE
        call    is_sideways
        ld      a, #THUD_X_SIDES
        jr      z, 2$
        ld      a, #THUD_Y_SIDES
2$:     call    _thud_puppet_shift
        cp      a, #1
        ccf
no_way:                                 ; with carry set, unless it has shifted
        sbc     a, a
        inc     a
        pop     hl
        pop     hl
        inc     sp
        jp      (hl)

; Out: nz if the side is left or right. Keeps: bc, de, hl.
is_sideways:
        ld      a, (_edge + EDGE_SIDE)
        and     a, #THUD_X_SIDES
        ret

; In: de = the puppet.
lay_beside:
        COPY    h, l, d, e
        LOAD_HL
        ld      de, #_BODY_X
        add     hl, de
        LOAD_BC
        inc     hl
        LOAD_DE
        inc     hl
        LOAD_HL                         ; l = the width, h = the height
        call    is_sideways
        jr      nz, 1$
        push    bc
        COPY    b, c, d, e
        pop     de
        ld      a, l
        ld      l, h
        ld      h, a
1$:     ld      a, h
        ld      (_edge + EDGE_LENGTH), a
        ld      h, #0
        ld      a, (_edge + EDGE_SIDE)
        and     a, #THUD_BACK_SIDES
        jr      z, 2$
        ld      hl, #-1
2$:     add     hl, bc
        COPY    b, c, h, l
        ld      hl, #_edge
        STORE   d, e
        inc     hl
        STORE   b, c
        ld      hl, #_origin
        STORE   d, e
        ret

; Out: a = the least slide that leaves the rearmost cell. Keeps: b.
to_next_cell:
        ld      a, (_edge)
        cpl
        bit     0, b
        jr      z, 1$
        cpl
        ld      hl, #_edge + EDGE_LENGTH
        add     a, (hl)
        dec     a
1$:     and     a, #THUD_CELL_W - 1
        inc     a
        ret

; Out: a = the slide that leaves an actor in the edge, z if there is none. Keeps: b.
to_leave_actors:
        ld      hl, #_nudged
        LOAD_DE
        AT_DE   _PUPPET_ACTOR
        LOAD_DE
        inc     hl
        LOAD_HL
        or      a, h
        ret     z
        push    bc
        push    bc
        inc     sp
        ld      bc, #_CALLS_OVERLAP
        add     hl, bc
        LOAD_HL
        ld      bc, #_edge
        call    call_hl
        ld      a, c
        and     a, #0x80
        or      a, b
        ld      a, c
        jr      z, 1$
        ld      a, #THUD_LONGEST_LEG
1$:     pop     bc
        or      a, a
        ret
call_hl:
        jp      (hl)

; hl = the column or row of the pixel that hl points to. Keeps: bc, de.
cell_of:
        LOAD_HL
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

; Out: nz if a cell in the edge blocks it.
in_cells:
        ld      hl, #_edge + EDGE_LINE
        call    cell_of
        COPY    d, e, h, l
        ld      hl, #_edge
        call    cell_of
        COPY    b, c, h, l
        ld      a, (_edge)
        and     a, #THUD_CELL_W - 1
        ld      l, a
        ld      a, (_edge + EDGE_LENGTH)
        dec     a
        add     a, l
        ld      l, a
        ld      h, #0
        rl      h

; In: bc = a cell along the edge, de = the line, hl = the last pixel of the edge, from that cell.
1$:     push    hl
        push    bc
        push    de
        call    shape_at
        ld      b, a
        ld      a, (_edge + EDGE_SIDE)
        or      a, #THUD_ANY_SLOPE
        and     a, b
        pop     de
        pop     bc
        pop     hl
        ret     nz
        push    de
        ld      de, #-THUD_CELL_W
        add     hl, de
        pop     de
        inc     bc
        jr      c, 1$
        ret

; In: as above. Out: a = the shape.
shape_at:
        call    is_sideways
#if THUD_KERNEL_CELL
        jr      nz, 1$
        push    bc
        COPY    b, c, d, e
        pop     de
1$:     ld      hl, #_nudged
        LOAD_HL
        push    hl
        inc     hl
        inc     hl
        LOAD_HL
        AT_HL   _MAP_COLS
        call    _thud_kernel_shape
        ld      b, h
        pop     hl
        inc     b
        dec     b
        ret     z
        ld      c, a
        LOAD_DE
        AT_DE   _BODY_PASSES
        ld      a, (hl)
        and     a, b
        ld      a, c
        ret     z
        xor     a, a
        ret
#else
        jr      z, 1$
        push    bc
        COPY    b, c, d, e
        pop     de
1$:     push    de
        ld      hl, #_nudged
        LOAD_HL
        LOAD_DE
        inc     hl
        push    hl
        AT_DE   _BODY_PASSES
        ld      d, (hl)
        pop     hl
        LOAD_HL
        ld      a, d
        pop     de
        push    af
        inc     sp
        push    de
        COPY    d, e, h, l
        call    _thud_shape
        ret
#endif
