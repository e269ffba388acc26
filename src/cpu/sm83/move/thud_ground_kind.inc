/* If the right middle pixel is in the next column, moves de there, makes that the only one, and
 * gives z.
 * Out: no carry. Clobbers: a. */
.macro  TO_RIGHT_MIDDLE
        ld      a, (_middle + 1)
        xor     a, #IN_CELL
        call    z, to_right_middle
.endm

/* In: hl = a box.
 * Out: de and bc = the cell of its feet's left middle pixel, `middle`, h = the low byte of its last
 * y. */
.macro  FIND_MIDDLE
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        FOLLOW
        ld      a, h
        dec     a
        add     a, c
        jr      nc, . + 3
        inc     b
        ld      h, a
        PIXEL_TO_CELL b
        ld      c, a
        dec     l
        ld      a, l
        ld      (_middle), a
        srl     a
        add     a, e
        jr      nc, . + 3
        inc     d
        ld      e, a
        and     a, #IN_CELL
        ld      (_middle + 1), a
        ld      a, e
        PIXEL_TO_CELL d
        ld      e, a
.endm

/* thud_ground_kind. In: de = body, bc = map, and the cell on the stack. Out: bc. */
#if THUD_SLOPES
        AT_DE   _ASKER_STATE
        ld      a, (hl)
        bit     7, a                    /* THUD_NEAR_SLOPE */
        call    z, _thud_kernel_known_state
#endif
        call    _thud_kernel_find_ground
        jr      nc, in_the_air
        push    hl
        ld      a, h
        ldhl    sp, #4
        or      a, (hl)
        inc     hl
        or      a, (hl)
        jr      nz, report
        pop     bc
        RETURN_PAST 2
report:
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        pop     af
        call    _thud_kernel_report
        RETURN_PAST 2
in_the_air:
        ld      bc, #0xFFFE
        RETURN_PAST 2

/* In: de = body, bc = map, and with slopes a = what thud_kernel_known_state returns.
 * Out: carry if something holds the body up, de and bc = that cell, and hl = its kind unless h is
 * set. */
_thud_kernel_find_ground::
#if THUD_SLOPES
        rla
        jp      c, among_slopes
#endif
        AT_DE   _ASKER_BOX+2
        ld      a, (hl+)
        inc     hl
        inc     hl
        add     a, (hl)
        and     a, #IN_CELL
        ret     nz                      /* its feet are not at the bottom of their row */
        BEGIN_READING
        AT_DE   _ASKER_BOX
        FIND_MIDDLE
        inc     bc
        call    is_floor
        ret     c

/* The columns on each side are at alternate distances from the middle, so each step is one longer
 * than the last, and back the other way. */
        ld      hl, #_middle
        ld      a, (hl+)
        srl     a
        cpl
        scf
        adc     a, (hl)
        and     a, #IN_CELL             /* the box's first pixel */
        dec     hl
        add     a, (hl)
        WHOLE_CELLS
        ret     z
        inc     hl
        bit     THUD_LOG2(THUD_CELL_W) - 1, (hl)
        ld      l, a
        ld      h, #255
        jr      z, next_step
        ld      h, #1

/* In: h = the step, l = how many are left. */
next_step:
        push    hl
        ld      a, h
        add     a, e
        ld      e, a
        ld      a, d
        adc     a, #0
        bit     7, h
        jr      z, 1$
        dec     a
1$:     ld      d, a
        call    is_floor
        jr      c, found
        pop     hl
        dec     l
        ret     z
        ld      a, h
        cpl
        bit     7, h
        jr      z, 2$
        add     a, #2
2$:     ld      h, a
        jr      next_step
found:
        inc     sp
        inc     sp
        ret

/* Out: carry if the cell at de and bc is one, with hl as above. It is no slope, since the mover
 * counts those that are just below a body's feet as near. */
is_floor:
        READ_SHAPE
        ld      h, #0
        jr      nc, 1$
        dec     h
1$:     and     a, #THUD_BOTTOM
        ret     z
        scf
        ret

#if THUD_SLOPES
among_slopes:
        BEGIN_ASKING
        ld      h, d
        ld      l, e
        FIND_MIDDLE
        ld      a, h
        and     a, #IN_CELL
        ld      (ASK(FEET)), a
        cp      a, #IN_CELL
        jp      z, search_columns

/* Only the middle pixels can be held up unless the feet are at the bottom of their row. */
slope_under_middle:
        READ_SHAPE
        push    hl
        call    slope_holds
        pop     hl
        ld      h, #0
        ret     c
        TO_RIGHT_MIDDLE
        jr      z, slope_under_middle
        ret

/* In: a = the shape of a cell that the middle of the feet is in. Out: carry if it holds them up.
 * Clobbers: hl. */
slope_holds:
        cp      a, #THUD_SLOPE_FULL
        ccf
        ret     nc
        ld      h, a
        and     a, #THUD_SLOPE_CEILING
        ret     nz
        bit     LEFT_BIT, h
        jr      nz, 1$
        ld      a, (_middle)            /* bit 0 is set if there are two middle pixels */
1$:     rra
        ld      a, (_middle + 1)
        adc     a, #0
        cp      a, #THUD_CELL_W
        adc     a, #255
        call    _thud_kernel_depth
        dec     a
        ld      l, a
        ld      a, (ASK(FEET))
        sub     a, l
        ccf
        ret     nc
        ret     z
        bit     ONE_WAY_BIT, h
        ret     z
        or      a, a
        ret

/* For TO_RIGHT_MIDDLE. */
to_right_middle:
        ld      a, (_middle)
        cpl
        and     a, #1
        ret     nz
        ld      (_middle), a
        ld      (_middle + 1), a
        inc     de
        ret
#endif

/* In: de = body, bc = map.
 * Out: a = its state if THUD_REMEMBERS(), or else THUD_NEAR_SLOPE alone. The mover leaves no body
 * remembering a map that is not constant. Clobbers: hl. */
_thud_kernel_known_state::
#if THUD_EDITS
        AT_DE   _ASKER_REVISION
        push    bc
.rept 2
        ld      a, (bc)
        cp      a, (hl)
        jr      nz, 2$
        inc     bc
        inc     hl
.endm
        ld      a, (bc)
        cp      a, (hl)
2$:     pop     bc
        jr      nz, 1$
#endif
        ld      h, d
        ld      l, e
        ld      a, (hl+)
        cp      a, c
        jr      nz, 1$
        ld      a, (hl+)
        cp      a, b
        ld      a, (hl)
        ret     z
1$:     ld      a, #THUD_NEAR_SLOPE
        ret
