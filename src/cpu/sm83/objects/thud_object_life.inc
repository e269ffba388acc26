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
        jr      nc, call_if_set
        inc     h
call_if_set:
        LOAD_HL
        or      a, h
        ret     z
        push    bc
        push    de
        call    call_hl
        pop     de
        pop     bc
        ret

; Puts the object in the pairs or takes it out, if the pool has any.
thud_fit_pairs::
        AT_BC   _POOL_FIT_PAIRS
        jr      call_if_set

; Out: de = the actor of the object, hl = the ThudObjectSolidCalls.
thud_to_solids::
        AT_DE   _OBJECT_ACTOR
        COPY    d, e, h, l
        AT_BC   _POOL_SOLID_CALLS
        LOAD_HL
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

; From its end back to one of the seven bytes from `next`, which are all written later.
        push    bc
        AT_BC   _POOL_SIZE
        LOAD_BC
        AT_DE   _OBJECT_NEXT+7
        push    hl
        AT_BC   -1
        add     hl, de
        pop     bc
clear_eight:
        xor     a, a
.rept 8
        ld      (hl-), a
.endm
        ld      a, l
        sub     a, c
        ld      a, h
        sbc     a, b
        jr      nc, clear_eight
        pop     bc
        pop     af
        AT_DE   _OBJECT_TYPE
        ld      (hl), a
        AT_DE   _OBJECT_NEXT
        xor     a, a
        ld      (hl+), a
        ld      (hl+), a
        inc     hl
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

; In: a = a type. Out: hl = its rules.
thud_rules_of::
        push    de
        AT_BC   _POOL_TYPES
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        COPY    h, l, d, e
        ld      de, #_TYPE_SIZE
        call    add_product
        pop     de
        ret

; These two write part of a box at hl, from a place at de and a hitbox at bc, and step all three on.
place_box:
        ld      a, (bc)
        inc     bc
        push    bc
        ld      c, a
        rla
        sbc     a, a
        ld      b, a
        ld      a, (de)
        inc     de
        add     a, c
        ld      (hl+), a
        ld      a, (de)
        inc     de
        adc     a, b
        ld      (hl+), a
        pop     bc
        ret

; The place of an object that has a mark is its spawn, which goes on with a size. The object is
; pushed.
size_box:
        ld      a, (bc)
        inc     bc
        or      a, a
        jr      nz, sized
        push    hl
        ldhl    sp, #4
        LOAD_HL
        AT_HL   _OBJECT_MARK+1
        ld      a, (hl)
        pop     hl
        or      a, a
        jr      z, least_size
        inc     de
        ld      a, (de)
        dec     de
        or      a, a
        ld      a, #255
        jr      nz, sized
        ld      a, (de)
        or      a, a
        jr      nz, sized
least_size:
        inc     a
sized:
        ld      (hl+), a
        inc     de
        inc     de
        ret

; In: hl = x and then y. Out: de = null if init killed the object.
thud_start::
        push    bc
        push    hl
        AT_DE   _OBJECT_TYPE
        ld      a, (hl)
        call    thud_rules_of
        COPY    b, c, h, l
        AT_DE   _OBJECT_RULES
        STORE   b, c
        AT_DE   _OBJECT_DRAW
        ld      a, #<thud_draw_by_type
        ld      (hl+), a
        ld      (hl), #>thud_draw_by_type
        AT_BC   _TYPE_AWAY
        ld      a, (hl+)
        COPY    b, c, h, l
        AT_DE   _OBJECT_AWAY
        ld      (hl), a

; As thud_body_init. A body that has seen no map reads nothing of its memory.
        COPY    h, l, d, e
        pop     de
        push    hl
        xor     a, a
        ld      (hl+), a                ; seen
        ld      (hl+), a
        ld      (hl), #THUD_FRESH
        inc     hl
.rept 3                                 ; fx and vx
        ld      (hl+), a
.endm
        call    place_box
        call    place_box
        call    size_box
        call    size_box
        xor     a, a
.rept 6                                 ; from vy to slopes
        ld      (hl+), a
.endm
        pop     de
        AT_DE   _BODY_LEDGES
        ld      (hl), a
#if THUD_DEBUG
        push    bc                      ; for its check of the place
        push    de
        AT_DE   _BODY_Y
        LOAD_BC
        push    bc
        AT_DE   _BODY_X
        LOAD_BC
        call    _thud_body_place
        pop     de
        pop     bc
#endif

        AT_DE   _OBJECT_MOTION
        ld      a, (bc)
        ld      (hl+), a
        ld      (hl), #1 << WAY_STALE
        inc     bc
        ld      a, (bc)                 ; the role
        pop     bc
        or      a, a
        jr      z, 1$
        push    bc
        push    de
        push    af
        inc     sp
        push    de
        AT_DE   _OBJECT_FLAGS
        set     ACTOR, (hl)
        call    thud_to_solids
        push    hl
        AT_BC   _POOL_SOLIDS
        LOAD_BC
        pop     hl
        inc     hl
        inc     hl
        call    call_via_hl
        pop     de
        pop     bc
1$:     call    thud_fit_pairs
        xor     a, a
        call    thud_call_back
        AT_DE   _OBJECT_FLAGS
        res     HELD, (hl)
alive_or_null:
        bit     ALIVE, (hl)
        ret     nz
        ld      de, #0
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
