/* Short cuts over cells that hold what is stored, for a body that is not astray and has no doubts. */

/* Adds kind a to SKIM_ZONES and SKIM_SLOPES, or UNSURE to those if it may be edited. If it has any of
 * STOP, SKIM_HIT becomes b. Out: c = the kind if there is no need to note it again. Keeps b and hl. */
note_kind:
        ld      c, a
        dec     a
        jr      z, note_solid
        push    hl
        push    bc
        ld      h, d
        ld      l, e
        ld      a, (hl+)
#if THUD_EDITS
        add     a, #_MAP_EDITED_FIRST
#else
        add     a, #_MAP_LAST_KIND
#endif
        ld      h, (hl)
        ld      l, a
        jr      nc, 1$
        inc     h
1$:
#if THUD_EDITS
        ld      a, c
        sub     a, (hl)
        inc     hl
        ld      b, a
        ld      a, (hl+)
        cp      a, b
        ld      a, #UNSURE
        jr      nc, 4$
#endif
        ld      a, (hl+)
        cp      a, c
        jr      c, 5$
        FOLLOW
        ld      b, #0
        add     hl, bc
        add     hl, bc
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl)
        or      a, a
        jr      z, 2$
        ld      c, a
        ld      hl, #SKIM_ZONES
        or      a, (hl)
        ld      (hl), a
        BODY    B_PASSES
        ld      a, c
        and     a, (hl)
        jr      nz, 5$
2$:     ld      a, b
#if THUD_SLOPES
        cp      a, #FIRST_SLOPE
        jr      nc, 4$
#endif
        ld      hl, #STOP
        and     a, (hl)
        pop     bc
        pop     hl
        ret     z
        jr      note_hit
4$:     ld      hl, #SKIM_SLOPES
        or      a, (hl)
        ld      (hl), a
5$:     pop     bc
        pop     hl
        ret
note_solid:
        ld      a, (STOP)
        or      a, a
        ret     z
note_hit:
        ld      a, b
        ld      (SKIM_HIT), a
        ld      c, #0
        ret

/* Notes b cells from hl, passing over kind 0 and kind c. */
skim_row:
        ld      a, (hl+)
        or      a, a
        jr      z, 1$
        cp      a, c
        call    nz, note_kind
1$:     dec     b
        jr      nz, skim_row
        ret

/* In: a = STOP. Out: c = 0. Keeps b and hl. */
begin_skim:
        ld      (STOP), a
        push    hl
        ld      hl, #SKIM_ZONES
        xor     a, a
        ld      (hl+), a
        ld      (hl+), a
        ld      (hl), a
        ld      c, a
        pop     hl
        ret

/* For a row that is not all of kind 0. In: hl = just past it, a = the side that enters it.
 * Out: as let_in. */
skim_row_again:
        push    af
        push    hl
        BODY    B_LEFT
        ld      a, (hl+)
        scf
        sbc     a, (hl)
        ld      c, a
        ld      b, #255
        pop     hl
        add     hl, bc
        cpl
        inc     a
        ld      b, a
        pop     af
        call    begin_skim
        call    skim_row

/* Out: a = 0 if the skimmed line is open, 1 if it blocks, or more if it cannot tell. An open one's zones
 * join MET_ZONES, and the body's too if the leg has a distance. That is on the stack, under the return
 * address and any bank. */
let_in: ld      hl, #SKIM_HIT
        ld      a, (hl-)
        cp      a, #1
        ld      a, (hl-)
        sbc     a, #255
        ret     nz
        or      a, (hl)
        ret     z
        ld      c, a
        ld      hl, #MET_ZONES
        or      a, (hl)
        ld      (hl), a
        ldhl    sp, #(2 + 2 * THUD_BANKS)
        ld      a, (hl)
        or      a, a
        ld      a, c
        call    nz, add_zones
        xor     a, a
        ret
