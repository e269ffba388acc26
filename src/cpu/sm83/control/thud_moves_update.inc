#if THUD_CELL_W
COLUMN_BITS = 256 - THUD_CELL_W
ROW_BITS = 256 - THUD_CELL_H
#else
COLUMN_BITS = 255
ROW_BITS = 255
#endif

/* thud_moves_update
 * In: de = the moves, a = the buttons. Out: a = the events. Clobbers: all. */
        COPY    b, c, d, e
        push    af
        HERO
        push    de
        ITS_BODY
        push    de                      /* the stack holds the body, the hero and the buttons */
        and     a, #THUD_MOVES_BY_BUTTON
        AT_DE   _BODY_ZONES
        bit     2, (hl)
        jr      z, 1$
        or      a, #THUD_SWIMMING
1$:     AT_DE   _BODY_X
        ld      e, (hl)
        AT_BC   _MOVES_START_X
        ld      (hl), e
        dec     hl
        ld      (hl), #0
        AT_BC   _MOVES_USES
        and     a, (hl)
        inc     hl
        or      a, (hl)
        ld      e, a
        dec     hl
        dec     hl
        ld      a, (hl)
        and     a, #THUD_MOVES_LASTING
        ld      (hl), a
        or      a, e
        ld      e, a                    /* the moves that are due */
        ldhl    sp, #5
        ld      a, (hl)
        bit     6, e
        jr      z, no_dash

dash_is_due:
        push    af
        push    de
        CALL_MOVE _DO_DASH
        pop     de
        AT_BC   _MOVES_DOING
        bit     6, (hl)
        pop     hl
        jp      nz, moved
        ld      a, h
no_dash:
        push    de
        bit     2, e
        jr      z, 1$
        CALL_MOVE _DO_SWIM
        jr      2$
1$:     CALL_HERO _thud_platformer_begin
2$:     pop     de
        bit     3, e
        jr      z, 3$
        push    de
        CALL_MOVE _DO_CROUCH
        pop     de
3$:     bit     5, e
        jr      z, 4$
        push    de
        CALL_MOVE _DO_RUN
        pop     de
4$:     bit     4, e
        jr      z, planned

        /* Only a hero that is in the air, and not fast on its way up, can float. */
        ld      d, a
        ldhl    sp, #2
        LOAD_HL
        inc     hl
        inc     hl
        ld      a, (hl)
        or      a, a
        ld      a, d
        jr      nz, planned
        pop     hl
        push    hl
        ld      de, #_BODY_VY+1
        add     hl, de
        ld      e, (hl)
        inc     e
        bit     7, e
        jr      nz, planned
        CALL_MOVE _DO_FLOAT

planned:
        bit     5, a                    /* THUD_STEP_MOVE */
        call    z, refresh
        ld      e, a
        AT_BC   _MOVES_USES
        and     a, (hl)
        and     a, #THUD_USES_MOMENTUM
        inc     hl
        inc     hl
        or      a, (hl)
        ld      a, e
        jr      z, 1$
        CALL_MOVE _DO_DRIFT
        jr      2$
1$:     CALL_HERO _thud_platformer_step
2$:     ld      d, a
        ldhl    sp, #5
        ld      e, (hl)                 /* the buttons */
        ldhl    sp, #2
        LOAD_HL
        inc     hl
        inc     hl
        ld      a, (hl+)
        inc     hl

        /* As may_enter. */
        dec     a
        jr      nz, by_a_wall
        bit     3, e                    /* THUD_BUTTON_DOWN */
        jr      nz, 3$
        push    hl
        AT_BC   _MOVES_OPENINGS
        bit     2, (hl)                 /* THUD_ENTER_EVERY_HOLE */
        pop     hl
        jr      z, by_a_wall
3$:     push    hl
        push    de
        AT_BC   _MOVES_START_X
        ld      e, (hl)
        ldhl    sp, #4
        LOAD_HL
        AT_HL   _BODY_X
        ld      a, (hl+)
        ld      d, a
        sub     a, e
        rla
        ld      a, #0
        jr      c, 4$
        inc     hl
        inc     hl
        inc     hl
        ld      a, (hl)                 /* the right edge leads */
4$:     ld      l, #COLUMN_BITS
        call    crossed
        pop     de
        pop     hl
        jr      nz, enter
by_a_wall:
        ld      a, (hl)                 /* blocked */
        and     a, e
        and     a, #THUD_X_SIDES
        jr      z, entered
        push    de
        ldhl    sp, #4
        LOAD_HL
        AT_HL   _HERO_FROM_Y
        ld      e, (hl)
        ldhl    sp, #2
        LOAD_HL
        AT_HL   _BODY_H
        ld      a, (hl-)
        dec     hl
        dec     hl
        ld      d, (hl)
        ld      l, #ROW_BITS
        call    crossed
        pop     de
        jr      z, entered
enter:
        AT_BC   _MOVES_OPENINGS
        ld      a, (hl)
        or      a, a
        jr      z, entered
        push    de
        ld      a, e
        CALL_MOVE _DO_OPENINGS
        pop     de
entered:
        ld      a, d
moved:
        bit     3, a                    /* THUD_LANDED */
        call    nz, refresh
        AT_BC   _MOVES_EVENTS
        or      a, (hl)
        ld      (hl), a
        pop     de
        AT_DE   _BODY_X
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a                    /* de = x */
        ld      a, (hl+)
        inc     hl
        inc     hl
        add     a, (hl)                 /* a = the low byte of the feet */
        AT_BC   _MOVES_END_X
        ld      (hl), e
        inc     hl
        ld      (hl), a
        AT_BC   _MOVES_USES
        bit     1, (hl)                 /* THUD_USES_SURFACES */
        pop     hl
        jr      z, done

        /* As surface_is_stale. */
        inc     hl
        inc     hl
        bit     0, (hl)
        jr      z, aloft
        bit     1, (hl)
        jr      nz, aloft
#if THUD_CELL_W
        and     a, #~(THUD_CELL_H - 1)
        AT_BC   _MOVES_GROUND_SPAN+1
        cp      a, (hl)
        jr      nz, feel
        AT_BC   _MOVES_GROUND_X
        ld      a, e
        sub     a, (hl)
        ld      e, a
        inc     hl
        ld      a, d
        sbc     a, (hl)
        jr      nz, feel
        inc     hl
        ld      a, e
        cp      a, (hl)
        jr      nc, feel
#if THUD_EDITS
        HERO
        AT_DE   _HERO_PUPPET+2
        LOAD_HL
        AT_HL   _MAP_REVISION
        ld      a, (hl)
        AT_BC   _MOVES_GROUND_SPAN+2
        cp      a, (hl)
        jr      nz, feel
#endif
        jr      done
#else
        jr      feel
#endif
aloft:
        inc     hl
        inc     hl
        ld      a, (hl)                 /* blocked */
        and     a, #THUD_X_SIDES
        AT_BC   _MOVES_GROUND_SPAN
        or      a, (hl)
        AT_BC   _MOVES_SURFACE
        or      a, (hl)
        inc     hl
        or      a, (hl)
        jr      z, done
feel:
        CALL_MOVE _DO_FEEL
done:
        pop     af
        AT_BC   _MOVES_EVENTS
        ld      a, (hl)
        ret

/* In: d, e = two places of the box, a = from there to an edge. Out: a = the bits of l in which that
 * edge differs. */
crossed:
        ld      h, a
        add     a, d
        ld      d, a
        ld      a, h
        add     a, e
        xor     a, d
        and     a, l
        ret

/* Gives back the dashes and the float. Keeps: a. */
refresh:
        AT_BC   _MOVES_DASHES
        STORE   #0, #0
        ret

thud_moves_call::
        jp      (hl)
