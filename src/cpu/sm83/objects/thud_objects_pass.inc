; What the update and the draw share. A pass keeps a ThudPass on the stack, and the pool points to
; it. Its first word is the object being visited, so one push both names the current object and
; saves it across a callback. Offsets from sp are with that word pushed.

; Goes to `edge` unless the object at de starts inside this half of the window.
.macro  STARTS_INSIDE coordinate, half, edge
        AT_DE   coordinate
        LOAD_BC
        ldhl    sp, #half
        ld      a, (hl+)
        sub     a, c
        ld      c, a
        ld      a, (hl+)
        sbc     a, b
        ld      b, a
        ld      a, (hl+)
        sub     a, c
        ld      a, (hl)
        sbc     a, b
        jr      c, edge
.endm

; Goes on from STARTS_INSIDE: the object may yet reach in from the left or from above.
.macro  REACHES_IN size, inside, outside
        inc     a
        jr      nz, outside
        dec     hl
        ld      a, c
        sub     a, (hl)
        jr      z, outside
        AT_DE   size
        cp      a, (hl)
        jr      c, inside
.endm

; Ends a visit. Out: de = the next object, z if there is none.
.macro  NEXT_OBJECT
        pop     de
        AT_DE   _OBJECT_NEXT
        LOAD_DE
        or      a, d
.endm

; In: bc = the start of the view on an axis, de = the margin. Out: bc is one byte on.
.macro  PUSH_HALF_WINDOW no_borrow
        AT_BC   4
        LOAD_HL
        add     hl, de
        add     hl, de
        dec     hl
        push    hl
        ld      a, l
        sub     a, e
        ld      l, a
        jr      nc, no_borrow
        dec     h
no_borrow:
        ld      a, (bc)
        inc     bc
        add     a, l
        ld      l, a
        ld      a, (bc)
        adc     a, h
        ld      h, a
        push    hl
.endm

; Pushes all of a pass but its object, and leaves its own return address under that.
; In: de = a pool, a = the margin. Keeps: de.
open_pass:
        push    de
        ldhl    sp, #-_PASS_POOL
        COPY    b, c, h, l
        AT_DE   _POOL_NEWBORN
        ld      e, a
        xor     a, a
        ld      d, a
        ld      (hl+), a
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        push    bc                      ; the map
        LOAD_BC
        or      a, b
        jr      nz, have_view
        ld      bc, #whole_world
        ld      e, a
have_view:
        inc     bc
        inc     bc
        PUSH_HALF_WINDOW rows_framed
        dec     bc
        dec     bc
        dec     bc
        PUSH_HALF_WINDOW columns_framed
        ldhl    sp, #_PASS_POOL - 2
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        LOAD_HL
call_hl:
        jp      (hl)

whole_world:
        .dw     0x8000, 0x8000, 0, 0    ; sizes of 65,536

; The rest are called during a visit, and keep de, the object.

; Out: bc = the pool.
pool_of_pass:
        ldhl    sp, #_PASS_POOL + 4
        LOAD_BC
        ret

; Out: z if it is the first newborn, at which a pass stops; bc = the pool.
is_newborn:
        call    pool_of_pass
        AT_BC   _POOL_NEWBORN
        ld      a, (hl+)
        cp      a, e
        ret     nz
        ld      a, (hl)
        cp      a, d
        ret

; For one outside the window. Out: nz if it is near over an edge of the map that wraps.
is_over_seam:
        call    pool_of_pass
        AT_BC   _POOL_OVER_SEAM
        LOAD_HL
        or      a, h
        ret     z
        push    de
        COPY    d, e, b, c
        call    call_hl
        pop     de
        or      a, a
        ret
