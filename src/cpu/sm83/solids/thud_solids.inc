; In: de = a set, bc = a map.
_thud_solids_init::
        COPY    h, l, d, e
        xor     a, a
        ld      (hl+), a
        ld      (hl+), a
        STORE   b, c
        inc     hl
        ld      (hl+), a
        ld      (hl), a
        ret

#if THUD_SLOPES
; In: de = an actor, which is kept.
_thud_actor_fit_skirt::
        call    thud_is_driven
        ret     nz
        ld      b, (hl)
        ld      a, #_BODY_W
        call    thud_body_field
        ld      c, (hl)
        AT_DE   _ACTOR_SOLIDS
        LOAD_HL
        .rept   _SOLIDS_WIDEST
        inc     hl
        .endm
        ld      a, (hl)
        cp      a, c
        jr      nc, widened
        ld      (hl), c
widened:
        ld      c, (hl)
        dec     hl
        ld      a, b
        and     a, #THUD_X_SIDES
        or      a, (hl)
        ret     z
        ld      (hl), c
        ld      a, #THUD_LONGEST_LEG
        cp      a, c
        ret     nc
        ld      (hl), a
        ret
#endif

; In: hl = a link, which is kept. Out: bc = its actor, z if there is none.
follow:
        LOAD_BC
        dec     hl
        or      a, b
        ret

; In: de = an actor, bc = a set; on the stack a body and a role.
_thud_actor_add::
        push    bc
        AT_DE   _ACTOR_SOLIDS
        STORE   b, c
        ARGUMENTS 2
        TAKE    _ACTOR_BODY, 3
        ld      (hl), a                 ; crushed
        AT_DE   _ACTOR_OWED
        ld      (hl+), a
        inc     hl
        ld      (hl), a                 ; marks
#if THUD_SLOPES
        call    _thud_actor_fit_skirt
#endif
        pop     bc
past_solid:
        COPY    h, l, b, c
        call    follow
        jr      z, link
        push    hl
        AT_BC   _ACTOR_ROLE
        ld      a, (hl)
        pop     hl
        and     a, #THUD_SOLID
        jr      nz, past_solid
link:
        STORE   d, e
        COPY    h, l, d, e
        STORE   b, c
        RETURN  3

; In: de = an actor.
_thud_actor_remove::
        AT_DE   _ACTOR_SOLIDS
        LOAD_BC
past_other:
        COPY    h, l, b, c
        call    follow
        ret     z
        ld      a, c
        cp      a, e
        jr      nz, past_other
        ld      a, b
        cp      a, d
        jr      nz, past_other
        ld      a, (de)
        ld      (hl+), a
        inc     de
        ld      a, (de)
        ld      (hl), a
        ret
