/* thud_platformer_bump.c */

bump:
        AT_DE   _BODY_VY
        LOAD_HL
        push    hl
        ld      hl, #-1
        call    thud_hero_set_vy
        AT_BC   _HERO_HELD
        ld      a, (hl)
        and     a, #THUD_BUTTONS_X
        jr      nz, way_round
        AT_DE   _BODY_VX
        ld      a, (hl+)
        or      a, (hl)
        ld      a, #1
        call    nz, thud_hero_leftward
        add     a, #THUD_RIGHT
way_round:
        push    af                      /* the ways */
        ld      a, #THUD_TOP
        call    thud_hero_touching
        ld      a, #0
        jr      nz, 1$
        ld      a, #IN_COL
1$:     ld      (_misfit), a
        pop     af
        push    bc
        ld      b, a
        AT_DE   _BODY_X
        ld      c, (hl)
        AT_DE   _BODY_W
        ld      a, (hl)
        add     a, c
        dec     a
        ld      hl, #_shifts
        call    first_shift
        ld      a, c
        cpl
        call    first_shift
        pop     bc

/* Tries the shorter of the next shifts each way. */
further:
        ld      hl, #_shifts+1
        ld      a, (hl-)
        cp      a, (hl)
        ld      a, #THUD_LEFT
        jr      nc, 1$
        inc     hl
        inc     a
1$:     push    af
        ld      a, (hl)
        push    af
        ld      a, (_misfit)
        scf
        adc     a, (hl)
        jr      nc, 2$
        sbc     a, a
2$:     ld      (hl), a
        SETTING _CORNER
        pop     hl
        scf
        sbc     a, h
        ld      a, h
        pop     hl
        jr      c, bumped
        inc     a
        ld      l, h
        ld      h, a
        push    hl
        rr      l                       /* THUD_LEFT */
        jr      nc, 3$
        cpl
        inc     a
3$:     call    clear_above
        pop     hl
        jr      nz, further

ease_round:
        call    thud_hero_shift
        jr      nz, bumped
        call    thud_hero_moved_y
        inc     a
        jr      nz, 1$
        ld      a, l
        cp      a, #-63
        jr      nc, 2$
1$:     xor     a, a
2$:     pop     hl
        push    hl
        cpl
        scf
        adc     a, h                    /* less what it has risen so far */
        ld      h, a
        rla
        call    c, thud_hero_set_vy
        AT_BC   _HERO_FROM_FY
        ld      a, (hl)
        AT_DE   _BODY_FY
        ld      (hl), a
        call    move_without_vx
        AT_BC   _HERO_BLOCKED
        res     TOP_BIT, (hl)
        or      a, (hl)
        ld      (hl), a
bumped:
        AT_BC   _HERO_BLOCKED
        bit     TOP_BIT, (hl)
        pop     hl
        jr      z, 1$
        ld      hl, #0
1$:     jp      thud_hero_set_vy

/* In: a = a shift less one that lines an edge up with a cell; bit 0 of b is whether it may go that
 * way. Stores the shortest such at hl, or 255, and steps hl and b on to the next way. */
first_shift:
        ld      (hl), a
        ld      a, (_misfit)
        and     a, (hl)
        rr      b
        jr      c, 1$
        ld      a, #255
1$:     ld      (hl+), a
        ret

/* In: a = a shift. Out: z if so. */
clear_above:
        push    af
        call    slip
        ld      a, #THUD_TOP
        call    thud_hero_touching
        jr      nz, 1$
        push    bc
        push    de
        AT_DE   _BODY_Y
        LOAD_HL
        dec     hl
        xor     a, a
        call    thud_hero_look
        ld      a, #THUD_TOP | THUD_ANY_SLOPE
        call    thud_hero_find
        pop     de
        pop     bc
1$:     pop     hl
        push    af
        xor     a, a
        sub     a, h
        call    slip
        pop     af
        ret

/* Adds a, with its sign, to the box's x, whatever is there. */
slip:
        AT_DE   _BODY_X+1
        bit     7, a
        jr      z, 1$
        dec     (hl)
1$:     dec     hl
        add     a, (hl)
        ld      (hl+), a
        ret     nc
        inc     (hl)
        ret
