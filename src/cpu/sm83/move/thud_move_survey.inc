ask_for_survey:
        BODY    B_FLAGS
        set     SURVEY_DUE_BIT, (hl)
        ret

/* Reads the zones under the box, and whether it is still near a slope. */
survey: BODY    B_ZONES
        xor     a, a
        ld      (hl), a
#if THUD_SLOPES
        BODY    AT_NEARBY
        ld      (hl), a

        /* The row under its feet is read for slopes, unless it knows that that has none. */
        BODY    B_STATE
        ld      a, (hl)
        push    af
        res     NEAR_BIT, (hl)
        ld      c, #0
        rla
        jr      nc, 1$
        FEET_INTO_ROW
        jr      nz, 1$
        inc     c
1$:
#endif
        ENTER_BANK
        BODY    B_FLAGS
        ld      a, (hl)
        and     a, #(255 - (1 << SURVEY_DUE_BIT) - (1 << WATCHFUL_BIT))
        ld      (hl+), a
#if !METATILES
        and     a, #DOUBTS
        jp      nz, survey_slowly
#if THUD_SLOPES
        ld      a, (hl+)
        sub     a, (hl)
        cp      a, c
        jp      c, survey_slowly
#else
        inc     hl
#endif
        ld      a, (hl+)
#if THUD_EDITS
        ld      (SURVEY_ROW), a
#endif
        sub     a, (hl)
        inc     hl
        inc     a
        ld      (SURVEY_ROWS), a
        ld      b, (hl)
        inc     hl
        ld      a, (hl+)
        sub     a, b
        inc     a
        ld      (BLOCKER), a            /* free for now, so it holds how many columns */
        inc     hl
#if THUD_BANKS
        inc     hl
#endif
        ld      a, (hl+)
        add     a, b
        ld      b, a
        ld      a, (hl+)
        adc     a, #0
        push    af
        ld      a, (hl+)
        ld      (UP), a
        ld      a, (hl)
        ld      (UP+1), a
        xor     a, a
        ld      (STOP), a
        ld      hl, #SKIM_ZONES
        ld      (hl+), a
        ld      (hl), a
        pop     hl
        ld      l, b
#if THUD_SLOPES
        dec     c
        jr      nz, 2$
        push    hl
        ld      hl, #SURVEY_ROW
        inc     (hl)
        inc     hl
        ld      a, (hl)
        inc     c
        ld      (hl), c
        pop     hl
        push    af
        call    skim_rows
        pop     af
        ld      (SURVEY_ROWS), a
        xor     a, a
        ld      (SKIM_ZONES), a
#endif
2$:     ld      c, #1
        call    skim_rows_above
#if THUD_SLOPES
        ld      a, (SKIM_SLOPES)
        or      a, a
        call    nz, add_slopes
#endif
        ld      a, (SKIM_ZONES)
        jp      surveyed

/* Notes SURVEY_ROWS rows of the box, from SURVEY_ROW up. In: hl = where the first starts, or the one under
 * it; c as for skim_row. Out: hl = where the last starts. */
skim_rows_above:
        HL_UP
skim_rows:
        push    hl
        ld      a, (BLOCKER)
        ld      b, a
        call    skim_row
#if THUD_EDITS
        ld      hl, #SKIM_SLOPES
        bit     UNSURE_BIT, (hl)
        jr      z, 1$
        res     UNSURE_BIT, (hl)
        BODY    B_LEFT
        ld      b, (hl)
        ld      a, (SURVEY_ROW)
        ld      c, a
        xor     a, a
        ld      hl, #DOUBT
        ld      (hl+), a
        ld      (hl), a                 /* MEMO_KIND */
        ld      (MET_ZONES), a
        pop     hl
        push    hl
        call    survey_cells
        ld      hl, #SKIM_ZONES
        ld      a, (MET_ZONES)
        or      a, (hl)
        ld      (hl), a
        ld      c, #1
1$:     ld      hl, #SURVEY_ROW
        dec     (hl)
        inc     hl
#else
        ld      hl, #SURVEY_ROWS
#endif
        dec     (hl)
        pop     hl
        jr      nz, skim_rows_above
        ret
#endif

/* In: c = 1 to start from the row under the feet. */
survey_slowly:
        BODY    B_FEET
#if THUD_SLOPES
        dec     c
        ld      c, (hl)
        jr      nz, 1$
        inc     c
        call    3$
        dec     c
#else
        ld      c, (hl)
#endif
1$:     xor     a, a
        ld      (MET_ZONES), a
2$:     call    3$
        BODY    B_HEAD
        ld      a, c
        dec     c
        cp      a, (hl)
        jr      nz, 2$
        ld      a, (MET_ZONES)
        jr      surveyed
3$:     BODY    B_LEFT
        ld      b, (hl)
        call    seek

/* Reads from a cursor to the box's last column. */
survey_cells:
        push    hl
        BODY    B_RIGHT
        ld      a, (hl)
        ld      (LINE_END), a
        pop     hl
1$:     READ
        ld      a, (LINE_END)
        cp      a, b
        ret     z
        NEXT_COL
        jr      1$

/* In: a = the zones. */
surveyed:
        or      a, a
        call    nz, add_zones
        LEAVE_BANK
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
