#define STORED_KIND _change
#define OLD_KIND _thud_kernel_old_kind
#define PLACE _thud_kernel_change_place
#define CHAIN _change + 6
#define NEW_KIND _thud_kernel_new_kind

_thud_kernel_old_kind == _change + 1
_thud_kernel_change_place == _change + 2
_thud_kernel_new_kind == _change + 7

/* Out: hl = the head of the cell's chain. Clobbers: a. */
.macro  FIND_CHAIN
        ld      a, (CHAIN)
        add     a, #(_MAP_EDIT_CHAINS - _MAP_EDITED_FIRST)
        ld      l, a
        ld      h, #0
        add     hl, de
.endm

/* In: a = a link. Out: hl = its edit, b = 0. Clobbers: a, c. */
.macro  FIND_EDIT
        AT_DE   _MAP_EDITS-_MAP_EDITED_FIRST
        ld      c, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, c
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
        ldhl    sp, #4
        ld      a, (hl)
        ld      (NEW_KIND), a
        call    _thud_kernel_arguments
        call    _thud_kernel_stored
        jr      c, 1$
        call    _thud_kernel_look_up
        call    _thud_kernel_change
        RETURN_PAST 4
1$:     xor     a, a
        RETURN_PAST 4

_thud_cell_reset::
        call    _thud_kernel_arguments
        call    _thud_kernel_stored
        ld      (NEW_KIND), a
        call    nc, set_stored
        RETURN_PAST 2

/* In: what thud_kernel_stored gives for a cell inside the map. Out: OLD_KIND and PLACE; de = the
 * map's edited_first, as it stays from here on; z, or hl = the kind in the cell's edit. */
_thud_kernel_look_up::
        inc     hl
        push    hl
        ld      hl, #STORED_KIND
        ld      (hl+), a
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        CHAIN_OF_CELL
        ld      (hl), a
        pop     hl
        push    hl
        call    _thud_kernel_edit_in_chain
        pop     de
        ret     z
        ld      (OLD_KIND), a
        ret

set_stored:
        call    _thud_kernel_look_up

/* In: what that gives, and NEW_KIND. Out: a = 0 if there was no room. */
_thud_kernel_change::
        jp      z, not_edited
        ld      a, (NEW_KIND)
        cp      a, (hl)
        jp      z, succeed
        ld      (hl), a
        ld      a, (STORED_KIND)
        cp      a, (hl)
        jr      nz, note_change

/* In: hl = the edit's kind. It is marked as free, and then known in its chain by that mark. */
remove_edit:
        dec     hl
        dec     hl
        dec     hl
        ld      (hl), #255
        FIND_CHAIN
1$:     push    hl
        ld      a, (hl)
        FIND_EDIT
        inc     hl
        bit     7, (hl)
        ld      c, #(EDIT_BYTES - 2)
        add     hl, bc
        pop     bc
        jr      z, 1$
        ld      a, (bc)
        push    af
        ld      a, (hl)
        ld      (bc), a
        ld      b, h
        ld      c, l
        AT_DE   _MAP_EDIT_FREE-_MAP_EDITED_FIRST
        ld      a, (hl)
        ld      (bc), a
        pop     af
        ld      (hl-), a
        dec     (hl)                    /* edit_count */

note_change:
        ld      a, (OLD_KIND)
        ld      h, d
        ld      l, e
        call    _thud_kernel_shape_of_kind
        or      a, a
        ld      a, #1
        call    revise
        and     a, #(THUD_CHANGES_KEPT - 1)
        add     a, a
        add     a, a
        add     a, #(_MAP_CHANGES - _MAP_EDITED_FIRST)
        ld      l, a
        ld      h, #0
        add     hl, de
        PUT_PLACE
succeed:
        ld      a, #1
        ret

not_edited:
        ld      a, (NEW_KIND)
        ld      hl, #STORED_KIND
        cp      a, (hl)
        jr      z, succeed
        AT_DE   _MAP_EDIT_CAPACITY-_MAP_EDITED_FIRST
        ld      a, (hl+)
        sub     a, (hl)
        ret     z

/* In: hl = the map's edit_count. */
add_edit:
        inc     (hl)
        inc     hl
        ld      a, (hl+)                /* edit_free */
        or      a, a
        jr      nz, 1$
        inc     (hl)                    /* edit_used */
        ld      a, (hl)
1$:     ld      b, a
        FIND_CHAIN
        ld      a, (hl)
        ld      (hl), b
        push    af
        ld      a, b
        FIND_EDIT
        PUT_PLACE
        ld      a, (NEW_KIND)
        ld      (hl+), a
        xor     a, a
        ld      (hl+), a
        pop     af
        ld      c, (hl)
        ld      (hl), a
        AT_DE   _MAP_EDIT_FREE-_MAP_EDITED_FIRST
        ld      a, (hl)
        or      a, a
        jr      z, 2$
        ld      (hl), c
2$:     ld      a, (STORED_KIND)
        ld      b, a
        ld      c, a
        ld      h, d
        ld      l, e
        sub     a, (hl)
        inc     hl
        scf
        sbc     a, (hl)
        jp      c, note_change

/* Widens the range of kinds that may be edited, to one that runs from b to c. */
suspect_kind:
        AT_DE   _MAP_EDIT_COUNT-_MAP_EDITED_FIRST
        ld      a, (hl)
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
        jr      z, 3$
        ld      a, (hl)
        cp      a, b
        jp      c, note_change
        ld      a, c
        sub     a, (hl)
        jp      c, note_change
        ld      (hl), #0
        jp      note_change
3$:     ld      (hl), a
        AT_DE   _MAP_DOUBT-_MAP_EDITED_FIRST
        ld      (hl), #0x80
        jp      note_change

/* In: a = how many revisions to add, nz if a wall changed. Out: a = the revision's low byte.
 * Clobbers: hl. */
revise:
        jr      z, 1$
        AT_DE   _MAP_WALLS_EDITED-_MAP_EDITED_FIRST
        inc     (hl)
1$:     AT_DE   _MAP_REVISION-_MAP_EDITED_FIRST
        add     a, (hl)
        ld      (hl+), a
        ret     nc
        inc     (hl)
        ret     nz
        AT_DE   _MAP_ERA-_MAP_EDITED_FIRST
        inc     (hl)
        ret
