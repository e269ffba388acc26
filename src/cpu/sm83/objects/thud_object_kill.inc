; In: de = a pool, bc = an object. Out: nothing.
_thud_object_kill::
        push    de
        COPY    d, e, b, c
        pop     bc

; As before, bc is the pool and de the object.
thud_kill::
        AT_DE   _OBJECT_FLAGS
        bit     ALIVE, (hl)
        ret     z
        ld      a, (hl)
        and     a, #THUD_OBJECT_HELD
        bit     ACTOR, (hl)
        ld      (hl), a
        jr      z, 1$
        push    bc
        push    de
        call    thud_to_solids
        ld      bc, #4
        add     hl, bc
        call    call_via_hl
        pop     de
        pop     bc
1$:     AT_DE   _OBJECT_GENERATION
        inc     (hl)
        jr      nz, 2$
        inc     hl
        inc     (hl)
2$:     call    thud_fit_pairs

        push    bc
        COPY    h, l, b, c
        ld      b, #0                   ; bc = the object before it, or null
        ld      c, b
        jr      4$
3$:     ld      c, a
        ld      b, (hl)
        AT_BC   _OBJECT_NEXT
4$:     ld      a, (hl+)
        cp      a, e
        jr      nz, 3$
        ld      a, (hl)
        cp      a, d
        ld      a, e
        jr      nz, 3$
        ld      a, #_OBJECT_NEXT
        call    copy_field
        pop     hl
        push    hl
        AT_HL   _POOL_LAST
        call    is_object
        jr      nz, 5$
        dec     hl
        STORE   b, c
5$:     pop     bc
        call    find_current
        call    next_of
        call    nz, skip_object
        AT_BC   _POOL_NEWBORN
        call    skip_object

        AT_BC   _POOL_VACANT
        ld      a, (hl)
        ld      (hl), e
        inc     hl
        push    bc
        ld      b, (hl)
        ld      (hl), d
        AT_DE   _OBJECT_NEXT_VACANT
        STORE   b, a
        pop     bc
        AT_BC   _POOL_COUNT
        dec     (hl)

        AT_DE   _OBJECT_FLAGS
        ld      a, (hl)
        ld      (hl), #THUD_OBJECT_HELD
        push    hl
        push    af
        ld      a, #_TYPE_GONE
        call    thud_call_back
        pop     af
        pop     hl
        ld      (hl), a
        ret

; If the word at hl is the object, makes it the one after.
skip_object:
        call    is_object
        ret     nz
        ld      a, #_OBJECT_NEXT
        jp      copy_field
