; thud_pairs_prepare
; In: de = pairs. Out: nothing. Clobbers: all.
; It never sorts afresh: for 64 boxes insertion here is quicker than a radix sort in C.

.macro  COPY_BYTE
        ld      a, (hl+)
        ld      (de), a
        inc     de
.endm

; Stores a as the breadth. Out: hl = the next field of the slot.
.macro  END_SLOT
        ld      l, e
        ld      h, d
        ld      (hl+), a
.endm

; In: hl = just past the sorted coordinate in the box, de = the slot. Out: as END_SLOT.
.macro  COPY_BY_X
        inc     de
        COPY_BYTE
        COPY_BYTE
        COPY_BYTE
        ld      a, (hl)
        END_SLOT
.endm

.macro  COPY_BY_Y
        inc     de
        dec     hl
        dec     hl
        dec     hl
        dec     hl
        COPY_BYTE
        COPY_BYTE
        inc     hl
        inc     hl
        inc     hl
        ld      a, (hl-)
        ld      (de), a
        inc     de
        ld      a, (hl)
        END_SLOT
.endm

; Stores the gap of a box that is in order and in the same 256 px page as the last.
; In: hl = its coordinate, de = its slot, bc = the farthest coordinate so far.
; Out: hl past the coordinate, bc = the coordinate. Otherwise it leaves by one of the two labels.
.macro  STORE_GAP borrowed, other_page
        ld      a, (hl+)
        sub     a, c
        ld      (de), a
        jr      c, borrowed
        add     a, c
        ld      c, a
        ld      a, (hl+)
        cp      a, b
        jr      nz, other_page
.endm

        push    de
        ld      hl, #PAIRS_COUNT
        add     hl, de
        xor     a, a
        ld      (hl+), a        ; count
        ld      (hl+), a
        ld      (hl+), a        ; full
        ld      (hl+), a        ; indexed
        ld      (hl+), a        ; passed
        ld      (hl+), a
        inc     hl
        inc     hl
        ld      (hl+), a        ; resume_at
        ld      (hl), a
        ld      hl, #(PAIRS_WAIT + 1)
        add     hl, de
        ld      a, (hl)         ; by_y, 0 or 1
        ld      hl, #(PAIRS_HEAD + SLOT_NEXT)
        add     hl, de
        ld      bc, #0x8000     ; the head stands at the least coordinate
        add     a, a
        ld      (_axis_offset), a
        jr      z, pairs_next_x
        jr      pairs_next_y

pairs_read_x:
        STORE_GAP pairs_borrowed, pairs_other_page
pairs_copy_x:
        COPY_BY_X
pairs_next_x:
        ld      a, (hl+)
        ld      d, (hl)
        ld      e, a
pairs_slot_x:
        BOX_OF_SLOT
        jr      nz, pairs_read_x

pairs_sorted:
        dec     a
        ld      (de), a         ; nothing reaches the tail
        pop     de
        ld      hl, #PAIRS_WAIT
        add     hl, de
        ld      a, (hl)
        dec     (hl)
        or      a, a
        ret     nz
        push    de
        call    _thud_pairs_review_axis
        pop     de
        or      a, a
        ret     z
        jr      _thud_pairs_prepare

pairs_read_y:
        inc     hl
        inc     hl
        STORE_GAP pairs_borrowed, pairs_other_page
pairs_copy_y:
        COPY_BY_Y
pairs_next_y:
        ld      a, (hl+)
        ld      d, (hl)
        ld      e, a
pairs_slot_y:
        BOX_OF_SLOT
        jr      nz, pairs_read_y
        jr      pairs_sorted

; The box is in another page, or out of order. Its gap holds the low byte of the difference.
pairs_other_page:
        dec     hl
        ld      a, (de)
        cpl
        scf
        adc     a, c
        ld      c, a            ; the farthest again
        jr      pairs_compare
pairs_borrowed:
        ld      a, (hl)
        cp      a, b
        jr      z, pairs_just_behind
pairs_compare:                  ; hl = the high byte of the coordinate
        ld      a, (hl-)
        xor     a, b
        rla
        ld      a, (hl+)
        jr      c, pairs_signs_differ
        sub     a, c
        ld      a, (hl)
        sbc     a, b
        jr      c, pairs_behind
pairs_ahead:                    ; a = the high byte of the gap
        or      a, a
        jr      z, pairs_advance
        ld      a, #THUD_GAP_FAR
        ld      (de), a
pairs_advance:
        dec     hl
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        ld      a, (_axis_offset)
        or      a, a
        jr      nz, pairs_copy_y
        jp      pairs_copy_x
pairs_signs_differ:
        sub     a, c
        ld      a, (hl)
        sbc     a, b
        jr      c, pairs_ahead
pairs_behind:                   ; a = the high byte of the difference, which is negative
        inc     a
        jr      z, pairs_just_behind
        xor     a, a
        ld      (de), a

; Sinks the slot to its place. Its gap is 256 less how far it is behind, or 0 if that is over 255.
pairs_just_behind:
        inc     hl
        push    bc
        push    de
        ld      a, (_axis_offset)
        or      a, a
        jr      nz, pairs_sink_y
        COPY_BY_X
pairs_unlink:
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a            ; bc = the next slot
        inc     hl
        inc     hl
        inc     hl
        ld      a, (hl+)
        ld      d, (hl)
        ld      e, a            ; de = the previous slot
        ld      hl, #SLOT_NEXT
        add     hl, de
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        ld      hl, #SLOT_PREVIOUS
        add     hl, bc
        ld      a, e
        ld      (hl+), a
        ld      (hl), d
        pop     hl
        push    bc
        ld      c, l
        ld      b, h            ; bc = the sinking slot, from here on
        ld      a, (hl)
        or      a, a
        jr      z, pairs_far_back
        ld      l, a

; Gaps lead the way while they are exact. de = a slot that it must precede, l = 256 less by how much.
pairs_near_back:
        ld      a, (de)
        cp      a, #THUD_GAP_FAR
        jr      z, pairs_far_back
        add     a, l
        jr      c, pairs_near_place
        ld      hl, #SLOT_PREVIOUS
        add     hl, de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      l, a
        jr      pairs_near_back
pairs_near_place:
        ld      (bc), a
        xor     a, a
        sub     a, l
        ld      (de), a

pairs_link:                     ; bc goes before de
        ld      hl, #SLOT_NEXT
        add     hl, bc
        ld      a, e
        ld      (hl+), a
        ld      (hl), d
        ld      hl, #SLOT_PREVIOUS
        add     hl, de
        ld      e, (hl)
        ld      a, c
        ld      (hl+), a
        ld      d, (hl)
        ld      (hl), b
        ld      hl, #SLOT_PREVIOUS
        add     hl, bc
        ld      a, e
        ld      (hl+), a
        ld      (hl), d
        ld      hl, #SLOT_NEXT
        add     hl, de
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        pop     de
        pop     bc
        ld      a, (_axis_offset)
        or      a, a
        jp      z, pairs_slot_x
        jp      pairs_slot_y

pairs_sink_y:
        COPY_BY_Y
        jr      pairs_unlink

; Otherwise the boxes do. de = a slot that it must precede.
pairs_far_back:
        push    bc
        push    de
        ld      e, c
        ld      d, b
        call    pairs_along
        ld      c, l
        ld      b, h            ; bc = its coordinate
        pop     de
pairs_far_step:
        push    de
        ld      hl, #SLOT_PREVIOUS
        add     hl, de
        ld      a, (hl+)
        ld      d, (hl)
        ld      e, a
        call    pairs_along
        ld      a, c
        sub     a, l
        ld      l, a
        ld      a, b
        sbc     a, h
        jr      nc, pairs_far_place
        pop     hl
        jr      pairs_far_step
pairs_far_place:
        jr      z, pairs_far_gap
        ld      l, #THUD_GAP_FAR
pairs_far_gap:
        pop     de
        push    hl
        call    pairs_along
        ld      a, l
        sub     a, c
        ld      (de), a
        ld      a, h
        sbc     a, b
        jr      z, pairs_far_done
        ld      a, #THUD_GAP_FAR
        ld      (de), a
pairs_far_done:
        pop     hl
        pop     bc
        ld      a, l
        ld      (bc), a
        jp      pairs_link

; In: de = a slot. Out: hl = where its box is on the sorted axis, plus 32768; 0 for the head.
; Clobbers: a.
pairs_along:
        BOX_OF_SLOT
        ret     z
        ld      a, (_axis_offset)
        or      a, a
        jr      z, pairs_along_read
        inc     hl
        inc     hl
pairs_along_read:
        FOLLOW
        ld      a, h
        xor     a, #0x80
        ld      h, a
        ret
