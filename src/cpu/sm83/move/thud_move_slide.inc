/* A leg along one axis, whose fraction has been advanced. These keep b.
 * In: bc = the leg. Out: a = the side if it was blocked. */

_thud_move_slide_x::
slide_x:
#if THUD_SLOPES
        BODY    B_STATE
        bit     NEAR_BIT, (hl)
        jp      nz, _thud_move_run
#endif
flat_x: call    gap_x
        jr      nz, 3$
2$:     call    look_column
        or      a, a
        jr      nz, stopped
        or      a, c
        jr      z, end_leg
        ld      a, #CELL
3$:     cp      a, c
        jr      nc, 4$
        push    bc
        push    af
        ld      c, a
        call    go_x
        pop     hl
        pop     bc
        ld      a, c
        sub     a, h
        ld      c, a
        jr      2$
4$:     call    go_x

/* Out: a = 0. */
_thud_move_end_leg::
end_leg:
        xor     a, a

/* Carries the box round if it has left by a wrapping edge. Keeps a. */
wrap_if_due:
        BODY    B_FLAGS
        bit     WRAP_DUE_BIT, (hl)
        ret     z
        push    af
        push    de
        call    _thud_move_wrap
        pop     de
        pop     af
        ret

/* In: a = what a look found. */
stopped:
#if THUD_SLOPES
        cp      a, #FIRST_SLOPE
        jp      nc, _thud_move_run
#endif
_thud_move_blocked::
blocked:
        call    press
        jr      wrap_if_due

/* Takes the fraction to the front of its pixel. In: b = a side. Out: a = b. */
press:  ld      hl, #B_FX
        ld      a, b
        and     a, #THUD_X_SIDES
        jr      nz, 1$
        ld      l, #B_FY
1$:     add     hl, de
        ld      a, b
        and     a, #(THUD_RIGHT | THUD_BOTTOM)
        add     a, #255
        sbc     a, a
        ld      (hl), a
        ld      a, b
        ret

_thud_move_slide_y::
slide_y:
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - THUD_Y_SIDES)
        ld      (hl), a
#if THUD_SLOPES
        rla
        jp      c, _thud_move_run
#endif
        call    gap_y
        jr      nz, 2$
1$:     call    look_row
        or      a, a
        jr      nz, stopped
        or      a, c
        jr      z, end_leg
        ld      a, #CELL
2$:     cp      a, c
        jr      nc, 3$
        push    bc
        push    af
        ld      c, a
        call    go_y
        pop     hl
        pop     bc
        ld      a, c
        sub     a, h
        ld      c, a
        jr      1$
3$:
#if THUD_SLOPES
        jr      nz, 4$
        bit     BOTTOM_BIT, b
        jr      z, 4$
        call    go_y
        ld      c, #0
        call    look_row                /* it has ended flush with a row */
        jr      end_leg
4$:
#endif
        call    go_y
        jr      end_leg

#if !METATILES
/* These take the box up to a line that blocks the leg. */
stop_x: call    gap_x
        ld      c, a
        call    go_x
        jr      blocked
stop_y: call    gap_y
        ld      c, a
        call    go_y
        jr      blocked
#endif

/* Out: a and z = the pixels that side b can go within its column, or its row. */
gap_x:  BODY    B_X
        ld      a, (hl)
        bit     LEFT_BIT, b
        jr      nz, in_cell
        BODY    B_W
        jr      to_far_side
_thud_move_gap_y::
gap_y:  BODY    B_Y
        ld      a, (hl+)
        bit     TOP_BIT, b
        jr      nz, in_cell
        inc     hl
        inc     hl
to_far_side:
        add     a, (hl)
        cpl
        inc     a
in_cell:
        and     a, #INNER
        ret

/* These move the box by a leg of at most a cell, into cells that it already counts as its own. */
_thud_move_go_x::
go_x:   BODY    B_X
        ld      a, (hl)
        bit     LEFT_BIT, b
        jr      nz, go_left
        add     a, c
        ld      (hl), a
        and     a, #INNER
        cp      a, c
        ret     nc

/* The trailing edge has left a line of cells. Out: hl = the flags.
 * In: hl = x, whose high byte is still to be carried, c = how far it went. */
left_first_column:
        ld      a, (hl+)
        cp      a, c
        jr      nc, 1$
        inc     (hl)
1$:
#if METATILES
        BODY    B_COL
        bit     0, (hl)
        jr      z, 3$
#endif
        BODY    B_CELL
        inc     (hl)
        inc     hl
        jr      nz, 2$
        inc     (hl)
2$:     inc     hl
3$:     ld      a, (hl)
        inc     (hl)
        inc     hl
        dec     (hl)
        jr      left_column

go_left:
        sub     a, c
        ld      (hl+), a
        jr      nc, 1$
        dec     (hl)
1$:     BODY    B_W
        add     a, (hl)
        dec     a
        or      a, #OUTER
        add     a, c
        ret     nc
left_last_column:
        BODY    B_COL
        ld      a, (hl+)
        dec     (hl)
        add     a, (hl)

/* In: a = the column, hl = cols. */
left_column:
        inc     hl
        inc     hl
        inc     hl
        cp      a, (hl)                 /* the support */
        jr      nz, left_line
        ld      a, #(255 - THUD_Y_SIDES)
release:
        BODY    B_STATE
        and     a, (hl)
        ld      (hl), a
left_line:
        BODY    B_ZONES
        ld      a, (hl+)
        inc     hl
        inc     hl
        or      a, a
        jr      z, 1$
        set     SURVEY_DUE_BIT, (hl)
1$:     bit     ASTRAY_BIT, (hl)
        ret     z
        set     WRAP_DUE_BIT, (hl)
        ret

_thud_move_go_y::
go_y:   BODY    B_Y
        ld      a, (hl)
        bit     TOP_BIT, b
        jr      nz, go_up
        add     a, c
        ld      (hl), a
        and     a, #INNER
        cp      a, c
        ret     nc

/* In: hl = y, whose high byte is still to be carried, c = how far it went. */
left_first_row:
        ld      a, (hl+)
        cp      a, c
        jr      nc, 1$
        inc     (hl)
1$:     BODY    B_ROW
        inc     (hl)
#if METATILES
        bit     0, (hl)
        jr      nz, left_last_row
#endif
        ld      a, (de)
        add     a, #_MAP_STRIDE
        ld      l, a
        inc     de
        ld      a, (de)
        dec     de
        adc     a, #0
        ld      h, a
        ld      a, (hl+)
        ld      c, (hl)
        BODY    B_CELL
        add     a, (hl)
        ld      (hl+), a
        ld      a, c
        adc     a, (hl)
        ld      (hl), a
left_last_row:
        BODY    B_ROWS
        dec     (hl)
        ld      a, #(255 - THUD_X_SIDES)
        jr      release

go_up:  sub     a, c
        ld      (hl+), a
        jr      nc, 1$
        dec     (hl)
1$:     inc     hl
        inc     hl
        add     a, (hl)
        dec     a
        or      a, #OUTER
        add     a, c
        ret     nc
#if THUD_SLOPES
        BODY    B_FLOOR
        ld      (hl), #THUD_FLOOR_UNKNOWN
#endif
        jr      left_last_row
