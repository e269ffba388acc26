; In: de = the set. Out: the scratch names it and its targets. Clobbers: a, hl.
.macro  OPEN_FLIGHT
        ld      hl, #_thud_flight_set
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      a, e
        add     a, #_SET_TARGETS
        ld      (hl+), a
        ld      a, d
        adc     a, #0
        ld      (hl), a
.endm
