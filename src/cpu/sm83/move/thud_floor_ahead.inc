/* thud_floor_ahead. In: de = body, bc = map, and the side and drop on the stack. Out: a.
 * Throughout, de and bc are the toe's column and row, and ASK(FEET) is its place in that row. */
        BEGIN_ASKING
        FIND_FEET
#if THUD_SLOPES
        ld      (_to_go), a
#endif
        ldhl    sp, #2
        bit     0, (hl)                 /* THUD_LEFT */
        jr      nz, 1$
        add     a, e
        ld      e, a
        jr      nc, 1$
        inc     d
1$:     ld      a, d
        xor     a, #0x80
        or      a, e
        jr      z, floor                /* the world's end is a wall */
        bit     0, (hl)
        jr      z, 2$
        dec     de
2$:
#if THUD_SLOPES
        call    place_toe
#else
        ld      a, e
        PIXEL_TO_CELL d
        ld      e, a
#endif
        ld      a, (ASK(FEET))
        cp      a, #IN_CELL
        jr      nz, try_falling
        inc     bc
        READ_SHAPE
        dec     bc
        and     a, #(THUD_ANY_SLOPE | THUD_BOTTOM)
        cp      a, #THUD_BOTTOM
        jr      nz, try_falling
floor:
        ld      a, #1
answer:
        RETURN_PAST 2

try_falling:
        ldhl    sp, #3
        ld      a, (hl)
        call    fall
        jr      nz, answer
        ld      a, (_start)
        cp      a, #THUD_SOLID
        jr      z, answer
#if THUD_SLOPES

/* slope_leads_to_floor(). */
        ld      hl, #_last
        or      a, (hl)
        push    af                      /* the shapes ahead */
        ld      hl, #_to_go
        ld      a, (hl)
        add     a, #1
        rra
        ld      (hl), a                 /* half the width, rounded up */
        ld      e, a
        ldhl    sp, #4
        ld      a, (hl)
        and     a, #THUD_LEFT
        swap    a
        ld      (_thick), a
        xor     a, #THUD_SLOPE_LEFT
        call    move_toe_by
        ld      a, #1
        call    fall
        jr      nz, 3$
        pop     hl
        jr      answer
3$:     pop     af
        or      a, h
        and     a, #THUD_ANY_SLOPE
        or      a, l
        jr      nz, land_toe
        ld      a, (_to_go)
        cp      a, #(THUD_CELL_W + 1)
        jr      nc, land_toe
#endif
no_floor:
        xor     a, a
        RETURN_PAST 2

#if THUD_SLOPES
/* In: h = what it landed on, l = the gap, which is 0 or 1. */
land_toe:
        ld      a, (ASK(FEET))
        add     a, l
        cp      a, #THUD_CELL_H
        jr      nz, 1$
        xor     a, a
        inc     bc
1$:     ld      (ASK(FEET)), a
        ld      a, #1

/* In: h = the shape that the toe is in or on, a = whether it is on it. */
cross_column:
        ld      (_grounded), a
        ld      a, (_thick)
        or      a, a
        ld      a, (_toe_x)
        jr      nz, 1$
        cpl
1$:     and     a, #IN_CELL
        ld      e, a
        ld      a, (_to_go)
        sub     a, e
        jr      z, 2$
        jr      nc, 3$
2$:     add     a, e
        ld      e, a
        ld      a, (_grounded)
        or      a, a
        jp      nz, answer
3$:     ld      (_to_go), a
        push    hl
        call    move_toe_on
        pop     hl
        ld      a, h
        and     a, #THUD_ANY_SLOPE
        jr      z, next_column
        bit     CEILING_BIT, h
        jr      nz, next_column
        cp      a, #THUD_SLOPE_LOW
        jr      z, 4$
        ld      a, (_thick)
        xor     a, h
        and     a, #THUD_SLOPE_LEFT
        jr      nz, 4$
        ld      a, (_to_go)
        or      a, a
        jr      z, 4$
        dec     bc                      /* off its top, into the row above */
        ld      l, #IN_CELL
        jr      5$
4$:     ld      a, (_toe_x)
        call    _thud_kernel_depth
        dec     a
        ld      l, a
        ld      a, (_grounded)
        or      a, a
        jr      nz, 5$
        ld      a, (ASK(FEET))
        cp      a, l
        jr      c, next_column
5$:     ld      a, l
        ld      (ASK(FEET)), a
        ld      a, #1
        ld      (_grounded), a

next_column:
        ld      hl, #_to_go
        ld      a, (hl)
        or      a, a
        jr      z, arrived
        dec     (hl)
        ld      e, #1
        call    move_toe_on
        ld      a, #1
        call    fall
        push    af
        ld      a, (_start)
        call    is_wall
        jr      z, 1$
        pop     af
        jp      no_floor
1$:     pop     af
        jr      z, 2$
        ld      a, (_grounded)
        or      a, a
        jp      nz, land_toe
        or      a, l
        jp      z, land_toe
2$:     ld      a, (_start)
        ld      h, a
        xor     a, a
        bit     ONE_WAY_BIT, h
        jp      z, cross_column
        ld      h, a
        jp      cross_column

arrived:
        ld      a, (_grounded)
        or      a, a
        jr      nz, 1$
        ldhl    sp, #3
        ld      a, (hl)
        call    fall
1$:     RETURN_PAST 2

/* In: a = a shape. Out: nz if it stops a toe that walks into it. Keeps hl. */
is_wall:
        push    hl
        ld      h, a
        ld      a, (_thick)
        ld      l, a
        ld      a, h
        and     a, #THUD_ANY_SLOPE
        jr      nz, 2$
        or      a, l
        ld      a, #THUD_LEFT
        jr      nz, 1$
        ld      a, #THUD_RIGHT
1$:     and     a, h
        pop     hl
        ret
2$:     sub     a, #THUD_SLOPE_LOW
        jr      z, 3$
        xor     a, a
        bit     ONE_WAY_BIT, h
        jr      nz, 3$
        ld      a, l
        xor     a, h
3$:     and     a, #THUD_SLOPE_LEFT
        pop     hl
        ret

/* In: e = pixels. Out: de = the toe's column. Clobbers: a, hl. */
move_toe_on:
        ld      a, (_thick)
        or      a, a

/* The same, leftward if nz. */
move_toe_by:
        ld      hl, #_toe_x
        ld      a, (hl+)
        ld      d, (hl)
        jr      z, 1$
        sub     a, e
        jr      nc, 2$
        dec     d
        jr      2$
1$:     add     a, e
        jr      nc, 2$
        inc     d
2$:     ld      e, a

/* In: de = its x. */
place_toe:
        ld      a, d
        ld      (_toe_x + 1), a
        ld      a, e
        ld      (_toe_x), a
        PIXEL_TO_CELL d
        ld      e, a
        ret
#endif

/* thud_fall(). In: a = the limit. Out: z; or a and h = what it lands on, l = the gap.
 * Until then l is the gap to the pixel just above the row. */
fall:
        ld      (_limit), a
        push    bc
        READ_SHAPE
        ld      (_start), a
        ld      h, a
#if THUD_SLOPES
        ld      (_last), a
#endif
        ld      a, (ASK(FEET))
        cpl
        ld      l, a
#if THUD_SLOPES
        ld      a, h
        and     a, #THUD_ANY_SLOPE
        jr      nz, start_in_slope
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
