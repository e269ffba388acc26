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
        STARTS_INSIDE _BODY_X, _PASS_WINDOW, draw_at_edge
        STARTS_INSIDE _BODY_Y, _PASS_WINDOW+4, draw_at_edge
draw_inside:
        AT_DE   _OBJECT_FLAGS
        ld      a, (hl+)
        and     a, #THUD_OBJECT_AWAKE
        jr      z, draw_not_awake
call_draw:
        inc     hl
        LOAD_HL
        ld      bc, #_TYPE_DRAW
        add     hl, bc
        LOAD_HL
        or      a, h
        call    nz, call_hl
draw_next:
        NEXT_OBJECT
        jr      nz, draw_object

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

draw_at_edge:
        call    misses_window
        jr      nc, draw_inside
        AT_BC   _POOL_NEWBORN
        ld      a, (hl+)
        cp      a, e
        jr      nz, draw_next
        ld      a, (hl)
        cp      a, d
        jr      nz, draw_next
stop_pass:
        pop     de
        jr      close_pass

draw_not_awake:
        call    is_newborn
        jr      z, stop_pass
        AT_DE   _OBJECT_MOTION
        jr      call_draw
