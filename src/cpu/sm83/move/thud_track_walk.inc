/* A leg along a track: the next few pixels of a hill that have been checked, as a bit for each at
 * which the body rises and one for each at which it falls. Whatever is not on one goes to slide_x.
 * In: bc = the leg. Out: a = the side if it was blocked. Keeps b. */
walk_track:
        BODY    AT_TRACK
        ld      a, (hl)
        cp      a, b
        jp      nz, slide_x
        BODY    B_VY_HIGH
        bit     7, (hl)
        BODY    AT_TRACK_LENGTH
        jr      nz, rising_on_track
on_track:
        ld      a, (hl)
        or      a, a
        jp      z, slide_x
        sub     a, c
        jr      nc, along_track
        cpl
        inc     a
        push    af
        ld      c, (hl)
        xor     a, a
        call    along_track
        pop     af
        ld      c, a
        jp      slide_x

/* A body that is going up does not follow it down. */
rising_on_track:
        inc     hl
        inc     hl
        ld      a, (hl-)
        dec     hl
        or      a, a
        jr      z, on_track
        jp      slide_x

/* In: hl = the track's length, a = what will be left of it. Out: a = 0. */
along_track:
        inc     c
        dec     c
        jr      z, 4$
        bit     3, (hl)                 /* a whole one starts by entering a column */
        ld      (hl+), a
        call    nz, enter_track
        push    bc
        xor     a, a
1$:     srl     (hl)
        sbc     a, #0
        inc     hl
        srl     (hl)
        adc     a, #0
        dec     hl
        dec     c
        jr      nz, 1$
        or      a, a
        call    nz, change_height
        pop     bc
        call    go_x
        BODY    B_FLAGS
        ld      a, (hl)
        and     a, #LEFT_A_LINE
        ret     z
        xor     a, (hl)
        ld      (hl), a
        BODY    B_STATE
        set     BOTTOM_BIT, (hl)
        BODY    B_ZONES
        ld      a, (hl)
        or      a, a
        call    nz, ask_for_survey
4$:     xor     a, a
        ret

/* Keeps hl. */
enter_track:
        push    hl
        call    add_column
        call    survey_if_zoned
        pop     hl
        ret

/* In: a = how far down, or up if it is negative. */
change_height:
        ld      c, a
        BODY    B_Y
        rla
        jr      c, 1$
        ld      a, (hl+)
        inc     hl
        inc     hl
        add     a, (hl)
        dec     a
        or      a, #OUTER
        add     a, c
        ld      b, #THUD_BOTTOM
        jp      nc, go_y
        call    add_row_below
        jr      2$
1$:     xor     a, a
        sub     a, c
        ld      c, a
        ld      a, (hl)
        and     a, #INNER
        cp      a, c
        jp      nc, go_up
        ld      b, #THUD_TOP
        call    add_row_above
2$:     call    go_y
survey_if_zoned:
        BODY    B_FLAGS
        bit     ZONED_TRACK_BIT, (hl)
        ret     z
        set     SURVEY_DUE_BIT, (hl)
        ret
