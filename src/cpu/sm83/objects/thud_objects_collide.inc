; thud_object_set_paired
; In: de = a pool, bc = an object, and on the stack whether it belongs in the pairs. Clobbers: all.
_thud_object_set_paired::
        AT_DE   _POOL_PAIRS
        LOAD_DE
        AT_BC   _OBJECT_RULES
        LOAD_HL
        AT_HL   _TYPE_GROUP
        ld      a, (hl)
        or      a, a
        jr      z, paired
        ldhl    sp, #2
        inc     (hl)
        dec     (hl)
        jr      z, unpair
        push    af
        inc     sp
        AT_BC   _BODY_X
        push    hl
        AT_BC   _OBJECT_SLOT
        ld      a, (hl)
        call    _thud_pairs_add
        jr      paired
unpair:
        AT_BC   _OBJECT_SLOT
        ld      a, (hl)
        call    _thud_pairs_remove
paired:
        pop     hl
        inc     sp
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
        ld      d, a
        ld      e, l
        push    hl
        AT_BC   _POOL_CAPACITY
        cp      a, (hl)
        jr      nc, not_objects
        call    party
        pop     hl
        push    hl
        push    de
        COPY    d, e, h, l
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

; In: de and bc = the parties, a = the phase. Each step is done to de, and then swaps them.
tell_both:
        call    hold
        call    hold
        call    tell
        call    tell
        call    release
release:
        AT_DE   _OBJECT_FLAGS
        inc     d
        dec     d
        jr      z, swap_parties
        res     HELD, (hl)
        jr      swap_parties

not_objects:
        add     sp, #4
        ret

; By an earlier pair. What the other never saw begin must not end later.
one_was_killed:
        dec     a
        ret     nz
        ld      (hl), #THUD_CONTACT_ENDED
        ret

hold:
        AT_DE   _OBJECT_FLAGS
        inc     d
        dec     d
        jr      z, swap_parties
        set     HELD, (hl)
        set     MET, (hl)
swap_parties:
        push    de
        COPY    d, e, b, c
        pop     bc
        ret

tell:
        inc     d
        dec     d
        jr      z, swap_parties
        push    af
        ld      l, #_TYPE_LEAVE
        cp      a, #THUD_CONTACT_HELD
        jr      z, touch
        jr      nc, last_call
        ld      l, #_TYPE_ENTER
        call    call_if_alive
touch:
        ld      l, #_TYPE_TOUCH
last_call:
        call    call_if_alive
        pop     af
        jr      swap_parties

; Calls the callback at offset l in the type of de. Keeps: bc, de.
call_if_alive:
        ld      a, l
        AT_DE   _OBJECT_FLAGS
        bit     ALIVE, (hl)
        ret     z
        AT_DE   _OBJECT_RULES
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, at_callback
        inc     h
at_callback:
        LOAD_HL
        or      a, h
        ret     z
        push    bc
        push    de
        call    call_hl
        pop     de
        pop     bc
        ret

; In: bc = the pool, d = a slot, e = a phase. Keeps: bc.
; Out: de = its object, or null if it is empty or has changed hands since an older contact began.
party:
        push    bc
        push    de
        ld      a, d
        COPY    d, e, b, c
        call    _thud_object_in_slot
        COPY    d, e, b, c
        pop     hl
        pop     bc
        ld      a, d
        or      a, a
        ret     z
        dec     l
        jr      z, just_begun
        AT_DE   _OBJECT_FLAGS
        bit     MET, (hl)
        ret     nz
nobody:
        ld      de, #0
        ret
just_begun:
        push    de
        ld      l, h
        ld      h, #0
.rept 4                                 ; times the size of a slot
        add     hl, hl
.endm
        COPY    d, e, h, l
        AT_BC   _POOL_PAIRS
        LOAD_HL
        AT_HL   PAIRS_SLOTS
        LOAD_HL
        add     hl, de
        pop     de
        AT_HL   SLOT_SHAPE
        ld      a, (hl+)
        or      a, (hl)
        jr      z, nobody
        inc     hl
        bit     FRESH, (hl)
        ret     z
        jr      nobody
