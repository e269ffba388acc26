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
        AT_DE   _SET_ROOM+4
        ld      a, (hl-)                ; target_end
        dec     hl
        dec     hl
        ld      c, a
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        push    hl
        AT_DE   _SET_SIEVE
        ld      d, b
        ld      a, l
        ld      (_sieve), a
        ld      a, h
        ld      (_sieve + 1), a
        inc     c
        ld      b, #0
        add     hl, bc
        add     hl, bc
        ld      a, l
        ld      (_sieve + 2), a
#if THUD_MAX_TARGETS == 128
        ld      a, h
        ld      (_sieve + 3), a
#endif
        pop     bc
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

; Tries the targets in order. Low bytes rule out most: the pixel after the bullet must be within a
; target, or less than its own size past it.
scan_targets:
        push    bc
        AT_BC   _SHOT_X
        ld      a, (hl)
        ld      de, #4
        add     hl, de
        ld      b, (hl)
        add     a, b
        ld      c, a
        ld      hl, #_sieve
        LOAD_DE
scan_target:                            ; de = its entry in the sieve
        ld      a, (de)
        inc     de
        ld      l, a
        ld      a, (de)
        inc     de
        ld      h, a
        or      a, a
        jr      z, scan_unsifted
        ld      a, c
        sub     a, (hl)
.rept 4
        inc     l
.endm
        sub     a, (hl)
        jr      c, scan_rows
        cp      a, b
        jr      nc, scan_target
scan_rows:
        push    de
        push    bc
        inc     l
        ld      a, (hl-)
        ld      d, a
        dec     l
        dec     l
        ld      e, (hl)                 ; de = the h and y of the target
        ldhl    sp, #4
        LOAD_BC
        AT_BC   _SHOT_X+5
        ld      a, (hl-)
        dec     hl
        dec     hl
        ld      c, a
        add     a, (hl)
        sub     a, e
        sub     a, d
        jr      c, rows_sifted
        cp      a, c
rows_sifted:
        pop     bc
        pop     de
        jr      nc, scan_target
scan_exactly:
        push    de
        push    bc
        ld      a, (_sieve)
        cpl
        add     a, e
        srl     a
        ld      e, a
        ldhl    sp, #4
        LOAD_BC
        call    _thud_flight_try
        ld      a, (bc)
        pop     bc
        pop     de
        or      a, a
        jr      nz, scan_target
        jr      scan_ended              ; it has died
scan_unsifted:
        or      a, l
        jr      nz, scan_exactly
        ld      a, (_sieve + 2)
        cp      a, e
        jr      nz, scan_target
#if THUD_MAX_TARGETS == 128
        ld      a, (_sieve + 3)
        cp      a, d
        jr      nz, scan_target
#endif
scan_ended:
        pop     bc
        jp      few_scanned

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
