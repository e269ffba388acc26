; thud_pairs_find
; In: de = pairs. Out: bc = how many pairs were listed. Clobbers: all.

        push    de
        ld      hl, #(PAIRS_WAIT + 1)
        add     hl, de
        ld      a, (hl+)        ; by_y
        cp      a, (hl)         ; grouped
        jp      c, pairs_try_lone
pairs_sort_all:
        call    _thud_pairs_prepare
        pop     de
        push    de
        ld      hl, #PAIRS_GROUPED
        add     hl, de
        bit     0, (hl)
        jp      nz, pairs_by_groups
        ld      bc, #0
        OPEN_LIST
        ld      hl, #(PAIRS_HEAD + SLOT_NEXT)
        add     hl, de
        FOLLOW
        jr      pairs_box

pairs_empty_box:
        PASS_EMPTY
        jr      nz, pairs_box
pairs_swept:
        pop     de
        CLOSE_LIST
        ret

pairs_full:
        add     sp, #6
        pop     de
        push    de
        ld      hl, #(PAIRS_COUNT + 2)
        add     hl, de
        inc     (hl)
        jr      pairs_swept

pairs_next_box:
        pop     hl
pairs_box:
        LOAD_BOX pairs_empty_box
        FOLLOW
        push    hl
pairs_neighbour:
        REACH   pairs_next_box
        MAY_MEET pairs_within, pairs_before
        inc     hl
        FOLLOW
        REACH   pairs_next_box
        MAY_MEET pairs_within, pairs_before
        inc     hl
        FOLLOW
        REACH   pairs_next_box
        MAY_MEET pairs_within, pairs_before
pairs_pass:
        inc     hl
        FOLLOW
        jr      pairs_neighbour
        CONFIRM pairs_within, pairs_before, pairs_pass, pairs_other_way, pairs_confirmed
pairs_record:
        RECORD  pairs_full
        jp      pairs_neighbour

; With a table, few neighbours are tested and fewer are listed. So nothing is made ready for either:
; a box is passed as soon as the next one starts beyond it, and only a test reads its place.
pairs_by_groups:
        ld      hl, #(PAIRS_HEAD + SLOT_NEXT)
        add     hl, de
        ld      a, (hl+)
        ld      d, (hl)
        ld      e, a
        push    de
pairs_group_next_box:
        pop     de
pairs_group_box:                ; de = a slot
        ld      hl, #(SLOT_ACROSS + 2)
        add     hl, de
        ld      a, (hl+)
        or      a, a
        jr      z, pairs_group_empty_box
        ld      c, a
        inc     hl
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (de)
        sub     a, c
        jr      nc, pairs_group_box
        ld      c, a
        inc     hl
        inc     hl
        ld      b, (hl)         ; meets
        push    de
        ld      hl, #SLOT_GROUP
        add     hl, de
        ld      de, #(SLOT_GROUP - SLOT_ACROSS)
        jr      pairs_group_reached

pairs_group_empty_box:
        PASS_EMPTY
        jr      nz, pairs_group_box
pairs_group_swept:
        pop     hl
        inc     hl
        inc     hl
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        ret

pairs_group_neighbour:
        FIND_GROUP pairs_group_next_box, pairs_group_passed, pairs_group_reached, pairs_group_found
        push    bc
        ld      de, #(SLOT_ACROSS - SLOT_NEXT - 1)
        add     hl, de
        push    hl
        OWN_SLOT 4
        ld      l, e
        ld      h, d
        inc     hl
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        inc     hl
        ld      b, (hl)
        pop     hl
        MAY_MEET pairs_group_within, pairs_group_before
pairs_group_pass:
        inc     hl
        FOLLOW
        pop     bc
        jr      pairs_group_neighbour
        CONFIRM pairs_group_within, pairs_group_before, pairs_group_pass, pairs_group_other_way, pairs_group_confirmed

pairs_group_record:
        push    hl
        ld      de, #(SLOT_ID - SLOT_ACROSS - 3)
        add     hl, de
        ld      c, (hl)
        OWN_SLOT 4
        ld      hl, #SLOT_ID
        add     hl, de
        ld      a, (hl)
        ld      b, a
        ldhl    sp, #6
        call    pairs_append
        pop     hl
        jp      nz, pairs_group_pass
        add     sp, #4
        jp      pairs_group_swept

; In: b and c = two ids, hl = where a pointer to the pairs is. Out: z if the list is full.
; Clobbers: all.
pairs_append:
        ld      a, b
        cp      a, c
        jr      nc, pairs_ordered
        ld      b, c
        ld      c, a
pairs_ordered:
        FOLLOW
        push    hl
        ld      de, #PAIRS_ROOM
        add     hl, de
        ld      a, (hl+)
        ld      d, (hl)
        pop     hl
        inc     hl
        inc     hl
        ld      e, (hl)
        inc     hl
        cp      a, e
        ld      a, d
        ld      d, (hl)         ; de = count
        jr      nz, pairs_has_room
        cp      a, d
        jr      nz, pairs_has_room
        inc     hl
        ld      (hl), #1        ; full
        ret
pairs_has_room:
        inc     de
        ld      a, d
        ld      (hl-), a
        ld      a, e
        ld      (hl-), a
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        add     hl, de
        add     hl, de
        dec     hl
        ld      a, b
        ld      (hl-), a
        ld      (hl), c
        ret
