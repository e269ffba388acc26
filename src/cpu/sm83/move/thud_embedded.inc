/* thud_embedded. In: de = body, bc = map. Out: a. */
        BEGIN_ASKING

/* The same for the box of a question that has begun. */
_thud_kernel_embedded::
        call    _thud_kernel_measure
next_row:
        push    de
next_cell:
        LOAD_HL_FROM _thud_kernel_ask
        call    _thud_kernel_shape
        jr      c, edge
        cp      a, #THUD_SOLID
        jr      nc, meet
go_on:
        ld      a, (ASK(LAST_COL))
        cp      a, e
        inc     de
        jr      nz, next_cell
        pop     de
        ld      a, (ASK(FEET_ROW))
        sub     a, c
        inc     bc
        jr      nz, next_row
        ret

/* A solid edge is never hill. */
edge:
        or      a, a
        jr      z, go_on
        jr      embedded

/* In: a = a solid or a slope, h = its zones. */
meet:
        ld      l, a
        ld      a, (ASK(PASSES))
        and     a, h
        jr      nz, go_on
#if THUD_SLOPES
        ld      h, l
        ld      a, l
        and     a, #(THUD_SLOPE_ONE_WAY | THUD_TOP)
        cp      a, #THUD_SLOPE_ONE_WAY
        jr      z, go_on
        push    de
        push    bc
        call    _thud_kernel_is_hill
        pop     bc
        pop     de
        jr      c, go_on
#endif
embedded:
        pop     de
        ld      a, #1
        ret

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
