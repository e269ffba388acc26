; thud_object_follow
; In: de = the object, bc = the follower. Out: a = whether it reached a waypoint. The C takes any
; frame in which the object is out of place or would go past one. Clobbers: bc, de, hl.

KEPT_UP = 1
FALLS = 3

; Moves the follower along one axis. Out: a = how far. Keeps bc.
.macro  TRAVEL  stride, position, box, still, forward
        AT_BC   stride
        call    follow_advance
        or      a, a
        jr      z, still
        ld      e, a
        AT_BC   box
        add     a, (hl)
        ld      (hl), a
        AT_BC   position
        ld      a, (hl)
        add     a, e
        ld      (hl+), a
        ld      a, (hl)
        adc     a, #0
        bit     7, e
        jr      z, forward
        dec     a
forward:
        ld      (hl), a
        ld      a, e
still:
.endm

.macro  SET_VELOCITY field
        AT_DE   field
        ld      (hl), #0
        inc     hl
        ld      (hl), a
.endm

        AT_DE   _BODY_X
        ld      a, (hl)
        AT_BC   _FOLLOWER_FLAGS+1
        cp      a, (hl)
        jr      nz, follow_in_c
        dec     hl
        bit     KEPT_UP, (hl)
        jr      z, follow_in_c
        bit     FALLS, (hl)
        jr      nz, follow_in_place
        AT_DE   _BODY_Y
        ld      a, (hl)
        AT_BC   _FOLLOWER_FLAGS+2
        cp      a, (hl)
        jr      z, follow_in_place
follow_in_c:
        jp      _thud_object_follow_in_c

follow_passes:
        pop     de
        jr      follow_in_c

follow_in_place:
        push    de
        AT_BC   _FOLLOWER_WAITING
        ld      a, (hl)
        or      a, a
        jr      z, follow_moves
        dec     (hl)
        xor     a, a
        jr      follow_travel

follow_moves:
        AT_BC   _FOLLOWER_SPEED
        LOAD_DE
        AT_BC   _FOLLOWER_FRACTION
        ld      l, (hl)
        ld      h, #0
        add     hl, de
        COPY    d, e, h, l      ; pixels, and the next fraction
        AT_BC   _FOLLOWER_LEFT
        ld      a, (hl+)
        sub     a, d
        ld      a, (hl-)
        sbc     a, #0
        jr      c, follow_passes
        ld      a, (hl)
        sub     a, d
        ld      (hl+), a
        ld      a, (hl)
        sbc     a, #0
        ld      (hl), a
        AT_BC   _FOLLOWER_FRACTION
        ld      (hl), e
        ld      a, d

follow_travel:
        ld      (_pixels), a
        TRAVEL  _FOLLOWER_ACROSS, 0, _FOLLOWER_FLAGS+1, across_still, across_forward
        pop     de
        SET_VELOCITY _BODY_VX
        push    de
        TRAVEL  _FOLLOWER_DOWN, 2, _FOLLOWER_FLAGS+2, down_still, down_forward
        pop     de
        AT_BC   _FOLLOWER_FLAGS
        bit     FALLS, (hl)
        jr      nz, follow_done
        SET_VELOCITY _BODY_VY
follow_done:
        ld      a, (_pixels)
        or      a, a
        ret     z
        AT_BC   _FOLLOWER_LEFT
        ld      a, (hl+)
        or      a, (hl)
        ld      a, #0
        ret     nz
        AT_BC   _FOLLOWER_FLAGS
        res     KEPT_UP, (hl)
        COPY    d, e, b, c
        call    _thud_follower_arrive
        ld      a, #1
        ret

; advance(), once for each of the pixels. In: hl = a stride. Out: a = how far. Keeps bc.
follow_advance:
        ld      a, (_pixels)
        or      a, a
        ret     z
        ld      (_steps), a
        xor     a, a
        ld      (_moved), a
        push    bc
        push    hl
        LOAD_DE
        inc     hl
        LOAD_BC
        inc     hl
follow_step:
        ld      a, e
        sub     a, c
        ld      e, a
        ld      a, d
        sbc     a, b
        ld      d, a
        jr      nc, follow_not_due
        ld      a, (hl+)
        add     a, e
        ld      e, a
        ld      a, (hl+)
        adc     a, d
        ld      d, a
        ld      a, (_moved)
        add     a, (hl)
        ld      (_moved), a
        dec     hl
        dec     hl
follow_not_due:
        ld      a, (_steps)
        dec     a
        ld      (_steps), a
        jr      nz, follow_step
        pop     hl
        STORE   d, e
        pop     bc
        ld      a, (_moved)
        ret
