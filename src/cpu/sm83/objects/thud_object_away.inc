; In: bc = the pool, de = an object outside the window, which an update is visiting.
away:
        AT_DE   _OBJECT_AWAY
        ld      a, (hl+)
        or      a, a
        jr      z, 3$
        AT_DE   _OBJECT_SPAWN
        LOAD_HL
        or      a, h
        jr      z, 1$
        push    bc
        push    de
        COPY    d, e, h, l
        ldhl    sp, #_PASS_WINDOW + 6
        COPY    b, c, h, l
        call    _thud_spawn_inside
        pop     de
        pop     bc
1$:     AT_DE   _OBJECT_FLAGS           ; nz if its spawn is near
        push    af
        jr      z, 2$
        bit     AREA, (hl)
        jr      z, 2$
        pop     af
        ret
2$:     ld      a, (hl-)
        and     a, #THUD_OBJECT_AWAKE
        jr      z, 4$
        ld      a, (hl)
        cp      a, #THUD_AWAY_GONE
        jr      nz, 4$
        pop     af
        jp      thud_kill
4$:     pop     af
        jr      nz, 3$
        AT_DE   _OBJECT_MARK
        LOAD_HL
        or      a, h
        jp      z, thud_kill
        ld      (hl), #THUD_SPAWN_WAITING
        jp      thud_kill

3$:     AT_DE   _OBJECT_FLAGS
        ld      a, (hl)
        res     AWAKE, (hl)
        set     FROZEN, (hl)
        inc     hl
        inc     hl
        ld      (hl), #1 << WAY_STALE
        and     a, #THUD_OBJECT_FROZEN | THUD_OBJECT_OWN_SHAPE
        ret     nz
        jp      thud_fit_pairs

; The same, for one inside that was not awake.
wake:
        AT_DE   _OBJECT_FLAGS
        ld      a, (hl)
        set     AWAKE, (hl)
        res     FROZEN, (hl)
        and     a, #THUD_OBJECT_FROZEN | THUD_OBJECT_OWN_SHAPE
        cp      a, #THUD_OBJECT_FROZEN
        ret     nz
        jp      thud_fit_pairs
