/* Reaching the hero's settings and body, and moving the body. */

/* As thud_puppet_move. Out: a = the blocked sides. */
move:
        push    bc
        push    de
        AT_BC   _HERO_PUPPET+5
        ld      a, (hl-)
        or      a, a
        jr      nz, 1$
        dec     hl
        ld      a, (hl-)
        ld      b, a
        ld      c, (hl)
        call    _thud_move
        pop     de
        pop     bc
        ret
1$:     ld      d, a
        ld      a, (hl+)
        ld      e, a
        inc     hl
        LOAD_HL
        LOAD_HL

/* Calls hl, and takes back the body and the hero from the stack. Out: z if it returns 0 in a. */
call_and_return:
        call    jump_to_hl
returned:
        pop     de
        pop     bc
        or      a, a
        ret
jump_to_hl:
        jp      (hl)

#if THUD_LADDERS
/* In: a = the zones. Away from slopes, all that this mover remembers of shapes is which sides are
 * blocked, so the body need not forget its cells, which would cost several moves. */
set_passes:
        AT_DE   _BODY_PASSES
        ld      (hl), a
#if THUD_SM83_MOVER && !THUD_DEBUG      /* whose seal covers them */
#if THUD_SLOPES
        bit     LADDER_BIT, a           /* it does not know of a slope that it was passing */
        jr      z, forget
        AT_DE   _BODY_NEARBY
        ld      a, (hl)
        or      a, a
        jr      nz, forget
#endif
        AT_DE   _BODY_STATE
        ld      a, (hl)
        and     a, #~THUD_ALL_SIDES
        ld      (hl), a
        ret
#endif

/* Out: a = 0, with the flags kept. */
forget:
        COPY    h, l, d, e
        ld      a, #0
        ld      (hl+), a
        ld      (hl), a
        ret
#endif

/* The body's vy = -hl, or for the second hl. Out: hl = the address of its high byte. */
thud_hero_rise::
        xor     a, a
        sub     a, l
        ld      l, a
        sbc     a, a
        sub     a, h
        ld      h, a
thud_hero_set_vy::
        ld      a, l
        push    hl
        AT_DE   _BODY_VY
        ld      (hl+), a
        pop     af
        ld      (hl), a
        ret

/* Out: de = the body. Keeps: a. */
thud_hero_body::
        ITS_BODY
        ret

/* de = -de. Keeps: hl. */
thud_hero_negate::
        xor     a, a
        sub     a, e
        ld      e, a
        sbc     a, a
        sub     a, d
        ld      d, a
        ret

/* As SETTING, given the offset of one for the ground, but in the air the one for the air. */
rate:
        AT_BC   _HERO_STATE
        ld      l, (hl)
        dec     l
        jr      z, thud_hero_setting
        add     a, #4
thud_hero_setting::
        COPY    h, l, b, c

/* In: hl = where a pointer is.
 * Out: hl = the word a bytes past its target, with the low byte in a. */
thud_hero_word::
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     LOAD_HL
        ret

thud_hero_map::
        AT_BC   _HERO_PUPPET+2
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ret     nc
        inc     h
        ret
