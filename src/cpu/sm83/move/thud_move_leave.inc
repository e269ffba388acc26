/* The trailing edge has left a line of cells, and the box has moved. body->cell, the count of cells
 * and the zones follow it, and it forgets what it pressed on along the other axis. */

/* In: hl = x, whose high byte is still to be carried. */
right_leave:
        ld      a, (hl+)
        cp      a, c
        jr      nc, 1$
        inc     (hl)
1$:     LEFT_BY THUD_RIGHT
#if METATILES
        and     a, #CELL
        jr      nz, left_column
#endif
        BODY    B_CELL
        inc     (hl)
        jr      nz, left_column
        inc     hl
        inc     (hl)
#if !THUD_SLOPES
        jr      left_column
#endif
left_leave:
        LEFT_BY THUD_LEFT
left_column:
#if THUD_SLOPES
        ld      a, b
        and     a, #THUD_Y_SIDES
        call    nz, release_y
#else
        ld      a, b
        and     a, #(SLOW | THUD_Y_SIDES)
        jr      z, 1$
        call    release_y
        rla
        jr      c, 3$
#endif
1$:     BODY    B_COLS
        dec     (hl)
        dec     hl
        ld      a, (hl)
        or      a, a
        jp      z, skip_x
        push    af                      /* looking for its zones after Y saves looking twice */
        ld      (hl), #0
        call    skip_x
        pop     bc
        push    af
        BODY    B_ZONES
        ld      a, (hl)
        or      a, b
        cp      a, (hl)
        call    nz, survey
        pop     af
        ret
#if !THUD_SLOPES
3$:     call    strayed
        REREAD_STATE
        jp      skip_x
#endif

/* In: hl = y, whose high byte is still to be carried, b = the zones of any row just entered. */
down_leave:
        ld      a, (hl+)
        cp      a, c
        jr      nc, 1$
        inc     (hl)
1$:
#if METATILES
        and     a, #CELL
        jr      nz, 2$
#endif
        CELL_DOWN c
2$:
#if !THUD_SLOPES
        LEFT_BY THUD_BOTTOM
        jr      left_row
#endif
up_leave:
        LEFT_BY THUD_TOP
left_row:
        RELEASE_X
#if !THUD_SLOPES
        rla
        jr      c, 1$
#endif
        BODY    B_ROWS
        dec     (hl)
        dec     hl
        dec     hl
        ld      a, (hl)
        cp      a, b
        call    nz, survey              /* unless the row just entered has every zone */
        xor     a, a
        ret
#if !THUD_SLOPES
1$:     call    strayed
        xor     a, a
        ret
#endif
