/* In: de = a hero, bc = its settings; on the stack an actor. */
_thud_platformer_init_actor::
        ldhl    sp, #2
        LOAD_HL
        push    de
        push    hl
        AT_HL   _ACTOR_SOLIDS
        LOAD_HL
        inc     hl
        inc     hl
        LOAD_HL
        push    hl                      /* the map */
        ldhl    sp, #2
        LOAD_HL
        inc     hl
        inc     hl
        LOAD_HL
        push    hl                      /* the body */
        call    _thud_platformer_init
        pop     bc
        pop     de
        AT_DE   _HERO_PUPPET+4
        STORE   b, c
        inc     hl
        ld      bc, #calls
        STORE   b, c
        RETURN  2

calls:  .dw     _thud_actor_move, _thud_actor_shove
#if THUD_LADDERS || THUD_DROPS
        .dw     _thud_actor_drop
#else
        .dw     0
#endif
        .dw     _thud_actor_touching
