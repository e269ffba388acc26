/* Entering a line of cells that are all of kind 0, as most are, without setting up a cursor.
 * In: bc = a leg that enters the line, which is kept. Out: z if it now counts as the box's. */

/* Returns nz unless the leg is under a cell, kind 0 is empty and nothing is due. */
.macro  ONLY_IF_PLAIN
        ld      a, c
        dec     a
        cp      a, #INNER
        ccf
        sbc     a, a
        ret     nz
        ld      hl, #PAGE_MAP
        ld      a, (de)
        cp      a, (hl)
        ret     nz
        inc     hl
        inc     de
        ld      a, (de)
        dec     de
        sub     a, (hl)
        inc     hl
        or      a, (hl)
        BODY    B_FLAGS
        or      a, (hl)
        ret     nz
.endm

/* In: hl = a cell, b = how many, de = the step. Out: a = their kinds ORed, b = the next one's. */
.macro  OR_KINDS ?next
        ENTER_BANK
        xor     a, a
next:   or      a, (hl)
        add     hl, de
        dec     b
        jr      nz, next
        ld      b, (hl)
#if THUD_BANKS
        ld      e, a
        LEAVE_BANK
        ld      a, e
#endif
.endm

/* In: hl = the flags. Out: hl = the cell. */
.macro  NOTE_BANK
        inc     hl
        ld      a, (hl+)
#if THUD_BANKS
        ld      (LEVEL_BANK), a
#endif
.endm

quick_column:
        ONLY_IF_PLAIN
        push    bc
        push    de
        NOTE_BANK
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        bit     LEFT_BIT, b
        jr      z, 1$
        dec     de
        sub     a, #1
        ld      c, a
        jr      nc, 3$
        jr      not_quick_in_map
1$:     add     a, (hl)
        ld      c, a
        ld      a, e
        add     a, (hl)
        ld      e, a
        jr      nc, 2$
        inc     d
2$:     ld      a, (COLS_LOW)
        cp      a, c
        jr      z, not_quick_in_map
3$:     inc     hl
        inc     hl
        ld      b, (hl)
        ld      h, d
        ld      l, e
        LOAD_DE STRIDE
        OR_KINDS
        pop     de
        or      a, a
        jr      nz, not_quick
        call    feet_gap
        jr      nz, quick_entry
        BODY    B_ROW
        ld      a, (hl+)
        add     a, (hl)
        ld      hl, #ROWS_LOW
        cp      a, (hl)
        jr      z, not_quick
        inc     hl
        and     a, (hl)
        jr      z, not_quick
        inc     hl
        ld      a, b
        or      a, a
        jr      z, quick_drop
        cp      a, (hl)                 /* SOLID_KIND */
        jr      nz, not_quick
        BODY    B_SUPPORT
        ld      (hl), c
        BODY    B_STATE
        res     TOP_BIT, (hl)
        set     BOTTOM_BIT, (hl)
quick_entry:
        pop     bc
        call    count_column
        xor     a, a
        ret
quick_drop:
        BODY    B_LEDGES
        or      a, (hl)
        jr      z, quick_entry
        push    de
not_quick_in_map:
        pop     de
not_quick:
        pop     bc
        or      a, #1
        ret

/* With slopes, the leg may instead end flush with the row below, which is then only read. */
quick_row:
        ONLY_IF_PLAIN
        push    bc
        push    de
        NOTE_BANK
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        push    de
        inc     hl
        ld      a, (hl+)
        bit     TOP_BIT, b
        ld      b, a                    /* the columns */
        LOAD_DE STRIDE
        ld      a, (hl+)
        ld      c, (hl)
        ld      hl, #ROWS_LOW
        jr      nz, 2$
        add     a, c
        cp      a, (hl)
        jr      z, 3$
        inc     hl
        and     a, (hl)
        pop     hl
        jr      z, not_quick_in_map
1$:     add     hl, de
        dec     c
        jr      nz, 1$
        jr      4$
2$:     inc     hl
        and     a, (hl)
3$:     pop     hl
        jr      z, not_quick_in_map
        PREVIOUS_ROW
4$:     push    hl
        ld      de, #1
        OR_KINDS
        pop     bc
        pop     de
        or      a, a
        jp      nz, not_quick
        pop     hl
        push    hl
#if THUD_SLOPES
        bit     TOP_BIT, h
        jr      nz, 7$
        ld      b, l
        call    feet_gap
        jr      z, 5$
        add     a, b
        cp      a, #CELL
        jr      z, 6$
5$:     ld      h, #0
#endif
7$:     call    add_row
6$:     pop     bc
        xor     a, a
        ret
