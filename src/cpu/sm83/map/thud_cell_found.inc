/* Finds each cell by its column and row. In: de and bc = the first. */
search_by_place:
        ld      a, (TAKE(COLS))
        ld      (TAKE(END_COL)), a      /* here, how many are left */
next_place:
        push    de
        push    bc
        LOAD_HL_FROM _thud_kernel_taking+_TAKE_MAP
        ON_TO   _MAP_COLS, 0
        call    _thud_kernel_stored
        jr      c, outside
        ld      (TAKE(STORED)), a
        APPLY_EDIT
        call    is_wanted
        jr      nz, found
try_next_place:
        pop     bc
        pop     de
        inc     de
        ld      hl, #TAKE(END_COL)
        dec     (hl)
        jr      nz, next_place
        dec     hl
        ld      a, e
        sub     a, (hl)                 /* cols */
        ld      e, a
        jr      nc, 1$
        dec     d
1$:     ld      a, (TAKE(LAST_ROW))
        sub     a, c
        inc     bc
        jr      nz, search_by_place
        jr      answer
outside:
        ldhl    sp, #(4 + WANTED)
        ld      a, (hl+)
        and     a, (hl)
        inc     a
        jr      nz, try_next_place
        dec     a
        ld      (TAKE(KIND)), a
        call    tell
        jr      leave_it

/* In: de and bc = a wanted cell inside the map, its two kinds, and two words on the stack. */
found:
        xor     a, a
        call    tell
        ldhl    sp, #(4 + BECOMES + 1)
        ld      a, (hl-)
        or      a, a                    /* only a set of zones has a high byte */
        jr      nz, leave_it
        ld      a, (TAKE(KIND))
        cp      a, (hl)
        jr      z, leave_it
        ld      a, (hl)
        ld      (_thud_kernel_new_kind), a
        LOAD_HL_FROM _thud_kernel_taking+_TAKE_MAP
        ON_TO   _MAP_SOLID_KIND, 0
        ld      a, (TAKE(STORED))
        call    _thud_kernel_change
        or      a, a                    /* 1 is THUD_TAKEN */
        jr      nz, answer_past_two
leave_it:
        ld      a, #THUD_FOUND
answer_past_two:
        add     sp, #4
answer:
        RETURN_PAST 6

/* In: hl = the box's size less 1, and one word on the stack. */
maybe_no_box:
        ld      a, l
        inc     a
        jr      z, 1$
        ld      a, h
        inc     a
        jp      nz, has_a_size
1$:     pop     hl
        jr      answer

/* Any kind but 0 may have a zone, and that too if it is in doubt. */
any_with_a_trait:
        AT_DE   _MAP_DOUBT
        ld      a, (hl)
        rlca
        xor     a, #1
        jp      measure

/* In: a = a kind, and two words on the stack. Out: z unless it is wanted; `kind`. Clobbers: hl. */
is_wanted:
        ld      (TAKE(KIND)), a
        ldhl    sp, #(6 + WANTED)
        xor     a, (hl)
        inc     hl
        or      a, (hl)
        jr      nz, 1$
        inc     a
        ret
1$:     ld      a, (hl-)
        sub     a, #ZONES_MARK
        jr      z, 2$
        xor     a, a
        ret
2$:     ld      a, (hl)
        push    af
        LOAD_HL_FROM _thud_kernel_taking+_TAKE_MAP
        ON_TO   _MAP_EDITED_FIRST, 0
        ld      a, (TAKE(KIND))
        call    _thud_kernel_shape_of_kind
        pop     af
        and     a, h
        ret

/* Fills in the caller's cell, if there is one. In: a = the high byte of its kind, as `found`. */
tell:
        push    af
        ldhl    sp, #(8 + FOUND_CELL)
        FOLLOW
        or      a, h
        jr      z, 1$
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        ld      a, (TAKE(KIND))
        ld      (hl+), a
        pop     af
        ld      (hl), a
        ret
1$:     pop     af
        ret
