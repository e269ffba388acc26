/* thud_move, thud_move_x, thud_move_y
 * In: de = body, bc = map. Out: a = the sides blocked. Clobbers: all but de. */
#if THUD_DEBUG
        ld      a, #THUD_ALL_SIDES
checked:
        push    de
        push    af
        inc     sp
        call    _thud_move_checked
        pop     de
        ret
_thud_move_x::
        ld      a, #THUD_X_SIDES
        jr      checked
_thud_move_y::
        ld      a, #THUD_Y_SIDES
        jr      checked
_thud_move_unchecked::
#endif

/* Goes to `stale` unless the body remembers the map as it is, or to `behind` if that shows in the
 * low byte of the revision. Out: hl = the state. */
.macro  REMEMBERS stale, behind, caught_up, ?differs
#if THUD_EDITS
        BODY    AT_REVISION
        ld      a, (bc)
        sub     a, (hl)
        jr      nz, behind
caught_up:
        inc     bc
        inc     hl
        ld      a, (bc)
        cp      a, (hl)
        inc     bc
        jr      nz, differs
        inc     hl
        ld      a, (bc)
        cp      a, (hl)
differs:
        dec     bc
        dec     bc
        jr      nz, stale
#endif
        ld      h, d
        ld      l, e
        ld      a, (hl+)
        cp      a, c
        jr      nz, stale
        ld      a, (hl+)
        cp      a, b
        jr      nz, stale
.endm

/* A column that the box has entered holds it up, if the box was standing and the cell under that is
 * solid. In: a = the cell's kind, 0 or 1; hl = the column; b = the state. */
.macro  NEW_SUPPORT ?none
        or      a, a
        jr      z, none
        bit     BOTTOM_BIT, b
        jr      z, none
        ld      a, (hl)
        BODY    B_SUPPORT
        ld      (hl), a
none:
.endm

        REMEMBERS is_stale, is_behind, only_missed_takings
move_both:
        ld      a, (hl+)
        ld      b, a
        and     a, #(NEAR | THUD_FRESH | THUD_X_SIDES)
        jr      nz, unusual_x
usual_x:
        inc     hl
        ld      a, (hl-)
        add     a, (hl)
        ld      (hl+), a
        inc     hl
        ld      a, (hl+)
        bit     7, a
        jr      nz, left
        adc     a, #0
        jr      z, right_still

/* The box is moved first, and put back if it turns out to have entered cells that need thought. */
        ld      c, a
        add     a, (hl)
        ld      (hl), a
        BODY    B_W
        add     a, (hl)
        dec     a
        and     a, #INNER
        cp      a, c
        jr      c, right_enters
        sub     a, (hl)
        inc     a
        and     a, #INNER
        cp      a, c
        jp      c, right_leaves
past_w: inc     hl
        inc     hl

/* In: hl = vy, b = the state. */
move_y:
        ld      a, (hl+)
        ld      c, (hl)
        inc     hl
        bit     7, c
        jp      nz, up
        bit     BOTTOM_BIT, b
        jp      z, down
        or      a, c
        ret     z
        ld      (hl), #255
        ld      a, #THUD_BOTTOM
        ret

#if THUD_EDITS
is_behind:
        jp      nc, missed_changes
#endif
is_stale:
        ld      hl, #both_axes
        jp      recall

/* In: a = what is unusual in the state, hl = fx. */
unusual_x:
#if TRACKS
        cp      a, #NEAR
        jp      z, on_hill
#endif
        jp      off_hill

/* Under a pixel, it may still be pressing on a cell. */
right_still:
        ld      c, a
        sub     a, (hl)
        BODY    B_W
        sub     a, (hl)
        and     a, #INNER
        jr      nz, past_w
        BODY    B_VX
        ld      a, (hl+)
        or      a, (hl)
        jr      z, same_state
#if !METATILES
        call    quick_right
        jr      nc, same_state
#endif
        jr      slide_right

left:   adc     a, #0
        cpl
        inc     a
        ld      c, a
        ld      a, (hl)
        jr      z, left_still
        sub     a, c
        ld      (hl), a
        or      a, #OUTER
        add     a, c
        jr      c, left_enters
left_trails:
        BODY    B_W
        add     a, (hl)
        dec     a
        and     a, #INNER
        cp      a, c
        jr      nc, past_w
        call    left_last_column
        jr      z, any_y
        ld      b, #THUD_LEFT
        jr      end_x

right_enters:
#if !METATILES
        ld      a, #CELL
        cp      a, c
        call    nc, quick_right
        jr      c, right_slowly
        BODY    B_RIGHT
        inc     (hl)
        NEW_SUPPORT
        BODY    B_X
        ld      a, (hl)
        and     a, #INNER
        cp      a, c
        jr      nc, same_state
#else
        jr      right_slowly
#endif
right_leaves:
        BODY    B_X
        call    left_first_column
        jr      z, any_y
        ld      b, #THUD_RIGHT
end_x:  call    went
        jr      then_y
right_slowly:
        push    af
        BODY    B_X
        ld      a, (hl)
        sub     a, c
        ld      (hl), a
        pop     af
slide_right:
        ld      b, #THUD_RIGHT
        jr      slide_then_y

left_still:
        and     a, #INNER
        jr      nz, same_state
#if !METATILES
        call    quick_left
        jr      nc, same_state
#endif
        jr      slide_left
any_y:  ld      h, d
        ld      l, e
        inc     hl
        inc     hl
        ld      b, (hl)
same_state:
        BODY    B_VY
        jp      move_y

left_enters:
#if !METATILES
        ld      a, #CELL
        cp      a, c
        call    nc, quick_left
        jr      c, left_slowly
        BODY    B_LEFT
        dec     (hl)
        NEW_SUPPORT
        BODY    B_X
        ld      a, (hl+)
        add     a, c
        jp      nc, left_trails
        dec     (hl)
        jp      left_trails
left_slowly:
#endif
        push    af
        BODY    B_X
        ld      a, (hl)
        add     a, c
        ld      (hl), a
        pop     af
slide_left:
        ld      b, #THUD_LEFT
slide_then_y:
#if METATILES
        call    slide_x
#else
        call    stop_or_slide
#endif
after_x:
        or      a, a
        jr      nz, then_y
        BODY    B_FLAGS
        bit     SURVEY_DUE_BIT, (hl)
        jr      z, any_y

/* In: a = the side blocked on X. */
then_y: push    af
        call    any_y
        pop     bc
        or      a, b

/* Keeps a. */
finish: BODY    B_FLAGS
        bit     SURVEY_DUE_BIT, (hl)
        ret     z
        push    af
        call    survey
        pop     af
        ret

/* In: as unusual_x. */
off_hill:
        and     a, #THUD_FRESH
        jr      nz, any_x

        /* It may still be pressing on a wall. */
        inc     hl
        ld      a, (hl+)
        or      a, (hl)
        jr      z, same_state
        ld      a, (hl-)
        rla
        ld      a, #THUD_RIGHT
        sbc     a, #0
        and     a, b
        jr      z, any_x
        push    af
        dec     hl
        cpl
        add     a, #2
        ld      (hl), a                 /* the front of its pixel */
        call    same_state
        pop     bc
        or      a, b
        ret
any_x:
        bit     FRESH_Y_BIT, b
        call    nz, freshen_y
        call    face_x
        jp      z, any_y
        push    af
        ld      a, (hl)
        and     a, #(NEAR | THUD_X_SIDES)
        jr      nz, 1$
        pop     af
        ld      a, (hl+)
        ld      b, a
        jp      usual_x
1$:     pop     af
        call    along_x
        jr      after_x

#if TRACKS
/* In: hl = fx. */
on_hill:
        inc     hl
        ld      a, (hl-)
        ld      b, a
        add     a, (hl)
        ld      (hl+), a
        inc     hl
        ld      a, (hl)
        bit     7, a
        jr      nz, 1$
        adc     a, #0
        ld      c, a
        or      a, b
        jp      z, any_y
        ld      b, #THUD_RIGHT
        jr      2$
1$:     adc     a, #0
        cpl
        inc     a
        ld      c, a
        ld      b, #THUD_LEFT
2$:     call    walk_track
        jr      after_x
#endif

/* In: hl = fy, c and a = vy, b = the state. */
down:   add     a, (hl)
        ld      (hl-), a
        ld      a, c
        adc     a, #0
        ld      c, a
        dec     hl
        or      a, (hl)
        ret     z
        ld      a, b
        and     a, #(NEAR | THUD_TOP)
        jr      nz, slide_down
        dec     hl
        ld      a, (hl)
        BODY    B_Y
        add     a, (hl)
        dec     a
        or      a, #OUTER
        add     a, c
        jr      c, down_enters
        inc     a
        jr      z, down_to_flush
go_down:
        ld      a, (hl)
        add     a, c
        ld      (hl), a
        and     a, #INNER
        cp      a, c
        ld      a, #0
        ret     nc
        call    left_first_row
        ret     z
        ld      b, #THUD_BOTTOM
end_y:  call    went
        jp      finish

down_enters:
#if !METATILES
        ld      a, #(CELL - 1)
        cp      a, c
        call    nc, quick_below
        jr      c, stop_or_slide_down
        call    add_row_below
        BODY    B_Y
        jr      go_down
#else
        jr      slide_down
#endif

/* It must look at the row if it is pressing on it, or for slopes. */
down_to_flush:
        or      a, c
#if !THUD_SLOPES
        jr      nz, go_down
#endif
#if !METATILES
        push    hl
#if THUD_SLOPES
        jr      z, 1$
        push    bc
        ld      c, #0
        call    quick_below
        pop     bc
        pop     hl
        jr      go_down
#endif
1$:     call    quick_below
        pop     hl
        jr      nc, go_down
stop_or_slide_down:
        ld      b, #THUD_BOTTOM

/* In: what the short cut gave, or nz and a = a cell's size if it was not tried. */
stop_or_slide_y:
        call    stop_or_slide
        jp      finish
stop_or_slide:
        jp      z, stop
        dec     a
        jp      z, meet_line
        ld      a, b
        cp      a, #THUD_TOP
        jp      c, slide_x
        jp      slide_y
#endif
slide_down:
        ld      b, #THUD_BOTTOM
slide_y_and_finish:
        call    slide_y
        jp      finish

up:     bit     TOP_BIT, b
        jr      nz, up_pressed
        add     a, (hl)
        ld      (hl), a
        ld      a, c
        adc     a, #0
        cpl
        inc     a
        ld      c, a
        ld      a, b
        ld      b, #THUD_TOP
        and     a, #(NEAR | THUD_BOTTOM)
        call    nz, leave_ground
        jr      nz, slide_y_and_finish
        BODY    B_Y
        ld      a, (hl)
        and     a, #INNER
        jr      z, up_enters
        cp      a, c
        jr      c, up_enters
go_upward:
        call    go_up
        ret     z
        jr      end_y
up_enters:
#if !METATILES
        ld      a, #CELL
        cp      a, c
        call    nc, quick_above
        jr      c, stop_or_slide_y
        ld      a, c
        or      a, a
        ret     z
        call    add_row_above
        BODY    B_Y
        jr      go_upward
#else
        jr      slide_y_and_finish
#endif
up_pressed:
        ld      (hl), #0
        ld      a, #THUD_TOP
        ret

/* Forgets what a body that goes up was standing on. Out: nz if a ceiling slope is near. */
leave_ground:
        BODY    B_STATE
        res     BOTTOM_BIT, (hl)
#if THUD_SLOPES
        bit     NEAR_BIT, (hl)
        ret     z
        res     LEFT_BIT, (hl)
        res     RIGHT_BIT, (hl)
#if TRACKS
        BODY    AT_TRACK
        ld      (hl), #0
#endif
        BODY    AT_NEARBY
        bit     CEILING_BIT, (hl)
#else
        xor     a, a
#endif
        ret

/* The end of a leg that was not blocked, and of any leg.
 * In: b = its side, a = that if it was blocked, which is kept. */
went:   xor     a, a
end_leg:
        ld      c, a
        BODY    B_FLAGS
        ld      a, (hl)
        and     a, #LEFT_A_LINE
        ld      a, c
        ret     z
        jp      left_lines

/* A fraction starts at the back of its pixel, on the first move that has a direction. */
freshen_y:
        BODY    B_VY
        ld      a, (hl+)
        or      a, (hl)
        ret     z
        ld      a, (hl+)
        rla
        sbc     a, a
        ld      (hl), a
        BODY    B_STATE
        res     FRESH_Y_BIT, (hl)
        ret

#if TRACKS
#define ANY_LEG_X walk_track
#else
#define ANY_LEG_X slide_x
#endif

/* Makes the state agree with the way that vx leads.
 * Out: a = 0 and z if that is nowhere; or b = the side, c and a = vx, hl = the state. */
face_x: BODY    B_VX_HIGH
        ld      a, (hl-)
        ld      c, a
        or      a, (hl)
        ret     z
        ld      a, (hl-)
        dec     hl
        ld      b, #THUD_RIGHT
        bit     7, c
        jr      nz, 1$
        res     LEFT_BIT, (hl)
        jr      2$
1$:     res     RIGHT_BIT, (hl)
        dec     b
2$:     bit     FRESH_X_BIT, (hl)
        jr      z, 3$
        res     FRESH_X_BIT, (hl)
        inc     hl
        ld      (hl), b
        dec     (hl)
        dec     (hl)                    /* 255 going left, and 0 going right */
        dec     hl
3$:     dec     b
        inc     b
        ret

/* The move along X, whatever the state. In: as from face_x. Out: a = the side blocked. */
along_x:
        push    af
        ld      a, (hl+)
        and     a, b
        jr      nz, 2$
        pop     af
        add     a, (hl)
        ld      (hl), a
        ld      a, c
        adc     a, #0
        bit     LEFT_BIT, b
        jr      z, 1$
        cpl
        inc     a
1$:     ld      c, a
        jp      ANY_LEG_X
2$:     pop     af
        ld      a, #1
        sub     a, b
        ld      (hl), a                 /* the front of its pixel */
        ld      a, b
        ret

#if THUD_DEBUG
_thud_move_x_unchecked::
#else
_thud_move_x::
#endif
        call    remembers
        jr      z, only_x
        ld      hl, #only_x
        jr      recall
only_x: call    face_x
        call    nz, along_x
        jp      finish

#if THUD_DEBUG
_thud_move_y_unchecked::
#else
_thud_move_y::
#endif
        call    remembers
        jr      z, only_y
        ld      hl, #only_y
        jr      recall
only_y:
        BODY    B_STATE
        bit     FRESH_Y_BIT, (hl)
        call    nz, freshen_y
        jp      any_y

/* Out: z if the body remembers the map in bc as it is. Keeps bc. */
remembers:
        REMEMBERS 1$, 1$, 2$
1$:     ret
