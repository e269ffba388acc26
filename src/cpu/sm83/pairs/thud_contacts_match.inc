; thud_contacts_match
; In: de = contacts, bc = pairs. Out: nothing. Clobbers: all.

.macro  COPY_BYTE
        ld      a, (hl+)
        ld      (de), a
        inc     de
.endm

; In: a = the second id. Out: a = the offset of its chain.
.macro  HASH first
        add     a, a
        add     a, first
        and     a, #(CHAINS - 1)
        add     a, a
.endm

; In: hl = a list and its count. Out: hl = the list, bc = the count.
.macro  OPEN
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        ld      l, e
        ld      h, d
.endm

        push    bc
        push    de
        ld      hl, #(PAIRS_COUNT + 4)
        add     hl, bc
        ld      a, (hl+)
        ld      (_passed), a
        ld      a, (hl)
        ld      (_passed + 1), a
        ld      hl, #_chains
        xor     a, a
        ld      b, #CHAINS / 4
match_clear:
.rept   8
        ld      (hl+), a
.endm
        dec     b
        jr      nz, match_clear
        ld      l, e
        ld      h, d
        OPEN
        jr      match_more_contacts

; Copies each contact from hl to de, ended. bc = those left.
match_contact:
        dec     bc
        push    bc
        COPY_BYTE
        ld      c, a
        COPY_BYTE
        HASH    c
        ld      c, a
        COPY_BYTE
        COPY_BYTE
        ld      a, (hl+)
        cp      a, #THUD_CONTACT_ENDED
        jr      z, match_drop
        ld      a, #THUD_CONTACT_ENDED
        ld      (de), a
        inc     de
        COPY_BYTE
        inc     hl
        inc     hl
        or      a, a
        jr      z, match_unchained
        push    hl
        ld      b, #0
        ld      hl, #_chains
        add     hl, bc
        ld      a, (hl)
        ld      (de), a
        inc     de
        ld      a, e
        sub     a, #7
        ld      (hl+), a
        ld      a, (hl)
        ld      (de), a
        ld      a, d
        sbc     a, #0
        ld      (hl), a
        pop     hl
match_kept:
        inc     de
match_next_contact:
        pop     bc
match_more_contacts:
        ld      a, b
        or      a, c
        jr      nz, match_contact

        ldhl    sp, #2
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        OPEN
        jr      match_more_pairs

match_unchained:
        inc     de
        jr      match_kept

match_drop:
        inc     hl
        inc     hl
        inc     hl
        push    hl
        dec     de
        dec     de
        dec     de
        dec     de
        ldhl    sp, #4
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        inc     hl
        inc     hl
        ld      a, (hl)         ; the count goes down
        sub     a, #1
        ld      (hl+), a
        jr      nc, match_dropped
        dec     (hl)
match_dropped:
        pop     hl
        jr      match_next_contact

; Looks up the pair at hl, whose ids go to d and e. bc = the pairs left, this one included.
match_pair:
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      e, a
        push    hl
        HASH    d
        ld      hl, #_chains
        add     a, l
        ld      l, a
        jr      nc, match_follow
        inc     h
match_follow:
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        or      a, h
        jr      z, match_new
        ld      a, (hl+)
        cp      a, d
        ld      a, (hl+)
        inc     hl
        inc     hl
        jr      nz, match_other
        cp      a, e
        jr      nz, match_other
        ld      a, (_passed)
        sub     a, c
        ld      a, (_passed + 1)
        sbc     a, b
        jr      nc, match_next_pair
        ld      (hl), #THUD_CONTACT_HELD
match_next_pair:
        pop     hl
        dec     bc
match_more_pairs:
        ld      a, b
        or      a, c
        jr      nz, match_pair
        pop     de
        pop     bc
        ret

match_other:
        inc     hl
        inc     hl
        jr      match_follow

match_new:
        push    bc
        push    bc              ; the third argument, which the callee takes off
        ldhl    sp, #6
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        ld      b, (hl)
        ld      c, a
        call    _thud_contacts_begin
        pop     bc
        jr      match_next_pair
