/* A leg along one axis, whose fraction has been advanced. These keep b.
 * In: bc = the leg. Out: a = the side if it was blocked. */

/* Out: a = 0. */
.macro  FORGET_MIDDLE
        ld      a, b
        ld      (ROOFS_STALE), a
        xor     a, a
        ld      (MIDDLE_KNOWN), a
.endm

#if BANKED_SLOPES
        .globl  _thud_move_in_slopes_bank
#endif

/* thud_move_slide_x. */
slide_x_again:
#if THUD_SLOPES
        FORGET_MIDDLE
        BODY    AT_NEARBY
        cp      a, (hl)
        jr      nz, near_slopes
#endif
        call    gap_x
        jr      nz, along_row
next_column:
        call    wall_ahead
column_judged:
        jp      c, wall_blocks
#if THUD_SLOPES
        BODY    AT_NEARBY
        ld      a, (hl)
        or      a, a
        ld      a, b
        jr      nz, near_slopes
#endif
        call    meets_ledge
        jp      c, blocked
        ld      a, c
        or      a, a
        jp      z, end_leg
        call    enter_column
        ld      (BLOCKER), a
        ld      a, (GROUND)
        and     a, #THUD_BOTTOM
        call    nz, pressed
        ld      a, #CELL
along_row:
        cp      a, c
        jr      nc, 1$
        call    go_part_x
        jr      next_column
1$:     call    go_x
        jp      went

#if THUD_SLOPES
/* In: a = the side if the column ahead has been found clear, or 0. */
near_slopes:
        ld      (ENTERING), a
#if BANKED_SLOPES
        CURRENT_BANK
        push    af
        ld      a, #THUD_SLOPES_BANK
        SWITCH_BANK
        call    _thud_move_in_slopes_bank
        pop     hl
        ld      a, h
        SWITCH_BANK
#else
        call    _thud_move_near_slopes
#endif
        jr      c, blocked
#if TRACKS
        ld      a, (ENTERING)
        inc     a
        jp      nz, went
        BODY    AT_NEARBY
        cp      a, (hl)
        jr      z, slide_x_again
        jp      walk_track
#else
        jp      went
#endif
#endif

#if !METATILES
/* The same for a leg whose next line has been read. */
meet_line:
#if THUD_SLOPES
        FORGET_MIDDLE
#endif
        ld      a, b
        and     a, #THUD_X_SIDES
        jr      z, 1$
        call    gap_x
        call    nz, go_part_x
        call    judge_column
        jr      column_judged
1$:     call    gap_y
        call    nz, go_part_y
        call    judge_row
        call    nc, travel_into_row
        jr      travelled

/* And for one whose next line is a plain wall. */
stop:   ld      a, b
        and     a, #THUD_X_SIDES
        jr      nz, 1$
#if THUD_SLOPES
        BODY    AT_NEARBY
        or      a, (hl)
        jr      nz, slide_y
#endif
        call    gap_y
        ld      c, a
        call    nz, go_y
        BODY    B_LEFT
        ld      a, (hl)
        dec     a
        ld      hl, #BLOCKER
        add     a, (hl)
        ld      (hl), a
        jr      row_stops
1$:     call    gap_x
        ld      c, a
        call    nz, go_x
        BODY    B_HEAD
        ld      a, (BLOCKER)
        dec     a
        add     a, (hl)
        call    record_hit
#endif
wall_blocks:
        BODY    B_STATE
        ld      a, b
        or      a, (hl)
        ld      (hl), a
blocked:
        call    press
        jp      end_leg

_thud_move_slide_y::
#if TRACKS
        BODY    AT_TRACK
        ld      (hl), #0
#endif
        BODY    B_STATE
        ld      a, (hl)
#if THUD_SLOPES
        bit     NEAR_BIT, a
        jr      z, 1$
        and     a, #(255 - THUD_X_SIDES)
1$:
#endif
        and     a, #(255 - THUD_Y_SIDES)
        ld      (hl), a
#if THUD_SLOPES
        FORGET_MIDDLE
#endif
        call    travel
travelled:
        jp      nc, went
row_stops:
        ld      a, b
        call    pressed
        jr      blocked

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

/* These go a pixels of the leg, which has more, and leave the rest in c. */
.macro  GO_PART go
        ld      h, a
        ld      a, c
        sub     a, h
        ld      c, h
        push    af
        call    go
        pop     af
        ld      c, a
        ret
.endm

go_part_x:
        GO_PART go_x
go_part_y:
        GO_PART go_y

/* Out: carry if the body stands on something. Keeps bc. */
is_grounded:
        BODY    B_STATE
        bit     BOTTOM_BIT, (hl)
        scf
        ret     nz
        push    bc
        ld      bc, #(THUD_BOTTOM << 8)
        call    travel
        pop     bc
        ret     nc
        ld      a, #THUD_BOTTOM

/* Remembers that BLOCKER stops the top or the bottom. In: a = which. Out: carry. */
pressed:
        BODY    B_STATE
        res     TOP_BIT, (hl)
        res     BOTTOM_BIT, (hl)
        or      a, (hl)
        ld      (hl), a
        ld      a, (BLOCKER)
        BODY    B_SUPPORT
        ld      (hl), a
        scf
        ret

/* Out: carry if the body stops at ledges and is standing. Keeps bc. */
may_stop_at_ledge:
        BODY    AT_LEDGES
        ld      a, (hl)
        or      a, a
        ret     z
        BODY    B_VY_HIGH
        ld      a, (hl)
        and     a, #0x80
        ret     nz
        jr      is_grounded

/* Out: carry, and the hit recorded, if the column that wall_ahead read is a ledge that it stops
 * at. */
meets_ledge:
        ld      a, (GROUND)
        cp      a, #NO_GROUND
        ret     z
        and     a, #THUD_BOTTOM
        call    z, may_stop_at_ledge
        ret     nc
        BODY    B_FEET
        ld      a, (hl)

/* Records that a cell at the box's edge blocked it. In: a = the row. Out: carry. Keeps bc. */
record_hit:
        push    bc
        ld      b, a
        BODY    B_STATE
        res     HIT_SLOPE_BIT, (hl)
        BODY    B_Y
        call    whole_line
        BODY    AT_HIT_ROW
        ld      (hl), c
        inc     hl
        ld      (hl), b
        pop     bc
        scf
        ret

/* Goes along Y, or with a distance of 0 only looks. Out: carry if it is blocked. Clobbers: c. */
travel: call    gap_y

/* In: a = the pixels to the end of the row. */
travel_in_row:
#if THUD_SLOPES
        BODY    B_STATE
        bit     NEAR_BIT, (hl)
        jr      z, 2$
        push    af
        push    bc
        call    room
        pop     bc
        pop     hl
        cp      a, #255
        jr      z, 1$
        or      a, a
        scf
        ret     z
        cp      a, c
        jr      nc, last_pixels
        ld      c, a
        call    go_y
        scf
        ret
1$:     ld      a, h
2$:
#endif
        or      a, a
        jr      z, 3$
        cp      a, c
        jr      nc, within_row
        call    go_part_y
3$:     call    row_blocks
        ret     c
travel_into_row:
        ld      a, c
        or      a, a
        ret     z
        call    enter_row
        ld      a, #CELL
        jr      travel_in_row
within_row:
#if THUD_SLOPES
        jr      nz, last_pixels
        BODY    B_STATE
        ld      a, (hl)
        cpl
        rla
        sbc     a, a
        and     a, b
        and     a, #THUD_BOTTOM
        jr      z, last_pixels
        call    go_y
        call    is_grounded             /* it ends flush with a row, which may have a slope */
        or      a, a
        ret
#endif
last_pixels:
        call    go_y
        or      a, a
        ret
