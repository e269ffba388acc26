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
        call    find_slot
        AT_BC   SLOT_STATE
        bit     IS_AREA, (hl)
        jr      nz, probe_first
        call    read_box
        jr      nz, have_probe
probe_first:
        AT_DE   PAIRS_FIRST
        LOAD_BC
        call    read_box

; It is crowded if the last of so many neighbours starts within its length.
have_probe:
        push    af
        push    hl
        push    de
        COPY    h, l, b, c
        ld      bc, #SLOT_NEXT
        ld      e, #THUD_AXIS_CROWD
next_neighbour:
        add     hl, bc
        LOAD_HL
        dec     e
        jr      nz, next_neighbour
        pop     de
        COPY    b, c, h, l
        AT_BC   SLOT_SHAPE
        ld      a, (hl+)
        or      a, (hl)
        jr      z, too_few
        call    read_box
        pop     bc
        ld      a, l
        sub     a, c
        ld      c, a
        ld      a, h
        sbc     a, b
        pop     hl
        jr      nz, keep_axis
        ld      a, c
        cp      a, h
        jr      nc, keep_axis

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
too_few:
        add     sp, #4
keep_axis:
        xor     a, a
        ret

; Reads the box itself, since a search for a lone member does not fill the slots. Keeps: bc, de.
; In: bc = a slot. Out: hl = where it starts on the sorted axis; a = its length, z if it has none.
read_box:
        push    de
        AT_DE   1+PAIRS_WAIT
        ld      e, (hl)                 ; by_y
        ld      d, #0
        AT_BC   SLOT_SHAPE
        LOAD_HL
        or      a, h
        jr      z, box_read
        add     hl, de
        push    hl
        add     hl, de
        LOAD_DE
        pop     hl
        AT_HL   4
        ld      a, (hl)
        COPY    h, l, d, e
        or      a, a
box_read:
        pop     de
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
