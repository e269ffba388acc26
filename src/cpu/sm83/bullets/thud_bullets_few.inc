; A frame of so few bullets that marking the lanes would cost more than trying every target.
; In: on the stack, the first bullet. Clobbers: all.
fly_few:
        pop     bc
few_bullet:
        ld      a, (bc)
        or      a, a
        jr      z, few_next
        bit     1, a                    ; THUD_MODE_TIMED
        call    nz, few_age
        and     a, #THUD_MODE_WALLS | THUD_BULLET_SWEPT
        call    z, _thud_flight_advance
        call    _thud_flight_in_view
        jr      z, few_out_of_view
        ld      a, (bc)
        and     a, #THUD_BULLET_SWEPT
        call    z, scan_targets
        ld      a, (bc)
        and     a, #THUD_MODE_MET_WALL | THUD_MODE_LAST_FRAME
        call    nz, _thud_flight_expire
few_next:
        AT_BC   _SHOT_SIZE
        COPY    b, c, h, l
        ld      hl, #_thud_flight_end
        ld      a, (hl+)
        cp      a, c
        jr      nz, few_bullet
        ld      a, (hl)
        cp      a, b
        jr      nz, few_bullet
        ret
few_out_of_view:
        call    _thud_flight_kill
        jr      few_next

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

; Tries the targets in order. Low bytes rule out most: the first pixel of the bullet must be within
; a target, or less than FEW_REACH before it. That reads a null box too, which does no harm.
; In: bc = a bullet. Clobbers: a, de, hl.
scan_targets:
        ld      a, (_thud_flight_count)
        or      a, a
        ret     z
        push    bc
        AT_BC   _SHOT_X
        ld      b, a                    ; targets left
        ld      a, (hl+)
        add     a, #FEW_REACH - 1
        ld      c, a
        inc     hl
        ld      a, (hl)
        add     a, #FEW_REACH - 1
        ld      (_thud_flight_first), a
        ld      hl, #_thud_flight_targets
        LOAD_HL
        ld      de, #4
scan_target:
        push    hl
        LOAD_HL
        ld      a, c
        sub     a, (hl)
        add     hl, de
        sub     a, (hl)
        jr      c, scan_rows
        cp      a, #FEW_REACH - 1
        jr      c, scan_rows
scan_next:
        pop     hl
        add     hl, de
        add     hl, de
        dec     b
        jr      nz, scan_target
        pop     bc
        ret

; In: hl = the width of the box.
scan_rows:
        dec     hl
        dec     hl
        ld      a, (_thud_flight_first)
        sub     a, (hl)
        add     hl, de
        dec     hl
        sub     a, (hl)
        jr      c, scan_exactly
        cp      a, #FEW_REACH - 1
        jr      nc, scan_next
scan_exactly:                           ; most often its owner, whose side it does not hit
        ldhl    sp, #2
        LOAD_HL
        AT_HL   _SHOT_FACTION
        ld      a, (hl)
        pop     hl
        push    hl
        inc     hl
        inc     hl
        and     a, (hl)                 ; hit_by
        jr      z, scan_next
        push    bc
        ld      a, (_thud_flight_count)
        sub     a, b
        ld      e, a
        ldhl    sp, #4
        LOAD_BC
        call    _thud_flight_try
        ld      a, (bc)
        pop     bc
        ld      de, #4
        or      a, a
        jr      nz, scan_next
        ld      b, #1                   ; it has died
        jr      scan_next
