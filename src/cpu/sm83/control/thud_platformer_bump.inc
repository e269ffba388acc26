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
        ld      (_ways), a
        ld      a, #THUD_TOP
        call    thud_hero_touching
        ld      a, #0
        jr      nz, 1$
        ld      a, #IN_COL
1$:     ld      (_misfit), a
        ld      h, #0
further:
        push    hl                      /* h = the distance that it last tried */
        SETTING _CORNER
        pop     hl
        cp      a, h
        jr      z, bumped
        inc     h
        ld      l, #THUD_LEFT
        call    is_way_round
        jr      z, ease_round
        inc     l
        call    is_way_round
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

/* In: hl = a shift, which it keeps. Out: z if it is worth trying, and clears what is above. */
is_way_round:
        ld      a, (_ways)
        cpl
        and     a, l
        ret     nz
        push    hl
        ld      a, h
        rr      l
        ld      h, #0
        jr      nc, 1$
        cpl
        inc     a
        AT_DE   _BODY_W
        ld      h, (hl)
1$:     push    af                      /* the shift, with its sign */
        add     a, h
        AT_DE   _BODY_X
        add     a, (hl)
        ld      hl, #_misfit
        and     a, (hl)
        pop     hl
        ld      a, h
        call    z, clear_above
        pop     hl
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
