; The part of a shove that meets the map. As before, routines keep de and c.

; Presses on the side, or for the second moves b pixels.
; Out: a = the side, and nz, if it was blocked. The second keeps b.
press:
        ld      b, #0
through_map:
        push    de
        push    bc
        call    thud_map_of
        AT_DE   _ACTOR_BODY
        LOAD_DE
        pop     hl
        push    hl
        call    thud_slide
        pop     bc
        pop     de
        or      a, a
        ret

; Out: hl = a field of the body, given its offset in a. Keeps: b.
body_field:
        AT_DE   _ACTOR_BODY
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ret     nc
        inc     h
        ret

; In: b = the distance. Out: b = how far it went.
slide:
        AT_DE   _ACTOR_ROLE
        bit     DRIVEN, (hl)
        jr      z, 1$
        push    de
        AT_DE   _ACTOR_BODY
        LOAD_DE
        call    thud_glide
        pop     de
        ret
1$:     ld      a, #_BODY_X
        call    body_field
        ld      a, (hl+)
        ld      (_start), a
        ld      a, (hl+)
        ld      (_start + 1), a
        ld      a, (hl+)
        ld      (_start + 2), a
        ld      a, (hl)
        ld      (_start + 3), a
        call    through_map
        push    bc
        jr      z, 5$
        AT_DE   _ACTOR_MARKS
        set     STUCK, (hl)
        ld      a, #_BODY_X
        call    body_field
        ld      a, c
        and     a, #THUD_X_SIDES
        ld      a, (_start)
        jr      nz, 2$
        ld      a, (_start + 2)
        inc     hl
        inc     hl
2$:     sub     a, (hl)
        ld      l, a
        ld      a, c
        and     a, #THUD_BACK_SIDES
        ld      a, l
        jr      nz, 3$
        cpl
        inc     a
3$:     inc     b
        cp      a, b
        ld      b, a
        jr      c, 5$
        ld      b, #0
5$:
#if THUD_SLOPES
        ld      a, c
        and     a, #THUD_X_SIDES
        call    nz, same_height
        jr      nz, review_slope
#endif
        pop     af
        ret

#if THUD_SLOPES
; Out: z if the body is at the height where it began; hl = the high byte of its y. Keeps: b.
same_height:
        ld      a, #_BODY_Y
        call    body_field
        ld      a, (_start + 2)
        cp      a, (hl)
        inc     hl
        ret     nz
        ld      a, (_start + 3)
        cp      a, (hl)
        ret

; Puts the body back where it began, forgetting the map. Keeps: b.
take_back:
        ld      a, #_BODY_SEEN
        call    body_field
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        ld      a, #_BODY_X
        call    body_field
        ld      a, (_start)
        ld      (hl+), a
        ld      a, (_start + 1)
        ld      (hl+), a
        ld      a, (_start + 2)
        ld      (hl+), a
        ld      a, (_start + 3)
        ld      (hl), a
        ret

; In: hl = the high byte of y, and on the stack the leg that was tried. Out: as slide.
review_slope:
        pop     bc
        dec     b
        jr      z, 1$
        call    take_back
        AT_DE   _ACTOR_MARKS
        res     STUCK, (hl)
        set     CREEPING, (hl)
        ld      b, #0
        ret

1$:     push    bc
        ld      b, (hl)
        ld      a, (_start + 3)
        ld      (hl-), a
        ld      c, (hl)
        ld      a, (_start + 2)
        ld      (hl), a
        push    hl
        push    bc                      ; the new y
        sub     a, c
        ld      c, a
        ld      a, (_start + 3)
        sbc     a, b
        ld      b, c
        ld      c, #THUD_TOP
        rla
        jr      nc, 2$
        ld      c, #THUD_BOTTOM
        xor     a, a
        sub     a, b
        ld      b, a
2$:     inc     b
        dec     b
        call    nz, thud_ahead
        pop     bc
        pop     hl
        STORE   b, c
        pop     bc
        ld      b, #1
        ret     z

        call    take_back
        ld      a, #_BODY_VY+1
        call    body_field
        ld      a, (hl)
        ld      (hl), #0xFF
        push    hl
        push    af
        call    through_map
        pop     hl
        ld      a, h
        pop     hl
        ld      (hl), a
        call    z, same_height
        ret     z
        call    take_back
        push    bc
        ld      c, #THUD_BOTTOM
        call    press
        pop     bc
        AT_DE   _ACTOR_MARKS
        set     STUCK, (hl)
        dec     b
        ret
#endif
