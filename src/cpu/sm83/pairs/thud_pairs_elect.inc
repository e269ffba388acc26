; Finds whether one box alone can meet any other. If two can meet, it must be one of those two.
; In: de = pairs. Out: hl = its field `lone`. Keeps: de.
elect_lone:
        ld      bc, #0
        call    find_rival
        jr      z, elected              ; none can meet, and the sweep soon sees that
        push    hl
        COPY    b, c, h, l
        call    find_rival
        pop     hl
        jr      z, elected
        AT_HL   SLOT_MEETS
        ld      a, (hl)
        push    de
        AT_DE   PAIRS_FIRST
        ld      e, a
elect_partner:                          ; the first box that this one meets
        LOAD_BC
        AT_BC   SLOT_GROUP
        ld      a, (hl-)
        dec     hl
        and     a, e
        jr      z, elect_partner
        pop     de
        call    find_rival
        jr      z, elected
        ld      bc, #0
elected:
        AT_DE   1+PAIRS_LONE
        ld      a, b
        ld      (hl-), a
        ld      a, c
        ld      (hl-), a
        ld      a, #1
        ld      (hl+), a
        ret

; Goes through the boxes but the one at bc, and gathers their groups in pairs->crowd. Keeps: bc, de.
; Out: nz and hl = the first that meets an earlier one or its own group, or else z.
find_rival:
        push    de
        AT_DE   PAIRS_CROWD
        ld      (hl), #0
        push    hl
        AT_DE   PAIRS_FIRST
rival_slot:
        LOAD_DE
        cp      a, c
        jr      nz, rival_other
        ld      a, d
        cp      a, b
        jr      z, rival_next
rival_other:
        AT_DE   SLOT_GROUP
        ld      a, (hl)
        or      a, a
        jr      z, rival_found          ; the tail
        pop     hl
        push    hl
        or      a, (hl)
        ld      (hl), a
        AT_DE   SLOT_MEETS
        and     a, (hl)
        jr      nz, rival_found
rival_next:
        AT_DE   SLOT_NEXT
        jr      rival_slot
rival_found:
        COPY    h, l, d, e
        pop     de
        pop     de
        ret
