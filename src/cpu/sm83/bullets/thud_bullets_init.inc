; thud_bullets_init_few
; In: de = the set, bc = its room; on the stack the capacity and the size of the view.
; Clobbers: all.
        ld      hl, #0
; The same, with hl = the routine for many bullets, or null.
_thud_bullets_init_with::
        push    hl
        push    bc
        CLEAR   _SET_BYTES
        pop     bc
        AT_DE   _SET_ROOM
        STORE   b, c
        inc     hl
        STORE   b, c                    ; room_end
        pop     bc
        AT_DE   _SET_FLY_MANY
        STORE   b, c
        ARGUMENTS 0
        TAKE    _SET_POOL, 1            ; an empty pool is otherwise all zeros
        TAKE    _SET_VIEW_W, 4
        RETURN  5
