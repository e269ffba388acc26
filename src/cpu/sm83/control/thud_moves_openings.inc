/* thud_moves_try_openings. Below, de is the body, and a shift is a side in l and pixels in h. */
        AT_BC   _HERO_STUNNED
        ld      a, (hl-)
        or      a, a
        ret     nz
        ld      a, (BUTTONS)
        and     a, (hl)                 /* blocked */
        and     a, #THUD_X_SIDES
        ld      (_way_in), a
        push    de
        AT_DE   _MOVES_OPENINGS
        ld      a, (hl)
        push    af
        ITS_BODY
        jr      z, 1$
        rra                             /* THUD_ENTER_GAPS */
        call    c, enter_gap
1$:     AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        pop     hl
        jr      nz, 2$
        ld      a, (BUTTONS)
        rra
        rra                             /* THUD_BUTTON_DOWN, as THUD_ENTER_HOLES */
        or      a, #THUD_ENTER_EVERY_HOLE
        and     a, h
        and     a, #THUD_ENTER_HOLES | THUD_ENTER_EVERY_HOLE
        call    nz, enter_hole
2$:     pop     de
        ret

enter_gap:
        push    bc
        AT_BC   _HERO_FROM_Y
        LOAD_BC
        AT_DE   _BODY_Y
        ld      a, (hl+)
        sub     a, c
        ld      c, a
        ld      a, (hl-)
        sbc     a, b
        ld      b, a                    /* how far it has fallen */
        ld      a, (hl+)
        inc     hl
        inc     hl
        add     a, (hl)
        ld      l, a                    /* the feet */
        sub     a, c
        xor     a, l
        and     a, #~IN_ROW
        ld      a, c
        ld      h, b
        pop     bc
        ret     z
        cp      a, #-THUD_LONGEST_LEG - 1
        ret     z
        jr      c, 1$
        inc     h
1$:     inc     h
        dec     h
        ret     nz                      /* it has gone round an edge */
        push    hl
        AT_BC   _HERO_STATE
        ld      l, (hl)
        dec     l
        dec     l                       /* THUD_ON_LADDER */
        pop     hl
        ret     z
        ld      h, #THUD_TOP
        call    first_passed
2$:     call    is_spent
        ret     c
        push    hl
        call    signed
        push    af
        AT_DE   _BODY_Y
        LOAD_HL
        pop     af
        jr      nc, 3$
        dec     h
3$:     add     a, l
        ld      l, a
        jr      nc, 4$
        inc     h
4$:     call    side_is_open
        jr      nz, 5$
        AT_DE   _BODY_Y
        LOAD_HL
        call    side_is_open
        pop     hl
        ret     z
        push    hl
        call    enter
5$:     pop     hl
        ret     z
        ld      a, h
        sub     a, #THUD_CELL_H
        ld      h, a
        jr      2$

enter_hole:
        AT_DE   _BODY_X
        ld      a, (START_X)
        cpl
        scf
        adc     a, (hl)                 /* how far it has gone */
        ret     z
        push    af
        ld      l, (hl)
        bit     7, a
        jr      nz, 1$
        ld      a, l
        AT_DE   _BODY_W
        add     a, (hl)
        ld      l, a
1$:     pop     af
        push    af
        ld      h, #THUD_LEFT
        call    first_passed
        call    is_spent
        jr      c, 4$
        pop     af
        push    hl
        push    af
        call    thud_hero_feet
        and     a, #IN_ROW
        jr      nz, 3$
        AT_DE   _BODY_VX
        LOAD_HL
        bit     7, h
        jr      z, 2$
        add     a, #255                 /* toward 0 */
        jr      nc, 2$
        inc     h
2$:     pop     af
        sub     a, h
        add     a, #THUD_FASTEST_BELT
        cp      a, #2 * THUD_FASTEST_BELT + 1
        jr      c, each_hole
        AT_BC   _HERO_BLOCKED
        ld      a, (hl)
        cp      a, #THUD_BOTTOM
        jr      nz, each_hole
        push    af
3$:     pop     af
4$:     pop     hl
        ret
each_hole:
        ld      a, #THUD_BOTTOM
        ld      (_way_in), a
        pop     hl
1$:     push    hl
        push    bc
        push    de
        call    signed
        call    thud_hero_look_under
        ld      a, #THUD_BOTTOM | THUD_ANY_SLOPE | RUNG
        call    thud_hero_find
        pop     de
        pop     bc
        pop     hl
        push    hl
        call    z, enter
        pop     hl
        ret     z
        ld      a, h
        sub     a, #THUD_CELL_W
        ld      h, a
        call    is_spent
        jr      nc, 1$
        ret

/* In: a = how far an edge has gone, l = the low byte of where it is, h = the side that leads back
 * if it went right or down. Out: hl = the shift back, which may be spent. */
first_passed:
        bit     7, a
        jr      z, 1$
        sla     h
        cpl
        push    af
        add     a, l
        jr      2$
1$:     dec     a
        push    af
        sub     a, l
2$:     and     a, #IN_COL
        ld      l, a
        pop     af
        sub     a, l
        ld      l, h
        ld      h, a
        ret

/* Out: carry if the shift in hl, which it keeps, has no pixels or fewer. */
is_spent:
        ld      a, h
        dec     a
        rla
        ret

/* Out: a = the pixels of the shift in hl, less 256 and with carry if that is left or up. */
signed:
        ld      a, l
        and     a, #THUD_BACK_SIDES
        ld      a, h
        ret     z
        xor     a, a
        sub     a, h
        ret

/* In: hl = y. Out: z if so. */
side_is_open:
        push    bc
        push    de
        call    thud_hero_rows
        push    af
        push    hl
        AT_DE   _BODY_W
        ld      a, (_way_in)
        rra                             /* THUD_LEFT */
        ld      a, (hl)
        jr      nc, 1$
        ld      a, #-1
1$:     pop     hl
        call    thud_hero_look
2$:     call    thud_hero_peek
        ld      h, a
        ld      a, (_way_in)
        or      a, #THUD_ANY_SLOPE
        and     a, h
        pop     hl
        jr      nz, 3$
        dec     h
        jr      z, 3$
        push    hl
        inc     bc
        jr      2$
3$:     pop     de
        pop     bc
        ret

/* In: hl = the shift back. Out: z if it went in. */
enter:
        push    hl
        call    thud_hero_shift
        pop     hl
        ret     nz
        push    hl
        ld      a, (_way_in)
        ld      l, a
        ld      h, #1
        call    thud_hero_shift
        pop     hl
        jr      nz, 1$
        call    thud_hero_let_go
        AT_BC   _HERO_BLOCKED
        ld      (hl), a
        jp      thud_hero_halt
1$:     ld      a, l
        and     a, #THUD_X_SIDES
        ld      a, #THUD_X_SIDES
        jr      nz, 2$
        ld      a, #THUD_Y_SIDES
2$:     xor     a, l
        ld      l, a
        call    thud_hero_shift
        or      a, d
        ret
