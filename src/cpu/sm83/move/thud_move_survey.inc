/* Reads the zones under the box, and whether it is still near a slope. */
survey: BODY    B_ZONES
        xor     a, a
        ld      (hl), a
        ld      c, a
#if THUD_SLOPES
        BODY    AT_NEARBY
        ld      (hl), a

        /* The row under its feet is read for slopes, unless it knows that that has none. */
        BODY    B_STATE
        ld      a, (hl)
        push    af
        res     NEAR_BIT, (hl)
        rla
        jr      nc, 1$
        FEET_INTO_ROW
        jr      nz, 1$
        inc     c
1$:
#endif
        BODY    B_FLAGS
        ld      a, (hl)
        and     a, #(255 - (1 << SURVEY_DUE_BIT) - (1 << WATCHFUL_BIT))
        ld      (hl+), a
#if !METATILES
        and     a, #DOUBTS
#if THUD_EDITS
        ld      a, #0
        call    nz, doubts_of_rows
#endif
        jr      nz, survey_slowly
        ld      a, (hl+)
#if THUD_SLOPES
        sub     a, (hl)
        cp      a, c
        jr      c, survey_slowly
#endif
        ld      a, (hl+)
        sub     a, (hl)
        inc     a
        add     a, c
        rr      c
        push    de
        push    af                      /* carry to start under the feet */
        inc     hl
        ld      b, (hl)
        inc     hl
        ld      a, (hl+)
        sub     a, b
        inc     a
        ld      (SURVEY_COLUMNS), a
        inc     hl
#if THUD_BANKS
        CURRENT_BANK
        ld      (CALLER_BANK), a
        ld      a, (hl+)
        SWITCH_UNLESS_0
#endif
        GROUND_AND_UP b
        pop     af
        jr      c, 3$
2$:     add     hl, de
3$:     push    af
        push    hl
        ld      a, (SURVEY_COLUMNS)
        ld      b, a
4$:     ld      a, (hl+)
        cp      a, #2
        call    nc, survey_kind
        dec     b
        jr      nz, 4$
        pop     hl
        pop     af
        dec     a
        jr      nz, 2$
        pop     de
        LEAVE_BANK
#endif
#if METATILES
        call    survey_slowly
#endif
surveyed:
#if THUD_SLOPES
        pop     bc
        BODY    AT_NEARBY
        ld      a, (hl+)
        or      a, a
        ret     nz
        ld      (hl+), a
        ld      (hl+), a
#if TRACKS
        ld      (hl), a
#endif
        bit     NEAR_BIT, b
        ret     z
        RELEASE Y_SIDES
#endif
        ret

/* In: c = 1 to start from the row under the feet. */
survey_slowly:
        BODY    B_FEET
        ld      a, (hl)
        add     a, c
1$:     ld      c, a
        call    read_row
        call    keep_zones
        BODY    B_HEAD
        ld      a, (LINE_ROW)
        cp      a, (hl)
#if METATILES
        ret     z
#else
        jr      z, surveyed
#endif
        dec     a
        jr      1$

#if !METATILES
/* In: a = a kind, c = one that needs no more noting, b = the cell's number from 1 at the right; and
 * on the stack a word, the row's number from 1 at the head, and the body. Keeps b, de and hl. */
survey_kind:
        cp      a, c
        ret     z
        push    hl
        push    de
        ld      c, a
        push    bc
        ldhl    sp, #11
        ld      a, (hl+)
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        BODY    B_HEAD
        add     a, (hl)
        dec     a
        ld      (LINE_ROW), a
        call    trait_of
#if THUD_EDITS
        jr      c, 2$
#endif
        ld      (MET_ZONES), a
#if THUD_SLOPES
        BODY    B_PASSES
        and     a, (hl)
        jr      nz, 3$
        ld      a, b
        cp      a, #FIRST_SLOPE
        call    nc, add_slope
#endif
3$:     pop     bc
1$:     call    keep_zones
        pop     de
        pop     hl
        ret
#if THUD_EDITS
2$:     pop     bc
        push    bc
        BODY    B_RIGHT
        ld      a, (hl)
        sub     a, b
        inc     a
        ld      b, a
        ld      hl, #SURVEY_KIND
        ld      (hl), c
        ld      a, (LINE_ROW)
        ld      c, a
        xor     a, a
        ld      (MET_ZONES), a
        ld      (DOUBT), a
        call    note_alone
        pop     bc
        ld      c, #0
        jr      1$
#endif
#endif

/* The body gains the zones that were met, unless that was under its feet. Then c becomes 0. */
keep_zones:
        BODY    B_FEET
        ld      a, (LINE_ROW)
        dec     a
        sub     a, (hl)
        jr      nz, 1$
        ld      c, a
        ret
1$:     ld      a, (MET_ZONES)
        or      a, a
        ret     z
add_zones:
        BODY    B_ZONES
        or      a, (hl)
        ld      (hl), a
        BODY    B_FLAGS
        set     WATCHFUL_BIT, (hl)
        ret
