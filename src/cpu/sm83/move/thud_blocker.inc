#define HIT_SLOPE_BIT 6

/* The arguments, from the stack pointer once the map is pushed. */
#define SIDE 4
#define CELL 5

/* thud_blocker. In: de = body, bc = map, and the side and cell on the stack. Out: bc. */
        push    bc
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

wall:
#if THUD_SLOPES
        BEGIN_READING
#endif
        AT_DE   _BLOCKED_ROW
        FOLLOW
        push    hl
        AT_DE   _ASKER_STATE
        ld      b, (hl)
        AT_DE   _ASKER_BOX+4
        ld      a, (hl-)
        dec     hl
        dec     hl
        ld      d, (hl)
        dec     hl
        ld      e, (hl)
        ldhl    sp, #(2 + SIDE)
        ld      c, (hl)

/* In: de = x, a = w, b = the body's state, c = the side. */
#if THUD_SLOPES
        bit     HIT_SLOPE_BIT, b
        jr      nz, wall_at_middle
#endif
        dec     a
        bit     0, c                    /* THUD_LEFT */
        jr      z, 1$
        xor     a, a
1$:     call    column_of
        call    step
        pop     bc

/* In: de and bc = the column and row. */
report:
        ldhl    sp, #CELL
        FOLLOW
        push    hl
        push    bc
        ld      b, d
        ld      c, e
        ldhl    sp, #4
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        call    _thud_report_cell
        pop     hl
        RETURN_PAST 3

#if THUD_SLOPES
wall_at_middle:
        bit     0, c
        jr      z, 1$
        dec     a
1$:     srl     a
        call    step
        call    column_of
        pop     bc
        READ_SHAPE
        or      a, a
        jr      nz, report
        ldhl    sp, #SIDE
        push    bc
        ld      c, (hl)
        inc     c                       /* bit 0 becomes the other side's */
        call    step
        pop     bc
        jr      report
#endif

/* Moves de one toward the side in c. */
step:
        inc     de
        bit     0, c
        ret     z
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
