/* thud_move
 * In: de = body, bc = map. Out: a = the sides blocked. Clobbers: all but de.
 *
 * Along each axis, de = body, b = its state and c = the pixels to go. A move calls look_ if the
 * leading edge enters a line of cells or presses on one, and goes on to _leave if the trailing edge
 * leaves one. Each _go label moves the box by c. */
#if THUD_EDITS
        BODY    B_REVISION
        ld      a, (bc)
        cp      a, (hl)
        jr      nz, 1$
        inc     bc
        inc     hl
        ld      a, (bc)
        dec     bc
        cp      a, (hl)
        jr      nz, 1$
#endif
        ld      h, d
        ld      l, e
        ld      a, (hl+)
        cp      a, c
        jr      nz, 1$
        ld      a, (hl+)
        cp      a, b
1$:     jp      nz, meet_map

/* In: hl = the state. */
move_known:
        ld      a, (hl+)
        ld      b, a
        and     a, #(SLOPE_LANES | THUD_FRESH | THUD_X_SIDES)
        jp      nz, unusual

/* In: hl = fx. */
move_x:
        inc     hl
        ld      a, (hl-)
        add     a, (hl)
        ld      (hl+), a
        inc     hl
        ld      a, (hl+)
        bit     7, a
        NEAR    nz, left
        adc     a, #0
        ld      c, a
        NEAR    z, right_still
right:
        xor     a, a
        sub     a, (hl)
        BODY    B_W
        sub     a, (hl)
        ld      l, a
        and     a, #INNER
        jr      z, 1$
        cp      a, c
        jr      nc, right_go
1$:     call    look_right
        jp      c, right_stopped
        inc     (hl)
right_on:
        REREAD_STATE
right_go:
        BODY    B_X
        ld      a, (hl)
        add     a, c
        ld      (hl), a
        and     a, #INNER
        cp      a, c
        jp      c, right_leave
skip_x:
        BODY    B_VY

/* In: hl = vy. */
move_y:
        ld      a, (hl+)
        ld      c, (hl)
        inc     hl
        bit     7, c
        NEAR    nz, up
        bit     3, b
        NEAR    nz, down_pressed
        add     a, (hl)
        ld      (hl-), a
        ld      a, c
        adc     a, #0
        ld      c, a
        dec     hl
        jr      z, down_still
down:
        bit     2, b
        call    nz, release_y
        dec     hl
        xor     a, a
        sub     a, (hl)
        BODY    B_Y
        sub     a, (hl)
        and     a, #INNER
        jp      z, down_lead
        cp      a, c
        jp      c, down_lead
#if THUD_SLOPES
        jp      z, down_arrive
#endif
down_free:
        ld      b, #0

/* In: hl = y, b = the zones of any row just entered. */
down_go:
        ld      a, (hl)
        add     a, c
        ld      (hl), a
        and     a, #INNER
        cp      a, c
        jp      c, down_leave
        xor     a, a
        ret

/* Less than a pixel, which is still blocked by a cell that the box touches. */
down_still:
        or      a, (hl)
        jr      nz, down
        ret

right_still:
        dec     hl
        dec     hl
        ld      a, (hl+)
        or      a, (hl)
        inc     hl
        NEAR    nz, right
        NEAR    skip_x

left:
        adc     a, #0
        cpl
        inc     a
        ld      c, a
        ld      a, (hl)
        and     a, #INNER
        jr      z, left_lead
        cp      a, c
        jr      c, left_lead
left_go:
        ld      a, (hl)
        sub     a, c
        ld      (hl+), a
        jr      nc, 1$
        dec     (hl)
1$:     BODY    B_W
        add     a, (hl)
        dec     a
        or      a, #OUTER
        add     a, c
        jp      c, left_leave
        inc     hl
        inc     hl
        NEAR    move_y

down_pressed:
        or      a, c
        ret     z
        ld      (hl), #255
        ld      a, #THUD_BOTTOM
        ret

up:
        bit     2, b
        jr      nz, up_pressed
        add     a, (hl)
        ld      (hl), a
        ld      a, c
        adc     a, #0
        cpl
        inc     a
        ld      c, a
        bit     3, b
        call    nz, release_y
        BODY    B_Y
        ld      a, (hl)
        and     a, #INNER
        jr      z, up_lead
        cp      a, c
        jr      c, up_lead
        ld      b, #0

/* In: hl = y, b = the zones of any row just entered. */
up_go:
        ld      a, (hl)
        sub     a, c
        ld      (hl+), a
        jr      nc, 1$
        dec     (hl)
1$:     inc     hl
        inc     hl
        add     a, (hl)
        dec     a
        or      a, #OUTER
        add     a, c
        jp      c, up_leave
        xor     a, a
        ret

up_pressed:
        ld      (hl), #0
        ld      a, #THUD_TOP
        ret

right_stopped:
        jp      z, right_on
        call    right_on
        or      a, #THUD_RIGHT
        ret

left_lead:
        call    look_left
        jr      c, left_stopped
        inc     (hl)
#if METATILES
        BODY    B_X
        bit     THUD_LOG2(CELL), (hl)
        jr      nz, left_on
        BODY    B_CELL
#else
        inc     hl
        inc     hl
#endif
        ld      a, (hl)
        sub     a, #1
        ld      (hl+), a
        jr      nc, left_on
        dec     (hl)
left_on:
        REREAD_STATE
        BODY    B_X
        NEAR    left_go
left_stopped:
        jr      z, left_on
        call    left_on
        or      a, #THUD_LEFT
        ret

up_lead:
        call    look_up
        jr      c, up_stopped
        inc     hl
        inc     (hl)
        RELEASE_X                       /* the new row may have the topmost cell of the wall */
#if METATILES
        BODY    B_Y
        bit     THUD_LOG2(CELL), (hl)
        jr      nz, up_on
#endif
        push    bc
        CELL_UP c
        pop     bc
up_on:
        BODY    B_Y
        NEAR    up_go
up_stopped:
        ret     z
        call    up_on
        ld      a, #THUD_TOP
        ret

down_lead:
#if THUD_SLOPES
        ld      b, a
        sub     a, c
        and     a, #INNER
        ld      a, b
        jr      nz, down_look
        inc     c
        dec     c
        jr      z, down_look

/* The move may end with the feet on top of a row, which must then be searched for slopes. */
down_arrive:
        call    1$
        or      a, a
        ret     nz
        BODY    B_STATE
        bit     SLOW_BIT, (hl)
        ret     nz
        BODY    B_FY
        ld      c, (hl)
        push    bc
        push    hl
        BODY    B_Y
        ld      c, a
        call    down_look
        pop     hl
        pop     bc
        ld      (hl), c
        xor     a, a
        ret
1$:     cp      a, c
        jp      z, down_free
down_look:
#endif
        call    look_down
        jr      c, down_stopped
        inc     hl
        inc     (hl)
#if THUD_SLOPES
        RELEASE_X                       /* from a lower row the wall may be a hill */
#endif
down_on:
        BODY    B_Y
        jp      down_go
down_stopped:
        ret     z
        inc     c
        dec     c
        call    nz, down_on
        ld      a, #THUD_BOTTOM
        ret
