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
pairs_pass:
        inc     hl
        FOLLOW
        jr      pairs_neighbour
        CONFIRM pairs_within, pairs_before, pairs_pass, pairs_other_way, pairs_confirmed
pairs_record:
        RECORD  pairs_full
        jp      pairs_neighbour
