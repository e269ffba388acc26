/* thud_kernel_read: READ_SHAPE as a routine. */
        LOAD_HL_FROM _thud_kernel_ask
        call    _thud_kernel_shape
        inc     h
        dec     h
        ret     z

/* In: a = a shape, h = its zones. Out: a = the shape that the box meets, no carry. Clobbers: h. */
_thud_kernel_heed_passes::
        push    bc
        ld      b, a
        ld      a, (ASK(PASSES))
        and     a, h
        ld      a, b
        pop     bc
        ret     z
        xor     a, a
        ret

_thud_kernel_begin_asking::
        BEGIN_ASKING
        ret

/* In: hl = a cell or null, de and bc = any column and row. As thud_report_cell(), with the kind in
 * bc. */
_thud_kernel_report::
        push    hl
        LOAD_HL_FROM _thud_kernel_ask
        call    _thud_kernel_stored
        jr      c, 1$
        APPLY_EDIT
        or      a, a
1$:     pop     hl
        push    af
        inc     h
        dec     h
        jr      z, 2$
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
2$:     pop     af
        ld      c, a
        sbc     a, a
        ld      b, a
        or      a, c
        ld      c, a
        inc     h
        dec     h
        ret     z
        ld      (hl+), a
        ld      (hl), b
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
#if THUD_SLOPES
        ld      a, l
        srl     a
        add     a, h
        ld      (ASK(RIGHT_X)), a
        WHOLE_CELLS
        add     a, e
        ld      (ASK(RIGHT_COL)), a
#endif
        dec     l
        ld      a, l
        add     a, h
        WHOLE_CELLS
        add     a, e
        ld      (ASK(LAST_COL)), a
#if THUD_SLOPES
        ld      a, l
        srl     a
        add     a, h
        ld      hl, #ASK(LEFT_X)
        ld      (hl-), a
        WHOLE_CELLS
        add     a, e
        ld      (ASK(LEFT_COL)), a
        add     a, #128                 /* where no walk goes */
        ld      (hl-), a                /* known_col */
        ld      (hl-), a                /* feet_ramp */
        ld      (hl), a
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
.macro  IN_REACH
        ld      a, (ASK(FEET_ROW))
        bit     CEILING_BIT, h
        jr      z, . + 5
        ld      a, (ASK(HEAD_ROW))
        xor     a, c
.endm

/* Jumps if column e holds a middle pixel. Out: a = the left one's column less e. */
.macro  IF_MIDDLE label
        ld      a, (ASK(RIGHT_COL))
        cp      a, e
        jr      z, label
        ld      a, (ASK(LEFT_COL))
        sub     a, e
        jr      z, label
.endm

/* A walk has come to the middle. */
at_middle:
        ld      a, (ASK(LEFTWARD))
        xor     a, h
        and     a, #THUD_SLOPE_LEFT
        ret     z
        ld      a, h
        and     a, #THUD_SLOPE_ONE_WAY
        ld      l, a

/* A slope in reach is hill, if l is 0 or no middle pixel is behind its surface. The column at its
 * thick end is then a ramp: a walk that steps from there to this row need read no more. */
start_at_middle:
        ld      a, h
        and     a, #THUD_ANY_SLOPE
        ret     z
        IN_REACH
        ret     nz
        or      a, l
        scf
        ret     z
        call    _thud_kernel_middle_depth
        push    de
        inc     e
        bit     LEFT_BIT, h
        jr      z, 1$
        dec     e
        dec     e
1$:     bit     CEILING_BIT, h
        ld      hl, #ASK(FEET)
        jr      z, 2$
        dec     hl                      /* head */
2$:     ld      d, a
        ld      a, (hl+)
        cp      a, d
        jr      nc, 3$
        inc     hl
        ld      (hl), e
3$:     pop     de
        ret

/* is_hill() of thud_embedded.c. In: h = the shape of a cell inside the map, de and bc = its column
 * and row. Out: carry if the box may overlap it. Clobbers: a, hl. */
_thud_kernel_is_hill::
        ld      l, h
        IF_MIDDLE start_at_middle

/* In: l = the one slope that may thicken inward here, or 0. */
walk:
        add     a, a
        sbc     a, a
        xor     a, h
        and     a, #THUD_SLOPE_LEFT
        ld      a, h
        jr      z, far_side
        cp      a, #THUD_SLOPE_FULL
        jr      c, level
        IN_REACH
        jr      z, hill
        ld      a, h
        cp      a, #THUD_SLOPE_HIGH
        jr      nc, level
descend:
        bit     CEILING_BIT, h
        ld      hl, #0x0100
        jr      z, step_inward
        ld      h, #255
        jr      step_inward
far_side:
        cp      a, #THUD_SLOPE_FULL
        jr      c, level
        xor     a, l
        ret     nz
        ld      a, h
        and     a, #THUD_ANY_SLOPE
        cp      a, #THUD_SLOPE_LOW
        jr      nz, level
        IN_REACH
        jr      z, hill                 /* too thin to be a wall */
        set     6, l                    /* its high half */
        ld      h, #0
        jr      step_inward
level:
        ld      hl, #0

/* In: h = how many rows down the step goes. */
step_inward:
        ld      a, (ASK(FEET_RAMP))
        cp      a, e
        jr      nz, 1$
        ld      a, (ASK(FEET_ROW))
        sub     a, c
        cp      a, h
        jr      z, hill
1$:     ld      a, (ASK(HEAD_RAMP))
        cp      a, e
        jr      nz, read_inward
        ld      a, (ASK(HEAD_ROW))
        sub     a, c
        cp      a, h
        jr      nz, read_inward
hill:
        scf
        ret
read_inward:
        ld      a, (ASK(KNOWN_COL))
        sub     a, e
        inc     a
        and     a, #0xFD                /* z if it is the next */
        ret     z
        push    de
        push    bc
        inc     h
        jr      z, 2$
        dec     h
        jr      z, 1$
        inc     bc
1$:     inc     bc
2$:     dec     bc
        ld      a, (ASK(LEFT_COL))
        sub     a, e
        add     a, a
        sbc     a, a
        ld      (ASK(LEFTWARD)), a
        inc     de
        jr      z, 3$
        dec     de
        dec     de
3$:     push    hl
        call    _thud_kernel_read
        pop     hl
        ld      h, a
        or      a, a
        call    nz, walk_on
        pop     bc
        pop     de
        ret
walk_on:
        IF_MIDDLE 1$
        jp      walk
1$:     jp      at_middle
#endif
