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
        call    _thud_pairs_reset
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
