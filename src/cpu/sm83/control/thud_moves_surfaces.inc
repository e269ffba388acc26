/* thud_moves_tread */
        AT_DE   _MOVES_SURFACE
        LOAD_HL
        AT_HL   _SURFACE_GRIP
        ld      a, (hl+)
        and     a, (hl)
        inc     hl
        push    af
        call    thud_moves_add_drift
        pop     af
        and     a, #THUD_SURFACE_WHOLE
        ret     nz
        ld      a, (PLAN)
        rla                             /* THUD_STEP_RUN */
        ret     nc
        IS_STEERING
        jr      nc, coast
        COPY    h, l, b, c
        LOAD_HL
        AT_HL   _RUN_SPEED
        jp      _thud_moves_steer

/* The part THUD_STEP_RUN with neither left nor right held, for which only friction counts. */
coast:
        ld      hl, #PLAN
        res     RUN_BIT, (hl)
        push    de
        AT_DE   _MOVES_SURFACE
        push    hl
        ITS_BODY
        AT_DE   _BODY_VX
        ld      a, (hl+)
        or      a, (hl)
        pop     de
        jr      z, 3$
        push    hl
        COPY    h, l, d, e
        LOAD_HL
        inc     hl
        inc     hl
        ld      a, (hl)                 /* the grip */
        push    af
        SETTING _RUN_FRICTION
        pop     af
        bit     4, a
        jr      nz, 1$
        COPY    d, e, h, l
        SCALE
1$:     COPY    d, e, h, l
        pop     hl
        bit     7, (hl)
        call    z, thud_hero_negate
        dec     hl
        ld      a, (hl)
        add     a, e
        ld      (hl+), a
        ld      a, (hl)
        adc     a, d
        ld      d, (hl)
        ld      (hl), a
        xor     a, d
        rla
        jr      nc, 3$
        xor     a, a                    /* it would have turned round */
        ld      (hl-), a
        ld      (hl), a
3$:     pop     de
        ret

_thud_moves_feel::
        AT_DE   _MOVES_GROUND_SPAN
        ld      (hl), #0
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        jr      z, look_down
        push    af
        AT_DE   _MOVES_SURFACE+1
        ld      a, (hl)
        or      a, a
        ld      hl, #0
        call    nz, stand_on
        pop     af
        dec     a                       /* THUD_ON_LADDER */
        ret     z
        AT_BC   _HERO_BLOCKED
        ld      a, (hl)
        and     a, #THUD_X_SIDES
        ret     z

feel_wall:
        push    de
        push    af
        COPY    h, l, b, c
        LOAD_DE
        AT_DE   _WALL_SLIDE
        ld      a, (hl+)
        or      a, (hl)
        AT_DE   _WALL_JUMPS
        or      a, (hl)
        jr      z, 3$
        ITS_BODY
        pop     af
        rra                             /* THUD_LEFT */
        ld      a, #-1
        jr      c, 1$
        AT_DE   _BODY_W
        ld      a, (hl)
1$:     push    af
        AT_DE   _BODY_H
        ld      a, (hl)
        srl     a
        call    beside
        jr      nz, 2$
        AT_DE   _BODY_H
        ld      a, (hl)
        dec     a
        call    beside
        call    z, beside
2$:     jr      c, 3$
        pop     af
        pop     de
        ld      h, #0
        call    surface_of
        ret     z
        AT_HL   _SURFACE_FLAGS
        bit     0, (hl)                 /* THUD_SURFACE_SLICK */
        ret     z
        xor     a, a
        AT_BC   _HERO_WALL_GRACE
        ld      (hl), a
        AT_BC   _HERO_STATE
        ld      (hl), a
        ret
3$:     pop     af
        pop     de
        ret

look_down:
        push    bc
        push    de
        ITS_BODY
#if ASKS_ROWS && THUD_LADDERS
        AT_BC   _HERO_PERCHED           /* then there is seldom a floor to find */
        bit     0, (hl)
        jr      z, 1$
        ASK_MAP _thud_kernel_underfoot
        ld      a, l
        or      a, a
        ld      hl, #_KIND_NONE
        jr      z, 2$
#endif
1$:     AT_BC   _HERO_PUPPET+2
        LOAD_BC
        ld      hl, #0
        push    hl
        call    _thud_ground_kind
        COPY    h, l, b, c
2$:     pop     de
        pop     bc
        call    surface_of
        call    stand_on
        MAP     _MAP_CONSTANT
        ld      a, (hl)
        or      a, a
        jr      z, spring
        push    bc
        AT_BC   _HERO_PUPPET
        LOAD_BC
#if THUD_EDITS
        inc     hl
        LOAD_HL
        ld      a, (hl)                 /* the map's revision */
        AT_DE   _MOVES_GROUND_SPAN+1
        ld      (hl), a
#endif
        AT_BC   _BODY_W
        ld      a, (hl)
        AT_BC   _BODY_X
        dec     a
        srl     a
        push    af                      /* carry if the middle is two pixels */
        ld      c, a
        ld      b, #0
        LOAD_HL
        add     hl, bc
        ld      a, l
        and     a, #~IN_COL
        ld      l, a
        pop     af
        push    af
        ld      a, l
        sbc     a, c
        ld      c, a
        ld      a, h
        sbc     a, b
        ld      b, a
        AT_DE   _MOVES_END_X+1
        ld      a, (hl+)
        and     a, #~IN_ROW
        ld      (hl+), a
        STORE   b, c
        inc     hl
        pop     af
        ld      a, #THUD_CELL_W
        adc     a, #0
        ld      (hl), a
        pop     bc

spring:
        AT_DE   _MOVES_SURFACE+1
        ld      a, (hl-)
        or      a, a
        ret     z
        ld      a, #_SURFACE_SPRING
        call    thud_hero_word
        or      a, h
        ret     z
        push    de
        COPY    d, e, h, l
        SETTING _GRAVITY
        add     hl, de
        push    hl
        call    thud_hero_body
        pop     hl
        call    thud_hero_rise
        call    thud_hero_let_go
        pop     de
        AT_BC   _HERO_BUFFER
        ld      (hl), a
        AT_DE   _MOVES_GROUND_SPAN
        ld      (hl), a
        ld      hl, #EVENTS
        set     6, (hl)                 /* THUD_SPRUNG */
        ret

/* In: de = the body, a = pixels down it, and on the stack how far across, as for a look.
 * Out: as a peek, with z if there is no shape. */
beside:
        AT_DE   _BODY_Y
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     push    hl
        ldhl    sp, #4
        LOAD_HL
        push    hl
        pop     af
        pop     hl
        call    _thud_moves_trait
        inc     a
        dec     a
        ret

/* In: hl = a surface or null. */
stand_on:
        PUT     _MOVES_SURFACE
        or      a, a
        AT_DE   _MOVES_DRIFTS
        res     1, (hl)                 /* THUD_DRIFT_SURFACE */
        ret     z
        set     1, (hl)
        ret

/* In: hl = a kind. Out: hl = its surface, or null and z. */
surface_of:
        push    bc
        COPY    b, c, h, l
        AT_DE   _MOVES_LAST_KIND
        ld      a, c
        cp      a, (hl)
        ld      (hl+), a
        ld      a, b
        jr      nz, 1$
        cp      a, (hl)
1$:     ld      (hl+), a
        jr      z, 2$
        push    de
        push    hl
        AT_DE   _MOVES_SURFACES
        LOAD_DE
        call    _thud_surface_of
        pop     hl
        pop     de
        STORE   b, c
        dec     hl
2$:     pop     bc
        LOAD_HL
        or      a, h
        ret
