/* Passes exactly through a corner, touching the pixels on both sides of it. Out: as `enter`. */
cross_corner:
#if THUD_SLOPES
        LOAD_HL_FROM _here
        STORE_HL_AT _beside
#endif
        ld      hl, #_x
        call    enter
        ret     nz
        call    step_aside
        ld      hl, #_y
        call    enter
        ret     nz
        ld      hl, #_x
        call    enter
        ret     nz
        ld      hl, #_y
        call    step_aside
        ld      hl, #_y

/* Moves a pixel along the axis at hl. Out: nz if that stops the ray. Keeps hl. */
enter:
        ld      a, (hl)
        sub     a, #1
        jr      c, enter_cell
        ld      (hl), a
#if THUD_SLOPES
        ld      a, (_here)
        ld      b, a
        and     a, #THUD_ANY_SLOPE
        ret     z
        push    hl
        call    is_behind
        ld      hl, #_here + 1
        ld      b, (hl)
        ld      (hl), a
        pop     hl
        ret     z
        xor     a, b                    /* only coming from the open side stops it */
#else
        xor     a, a
#endif
        ret

enter_cell:
        push    hl
        ld      a, #IN_CELL
        ld      (hl+), a
        ld      a, (hl+)
        ld      c, (hl)
        inc     hl
        call    move_cell
        push    bc
        call    read_cell
        pop     de                      /* e = the side */
#if THUD_SLOPES
        ld      hl, #_here
        ld      d, (hl)
        ld      a, b
        ld      (hl+), a
        bit     0, (hl)
        ld      (hl), #0
        jr      z, 1$
        ld      d, #0                   /* from behind a surface, as from no slope */
1$:     cp      a, #THUD_SLOPE_FULL
        jr      nc, enter_slope
        and     a, e
        jr      nz, entered

/* crosses_surface().
 * In: d = the shape that it comes from, b = the one that it enters. At the thin end of a one-way
 * slope, whose surface is the cell's base, the ray is put back inside that cell. */
leave_slope:
        ld      a, d
        cp      a, #THUD_SLOPE_FULL
        jr      c, free
        bit     ONE_WAY_BIT, d
        jr      z, free
        ld      a, #THUD_TOP
        bit     CEILING_BIT, d
        jr      nz, 1$
        add     a, a
1$:     cp      a, e
        jr      nz, free
        pop     hl
        push    hl
        call    step_back
stop:
        pop     hl
        or      a, #1
        ret
enter_slope:
        call    is_behind
        ld      (_here + 1), a
        jr      z, leave_slope
        bit     ONE_WAY_BIT, b
        jr      z, stop
        ld      a, d
        cp      a, #THUD_SLOPE_FULL
        jr      c, free
        xor     a, b
        and     a, #THUD_SLOPE_CEILING
        jr      nz, leave_slope
        ld      a, #THUD_LEFT
        bit     LEFT_BIT, b
        jr      nz, 1$
        add     a, a
1$:     cp      a, e
        jr      z, stop
        jr      leave_slope
free:
        xor     a, a
#else
        ld      a, b
        and     a, e
#endif
entered:
        pop     hl
        ret

/* step_back, to the pixel that `beside` describes. That then describes the one that it left. */
step_aside:
#if THUD_SLOPES
        push    hl
        ld      hl, #_here
        ld      de, #_beside
.rept 2
        ld      a, (de)
        ld      b, (hl)
        ld      (hl+), a
        ld      a, b
        ld      (de), a
        inc     de
.endm
        pop     hl
#endif

/* In: hl = an axis. Clobbers: a, hl. */
step_back:
        inc     (hl)
        ld      a, (hl)
        sub     a, #THUD_CELL_W
        ret     nz
        ld      (hl+), a
        ld      a, (hl+)
        xor     a, #IN_CELL
        inc     hl

/* Takes one from the cell at hl if a is 0, and else adds one. Clobbers: a, hl. */
move_cell:
        or      a, a
        jr      z, 1$
        inc     (hl)
        ret     nz
        inc     hl
        inc     (hl)
        ret
1$:     cp      a, (hl)
        jr      nz, 2$
        inc     hl
        dec     (hl)
        dec     hl
2$:     dec     (hl)
        ret

/* Out: de and bc = the ray's column and row, hl = the map's cols. Clobbers: a. */
.macro  FIND_CELL
        ld      hl, #_x + AXIS_CELL
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ld      hl, #_y + AXIS_CELL
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        LOAD_HL_FROM _scene
.endm

find_cell:
        FIND_CELL
        ret

/* Out: b = the shape of the cell that the ray is in. Clobbers: all. */
read_cell:
        FIND_CELL
        call    _thud_kernel_shape
        ld      b, a
        ld      a, (PASSES)
        and     a, h
        ret     z
        ld      b, #0
        ret

#if THUD_SLOPES
/* thud_slope_solid(). In: b = a slope. Out: a = 255 if the ray's pixel is in its solid part, or 0
 * and z. Clobbers: c, hl. */
is_behind:
        ld      hl, #_x
        ld      a, (hl+)
        xor     a, (hl)
        bit     LEFT_BIT, b
        jr      z, 1$
        xor     a, #IN_CELL
1$:     bit     7, b                    /* one half of a slope */
        jr      z, 3$
        bit     6, b                    /* the thick one */
        jr      z, 2$
        or      a, #THUD_CELL_W
2$:     rra
3$:     ld      c, a
        ld      hl, #_y
        ld      a, (hl+)
        xor     a, (hl)
        bit     CEILING_BIT, b
        jr      z, 4$
        xor     a, #IN_CELL
4$:     add     a, c
        add     a, #-THUD_CELL_H
        sbc     a, a
        ret
#endif
