; In: de = a pool, bc = the pairs, and on the stack the contacts.
_thud_objects_use_pairs::
        AT_DE   _POOL_PAIRS
        STORE   b, c
        inc     hl
        pop     de
        pop     bc
        push    de
        STORE   b, c
        inc     hl
        ld      a, #<_thud_object_fit_pairs
        ld      (hl+), a
        ld      (hl), #>_thud_object_fit_pairs
        ret

; In: de = an object, bc = its pool. Clobbers: all.
_thud_object_fit_pairs::
        AT_DE   _OBJECT_RULES
        LOAD_HL
        AT_HL   _TYPE_GROUP
        ld      a, (hl)
        or      a, a
        ret     z
        push    af
        inc     sp
        AT_DE   _BODY_X
        push    hl
        AT_DE   _OBJECT_FLAGS
        ld      a, (hl)
        and     a, #THUD_OBJECT_ALIVE | THUD_OBJECT_FROZEN
        dec     a
        AT_DE   _OBJECT_SLOT
        ld      a, (hl)
        AT_BC   _POOL_PAIRS
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        jr      nz, unpair
        call    _thud_pairs_add
        ret
unpair:
        add     sp, #3
        jp      _thud_pairs_remove

call_hl:
        jp      (hl)

; In: bc = the pairs, hl = the high byte of the field `find_swept`. Keeps: bc, de.
find_more:
        dec     hl
        push    hl
        dec     hl
        dec     hl
        call    find_with
        pop     hl
find_with:
        LOAD_HL
        or      a, h
        push    bc
        push    de
        COPY    d, e, b, c
        call    nz, call_hl
        pop     de
        pop     bc
        ret

; thud_objects_collide
; In: de = a pool. Out: nothing. Clobbers: all.
_thud_objects_collide::
        push    de
        AT_DE   _POOL_PAIRS
        LOAD_DE
        push    de
        call    _thud_pairs_find
        ld      a, b
        or      a, c
        pop     bc
        pop     de
        AT_DE   _POOL_FIND_AREAS+1
        or      a, (hl)
        inc     hl
        inc     hl
        or      a, (hl)
        jr      nz, may_meet
        AT_DE   _POOL_CONTACTS
        LOAD_HL
        inc     hl
        inc     hl
        ld      a, (hl+)                ; count
        or      a, (hl)
        inc     hl
        or      a, (hl)                 ; full
        ret     z                       ; as in most frames
may_meet:
        push    de
        AT_DE   _POOL_FIND_AREAS+1
        ld      a, (hl+)
        inc     hl
        or      a, (hl)
        call    nz, find_more
        AT_DE   _POOL_CONTACTS
        LOAD_DE
        push    de
        call    _thud_contacts_update
        pop     hl
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        LOAD_BC
        or      a, b
        jr      z, all_met
next_contact:                           ; de = a contact, bc = those left
        push    bc
        push    de
        call    meet
        pop     de
        AT_DE   CONTACT_SIZE
        COPY    d, e, h, l
        pop     bc
        dec     bc
        ld      a, b
        or      a, c
        jr      nz, next_contact
all_met:
        pop     de
        ret

; Does something to the flags of a party, unless it is null.
.macro  MARK_PARTY AT, high, operation, bits, done
        inc     high
        dec     high
        jr      z, done
        AT      _OBJECT_FLAGS
        ld      a, (hl)
        operation a, #bits
        ld      (hl), a
done:
.endm

; In: de = a contact, which is also on the stack, above those left and the pool. Clobbers: all.
meet:
        ldhl    sp, #6
        LOAD_BC
        AT_DE   CONTACT_PHASE
        push    hl
        ld      a, (de)
        ld      l, (hl)
        ld      h, a
        inc     de
        ld      a, (de)
        push    hl                      ; the first id and the phase
        ld      e, l
        AT_BC   _POOL_CAPACITY
        cp      a, (hl)
        jr      nc, not_objects
        call    party
        pop     hl
        push    hl
        push    de
        ld      a, h
        ld      e, l
        call    party
        pop     bc
        pop     hl
        ld      a, l
        pop     hl
        cp      a, #THUD_CONTACT_ENDED
        jr      z, tell_both
        inc     b
        dec     b
        jr      z, one_was_killed
        inc     d
        dec     d
        jr      z, one_was_killed

; In: de and bc = the parties, a = the phase.
tell_both:
        push    af
        MARK_PARTY AT_DE, d, or, THUD_OBJECT_HELD|THUD_OBJECT_MET, first_held
        MARK_PARTY AT_BC, b, or, THUD_OBJECT_HELD|THUD_OBJECT_MET, second_held
        pop     af
        push    af
        call    tell
        pop     af
        push    de
        COPY    d, e, b, c
        pop     bc
        call    tell
        MARK_PARTY AT_DE, d, and, ~THUD_OBJECT_HELD, second_released
        MARK_PARTY AT_BC, b, and, ~THUD_OBJECT_HELD, first_released
        ret

not_objects:
        add     sp, #4
        ret

; By an earlier pair. What the other never saw begin must not end later.
one_was_killed:
        dec     a
        ret     nz
        ld      (hl), #THUD_CONTACT_ENDED
        ret

; In: de = a party, bc = the other, a = the phase. Keeps: bc, de.
tell:
        cp      a, #THUD_CONTACT_HELD
        jr      z, touch
        ld      a, #_TYPE_LEAVE
        jr      c, enter
        inc     d
        dec     d
        jr      nz, call_if_alive
        ret
enter:
        ld      a, #_TYPE_ENTER
        call    call_if_alive
touch:
        ld      a, #_TYPE_TOUCH
call_if_alive:                          ; the callback at offset a in its type
        AT_DE   _OBJECT_FLAGS
        bit     ALIVE, (hl)
        ret     z
        jp      thud_call_back

; In: bc = the pool, a = a slot, e = a phase. Keeps: bc.
; Out: de = its object, or null if it is empty or has changed hands since an older contact began.
party:
        dec     e
        jr      z, just_begun
        call    thud_object_at
        bit     MET, (hl)
        ret     nz
nobody:
        ld      de, #0
        ret
just_begun:
        push    af
        push    bc
        AT_BC   _POOL_PAIRS
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        call    _thud_pairs_slot
        AT_BC   SLOT_SHAPE
        pop     bc
        pop     de
        ld      a, (hl+)
        or      a, (hl)
        jr      z, nobody
        inc     hl
        bit     FRESH, (hl)
        jr      nz, nobody
        ld      a, d
        jp      thud_living_at
