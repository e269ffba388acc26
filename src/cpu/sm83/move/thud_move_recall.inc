/* A body that does not remember the map, or that has missed some of its edits. */

recall_for_both:
#if THUD_EDITS
        call    catch_up
        BODY    B_STATE
        jp      z, move_both
#endif
        ld      hl, #both_axes
        jr      settle_and_move
both_axes:
        BODY    B_STATE
        jp      move_both

/* In: bc = map, hl = the move to make once the body is up to date. */
recall:
#if THUD_EDITS
        push    hl
        call    catch_up
        ret     z
        pop     hl
#endif
settle_and_move:
        push    hl
        push    bc
        push    de
        call    _thud_move_settle
        pop     de
        pop     bc
        ld      hl, #_MAP_CONSTANT
        add     hl, bc
        ld      a, (hl)
        pop     hl
        push    af
        call    jump_to_hl
        call    finish
        pop     bc
        inc     b
        dec     b
        ret     nz
        ld      h, d                    /* any other map is remembered for one move */
        ld      l, e
        ld      (hl), #0
        inc     hl
        ld      (hl), #0
        ret
jump_to_hl:
        jp      (hl)

#if THUD_EDITS
/* Takes the map's revision, if the body has missed few changes, and reads its cells again if one was
 * within a cell of the box.
 * In: bc = map. Out: z if it did. Keeps bc. */
catch_up:
        ld      h, d
        ld      l, e
        ld      a, (hl+)
        cp      a, c
        ret     nz
        ld      a, (hl)
        cp      a, b
        ret     nz
        push    bc
        BODY    AT_REVISION
        ld      a, (bc)
        sub     a, (hl)
        push    af                      /* how many changes it has missed */
        ld      a, (bc)
        ld      (hl+), a
        inc     bc
        ld      a, (bc)
        sbc     a, (hl)
        jr      nz, too_many
        ld      a, (bc)
        ld      (hl+), a
        inc     bc
        ld      a, (bc)
        sbc     a, (hl)
        jr      nz, too_many
        ld      a, (bc)
        ld      (hl), a

        ld      hl, #(_MAP_SOLID_KIND - _MAP_ERA)
        add     hl, bc
        inc     bc
        ld      a, (hl)
        dec     a
        call    nz, take_doubts
        ld      hl, #(_MAP_WRAPPING_EDGES - _MAP_DOUBT)
        add     hl, bc
        ld      a, (hl)
        or      a, a
        call    nz, is_at_an_edge
        jr      nz, too_many
        pop     af
        cp      a, #(THUD_CHANGES_KEPT + 1)
        jr      nc, changed
        pop     bc

/* In: a = the changes still to check, which are the oldest of those missed first. */
next_change:
        dec     a
        push    af
        ld      l, a
        ld      a, (bc)
        sub     a, l
        and     a, #(THUD_CHANGES_KEPT - 1)
        add     a, a
        add     a, a
        add     a, #_MAP_CHANGES
        ld      l, a
        ld      h, #0
        add     hl, bc
        ld      a, (hl+)
        push    hl
        BODY    B_LEFT
        inc     a
        sub     a, (hl)
        and     a, #127
        sub     a, #3
        add     a, (hl)
        inc     hl
        sub     a, (hl)
        rla
        pop     hl
        jr      c, 2$
1$:     pop     af
        jr      nz, next_change
        ret
2$:     inc     hl
        ld      a, (hl)
        BODY    B_HEAD
        inc     a
        sub     a, (hl)
        push    bc
        ld      b, a
        ld      a, (hl-)
        cpl
        add     a, (hl)
        add     a, #3
        cp      a, b
        jr      nc, close_by
        pop     bc
        jr      1$
close_by:
        call    read_afresh
#if !THUD_SLOPES
        call    survey
#endif
        pop     bc
        pop     af
        xor     a, a
        ret
too_many:
        pop     af
changed:
        pop     bc
        or      a, #1
        ret
#endif

/* Forgets what the body pressed on, and reads the cells under it: at once for their slopes, or else when
 * the move is over. */
read_afresh:
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(THUD_FRESH | THUD_HIT_SLOPE)
#if THUD_SLOPES
        or      a, #THUD_NEAR_SLOPE
        ld      (hl), a
        call    forget_floors
#if TRACKS
        inc     hl
        ld      (hl), #0                /* the track */
#endif
        jp      survey
#else
        ld      (hl), a
        jp      ask_for_survey
#endif
