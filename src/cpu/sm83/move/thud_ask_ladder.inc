/* thud_kernel_underfoot. In: de = body, bc = map. Out: bc. */
        FEET_INTO_ROW
        jr      z, 1$
        ld      a, #1
1$:     call    _thud_kernel_read_rows
        ld      b, h
        ld      c, a
        ret     nc
        ld      bc, #0xFFFF
        ret

/* In: de = body, bc = map. Out: a. */
_thud_kernel_top_underfoot::
        FEET_INTO_ROW
        jr      z, 1$
        ld      a, #2
1$:     call    _thud_kernel_find_rows
        jr      c, cannot_tell
2$:     push    hl
        push    bc
        STORED_KIND
        ld      c, a
        and     a, #0xFE                /* kinds 0 and 1 are no ladders */
        call    nz, is_top
        pop     bc
        pop     hl
        jr      c, cannot_tell
        ret     nz
        inc     hl
        dec     c
        jr      nz, 2$
        ret
cannot_tell:
        sbc     a, a
        ret

/* In: c = the kind at hl. Out: carry if it cannot tell; or a = 1, or 0 and z. */
is_top: call    _thud_kernel_row_above
        STORED_KIND
#if !THUD_EDITS
        sub     a, c
        ret     z
        add     a, c
#endif
        push    af
        call    _thud_kernel_plain_trait
        pop     hl
        ret     c
        and     a, #THUD_ZONE_LADDER
        ret     z
        ld      a, b
        and     a, #(THUD_BOTTOM | THUD_ANY_SLOPE)
        jr      nz, 1$
        ld      c, h                    /* the kind above */
        call    trait_of
        ret     c
        cpl
        rrca
        and     a, #1
        ret
1$:     xor     a, a
        ret
