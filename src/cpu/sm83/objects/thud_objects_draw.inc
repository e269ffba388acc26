; thud_objects_draw
; In: de = a pool. Out: nothing. Clobbers: all.
_thud_objects_draw::
        AT_DE   _POOL_COUNT
        ld      a, (hl+)
        or      a, a
        ret     z
        inc     hl
        ld      a, (hl)                 ; draw_margin
        call    open_pass
        COPY    h, l, d, e
        LOAD_DE
draw_object:
        push    de
        STARTS_INSIDE _BODY_X, _PASS_WINDOW, draw_edge_x
draw_inside_x:
        STARTS_INSIDE _BODY_Y, _PASS_WINDOW+4, draw_edge_y
draw_inside:
        AT_DE   _OBJECT_DRAW
        LOAD_HL
call_draw:
        call    call_hl
draw_next:
        NEXT_OBJECT
        jr      nz, draw_object
        jr      close_pass

draw_edge_y:
        REACHES_IN _BODY_H, draw_inside, draw_outside
        jr      draw_outside
draw_edge_x:
        REACHES_IN _BODY_W, draw_inside_x, draw_outside
draw_outside:
        ldhl    sp, #_PASS_POOL
        LOAD_BC
        AT_BC   _POOL_OVER_SEAM+1
        ld      a, (hl)
        AT_BC   _POOL_NEWBORN+1
        or      a, (hl)
        jr      z, draw_next
        call    is_over_seam
        jr      nz, draw_inside
        call    is_newborn
        jr      nz, draw_next
stop_pass:
        pop     de

; In: no object is pushed.
close_pass:
        add     sp, #_PASS_POOL - 2
        pop     de
        pop     hl
        AT_DE   _POOL_PASS
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        ret

; A newborn has not remembered its rules, so a pass finds here that it has reached one.
; It is called as the `draw` of the object.
thud_draw_by_type::
        pop     hl
        call    is_newborn
        jr      z, stop_pass
        AT_DE   _OBJECT_RULES
        LOAD_HL
        ld      bc, #_TYPE_DRAW
        add     hl, bc
        LOAD_HL
        or      a, h
        jr      nz, call_draw
        jr      draw_next
