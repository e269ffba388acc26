/* look_right, look_left, look_down, look_up: find and read the line of cells ahead of the box.
 * In: de = body, b = its state, c = the pixels to go, a = those to the line, and hl = x or y, but
 *     for look_right l = -(x + w).
 * Out: no carry if it enters the line, with its zones added and in b, and hl = body->cols.
 *      Else z if it only touches a clear one, or nz if it is blocked after c pixels, with b = 0.
 *      A move that is longer than a cell, or meets a slope, is finished without returning here.
 *
 * While a line is read, the stack holds a frame: the body, the pixels to go, and a byte with the
 * side in its high four bits and the pixels to the line in the rest. */
.macro  PUSH_FRAME side_bit
#if !THUD_SLOPES
        bit     SLOW_BIT, b
#endif
        ld      b, a
        set     (side_bit + 4), b
        push    bc
        push    de
#if !THUD_SLOPES
        NEAR    nz, off_map
#endif
.endm

look_up:
        PUSH_FRAME 2
#if THUD_BANKS
        ld      c, (hl)
        ENTER_BANK
        QUICK_START
        ld      a, (hl+)                /* band_low */
        and     a, c
        jr      nz, 1$
        push    hl
        BODY    B_Y
        call    at_band_top
        pop     hl
        jp      z, past_edge
1$:
#else
        ld      a, (hl+)
        and     a, #OUTER
        or      a, (hl)
        NEAR    z, off_map
#endif
#if METATILES
        ld      a, #255
        jr      read_row
#else
#if !THUD_BANKS
        QUICK
#endif
        inc     hl
        xor     a, a
        jr      read_row
#endif

look_down:
        PUSH_FRAME 3
        ld      a, (hl+)
        inc     hl
        inc     hl
        add     a, (hl)
        ld      c, a
        ENTER_BANK
        QUICK_START
#if THUD_BANKS
        xor     a, a
        sub     a, c
        and     a, (hl)                 /* band_low */
        inc     hl
        jr      z, near_band_bottom
down_in_band:
#endif
        ld      a, (hl+)
        sub     a, c
        and     a, #OUTER
        jr      z, near_bottom_edge
read_below:
#if METATILES
        BODY    B_ROWS
        ld      a, (hl)
read_row:
        call    expand_row
#else

/* In: hl = width_low, z for the row above. */
read_row:
        inc     hl
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl)
        BODY    B_COLS
        ld      d, (hl)
        ld      e, a
        push    de
        inc     hl
        ld      a, (hl+)
        ld      e, (hl)
        inc     hl
        ld      h, (hl)
        jr      z, 3$
        ld      l, e
1$:     add     hl, bc
        dec     a
        jr      nz, 1$
2$:     pop     bc
        ld      de, #1
#endif
        NEAR    read_line
#if !METATILES
3$:     ld      a, e
        sub     a, c
        ld      l, a
        ld      a, h
        sbc     a, b
        ld      h, a
        jr      2$
#endif

#if THUD_BANKS
near_band_bottom:
        push    hl
        call    at_band_bottom
        pop     hl
        jr      nc, down_in_band
        jr      past_edge
#endif
near_bottom_edge:
        ld      a, #THUD_BOTTOM
        call    at_edge
        jr      nz, read_below
past_edge:
        LEAVE_BANK

/* The line is not where body->cell says: it is past an edge or in another bank, or the box is. */
off_map:
#if THUD_SLOPES
        jp      hand_over
#else
        ldhl    sp, #3
        ld      a, (hl)
        BODY    B_COLS
        cp      a, #(THUD_TOP << 4)
        jr      nc, 1$
        inc     hl
1$:     ld      b, (hl)
        ANYWHERE
        ld      c, #0
        NEAR    look_up_line
#endif

look_left:
        PUSH_FRAME 0
        ld      a, (hl+)
        and     a, #OUTER
        or      a, (hl)
        jr      z, off_map
        ENTER_BANK
#if METATILES
        ld      a, #255
        call    expand_column
        jr      read_line
#else
        BODY    B_ROWS
        ld      a, (hl+)
        ld      b, a
        FOLLOW
        dec     hl
        push    hl
        STRIDE
        jr      read_column
#endif

near_right_edge:
        ld      a, #THUD_RIGHT
        call    at_edge
#if METATILES
        jr      nz, read_right
#else
        jr      nz, read_column
        pop     hl
#endif
        NEAR    past_edge

look_right:
        PUSH_FRAME 1
        ld      c, l
        ENTER_BANK
#if !METATILES
        BODY    B_COLS
        ld      a, (hl+)
        ld      b, (hl)
        inc     hl
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     push    hl
#endif
        QUICK
        inc     hl
        ld      a, (hl+)
        add     a, c
        and     a, #OUTER
        jr      z, near_right_edge
#if METATILES
read_right:
        BODY    B_COLS
        ld      a, (hl)
        call    expand_column
#else
read_column:
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      c, (hl)
        pop     hl
#endif
