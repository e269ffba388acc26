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
        jr      plan_moves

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
        jr      no_dash

plan_moves:
        bit     6, e
        jr      nz, dash_is_due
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
2$:     AT_BC   _MOVES_OPENINGS
        ld      d, (hl)
        inc     d
        dec     d
        jr      z, moved

        /* As may_enter. */
        push    af
        ldhl    sp, #7
        ld      e, (hl)                 /* the buttons */
        ldhl    sp, #4
        LOAD_HL
        inc     hl
        inc     hl
        ld      a, (hl+)
        inc     hl
        dec     a
        ld      a, (hl)                 /* blocked */
        jr      nz, 3$
        bit     3, e
        jr      nz, 4$
        bit     2, d
        jr      z, 3$
4$:     ldhl    sp, #2
        push    af
        LOAD_HL
        AT_HL   _BODY_W
        ld      d, (hl)
        dec     d
        .rept   4
        dec     hl
        .endm
        ld      a, (hl)
        AT_BC   _MOVES_START_X
        ld      h, (hl)
        ld      l, a
        add     a, d
        push    af
        ld      a, h
        add     a, d
        ld      d, a
        pop     af
        xor     a, d
        ld      d, a
        ld      a, l
        xor     a, h
        or      a, d
        and     a, #COLUMN_BITS
        pop     hl
        ld      a, h
        jr      nz, 5$
3$:     and     a, e
        and     a, #THUD_X_SIDES
        jr      z, 6$
        ldhl    sp, #2
        LOAD_HL
        AT_HL   _BODY_H
        ld      a, (hl-)
        dec     hl
        dec     hl
        ld      d, a
        add     a, (hl)
        push    af
        ldhl    sp, #6
        LOAD_HL
        AT_HL   _HERO_FROM_Y
        ld      a, (hl)
        add     a, d
        pop     hl
        xor     a, h
        and     a, #ROW_BITS
        jr      z, 6$
5$:     ld      a, e
        CALL_MOVE _DO_OPENINGS
6$:     pop     af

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

/* Gives back the dashes and the float. Keeps: a. */
refresh:
        AT_BC   _MOVES_DASHES
        STORE   #0, #0
        ret

/* In: hl = the offset of a ThudMoveCall, a = its argument. Out: a. */
thud_moves_call::
        add     hl, bc
        ld      e, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, e
        COPY    d, e, b, c
        push    bc
        call    1$
        pop     bc
        ret
1$:     jp      (hl)
