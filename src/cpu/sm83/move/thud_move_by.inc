#define LEG 127
#define SAVED 10 /* bytes of stack that hold the body's own fields */
#define DX (SAVED + 2)
#define DY (SAVED + 4)

/* Makes one move. Out: a = the blocked sides. Keeps bc and de. */
.macro  MOVE_WITH routine
        push    de
        push    bc
        call    routine
        pop     bc
        pop     de
.endm

/* thud_move_by.
 * In: de = body, bc = map, as they are throughout, and dx and dy on the stack. Out: a. */
        AT_DE   _ASKER_STATE
        ld      a, (hl)
        and     a, #THUD_FRESH
        push    af
        xor     a, (hl)
        ld      (hl+), a
        ld      a, (hl+)                /* fx */
        push    af
        FOLLOW                          /* vx */
        push    hl
        AT_DE   _MOVED_VY+2
        ld      a, (hl-)                /* fy */
        push    af
        ld      a, (hl-)
        ld      l, (hl)
        ld      h, a
        push    hl

        call    take_leg_y
next_x:
        ldhl    sp, #DX
        ld      a, #_MOVED_VX
        call    take_leg
        jr      z, both_axes
        MOVE_WITH _thud_move_x
        or      a, a
        jr      z, next_x
        AT_DE   _MOVED_VX+1
        ld      (hl), #0
both_axes:
        ld      (_blocked), a
        MOVE_WITH _thud_move
next_y:
        ld      hl, #_blocked
        or      a, (hl)
        ld      (hl), a
        and     a, #THUD_Y_SIDES
        jr      nz, restore
        ldhl    sp, #DY
        ld      a, (hl+)
        or      a, (hl)
        jr      z, restore
        call    take_leg_y
        MOVE_WITH _thud_move_y
        jr      next_y

restore:
        AT_DE   _MOVED_VY
        pop     bc
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        pop     af
        ld      (hl), a
        AT_DE   _MOVED_VX+1
        pop     bc
        ld      a, b
        ld      (hl-), a
        ld      a, c
        ld      (hl-), a
        pop     af
        ld      (hl-), a
        pop     af
        or      a, (hl)
        ld      (hl), a
        ld      a, (_blocked)
        RETURN_PAST 4

take_leg_y:
        ldhl    sp, #(2 + DY)
        ld      a, #_MOVED_VY

/* In: hl = a distance, a = where in the body its velocity is. Out: a = 0 and z if that was the last
 * leg. Clobbers: hl. */
take_leg:
        push    bc
        push    hl
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        rla
        ld      a, (hl)
        adc     a, #0                   /* 0 if the distance fits a byte */
        jr      nz, 1$
        ld      a, b
        cp      a, #(255 - LEG)
        jr      nz, 2$
1$:     ld      b, #LEG
        bit     7, (hl)
        jr      z, 2$
        ld      b, #-LEG
2$:     ld      l, c
        ld      h, #0
        add     hl, de
        xor     a, a
        ld      (hl+), a
        ld      (hl), b
        pop     hl
        ld      a, (hl)
        sub     a, b
        ld      (hl+), a
        ld      c, a
        ld      a, (hl)
        sbc     a, #0
        rl      b
        adc     a, #0
        ld      (hl), a
        or      a, c
        pop     bc
        ret
