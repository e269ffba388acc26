#define NEW_KIND _thud_kernel_new_kind
#define STORED_KIND _change + 1
#define PLACE _change + 2
#define SPARE _change + 6

_thud_kernel_new_kind == _change

/* In: a = a link. Out: hl = its edit, b = 0. Clobbers: a, c. */
.macro  FIND_EDIT
        AT_DE   _MAP_EDITS-_MAP_EDITED_FIRST
        ld      c, a
        FOLLOW
        EDIT_OF_LINK
.endm

/* Copies the cell's column and row to hl, and leaves hl past them. Clobbers: a. */
.macro  PUT_PLACE
        ld      a, (PLACE)
        ld      (hl+), a
        ld      a, (PLACE + 1)
        ld      (hl+), a
        ld      a, (PLACE + 2)
        ld      (hl+), a
        ld      a, (PLACE + 3)
        ld      (hl+), a
.endm

/* thud_cell_set. In: de = map, bc = a column, and the row and kind on the stack. Out: a. */
        AT_DE   _MAP_COLS
        push    hl
        ld      d, b
        ld      e, c
        ldhl    sp, #4
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl)
        ld      (NEW_KIND), a
        pop     hl
        call    _thud_kernel_stored
        jr      c, 1$
        call    _thud_kernel_change
        RETURN_PAST 4
1$:     xor     a, a
        RETURN_PAST 4

/* In: what thud_kernel_stored gives for a cell inside the map, and NEW_KIND.
 * Out: a = 0 if there was no room, or 1. From next_link on, de = the map's edited_first. */
_thud_kernel_change::
        inc     hl
        push    hl
        ld      hl, #STORED_KIND
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        CHAIN_OF_CELL
        add     a, #(_MAP_EDIT_CHAINS - _MAP_EDITED_FIRST)
        pop     de
        ld      l, a
        ld      h, #0
        add     hl, de

/* In: hl = a link in the cell's chain. */
next_link:
        ld      a, (hl)
        or      a, a
        jr      z, not_edited
        push    hl
        FIND_EDIT
        ld      a, (PLACE)
        cp      a, (hl)
        jr      nz, 1$
        inc     hl
        ld      a, (PLACE + 1)
        cp      a, (hl)
        jr      nz, 2$
        inc     hl
        ld      a, (PLACE + 2)
        cp      a, (hl)
        jr      nz, 3$
        inc     hl
        ld      a, (PLACE + 3)
        cp      a, (hl)
        jr      nz, 4$
        inc     hl
        ld      c, (hl)
        ld      a, (NEW_KIND)
        cp      a, c
        jr      nz, edited
        pop     hl
        ld      a, #1
        ret
1$:     inc     hl
2$:     inc     hl
3$:     inc     hl
4$:     ld      c, #(EDIT_BYTES - 4)
        add     hl, bc
        pop     bc
        jr      next_link

/* In: hl = the edit's kind, c = what that is, a = the new one, and on the stack the link to it. */
edited:
        ld      (hl+), a
        ld      b, a
        ld      a, (STORED_KIND)
        cp      a, b
        ld      a, c
        pop     bc
        jr      nz, note_change
remove_edit:
        push    af
        inc     hl
        ld      a, (bc)
        push    af
        ld      a, (hl)
        ld      (bc), a
        ld      b, h
        ld      c, l
        ld      hl, #(2 - EDIT_BYTES)
        add     hl, bc
        ld      (hl), #255              /* a negative column */
        AT_DE   _MAP_EDIT_FREE-_MAP_EDITED_FIRST
        ld      a, (hl)
        ld      (bc), a
        pop     af
        ld      (hl-), a
        dec     (hl)                    /* edit_count */
        pop     af
        jr      note_change

/* In: hl = the link that ends the chain. */
not_edited:
        ld      b, h
        ld      c, l
        ld      hl, #NEW_KIND
        ld      a, (hl+)
        cp      a, (hl)
        ld      a, #1
        ret     z
        AT_DE   _MAP_EDIT_CAPACITY-_MAP_EDITED_FIRST
        ld      a, (hl+)
        sub     a, (hl)
        ret     z
add_edit:
        inc     (hl)                    /* edit_count */
        inc     hl
        ld      a, (hl)                 /* edit_free */
        or      a, a
        jr      nz, 1$
        inc     hl
        inc     (hl)                    /* edit_used */
        ld      a, (hl)
        ld      hl, #SPARE
1$:     push    hl                      /* where the link in that room is to go */
        ld      (bc), a
        FIND_EDIT
        PUT_PLACE
        ld      a, (NEW_KIND)
        ld      (hl+), a
        xor     a, a
        ld      (hl+), a
        ld      c, (hl)
        ld      (hl), a
        pop     hl
        ld      (hl), c

/* The rest of an edit that has just been added. In: de, STORED_KIND and PLACE. Keeps de. */
_thud_kernel_note_new_edit::
        ld      a, (STORED_KIND)
        ld      c, a
        ld      h, d
        ld      l, e
        sub     a, (hl)
        inc     hl
        scf
        sbc     a, (hl)
        ld      a, c
        call    nc, suspect_kind

/* In: a = the kind that the cell had. */
note_change:
        ld      c, a
        AT_DE   _MAP_LAST_KIND-_MAP_EDITED_FIRST
        ld      a, (hl+)
        cp      a, c
        jr      c, 2$
        FOLLOW
        or      a, h
        jr      z, 1$
        ld      b, #0
        add     hl, bc
        add     hl, bc
        ld      a, (hl)
#if THUD_SLOPES
        or      a, a
#else
        and     a, #THUD_SOLID
#endif
        jr      z, 2$
1$:     AT_DE   _MAP_WALLS_EDITED-_MAP_EDITED_FIRST
        inc     (hl)
        or      a, #1
        jr      3$
2$:     ld      a, (NEW_KIND)
        or      a, a
3$:     AT_DE   _MAP_TAKINGS-_MAP_EDITED_FIRST
        COUNT_TAKING
        AT_DE   _MAP_REVISION-_MAP_EDITED_FIRST
        inc     (hl)
        ld      a, (hl+)
        call    z, carry_revision
        and     a, #(THUD_CHANGES_KEPT - 1)
        add     a, a
        add     a, a
        add     a, #(_MAP_CHANGES - _MAP_EDITED_FIRST)
        ld      l, a
        ld      h, #0
        add     hl, de
        PUT_PLACE
        ld      a, #1
        ret

/* In: hl = the revision's high byte. */
carry_revision:
        inc     (hl)
        ret     nz
        inc     hl
        inc     (hl)                    /* era */
        ret

/* Widens the range of kinds that may be edited, to one that runs from b to c.
 * In: a and c = the stored kind. Keeps a. */
suspect_kind:
        push    af
        ld      b, a
        AT_DE   _MAP_TAKEN_KIND-_MAP_EDITED_FIRST
        xor     a, a
        ld      (hl-), a
        dec     hl
        dec     hl
        ld      a, (hl)                 /* edit_count */
        dec     a
        ld      h, d
        ld      l, e
        jr      z, 2$
        ld      a, (hl+)
        cp      a, b
        jr      nc, 1$
        ld      b, a
1$:     add     a, (hl)
        dec     hl
        cp      a, c
        jr      c, 2$
        ld      c, a
2$:     ld      a, b
        ld      (hl+), a
        ld      a, c
        sub     a, b
        ld      (hl-), a
        dec     hl                      /* solid_kind */
        ld      a, b
        or      a, a
        jr      nz, 3$
        ld      (hl), a
        AT_DE   _MAP_DOUBT-_MAP_EDITED_FIRST
        ld      (hl), #0x80
        jr      4$
3$:     ld      a, (hl)
        cp      a, b
        jr      c, 4$
        ld      a, c
        sub     a, (hl)
        jr      c, 4$
        ld      (hl), #0
4$:     pop     af
        ret
