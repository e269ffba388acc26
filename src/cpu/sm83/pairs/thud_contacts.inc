; In: de = contacts, bc = their list, and on the stack its room.
_thud_contacts_init::
        COPY    h, l, d, e
        STORE   b, c
        inc     hl
        xor     a, a
        ld      (hl+), a                ; count
        ld      (hl+), a
        ld      (hl+), a                ; full
        pop     de
        pop     bc
        push    de
        STORE   b, c
        ret

; thud_contacts_update
; In: de = contacts, bc = pairs. Out: nothing. Clobbers: all.
_thud_contacts_update::
        AT_DE   4
        xor     a, a
        ld      (hl-), a                ; full
        ld      a, (hl-)
        or      a, (hl)
        AT_BC   PAIRS_COUNT
        or      a, (hl)
        inc     hl
        or      a, (hl)
        AT_BC   PAIRS_CHANGED
        ld      a, (hl)
        ld      (hl), #0
        ret     z
        push    af
        and     a, #THUD_CHANGE_REMOVED
        ld      hl, #part_if_removed
        call    nz, each_contact_if
        push    bc
        push    de
        call    _thud_contacts_match
        pop     de
        pop     bc
        AT_BC   PAIRS_FULL
        ld      a, (hl)                 ; full
        ld      hl, #hold_if_unlisted
        call    each_contact_if
        pop     af
        and     a, #THUD_CHANGE_REGROUPED
        ld      hl, #regroup_if_held

; Unless a is 0, calls the routine at hl for each contact, with bc = that and de = the pairs.
; In: de = contacts, bc = pairs. Keeps: bc, de.
each_contact_if:
        or      a, a
        ret     z
        push    bc
        push    de
        push    hl
        COPY    h, l, d, e
        COPY    d, e, b, c
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        LOAD_HL
        jr      more_contacts
next_contact:
        dec     hl
        push    hl
        push    bc
        push    de
        ldhl    sp, #6
        LOAD_HL
        call    call_hl
        pop     de
        pop     hl
        ld      bc, #CONTACT_SIZE
        add     hl, bc
        COPY    b, c, h, l
        pop     hl
more_contacts:
        ld      a, h
        or      a, l
        jr      nz, next_contact
        pop     hl
        pop     de
        pop     bc
        ret
call_hl:
        jp      (hl)

; A contact cannot go on if either id has changed hands.
part_if_removed:
        call    is_settled
        inc     bc
        call    nz, is_settled
        ret     nz
        AT_BC   CONTACT_PHASE
        ld      (hl), #0                ; lasting
        ret

; In: bc = where an id is. Out: nz if the member that made a contact with it still has it.
is_settled:
        push    bc
        ld      a, (bc)
        call    _thud_pairs_slot
        AT_BC   SLOT_SHAPE
        pop     bc
        ld      a, (hl+)
        or      a, (hl)
        ret     z
        inc     hl
        ld      a, (hl)
        cpl
        and     a, #THUD_SLOT_FRESH
        ret

regroup_if_held:
        AT_BC   CONTACT_PHASE
        ld      a, (hl)
        cp      a, #THUD_CONTACT_HELD
        ret     nz
; In: bc = a contact, de = the pairs.
note_groups:
        call    settle
settle:
        push    bc
        ld      a, (bc)
        call    _thud_pairs_slot
        AT_BC   SLOT_STATE
        res     FRESH, (hl)
        AT_BC   SLOT_GROUP
        ld      a, (hl)
        pop     bc
        inc     bc
        inc     bc
        ld      (bc), a
        dec     bc
        ret

; A pair that a full list left out has not parted.
hold_if_unlisted:
        AT_BC   1+CONTACT_PHASE
        ld      a, (hl-)                ; lasting
        or      a, a
        ret     z
        ld      a, (hl)
        cp      a, #THUD_CONTACT_ENDED
        ret     nz
        push    hl
        call    still_meet
        pop     hl
        or      a, a
        ret     z
        ld      (hl), #THUD_CONTACT_HELD
        ret

; Out: a = whether they do.
still_meet:
        AT_DE   PAIRS_MEETS_AREA
        LOAD_HL
        push    hl                      ; which a return then jumps to
        inc     bc
        ld      a, (bc)
        push    af
        dec     bc
        ld      a, (bc)
        call    _thud_pairs_slot
        pop     af
        push    bc
        call    _thud_pairs_slot
        pop     de
        AT_DE   SLOT_MEETS
        ld      a, (hl)
        AT_BC   SLOT_GROUP
        and     a, (hl)
        jr      z, apart
        AT_DE   SLOT_STATE
        bit     IS_AREA, (hl)
        jr      z, area_is_second
        push    de
        COPY    d, e, b, c
        pop     bc
area_is_second:
        AT_DE   SLOT_SHAPE
        LOAD_DE
        AT_BC   SLOT_SHAPE
        LOAD_BC
        inc     hl
        bit     IS_AREA, (hl)
        ret     nz
        pop     hl
        jp      _thud_box_overlap
apart:
        pop     hl
        ret

; thud_contacts_begin
; In: de = contacts, bc = pairs, and on the stack how far the pair is from the end of the list.
_thud_contacts_begin::
        push    bc
        push    de
        ldhl    sp, #6
        LOAD_DE
        AT_BC   PAIRS_PASSED
        ld      a, (hl+)                ; passed
        sub     a, e
        ld      a, (hl)
        sbc     a, d
        sbc     a, a
        push    af                      ; lasting
        AT_BC   PAIRS_COUNT
        ld      a, (hl+)
        sub     a, e
        ld      e, a
        ld      a, (hl)
        sbc     a, d
        ld      d, a
        COPY    h, l, b, c
        LOAD_HL
        add     hl, de
        add     hl, de
        LOAD_BC                         ; the ids
        cp      a, b
        jr      z, not_begun
        ldhl    sp, #2
        LOAD_HL
        inc     hl
        inc     hl
        LOAD_DE                         ; count
        inc     hl
        inc     hl
        ld      a, (hl+)
        cp      a, e
        ld      a, (hl-)
        dec     hl
        jr      nz, has_room
        cp      a, d
        jr      nz, has_room
        ld      (hl), #1                ; full
not_begun:
        add     sp, #6
begun:
        pop     hl
        pop     de
        jp      (hl)
has_room:
        inc     de
        dec     hl
        ld      a, d
        ld      (hl-), a
        ld      a, e
        ld      (hl-), a
        dec     de
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        ld      a, #CONTACT_SIZE
step_contacts:
        add     hl, de
        dec     a
        jr      nz, step_contacts
        STORE   b, c
        dec     hl
        COPY    b, c, h, l
        AT_BC   CONTACT_PHASE
        ld      (hl), #THUD_CONTACT_BEGAN
        inc     hl
        pop     af
        and     a, #1
        ld      (hl), a
        pop     de
        pop     de
        call    note_groups
        jr      begun
