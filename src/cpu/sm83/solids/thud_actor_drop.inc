; In: de = an actor. Out: a = whether it dropped.
_thud_actor_drop::
        ld      c, #THUD_BOTTOM
        call    thud_touching_first
        jr      z, 2$
1$:     push    hl
        AT_HL   _ACTOR_ROLE
        ld      a, (hl)
        pop     hl
        and     a, #THUD_Y_SIDES
        cp      a, c
        ld      a, #0
        ret     nz
        call    thud_touching_after
        jr      nz, 1$
        ld      b, #1
        call    thud_through_map
        ld      a, b
        ret     z
2$:     call    thud_body_and_map
        jp      _thud_drop
