; The search when only one box can meet any: a hero against many. It lists what the sweep would, in
; the same order, which is that of the others by X. So it keeps the boxes sorted, but it copies none
; of them, and one pass both checks their order and tests them.
; The lone slot is on top of the stack, and the pairs are under it.

; In: de = a slot, bc = the farthest x so far. Out: de = the first slot from there that is in order,
; bc = its x, hl = its y. The pass ends at the tail.
.macro  IN_ORDER
        BOX_OF_SLOT
        jr      z, lone_sorted
        ld      a, (hl+)
        cp      a, c
        ld      c, a
        ld      a, (hl+)
        call    c, lone_reorder
        cp      a, b
        call    nz, lone_reorder
.endm

; Low bytes rule out most boxes. Goes to `near`, or sets the carry, if this one may meet the lone
; one.
.macro  SIFT_X  near
        inc     hl
        inc     hl
        ld      a, (_lone_sieve)
        sub     a, c
        sub     a, (hl)
        jr      c, near
        ld      hl, #_lone_sieve + 1
        cp      a, (hl)
.endm

.macro  NEXT_SLOT
        AT_DE   SLOT_NEXT
        LOAD_DE
.endm

pairs_try_lone:
        AT_DE   PAIRS_LONE_KNOWN
        ld      a, (hl+)
        or      a, a
        call    z, elect_lone
        LOAD_BC
        or      a, b
        jp      z, pairs_sort_all
        push    bc
        AT_BC   SLOT_SHAPE
        LOAD_HL
        ld      a, (hl)
        ld      bc, #4
        add     hl, bc
        ld      c, (hl)
        dec     c
        add     a, c
        ld      hl, #_lone_sieve
        ld      (hl+), a
        ld      (hl), c
lone_pass:
        call    _thud_pairs_reset
        ld      (_lone_again), a
        AT_DE   PAIRS_FIRST
        ld      bc, #0x8000             ; the head stands at the least coordinate
        jr      lone_first

lone_near:
        call    lone_test
        jr      c, lone_after
lone_before:
        AT_DE   SLOT_NEXT
lone_first:
        LOAD_DE
        IN_ORDER
        SIFT_X  lone_near
        jr      nc, lone_before
        jr      lone_near

; Past the lone one, the first that starts beyond it rules out all that are in order after that.
lone_within:
        call    lone_test
lone_after:
        call    next_in_order
        ld      hl, #_lone_sieve
        ld      a, (hl+)
        sub     a, c
        scf
        sbc     a, (hl)
        jr      c, lone_within
lone_beyond:
        NEXT_SLOT
        IN_ORDER
        jr      lone_beyond

lone_ended:
        pop     hl
lone_sorted:
        ldhl    sp, #2
        LOAD_DE
        ld      a, (_lone_again)
        or      a, a
        jp      nz, lone_pass
        pop     hl
        AT_DE   PAIRS_WAIT
        cp      a, (hl)
        jr      z, lone_review
        dec     (hl)
lone_listed:
        pop     hl
        inc     hl
        inc     hl
        LOAD_BC                         ; count
        ret
lone_review:
        call    _thud_pairs_review_axis
        or      a, a
        jr      z, lone_listed
        pop     de
        push    de
        jp      pairs_sort_all

; It is tested out of turn. If it meets the lone one and is not the first to, the pass is made
; again.
lone_behind:
        inc     hl
        SIFT_X  behind_near
        jr      nc, behind_tested
behind_near:
        ldhl    sp, #2
        call    lone_test_at
        jr      z, behind_tested
        ldhl    sp, #4
        LOAD_HL
        inc     hl
        inc     hl
        ld      a, (hl+)                ; count, which is under 256
        dec     a
        inc     hl
        or      a, (hl)                 ; full
        ld      hl, #_lone_again
        or      a, (hl)
        ld      (hl), a
behind_tested:
        call    lone_sink

; IN_ORDER, from the slot after the one at de. Out: also a = b.
next_in_order:
        NEXT_SLOT
        BOX_OF_SLOT
        jr      z, lone_ended
        ld      a, (hl+)
        cp      a, c
        ld      c, a
        ld      a, (hl+)
        jr      c, lone_reorder
        cp      a, b
        ret     z

; The rest of that, for a box that is in a later page than the last or is behind it.
; In: a = the high byte of its x.
lone_reorder:
        scf
        sbc     a, b
        rra
        xor     a, b
        dec     hl
        xor     a, (hl)
        rla
        jr      c, lone_behind
        ld      a, (hl+)
        ld      b, a
        ret

; Lists the slot at de with the lone one, if they meet. Keeps: bc, de.
; Out: carry and z if it is the lone one; otherwise nz if they meet.
lone_test:
        ldhl    sp, #2
; The same, with hl = the place of the lone slot in the stack.
lone_test_at:
        ld      a, (hl+)
        cp      a, e
        jr      nz, another
        ld      a, (hl)
        cp      a, d
        scf
        ret     z
another:
        push    bc
        push    de
        push    hl
        ld      a, (hl-)
        ld      c, (hl)
        ld      b, a
        AT_BC   SLOT_MEETS
        ld      a, (hl+)
        inc     hl
        inc     hl
        ld      c, (hl)
        inc     hl
        ld      b, (hl)                 ; the lone box
        AT_DE   SLOT_GROUP
        and     a, (hl)
        jr      z, not_met
        AT_DE   SLOT_SHAPE
        LOAD_DE
        inc     bc
        inc     bc
        AT_DE   2
        ld      a, (bc)
        sub     a, (hl)
        inc     hl
        inc     hl
        inc     hl
        cp      a, (hl)
        jr      c, may_meet_lone
        AT_BC   3
        add     a, (hl)
        sbc     a, a
        jr      z, not_met
may_meet_lone:
        dec     bc
        dec     bc
        call    _thud_box_overlap
        or      a, a
not_met:
        pop     hl
        jr      z, lone_tested
        pop     de
        push    de
        ld      a, (hl-)
        ld      b, a
        ld      a, (hl+)
        ld      c, a
        inc     hl
        push    hl
        AT_BC   SLOT_ID
        ld      a, (hl)
        AT_DE   SLOT_ID
        ld      b, (hl)
        ld      c, a
        cp      a, b
        jr      c, ids_ordered
        ld      c, b
        ld      b, a
ids_ordered:
        pop     hl
        LOAD_DE                         ; the pairs
        call    append
        or      a, #1
lone_tested:
        pop     de
        pop     bc
        ret

; Lists the ids c and b in the pairs at de. One box is in fewer than 256 pairs. Clobbers: all.
append:
        AT_DE   PAIRS_ROOM
        ld      a, (hl+)
        inc     (hl)
        dec     (hl)
        COPY    h, l, d, e
        inc     hl
        inc     hl
        jr      nz, has_room
        cp      a, (hl)
        jr      nz, has_room
        inc     hl
        inc     hl
        ld      (hl), #1                ; full
        ret
has_room:
        ld      e, (hl)
        inc     (hl)                    ; count
        ld      d, #0
        dec     hl
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        add     hl, de
        add     hl, de
        STORE   b, c
        ret

; Moves the slot at de back to its place.
; Out: de = the slot that came before it, bc = the x of that.
lone_sink:
        AT_DE   SLOT_NEXT
        LOAD_BC
        AT_DE   SLOT_PREVIOUS
        push    de
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        push    de
        LOAD_HL
        push    hl
        call    _thud_pairs_link
        pop     hl
        LOAD_BC
lone_step_back:
        AT_DE   SLOT_PREVIOUS
        LOAD_DE
        BOX_OF_SLOT
        jr      z, lone_placed
        ld      a, c
        sub     a, (hl)
        inc     hl
        ld      a, b
        sbc     a, (hl)
        rra                             ; a signed comparison
        xor     a, b
        xor     a, (hl)
        rla
        jr      c, lone_step_back
lone_placed:
        pop     hl
        pop     bc
        push    hl
        AT_DE   SLOT_NEXT
        LOAD_HL
        push    hl
        call    _thud_pairs_link
        COPY    d, e, b, c
        pop     bc
        call    _thud_pairs_link
        pop     de
        AT_DE   SLOT_SHAPE
        LOAD_HL
        LOAD_BC
        ret
