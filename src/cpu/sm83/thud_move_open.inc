/* thud_move
 * In: de = body, bc = map. Out: a = the sides blocked. Clobbers: all.
 *
 * Here and in the crossing lane, de = body, b = its state and c = the pixels to go. */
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
        and     a, #(SLOW | THUD_FRESH | THUD_X_SIDES)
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
        jr      nz, left
        adc     a, #0
        ld      c, a
        jr      z, right_still
        ld      a, (hl)
        or      a, #OUTER
        add     a, c
        jp      c, right_trail
        ld      a, (hl)
        add     a, c
        ld      (hl+), a
        inc     hl
        inc     hl
        inc     hl
        add     a, (hl)
        dec     a
        and     a, #INNER
        cp      a, c
        jp      c, right_undo
past_x:
        inc     hl
        inc     hl

/* In: hl = vy. */
move_y:
        ld      a, (hl+)
        ld      c, (hl)
        inc     hl
        bit     7, c
        jr      nz, up
        bit     3, b
        jr      nz, down_pressed
        add     a, (hl)
        ld      (hl-), a
        ld      a, c
        adc     a, #0
        ld      c, a
        jr      z, down_still
        bit     2, b
        call    nz, release_y
        dec     hl
        dec     hl
        ld      b, (hl)
        dec     hl
        dec     hl
        dec     hl
        ld      a, (hl)
        or      a, #OUTER
        add     a, c
        jp      c, down_event
        add     a, b
#if THUD_SLOPES
        and     a, #INNER               /* arriving flush is an event too */
        scf
        sbc     a, c
        jp      c, down_event
#else
        dec     a
        and     a, #INNER
        cp      a, c
        jp      c, down_lead
#endif
add_y:
        ld      a, (hl)
        add     a, c
        ld      (hl), a
        xor     a, a
        ret

down_pressed:
        or      a, c
        ret     z
        ld      (hl), #255
        ld      a, #THUD_BOTTOM
        ret

/* Less than a pixel, which is still blocked by a cell that the box touches. */
right_still:
        dec     hl
        ld      a, (hl-)
        or      a, (hl)
        jp      nz, right_touch
skip_x:
        BODY    B_VY
        jr      move_y

left:
        adc     a, #0
        ld      c, a                    /* negative until the crossing lane */
        jp      z, left_touch
        ld      a, (hl)
        and     a, #INNER
        add     a, c
        jp      nc, left_lead
        ld      a, (hl)
        add     a, c
        ld      (hl+), a
        inc     hl
        inc     hl
        inc     hl
        add     a, (hl)
        dec     a
        or      a, #OUTER
        sub     a, c
        jr      c, past_x
        jp      left_trail

down_still:
        dec     hl
        ld      a, (hl)
        or      a, a
        ret     z
        dec     hl
        ld      b, (hl)
        dec     hl
        dec     hl
        dec     hl
        ld      a, (hl)
        add     a, b
        and     a, #INNER
        jp      z, down_lead
        xor     a, a
        ret

up:
        bit     2, b
        jr      nz, up_pressed
        add     a, (hl)
        ld      (hl-), a
        ld      a, c
        adc     a, #0
        ld      c, a
        jp      z, up_touch
        bit     3, b
        call    nz, release_y
        dec     hl
        dec     hl
        ld      b, (hl)
        dec     hl
        dec     hl
        dec     hl
        ld      a, (hl)
        and     a, #INNER
        add     a, c
        jp      nc, up_lead
        add     a, b
        dec     a
        or      a, #OUTER
        sub     a, c
        jr      c, add_y
        ld      b, #0
        jp      up_commit

up_pressed:
        ld      (hl), #0
        ld      a, #THUD_TOP
        ret

/* Forgets the floor and ceiling. In: de = body, b = its state. Out: b. Clobbers: a. */
release_y:
        ld      a, b
        and     a, #(255 - THUD_Y_SIDES)
keep_state:
        ld      b, a
        inc     de
        inc     de
        ld      (de), a
        dec     de
        dec     de
        ret

/* In: hl = fx, a = the bits of the state that move_x cannot take. */
unusual:
        cp      a, #THUD_FRESH_X
        jr      nc, fresh_or_slow
against_wall:
        inc     hl
        ld      a, (hl+)
        or      a, (hl)
        jr      z, skip_x
        ld      a, (hl-)
        dec     hl
        rla
        sbc     a, a                    /* 255 going left, 0 going right */
        cpl
        ld      c, a
        xor     a, b
        rra                             /* THUD_LEFT is bit 0 */
        jr      nc, 1$
        ld      (hl), c
        ld      a, b
        and     a, #THUD_X_SIDES
        push    af
        BODY    B_VY
        call    move_y
        pop     bc
        or      a, b
        ret
1$:     ld      a, b
        and     a, #(255 - THUD_X_SIDES)
        ld      b, a
        dec     hl
        ld      (hl+), a
        jp      move_x

/* A fraction starts at the back of the pixel, on the first move that has a direction. */
fresh_or_slow:
#if THUD_SLOPES
        cp      a, #SLOW
        jp      z, slow_lane
#endif
        bit     4, b
        jr      z, 1$
        inc     hl
        ld      a, (hl+)
        or      a, (hl)
        ld      a, (hl-)
        dec     hl
        jr      z, 1$
        res     4, b
        rla
        sbc     a, a
        ld      (hl), a
1$:     bit     5, b
        jr      z, 2$
        BODY    B_VY
        ld      a, (hl+)
        or      a, (hl)
        jr      z, 2$
        res     5, b
        ld      a, (hl+)
        rla
        sbc     a, a
        ld      (hl), a
2$:     BODY    B_STATE
        ld      a, b
        ld      (hl+), a
        and     a, #(SLOW | THUD_X_SIDES)
        jp      z, move_x
        rla
        jr      nc, against_wall
        jp      slow_lane
