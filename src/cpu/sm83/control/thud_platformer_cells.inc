/* What the kernels of corners and ladders share: the cells at pixels, and small moves. */

IN_COL = THUD_CELL_W - 1
IN_ROW = THUD_CELL_H - 1

/* hl = how far the body is from where its last move began, along X or Y. */
.macro  MOVED   now, then
        ld      a, #now
        ld      e, #then
        call    moved_since
.endm

moved_since:
        ld      d, #0
        COPY    h, l, b, c
        add     hl, de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        call    body_word
        sub     a, e
        ld      l, a
        ld      a, h
        sbc     a, d
        ld      h, a
        ret

/* In: de = a hero, bc = x, and y on the stack. Out: bc = the trait. */
_thud_platformer_trait::
        ldhl    sp, #2
        LOAD_HL
        push    bc
        COPY    b, c, d, e
        pop     de
        call    read_trait
        COPY    b, c, h, a
        pop     hl
        pop     af
        jp      (hl)

/* As thud_platformer_trait. In: de = x, hl = y, which it keeps.
 * Out: a = the shape, and carry for a ladder. */
trait_at:
        push    de
        push    hl
        call    read_trait
        rr      h
        rr      h
        pop     hl
        pop     de
        ret

/* In: de = x, hl = y. Out: a = the shape, h = the zones; and if there are none, with the kernel of
 * cells, l = the kind, or carry if it is outside the map. */
thud_hero_trait::
read_trait:
        push    bc
        .rept   THUD_LOG2(THUD_CELL_H)
        sra     h
        rr      l
        .endm
        push    hl
        .rept   THUD_LOG2(THUD_CELL_W)
        sra     d
        rr      e
        .endm
        AT_BC   _HERO_PUPPET+2
#if THUD_KERNEL_CELL
        LOAD_HL
        ld      bc, #_MAP_COLS
        add     hl, bc
        pop     bc
        call    _thud_kernel_shape
#else
        COPY    b, c, d, e
        LOAD_DE
        call    _thud_cell_trait
        COPY    h, a, b, c
#endif
        pop     bc
        inc     h
        dec     h
        ret     z
        COPY    d, e, h, a
        BODY    _BODY_PASSES
        ld      a, (hl)
        and     a, d
        COPY    h, a, d, e
        ret     z
        xor     a, a
        ret

/* The columns under the body, or with `columns` under its width from x = de. Keeps: hl.
 * Out: de = the left edge of the first, a = how many. */
#if THUD_LADDERS
body_columns:
        push    hl
        BODY    _BODY_X
        LOAD_DE
        inc     hl
        inc     hl
        inc     hl
        jr      columns_of_width
#endif
columns:
        push    hl
        BODY    _BODY_W
columns_of_width:
        ld      l, (hl)
        dec     l
        ld      a, e
        and     a, #IN_COL
        ld      h, a
        xor     a, e
        ld      e, a
        ld      a, h
        add     a, l
        rra
        .rept   THUD_LOG2(THUD_CELL_W) - 1
        srl     a
        .endm
        inc     a
        pop     hl
        ret

/* Take a cell's width from de, or add one. Keep: a, hl and the zero flag. */
#if THUD_LADDERS
cell_left:
        push    hl
        ld      hl, #-THUD_CELL_W
        jr      cell_beside
#endif
cell_right:
        push    hl
        ld      hl, #THUD_CELL_W
cell_beside:
        add     hl, de
        COPY    d, e, h, l
        pop     hl
        ret

/* de = a, with its sign. */
widen:
        ld      e, a
        rla
        sbc     a, a
        ld      d, a
        ret

/* A move with the velocity whose offset is a held at 0. Out: a = the blocked sides. */
move_without:
        call    body_field
        push    hl
        LOAD_DE
        push    de
        xor     a, a
        ld      (hl-), a
        ld      (hl), a
        call    move
        pop     de
        pop     hl
        STORE   d, e
        ret

/* As thud_puppet_shift. In: a = the axis, de = the pixels. Out: nz if it was blocked. */
#if THUD_LADDERS
shift_y:
        ld      a, #THUD_Y_SIDES
#endif
shift:
        push    bc
        ld      l, a
        ld      a, #~THUD_BACK_SIDES
        bit     7, d
        jr      z, 1$
        call    negate
        ld      a, #THUD_BACK_SIDES
1$:     and     a, l
        ld      d, e
        ld      e, a
        push    de
        AT_BC   _HERO_PUPPET+5
        ld      a, (hl-)
        or      a, a
        jr      z, shift_body
        ld      a, #_CALLS_SHOVE
        call    actor_call
        pop     bc
        push    bc
        inc     sp
        ld      a, c
        call    jump_to_hl
        jr      shifted
shift_body:
        dec     hl
        call    body_and_map
        call    _thud_body_slide
shifted:
        pop     bc
        or      a, a
        ret

/* In: a = an offset in ThudActorCalls. Out: hl = that function, de = the actor. */
actor_call:
        AT_BC   _HERO_PUPPET+4
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        jp      word_of

/* In: hl = the last byte of the puppet's map. Out: de = the body, bc = the map. */
body_and_map:
        ld      a, (hl-)
        ld      b, a
        ld      a, (hl-)
        ld      c, a
        ld      a, (hl-)
        ld      d, a
        ld      e, (hl)
        ret
