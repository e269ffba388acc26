/* In: de = a hero, bc = vx; on the stack vy and the frames. */
_thud_platformer_knock::
        push    bc
        call    _thud_platformer_let_go /* which leaves the hero in bc and the body in de */
        ldhl    sp, #6
        ld      a, (hl)
        AT_BC   _HERO_STUNNED
        ld      (hl), a
        pop     bc
        AT_DE   _BODY_VX
        STORE   b, c
        ldhl    sp, #2
        LOAD_HL
        call    thud_hero_set_vy
        RETURN  3
