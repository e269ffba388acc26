/* The arguments, from the return address. */
#define COL 2
#define HEAD_ROW_GIVEN 6
#define FEET_ROW_GIVEN 8

/* thud_hill. In: de = body, bc = map, and the rest on the stack. Out: a. */
        call    _thud_kernel_begin_asking
        call    _thud_kernel_measure
        ldhl    sp, #HEAD_ROW_GIVEN
        ld      b, (hl)
        ldhl    sp, #FEET_ROW_GIVEN
        ld      c, (hl)
        ldhl    sp, #COL
        ld      e, (hl)
        ld      hl, #ASK(HEAD_ROW)
        call    reach_row
        ld      b, c
        ld      hl, #ASK(FEET_ROW)
        call    reach_row
        ldhl    sp, #(COL + 1)
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        call    _thud_kernel_read
        ld      h, a
        ccf
        jr      nc, 1$
        or      a, a
        call    nz, _thud_kernel_is_hill
1$:     sbc     a, a
        RETURN_PAST 8

/* In: hl = head_row or feet_row, b = what it is to be, e = the cell's column. Pixels there are
 * never behind a surface if the box has yet to enter that row, or if the cell holds its middle. */
reach_row:
        ld      a, (hl)
        ld      (hl), b
        cp      a, b
        jr      nz, 1$
        ld      a, (ASK(LEFT_COL))
        cp      a, e
        jr      z, 1$
        ld      a, (ASK(RIGHT_COL))
        cp      a, e
        ret     nz
1$:     inc     hl
        inc     hl
        ld      (hl), #0
        ret
