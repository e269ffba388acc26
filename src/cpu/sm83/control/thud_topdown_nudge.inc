EDGE_LINE = 2
EDGE_LENGTH = 4
EDGE_SIDE = 5
CELL_SHIFT = THUD_LOG2(THUD_CELL_W)

; Out: nz if the side is left or right. Keeps: bc, de, hl.
.macro  IS_SIDEWAYS
        ld      a, (_edge + EDGE_SIDE)
        and     a, #THUD_X_SIDES
.endm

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
        IS_SIDEWAYS
        ld      a, #THUD_RIGHT
        jr      z, 1$
        ld      a, #THUD_BOTTOM
1$:     dec     b
        jr      nz, 2$
        rrca
2$:     ld      c, a
        ld      b, #1
        push    bc
        ld      a, (_is_actor)
        or      a, a
        jr      nz, 3$
        ld      hl, #_nudged
        LOAD_HL
        LOAD_DE
        inc     hl
        LOAD_BC
        call    _thud_body_slide
        jr      4$
3$:     call    actor_calls
        ld      bc, #_CALLS_SHOVE
        add     hl, bc
        LOAD_HL
        pop     bc
        push    bc
        inc     sp
        ld      a, c
        call    call_hl
4$:
        cp      a, #1
        ccf
no_way:                                 ; with carry set, unless it has shifted
        sbc     a, a
        inc     a
        pop     hl
        pop     hl
        inc     sp
        jp      (hl)

; In: de = the puppet.
lay_beside:
        COPY    h, l, d, e
        LOAD_DE
        inc     hl
        ld      a, (hl+)
        add     a, #_MAP_COLS
        ld      (_map_cols), a
        ld      a, (hl+)
        adc     a, #0
        ld      (_map_cols + 1), a
        inc     hl
        ld      a, (hl)
        ld      (_is_actor), a
        AT_DE   _BODY_PASSES
        ld      a, (hl)
        ld      (_passes), a
        AT_DE   _BODY_X
        LOAD_BC
        inc     hl
        LOAD_DE
        inc     hl
        LOAD_HL                         ; l = the width, h = the height
        IS_SIDEWAYS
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
        ld      a, (_is_actor)
        or      a, a
        ret     z
        call    actor_calls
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

; Out: de = the actor, hl = its calls.
actor_calls:
        ld      hl, #_nudged
        LOAD_DE
        AT_DE   _PUPPET_ACTOR
        LOAD_DE
        inc     hl
        LOAD_HL
        ret

; Out: nz if a cell in the edge blocks it.
in_cells:
        ld      hl, #_edge + EDGE_LENGTH
        ld      e, (hl)
        ld      hl, #_edge
        LOAD_BC
        and     a, #THUD_CELL_W - 1
        dec     e
        add     a, e
        rra
        .rept   CELL_SHIFT - 1
        srl     a
        .endm
        inc     a
        push    af                      ; how many cells
        inc     hl
        LOAD_DE
        TO_CELL d, e, CELL_SHIFT
        ld      a, c
        TO_CELL b, c, CELL_SHIFT
        IS_SIDEWAYS
        jr      nz, 1$
        push    bc
        COPY    b, c, d, e
        pop     de
1$:     ld      hl, #_map_cols
        LOAD_HL
        call    _thud_kernel_shape
        ld      l, a
        ld      a, (_passes)
        and     a, h
        jr      nz, 2$
        ld      a, (_edge + EDGE_SIDE)
        or      a, #THUD_ANY_SLOPE
        and     a, l
        jr      nz, 4$
2$:     inc     bc
        IS_SIDEWAYS
        jr      nz, 3$
        dec     bc
        inc     de
3$:     ldhl    sp, #1
        dec     (hl)
        jr      nz, 1$
4$:     pop     hl
        ret
