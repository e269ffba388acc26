/* thud_move_settle: makes a body remember a map, as it is now.
 * In: de = body, which is kept, bc = map. Out: a = 0, or what is still to do after its move. */
#if THUD_EDITS
        call    catch_up
#endif
#if ASKS_ROWS
        ld      h, d                    /* see thud_kernel_rows_changed */
        ld      l, e
        inc     hl
        ld      a, (hl)
        dec     a
        rla
        jr      c, 1$
        set     7, (hl)
        call    remembers
        jr      z, settled
1$:
#endif
        ld      hl, #_MAP_CONSTANT
        add     hl, bc
        ld      a, (hl)
        push    af
        ld      h, d
        ld      l, e
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        BODY    B_FLAGS
        ld      (hl), #0
#if THUD_EDITS
        BODY    AT_REVISION
.rept 3
        ld      a, (bc)
        ld      (hl+), a
        inc     bc
.endm
#else
        ld      hl, #_MAP_DOUBT
        add     hl, bc
        ld      b, h
        ld      c, l
#endif
        ld      hl, #(_MAP_SOLID_KIND - _MAP_DOUBT)
        add     hl, bc
        ld      a, (hl)
        dec     a
        call    nz, take_doubts
        call    find_cells
        call    read_afresh
        pop     af
        or      a, a
        ld      a, #NOT_CONSTANT
        ret     z
settled:
        BODY    B_FLAGS
        ld      a, (hl)
        and     a, #(1 << SURVEY_DUE_BIT)
        ret

/* In: a = an offset. Out: hl = that field of the body's map. Clobbers: a. */
map_field:
        ld      h, d
        ld      l, e
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ret     nc
        inc     h
        ret

/* Notes which of kinds 0 and 1 the body cannot take on trust, in a map whose solid_kind is not 1.
 * Doubts only grow, until it next settles. In: bc = the map's doubt, which is kept. */
take_doubts:
        BODY    B_FLAGS
        ld      a, (bc)
        rrca
        or      a, #ODD_SOLID
        or      a, (hl)
        ld      (hl), a
        ret

/* Forgets what the body pressed on, and reads the cells under it: at once for their slopes, or else
 * when the move is over. */
read_afresh:
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(THUD_FRESH | THUD_HIT_SLOPE)
#if THUD_SLOPES
        or      a, #THUD_NEAR_SLOPE
        ld      (hl), a
        call    forget_floors
#if TRACKS
        inc     hl
        ld      (hl), #0                /* the track */
#endif
        jp      survey
#else
        ld      (hl), a
        jp      ask_for_survey
#endif
