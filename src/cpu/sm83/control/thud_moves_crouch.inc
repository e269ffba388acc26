/* thud_moves_crouch */
        AT_DE   _MOVES_DOING
        bit     CROUCHING_BIT, (hl)
        jr      nz, crouched
        AT_BC   _HERO_STATE
        ld      a, (hl)
        dec     a
        ret     nz
        ld      a, (PLAN)
        rla                             /* THUD_STEP_RUN */
        ret     nc
        call    wanted
        ret     nz

go_down:
        call    height
        AT_DE   _MOVES_STANDING
        ld      (hl), a
        push    af
        THROUGH _MOVES_CROUCH, _CROUCH_HEIGHT
        pop     hl
        cp      a, h
        jr      nc, 1$
        push    af
        call    resize
        pop     hl
        ret     z
1$:     ld      a, h
        AT_DE   _MOVES_STANDING+1
        ld      (hl), a
        AT_DE   _MOVES_DOING
        set     CROUCHING_BIT, (hl)
stay_down:
        AT_DE   _MOVES_STAND_WAIT
        ld      (hl), #0
crawl:
        ld      a, (PLAN)
        rla
        ret     nc
        IS_STEERING
        ret     nc                      /* it slows down as it would upright */
        AT_DE   _MOVES_CROUCH
        LOAD_HL
        or      a, h
        ret     z
        jp      thud_moves_amble

crouched:
        call    height
        AT_DE   _MOVES_STANDING+1
        cp      a, (hl)
        jr      nz, upright
        ld      a, (PLAN)
        bit     MOVE_BIT, a
        jr      z, stand
        call    wanted
        jr      z, stay_down
stand:
        push    de
        call    thud_hero_body
        AT_DE   _BODY_X
        ld      a, (hl+)
        ld      e, a
        and     a, #~IN_COL
        inc     hl
        add     a, (hl)
        ld      d, a
        inc     hl
        inc     hl
        ld      a, (hl)
        dec     a
        add     a, e
        and     a, #~IN_COL
        add     a, d                    /* the place */
        pop     de
        AT_DE   _MOVES_STAND_WAIT+1
        cp      a, (hl)
        ld      (hl-), a
        jr      nz, 1$
        ld      a, (hl)
        dec     (hl)
        or      a, a
        jr      nz, crawl
1$:     ld      a, #THUD_STAND_PATIENCE
        ld      (hl-), a
        dec     hl
        ld      a, (hl)                 /* standing */
        call    resize
        jr      z, crawl
upright:
        AT_DE   _MOVES_DOING
        res     CROUCHING_BIT, (hl)
        ret

/* Out: a = the box's. */
height:
        AT_BC   _HERO_PUPPET
        ld      a, #_BODY_H
        jp      thud_hero_word

/* Out: z if so. */
wanted:
        AT_DE   _MOVES_DOING
        bit     SWIMMING_BIT, (hl)
        ret     nz
        AT_DE   _MOVES_USES
        ld      a, (hl)
        or      a, #THUD_BUTTON_UP
        AT_BC   _HERO_HELD
        and     a, (hl)
        and     a, #THUD_BUTTONS_Y
        cp      a, #THUD_BUTTON_DOWN
        ret

/* In: a = the height. Out: z if there is no room. */
resize:
        push    bc
        push    de
        ld      h, #THUD_BOTTOM
        ld      l, a
        push    hl
#if THUD_DEBUG
        CHECK   _thud_moves_check_crouch
#endif
        AT_BC   _HERO_PUPPET+5
        ld      a, (hl-)
        or      a, a
        jr      z, 1$
        push    hl
        AT_DE   _MOVES_RESIZE_ACTOR
        LOAD_DE
        pop     hl
        or      a, d
        jr      z, 1$
        push    de
        LOAD_DE                         /* the actor */
        AT_BC   _HERO_PUPPET
        ld      a, #_BODY_W
        call    thud_hero_word
        pop     hl
        call    thud_moves_jump
        jr      2$
1$:     ITS_BODY
        inc     hl
        LOAD_BC
        AT_DE   _BODY_W
        ld      a, (hl)
        push    af
        inc     sp
        call    _thud_resize
2$:     pop     de
        pop     bc
        or      a, a
        ret
