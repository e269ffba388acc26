/* Reads the zones under the box. settle runs on into this file. */

/* Out: hl and b = the next row, z if there is none. */
.macro  NEXT_ROW
#if METATILES
        call    next_box_row
#else
        add     hl, de
        ld      a, (line_cols)
        ld      b, a
        dec     c
#endif
.endm

        xor     a, a

/* In: de = body, a = zones that include all of those, so that it can stop once it has met them; or
 *     0 to read everything and find the slopes too. Clobbers: all but de. */
survey:
#if THUD_SLOPES
        ld      hl, #(B_CELL + 1)
        add     hl, de
        ld      b, (hl)
        inc     b
        NEAR    z, survey_slowly
#endif
        ld      hl, #wanted_zones
        ld      (hl-), a
        xor     a, a
        ld      (hl), a                 /* line_zones */
        push    af                      /* a frame with no side */
        push    de
#if !THUD_SLOPES
        BODY    B_STATE
        bit     SLOW_BIT, (hl)
#endif
        BODY    B_COLS
        ld      a, (hl+)
        ld      (line_cols), a
        ld      b, a
        ld      a, (hl+)
        ld      c, a
#if !THUD_SLOPES
        NEAR    nz, survey_anywhere
#endif
#if THUD_BANKS
        push    hl
        ENTER_BANK
        pop     hl
#endif
#if METATILES
        call    expand_box_row
        ld      a, (line_solid)
#else
        FOLLOW
        push    hl
        STRIDE
        ld      a, (hl+)
        sub     a, b
        ld      e, a
        ld      a, (hl+)
        sbc     a, #0
        ld      d, a                    /* from the end of one row to the start of the next */
        ld      a, (hl)
        ld      (line_solid), a
        pop     hl
#endif
        or      a, a
        jr      z, survey_cell
survey_empty:
        ld      a, (hl+)
        or      a, a
        jr      nz, survey_last
survey_next:
        dec     b
        jr      nz, survey_empty
        NEXT_ROW
        jr      nz, survey_empty
survey_done:
#if THUD_SLOPES
        ld      a, (wanted_zones)
        or      a, a
        jr      nz, survey_found
        pop     de
        push    hl
        ld      hl, #B_SHAPES
        add     hl, de
        ld      (hl), a
        BODY    B_Y
        ld      a, (hl+)
        inc     hl
        inc     hl
        add     a, (hl)
        pop     hl
        pop     bc
        ld      b, #(THUD_BOTTOM << 4)
        push    bc
        push    de
        and     a, #INNER
        jr      nz, survey_found
#if METATILES
        BODY    B_ROWS
        ld      a, (hl)
        call    expand_row
#else
        ld      a, (line_cols)
        ld      b, a
        ld      a, (line_solid)
        ld      c, a
#endif
        call    any_slope
        jr      c, survey_slope
#endif
survey_found:
        LEAVE_BANK
        pop     de
        pop     af
        ld      a, (line_zones)
        BODY    B_ZONES
        ld      (hl), a
        ret

#if THUD_SLOPES
survey_slope:
        LEAVE_BANK
        pop     de
        pop     af
survey_slowly:
        TO_SLOPES slow_survey
#else
survey_anywhere:
        xor     a, a
        ld      (line_solid), a
        ANYWHERE
#endif

/* In: hl = just past the cell. */
survey_last:
        dec     hl
survey_cell:
        push    de
        ld      e, (hl)
        inc     hl
        push    hl
        ldhl    sp, #4
        call    trait
#if THUD_SLOPES
        cp      a, #THUD_SLOPE_FULL
        jr      c, 1$
        add     sp, #4
        jr      survey_slope
1$:
#endif
        ld      hl, #line_zones
        ld      a, e
        or      a, (hl)
        ld      (hl+), a
        jr      z, 2$
        cp      a, (hl)
        jr      nz, 2$
        add     sp, #4
        jr      survey_found
2$:     pop     hl
        pop     de
        ld      a, (line_solid)
        or      a, a
        NEAR    nz, survey_next
        dec     b                       /* kind 0 is not known to be empty */
        jr      nz, survey_cell
        NEXT_ROW
        jr      nz, survey_cell
        NEAR    survey_done
