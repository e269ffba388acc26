/* thud_platformer_drop.c */

#if !THUD_KERNEL_MOVES
/* In: de = a hero. */
_thud_platformer_drop::
        COPY    b, c, d, e
        call    thud_hero_body
#endif

/* Out: a = whether it dropped. */
thud_hero_drop::
#if THUD_LADDERS
        AT_BC   _HERO_PERCHED
        bit     0, (hl)
        jr      z, 1$
        AT_DE   _BODY_ZONES
        ld      a, (hl)
        push    af
        ld      hl, #0x100 | THUD_BOTTOM
        call    thud_hero_shift
        pop     hl
        jr      nz, 1$
        ld      a, h
        AT_DE   _BODY_ZONES
        ld      (hl), a
        call    forget
        inc     a
        ret
#endif
1$:     push    bc
        push    de
        call    actor_or_map
        ld      hl, #_thud_drop
        ld      a, #_CALLS_DROP
        call    nz, actor_call
        jp      call_and_return
