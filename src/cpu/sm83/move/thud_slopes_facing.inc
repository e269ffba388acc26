/* Rules for the feet and the floor, or with ROOF for the head and the ceiling. */
#undef NAME
#undef GAP
#undef END_LINE
#undef OTHER_GAP
#undef ONWARD
#undef BACK
#undef SIDE_BIT
#undef FACES
#undef FACES_AWAY
#if ROOF
#define NAME(name) name##_roof
#define GAP gap_up
#define END_LINE head_row
#define OTHER_GAP gap_down
#define ONWARD dec
#define BACK inc
#define SIDE_BIT TOP_BIT
#define FACES nz
#define FACES_AWAY z
#else
#define NAME(name) name##_floor
#define GAP gap_down
#define END_LINE feet_row
#define OTHER_GAP gap_up
#define ONWARD inc
#define BACK dec
#define SIDE_BIT BOTTOM_BIT
#define FACES z
#define FACES_AWAY nz
#endif

/* In: a = the shape at the feet in middle column b. Out: e and nz if it is a floor slope that the
 * body is not passing under, or else e = 0 and z. Clobbers: d. */
NAME(met):
        ld      e, a
        cp      a, #FIRST_SLOPE
        jr      c, 1$
        bit     CEILING_BIT, a
        jr      FACES_AWAY, 1$
        bit     ONE_WAY_BIT, a
        jr      z, 2$
        call    middle_clearance
        jr      nc, 2$
1$:     ld      e, #0
2$:     ld      a, e
        or      a, a
        ret

/* Lowers `rise` to how far the feet can go down to that shape. */
NAME(stop_at):
        bit     CEILING_BIT, a
        ret     FACES_AWAY
        ld      e, a
        call    middle_clearance
        jr      nc, 1$
        bit     ONE_WAY_BIT, e
        ret     nz
        xor     a, a
1$:     ld      d, a
        ld      a, (rise)
        cp      a, d
        ret     c
        ld      a, d
        ld      (rise), a
        ret

/* Goes down by a, or with 0 only looks. Out: carry if it is blocked. */
NAME(travel):
        push    af
#if ROOF
        ld      a, (MET_SLOPES)
        and     a, #CEILINGS
        jr      z, 3$
#endif
        ld      a, #255
        ld      (rise), a
        ld      a, (END_LINE)
        ld      c, a
        ld      a, (middle_left)
        ld      b, a
        call    cell_at
        cp      a, #FIRST_SLOPE
        call    nc, NAME(stop_at)
        ld      a, (middle_right)
        cp      a, b
        jr      z, 1$
        inc     b
        inc     hl
        READ
        cp      a, #FIRST_SLOPE
        call    nc, NAME(stop_at)
1$:     ld      a, (rise)
        cp      a, #255
        jr      z, 3$

        /* A slope under a middle pixel stops it before the end of the row. */
        pop     bc
        or      a, a
        jr      z, 2$
        cp      a, b
        jr      nc, 4$
        call    NAME(sink)
2$:     scf
        ret
3$:     pop     bc
        ld      a, (GAP)
        or      a, a
        jr      z, 5$
        cp      a, b
        jr      nc, 4$
        ld      c, a
        ld      a, b
        sub     a, c
        ld      b, a
        ld      a, c
        call    NAME(sink)

        /* The next row counts as the box's while it is tried, with the feet just over it. */
5$:     ld      hl, #GAP
        ld      a, #CELL
        ld      (hl+), a
        ONWARD  (hl)
        push    bc
        call    NAME(row_blocks)
        pop     bc
        jr      c, 6$
        ld      a, b
        or      a, a
        jr      nz, NAME(travel)
6$:     ld      hl, #GAP
        ld      (hl), #0
        inc     hl
        BACK    (hl)
        ret
4$:     ld      a, b

/* Moves the box down by a, within the row of its feet. Out: no carry. Keeps b. */
NAME(sink):
        ld      c, a
        ld      hl, #GAP
        ld      a, (hl)
        sub     a, c
        ld      (hl), a
        ld      hl, #OTHER_GAP
        ld      a, (hl)
        add     a, c
        cp      a, #CELL
        jr      c, 1$
        inc     hl
        ONWARD  (hl)
        dec     hl
1$:     and     a, #INNER
        ld      (hl), a
        ret

/* Out: carry if anything stops the feet from entering their row. No slope is under the middle. */
NAME(row_blocks):
        COLUMN_OF last_x
        ld      (rise), a
        ld      a, (hl)
        or      a, a
        TO_CELLS
        ld      b, a
        ld      a, (END_LINE)
        ld      c, a
        push    bc
        call    cell_at
1$:     or      a, a
        jr      nz, 3$
2$:     ld      a, (rise)
        cp      a, b
        jr      z, NAME(bases_block)
        inc     b
        inc     hl
        READ
        jr      1$
3$:     ld      e, a
        cp      a, #FIRST_SLOPE
        jr      nc, 4$
        bit     SIDE_BIT, a
        jr      z, 2$
        call    in_middle
        jr      nz, 5$
        jr      6$
4$:     bit     ONE_WAY_BIT, a
        jr      nz, 2$
        call    in_middle
        jr      nz, 5$
        bit     CEILING_BIT, e
        jr      FACES, 2$
        jr      6$
5$:     ld      a, e
        call    is_hill
        jr      c, 2$
6$:     pop     bc
        scf
        ret

/* A slope's flat base holds what overlaps it, unless the hill goes on. */
NAME(bases_block):
        pop     bc
#if ROOF
        ld      a, (MET_SLOPES)
        and     a, #CEILINGS
        ret     z
#endif
        BACK    c
        call    cell_at
1$:     cp      a, #FIRST_SLOPE
        jr      nc, 3$
2$:     ld      a, (rise)
        sub     a, b
        ret     z
        inc     b
        inc     hl
        READ
        jr      1$
3$:     bit     CEILING_BIT, a
        jr      FACES_AWAY, 2$
        ld      e, a
        call    in_middle
        jr      z, 2$
        bit     ONE_WAY_BIT, e
        jr      z, 4$
        sbc     a, a                    /* a one-way one does so only from its thin end */
        xor     a, e
        bit     THICK_LEFT_BIT, a
        jr      z, 2$
4$:     ld      a, e
        call    is_hill
        jr      c, 2$
        scf
        ret

/* How far the body has to rise off the floor to take a step. Past a thick end that is into the next
 * row, where it must ask again. Out: a and z. */
NAME(lift):
        xor     a, a
        ld      (rise), a
        ld      a, (END_LINE)
        ld      c, a
        ld      hl, #middle_left
        ld      a, (mirror)
        or      a, a
        jr      nz, 1$
        inc     hl
1$:     ld      b, (hl)                 /* the trailing middle pixel's column */
        call    cell_at
        call    NAME(met)
        push    hl
        GAP_X   lead
        jr      z, NAME(crossing)
        ld      hl, #middle_left
        ld      a, (hl+)
        cp      a, (hl)
        pop     hl
        jr      z, 3$

        /* The leading pixel is in the next column, and the trailing one is about to be. */
        call    cell_ahead
        call    is_thick_end
        ld      a, d
        jr      nz, 2$
        call    NAME(corner_rests)
        jr      nz, NAME(out_of_row)
        ld      a, d
2$:     call    NAME(met)
3$:     ld      a, e
        or      a, a
        ret     z
        call    thick_pixel
        ld      d, a
        ld      a, (mirror)
        cpl
        add     a, a
        inc     a
        add     a, d
        call    dig
        ld      a, (rise)
        or      a, a
        ret

NAME(crossing):
        pop     hl
        ld      a, e
        or      a, a
        jr      z, 1$
        ld      a, (last_x)
        rra
        ld      a, (lead)
        call    c, dig                  /* the trailing pixel comes to where the leading one is */
1$:     call    cell_ahead
        call    is_thick_end
        jr      nz, 3$

        /* The leading pixel goes from a thick end up on to what follows. */
        ld      a, d
        or      a, a
        jr      z, 2$
        cp      a, #FIRST_SLOPE
        jr      c, NAME(out_of_row)
        bit     CEILING_BIT, a
        jr      FACES_AWAY, NAME(out_of_row)
2$:     push    de
        BACK    c
        call    cell_at
        pop     de
        cp      a, #FIRST_SLOPE
        jr      c, 5$
        bit     CEILING_BIT, a
        jr      FACES, NAME(out_of_row)
5$:     ld      a, (last_x)
        rra
        jr      c, 3$
        call    NAME(corner_rests)
        jr      nz, NAME(out_of_row)
3$:     ld      a, d
        cp      a, #FIRST_SLOPE
        jr      c, 4$
        bit     CEILING_BIT, a
        jr      FACES_AWAY, 4$
        ld      e, a
        bit     ONE_WAY_BIT, a
        call    nz, is_thick_end        /* from behind, it passes under a one-way slope */
        jr      nz, 4$
        ld      a, (mirror)
        cpl
        add     a, a
        inc     a
        ld      hl, #lead
        add     a, (hl)
        call    dig
4$:     ld      a, (rise)
        or      a, a
        ret
NAME(out_of_row):
        ld      a, (GAP)
        cpl
        add     a, #(CELL + 1)
        ret

/* In: e = a slope whose thick end the trailing middle pixel is leaving, d = the cell after it.
 * Out: nz if the box's corner then rests on that end. Keeps de. */
NAME(corner_rests):
        ld      a, e
        and     a, #(THUD_SLOPE_FULL | THUD_SLOPE_ONE_WAY)
        cp      a, #THUD_SLOPE_FULL
        jr      nz, 1$
        ld      a, d
        cp      a, #FIRST_SLOPE
        ret     c
        xor     a, e                    /* the other side of a peak faces the same and leans back */
        and     a, #(THUD_SLOPE_CEILING | THUD_SLOPE_LEFT)
        cp      a, #THUD_SLOPE_LEFT
        ret
1$:     xor     a, a
        ret

/* Takes the body up the floor until the step fits. In: a = the lift. Out: carry if it does not. */
NAME(ride):
        ld      b, a
        ld      hl, #hit_row
        ld      a, (END_LINE)
        ld      (hl+), a
        ld      (hl), #THUD_HIT_SLOPE
        ld      c, a
        ld      a, (mode)
        cp      a, #THUD_SLOPES_STOP
        scf
        ret     z
1$:     push    bc
        ld      a, b
#if ROOF
        call    travel_floor
#else
        call    travel_roof
#endif
        pop     bc
        ret     c
        ld      a, (END_LINE)
        cp      a, c
        ld      c, a
        jr      nz, 2$
        ld      a, (MET_SLOPES)
        and     a, #THUD_SLOPE_ONE_WAY
        ld      a, #(1 - ROOF)
        jr      z, 3$
2$:     push    bc
        call    NAME(lift)
        pop     bc
        ld      b, a
        jr      nz, 1$
3$:     ld      (grounded), a
#if ROOF
        call    lift_floor
#else
        ld      a, (MET_SLOPES)
        and     a, #CEILINGS
        call    nz, lift_roof
#endif
        scf
        ret     nz
        GAP_X   front
        ret     nz
        jp      meets_wall
