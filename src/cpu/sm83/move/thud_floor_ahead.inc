/* thud_floor_ahead. In: de = body, bc = map, and the side and drop on the stack. Out: a.
 * Throughout, de and bc are the toe's column and row, and ASK(FEET) is its place in that row. */
#if THUD_SLOPES
        AT_DE   _ASKER_STATE
        ld      a, (hl)
        ld      (_state), a
#endif
        BEGIN_READING
        FIND_FEET _ASKER_BOX
#if THUD_SLOPES
        ld      (_width), a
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
2$:     ld      a, e
#if THUD_SLOPES
        ld      (_toe_x), a
#endif
        PIXEL_TO_CELL d
        ld      e, a

/* On level ground one cell is likely to settle it. The state is only a hint, so it may be stale. */
#if THUD_SLOPES
        ld      a, (_state)
        and     a, #(THUD_NEAR_SLOPE | THUD_BOTTOM)
        cp      a, #THUD_BOTTOM
        jr      nz, try_falling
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
#if !THUD_SLOPES
        xor     a, a
        RETURN_PAST 2
#endif
