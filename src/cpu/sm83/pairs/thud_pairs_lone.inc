; The search when only one box can meet any: a hero against many. It lists what the sweep would, in
; the same order, and so it keeps the boxes sorted by X. But it copies none of them, and tests only
; those that reach the lone one or start within it. The pairs are on top of the stack.

; In: de = a slot, bc = the farthest x so far. Out: hl = its box, bc = its x.
.macro  CHECK_ORDER tail, other_page, behind
        BOX_OF_SLOT
        jr      z, tail
        inc     hl
        ld      a, (hl-)
        cp      a, b
        jr      nz, other_page
        ld      a, (hl)
        cp      a, c
        jr      c, behind
        ld      c, a
.endm

; Goes on from CHECK_ORDER, with a = the high byte of x.
.macro  OTHER_PAGE behind, in_order
        inc     hl
        sub     a, b
        rra
        xor     a, b
        xor     a, (hl)
        rla
        jr      c, behind
        ld      a, (hl-)
        ld      b, a
        ld      c, (hl)
        jr      in_order
.endm

.macro  NEXT_SLOT
        AT_DE   SLOT_NEXT
        LOAD_DE
.endm

pairs_try_lone:
        AT_DE   PAIRS_LONE_KNOWN
        bit     0, (hl)
        call    z, elect_lone
        inc     hl
        LOAD_HL
        or      a, h
        jp      z, pairs_sort_all
        push    hl                      ; the lone slot
        ld      bc, #SLOT_SHAPE
        add     hl, bc
        LOAD_HL
        ld      a, (hl)
        ld      (_lone_x), a
        RESET_RESULTS
        AT_DE   PAIRS_FIRST
        LOAD_DE
        ld      bc, #0x8000             ; the head stands at the least coordinate

; Until a box seems by its low bytes to hold the x of the lone one. The tests will start there.
lone_far:
        CHECK_ORDER lone_note_start, lone_far_page, lone_far_behind
lone_far_in_order:
        inc     hl
        inc     hl
        inc     hl
        inc     hl
        ld      a, (_lone_x)
        sub     a, c
        cp      a, (hl)
        jr      c, lone_note_start
        NEXT_SLOT
        jr      lone_far
lone_far_page:
        OTHER_PAGE lone_far_behind, lone_far_in_order
lone_rest_page:
        OTHER_PAGE lone_behind, lone_rest_in_order

lone_far_behind:
        push    de
lone_behind:
        call    lone_sink
        pop     hl
        ld      hl, #0                  ; now they must start at the first
        push    hl
        jr      lone_rest

lone_note_start:
        push    de
lone_rest_in_order:
        NEXT_SLOT
lone_rest:
        CHECK_ORDER lone_sorted, lone_rest_page, lone_behind
        jr      lone_rest_in_order

lone_sorted:
        ldhl    sp, #4
        LOAD_DE
        AT_DE   PAIRS_WAIT
        ld      a, (hl)
        dec     (hl)
        or      a, a
        jr      nz, lone_reviewed
        push    de
        call    _thud_pairs_review_axis
        pop     de
        or      a, a
        jr      z, lone_reviewed
        add     sp, #4
        jp      pairs_sort_all
lone_reviewed:
        AT_DE   PAIRS_FIRST
        pop     de
        ld      a, d
        or      a, a
        jr      nz, lone_before
lone_next_before:
        LOAD_DE
lone_before:                            ; de = a slot before the lone one, or that
        BOX_OF_SLOT
        jr      z, lone_done            ; only if the lone one is empty
        ld      a, (_lone_x)
        sub     a, (hl)
        ld      bc, #4
        add     hl, bc
        cp      a, (hl)
        jr      nc, lone_passed
        ldhl    sp, #0
        ld      a, (hl+)
        cp      a, e
        jr      nz, lone_reaches
        ld      a, (hl)
        cp      a, d
        jr      z, lone_after
lone_reaches:
        call    lone_test
lone_passed:
        AT_DE   SLOT_NEXT
        jr      lone_next_before

; Low bytes may let a far box be tested, but cannot stop before a near one.
lone_after:
        AT_DE   SLOT_SHAPE
        LOAD_HL
        add     hl, bc
        ld      a, (hl)
        ld      (_lone_width), a
lone_next_after:
        NEXT_SLOT
        BOX_OF_SLOT
        jr      z, lone_done
        ld      a, (hl)
        ld      hl, #_lone_x
        sub     a, (hl)
        ld      hl, #_lone_width
        cp      a, (hl)
        jr      nc, lone_done
        call    lone_test
        jr      lone_next_after
lone_done:
        pop     hl
        jp      pairs_group_swept

; Lists the slot at de with the lone one, if they meet. Keeps: de.
lone_test:
        ldhl    sp, #2
        LOAD_BC
        AT_BC   SLOT_MEETS
        ld      a, (hl)
        AT_DE   SLOT_GROUP
        and     a, (hl)
        ret     z
        push    de
        push    bc
        AT_DE   SLOT_SHAPE
        LOAD_DE
        AT_BC   SLOT_SHAPE
        LOAD_BC
        call    _thud_box_overlap
        pop     bc
        pop     de
        or      a, a
        ret     z
        push    de
        AT_BC   SLOT_ID
        ld      b, (hl)
        AT_DE   SLOT_ID
        ld      c, (hl)
        ldhl    sp, #6
        call    pairs_append
        pop     de
        ret

; Moves the slot at de back to its place. Out: de = the slot that came after it. Keeps: bc.
lone_sink:
        push    bc
        AT_DE   SLOT_NEXT
        LOAD_BC
        push    bc
        push    de
        AT_DE   SLOT_PREVIOUS
        LOAD_DE
        call    lone_link
        pop     hl
        push    hl
        AT_HL   SLOT_SHAPE
        LOAD_HL
        ld      c, (hl)
        inc     hl
        ld      a, (hl)
        xor     a, #0x80
        ld      b, a                    ; its x, as an unsigned number
lone_step_back:
        AT_DE   SLOT_PREVIOUS
        LOAD_DE
        BOX_OF_SLOT
        jr      z, lone_placed
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        ld      a, h
        xor     a, #0x80
        ld      h, a
        ld      a, c
        sub     a, l
        ld      a, b
        sbc     a, h
        jr      c, lone_step_back
lone_placed:
        AT_DE   SLOT_NEXT
        LOAD_HL
        pop     bc
        push    hl
        call    lone_link
        COPY    d, e, b, c
        pop     bc
        call    lone_link
        pop     de
        pop     bc
        ret

; Makes the slot at bc follow the one at de.
lone_link:
        AT_DE   SLOT_NEXT
        STORE   b, c
        AT_BC   SLOT_PREVIOUS
        STORE   d, e
        ret
