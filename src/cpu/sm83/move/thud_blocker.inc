#define HIT_SLOPE_BIT 6

/* The arguments, from the return address. */
#define SIDE 2
#define CELL 3

/* thud_blocker. In: de = body, bc = map, and the side and cell on the stack. Out: bc. */
        call    _thud_kernel_begin_asking
        ldhl    sp, #SIDE
        ld      a, (hl)
        cp      a, #THUD_TOP
        jr      c, wall
        call    _thud_kernel_begin_columns
1$:     push    bc
        call    _thud_kernel_column_blocker
        pop     hl
        jr      nz, report
        ld      a, (ASK(LAST_COL))
        cp      a, e
        jr      z, report
        inc     de
        ld      b, h
        ld      c, l
        jr      1$

/* In: de = the box. The wall is at the pixel beside its leading edge, or its leading middle
 * pixel. */
wall:
        ld      c, a
        AT_DE   _BLOCKED_ROW-_ASKER_BOX
        FOLLOW
        push    hl
        AT_DE   _ASKER_STATE-_ASKER_BOX
        ld      b, (hl)
        AT_DE   4
        ld      a, (hl-)                /* w */
        dec     hl
        dec     hl
        ld      d, (hl)
        dec     hl
        ld      e, (hl)
        dec     c                       /* 0 for THUD_LEFT, or 1 */
#if THUD_SLOPES
        bit     HIT_SLOPE_BIT, b
        jr      nz, wall_at_middle
#endif
        dec     a
        inc     c
        dec     c
        jr      nz, 1$
        xor     a, a
1$:     call    column_of
        call    step
        pop     bc

/* In: de and bc = the column and row. */
report:
        ldhl    sp, #CELL
        FOLLOW
        call    _thud_kernel_report
        RETURN_PAST 3

#if THUD_SLOPES
wall_at_middle:
        dec     a
        add     a, c
        srl     a
        call    step
        call    column_of
        pop     bc
        call    _thud_kernel_read
        or      a, a
        jr      nz, report
        ldhl    sp, #SIDE
        push    bc
        ld      c, (hl)                 /* whose bit 0 is for the other way */
        call    step
        pop     bc
        jr      report
#endif

/* Moves de on by one if bit 0 of c is set, or else back. */
step:
        inc     de
        bit     0, c
        ret     nz
        dec     de
        dec     de
        ret

/* Out: de = the column of the pixel de + a. Clobbers: a. */
column_of:
        add     a, e
        jr      nc, 1$
        inc     d
1$:     PIXEL_TO_CELL d
        ld      e, a
        ret
