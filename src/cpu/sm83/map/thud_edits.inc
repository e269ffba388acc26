/* In: de = map, bc = the room, and its capacity on the stack. */
_thud_edits_init::
        ldhl    sp, #2
        ld      a, (hl)
        AT_DE   _MAP_EDIT_CAPACITY
        ld      (hl-), a
        ld      (hl), b
        dec     hl
        ld      (hl), c
        call    _thud_edits_reset
        RETURN_PAST 1

/* In: de = map. */
_thud_edits_reset::
        AT_DE   _MAP_EDIT_COUNT
        ld      a, (hl)
        or      a, a
        jr      z, 2$
        push    hl
        AT_DE   _MAP_WALLS_EDITED
        inc     (hl)
        AT_DE   _MAP_REVISION
        ld      a, #THUD_TOO_MANY_CHANGES
        add     a, (hl)
        ld      (hl+), a
        call    c, carry_revision
        pop     hl
2$:     xor     a, a
        ld      b, #(_MAP_EDIT_CHAINS + THUD_EDIT_CHAINS - _MAP_EDIT_COUNT)
1$:     ld      (hl+), a
        dec     b
        jr      nz, 1$
        jp      _thud_map_ready
