/* thud_moves_steer
 * In: de = the moves, bc = the pace. Clobbers: all. */
        COPY    h, l, b, c
        LOAD_BC
        inc     hl
        LOAD_HL
        jr      thud_moves_pace

/* The same at the speed in bc, with the usual acceleration or for the second that in hl.
 * In: a = the plan. Out: a = the plan without THUD_STEP_RUN. */
thud_moves_amble::
        push    af
        COPY    h, l, d, e
        LOAD_HL
        LOAD_HL
        AT_HL   _RUN_ACCEL
        LOAD_HL
        pop     af
thud_moves_pace::
        and     a, #~THUD_STEP_RUN
        push    af
        add     sp, #-6
        push    hl
        push    bc                      /* run_speed to air_friction of a ThudPlatformerSettings */
        COPY    h, l, d, e
        LOAD_BC                         /* the hero */
        push    de
        COPY    h, l, b, c
        LOAD_DE
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        jr      z, on_the_ground
        AT_DE   _RUN_FRICTION+2
        COPY    d, e, h, l
        ldhl    sp, #8
        .rept   4
        ld      a, (de)
        inc     de
        ld      (hl+), a
        .endm
        pop     de
        jr      with_pace
on_the_ground:
        AT_DE   _RUN_FRICTION
        LOAD_DE
        ldhl    sp, #6
        STORE   d, e
        pop     de
        AT_DE   _MOVES_SURFACE
        LOAD_HL
        or      a, h
        jr      z, with_pace
        ld      de, #_SURFACE_GRIP
        add     hl, de
        LOAD_DE                         /* d = the pace, e = the grip */
        ldhl    sp, #0
        ld      a, d
        call    scale
        ld      a, e
        call    scale
        ld      a, e
        call    scale
with_pace:
        COPY    h, l, b, c
        LOAD_DE
        push    de                      /* the real settings */
        push    hl
        ldhl    sp, #4-_RUN_SPEED
        COPY    d, e, h, l
        COPY    h, l, b, c
        STORE   d, e
        AT_BC   _HERO_PUPPET
        LOAD_DE
        call    thud_hero_run
        pop     hl
        pop     de
        ld      a, d
        ld      (hl-), a
        ld      (hl), e
        add     sp, #10
        pop     af
        ret

/* As thud_surface_scale, on the word at hl by a. Out: hl = the next word. Keeps: bc, de. */
scale:
        bit     4, a
        jr      z, 1$
        inc     hl
        inc     hl
        ret
1$:     push    de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        push    hl
        ld      hl, #0
        or      a, #0x10                /* which is all that is left after four turns */
2$:     srl     a
        jr      nc, 3$
        add     hl, de
3$:     srl     h
        rr      l
        cp      a, #1
        jr      nz, 2$
        COPY    d, e, h, l
        pop     hl
        ld      a, d
        ld      (hl-), a
        ld      a, e
        ld      (hl+), a
        inc     hl
        pop     de
        ret
