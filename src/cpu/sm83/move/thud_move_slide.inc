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
        jr      nz, 3$
1$:     call    wall_ahead
        jr      c, wall_blocks
#if THUD_SLOPES
        BODY    AT_NEARBY
        ld      a, (hl)
        or      a, a
        ld      a, b
        jr      nz, near_slopes
#endif
        call    meets_ledge
        jr      c, blocked
        ld      a, c
        or      a, a
        jp      z, end_leg
        call    enter_column
        ld      (BLOCKER), a
        ld      a, (GROUND)
        and     a, #THUD_BOTTOM
        call    nz, pressed
        ld      a, #CELL
3$:     cp      a, c
        jr      nc, 4$
        call    split_leg
        push    af
        call    go_x
        pop     af
        ld      c, a
        jr      1$
4$:     call    go_x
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
/* The same for a leg whose next line has been skimmed, and blocks it. */
stop:   ld      a, b
        and     a, #THUD_X_SIDES
        jr      nz, 1$
        call    gap_y
        ld      c, a
        call    nz, go_y
        BODY    B_RIGHT
        ld      a, (hl)
        inc     a
        ld      hl, #SKIM_HIT
        sub     a, (hl)
        ld      (BLOCKER), a
        jr      row_stops
1$:     call    gap_x
        ld      c, a
        call    nz, go_x
        BODY    B_HEAD
        ld      a, (SKIM_HIT)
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

/* In: a = fewer pixels than c. Out: c = those, a = the rest. */
split_leg:
        ld      h, a
        ld      a, c
        sub     a, h
        ld      c, h
        ret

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

/* Out: carry, and the hit recorded, if the column that wall_ahead read is a ledge that it stops at. */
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
        call    split_leg
        push    af
        call    go_y
        pop     af
        ld      c, a
3$:     call    row_blocks
        ret     c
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
