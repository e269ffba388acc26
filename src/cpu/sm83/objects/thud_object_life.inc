; Throughout, bc is the pool and de an object, and routines keep both.

; thud_object_create
; In: de = a pool, a = a type, and on the stack x and y. Out: bc = the object or null.
        COPY    b, c, d, e
        AT_BC   _POOL_TYPE_COUNT
        cp      a, (hl)
        ld      de, #0
        jr      nc, 1$
        call    thud_take
        ldhl    sp, #2
        ld      a, d
        or      a, a
        call    nz, thud_start
1$:     COPY    b, c, d, e
        pop     hl
        add     sp, #4
        jp      (hl)

; Calls the function that hl points to, or for the second the one at hl.
call_via_hl:
        LOAD_HL
call_hl:
        jp      (hl)

; Calls the callback at offset a in the type of the object, if it has one.
thud_call_back::
        AT_DE   _OBJECT_RULES
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     LOAD_HL
        or      a, h
        ret     z
        push    bc
        push    de
        call    call_hl
        pop     de
        pop     bc
        ret

; In: a = whether the object belongs in the pairs, if the pool has any.
thud_set_paired::
        AT_BC   _POOL_PAIRS+1
        inc     (hl)
        dec     (hl)
        ret     z
        push    bc
        push    de
        push    af
        inc     sp
        AT_BC   _POOL_SET_PAIRED
        push    bc
        COPY    b, c, d, e
        pop     de
        call    call_via_hl
        pop     de
        pop     bc
        ret

; Out: z if the word at hl is the object; hl = its high byte.
is_object:
        ld      a, (hl+)
        cp      a, e
        ret     nz
        ld      a, (hl)
        cp      a, d
        ret

; Copies the word at offset a in the object to the one whose high byte is at hl.
copy_field:
        push    de
        add     a, e
        ld      e, a
        jr      nc, 1$
        inc     d
1$:     dec     hl
        ld      a, (de)
        ld      (hl+), a
        inc     de
        ld      a, (de)
        ld      (hl), a
        pop     de
        ret

; In: hl = a field that points to an object. Out: z if it is null, or else hl = its field `next`.
next_of:
        LOAD_HL
        or      a, h
        ret     z
        AT_HL   _OBJECT_NEXT
        or      a, a
        ret

; Out: hl = a word that points to the object that a pass is visiting, or is null.
find_current:
        AT_BC   _POOL_PASS+1
        ld      a, (hl-)
        or      a, a
        ret     z
        ld      l, (hl)
        ld      h, a
        ret

; In: a = a type. Out: de = a cleared object, or null.
thud_take::
        push    af
        AT_BC   _POOL_VACANT
1$:     LOAD_DE
        or      a, d
        jr      nz, 2$
        pop     af
        ret
2$:     push    hl
        AT_DE   _OBJECT_FLAGS
        ld      a, (hl)
        or      a, a
        jr      nz, 3$
        call    find_current
        call    is_object
        jr      nz, 4$
3$:     pop     hl
        AT_DE   _OBJECT_NEXT_VACANT
        jr      1$
4$:     pop     hl
        ld      a, #_OBJECT_NEXT_VACANT
        call    copy_field

        push    bc
        AT_BC   _POOL_SIZE
        LOAD_HL
        ld      bc, #-_OBJECT_NEXT
        add     hl, bc
        COPY    b, c, h, l
        AT_DE   _OBJECT_NEXT
        xor     a, a
        srl     b
        rr      c
        jr      nc, clear_words
        ld      (hl+), a
clear_words:
        srl     b
        rr      c
        jr      nc, clear_fours
        ld      (hl+), a
        ld      (hl+), a
clear_fours:
        inc     b
        inc     c
        jr      count_four
clear_four:
.rept 4
        ld      (hl+), a
.endm
count_four:
        dec     c
        jr      nz, clear_four
        dec     b
        jr      nz, clear_four
        pop     bc
        pop     af
        AT_DE   _OBJECT_TYPE
        ld      (hl), a
        AT_DE   _OBJECT_FLAGS
        ld      (hl), #THUD_OBJECT_ALIVE | THUD_OBJECT_HELD

        AT_BC   _POOL_LAST
        call    next_of
        jr      nz, link_last
        COPY    h, l, b, c
link_last:
        STORE   d, e
        AT_BC   _POOL_LAST
        STORE   d, e
        AT_BC   _POOL_COUNT
        inc     (hl)
        AT_BC   _POOL_NEWBORN
        call    fill_if_null
        call    find_current
        call    next_of
        ret     z
fill_if_null:
        ld      a, (hl+)
        or      a, (hl)
        ret     nz
        ld      (hl), d
        dec     hl
        ld      (hl), e
        ret

; In: a = a size from the hitbox, l = the offset of that size in a spawn. Out: a = the size to use.
box_size:
        or      a, a
        ret     nz
        ld      a, l
        AT_DE   _OBJECT_SPAWN
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     push    hl
        AT_DE   _OBJECT_SPAWN
        ld      a, (hl+)
        or      a, (hl)
        pop     hl
        jr      z, 2$
        inc     hl
        ld      a, (hl-)
        or      a, a
        ld      a, #255
        ret     nz
        ld      a, (hl)
        or      a, a
        ret     nz
2$:     inc     a
        ret

; bc = the word at hl plus the signed byte a. Keeps: de.
offset_word:
        ld      c, a
        rla
        sbc     a, a
        ld      b, a
        LOAD_HL
        add     hl, bc
        COPY    b, c, h, l
        ret

; In: hl = x and then y. Out: de = null if init killed the object.
thud_start::
        push    bc
        push    de
        push    hl
        push    de
        AT_DE   _OBJECT_TYPE
        ld      e, (hl)
        AT_BC   _POOL_TYPES
        LOAD_HL
        ld      a, e
        ld      de, #_TYPE_SIZE
        call    add_product
        COPY    b, c, h, l
        pop     de
        AT_BC   _TYPE_MOTION
        ld      a, (hl)
        AT_DE   _OBJECT_MOTION
        ld      (hl+), a
        ld      (hl), #1 << WAY_STALE
        AT_DE   _OBJECT_RULES
        STORE   b, c
        AT_BC   _TYPE_AWAY
        ld      a, (hl+)
        push    hl
        AT_DE   _OBJECT_AWAY
        ld      (hl), a
        pop     hl

        LOAD_BC                         ; the x and y of the hitbox
        inc     hl
        push    bc
        ld      a, (hl+)
        ld      b, (hl)
        ld      l, #4
        call    box_size
        ld      c, a
        ld      a, b
        ld      l, #6
        call    box_size
        ld      b, a
        pop     de
        pop     hl
        push    bc                      ; w and h
        push    hl
        inc     hl
        inc     hl
        ld      a, d
        call    offset_word
        pop     hl
        push    bc                      ; y
        ld      a, e
        call    offset_word
        ldhl    sp, #4
        LOAD_DE
        call    _thud_body_init
        pop     de
        pop     bc

        AT_DE   _OBJECT_RULES
        LOAD_HL
        AT_HL   _TYPE_ROLE
        ld      a, (hl)
        or      a, a
        jr      z, 1$
        push    bc
        push    de
        push    af
        inc     sp
        push    de
        AT_DE   _OBJECT_FLAGS
        set     ACTOR, (hl)
        AT_DE   _OBJECT_ACTOR
        COPY    d, e, h, l
        AT_BC   _POOL_SOLID_CALLS
        LOAD_HL
        push    hl
        AT_BC   _POOL_SOLIDS
        LOAD_BC
        pop     hl
        inc     hl
        inc     hl
        call    call_via_hl
        pop     de
        pop     bc
1$:     ld      a, #1
        call    thud_set_paired
        xor     a, a
        call    thud_call_back
        AT_DE   _OBJECT_FLAGS
        res     HELD, (hl)
alive_or_null:
        bit     ALIVE, (hl)
        ret     nz
        ld      de, #0
        ret

; In: de = a pool, a = a slot. Out: bc = its object or null.
_thud_object_in_slot::
        COPY    b, c, d, e
        ld      de, #0
        AT_BC   _POOL_CAPACITY
        cp      a, (hl)
        call    c, thud_living_at
        COPY    b, c, d, e
        ret

; In: a = a slot. Out: de = its object or null.
thud_living_at::
        call    thud_object_at
        jr      alive_or_null

; In: a = a slot. Out: de = its object, living or not, and hl = the flags of that.
thud_object_at::
        AT_BC   _POOL_ROOM
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        push    de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        pop     hl
        call    add_product
        COPY    d, e, h, l
        AT_DE   _OBJECT_FLAGS
        ret

; hl += a * de. Clobbers: a, de.
double_factor:
        sla     e
        rl      d
add_product:
        srl     a
        jr      nc, 1$
        add     hl, de
1$:     jr      nz, double_factor
        ret
