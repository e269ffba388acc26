; Throughout, de is the pairs and bc a slot, and routines keep both.

; thud_pairs_add, and thud_pairs_claim
; In: de = pairs, a = an id, and on the stack a shape and a group. Out of the second: bc = its slot.
_thud_pairs_add::
        call    claim
        ld      a, #THUD_GAP_FAR
        ld      (bc), a
        AT_DE   PAIRS_BOXES
        inc     (hl)
        jr      nz, counted
        inc     hl
        inc     (hl)
counted:
        AT_DE   PAIRS_TAIL
        push    hl
        ld      de, #SLOT_PREVIOUS
        add     hl, de
        LOAD_DE
        call    _thud_pairs_link
        COPY    d, e, b, c
        pop     bc
        call    _thud_pairs_link
        jr      claimed
_thud_pairs_claim::
        call    claim
claimed:
        pop     hl
        add     sp, #3
        jp      (hl)

claim:
        call    _thud_pairs_slot
        call    vacate
        push    de
        ldhl    sp, #6
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl)
        AT_BC   SLOT_SHAPE
        STORE   d, e
        inc     hl
        ld      (hl), #THUD_SLOT_FRESH
        pop     de
        jr      join_group

; thud_pairs_join_group
; In: de = pairs, bc = a slot, and on the stack a group.
_thud_pairs_join_group::
        pop     hl
        dec     sp
        pop     af
        push    hl
join_group:                             ; a = the group
        AT_BC   SLOT_GROUP
        ld      (hl), a
        push    af
        AT_DE   PAIRS_CROWD
        and     a, (hl)
        inc     hl
        jr      nz, joins_the_crowd
        ld      (hl), a                 ; lone_known
joins_the_crowd:
        pop     af
        push    de
        AT_DE   -1+PAIRS_MEETS
        ld      e, #-1
next_group:
        inc     hl
        inc     e
        rrca
        jr      nc, next_group
        ld      a, (hl)
        AT_BC   SLOT_MEETS
        ld      (hl), a
        AT_BC   SLOT_STATE
        ld      a, (hl)
        and     a, #~THUD_SLOT_GROUP
        or      a, e
        ld      (hl), a
        pop     de
        bit     FRESH, a
        ld      a, #THUD_CHANGE_REGROUPED
; In: a = the change, nz if the member has made no contact.
note_change:
        AT_DE   PAIRS_INDEXED
        ld      (hl), #0
        ret     nz
        AT_DE   PAIRS_CHANGED
        or      a, (hl)
        ld      (hl), a
        ret

; thud_pairs_remove
; In: de = pairs, a = any id.
_thud_pairs_remove::
        AT_DE   PAIRS_SLOT_COUNT
        cp      a, (hl)
        jr      c, has_slot
        inc     hl
        bit     0, (hl)
        ret     z
has_slot:
        call    _thud_pairs_slot
vacate:
        AT_BC   SLOT_SHAPE
        ld      a, (hl+)
        or      a, (hl)
        ret     z
        push    de
        xor     a, a
        ld      (hl-), a
        ld      (hl+), a
        inc     hl
        ld      d, (hl)
        ld      (hl+), a                ; state
        ld      (hl), a                 ; hit_by
        AT_BC   SLOT_LENGTH
        ld      (hl), a                 ; length
        AT_BC   SLOT_GROUP
        ld      (hl+), a
        inc     hl
        ld      (hl), a                 ; meets
        ld      a, d
        pop     de
        push    af
        bit     FRESH, a
        ld      a, #THUD_CHANGE_REMOVED
        call    note_change
        pop     af
        push    af
        bit     IS_SWEPT, a
        call    nz, unlink_trail
        pop     af
        call    unlink_shape
        AT_DE   PAIRS_LONE
        call    is_slot
        jr      z, doubt_lone
        ld      a, (hl)
        or      a, a
        jr      nz, strike_out
doubt_lone:
        dec     hl
        dec     hl
        ld      (hl), #0                ; lone_known

strike_out:
        push    bc
        push    de
        AT_BC   SLOT_ID
        ld      b, (hl)
        AT_DE   1+PAIRS_COUNT
        ld      a, (hl-)
        ld      d, a
        ld      a, (hl-)
        ld      e, a
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        jr      more_to_strike
next_to_strike:
        dec     de
        ld      a, (hl+)
        cp      a, b
        ld      a, (hl-)
        jr      z, strike
        cp      a, b
        jr      nz, spare
strike:
        ld      (hl), a
spare:
        inc     hl
        inc     hl
more_to_strike:
        ld      a, d
        or      a, e
        jr      nz, next_to_strike
        pop     de
        pop     bc
        ret

unlink_trail:
        push    de
        AT_BC   SLOT_ID
        ld      a, (hl)
        AT_DE   PAIRS_TRAILS
next_trail:
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        push    hl
        AT_DE   TRAIL_ID
        cp      a, (hl)
        pop     hl
        jr      z, copy_word
        COPY    h, l, d, e
        jr      next_trail

; Copies the link at offset a in the slot to the word whose high byte is at hl. Keeps: hl.
copy_link:
        push    de
        add     a, c
        ld      e, a
        adc     a, b
        sub     a, e
        ld      d, a
copy_word:                              ; from de, which is then popped
        dec     hl
        ld      a, (de)
        ld      (hl+), a
        inc     de
        ld      a, (de)
        ld      (hl), a
        pop     de
        ret

; Out: z if the word at hl is the slot; hl = its high byte.
is_slot:
        ld      a, (hl+)
        cp      a, c
        ret     nz
        ld      a, (hl)
        cp      a, b
        ret

next_area:
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
.rept SLOT_NEXT
        inc     hl
.endm
        jr      try_area
; In: a = the state that the slot had.
unlink_shape:
        bit     IS_AREA, a
        jr      z, unlink_box
        AT_DE   PAIRS_AREAS
try_area:
        call    is_slot
        jr      nz, next_area
copy_next:
        ld      a, #SLOT_NEXT
        jr      copy_link

unlink_box:
        AT_DE   PAIRS_BOXES
        ld      a, (hl)
        sub     a, #1
        ld      (hl+), a
        jr      nc, uncounted
        dec     (hl)
uncounted:
        push    de
        push    bc
        AT_BC   SLOT_PREVIOUS
        LOAD_DE
        ld      a, (bc)
        AT_BC   SLOT_NEXT
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        COPY    h, l, b, c
        add     a, (hl)
        jr      nc, gaps_joined
        sbc     a, a                    ; THUD_GAP_FAR
gaps_joined:
        ld      (hl), a
        call    _thud_pairs_link
        pop     bc
        pop     de

        AT_DE   PAIRS_RESUME_AT
        call    is_slot
        inc     hl
        jr      nz, check_after
        inc     hl
        call    copy_next
        dec     hl
        dec     hl
        jr      copy_next
check_after:
        call    is_slot
        ret     nz
copy_previous:
        ld      a, #SLOT_PREVIOUS
        jr      copy_link
