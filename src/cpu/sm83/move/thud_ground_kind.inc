/* thud_ground_kind. In: de = body, bc = map, and the cell on the stack. Out: bc. */
#if THUD_SLOPES
        AT_DE   _ASKER_STATE
        ld      a, (hl)
        bit     7, a                    /* THUD_NEAR_SLOPE */
        call    z, _thud_kernel_known_state
#endif

/* The same, given a = what thud_kernel_known_state returns. */
_thud_kernel_ground_kind::
#if THUD_SLOPES
        and     a, #THUD_NEAR_SLOPE
        ld      (_near_slope), a
#endif
        BEGIN_ASKING
        FIND_FEET 0
        dec     a
        ld      l, a
        srl     a
        add     a, e
        jr      nc, 1$
        inc     d
1$:     ld      h, a
        push    hl                      /* h = the left middle pixel, l = w - 1 */
        PIXEL_TO_CELL d
        ld      e, a
        call    try_middle
        jr      z, look_outward
        pop     af

/* In: de, bc and l = the ground's column, row and kind; h = 255 if it is outside, or 0. */
found:
        push    hl
        ldhl    sp, #4
        FOLLOW
        or      a, h
        jr      z, 1$
        push    hl
        LOAD_HL_FROM _thud_kernel_ask
        call    _thud_kernel_stored     /* which wraps them */
        pop     hl
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        pop     bc
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        RETURN_PAST 2
1$:     pop     bc
        RETURN_PAST 2

/* Only the middle pixels can be held up unless the feet are at the bottom of their row. */
look_outward:
        pop     hl
        ld      a, (ASK(FEET))
        sub     a, #IN_CELL
        jr      z, 1$
#if THUD_SLOPES
        ld      a, (_near_slope)
        or      a, a
        jp      z, in_the_air
        ld      a, h
        cpl
        and     a, #IN_CELL
        jr      z, 2$                   /* the other middle pixel may be in the next column */
#endif
        jp      in_the_air
1$:     ld      a, l
        rra
2$:     ld      (_reach), a
        ld      a, l
        cpl
        rra                             /* carry if w is odd */
        ld      a, h
        cpl
        push    af
        and     a, #IN_CELL
        ld      l, a
        pop     af
        ld      a, l
        adc     a, #0
        ld      (_right), a
        ld      a, #THUD_CELL_W
        sub     a, l
        ld      hl, #_left
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        ld      (hl), d
        ld      (_right + 1), a
        ld      a, d
        ld      (_right + 2), a
#if THUD_SLOPES
        xor     a, a
        ld      (_measured), a
        ld      a, (_inner)
        ld      (_left + 3), a
inner_on_right:
        ld      a, (_inner)
        ld      (_right + 3), a
#endif
next_column:
        ld      a, (_right)
        ld      hl, #_left
        ld      de, #-1
        cp      a, (hl)
        jr      nc, 1$
        ld      hl, #_right
        ld      de, #1
1$:     ld      a, (_reach)
        cp      a, (hl)
        jr      c, in_the_air
        ld      a, (hl)
        push    af
        add     a, #THUD_CELL_W
        ld      (hl+), a
        ld      a, (hl)
        add     a, e
        ld      (hl+), a
        ld      e, a
#if THUD_SLOPES
        ld      a, d
        ld      (_away), a
#endif
        ld      a, (hl)
        adc     a, d
        ld      (hl+), a
        ld      d, a
        pop     af
#if THUD_SLOPES
        or      a, a
        jr      nz, 2$
        ld      hl, #0
        push    hl                      /* one middle pixel, the first of its column */
        call    try_middle
        inc     sp
        inc     sp
        jr      z, inner_on_right
        jp      found
2$:     ld      a, (hl)
        ld      (hl), #0
        ld      (_inner), a
        call    try_corner
#else
        call    try_middle
#endif
        jr      z, next_column
        jp      found
in_the_air:
        ld      bc, #0xFFFE
        RETURN_PAST 2

/* These try one column. In: de, and bc = the row of the feet. Out: z if nothing there holds the body
 * up; or what `found` needs. */
try_middle:                             /* under the return address: its first pixel and w - 1 */
#if THUD_SLOPES
        ld      a, (_near_slope)
        or      a, a
        jr      z, under_middle
        xor     a, a
        ld      (_inner), a
        READ_SHAPE
        cp      a, #THUD_SLOPE_FULL
        jr      nc, middle_in_slope
#endif
under_middle:
        ld      a, (ASK(FEET))
        sub     a, #IN_CELL
        jr      nz, nothing
        inc     bc
        READ_SHAPE
        jr      c, outside
#if THUD_SLOPES
        cp      a, #THUD_SLOPE_FULL
        jr      c, 1$
        ld      (_inner), a
        and     a, #(THUD_SLOPE_CEILING | THUD_SLOPE_ONE_WAY)
        cp      a, #THUD_SLOPE_CEILING
        jr      z, holds
        jr      nothing_below
#endif
1$:     and     a, #THUD_BOTTOM
        jr      z, nothing_below
holds:
        ld      h, #0
        or      a, #1
        ret
outside:
        ld      hl, #0xFFFF
        or      a, a
        ret     nz
nothing_below:
        dec     bc
nothing:
        xor     a, a
        ret

#if THUD_SLOPES
middle_in_slope:
        ld      h, a
        bit     CEILING_BIT, h
        jr      nz, under_middle
        push    hl
        ld      a, h
        ldhl    sp, #4
        and     a, #THUD_SLOPE_LEFT
        jr      nz, 1$
        ld      a, (hl+)
        rra
        jr      nc, 2$                  /* an odd width has one middle pixel */
        ld      a, (hl)
        inc     a
        and     a, #IN_CELL
        jr      nz, 3$
        dec     hl
1$:     inc     hl
2$:     ld      a, (hl)
3$:     pop     hl
        call    _thud_kernel_depth
        push    hl
        ld      hl, #ASK(FEET)
        dec     a
        cp      a, (hl)
        pop     hl
        jr      z, holds
        jr      nc, nothing
        bit     ONE_WAY_BIT, h
        jr      z, holds
        jr      under_middle

/* A slope's flat base holds what overlaps it, unless the hill goes on. A one-way slope's does so
 * only at its thin end. */
try_corner:
        ld      a, (_near_slope)
        or      a, a
        jp      z, under_middle
        READ_SHAPE
        ld      h, a
        and     a, #THUD_ANY_SLOPE
        jr      z, under_corner
        bit     CEILING_BIT, h
        jr      nz, under_corner
        ld      a, (_away)
        xor     a, h
        and     a, #THUD_SLOPE_LEFT
        jr      nz, 1$
        ld      a, h
        cp      a, #THUD_SLOPE_HIGH
        jr      nc, 1$
        call    middle_climbs
        jr      z, under_corner
1$:     call    is_hill_below
        jr      c, under_corner
        bit     ONE_WAY_BIT, h
        jp      z, holds
        ld      a, (ASK(OUTWARD))
        xor     a, h
        and     a, #THUD_SLOPE_LEFT
        jp      z, holds
under_corner:
        inc     bc
        READ_SHAPE
        jp      c, outside
        ld      h, a
        cp      a, #THUD_SLOPE_FULL
        jr      c, 1$
        cpl
1$:     and     a, #THUD_BOTTOM         /* which in a slope is THUD_SLOPE_ONE_WAY */
        jp      z, nothing_below
        bit     CEILING_BIT, h
        call    z, middle_climbs
        jp      z, nothing_below
        call    is_hill_below
        jp      c, nothing_below
        jp      holds

/* Out: z if the next column inward has a floor slope below the middle that thickens this way. */
middle_climbs:
        ld      a, (_inner)
        cp      a, #THUD_SLOPE_FULL
        ret     c
        push    hl
        ld      h, a
        ld      a, (_away)
        and     a, #THUD_SLOPE_LEFT
        xor     a, h
        and     a, #(THUD_SLOPE_LEFT | THUD_SLOPE_CEILING)
        pop     hl
        ret

/* thud_kernel_is_hill for the box one pixel taller. Keeps bc, de and hl. */
is_hill_below:
        call    measure
        push    hl
        push    de
        push    bc
        push    hl
        ld      hl, #ASK(FEET_ROW)
        inc     (hl)
        xor     a, a
        ld      (ASK(FEET)), a
        pop     hl
        call    _thud_kernel_is_hill
        ld      hl, #ASK(FEET_ROW)
        dec     (hl)
        ld      a, #IN_CELL
        ld      (ASK(FEET)), a
        pop     bc
        pop     de
        pop     hl
        ret

/* Measures the box, once. Keeps bc, de and hl. */
measure:
        ld      a, (_measured)
        or      a, a
        ret     nz
        inc     a
        ld      (_measured), a
        push    hl
        push    de
        push    bc
        call    _thud_kernel_measure
        pop     bc
        pop     de
        pop     hl
        ret
#endif

/* In: de = body, bc = map. Out: a = its state if THUD_REMEMBERS(), or else THUD_NEAR_SLOPE alone.
 * Clobbers: hl. */
_thud_kernel_known_state::
        AT_DE   _ASKER_SEEN
        ld      a, (hl+)
        cp      a, c
        jr      nz, 1$
        ld      a, (hl)
        cp      a, b
        jr      nz, 1$
        ld      hl, #_MAP_CONSTANT
        add     hl, bc
        ld      a, (hl)
        or      a, a
        jr      z, 1$
#if THUD_EDITS
        AT_DE   _ASKER_REVISION
        push    bc
.rept 2
        ld      a, (bc)
        cp      a, (hl)
        jr      nz, 2$
        inc     bc
        inc     hl
.endm
        ld      a, (bc)
        cp      a, (hl)
2$:     pop     bc
        jr      nz, 1$
#endif
        AT_DE   _ASKER_STATE
        ld      a, (hl)
        ret
1$:     ld      a, #THUD_NEAR_SLOPE
        ret
