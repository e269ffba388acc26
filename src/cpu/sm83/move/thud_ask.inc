/* thud_kernel_heed_passes. In: a = a shape, h = its zones. Out: a = the shape that the box meets,
 * no carry. Clobbers: h. */
        push    bc
        ld      b, a
        ld      a, (ASK(PASSES))
        and     a, h
        ld      a, b
        pop     bc
        ret     z
        xor     a, a
        ret

/* Fills in the rest of what is known of the box. Out: de and bc = its first column and row. */
_thud_kernel_measure::
        ld      hl, #ASK(BOX)
        FOLLOW
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        FOLLOW
        push    hl                      /* l = w, h = h */
        ld      a, c
        cpl
        and     a, #IN_CELL
        ld      (ASK(HEAD)), a
        xor     a, #IN_CELL
        dec     h
        add     a, h
        ld      h, a
        WHOLE_CELLS
        ld      l, a
        ld      a, c
        PIXEL_TO_CELL b
        ld      c, a
        ld      (ASK(HEAD_ROW)), a
        add     a, l
        ld      (ASK(FEET_ROW)), a
#if THUD_SLOPES
        add     a, #128
        ld      (ASK(SEEN_ROW)), a      /* where no walk goes */
#endif
        ld      a, h
        and     a, #IN_CELL
        ld      (ASK(FEET)), a
        pop     hl
        ld      a, e
        and     a, #IN_CELL
        ld      h, a
        ld      a, e
        PIXEL_TO_CELL d
        ld      e, a
        ld      a, l
        dec     a
        add     a, h
        WHOLE_CELLS
        add     a, e
        ld      (ASK(LAST_COL)), a
#if THUD_SLOPES
        ld      a, l
        dec     a
        srl     a
        add     a, h
        ld      (ASK(LEFT_X)), a
        WHOLE_CELLS
        add     a, e
        ld      (ASK(LEFT_COL)), a
        ld      a, l
        srl     a
        add     a, h
        ld      (ASK(RIGHT_X)), a
        WHOLE_CELLS
        add     a, e
        ld      (ASK(RIGHT_COL)), a
#endif
        ret

#if THUD_SLOPES
/* In: h = a slope, e = its column, which holds a middle pixel. Out: a = its depth at the nearer of
 * them to its thick end. */
_thud_kernel_middle_depth::
        bit     LEFT_BIT, h
        jr      z, 1$
        ld      a, (ASK(LEFT_COL))
        cp      a, e
        jr      z, 2$
        jr      3$
1$:     ld      a, (ASK(RIGHT_COL))
        cp      a, e
        jr      z, 3$
2$:     ld      a, (ASK(LEFT_X))
        jr      _thud_kernel_depth
3$:     ld      a, (ASK(RIGHT_X))

/* thud_slope_depth(). In: h = a slope, a = the low byte of x. Out: a. */
_thud_kernel_depth::
        bit     LEFT_BIT, h
        jr      z, 1$
        cpl
1$:     and     a, #IN_CELL
        bit     7, h                    /* one half of a slope */
        jr      z, 3$
        bit     6, h                    /* the thick one */
        jr      z, 2$
        or      a, #THUD_CELL_W
2$:     rra
3$:     cpl
        add     a, #(THUD_CELL_W + 1)
        ret

/* In: h = a slope, c = its row. Out: z if that is the feet's, or for a ceiling the head's. */
in_reach:
        bit     CEILING_BIT, h
        jr      nz, 1$
        ld      a, (ASK(FEET_ROW))
        cp      a, c
        ret
1$:     ld      a, (ASK(HEAD_ROW))
        cp      a, c
        ret

/* In: h = a slope. Out: z if it is of that size. Clobbers: a. */
.macro  IS_SIZE size
        ld      a, h
        and     a, #THUD_ANY_SLOPE
        cp      a, #size
.endm

/* is_hill() of thud_embedded.c. In: h = the shape of a cell inside the map, de and bc = its column
 * and row. Out: carry if the box may overlap it. Clobbers: all. */
_thud_kernel_is_hill::
        ld      a, h
        ld      (ASK(FAR_SIDE)), a
        ld      a, (ASK(LEFT_COL))
        ld      l, a
        sub     a, e
        rla
        ld      a, #THUD_SLOPE_LEFT
        jr      nc, 1$
        ld      a, (ASK(RIGHT_COL))
        ld      l, a
        xor     a, a
1$:     ld      (ASK(OUTWARD)), a
        ld      a, l
        ld      (ASK(MIDDLE_COL)), a
        cp      a, e
        jr      z, start_at_middle
        IS_SIZE THUD_SLOPE_LOW
        call    z, in_reach
        jr      z, hill                 /* too thin to be a wall */
walk:
        ld      a, h
        and     a, #THUD_ANY_SLOPE
        jr      z, step_inward
        ld      a, (ASK(OUTWARD))
        xor     a, h
        and     a, #THUD_SLOPE_LEFT
        jr      nz, far_side
        call    in_reach
        jr      nz, descend
        bit     ONE_WAY_BIT, h
        jr      z, hill
        ld      a, (ASK(MIDDLE_COL))
        cp      a, e
        jr      z, hill_if_above
hill:
        scf
        ret
descend:
        IS_SIZE THUD_SLOPE_HIGH
        jr      z, go_through
        inc     bc
        bit     CEILING_BIT, h
        jr      z, go_through
        dec     bc
        dec     bc
go_through:
        xor     a, a

/* In: a = the far-side slope that the next cell may be, or 0. */
step_inward:
        ld      hl, #ASK(FAR_SIDE)
        ld      (hl-), a
        ld      a, (hl-)                /* outward */
        or      a, a
        ld      a, e
        inc     de
        jr      nz, 1$
        dec     de
        dec     de
1$:     cp      a, (hl)                 /* middle_col */
        ret     z
        ld      hl, #ASK(SEEN_ROW)
        ld      a, (hl+)
        cp      a, c
        jr      nz, 2$
        ld      a, (hl+)
        cp      a, e
        ld      a, (hl)
        jr      z, 3$
2$:     READ_SHAPE
        ld      hl, #ASK(SEEN_SHAPE)
        ld      (hl-), a
        ld      (hl), e
        dec     hl
        ld      (hl), c
3$:     ld      h, a
        or      a, a
        jr      nz, walk
        ret
far_side:
        ld      a, (ASK(FAR_SIDE))
        xor     a, h
        ret     nz
        IS_SIZE THUD_SLOPE_LOW
        jr      nz, go_through
        ld      a, h
        or      a, #THUD_SLOPE_HIGH
        jr      step_inward

start_at_middle:
        ld      a, h
        and     a, #THUD_ANY_SLOPE
        ret     z
        call    in_reach
        jr      z, hill_if_above
        or      a, a
        ret

/* A slope in reach is hill if no middle pixel is behind its surface. */
hill_if_above:
        call    _thud_kernel_middle_depth
        ld      l, a
        ld      a, (ASK(FEET))
        bit     CEILING_BIT, h
        jr      z, 1$
        ld      a, (ASK(HEAD))
1$:     cp      a, l
        ret
#endif
