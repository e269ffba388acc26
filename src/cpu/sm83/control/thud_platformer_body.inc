/* Reaching the hero's settings and body, and moving the body. */

/* As thud_puppet_move. Out: a = the blocked sides. */
move:
        push    bc
        AT_BC   _HERO_PUPPET+5
        ld      a, (hl-)
        or      a, a
        jr      nz, 1$
        dec     hl
        ld      a, (hl-)
        ld      b, a
        ld      a, (hl-)
        ld      c, a
        ld      a, (hl-)
        ld      d, a
        ld      e, (hl)
        call    _thud_move
        pop     bc
        ret
1$:     ld      d, a
        ld      a, (hl+)
        ld      e, a
        inc     hl
        LOAD_HL
        call    call_through
        pop     bc
        ret

/* Jumps to the address that is stored at hl. */
call_through:
        LOAD_HL
jump_to_hl:
        jp      (hl)

#if THUD_LADDERS
/* In: a = the zones. Away from slopes, all that this mover remembers of shapes is which sides are
 * blocked, so the body need not forget its cells, which would cost several moves. */
set_passes:
#if THUD_SM83_MOVER
        ld      e, a
#if THUD_SLOPES
        bit     LADDER_BIT, a           /* it does not know of a slope that it was passing */
        jr      z, 1$
        BODY_WORD _BODY_NEARBY
        or      a, a
        ld      a, e
        jr      nz, 1$
#endif
        BODY    _BODY_PASSES
        ld      (hl), e
        BODY    _BODY_STATE
        ld      a, (hl)
        and     a, #~THUD_ALL_SIDES
        ld      (hl), a
        ret
1$:
#endif
#if !THUD_SM83_MOVER || THUD_SLOPES
        push    bc
        AT_BC   _HERO_PUPPET
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        call    _thud_body_set_passes
        pop     bc
        ret
#endif
#endif

/* In: de, which it keeps. */
set_vy:
        BODY    _BODY_VY
        STORE   d, e
        ret

/* de = -de. Keeps: hl. */
negate:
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
        jr      z, setting
        add     a, #4
setting:
        COPY    h, l, b, c
word_of:
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        jr      nc, 1$
        inc     h
1$:     LOAD_HL
        ret

body_word:
        AT_BC   _HERO_PUPPET
        jr      word_of

map_field:
        AT_BC   _HERO_PUPPET+2
        jr      field_of
body_field:
        AT_BC   _HERO_PUPPET
field_of:
        add     a, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, a
        ret     nc
        inc     h
        ret
