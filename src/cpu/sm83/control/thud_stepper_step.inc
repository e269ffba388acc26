/* Throughout, de is a stepper and bc a square, and routines keep both unless they say otherwise. */
CELL_SHIFT = THUD_LOG2(THUD_CELL_W)

/* thud_stepper_set_off. In: a = the side. Out: a = the events. */
        ld      (_side), a
        call    walled
        jr      nz, bumped
        ld      bc, #_square
        call    holder_beside
        push    hl                      /* the other */
        call    nz, pushes
        call    z, is_shut
        pop     hl
        jr      nz, bumped
        push    hl
        call    leave_for
        pop     bc
        AT_DE   _STEPPER_LOAD
        STORE   b, c
        ld      a, b
        or      a, c
        ld      a, #THUD_STEPPER_SET_OFF
        ret     z
        COPY    d, e, b, c
        ld      bc, #_beyond
        call    leave_for
        AT_DE   _STEPPER_PUSHED
        ld      (hl), #1
        ld      a, #THUD_STEPPER_SET_OFF | THUD_STEPPER_PUSHED
        ret
bumped:
        ld      a, #THUD_STEPPER_BUMPED
        ret

/* In: hl = a block. Out: z if the stepper pushes, and that gives way. */
pushes:
        push    hl
        AT_DE   _STEPPER_ROLE
        ld      a, (hl)
        pop     hl
        cpl
        and     a, #THUD_PUSHES
        ret     nz
        push    de
        push    bc
        COPY    d, e, h, l
        call    gives_way
        pop     bc
        pop     de
        ret

/* Out: z if so. Clobbers: bc. */
gives_way:
        AT_DE   _STEPPER_ROLE
        ld      a, (hl)
        cpl
        and     a, #THUD_PUSHABLE
        COPY    h, l, d, e
        or      a, (hl)
        call    z, walled
        ret     nz
        ld      bc, #_beyond
        call    holder_beside
        ret     nz

/* Out: nz unless is_open(). */
is_shut:
        ld      a, (_side)
        or      a, #THUD_ANY_SLOPE
        call    survey
        dec     a
        ret     z
        ld      a, (_side)
        AT_DE   _STEPPER_WALL
        ld      (hl), a
        ld      a, (_passes)
        AT_DE   _STEPPER_WALL_PASSES
        ld      (hl), a
#if THUD_EDITS
        call    its_map
        LOAD_HL
        push    hl
        AT_DE   _STEPPER_WALL_REVISION
        ld      (hl+), a
        pop     af
        ld      (hl), a
#endif
        or      a, #1
        ret

/* Out: nz if so. */
walled:
        AT_DE   _STEPPER_WALL
        ld      a, (_side)
        cp      a, (hl)
        jr      nz, no_wall

/* Out: a, and z if it is 0. */
_thud_stepper_wall_stands::
        call    its_passes
        AT_DE   _STEPPER_WALL_PASSES
        cp      a, (hl)
        jr      nz, no_wall
        call    its_map
#if THUD_EDITS
        push    hl
        push    bc
        LOAD_BC
        AT_DE   _STEPPER_WALL_REVISION
        sub     a, (hl)
        jr      nz, 1$
        inc     hl
        ld      a, b
        sub     a, (hl)
1$:     pop     bc
        pop     hl
        jr      nz, no_wall
#endif
        AT_HL   _MAP_CONSTANT
        ld      a, (hl)
        or      a, a
        ret
no_wall:
        xor     a, a
        ret

/* Out: a = its body's. */
its_passes:
        AT_DE   _STEPPER_BODY
        LOAD_HL
        AT_HL   _BODY_PASSES
        ld      a, (hl)
        ret

/* Out: hl = the address of its grid's map. */
.macro  AT_ITS_MAP
        AT_DE   _STEPPER_GRID
        LOAD_HL
        inc     hl
        inc     hl
.endm

/* Out: hl. */
its_map:
        AT_ITS_MAP
        LOAD_HL
        ret

/* Clobbers: bc. */
leave_for:
        ld      a, (_side)
        ld      (de), a
        AT_DE   _STEPPER_WALL
        ld      (hl), #0
        AT_ITS_MAP
        inc     hl
        inc     hl
        ld      a, (hl)
        AT_DE   _STEPPER_FRACTION
        ld      (hl), #0
        inc     hl
        ld      (hl), a                 /* left */
        push    bc
        AT_DE   _STEPPER_X
        COPY    b, c, h, l
        AT_DE   _STEPPER_FROM_X
        call    copy_place
        push    hl
        call    forget
        ld      hl, #_BODY_X
        ld      a, (de)
        and     a, #THUD_Y_SIDES
        jr      z, 1$
        ld      l, #_BODY_Y
1$:     add     hl, bc
        COPY    b, c, h, l
        pop     hl
        STORE   b, c                    /* position */
        pop     bc
        AT_DE   _STEPPER_X
        call    copy_place
        ld      a, (bc)
        AT_DE   _STEPPER_ZONES
        ld      (hl), a
        ret

/* Copies an x and a y from bc to hl, and leaves both past them. */
copy_place:
        .rept   4
        ld      a, (bc)
        inc     bc
        ld      (hl+), a
        .endm
        ret

/* Makes its body forget the map. Out: bc = that body. */
forget:
        AT_DE   _STEPPER_BODY
        LOAD_BC
        COPY    h, l, b, c
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        ret

/* In: de = a stepper. Clobbers: all. */
_thud_stepper_arrive::
        call    forget
        ld      (de), a
        AT_DE   _STEPPER_PUSHED
        ld      (hl), a
        AT_DE   _STEPPER_ZONES
        ld      a, (hl)
        AT_BC   _BODY_ZONES
        ld      (hl), a
        AT_BC   _BODY_X
        COPY    b, c, h, l
        AT_DE   _STEPPER_INSET_X
        ld      a, (hl+)
        push    af
        ld      a, (hl)
        AT_DE   _STEPPER_X
        ld      d, a
        pop     af
        call    1$
        ld      a, d
1$:     add     a, (hl)
        inc     hl
        ld      (bc), a
        inc     bc
        ld      a, (hl+)
        adc     a, #0
        ld      (bc), a
        inc     bc
        ret

/* With the side on the stack. */
_thud_stepper_beside::
        ldhl    sp, #2
        ld      a, (hl)
        ld      (_side), a
        call    beside
return_past_a_byte:
        pop     hl
        inc     sp
        jp      (hl)

beside:
        push    de
        push    bc
        push    bc
        AT_DE   _STEPPER_X
        COPY    b, c, h, l
        pop     hl
        call    copy_place
        dec     hl
        ld      a, (_side)
        and     a, #THUD_X_SIDES
        jr      z, 1$
        dec     hl
        dec     hl
1$:     push    hl
        ld      a, (hl-)
        ld      b, a
        ld      c, (hl)                 /* the x or y that changes */
        AT_ITS_MAP
        LOAD_DE
        inc     hl
        ld      l, (hl)
        ld      h, #0
        ld      a, (_side)
        and     a, #THUD_BACK_SIDES
        jr      z, 2$
        ld      a, h
        sub     a, l
        ld      l, a
        dec     h
2$:     add     hl, bc
        COPY    b, c, h, l
        AT_DE   _MAP_WRAPPING_EDGES
        ld      a, (_side)
        and     a, (hl)
        call    nz, wrap_along
        pop     hl
        ld      a, b
        ld      (hl-), a
        ld      (hl), c
        pop     bc
        pop     de
        ret

/* In: a = the side, de = the map, which it clobbers. In and out: bc = an x or a y. */
wrap_along:
        and     a, #THUD_X_SIDES
        AT_DE   _MAP_WIDTH
        jr      nz, 1$
        inc     hl
        inc     hl
1$:     LOAD_DE
        bit     7, b
        jr      z, 2$
        COPY    h, l, b, c
        add     hl, de
        COPY    b, c, h, l
2$:     ld      a, c
        sub     a, e
        ret     nz
        ld      a, b
        sub     a, d
        ret     nz
        COPY    b, c, a, a
        ret

/* Makes the square the one beside the stepper. Out: hl = its holder, with z if there is none. */
holder_beside:
        call    beside
        push    de
        push    bc
        AT_DE   _STEPPER_GRID
        LOAD_DE
        call    _thud_grid_holder
        ld      a, h
        or      a, l
        pop     bc
        pop     de
        ret

/* In: de = a grid. Out: bc and hl. Clobbers: de. */
_thud_grid_holder::
        push    de
        COPY    h, l, b, c
        LOAD_BC
        inc     hl
        LOAD_DE
        pop     hl
1$:     LOAD_HL
        or      a, h
        jr      z, 3$
        push    hl
        inc     hl
        inc     hl
        ld      a, (hl+)
        cp      a, c
        call    z, rest_is_at
        pop     hl
        jr      z, 3$
        ld      a, (hl)
        or      a, a
        jr      z, 2$
        push    hl
        AT_HL   _STEPPER_FROM_X
        ld      a, (hl+)
        cp      a, c
        call    z, rest_is_at
        pop     hl
        jr      z, 3$
2$:     AT_HL   _STEPPER_NEXT
        jr      1$
3$:     COPY    b, c, h, l
        ret

/* In: hl = the high byte of an x, with a y after it. Out: z if they are b and de. */
rest_is_at:
        ld      a, (hl+)
        cp      a, b
        ret     nz
        ld      a, (hl+)
        cp      a, e
        ret     nz
        ld      a, (hl)
        cp      a, d
        ret

/* With `stop` on the stack. Out: a. */
_thud_stepper_survey::
        ldhl    sp, #2
        ld      a, (hl)
        call    survey
        jp      return_past_a_byte

/* In: a = `stop`. Out: a = 1 or 0. */
survey:
        push    de
        push    bc
        ld      (_stop), a
        call    its_passes
        ld      (_passes), a
        AT_ITS_MAP
        ld      a, (hl+)
        add     a, #_MAP_COLS
        ld      (_map_cols), a
        ld      a, (hl+)
        adc     a, #0
        ld      (_map_cols + 1), a
        ld      a, (hl)
        .rept   CELL_SHIFT
        rrca
        .endm
        ld      (_cells), a
        push    af
        COPY    h, l, b, c
        LOAD_DE
        TO_CELL d, e, CELL_SHIFT
        inc     hl
        LOAD_BC
        TO_CELL b, c, CELL_SHIFT
        xor     a, a
        ld      (_zones), a
        pop     af
1$:     push    af
        push    de
        ld      a, (_cells)
2$:     push    af
        ld      hl, #_map_cols
        LOAD_HL
        call    _thud_kernel_shape
        ld      l, a
        or      a, h
        jr      z, 3$
        ld      a, (_zones)
        or      a, h
        ld      (_zones), a
        ld      a, (_passes)
        and     a, h
        jr      nz, 3$
        ld      a, (_stop)
        and     a, l
        jr      nz, 4$
3$:     inc     de
        pop     af
        dec     a
        jr      nz, 2$
        pop     de
        inc     bc
        pop     af
        dec     a
        jr      nz, 1$
        pop     bc
        pop     de
        AT_BC   4
        ld      a, (_zones)
        ld      (hl), a
        ld      a, #1
        ret
4$:     add     sp, #6
        pop     bc
        pop     de
        xor     a, a
        ret
