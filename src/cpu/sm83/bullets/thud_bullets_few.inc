; thud_bullets_fly
; For a few bullets, marking the lanes would cost more than trying every target.
; In: de = the set. Clobbers: all.
        AT_DE   _SET_POOL_END
        ld      a, (hl-)
        or      a, a
        ret     z
        ld      b, a
        ld      a, (hl)                 ; count
        cp      a, #THUD_FEW_BULLETS + 1
#if THUD_BULLETS_LANES_ON_DEMAND
        jr      c, fly_few
        AT_DE   _SET_FLY_MANY
        LOAD_HL
        or      a, h
        jr      z, fly_few
        jp      (hl)
#else
        jp      nc, _thud_bullets_fly_many
#endif
fly_few:
        OPEN_FLIGHT
        AT_DE   _SET_ROOM
        ld      d, b
        LOAD_BC
        inc     hl
        inc     hl
        inc     hl
        ld      a, (hl)
        ld      (_target_end), a
few_bullet:                             ; bc = a bullet, d = the slots left
        ld      a, (bc)
        or      a, a
        jr      z, few_next
        push    de
        bit     1, a                    ; THUD_MODE_TIMED
        call    nz, few_age
        and     a, #THUD_MODE_WALLS | THUD_BULLET_SWEPT
        call    z, _thud_flight_advance
        call    _thud_flight_in_view
        jr      z, few_out_of_view
        ld      a, (bc)
        and     a, #THUD_BULLET_SWEPT
        jr      z, scan_targets
few_scanned:
        ld      a, (bc)
        and     a, #THUD_MODE_MET_WALL | THUD_MODE_LAST_FRAME
        call    nz, _thud_flight_expire
few_flown:
        pop     de
few_next:
        dec     d
        ret     z
        AT_BC   _SHOT_SIZE
        COPY    b, c, h, l
        jr      few_bullet
few_out_of_view:
        call    _thud_flight_kill
        jr      few_flown

; Tries the targets in order. Their sides rule out many, and low bytes most of the rest: the last
; pixel of the bullet must be within a target, or less than its own size past it. That may read a
; null box, which does no harm.
scan_targets:
        ld      a, (_target_end)
        or      a, a
        jr      z, few_scanned
        push    bc
        AT_BC   _SHOT_FACTION
        ld      e, (hl)
        AT_BC   _SHOT_X
        ld      b, a                    ; targets left
        ld      c, e
        ld      a, (hl)
        ld      de, #4
        add     hl, de
        ld      e, (hl)
        dec     e
        add     a, e
        ld      hl, #_sieve
        ld      (hl+), a
        ld      (hl), e
        ld      hl, #_thud_flight_targets
        LOAD_HL
        inc     hl
        inc     hl
        ld      e, #TO_NEXT_SIDES
scan_target:                            ; hl = its hit_by
        ld      a, (hl-)
        and     a, c
        jr      z, scan_next
        push    hl
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        ld      e, #4
        ld      a, (_sieve)
        sub     a, (hl)
        add     hl, de
        sub     a, (hl)
        jr      c, scan_rows
        ld      hl, #_sieve + 1
        cp      a, (hl)
        jr      c, scan_rows
scan_missed:
        pop     hl
        ld      e, #TO_NEXT_SIDES
scan_next:
        add     hl, de
        dec     b
        jr      nz, scan_target
        pop     bc
        jr      few_scanned

scan_rows:
        pop     hl
        push    hl
        push    bc
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        inc     hl
        inc     hl
        ld      b, (hl)
        dec     e
        add     hl, de
        ld      c, (hl)                 ; bc = the y and h of the target
        ldhl    sp, #4
        LOAD_HL
        ld      e, #_SHOT_X + 2
        add     hl, de
        ld      a, (hl)
        ld      e, #3
        add     hl, de
        ld      e, (hl)
        dec     e
        add     a, e
        sub     a, b
        sub     a, c
        pop     bc
        jr      c, scan_exactly
        cp      a, e
        jr      nc, scan_missed
scan_exactly:
        push    bc
        ld      a, (_target_end)
        sub     a, b
        ld      e, a
        ldhl    sp, #4
        LOAD_BC
        call    _thud_flight_try
        ld      a, (bc)
        pop     bc
        ld      d, #0
        or      a, a
        jr      nz, scan_missed
        ld      b, #1                   ; it has died
        jr      scan_missed

; In: bc = a bullet. Out: a = its mode. Clobbers: de, hl.
few_age:
        AT_BC   2
        LOAD_DE
        dec     de
        ld      a, d
        ld      (hl-), a
        ld      (hl), e
        or      a, e
        ld      a, (bc)
        ret     nz
        or      a, #THUD_MODE_LAST_FRAME
        ld      (bc), a
        ret
