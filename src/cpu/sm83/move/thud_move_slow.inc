/* The slow lane: a pixel at a time, on a copy of the body in scratch memory.
 *
 * Cells are numbered in a byte from the box's first, which is FIRST. Where the box has a cell of
 * margin all round inside its bank, and a whole metatile above and to the left, those cells are the
 * window, and reading them is quick. */
#if METATILES
#define FIRST 2
#define PAST_MARGIN (OUTER - CELL) /* a pixel's bits that are 0 if it has no margin */
#else
#define FIRST 1
#define PAST_MARGIN OUTER
#endif
#define CARRIED_ROUND 2 /* in unsettled */

/* The slope lanes start here. They are entered only by TO_SLOPES. */
#if BANKED_SLOPES
#define BANK_AREA(bank) BANK_AREA_PASTE(bank)
#define BANK_AREA_PASTE(bank) _CODE_##bank
        .area   BANK_AREA(THUD_SLOPES_BANK)
#endif

/* In: de = body. Sets window_bank to that of its cells. Clobbers: a, hl. */
.macro  FIND_BANK
        ld      hl, #B_BANK
        add     hl, de
        ld      a, (hl)
        or      a, a
        jr      nz, 98$
        ld      a, (game_bank)
98$:    ld      (window_bank), a
.endm

/* In: de = body. Out: a = the sides blocked. */
slow_lane:
#if HILL_LANE
        ld      hl, #B_ON_HILL
        add     hl, de
        ld      a, (hl)
        dec     a
        jp      z, hill_lane
        inc     a
        call    z, try_hill
        dec     a
        jp      z, hill_lane
#endif
        call    load
        ld      de, #B_FX
        call    body_field
        ld      d, h
        ld      e, l
        inc     hl
        ld      b, #THUD_LEFT
        call    slow_axis
and_then_y:
        push    af
        ld      de, #B_VY
        call    body_field
        ld      d, h
        ld      e, l
        inc     de
        inc     de
        ld      b, #THUD_TOP
        call    slow_axis
        pop     bc
        or      a, b
        jr      store

/* Finishes a move that a look began. In: de = body, b = the side, c = the pixels to go. */
take_slope:
        push    bc
#if HILL_LANE
        call    try_hill
        dec     a
        jr      nz, 1$
        pop     bc
        jp      take_over
1$:
#endif
        call    load
        ld      hl, #unsettled
        inc     (hl)
slide_and_finish:
        pop     bc
        ld      a, b
        and     a, #THUD_X_SIDES
        jr      z, 1$
        ld      de, #B_FX
        call    2$
        jr      and_then_y
1$:     ld      de, #B_FY
        call    2$
        jr      store
2$:     call    body_field
        ld      d, h
        ld      e, l
        jp      slow_slide

/* Copies the scratch back. In and out: a = the sides blocked. */
store:
        push    af
        ld      hl, #body
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        BODY    B_STATE
        ld      a, (state)
        ld      (hl), a
        ld      hl, #B_SHAPES
        add     hl, de
        ld      a, (met_shapes)
        or      a, (hl)
        ld      (hl), a
        BODY    B_X
        ld      a, (last_x)
        ld      b, a
        ld      a, (at_x)
        call    store_low
        ld      a, (at_x + 1)
        ld      (hl+), a
        push    bc
        ld      a, (last_y)
        ld      b, a
        ld      a, (at_y)
        call    store_low
        ld      a, (at_y + 1)
        ld      (hl+), a
        ld      a, c
        pop     bc
        or      a, c
        and     a, #OUTER
        ld      c, a                    /* whether any edge changed cell */
        ld      a, (unsettled)
        or      a, a
        jr      nz, 1$
        or      a, c
        jr      z, 2$
        /* Still among slopes and in no zone: only the cell and the counts have to follow. */
        ld      a, (met_shapes)
        and     a, #THUD_ANY_SLOPE
        jr      z, 1$
        BODY    B_ZONES
        ld      a, (met_zones)
        or      a, (hl)
        ld      hl, #strayed
        or      a, (hl)
        jr      nz, 1$
        call    count_cells
        ld      a, (at_x + 2)
        ld      b, a
        ld      a, (at_y + 2)
        ld      c, a
        ld      hl, #window_stride
        push    de
        call    window_address
        pop     de
        ld      a, l
        ld      b, h
        BODY    B_CELL
        ld      (hl+), a
        ld      (hl), b
#if HILL_LANE
        ld      hl, #B_ON_HILL
        add     hl, de
        ld      (hl), #0
#endif
        jr      2$
1$:
        ld      a, (met_shapes)
        and     a, #THUD_ANY_SLOPE
        push    af
#if BANKED_SLOPES
        call    settle_in_game_bank
#else
        call    settle
#endif
        pop     bc
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(THUD_X_SIDES | THUD_TOP)
        jr      z, 2$
        and     a, #THUD_TOP
        or      a, b
        jr      z, 2$
        set     SLOW_BIT, (hl)          /* a slope can stop blocking with no change of cell */
2$:     pop     af
        ret

/* In: a = a coordinate's new low byte, hl = the old one, b = the box's last pixel from there.
 * Out: c = the bits in which its first or last pixel changed, hl = the next byte. */
store_low:
        ld      c, a
        ld      a, (hl)
        add     a, b
        push    af
        ld      a, c
        add     a, b
        ld      b, a
        pop     af
        xor     a, b
        ld      b, a
        ld      a, (hl)
        ld      (hl), c
        inc     hl
        xor     a, c
        or      a, b
        ld      c, a
        ret

/* Copies a body into the scratch. In: de = body. Clobbers: all. */
load:
        ld      hl, #body
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      b, d
        ld      c, e
        ld      a, (bc)
        ld      (hl+), a                /* map */
        inc     bc
        ld      a, (bc)
        ld      (hl+), a
        inc     bc
        ld      a, (bc)
        ld      (hl+), a                /* state */
        inc     bc
        inc     bc
        inc     bc
        inc     bc
        call    load_axis
        call    load_axis
        ld      a, (bc)
        dec     a
        ld      (hl+), a                /* last_x */
        inc     bc
        ld      a, (bc)
        dec     a
        ld      (hl+), a                /* last_y */
        xor     a, a
        ld      (hl+), a                /* met_zones */
        ld      (hl+), a                /* met_shapes */
        ld      (hl+), a                /* unsettled */
        ld      (hl), #1                /* strayed, until there is a window */
        inc     hl
        ld      (hl), #128              /* last_read */
        ld      (window), a
#if THUD_BANKS && !BANKED_SLOPES
        CURRENT_BANK
        ld      (game_bank), a
        ld      (code_bank), a
#endif
#if METATILES
        MAP_OF_BODY
        ld      bc, #M_METATILES
        add     hl, bc
        ld      a, (hl+)
        ld      (metatiles), a
        ld      a, (hl)
        ld      (metatiles + 1), a
#endif
        ld      hl, #B_SHAPES
        add     hl, de
        ld      a, (hl)
        ld      (old_shapes), a
        ld      hl, #(B_CELL + 1)
        add     hl, de
        ld      a, (hl)
        inc     a
        ret     z
        BODY    B_X
        ld      a, (hl+)
        ld      c, a
        and     a, #PAST_MARGIN
        or      a, (hl)
        ret     z
        inc     hl
#if THUD_BANKS
        push    bc
        ld      a, (hl+)
        and     a, #PAST_MARGIN
        ld      c, a
        ld      a, (hl)
        call    in_band
        pop     bc
        ret     z
        call    at_band_bottom
        ret     c
        BODY    B_Y
        ld      b, (hl)
        inc     hl
#else
        ld      a, (hl+)
        ld      b, a
        and     a, #PAST_MARGIN
        or      a, (hl)
        ret     z
#endif
        inc     hl
        ld      a, (hl+)
        add     a, c
        ld      c, a
        ld      a, (hl)
        add     a, b
        ld      b, a
        QUICK
        ld      a, (hl+)
        sub     a, b
        and     a, #OUTER
        ld      a, #THUD_BOTTOM
        call    z, at_edge
        ret     z
        ld      a, (hl+)
        sub     a, c
        and     a, #OUTER
        ld      a, #THUD_RIGHT
        call    z, at_edge
        ret     z
        push    de
        ld      de, #window_stride
        ld      a, (hl+)
        ld      (de), a
        ld      c, a
        inc     de
        ld      a, (hl+)
        ld      (de), a
        ld      b, a
        ld      de, #lookup
.rept 3 + 2 * THUD_EDITS
        ld      a, (hl+)
        ld      (de), a
        inc     de
.endm
        ld      a, (hl)
        ld      (de), a
        pop     de
#if THUD_BANKS
        FIND_BANK
#endif
        BODY    B_COLS
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      e, a
#if !METATILES
        sla     c                       /* window_address adds the stride once too often */
        rl      b
#endif
        ld      a, (hl+)
        scf
        sbc     a, c
        ld      c, a
        ld      a, (hl)
        sbc     a, b
        ld      hl, #(window_cell + 1)
        ld      (hl-), a
        ld      (hl), c
        ld      hl, #window
#if METATILES
        ld      a, (at_x + 2)
        scf
        adc     a, d
        ld      (hl+), a
        ld      a, (at_y + 2)
        scf
        adc     a, e
#else
        ld      a, d
        add     a, #2
        ld      (hl+), a
        ld      a, e
        add     a, #2
#endif
        ld      (hl), a
        xor     a, a
        ld      (strayed), a
        ret

load_axis:
        ld      a, (bc)
        ld      (hl+), a
#if METATILES
        and     a, #CELL
        push    af
#endif
        inc     bc
        ld      a, (bc)
        ld      (hl+), a
        inc     bc
        ld      (hl), #FIRST
#if METATILES
        pop     af
        jr      z, 1$
        inc     (hl)
1$:
#endif
        inc     hl
        ret

/* Reads the zones and slopes under the box. In: de = body. Clobbers: all but de. */
slow_survey:
        push    de
        call    load
        ld      a, (last_x)
        call    column_at
        ld      e, b
        call    row_of_feet
        push    hl
        push    bc
1$:     call    3$
        ld      a, (at_y + 2)
        cp      a, c
        jr      z, 2$
        dec     c
        jr      1$
2$:     pop     bc
        pop     hl
        ld      a, (met_zones)
        push    af
        inc     c
        ld      a, l
        inc     a
        and     a, #INNER
        call    z, 3$
        pop     af
        pop     de
        BODY    B_ZONES
        ld      (hl), a
        ld      a, (met_shapes)
        ld      hl, #B_SHAPES
        add     hl, de
        ld      (hl), a
        and     a, #THUD_ANY_SLOPE
        ret     z
        BODY    B_STATE
        set     SLOW_BIT, (hl)
        ret
3$:     ld      a, (at_x + 2)
        ld      b, a
4$:     call    read
        ld      a, b
        cp      a, e
        ret     z
        inc     b
        jr      4$
