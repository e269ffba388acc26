; In: de = a pool, bc = its room; on the stack its capacity, size, types, type_count and map.
_thud_objects_init::
        push    bc
        CLEAR   _POOL_BYTES
        AT_DE   _POOL_MARGIN
        ld      a, #THUD_FIRST_MARGIN
        ld      (hl+), a
        ld      (hl), #THUD_FIRST_DRAW_MARGIN
        ARGUMENTS 2
        TAKE    _POOL_CAPACITY, 1
        TAKE    _POOL_SIZE, 5
        TAKE    _POOL_MAP, 2
        pop     bc
        AT_DE   _POOL_ROOM
        STORE   b, c
        AT_DE   _POOL_VACANT
next_object:                            ; hl = the link to it, bc = the object, a = its slot
        STORE   b, c
        push    af
        COPY    d, e, b, c
        CLEAR   _OBJECT_BYTES
        ldhl    sp, #5
        LOAD_HL
        add     hl, de
        COPY    b, c, h, l
        pop     af
        AT_DE   _OBJECT_SLOT
        ld      (hl), a
        inc     a
        ldhl    sp, #2
        cp      a, (hl)
        AT_DE   _OBJECT_NEXT_VACANT
        jr      nz, next_object
        RETURN  8

; In: de = a pool, bc = a view.
_thud_objects_use_view::
        AT_DE   _POOL_VIEW
        STORE   b, c
        ret

; In: de = a pool.
_thud_objects_clear::
        AT_DE   _POOL_SPAWNER
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        COPY    b, c, d, e
kill_first:
        COPY    h, l, b, c
        LOAD_DE
        or      a, d
        ret     z
        call    thud_kill
        jr      kill_first
