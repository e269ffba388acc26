/* thud_fall(). In: a = the limit. Out: z; or a and h = what it lands on, l = the gap.
 * Until then l is the gap to the pixel just above the row. */
fall:
        ld      (_limit), a
        push    bc
        READ_SHAPE
        ld      (_start), a
        ld      h, a
        ld      a, (ASK(FEET))
        cpl
        ld      l, a
#if THUD_SLOPES
        ld      a, h
        cp      a, #THUD_SLOPE_FULL
        jr      nc, start_in_slope
#endif
leave_first_row:
        ld      a, l
        add     a, #THUD_CELL_H
fall_into_row:
        ld      l, a
        ld      a, (_limit)
        cp      a, l
        jr      c, too_far
        inc     bc
        push    hl
        READ_SHAPE
        pop     hl
        ld      h, a
#if THUD_SLOPES
        ld      (_last), a
        cp      a, #THUD_SLOPE_FULL
        jr      nc, enter_slope
#endif
        and     a, #THUD_BOTTOM
        jr      nz, land
fall_on:
        ld      a, l
        add     a, #THUD_CELL_H
        jr      nc, fall_into_row
too_far:
        pop     bc
        xor     a, a
        ret

#if THUD_SLOPES
start_in_slope:
        bit     CEILING_BIT, h
        jr      nz, leave_first_row
        ld      a, (_toe_x)
        call    _thud_kernel_depth
        add     a, l
        jr      c, land_if_near
        bit     ONE_WAY_BIT, h
        jr      nz, leave_first_row
        xor     a, a                    /* behind the surface */
        jr      land_if_near
enter_slope:
        bit     CEILING_BIT, h
        jr      z, 1$
        bit     ONE_WAY_BIT, h
        jr      nz, fall_on
        jr      land
1$:     ld      a, (_toe_x)
        call    _thud_kernel_depth
        add     a, l
        jr      c, too_far
land_if_near:
        ld      l, a
        ld      a, (_limit)
        cp      a, l
        jr      c, too_far
#endif
land:
        pop     bc
        ld      a, h
        or      a, a
        ret
