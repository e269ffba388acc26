/* thud_embedded. In: de = body, bc = map. Out: a. */
        call    _thud_kernel_begin_asking

/* The same for the box of a question that has begun. */
_thud_kernel_embedded::
        call    _thud_kernel_measure
        ld      a, e
        call    _thud_kernel_view

/* The middle comes first, so that the hills on each side of it are known by their ramps. */
#if THUD_SLOPES
        ld      a, (ASK(RIGHT_COL))
        ld      (ASK(KNOWN_COL)), a
        push    de
        push    hl
1$:     ld      a, (ASK(LEFT_COL))
        cp      a, e
        jr      z, next_column
        inc     hl
        inc     de
        jr      1$
#endif
next_column:
        push    hl
        push    bc
next_cell:
        VIEWED_KIND
        jr      nz, examine
go_on:
        ld      a, (ASK(FEET_ROW))
        cp      a, c
        jr      z, column_clear
        inc     bc
        NEXT_VIEWED_ROW
        jr      next_cell
column_clear:
        pop     bc
        pop     hl
        ld      a, (ASK(LAST_COL))
        sub     a, e
        inc     hl
        inc     de
#if THUD_SLOPES
        jr      nz, 1$
        pop     hl
        pop     de
        push    de
        push    hl
1$:     ld      a, (ASK(LEFT_COL))
        sub     a, e
        jr      nz, next_column
        add     sp, #4
#else
        jr      nz, next_column
#endif
        ret

read_by_place:
        call    _thud_kernel_read
        jr      nc, meet
        cp      a, #THUD_SOLID          /* a solid edge is never hill */
        jr      judged
examine:
        push    hl
        LOOK_UP read_by_place
meet:
        cp      a, #THUD_SOLID
#if THUD_SLOPES
        jr      c, judged
        ld      h, a
        and     a, #(THUD_SLOPE_ONE_WAY | THUD_TOP)
        cp      a, #THUD_SLOPE_ONE_WAY
        jr      z, one_way
        call    _thud_kernel_is_hill
#endif

/* In: carry if the box may overlap the cell. */
judged:
        pop     hl
        jr      c, go_on
        add     sp, #(4 + 4 * THUD_SLOPES)
        ld      a, #1
        ret

#if THUD_SLOPES
/* It is never a wall, so it is not asked for its ramp. */
one_way:
        ld      a, e
        add     a, #128
        ld      (ASK(KNOWN_COL)), a
        scf
        jr      judged
#endif

#if THUD_DEBUG
/* In: de = a box, bc = map, and the zones that it passes on the stack. Out: a. */
_thud_box_embedded::
        ld      hl, #_MAP_COLS
        add     hl, bc
        STORE_HL_AT _thud_kernel_ask
        ldhl    sp, #2
        ld      a, (hl)
        ld      hl, #ASK(PASSES)
        ld      (hl-), a
        ld      a, d
        ld      (hl-), a
        ld      (hl), e
        call    _thud_kernel_embedded
        RETURN_PAST 1
#endif
