; thud_pairs_review_axis
; In: de = pairs. Out: a = whether it changed the axis. Clobbers: all.
_thud_pairs_review_axis::
        AT_DE   PAIRS_WAIT
        ld      (hl), #THUD_AXIS_LOOK_WAIT
        AT_DE   PAIRS_BOXES
        ld      a, #THUD_AXIS_CROWD
        sub     a, (hl)
        inc     hl
        ld      a, #0
        sbc     a, (hl)
        jr      nc, keep_axis
        inc     hl
        ld      c, (hl)
        dec     c                       ; the last id
        AT_DE   PAIRS_PROBE
        ld      b, (hl)
        ld      a, b
        add     a, #THUD_AXIS_PROBE_STEP
        ld      (hl), a
        ld      a, c
fit_probe:
        cp      a, b
        jr      nc, probe_fits
        srl     b
        jr      fit_probe
probe_fits:
        ld      a, b
        call    find_slot
        AT_BC   SLOT_LENGTH
        ld      a, (hl)
        or      a, a
        jr      nz, have_probe
        AT_DE   PAIRS_FIRST
        LOAD_BC
        AT_BC   SLOT_LENGTH
have_probe:
        ld      c, (hl)                 ; what is left of its length
        inc     hl
        inc     hl
        ld      b, #THUD_AXIS_CROWD
next_neighbour:
        LOAD_HL
        ld      a, c
        sub     a, (hl)
        ld      c, a
        jr      c, keep_axis
        jr      z, keep_axis
        AT_HL   SLOT_NEXT
        dec     b
        jr      nz, next_neighbour

; The other axis must be a quarter better, or a square scene would keep changing.
        AT_DE   PAIRS_WAIT
        ld      (hl), #THUD_AXIS_WEIGH_WAIT
        inc     hl
        push    hl
        ld      a, (hl)
        call    crowding
        COPY    h, l, b, c
.rept 2
        srl     h
        rr      l
.endm
        ld      a, c
        sub     a, l
        ld      c, a
        ld      a, b
        sbc     a, h
        ld      b, a
        pop     hl
        push    hl
        push    bc
        ld      a, (hl)
        xor     a, #1
        call    crowding
        pop     hl
        ld      a, c
        sub     a, l
        ld      a, b
        sbc     a, h
        pop     hl
        jr      nc, keep_axis
        ld      a, (hl)
        xor     a, #1
        ld      (hl), a
        ld      a, #1
        ret
keep_axis:
        xor     a, a
        ret

; In: de = pairs, a = 0 for X or 1 for Y. Keeps: de.
; Out: bc = how many pairs of boxes start in the same lane of that axis.
crowding:
        push    de
        ld      bc, #0
        ld      l, #THUD_AXIS_LANES / 2
clear_lanes:
        push    bc
        dec     l
        jr      nz, clear_lanes
        push    af                      ; above the counts of the lanes
        AT_DE   PAIRS_FIRST
next_box:
        LOAD_DE
        AT_DE   SLOT_SHAPE
        LOAD_HL
        or      a, h
        jr      z, weighed
        pop     af
        push    af
        push    de
        or      a, a
        jr      z, at_coordinate
        inc     hl
        inc     hl
at_coordinate:
        ld      a, (hl+)
        swap    a
        and     a, #15
        ld      e, a
        ld      a, (hl)
        rrca
        jr      nc, even_page
        xor     a, #16
even_page:
        xor     a, e
        ld      e, a
        ld      a, (hl)
        rlca
        rlca
        and     a, #3
        xor     a, e
        and     a, #THUD_AXIS_LANES - 1
        ld      e, a
        ld      d, #0
        ldhl    sp, #4
        add     hl, de
        ld      e, (hl)
        inc     (hl)
        COPY    h, l, b, c
        add     hl, de
        COPY    b, c, h, l
        pop     de
        AT_DE   SLOT_NEXT
        jr      next_box
weighed:
        add     sp, #2 + THUD_AXIS_LANES
        pop     de
        ret
