FEEL = _feel - _RUN_SPEED               /* settings, of which only those for running are there */

/* Copies a word from hl to a setting. */
.macro  FEEL_AS field
        ld      a, (hl+)
        ld      (FEEL + field), a
        ld      a, (hl+)
        ld      (FEEL + field + 1), a
.endm

/* thud_moves_steer, which also takes THUD_STEP_RUN out of the plan, while left or right is held.
 * In: hl = the pace. */
        FEEL_AS _RUN_SPEED
with_accel:
        FEEL_AS _RUN_ACCEL
        ld      hl, #PLAN
        res     RUN_BIT, (hl)
        push    de
        COPY    h, l, b, c
        ld      e, (hl)
        ld      (hl), #<FEEL
        inc     hl
        ld      d, (hl)
        ld      a, #>FEEL
        ld      (hl+), a
        push    de                      /* the real settings */
        ld      a, (hl)                 /* the state */
        dec     a
        jr      z, on_the_ground
        AT_DE   _RUN_FRICTION+2
        FEEL_AS _RUN_FRICTION+2
        FEEL_AS _RUN_FRICTION+4
        jr      with_pace
on_the_ground:
        AT_DE   _RUN_FRICTION
        FEEL_AS _RUN_FRICTION
        ldhl    sp, #2
        LOAD_DE
        AT_DE   _MOVES_SURFACE
        LOAD_DE
        or      a, d
        jr      z, with_pace
        AT_DE   _SURFACE_GRIP
        ld      a, (hl+)
        and     a, (hl)
        and     a, #THUD_SURFACE_WHOLE
        jr      nz, with_pace
        push    bc
        ld      a, (hl-)
        ld      c, (hl)                 /* the grip */
        ld      hl, #FEEL + _RUN_SPEED
        call    scale
        ld      a, c
        call    scale
        ld      a, c
        call    scale
        pop     bc
with_pace:
        ITS_BODY
        call    thud_hero_run
        pop     de
        COPY    h, l, b, c
        STORE   d, e
        pop     de
        ret

/* The same with the usual acceleration. In: hl = where the speed is. */
thud_moves_amble::
        FEEL_AS _RUN_SPEED
        COPY    h, l, b, c
        LOAD_HL
        AT_HL   _RUN_ACCEL
        jp      with_accel

/* As thud_surface_scale, on the word at hl by a. Out: hl = the next word. Clobbers: de. */
scale:
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        bit     4, a
        ret     nz
        push    hl
        SCALE
        ld      a, h
        ld      e, l
        pop     hl
        dec     hl
        ld      (hl-), a
        ld      a, e
        ld      (hl+), a
        inc     hl
        ret
