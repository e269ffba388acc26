/* The crossing lane, down and up. */

/* In: hl = y, b = h. */
down_event:
        ld      a, c
        cp      a, #(CELL + 1)
        jp      nc, long_y
#if THUD_SLOPES
        add     a, (hl)
        add     a, b
        and     a, #INNER
        jr      nz, 1$
        push    de
        call    1$
        pop     de
        or      a, a
        ret     nz
        BODY    B_STATE
        bit     SLOW_BIT, (hl)
        ret     nz
        BODY    B_FY                    /* it has arrived flush: look for slopes under the feet */
        ld      a, (hl)
        push    af
        push    hl
        BODY    B_H
        ld      b, (hl)
        BODY    B_Y
        ld      c, #0
        call    down_lead
        pop     hl
        pop     af
        ld      (hl), a
        xor     a, a
        ret
1$:
#endif
        ld      a, (hl)
        add     a, b
        dec     a
        or      a, #OUTER
        add     a, c
        jr      c, down_lead
        ld      b, #0
        jp      down_commit

/* In: hl = y, b = h. */
down_lead:
        push    bc
        push    de
        ld      a, (hl)
        add     a, b
        ld      b, a
        ENTER_BANK
        BODY    B_SPAN
        ld      a, (hl+)
        ld      c, a
        FOLLOW
        push    hl
#if THUD_BANKS
        QUICK_START
        xor     a, a
        sub     a, b
        and     a, (hl)                 /* band_low */
        inc     hl
        jr      z, 13$
#else
        QUICK
#endif
        ld      a, (hl+)
        sub     a, b
        cp      a, #CELL
        jr      c, 12$
11$:
#if METATILES
        pop     hl
        ld      a, c
        swap    a
        and     a, #15
        call    expand_row
#else
        inc     hl
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, c
        and     a, #15
        ld      b, a
        xor     a, c
        ld      c, (hl)
        pop     hl
10$:    add     hl, de
        sub     a, #16
        jr      nz, 10$
#endif
        READ_ROW
        ld      a, c
        pop     de
        pop     bc
        ld      b, a
        xor     a, a
        cp      a, c
        ret     z
        ld      a, b
        ADD_ZONES
        ld      a, (hl)
        add     a, #16
        ld      (hl), a
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - PRESSED)
        ld      (hl), a
        BODY    B_Y
        jr      down_commit

#if THUD_BANKS
13$:    inc     hl
#endif
12$:    call    at_bottom_edge
#if THUD_BANKS
        push    hl
        call    nc, at_band_bottom
        pop     hl
#endif
        jr      nc, 11$
        pop     hl
        jr      7$

        ROW_FOUND THUD_BOTTOM
        pop     bc
        BODY    B_FY
        ld      (hl), #255
        BODY    B_Y
        xor     a, a
        sub     a, (hl)
        sub     a, b
        and     a, #INNER
        ld      c, a
        ld      b, #0
        call    nz, down_commit
        ld      b, #THUD_BOTTOM

/* In: b = THUD_TOP or THUD_BOTTOM. Remembers that it is blocked, and returns it. */
press_y:
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - THUD_Y_SIDES)
        or      a, b
        ld      (hl), a
        ld      a, b
        ret

/* In: hl = y, b = the zones of any row just entered. Out: a = 0, de = body. */
down_commit:
        ld      a, (hl)
        add     a, c
        ld      (hl+), a
        jr      nc, 1$
        inc     (hl)
1$:
#if METATILES
        ld      h, a
#endif
        and     a, #INNER
        cp      a, c
        ld      a, #0
        ret     nc
#if METATILES
        bit     THUD_LOG2(CELL), h
        jr      nz, left_row
#endif
        CELL_DOWN

/* A row has been left. Zones that the row just entered also has need no second look. */
left_row:
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - PRESSED)
        ld      (hl), a
        BODY    B_SPAN
        ld      a, (hl)
        sub     a, #16
        ld      (hl-), a
        ld      a, (hl)
        sub     a, b
        ret     z
        ld      a, (hl)
        call    survey
        xor     a, a
        ret

up_touch:
        BODY    B_Y
        ld      a, (hl)
        and     a, #INNER
        jr      z, up_lead
        xor     a, a
        ret

/* In: hl = y, c = minus the pixels to go. */
up_lead:
        xor     a, a
        sub     a, c
        ld      c, a
        cp      a, #(CELL + 1)
        jp      nc, long_y
        push    bc
        push    de
#if THUD_BANKS
        call    at_band_top
        push    af
        ENTER_BANK
        pop     af
#else
        ld      a, (hl+)
        and     a, #OUTER
        or      a, (hl)
#endif
        jr      z, 7$
#if METATILES
        ld      a, #255
        call    expand_row
#else
        QUICK
        inc     hl
        inc     hl
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, (hl)
        BODY    B_SPAN
        ld      d, a
        ld      e, c
        ld      c, b
        ld      a, (hl+)
        and     a, #15
        ld      b, a
        ld      a, (hl+)
        ld      h, (hl)
        sub     a, e
        ld      l, a
        ld      a, h
        sbc     a, d
        ld      h, a
#endif
        READ_ROW
        ld      a, c
        pop     de
        pop     bc
        ld      b, a
        xor     a, a
        sub     a, c
        ret     z
        ld      c, a
        ld      a, b
        ADD_ZONES
        ld      a, (hl)
        add     a, #16
        ld      (hl), a
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - PRESSED)
        ld      (hl), a
        call    cell_up
        jr      up_commit

        ROW_FOUND THUD_TOP
        pop     bc
        BODY    B_FY
        xor     a, a
        ld      (hl), a
        ld      b, a
        BODY    B_Y
        ld      a, (hl)
        or      a, #OUTER
        cpl
        sub     a, #INNER
        ld      c, a
        call    nz, up_commit
        ld      b, #THUD_TOP
        jp      press_y

/* In: c = minus the pixels to go, b = the zones of any row just entered. Out: a = 0, de = body. */
up_commit:
        BODY    B_Y
        ld      a, (hl)
        add     a, c
        ld      (hl+), a
        jr      c, 1$
        dec     (hl)
1$:     inc     hl
        inc     hl
        add     a, (hl)
        dec     a
        or      a, #OUTER
        sub     a, c
        jp      nc, left_row
        xor     a, a
        ret

/* Moves body->cell up a row, before y follows. Clobbers: a, hl. */
cell_up:
#if METATILES
        BODY    B_Y
        bit     THUD_LOG2(CELL), (hl)
        ret     nz
#endif
        push    bc
        QUICK
        inc     hl
        inc     hl
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        BODY    B_CELL
        ld      a, (hl)
        sub     a, c
        ld      (hl+), a
        ld      a, (hl)
        sbc     a, b
        ld      (hl), a
        pop     bc
        ret

#if HILL_LANE
cell_down:
        CELL_DOWN
        ret
#endif
