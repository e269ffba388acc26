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
        push    de
        AT_DE   _MAP_EDITED_FIRST
        ld      d, h
        ld      e, l
        AT_DE   _MAP_EDIT_COUNT-_MAP_EDITED_FIRST
        push    hl
        ld      a, (hl)
        or      a, a
        ld      a, #THUD_TOO_MANY_CHANGES
        call    nz, revise
        pop     hl
        xor     a, a
        ld      b, #(_MAP_EDIT_CHAINS + THUD_EDIT_CHAINS - _MAP_EDIT_COUNT)
1$:     ld      (hl+), a
        dec     b
        jr      nz, 1$
        pop     de
        jp      _thud_map_ready
