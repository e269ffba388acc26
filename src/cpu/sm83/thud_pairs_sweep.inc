; thud_pairs_find
; In: de = pairs. Out: bc = how many pairs were listed. Clobbers: all.
;
; While a box meets its neighbours:
;   c  = 256 less the length that it has left, so adding a gap carries at the first beyond it
;   de = where it starts on the other axis, and b = its breadth
;   hl = a neighbour, and the top of the stack is the first of them
; _cursor holds the low byte of the last place in the list, the last place used, and the high byte of
; the first. A place is the address of the second id of a pair. Its fifth byte is set on overflow.

.macro  FOLLOW                  ; hl = (hl)
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
.endm

; In: hl = a slot. Out: the registers above but hl, which is its next field. Leaves if it is empty.
.macro  LOAD_BOX empty
        inc     hl
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        cpl
        inc     a
        jr      z, empty
        ld      c, a
        ld      a, (hl+)
        ld      b, a
.endm

.macro  REACH beyond
        ld      a, (hl+)
        add     a, c
        jr      c, beyond
        ld      c, a
.endm

; Compares the low bytes, which rules out most neighbours. In: hl = across. Out: hl = breadth.
.macro  MAY_MEET starts_within, starts_before
        ld      a, (hl+)
        sub     a, e
        cp      a, b
        jr      c, starts_within
        inc     hl
        inc     hl
        add     a, (hl)
        jr      c, starts_before
.endm

        push    de
        call    _thud_pairs_prepare
        pop     de
        push    de
        ld      hl, #PAIRS_ROOM
        add     hl, de
        FOLLOW
        ld      a, (de)
        ld      c, a
        inc     de
        ld      a, (de)
        ld      b, a
        dec     bc
        add     hl, hl
        add     hl, bc
        ld      a, l
        push    hl
        ld      hl, #_cursor
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        pop     bc
        ld      a, b
        ld      (hl+), a
        ld      (hl), #0
        ld      hl, #(PAIRS_GROUPED - 1)
        add     hl, de
        ld      a, (hl)
        ld      hl, #(PAIRS_HEAD + SLOT_NEXT - 1)
        add     hl, de
        or      a, a
        jp      nz, pairs_by_groups
        FOLLOW
        jr      pairs_box

pairs_empty_box:
        inc     hl
        call    pairs_after_empty
        jr      nz, pairs_box
        jp      pairs_swept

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

pairs_before:
        call    nz, pairs_confirm_before
        jr      pairs_pass
pairs_within:
        call    pairs_confirm_within
        jr      pairs_pass

; The two ways in which MAY_MEET ends, with its a and hl. Each lists the pair if it is one.
; Out: hl = the breadth of the neighbour. Clobbers: a.
pairs_other_way:                ; boxes over 128 px can meet by low bytes in both ways at once
        dec     hl
        dec     hl
        ld      a, (hl+)
        sub     a, e
        inc     hl
        inc     hl
        add     a, (hl)
        ret     nc
        ret     z
pairs_confirm_before:
        sub     a, (hl)
        add     a, e            ; brings back the borrow
        dec     hl
        dec     hl
        ld      a, (hl+)
        sbc     a, d
        inc     a
        ld      a, (hl+)
        ret     nz
        inc     b
        dec     b
        jr      nz, pairs_confirm_length
        ret
pairs_confirm_within:
        add     a, e
        ld      a, (hl+)
        sbc     a, d
        jr      nz, pairs_other_way
        ld      a, (hl+)
        inc     (hl)
        dec     (hl)
        ret     z
pairs_confirm_length:
        or      a, a
        ret     z
        push    hl
        push    de
        ld      de, #(SLOT_ID - SLOT_NEXT + 1)
        add     hl, de
        ld      a, (hl)
        ldhl    sp, #6
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      hl, #SLOT_PREVIOUS
        add     hl, de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      hl, #SLOT_ID
        add     hl, de
        ld      e, (hl)
        ld      d, a
        cp      a, e
        jr      c, pairs_append
        ld      d, e
        ld      e, a
pairs_append:                   ; d < e
        ld      hl, #_cursor
        ld      a, (hl+)
        cp      a, (hl)
        jr      z, pairs_may_be_full
pairs_has_room:
        ld      a, (hl)
        add     a, #2
        ld      (hl+), a
        jr      c, pairs_next_page
pairs_store:
        ld      h, (hl)
        ld      l, a
        ld      a, e
        ld      (hl-), a
        ld      (hl), d
        pop     de
        pop     hl
        ret
pairs_next_page:
        inc     (hl)
        jr      pairs_store
pairs_may_be_full:
        inc     hl
        ld      a, (hl+)
        cp      a, (hl)
        dec     hl
        dec     hl
        jr      nz, pairs_has_room
        ld      a, #1
        ld      (_cursor + 4), a
        pop     de
        pop     hl
        ret

; In: hl = the next field of a slot. Out: hl = the next slot, z if that is the tail.
pairs_after_empty:
        ld      a, (hl+)
        ld      d, (hl)
        ld      e, a
        BOX_OF_SLOT
        ld      l, e
        ld      h, d
        ret

; With a table, b = the groups that the box meets, and a neighbour in none of them is passed without
; reading its place.
pairs_by_groups:
        FOLLOW
        push    hl
        ld      hl, #(PAIRS_MEETS - 1)
        add     hl, de
        ld      a, l
        ld      (_table), a
        ld      a, h
        ld      (_table + 1), a
        pop     hl
        jr      pairs_group_box

pairs_group_empty_box:
        inc     hl
        call    pairs_after_empty
        jr      nz, pairs_group_box
        jr      pairs_swept

pairs_group_next_box:
        pop     hl
pairs_group_box:
        LOAD_BOX pairs_group_empty_box
        ld      (_own_breadth), a
        ld      a, e
        ld      (_own_across), a
        ld      a, d
        ld      (_own_across + 1), a
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        push    de
        ld      de, #(SLOT_STATE - SLOT_NEXT - 1)
        add     hl, de
        ld      a, (hl)
        and     a, #THUD_SLOT_GROUP
        ld      e, a
        ld      hl, #_table
        FOLLOW
        add     hl, de
        ld      b, (hl)
        pop     hl
        push    hl
        ld      e, #(SLOT_GROUP - SLOT_ACROSS)
pairs_group_neighbour:
        REACH   pairs_group_next_box
        add     hl, de
        ld      a, (hl-)
        and     a, b
        jr      nz, pairs_group_test
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        jr      pairs_group_neighbour

pairs_group_test:
        ld      de, #(SLOT_ACROSS - SLOT_NEXT - 1)
        add     hl, de
        ld      a, b
        ld      (_own_meets), a
        ld      a, (_own_breadth)
        ld      b, a
        ld      a, (_own_across)
        ld      e, a
        ld      a, (_own_across + 1)
        ld      d, a
        MAY_MEET pairs_group_within, pairs_group_before
pairs_group_pass:
        inc     hl
        FOLLOW
        ld      a, (_own_meets)
        ld      b, a
        ld      de, #(SLOT_GROUP - SLOT_ACROSS)
        jr      pairs_group_neighbour
pairs_group_before:
        call    nz, pairs_confirm_before
        jr      pairs_group_pass
pairs_group_within:
        call    pairs_confirm_within
        jr      pairs_group_pass

pairs_swept:
        ld      hl, #(_cursor + 1)
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        inc     bc
        pop     hl
        ld      a, c
        sub     a, (hl)
        ld      c, a
        inc     hl
        ld      a, b
        sbc     a, (hl)
        inc     hl
        srl     a
        ld      b, a
        ld      a, c
        rra
        ld      c, a
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        ld      a, (_cursor + 4)
        ld      (hl), a
        ret
