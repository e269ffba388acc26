/* thud_platformer_drop.c */

/* In: de = a hero. Out: a = whether it dropped. */
_thud_platformer_drop::
        COPY    b, c, d, e
drop:
#if THUD_LADDERS
        AT_BC   _HERO_PERCHED
        bit     0, (hl)
        jr      z, 1$
        BODY_WORD _BODY_ZONES
        push    hl
        ld      de, #1
        call    shift_y
        pop     de
        jr      nz, 1$
        BODY    _BODY_ZONES
        ld      (hl), e
        BODY    _BODY_SEEN
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        inc     a
        ret
#endif
1$:     push    bc
        AT_BC   _HERO_PUPPET+5
        ld      a, (hl-)
        or      a, a
        jr      nz, 2$
        dec     hl
        call    body_and_map
        call    _thud_drop
        pop     bc
        ret
2$:     ld      a, #_CALLS_DROP
        call    actor_call
        call    jump_to_hl
        pop     bc
        ret
