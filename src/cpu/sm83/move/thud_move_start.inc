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

/* Goes to `stale` unless the body remembers the map as it is. Out: hl = the state. */
.macro  REMEMBERS stale, ?differs, ?same
#if THUD_EDITS
        BODY    B_REVISION
        ld      a, (bc)
        cp      a, (hl)
        jp      nz, stale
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
        jp      nz, stale
#endif
        ld      h, d
        ld      l, e
        ld      a, (hl+)
        cp      a, c
        jr      nz, same
        ld      a, (hl+)
        cp      a, b
same:   jp      nz, stale
.endm

        REMEMBERS recall_for_both
move_both:
        ld      a, (hl+)
        ld      b, a
        and     a, #(NEAR | THUD_FRESH | THUD_X_SIDES)
        jr      nz, unusual_x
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

/* The box is moved first, and put back if its leading edge turns out to have entered a cell. */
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
        jr      z, then_y
        jr      slide_right
right_enters:
        BODY    B_X
        ld      a, (hl)
        sub     a, c
        ld      (hl), a
slide_right:
        ld      b, #THUD_RIGHT
        jr      slide_then_y

unusual_x:
        bit     FRESH_Y_BIT, b
        call    nz, freshen_y
        call    any_x
        jr      after_x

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
        BODY    B_W
        add     a, (hl)
        dec     a
        and     a, #INNER
        cp      a, c
        jr      nc, past_w
        ld      b, #THUD_LEFT
        call    left_last_column
        jr      left_a_column
left_still:
        and     a, #INNER
        jr      z, slide_left
        BODY    B_VY
        jr      move_y
left_enters:
        ld      a, (hl)
        add     a, c
        ld      (hl), a
slide_left:
        ld      b, #THUD_LEFT
slide_then_y:
#if !METATILES
        ld      a, c
        cp      a, #CELL
        ccf
        call    nc, quick_column
        jr      c, 2$
        or      a, a
        jr      nz, 1$
        call    go_x
        jr      left_a_column
1$:     call    stop_x
        jr      then_y
2$:
#endif
        call    flat_x
after_x:
        or      a, a
        jr      z, left_a_column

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
        call    _thud_move_survey
        pop     af
        ret

right_leaves:
        BODY    B_X
        ld      b, #THUD_RIGHT
        call    left_first_column
left_a_column:
        BODY    B_FLAGS
        ld      a, (hl)
        and     a, #ANY_DUE
        jr      z, any_y
        call    end_leg
        jr      then_y
any_y:  ld      h, d
        ld      l, e
        inc     hl
        inc     hl
        ld      b, (hl)
        BODY    B_VY
        jp      move_y

/* In: hl = fy, c and a = vy, b = the state. */
down:   add     a, (hl)
        ld      (hl-), a
        ld      a, c
        adc     a, #0
        ld      c, a
        dec     hl
        jr      z, down_still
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
#if THUD_SLOPES
        inc     a                       /* to end flush with a row, it must search it */
        jr      z, slide_down
#endif
        ld      a, (hl)
        add     a, c
        ld      (hl), a
        and     a, #INNER
        cp      a, c
        ld      a, #0
        ret     nc
        ld      b, #THUD_BOTTOM
        call    left_first_row
left_a_row:
        BODY    B_FLAGS
        ld      a, (hl)
        and     a, #ANY_DUE
        ret     z
        call    end_leg
        jr      finish
down_still:
        or      a, (hl)
        ret     z
slide_down:
        ld      b, #THUD_BOTTOM
slide_y_and_finish:
        call    slide_y
        jr      finish

down_enters:
        ld      b, #THUD_BOTTOM
enters_row:
#if !METATILES
        ld      a, c
        cp      a, #CELL
        ccf
        call    nc, quick_row
        jr      c, slide_y_and_finish
        or      a, a
        jr      nz, 1$
        call    go_y
        jr      left_a_row
1$:     call    stop_y
        jp      finish
#else
        jr      slide_y_and_finish
#endif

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
        jr      z, slide_y_and_finish
        and     a, #(NEAR | THUD_BOTTOM)
        jr      nz, slide_y_and_finish
        BODY    B_Y
        ld      a, (hl)
        and     a, #INNER
        cp      a, c
        jr      c, enters_row
        ld      a, (hl)
        sub     a, c
        ld      (hl+), a
        inc     hl
        inc     hl
        add     a, (hl)
        dec     a
        or      a, #OUTER
        add     a, c
        ld      a, #0
        ret     nc
        call    left_last_row
        jr      left_a_row
up_pressed:
        ld      (hl), #0
        ld      a, #THUD_TOP
        ret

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

/* The move along X, whatever the state. Out: a = the side blocked. */
any_x:
#if THUD_SLOPES
        xor     a, a
        ld      (WINDOW_LIVE), a
#endif
        BODY    B_VX_HIGH
        ld      a, (hl-)
        ld      c, a
        or      a, (hl)
        ret     z
        ld      a, (hl-)
        dec     hl
        bit     7, c
        jr      nz, any_left
        ld      b, #THUD_RIGHT
        res     LEFT_BIT, (hl)
        bit     FRESH_X_BIT, (hl)
        call    nz, freshen_x
        bit     RIGHT_BIT, (hl)
        jp      nz, press
        inc     hl
        add     a, (hl)
        ld      (hl-), a
        ld      a, c
        adc     a, #0
        ld      c, a
        jp      slide_x
any_left:
        ld      b, #THUD_LEFT
        res     RIGHT_BIT, (hl)
        bit     FRESH_X_BIT, (hl)
        call    nz, freshen_x
        bit     LEFT_BIT, (hl)
        jp      nz, press
        inc     hl
        add     a, (hl)
        ld      (hl-), a
        ld      a, c
        adc     a, #0
        cpl
        inc     a
        ld      c, a
        jp      slide_x

/* In and out: hl = the state, b = the side. Keeps a and c. */
freshen_x:
        res     FRESH_X_BIT, (hl)
        inc     hl
        ld      (hl), b
        dec     (hl)
        dec     (hl)                    /* 255 going left, and 0 going right */
        dec     hl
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
only_x: call    any_x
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
#if THUD_SLOPES
        xor     a, a
        ld      (WINDOW_LIVE), a
#endif
        BODY    B_STATE
        bit     FRESH_Y_BIT, (hl)
        call    nz, freshen_y
        jp      any_y

/* Out: z if the body remembers the map in bc as it is. Keeps bc. */
remembers:
        REMEMBERS 1$
1$:     ret
