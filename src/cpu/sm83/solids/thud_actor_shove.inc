; Throughout, de is the actor that is moving and c the side, and routines keep both.

; In: de = an actor, a = a side, and on the stack a distance. Out: a = the side if it was blocked.
_thud_actor_shove::
        ld      c, a
        pop     hl
        dec     sp
        pop     af
        push    hl
        ld      b, a

; In: b = the distance. Out: a = the side if it was blocked.
shove:
        AT_DE   _ACTOR_ROLE
        ld      a, (hl)
        and     a, #THUD_DRIVEN
        ld      (_forced), a
        jr      nz, 6$
        ld      a, #_BODY_STATE
        call    thud_body_field
        ld      a, (hl)
        and     a, c
        jr      z, 6$
        cp      a, #THUD_BOTTOM
        call    z, actor_remembers
        ld      a, c
        ret     z
        push    bc
        call    thud_press
        pop     bc
        ret     nz
6$:     inc     b
        dec     b
        jr      nz, 1$
        xor     a, #THUD_DRIVEN
        ret     z
        call    thud_touching_first
        jr      nz, 7$
        ld      b, a
#if THUD_SLOPES
        call    try_slope
        jp      z, thud_press
        sub     a, #THUD_STOPPED
#else
        jp      thud_press
#endif
8$:     ld      a, c
        ret     z
        xor     a, a
        ret
7$:     call    make_way
        jr      8$

1$:     push    de
        xor     a, a
        ld      (_moving + 1), a
        call    enlist
        AT_DE   _ACTOR_OWED
        ld      (hl), b
2$:     call    advance
        jr      nz, 2$
        ld      hl, #_moving
3$:     LOAD_DE
        inc     d
        dec     d
        jr      z, 4$
        AT_DE   _ACTOR_OWED
        ld      a, (hl-)
        dec     hl
        or      a, a
        jr      z, 3$
        jr      2$

4$:     pop     de
        AT_DE   _ACTOR_MARKS
        ld      b, (hl)
        push    de
        ld      hl, #_moving
        LOAD_DE
5$:     AT_DE   _ACTOR_MARKS
        bit     WARY, (hl)
        jr      z, 9$
        ld      a, #_BODY_LEDGES
        call    thud_body_field
        ld      (hl), #THUD_LEDGES_STOP
9$:     AT_DE   _ACTOR_NEXT_MOVING
        LOAD_DE
        inc     hl
        inc     hl
        inc     hl
        xor     a, a
        ld      (hl), a
        cp      a, d
        jr      nz, 5$
        pop     de
        bit     STUCK, b
        ret     z
        ld      a, c
        ret

; Keeps: b.
enlist:
        AT_DE   _ACTOR_MARKS
        ld      a, (hl)
        or      a, a
        ret     nz
        inc     (hl)
        dec     hl
        ld      (hl-), a
        dec     hl
        ld      a, (_moving + 1)
        ld      (hl-), a
        ld      a, (_moving)
        ld      (hl), a
        ld      hl, #_moving + 1
        ld      a, (hl-)
        STORE   d, e
        or      a, a
        ret     z
        ld      a, #_BODY_LEDGES
        call    thud_body_field
        ld      a, (hl)
        or      a, a
        ret     z
        dec     (hl)
        AT_DE   _ACTOR_MARKS
        set     WARY, (hl)
        ret

; Out: nz if the actor is driven. Keeps: a, b.
thud_is_driven::
        AT_DE   _ACTOR_ROLE
        bit     DRIVEN, (hl)
        ret

; Out: z if the actor carries. Keeps: b.
thud_carrier::
        AT_DE   _ACTOR_ROLE
        ld      a, (hl)
        cpl
        and     a, #THUD_CARRIES | THUD_BOTTOM
        ret

; Out: nz, with de = an actor that must go first; or z.
advance:
        AT_DE   _ACTOR_OWED
        ld      a, (hl+)
        ld      b, a
        rla
        jr      nc, 1$
        ld      b, #THUD_LONGEST_LEG
1$:     call    thud_ahead
        ld      a, b
        or      a, a
        jr      nz, 5$
#if THUD_SLOPES
        call    thud_first_met
        ld      b, #1
        jr      z, 5$
#endif
        call    make_way
        jr      nz, 3$
        call    stuck
        jr      7$
3$:     ld      b, #1
        ld      a, l
        sub     a, e
        jr      nz, 4$
        ld      a, h
        sub     a, d
        jr      z, 5$
4$:     push    hl
        AT_DE   _ACTOR_OWED
        ld      b, (hl)
        pop     de
        call    enlist
        AT_DE   _ACTOR_OWED
        ld      a, (hl)
        or      a, a
        ret     nz
        or      a, b
        ld      (hl), a
        ret

5$:     ld      a, c
        cp      a, #THUD_TOP
        jr      z, 6$
        call    thud_carrier
        call    z, mark_riders
6$:     call    slide
        AT_DE   _ACTOR_OWED
        ld      a, (hl)
        sub     a, b
        ld      (hl+), a
        ld      a, (hl)
        add     a, b
        ld      (hl), a
        call    thud_carrier
        call    z, charge_riders
        AT_DE   _ACTOR_MARKS
        bit     STUCK, (hl)
        ret     z
7$:     dec     hl
        dec     hl
        xor     a, a
        ld      (hl), a
        ret

; In: hl = another actor. Out: nz if this one may push it.
may_push:
        push    de
        COPY    d, e, h, l
        AT_DE   _ACTOR_ROLE
        ld      b, (hl)
        AT_DE   _ACTOR_MARKS
        pop     de
        bit     DRIVEN, b
        jr      nz, 2$
        bit     STUCK, (hl)
        jr      nz, 2$
        dec     hl
        dec     hl
        ld      a, (_forced)
        or      a, (hl)
        ret     nz
        call    thud_carrier
        jr      nz, 1$
        ld      a, c
        and     a, #THUD_TOP
        ret     nz
1$:     bit     PUSHES, (hl)
        ret     z
        bit     PUSHABLE, b
        ret     z
        ld      a, c
        and     a, #THUD_X_SIDES
        ret     nz
        ld      a, b
        cpl
        and     a, #THUD_CARRIES
        ret
2$:     xor     a, a
        ret

; In: hl = an actor to push, bc = the best so far or de. Out: bc = the lower. Keeps: a, hl.
lower:
        push    af
        push    hl
        ld      a, c
        cp      a, e
        jr      nz, 1$
        ld      a, b
        cp      a, d
        jr      z, 2$
1$:     push    de
        COPY    d, e, b, c
        push    hl
        ld      a, #_BODY_Y
        call    thud_body_field
        pop     de
        push    hl
        ld      a, #_BODY_Y
        call    thud_body_field
        pop     de
        ld      a, (de)
        inc     de
        scf
        sbc     a, (hl)
        inc     hl
        ld      a, (de)
        sbc     a, (hl)
        pop     de
        rla
        jr      nc, 3$
2$:     pop     bc
        push    bc
3$:     pop     hl
        pop     af
        ret

; In: hl = the first actor that is flush ahead. Out: hl = which must move first, or z if stuck.
make_way:
        push    de
1$:     push    hl
        call    may_push
        AT_DE   _ACTOR_ROLE
        ld      a, (hl)
        pop     hl
        jr      z, 2$
        ld      a, c
        pop     bc
        call    lower
        push    bc
        ld      c, a
        jr      3$
2$:     bit     DRIVEN, a
        jr      z, 5$
        cpl
        and     a, #THUD_SOLID
        jr      nz, 3$
        push    hl
        push    de
        ld      de, #_ACTOR_CRUSHED
        add     hl, de
        ld      a, (hl)
        or      a, c
        ld      (hl), a
        pop     de
        pop     hl
3$:     call    thud_touching_after
        jr      nz, 1$
        call    thud_is_driven
        jr      nz, 4$
        call    thud_press
        jr      nz, 5$
4$:     pop     hl
        or      a, h
        ret
5$:     pop     hl
        xor     a, a
        ret

; Keeps: b.
mark_riders:
        push    bc
        ld      c, #THUD_TOP
        call    thud_touching_first
1$:     pop     bc
        ret     z
        push    bc
        push    de
        COPY    d, e, h, l
        call    thud_is_driven
        jr      nz, 3$
        AT_DE   _ACTOR_MARKS
        bit     STUCK, (hl)
        jr      nz, 3$
        ld      a, c
        ld      c, #THUD_BOTTOM
        cp      a, c
        jr      z, 2$
        call    thud_touching_first
        pop     bc
        push    bc
        ld      a, l
        cp      a, c
        jr      nz, 3$
        ld      a, h
        cp      a, b
        jr      nz, 3$
2$:     call    enlist
        AT_DE   _ACTOR_MARKS
        set     RIDING, (hl)
3$:     COPY    h, l, d, e
        pop     de
        ld      c, #THUD_TOP
        call    thud_touching_after
        jr      1$

; In: b = how far the actor has just slid.
charge_riders:
        push    de
        push    bc
        AT_DE   _ACTOR_MOVED
        ld      c, (hl)
        ld      hl, #_moving
        LOAD_DE
1$:     AT_DE   _ACTOR_MARKS
        bit     RIDING, (hl)
        jr      z, 3$
        res     RIDING, (hl)
        dec     hl
        ld      a, (hl-)
        add     a, (hl)
        sub     a, c
        jr      nc, 3$
        cpl
        inc     a
        cp      a, b
        jr      c, 2$
        ld      a, b
2$:     add     a, (hl)
        ld      (hl), a
3$:     AT_DE   _ACTOR_NEXT_MOVING
        LOAD_DE
        inc     d
        dec     d
        jr      nz, 1$
        pop     bc
        pop     de
        ret
