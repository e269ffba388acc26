; In: de = an actor. Out: a = whether it dropped.
_thud_actor_drop::
        call    thud_touching_below
        jr      z, 2$
1$:     call    thud_role_of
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
