; thud_pairs_find
; In: de = pairs. Out: bc = how many pairs were listed. Clobbers: all.

        push    de
        call    _thud_pairs_prepare
        pop     de
        push    de
        ld      bc, #0
        OPEN_LIST
        ld      hl, #PAIRS_GROUPED
        add     hl, de
        ld      c, (hl)
        ld      hl, #(PAIRS_HEAD + SLOT_NEXT)
        add     hl, de
        FOLLOW
        dec     c
        jp      z, pairs_group_box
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
        CONFIRM pairs_within, pairs_before, pairs_pass, pairs_other_way, pairs_confirmed, pairs_record, pairs_full
        jp      pairs_neighbour

pairs_group_empty_box:
        PASS_EMPTY
        jr      nz, pairs_group_box
        jp      pairs_swept

pairs_group_next_box:
        pop     hl
pairs_group_box:
        LOAD_BOX pairs_group_empty_box
        OPEN_GROUPS
pairs_group_neighbour:
        FIND_GROUP pairs_group_next_box, pairs_group_passed, pairs_group_found
        RECALL_BOX
        MAY_MEET pairs_group_within, pairs_group_before
pairs_group_pass:
        inc     hl
        FOLLOW
pairs_group_resume:
        ld      a, (_own + 3)
        ld      b, a
        jr      pairs_group_neighbour
        CONFIRM pairs_group_within, pairs_group_before, pairs_group_pass, pairs_group_other_way, pairs_group_confirmed, pairs_group_record, pairs_full
        jp      pairs_group_resume
