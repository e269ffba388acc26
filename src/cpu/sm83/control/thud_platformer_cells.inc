/* What the kernels of corners, ladders and moves share: reading the cells by the box, and small
 * moves. */

LOOK_MAP = _look
LOOK_PASSES = _look + 2
LOOK_FOR = _look + 3
LOOK_COLS = _look + 4

/* Starts a look along a row, for the width of the box. The caller saves the hero and the body.
 * In: hl = a y, or for the first the one under the feet; a = pixels from the box's x, less 256 if
 * carry is set. Out: de = the column, bc = the row, LOOK_COLS = how many columns there are. */
thud_hero_look_under::
        push    af
        call    thud_hero_feet
        pop     af
thud_hero_look::
        push    hl
        push    af
        AT_BC   _HERO_PUPPET+2
        LOAD_BC
#if THUD_KERNEL_CELL
        AT_BC   _MAP_COLS
        COPY    b, c, h, l
#endif
        AT_DE   _BODY_PASSES
        ld      a, (hl)
        ld      hl, #LOOK_PASSES
        ld      (hl-), a
        ld      a, b
        ld      (hl-), a
        ld      (hl), c
        AT_DE   _BODY_W
        ld      c, (hl)
        AT_DE   _BODY_X+1
        ld      d, (hl)
        dec     hl
        pop     af
        jr      nc, 1$
        dec     d
1$:     add     a, (hl)
        jr      nc, 2$
        inc     d
2$:     ld      e, a
        and     a, #IN_COL
        dec     c
        add     a, c
        rra
        .rept   THUD_LOG2(THUD_CELL_W) - 1
        srl     a
        .endm
        inc     a
        ld      (LOOK_COLS), a
        ld      a, e
        TO_CELL d, e, COL_SHIFT
        pop     bc
        ld      a, c
        TO_CELL b, c, ROW_SHIFT
        ret

/* As thud_platformer_trait, during a look. In: de = a column, bc = a row. Out: a = the shape,
 * h = the zones; and with the kernel of cells l = the kind, or carry if it is outside the map. */
thud_hero_peek::
        ld      hl, #LOOK_MAP
        LOAD_HL
#if THUD_KERNEL_CELL
        call    _thud_kernel_shape
#else
        push    bc
        push    de
        push    bc
        COPY    b, c, d, e
        COPY    d, e, h, l
        call    _thud_cell_trait
        COPY    h, a, b, c
        pop     de
        pop     bc
#endif
        inc     h
        dec     h
        ret     z
        or      a, a
        ret     z
        push    hl
        ld      l, a
        ld      a, (LOOK_PASSES)
        and     a, h
        ld      a, l
        pop     hl
        ret     z
        xor     a, a
        ret

#if THUD_LADDERS && THUD_SLOPES
/* One cell under the feet. In: as a look. Out: as a peek. */
trait_under:
        push    bc
        push    de
        call    thud_hero_look_under
        call    thud_hero_peek
        pop     de
        pop     bc
        ret
#endif

/* As thud_platformer_find, during a look. In: a = sides, THUD_ANY_SLOPE and RUNG.
 * Out: nz if a cell has any of them, with de = its column. */
thud_hero_find::
        ld      (LOOK_FOR), a
1$:     call    thud_hero_peek
        and     a, #~RUNG
        bit     LADDER_BIT, h
        jr      z, 2$
        or      a, #RUNG
2$:     ld      hl, #LOOK_FOR
        and     a, (hl)
        ret     nz
        inc     de
        inc     hl
        dec     (hl)
        jr      nz, 1$
        ret

/* In: hl = a y, which it keeps. Out: a = the rows that the box would be in with its top there. */
thud_hero_rows::
        push    hl
        ld      a, l
        and     a, #IN_ROW
        AT_DE   _BODY_H
        ld      l, (hl)
        dec     l
        add     a, l
        rra
        .rept   THUD_LOG2(THUD_CELL_H) - 1
        srl     a
        .endm
        inc     a
        pop     hl
        ret

/* Out: hl = the y just under the feet, with its low byte in a. */
thud_hero_feet::
        AT_DE   _BODY_H
        ld      a, (hl-)
        dec     hl
        dec     hl
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ret     nc
        inc     h
        ret

/* Out: a = -1 if the body is going left, or else 0. */
thud_hero_leftward::
        AT_DE   _BODY_VX+1
        ld      a, (hl)
        rla
        sbc     a, a
        ret

/* Out: hl = how far the body is from where its last move began, with the high byte in a. */
#if THUD_LADDERS
moved_x:
        push    de
        AT_DE   _BODY_X
        push    hl
        AT_BC   _HERO_FROM_X
        jr      moved_since
#endif
thud_hero_moved_y::
        push    de
        AT_DE   _BODY_Y
        push    hl
        AT_BC   _HERO_FROM_Y
moved_since:
        pop     de
        ld      a, (de)
        sub     a, (hl)
        inc     de
        inc     hl
        ld      h, (hl)
        ld      l, a
        ld      a, (de)
        sbc     a, h
        ld      h, a
        pop     de
        ret

/* Out: a = 0. */
thud_hero_halt::
        xor     a, a
        AT_DE   _BODY_VX
        ld      (hl+), a
        ld      (hl), a
        AT_DE   _BODY_VY
        ld      (hl+), a
        ld      (hl), a
        ret

/* A move with vx held at 0, or for the second the velocity at hl. Out: a = the blocked sides. */
move_without_vx:
        AT_DE   _BODY_VX
move_without:
        push    de
        push    hl
        LOAD_DE
        push    de
        xor     a, a
        ld      (hl-), a
        ld      (hl), a
        call    thud_hero_body
        call    move
        pop     de
        pop     hl
        STORE   d, e
        pop     de
        ret

/* As thud_puppet_shift. In: l = a side, h = the pixels. Out: nz if it was blocked. */
thud_hero_shift::
        push    bc
        push    de
        push    hl
        call    actor_or_map
        jr      nz, 1$
        call    _thud_body_slide
        jp      returned
1$:     ld      a, #_CALLS_SHOVE
        call    actor_call
        pop     bc
        push    bc
        inc     sp
        ld      a, c
        call    jump_to_hl
        jp      returned

/* Out: nz if the hero is an actor, or else bc = the map. */
actor_or_map:
        AT_BC   _HERO_PUPPET+5
        ld      a, (hl-)
        or      a, a
        ret     nz
        dec     hl
        ld      a, (hl-)
        ld      b, a
        ld      c, (hl)
        ret

/* In: a = an offset in ThudActorCalls. Out: hl = that function, de = the actor. */
actor_call:
        AT_BC   _HERO_PUPPET+4
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        jp      thud_hero_word

/* In: a = a side. Out: hl = the actor that is touching it, with z if there is none. */
thud_hero_touching::
        AT_BC   _HERO_PUPPET+5
        inc     (hl)
        dec     (hl)
        ret     z
        push    bc
        push    de
        push    af
        ld      a, #_CALLS_TOUCHING
        call    actor_call
        pop     af
        call    jump_to_hl
        COPY    h, l, b, c
        ld      a, h
        jp      returned
