; The pieces of the sweep. While a box meets its neighbours:
;   c  = 256 less the length that it has left, so adding a gap carries at the first beyond it
;   de = where it starts on the other axis, and b = its breadth
;   hl = a neighbour, and the top of the stack is the first of them
; A place in the list is the address of the second id of a pair. _cursor holds the low byte of the
; last place that there is, the last place used, and the high byte of the last that there is.

.macro  FOLLOW                  ; hl = (hl)
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
.endm

; In: de = a slot. Out: hl = its box, z if it has none.
.macro  BOX_OF_SLOT
        ld      hl, #SLOT_SHAPE
        add     hl, de
        ld      a, (hl+)
        ld      h, (hl)
        ld      l, a
        or      a, h
.endm

; In: hl = a slot. Out: the registers above but hl, which is its next field. Leaves if it is empty.
.macro  LOAD_BOX empty
        inc     hl
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        ld      a, (hl+)
        cpl
        inc     a
        jr      z, empty
        ld      c, a
        ld      a, (hl+)
        ld      b, a
.endm

.macro  REACH beyond
        ld      a, (hl+)
        add     a, c
        jr      c, beyond
        ld      c, a
.endm

; Compares the low bytes, which rules out most neighbours. In: hl = across. Out: hl = breadth.
.macro  MAY_MEET starts_within, starts_before
        ld      a, (hl+)
        sub     a, e
        cp      a, b
        jr      c, starts_within
        inc     hl
        inc     hl
        add     a, (hl)
        jr      c, starts_before
.endm

; In: hl = the breadth of an empty slot. Out: hl = the next slot, z if that is the tail.
.macro  PASS_EMPTY
        inc     hl
        ld      a, (hl+)
        ld      d, (hl)
        ld      e, a
        BOX_OF_SLOT
        ld      l, e
        ld      h, d
.endm

; In: the first neighbour of a box, on the stack at `depth`. Out: de = the slot of the box.
.macro  OWN_SLOT depth
        ldhl    sp, #depth
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      hl, #SLOT_PREVIOUS
        add     hl, de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
.endm

; Takes the two ways in which MAY_MEET leaves, and goes to `pass` unless they meet. Either way,
; hl = the breadth of the neighbour.
.macro  CONFIRM within, before, pass, other_way, confirmed
other_way:                      ; boxes over 128 px can meet by low bytes in both ways at once
        dec     hl
        dec     hl
        ld      a, (hl+)
        sub     a, e
        inc     hl
        inc     hl
        add     a, (hl)
        jr      nc, pass
before:
        jr      z, pass
        sub     a, (hl)
        add     a, e            ; brings back the borrow
        dec     hl
        dec     hl
        ld      a, (hl+)
        sbc     a, d
        inc     a
        ld      a, (hl+)
        jr      nz, pass
        inc     b
        dec     b
        jr      nz, confirmed
        jr      pass
within:
        add     a, e
        ld      a, (hl+)
        sbc     a, d
        jr      nz, other_way
        inc     hl
        ld      a, (hl-)
        or      a, a
        ld      a, (hl+)
        jr      z, pass
confirmed:
        or      a, a            ; its length
        jr      z, pass
.endm

; hl = the pointer at hl, plus an offset. Clobbers: a.
.macro  FOLLOW_TO field, ?done
        ld      a, (hl+)
        ld      h, (hl)
        add     a, #field
        ld      l, a
        jr      nc, done
        inc     h
done:
.endm

; Lists the pair if their groups meet, and ends with hl = the next neighbour. If the list is full it
; goes to `full` with three words on the stack, the first neighbour included.
.macro  RECORD  full, ?room, ?listed, ?ordered, ?stepped
        push    de
        inc     hl
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        push    de
        ld      d, h
        ld      e, l
        ldhl    sp, #4
        FOLLOW_TO SLOT_PREVIOUS
        FOLLOW_TO SLOT_MEETS
        ld      a, (de)         ; the group of the neighbour
        and     a, (hl)
        jr      z, listed
        inc     de
        ld      a, (de)
        dec     hl
        ld      e, (hl)
        ld      d, a            ; the two ids
        cp      a, e
        jr      c, ordered
        ld      d, e
        ld      e, a
ordered:
        ld      hl, #_cursor
        ld      a, (hl+)
        cp      a, (hl)
        jr      nz, room
        inc     hl
        ld      a, (hl+)
        cp      a, (hl)
        jp      z, full
        dec     hl
        dec     hl
room:
        ld      a, (hl)
        add     a, #2
        ld      (hl+), a
        jr      nc, stepped
        inc     (hl)
stepped:
        ld      h, (hl)
        ld      l, a
        ld      a, e
        ld      (hl-), a
        ld      (hl), d
listed:
        pop     hl
        pop     de
.endm

; With a table, b = the groups that the box meets, so that a neighbour in none of them is passed
; without reading its place. Ends at the first that is in one, with hl = the high byte of its next.
.macro  FIND_GROUP beyond, passed, reached, found
        ld      de, #(SLOT_GROUP - SLOT_ACROSS)
passed:
        REACH   beyond
        add     hl, de
reached:
        ld      a, (hl-)
        and     a, b
        jr      nz, found
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        jr      passed
found:
.endm

; In: de = pairs, bc = the entries so far. Clobbers: a, bc, hl.
.macro  OPEN_LIST
        push    de
        ld      hl, #PAIRS_ROOM
        add     hl, de
        push    hl
        ld      l, e
        ld      h, d
        ld      a, (hl+)
        ld      d, (hl)
        ld      e, a
        dec     de
        pop     hl
        FOLLOW
        add     hl, hl
        add     hl, de
        ld      a, h
        ld      (_cursor + 3), a
        ld      a, l
        ld      l, c
        ld      h, b
        add     hl, hl
        add     hl, de
        ld      c, l
        ld      b, h
        ld      hl, #_cursor
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      (hl), b
        pop     de
.endm

; In: de = pairs. Out: bc = its count, which is stored, and hl = its full flag.
.macro  CLOSE_LIST
        ld      hl, #(_cursor + 1)
        ld      a, (hl+)
        ld      b, (hl)
        ld      c, a
        inc     bc
        ld      l, e
        ld      h, d
        ld      a, c
        sub     a, (hl)
        ld      c, a
        inc     hl
        ld      a, b
        sbc     a, (hl)
        inc     hl
        rra
        ld      b, a
        rr      c
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
.endm
