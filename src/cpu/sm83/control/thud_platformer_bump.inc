/* thud_platformer_bump.c */

bump:
        BODY_WORD _BODY_VY
        push    hl
        ld      de, #-1
        call    set_vy
        AT_BC   _HERO_HELD
        ld      a, (hl)
        and     a, #THUD_BUTTONS_X
        jr      nz, way_round
        BODY_WORD _BODY_VX
        or      a, h
        ld      a, #THUD_X_SIDES
        jr      z, way_round
        dec     a                       /* THUD_RIGHT */
        bit     7, h
        jr      z, way_round
        dec     a
way_round:
        ld      d, a                    /* the ways, and in bit 7 whether any shift may do */
        xor     a, a
        call    actor_above
        jr      z, 1$
        set     7, d
1$:
        ld      e, #0                   /* the distance */
further:
        SETTING _CORNER
        cp      a, e
        jr      z, bumped
        inc     e
        bit     0, d
        jr      z, 1$
        BODY    _BODY_X
        ld      a, (hl+)
        inc     hl
        inc     hl
        inc     hl
        add     a, (hl)
        sub     a, e
        call    misfit
        jr      nz, 1$
        sub     a, e
        call    clear_above
        jr      z, ease_round
1$:     bit     1, d
        jr      z, further
        BODY_WORD _BODY_X
        add     a, e
        call    misfit
        jr      nz, further
        ld      a, e
        call    clear_above
        jr      nz, further

ease_round:
        call    widen
        ld      a, #THUD_X_SIDES
        call    shift
        jr      nz, bumped
        MOVED   _BODY_Y, _HERO_FROM_Y
        pop     de
        push    de
        inc     h
        jr      nz, 2$
        ld      a, l
        cp      a, #-63
        jr      c, 2$
        ld      a, d                    /* less what it has risen so far */
        sub     a, l
        ld      d, a
2$:     bit     7, d
        call    nz, set_vy
        AT_BC   _HERO_FROM_FY
        ld      e, (hl)
        BODY    _BODY_FY
        ld      (hl), e
        ld      a, #_BODY_VX
        call    move_without
        AT_BC   _HERO_BLOCKED
        res     TOP_BIT, (hl)
        or      a, (hl)
        ld      (hl), a
bumped:
        pop     de
        AT_BC   _HERO_BLOCKED
        bit     TOP_BIT, (hl)
        jp      z, set_vy
        ld      de, #0
        jp      set_vy

/* In: a = an edge's x, d = as in way_round. Out: z, with a = 0, if that shift is worth trying. */
misfit:
        and     a, #IN_COL
        bit     7, d
        jr      z, 1$
        xor     a, a
1$:     or      a, a
        ret

/* In: a = a shift, which it keeps with de. Out: nz if so. */
actor_above:
        AT_BC   _HERO_PUPPET+5
        inc     (hl)
        dec     (hl)
        ret     z
        push    de
        push    af
        call    widen
        BODY    _BODY_X
        push    hl
        LOAD_HL
        push    hl
        add     hl, de
        COPY    d, e, h, l
        BODY    _BODY_X
        STORE   d, e
        push    bc
        ld      a, #_CALLS_TOUCHING
        call    actor_call
        ld      a, #THUD_TOP
        call    jump_to_hl
        ld      a, b
        or      a, a
        pop     bc
        pop     de
        pop     hl
        ld      (hl), e
        inc     hl
        ld      (hl), d
        jr      restore_shift

/* In: a = a shift, which it keeps with de. Out: z if so. */
clear_above:
        call    actor_above
        ret     nz
        push    de
        push    af
        call    widen
        BODY_WORD _BODY_X
        add     hl, de
        COPY    d, e, h, l
        BODY_WORD _BODY_Y
        dec     hl
        call    columns
1$:     push    af
        call    trait_at
        and     a, #THUD_TOP | THUD_ANY_SLOPE
        jr      nz, 2$
        pop     af
        call    cell_right
        dec     a
        jr      nz, 1$
        push    af
2$:     pop     hl
restore_shift:
        pop     hl
        ld      a, h
        pop     de
        ret
