; In: de = pairs, bc = its slots; on the stack their count, the list and its room.
_thud_pairs_init::
        push    bc
        CLEAR   _PAIRS_BYTES
        ARGUMENTS 2
        TAKE    PAIRS_SLOT_COUNT, 2
        TAKE    0, 2
        TAKE    PAIRS_ROOM, 2
        AT_DE   PAIRS_MEETS
        ld      a, #THUD_ALL_GROUPS
.rept THUD_GROUP_COUNT
        ld      (hl+), a
.endm
        AT_DE   PAIRS_TAIL
        ld      (hl), a                 ; its gap
        COPY    b, c, h, l
        AT_DE   PAIRS_FIRST
        STORE   b, c
        AT_BC   SLOT_NEXT
        STORE   b, c
        AT_DE   PAIRS_HEAD
        push    hl
        AT_BC   SLOT_PREVIOUS
        pop     bc
        STORE   b, c
        AT_DE   PAIRS_SLOTS
        pop     de
        STORE   d, e
        xor     a, a
next_slot:                              ; de = a slot, a = its id
        push    af
        CLEAR   SLOT_SIZE
        pop     af
        AT_DE   SLOT_ID
        ld      (hl), a
        AT_DE   SLOT_SIZE
        COPY    d, e, h, l
        inc     a
        ldhl    sp, #2
        cp      a, (hl)
        jr      nz, next_slot
        RETURN  6
