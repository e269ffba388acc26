/* In: de = a hero, bc = its settings; on the stack a body and a map. */
_thud_platformer_init::
        push    bc
        CLEAR   _HERO_BYTES
        ARGUMENTS 2
        TAKE    _HERO_PUPPET, 4
        COPY    b, c, d, e
        pop     de
        COPY    h, l, b, c
        STORE   d, e
        inc     hl
        inc     hl
        ld      (hl), #THUD_RIGHT
        AT_BC   _HERO_HELD
        ld      (hl), #THUD_BUTTON_JUMP
#if THUD_HILLS_CHANGE
        MAP     _MAP_REVISION
        LOAD_DE
        MAP     _MAP_WALLS_EDITED
        ld      a, (hl)
        AT_BC   _HERO_WALLS_EDITED
        ld      (hl+), a
        STORE   d, e
#endif
        call    thud_hero_body
        AT_DE   _BODY_FY
        ld      (hl), #255
        AT_DE   _BODY_STATE
        res     5, (hl)                 /* THUD_FRESH_Y */
        call    thud_hero_let_go
        RETURN  4
