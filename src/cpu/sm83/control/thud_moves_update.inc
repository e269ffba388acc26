/* thud_moves_update
 * In: de = the moves, a = the buttons. Out: a = the events. Clobbers: all. */
        ld      hl, #BUTTONS
        ld      (hl+), a
        ld      (hl), #0
        COPY    h, l, d, e
        LOAD_BC
        push    de
        ITS_BODY
        AT_DE   _BODY_X
        ld      a, (hl)
        ld      (START_X), a
        AT_DE   _BODY_ZONES
        ld      a, (hl)
        and     a, #THUD_ZONE_WATER
        ld      e, a
        ld      a, (BUTTONS)
        and     a, #THUD_MOVES_BY_BUTTON
        or      a, e
        pop     de
        AT_DE   _MOVES_USES
        and     a, (hl)
        dec     hl
        or      a, (hl)
        dec     hl
        push    af
        ld      a, (hl)
        and     a, #THUD_MOVES_LASTING
        ld      (hl), a
        pop     hl
        or      a, h
        push    af                      /* the moves that are due */
        and     a, #THUD_DASHING | THUD_SWIMMING
        jp      nz, dash_or_swim
on_foot:
        ld      a, (BUTTONS)
        push    de
        call    thud_hero_begin
        pop     de
plan_moves:
        ld      (PLAN), a
        pop     af
        bit     CROUCHING_BIT, a
        jr      z, 1$
        push    af
        CALL_MOVE _DO_CROUCH
        pop     af
1$:     bit     RUNNING_BIT, a
        jr      z, 2$
        push    af
        CALL_MOVE _DO_RUN
        pop     af
2$:     bit     FLOATING_BIT, a
        jr      z, planned
        CALL_MOVE _DO_FLOAT

planned:
        ld      a, (PLAN)
        bit     MOVE_BIT, a
        call    z, thud_moves_refresh
        AT_DE   _MOVES_USES
        and     a, (hl)
        and     a, #THUD_USES_MOMENTUM
        inc     hl
        or      a, (hl)
        jr      z, 1$
        CALL_MOVE _DO_DRIFT
        jr      2$
1$:     ld      a, (PLAN)
        push    de
        ITS_BODY
        call    thud_hero_step
        pop     de
2$:     ld      hl, #EVENTS
        or      a, (hl)
        ld      (hl-), a
        bit     3, a                    /* THUD_LANDED */
        ld      a, (hl)                 /* the buttons */
        call    nz, thud_moves_refresh

/* The openings' kernel sees for itself whether an edge has gone into another row. */
may_enter:
        AT_BC   _HERO_BLOCKED
        and     a, (hl)
        and     a, #THUD_X_SIDES
        jr      nz, enter
        dec     hl
        dec     hl
        ld      a, (hl+)
        dec     a
        jr      nz, aloft
        AT_DE   _MOVES_OPENINGS
        ld      a, (BUTTONS)
        and     a, #THUD_BUTTON_DOWN
        or      a, (hl)
        and     a, #THUD_BUTTON_DOWN | THUD_ENTER_EVERY_HOLE
        jr      z, grounded
        AT_BC   _HERO_PUPPET
        push    bc
        LOAD_BC
        AT_BC   _BODY_W
        ld      a, (hl)
        AT_BC   _BODY_X
        ld      c, a
        ld      a, (START_X)
        ld      b, a
        cpl
        scf
        adc     a, (hl)
        rla
        jr      nc, 1$
        ld      c, #0                   /* from its x to the edge that goes first */
1$:     ld      a, b
        add     a, c
        ld      b, a
        ld      a, (hl)
        add     a, c
        xor     a, b
        pop     bc
        and     a, #~IN_COL
        jr      z, grounded
enter:
        AT_DE   _MOVES_OPENINGS
        ld      a, (hl)
        or      a, a
        jr      z, moved
        CALL_MOVE _DO_OPENINGS

/* Notes where the hero is, and goes on as surface_is_stale. */
moved:
        AT_BC   _HERO_STATE
        ld      a, (hl+)
        dec     a
        jr      nz, aloft
grounded:
        push    bc
        call    note_end
        and     a, #~IN_ROW
        cp      a, (hl)
        jr      nz, stale
        inc     hl
        ld      a, c
        sub     a, (hl)
        ld      c, a
        inc     hl
        ld      a, b
        sbc     a, (hl)
        jr      nz, stale
        inc     hl
        ld      a, c
        cp      a, (hl)
        jr      nc, stale
        pop     bc
#if THUD_EDITS
        inc     hl
        push    hl
        AT_BC   _HERO_PUPPET+2
        LOAD_HL
        ld      a, (hl)                 /* the map's revision */
        pop     hl
        cp      a, (hl)
        jr      nz, feel
#endif
        ld      a, (EVENTS)
        ret

/* In: hl = the address of `facing`. */
aloft:
        push    bc
        inc     hl
        ld      a, (hl)                 /* blocked */
        push    af
        call    note_end
        pop     af
        and     a, #THUD_X_SIDES
        AT_DE   _MOVES_GROUND_SPAN
        or      a, (hl)
        AT_DE   _MOVES_SURFACE+1
        or      a, (hl)
        jr      nz, stale
        pop     bc
        ld      a, (EVENTS)
        ret
stale:
        pop     bc
feel:
        AT_DE   _MOVES_USES
        bit     1, (hl)                 /* THUD_USES_SURFACES */
        AT_DE   _DO_FEEL
        call    nz, thud_moves_call
        ld      a, (EVENTS)
        ret

/* Out: bc = the box's x, a = end_y, hl = the address of ground_y. */
note_end:
        AT_BC   _HERO_PUPPET
        LOAD_BC
        AT_BC   _BODY_X
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        inc     hl
        inc     hl
        add     a, (hl)
        AT_DE   _MOVES_END_X
        ld      (hl), c
        inc     hl
        ld      (hl+), a
        ret

dash_or_swim:
        bit     DASHING_BIT, a
        jr      z, swim
        CALL_MOVE _DO_DASH
        AT_DE   _MOVES_DOING
        bit     DASHING_BIT, (hl)
        pop     hl
        jr      nz, dashed
        push    hl
        bit     SWIMMING_BIT, h
        jp      z, on_foot
swim:
        CALL_MOVE _DO_SWIM
        jp      plan_moves
dashed:
        ld      hl, #EVENTS
        or      a, (hl)
        ld      (hl), a
        bit     3, a                    /* THUD_LANDED */
        call    nz, thud_moves_refresh
        jp      moved

/* Gives back the dashes and the float. Keeps: a. */
thud_moves_refresh::
        AT_DE   _MOVES_DASHES
        STORE   #0, #0
        ret

/* Jumps to the address that is stored at hl. */
thud_moves_call::
        LOAD_HL
thud_moves_jump::
        jp      (hl)

/* Adds the speed at hl to this frame's drift. */
thud_moves_add_drift::
        ld      a, (DRIFT_X)
        add     a, (hl)
        ld      (DRIFT_X), a
        inc     hl
        ld      a, (DRIFT_X + 1)
        adc     a, (hl)
        ld      (DRIFT_X + 1), a
        ret
