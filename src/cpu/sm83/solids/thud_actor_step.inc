; Throughout, de is the actor that is moving, and routines keep it.

SINKING = 3

; As thud_actor_step().
; In: de = an actor, a = the way, c = its side, b = the distance. Out: a.
thud_step::
        ld      (_way), a
        ld      a, b
        ld      (_distance), a
        or      a, a
        jr      nz, 1$
        call    thud_carrier
        ret     z
        inc     b
1$:     push    bc
        call    thud_slope_ahead
        pop     bc
        ret     z

        ld      hl, #_from
        call    note_place
        xor     a, a
        ld      (_held), a
        push    bc
        call    is_loose
        pop     bc
        jr      nz, 2$
        push    bc
        xor     a, a
        call    tread
        pop     bc
        jr      z, trodden
2$:     ld      a, #0xFF
        call    tread
        ld      a, #THUD_STOPPED
        ret     nz
trodden:
        ld      a, (_distance)
        or      a, a
        ld      a, #THUD_STEPPED
        jr      z, take_back
        ld      a, (_held)
        or      a, a
        call    nz, hold
        call    thud_carrier
        jr      nz, stepped
        call    note_change
        jr      z, stepped
        bit     2, c                    ; THUD_TOP
        jr      nz, 2$
1$:     push    bc
        call    sink
        pop     bc
        dec     b
        jr      nz, 1$
2$:     call    put_at_end
stepped:
        ld      a, #THUD_STEPPED
        ret

; In: c = the side, a = 0xFF if it is loose or else 0. Out: nz if it was stopped.
tread:
        ld      b, a
        ld      a, #_BODY_VY+1
        call    body_byte
        push    hl
        push    af
        or      a, b
        ld      (hl), a
        ld      b, #THUD_BOTTOM
        call    mount
        ld      b, #THUD_TOP
        call    z, mount
        call    z, inch
        pop     bc
        pop     hl
        ld      (hl), b
        jr      z, 1$
        call    note_change
        jr      nz, stopped
        or      a, d
        ret
1$:     call    note_change
        ret     z
        xor     a, a
        ld      (_held), a

; The same change of height again, among the actors that are by either column.
retrace:
        call    make_room
        jr      nz, stopped
        ld      hl, #_to
        call    put_x
        call    make_room
        jr      nz, stopped
        call    shift_y
        ld      hl, #_from
        call    put_x
        dec     b
        jr      nz, retrace
put_at_end:
        ld      hl, #_to
        jp      put_place               ; which sets z

stopped:
take_back:
        ld      hl, #_from
put_back:
        push    af
        call    put_place
        ld      a, #_BODY_SEEN
        call    thud_body_field
        xor     a, a
        ld      (hl+), a
        ld      (hl), a
        ld      c, #THUD_BOTTOM
        call    thud_press              ; for its zones
        pop     af
        ret

; Notes where the box has got to. Out: z if that is at the height where it began; or else the box
; is there again, and bc = the leg up or down.
note_change:
        call    note_end
        ld      hl, #_from + 2
        ld      a, (_to + 2)
        sub     a, (hl)
        ret     z
        ld      c, #THUD_BOTTOM
        bit     7, a
        jr      z, 1$
        ld      c, #THUD_TOP
        cpl
        inc     a
1$:     ld      b, a
        call    put_at_start
        or      a, d
        ret

; The x of the box, or for the second a word of the body, = the word at hl. Keeps: bc.
put_x:
        LOAD_HL
        ld      a, #_BODY_X
put_word:
        push    bc
        COPY    b, c, h, l
        call    thud_body_field
        STORE   b, c
        pop     bc
        ret

; Moves the box a pixel toward the side in c, up or down, whatever is there. Keeps: bc.
shift_y:
        call    head
        inc     hl
        bit     2, c
        jr      z, 1$
        dec     hl
        dec     hl
1$:     ld      a, #_BODY_Y
        jr      put_word

; In: c = a side. Out: nz if the map blocks a move of one pixel. Keeps: c.
inch:
        ld      b, #1
        jp      thud_through_map

; In: bc = the leg. Out: a, and z if there is no slope by the way.
thud_slope_ahead::
        push    de
        push    bc
        call    aim
        COPY    h, l, b, c
        pop     bc
        call    thud_plain_way
        jr      z, 5$
        AT_DE   _BODY_Y
        push    hl
        xor     a, a
        call    cell_past
        ld      (_last_row), a
        AT_DE   _BODY_H
        ld      a, (hl)
        pop     hl
        call    cell_past
        push    hl
        AT_DE   _BODY_W
        ld      a, (hl)
        dec     a
        srl     a
        AT_DE   _BODY_X
        bit     0, c                    ; THUD_LEFT
        jr      z, 1$
        sub     a, b
1$:     push    af
        add     a, (hl)
        and     a, #THUD_CELL_W - 1
        scf
        adc     a, b
        ld      (_path_left), a
        pop     af
        call    cell_past
        COPY    d, e, h, l
        pop     bc
2$:     push    bc
3$:     call    peek
        and     a, #THUD_ANY_SLOPE
        jr      nz, 4$
        ld      a, (_last_row)
        cp      a, c
        dec     bc
        jr      nz, 3$
        inc     de
        ld      hl, #_path_left
        ld      a, (hl)
        sub     a, #THUD_CELL_W
        ld      (hl), a
        pop     bc
        jr      nc, 2$
        push    bc
        xor     a, a
4$:     pop     bc
5$:     pop     de
        ret

; Out: nz if the map must not hold the body to a slope. Sets `held` if this step is to.
is_loose:
        AT_DE   _ACTOR_ROLE
        ld      a, (hl)
        and     a, #THUD_PUSHABLE | THUD_CARRIES
        cp      a, #THUD_PUSHABLE
        jr      z, 2$
        ld      a, #_BODY_VY+1
        call    body_byte
        and     a, #0x80
        ret     nz
        call    slope_mode
        or      a, a
        ret     nz
        call    thud_touching_below
        jr      nz, 1$
        call    shift_y
        call    thud_touching_first
        push    af
        call    put_at_start
        pop     af
        ret     z
        call    thud_press
        jr      z, 2$
1$:     ld      a, d
        ld      (_held), a
2$:     or      a, d
        ret

slope_mode:
        ld      a, #_BODY_SLOPES
        jp      body_byte

hold:
        call    thud_touching_below
        call    z, inch
        call    z, thud_touching_first
        call    z, thud_press
        ret     nz
        ld      hl, #_to
        jp      put_back

; In: c = the side, b = the end. Out: nz if it cannot step on to a solid beyond a slope. Keeps: c.
mount:
        ld      a, c
        call    middle
        ld      a, l
        bit     0, c                    ; THUD_LEFT
        jr      nz, 1$
        cpl
1$:     and     a, #THUD_CELL_W - 1
        jr      z, 2$
        xor     a, a
        ret
2$:     push    bc
        call    step_to_solid
        inc     b
        dec     b
        jr      z, 3$
        ld      a, c
        xor     a, #THUD_Y_SIDES
        ld      c, a
        call    slope_mode
        and     a, #THUD_SLOPES_STOP
        call    z, thud_through_map
3$:     pop     bc
        ret

; In: as mount, with hl = the middle. Out: b = the depth, and c = the end unless that is 0.
step_to_solid:
        push    hl
        push    bc
        push    hl
        bit     2, b                    ; THUD_TOP
        jr      nz, 1$
        call    feet
        ld      a, l
        jr      2$
1$:     call    head
        ld      a, l
        cpl
2$:     and     a, #THUD_CELL_W - 1
        inc     a
        ld      (_depth), a
        call    cell_of
        ld      (_end_row), a
        ld      a, h
        ld      (_end_row + 1), a
        pop     hl
        call    shape_by_end
        pop     bc
        pop     hl
        push    de
        ld      de, #THUD_CELL_W / 2 + 1
        bit     0, c
        jr      z, 3$
        xor     a, #THUD_SLOPE_LEFT
        ld      de, #-(THUD_CELL_W / 2 + 1)
3$:     add     hl, de
        pop     de
        ld      c, b
        ld      b, #0
        bit     2, c
        jr      z, 4$
        xor     a, #THUD_SLOPE_CEILING
4$:     cp      a, #THUD_SLOPE_FULL
        ret     c
        and     a, #THUD_SLOPE_LEFT | THUD_SLOPE_CEILING
        ret     nz
        push    hl
        push    bc
        call    shape_by_end
        pop     bc
        pop     hl
        or      a, a
        ret     nz

; Feels for its face with a sliver of the box, half way across the next cell.
        push    hl
        call    note_end
        pop     hl
        ld      a, #_BODY_X
        call    put_word
        inc     hl
        inc     hl
        inc     hl
        ld      a, (hl)
        ld      (hl), #1
        push    hl
        push    af
        ld      a, (_depth)
        ld      b, a
        push    bc
        ld      a, c
        xor     a, #THUD_Y_SIDES
        ld      c, a
5$:     call    shift_y
        dec     b
        jr      nz, 5$
        pop     bc
6$:     push    bc
        call    thud_touching_first
        pop     bc
        jr      nz, 7$
        call    shift_y
        dec     b
        jr      nz, 6$
7$:     pop     af
        pop     hl
        ld      (hl), a
        jp      put_at_end

; In: hl = an x. Out: a = the shape there in end_row.
shape_by_end:
        push    de
        call    cell_of
        push    hl
        call    aim
        pop     de
        ld      hl, #_end_row
        LOAD_BC
        call    peek
        pop     de
        ret

; In: c = THUD_TOP or THUD_BOTTOM. Out: nz if an actor on that side will not give way. Keeps: bc.
make_room:
        push    bc
        push    de
        bit     2, c
        call    nz, raise_load
        jr      nz, 1$
        bit     3, c                    ; THUD_BOTTOM
        call    nz, thud_touching_first
1$:     pop     de
        pop     bc
        ret

raise_load:
        call    thud_touching_first
        ret     z
        push    de
1$:     push    hl
        ld      a, (_way)
        cpl
        and     a, #THUD_DRIVEN
        call    nz, thud_carrier
        pop     de
        jr      nz, 2$
        call    thud_is_driven
        jr      nz, 2$
        call    thud_touching_first
        jr      nz, 1$
        call    inch
2$:     pop     de
        jr      z, raise_load
        ret

mark_load:
        call    thud_carrier
        ret     nz
        ld      c, #THUD_TOP
        call    thud_touching_first
1$:     ret     z
        push    hl
        push    de
        COPY    d, e, h, l
        call    thud_is_driven
        jr      nz, 2$
        AT_DE   _ACTOR_MARKS
        set     SINKING, (hl)
2$:     pop     de
        pop     hl
        call    thud_touching_after
        jr      1$

sink:
        call    mark_load
        ld      c, #THUD_BOTTOM
        call    shift_y
        push    de
1$:     AT_DE   _ACTOR_SOLIDS
        LOAD_HL
2$:     LOAD_DE
        inc     d
        dec     d
        jr      z, 3$
        AT_DE   _ACTOR_MARKS
        bit     SINKING, (hl)
        res     SINKING, (hl)
        COPY    h, l, d, e
        jr      z, 2$
        call    thud_touching_first
        jr      nz, 1$
        call    mark_load
        ld      c, #THUD_BOTTOM
        call    inch
        jr      1$
3$:     pop     de
        ret

; Copies the x and y of the box to `to`, or for the second to hl. Keeps: b.
note_end:
        ld      hl, #_to
note_place:
        push    de
        push    hl
        ld      a, #_BODY_X
        call    thud_body_field
        pop     de
        jr      copy_place

; Copies them back from `from`, or for the second from hl. Keeps: b.
put_at_start:
        ld      hl, #_from
put_place:
        push    de
        push    hl
        ld      a, #_BODY_X
        call    thud_body_field
        COPY    d, e, h, l
        pop     hl
copy_place:
        push    bc
        ld      b, #4
1$:     ld      a, (hl+)
        ld      (de), a
        inc     de
        dec     b
        jr      nz, 1$
        pop     bc
        pop     de
        ret
