; Readies FIND_GROUP, and keeps the rest of the box in _own.
; In: hl = the next field of a slot, after LOAD_BOX. Out: hl = its first neighbour.
.macro  OPEN_GROUPS
        ld      (_own), a
        ld      a, e
        ld      (_own + 1), a
        ld      a, d
        ld      (_own + 2), a
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        inc     hl
        inc     hl
        ld      a, (hl)
        ld      b, a
        ld      (_own + 3), a
        push    de
        ld      l, e
        ld      h, d
.endm

; From the end of FIND_GROUP to the start of MAY_MEET.
.macro  RECALL_BOX
        ld      de, #(SLOT_ACROSS - SLOT_NEXT - 1)
        add     hl, de
        ld      a, (_own)
        ld      b, a
        ld      a, (_own + 1)
        ld      e, a
        ld      a, (_own + 2)
        ld      d, a
.endm

; thud_pairs_find_some
; In: de = pairs, bc = max_tests. Out: a = whether the round has ended. Clobbers: all.

        inc     c               ; each byte counts down to 0
        inc     b
        ld      hl, #_tests
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        push    de
        ld      hl, #PAIRS_RESUME_AT
        add     hl, de
        ld      a, (hl+)
        or      a, (hl)
        jr      nz, some_open
        call    _thud_pairs_prepare
        pop     de
        push    de
        ld      hl, #(PAIRS_HEAD + SLOT_NEXT)
        add     hl, de
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        ld      l, c
        ld      h, b
        call    some_stand_at
some_open:
        ld      hl, #PAIRS_COUNT
        add     hl, de
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)        ; full
        ld      (hl), #0        ; indexed
        push    af
        OPEN_LIST
        pop     af
        or      a, a
        jr      nz, some_ended
        ld      hl, #(PAIRS_RESUME_AT + 3)
        add     hl, de
        ld      a, (hl-)
        ld      b, a
        ld      a, (hl-)
        ld      c, a            ; bc = resume_after
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        push    hl
        xor     a, a
        push    af
some_catch_up:                  ; adds up the gaps as far as resume_after
        ld      a, l
        cp      a, c
        jr      nz, some_step
        ld      a, h
        cp      a, b
        jr      z, some_caught_up
some_step:
        ld      de, #SLOT_NEXT
        add     hl, de
        FOLLOW
        pop     af
        add     a, (hl)
        push    af
        jr      some_catch_up
some_caught_up:
        pop     af
        ld      (_passed), a
        ld      hl, #SLOT_NEXT
        add     hl, bc
        ld      a, (hl+)
        ld      (_passed + 1), a
        ld      a, (hl)
        ld      (_passed + 2), a
        pop     hl
        LOAD_BOX some_empty_box
        OPEN_GROUPS
        ld      hl, #_passed
        ld      a, (hl+)
        add     a, c
        ld      c, a
        FOLLOW
        jr      some_neighbour

some_full:
        add     sp, #6
        pop     de
        push    de
        ld      hl, #(PAIRS_COUNT + 2)
        add     hl, de
        inc     (hl)
        jr      some_ended

some_empty_box:
        PASS_EMPTY
        jr      nz, some_box
some_ended:
        pop     de
        ld      bc, #0
        jp      some_close

some_next_box:
        pop     hl
some_box:
        LOAD_BOX some_empty_box
        OPEN_GROUPS
some_neighbour:
        FIND_GROUP some_next_box, some_passed, some_reached, some_found
        ld      a, (_tests)
        dec     a
        ld      (_tests), a
        jp      z, some_count_high
some_test:
        RECALL_BOX
        MAY_MEET some_within, some_before
some_pass:
        inc     hl
        FOLLOW
some_resume:
        ld      a, (_own + 3)
        ld      b, a
        jr      some_neighbour
        CONFIRM some_within, some_before, some_pass, some_other_way, some_confirmed
some_record:
        RECORD  some_full
        jp      some_resume

some_count_high:
        ld      a, (_tests + 1)
        dec     a
        ld      (_tests + 1), a
        jp      nz, some_test
        ld      de, #(SLOT_PREVIOUS - SLOT_NEXT - 1)
        add     hl, de
        FOLLOW
        push    hl
        OWN_SLOT 2
        ld      c, e
        ld      b, d
        pop     hl
        pop     de
        pop     de
some_close:                     ; as for some_stand_at, and bc is null at the end of a round
        call    some_stand_at
        ld      a, c
        or      a, b
        push    af
        CLOSE_LIST
        pop     af
        ld      a, #0
        ret     nz
        inc     a
        ret

; In: de = pairs, bc = resume_at, hl = resume_after. Clobbers: a, hl.
some_stand_at:
        push    de
        push    hl
        ld      hl, #PAIRS_RESUME_AT
        add     hl, de
        pop     de
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        ld      (hl), d
        pop     de
        ret
