/* The crossing lane, right and left. */

right_touch:
        BODY    B_W
        ld      a, (hl)
        BODY    B_X
        add     a, (hl)
        push    bc
        ld      b, a
        and     a, #INNER
        jr      z, right_lead
        pop     bc
        jp      skip_x

/* In: hl = x. The left edge crosses, and perhaps the right one. */
right_trail:
        ld      a, c
        cp      a, #(CELL + 1)
        jp      nc, long_x
        BODY    B_W
        ld      a, (hl)
        BODY    B_X
        add     a, (hl)
        dec     a
        or      a, #OUTER
        add     a, c
        jp      nc, right_leave
        push    bc
        BODY    B_W
        ld      b, (hl)
        BODY    B_X
        ld      a, (hl)
        jr      right_edge

/* In: hl = w, with x already moved. */
right_undo:
        push    bc
        ld      b, (hl)
        BODY    B_X
        ld      a, (hl)
        sub     a, c
        ld      (hl), a
right_edge:
        add     a, b
        ld      b, a

/* In: b = the low byte of x + w, and bc on the stack. */
right_lead:
        push    de
        ENTER_BANK
        BODY    B_SPAN
        ld      a, (hl+)
        ld      c, a
#if !METATILES
        and     a, #15
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 10$
        inc     h
10$:
#endif
        push    hl
        QUICK
        inc     hl
        ld      a, (hl+)
        sub     a, b
        cp      a, #CELL
        jr      c, 12$
11$:
#if METATILES
        pop     hl
        ld      a, c
        and     a, #15
        call    expand_column
#else
        COLUMN_REGISTERS
        pop     hl
#endif
        READ_COLUMN
        ld      a, c
        pop     de
        pop     bc
        inc     c
        dec     c
        jp      z, skip_x
        ADD_ZONES
        inc     (hl)
#if THUD_SLOPES
        bit     2, b                    /* the new column may have a slope overhead */
        call    nz, release_y
#endif
        jr      right_commit

12$:    call    at_right_edge
        jr      nc, 11$
        pop     hl
        jr      7$

        COLUMN_FOUND THUD_RIGHT
        pop     bc
        set     1, b
        BODY    B_W
        ld      c, (hl)
        BODY    B_STATE
        ld      a, b
        ld      (hl+), a
        ld      (hl), #255
        BODY    B_X
        xor     a, a
        sub     a, (hl)
        sub     a, c
        and     a, #INNER
        ld      c, a
        call    right_commit
        or      a, #THUD_RIGHT
        ret

right_commit:
        BODY    B_X
        ld      a, (hl)
        or      a, #OUTER
        add     a, c
        jr      c, right_leave
        ld      a, (hl)
        add     a, c
        ld      (hl), a
        BODY    B_VY
        jp      move_y

/* In: hl = x. The left edge crosses. */
right_leave:
        ld      a, (hl)
        add     a, c
        ld      (hl+), a
        jr      nc, 1$
        inc     (hl)
1$:
#if METATILES
        ld      c, a
#endif
        ld      a, b
        and     a, #THUD_Y_SIDES
        call    nz, release_y
        BODY    B_ZONES
        ld      a, (hl+)
        dec     (hl)
#if METATILES
        bit     THUD_LOG2(CELL), c
        jr      nz, left_zones
#endif
        inc     hl
        inc     (hl)
        jr      nz, left_zones
        inc     hl
        inc     (hl)

/* A column has been left, and with it perhaps a zone. In: a = the zones. */
left_zones:
        or      a, a
        jr      nz, 1$
        BODY    B_VY
        jp      move_y
1$:     push    af                      /* looking after Y saves looking twice */
        push    de
        BODY    B_ZONES
        ld      (hl), #0
        call    skip_x
        pop     de
        pop     bc
        push    af
        BODY    B_ZONES
        ld      a, (hl)
        or      a, b
        cp      a, (hl)
        call    nz, survey
        pop     af
        ret

left_touch:
        ld      a, (hl)
        and     a, #INNER
        jp      nz, skip_x

/* In: hl = x, c = minus the pixels to go. */
left_lead:
        xor     a, a
        sub     a, c
        ld      c, a
        cp      a, #(CELL + 1)
        jp      nc, long_x
        push    bc
        push    de
        ld      a, (hl+)
        and     a, #OUTER
        or      a, (hl)
        push    af
        ENTER_BANK
        pop     af
        jr      z, 7$
#if METATILES
        ld      a, #255
        call    expand_column
#else
        BODY    B_SPAN
        ld      a, (hl+)
        ld      c, a
        FOLLOW
        push    hl
        QUICK
        inc     hl
        inc     hl
        COLUMN_REGISTERS
        pop     hl
        dec     hl
#endif
        READ_COLUMN
        ld      a, c
        pop     de
        pop     bc
        inc     c
        dec     c
        jp      z, skip_x
        ADD_ZONES
        inc     (hl)
#if METATILES
        push    hl
        BODY    B_X
        bit     THUD_LOG2(CELL), (hl)
        pop     hl
        jr      nz, 10$
#endif
        inc     hl
        ld      a, (hl)
        sub     a, #1
        ld      (hl+), a
        jr      nc, 10$
        dec     (hl)
10$:    ld      a, b
        and     a, #THUD_Y_SIDES
        call    nz, release_y
        jr      left_commit

        COLUMN_FOUND THUD_LEFT
        pop     bc
        set     0, b
        BODY    B_STATE
        ld      a, b
        ld      (hl+), a
        ld      (hl), #0
        BODY    B_X
        ld      a, (hl)
        and     a, #INNER
        ld      c, a
        call    left_commit
        or      a, #THUD_LEFT
        ret

left_commit:
        BODY    B_X
        ld      a, (hl)
        sub     a, c
        ld      (hl+), a
        jr      nc, 1$
        dec     (hl)
1$:     inc     hl
        inc     hl
        inc     hl
        add     a, (hl)
        dec     a
        or      a, #OUTER
        add     a, c
        jp      nc, past_x

/* The right edge has crossed. A floor in the leftmost column still holds. */
left_trail:
        ld      a, b
        and     a, #THUD_Y_SIDES
        jr      z, 1$
        BODY    B_HIT_COL
        ld      a, (hl)
        or      a, a
        call    nz, release_y
1$:     BODY    B_ZONES
        ld      a, (hl+)
        dec     (hl)
        jp      left_zones
