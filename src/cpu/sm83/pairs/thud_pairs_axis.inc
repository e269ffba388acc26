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
        jp      nc, keep_axis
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
        call    _thud_pairs_slot
        push    de
        AT_DE   1+PAIRS_WAIT
        ld      e, (hl)                 ; by_y
        ld      d, #0
        AT_BC   SLOT_STATE
        bit     IS_AREA, (hl)
        jr      nz, probe_first
        call    read_length
        jr      nz, have_probe
probe_first:
        pop     bc
        push    bc
        AT_BC   PAIRS_FIRST
        LOAD_BC
        call    read_length

; It is crowded if so many neighbours start within its length.
have_probe:
        ld      (_length), a
        add     hl, de
        sla     e
        push    bc
        ld      bc, #-4
        add     hl, bc
        LOAD_BC                         ; where it starts
        pop     hl
        ld      a, #THUD_AXIS_CROWD
next_neighbour:
        push    af
        push    de
        ld      e, #SLOT_NEXT
        add     hl, de
        LOAD_HL
        pop     de
        push    hl
        push    de
        ld      e, #SLOT_SHAPE
        add     hl, de
        pop     de
        LOAD_HL
        or      a, h
        jr      z, uncrowded
        add     hl, de
        ld      a, (hl+)
        sub     a, c
        ld      h, (hl)
        ld      l, a
        ld      a, h
        sbc     a, b
        jr      nz, uncrowded
        ld      a, (_length)
        scf
        sbc     a, l
        jr      c, uncrowded
        pop     hl
        pop     af
        dec     a
        jr      nz, next_neighbour
        pop     de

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
uncrowded:
        add     sp, #6
keep_axis:
        xor     a, a
        ret

; Reads the box itself, since a search for a lone member does not fill the slots. Keeps: bc, de.
; In: bc = a slot, de = by_y. Out: a = its length on the sorted axis, at hl; z if it has none.
read_length:
        AT_BC   SLOT_SHAPE
        LOAD_HL
        or      a, h
        ret     z
        add     hl, de
        inc     hl
        inc     hl
        inc     hl
        inc     hl
        ld      a, (hl)
        or      a, a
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

; The other kernels of the pairs use these too.

; Makes the slot at bc follow the one at de. Clobbers: hl.
_thud_pairs_link::
        AT_DE   SLOT_NEXT
        STORE   b, c
        AT_BC   SLOT_PREVIOUS
        STORE   d, e
        ret

; In: de = pairs, a = an id. Out: bc = its slot. Clobbers: a, hl.
_thud_pairs_slot::
        swap    a
        ld      c, a
        and     a, #15
        ld      b, a
        xor     a, c
        AT_DE   PAIRS_SLOTS
        add     a, (hl)
        ld      c, a
        inc     hl
        ld      a, b
        adc     a, (hl)
        ld      b, a
        ret

; Empties the results. In: de = pairs. Out: a = 0. Clobbers: hl.
_thud_pairs_reset::
        ld      hl, #PAIRS_COUNT
        add     hl, de
        xor     a, a
        ld      (hl+), a        ; count
        ld      (hl+), a
        ld      (hl+), a        ; full
        ld      (hl+), a        ; indexed
        ld      (hl+), a        ; passed
        ld      (hl+), a
        inc     hl
        inc     hl
        ld      (hl+), a        ; resume_at
        ld      (hl), a
        ret
