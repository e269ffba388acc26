; In: de = pairs, bc = a table or null.
_thud_pairs_set_table::
        push    de
        AT_DE   PAIRS_MEETS
        push    hl
        ld      e, #THUD_GROUP_COUNT
copy_row:
        ld      a, b
        or      a, c
        ld      a, #THUD_ALL_GROUPS
        jr      z, have_row
        ld      a, (bc)
        inc     bc
have_row:
        ld      (hl+), a
        dec     e
        jr      nz, copy_row

; Group b, whose row is at de, meets each group c that names it.
        pop     de
        push    de
        ld      bc, #0x0101
next_row:
        pop     hl
        push    hl
next_other:
        ld      a, (hl+)
        and     a, b
        jr      z, not_named
        ld      a, (de)
        or      a, c
        ld      (de), a
not_named:
        rlc     c
        jr      nc, next_other
        inc     de
        rlc     b
        jr      nc, next_row

        sbc     a, a
common:
        dec     hl
        and     a, (hl)
        rlc     b
        jr      nc, common
        pop     bc
        pop     de
        inc     a
        jr      z, know_grouped
        ld      a, #1
know_grouped:
        AT_DE   PAIRS_GROUPED
        ld      (hl), a
        AT_DE   PAIRS_LONE_KNOWN
        ld      (hl), #0
        AT_DE   PAIRS_SLOT_COUNT
        ld      a, (hl+)
        push    af
        inc     hl
        LOAD_DE
next_slot:                              ; de = a slot, bc = the rows; how many are left is pushed
        AT_DE   SLOT_STATE
        ld      a, (hl)
        and     a, #THUD_SLOT_GROUP
        ld      l, a
        ld      h, #0
        add     hl, bc
        ld      a, (hl)
        AT_DE   SLOT_MEETS
        ld      (hl), a
        AT_DE   SLOT_SIZE
        COPY    d, e, h, l
        pop     af
        dec     a
        ret     z
        push    af
        jr      next_slot
