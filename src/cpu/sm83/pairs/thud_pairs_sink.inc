; The part of thud_pairs_prepare that moves a box back. thud_pairs_sort.inc falls into it.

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

; Gaps lead the way while they are exact. de = a slot that it must precede, l = 256 less by how
; much.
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
        jr      pairs_link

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
