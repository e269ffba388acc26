/* The hill lane. Where the columns under a box are each open air over a floor slope or a solid,
 * and join without a step, every slope rule comes down to one: the middle of the feet stays on or
 * above the surface. The body keeps those surfaces in a ring, so a move reads only the column or
 * row that it enters. Anything else goes to the slow lane.
 *
 * Heights here are low bytes of y. body->cols and rows are not kept up. */
#define HILL_NO 2 /* in body->on_hill, where 1 is yes and 0 not known */
#define TALLEST 96 /* pixels, so that a difference of heights fits a signed byte */
#define GOING_LEFT 7 /* bits of b during the steps along X */
#define GROUNDED 0
#define ENTERING 1
#define MAY_LEAVE 2

/* In: a = the low byte of an x. Out: hl = its column in the ring: a slope or 0, then its base. */
.macro  RING_SLOT
        rrca
        rrca
#if CELL == 16
        rrca
#endif
        and     a, #6
        add     a, #B_RING
        ld      l, a
        ld      h, #0
        add     hl, de
.endm

/* In: de = body, a = 0. Out: a = the sides blocked. */
hill_lane:
        ld      hl, #(B_VX + 1)
        add     hl, de
        ld      b, a
        ld      a, (hl-)
        or      a, (hl)
        jp      z, hill_y
        ld      a, (hl-)
        add     a, (hl)
        ld      (hl+), a
        inc     hl
        ld      a, (hl)
        adc     a, #0
        ld      c, a
        bit     7, (hl)
        jr      z, hill_x
        set     GOING_LEFT, b
        cpl
        inc     a
        ld      c, a

/* In: b = GOING_LEFT or 0, c = the pixels to go. */
hill_x:
        res     ENTERING, b
        push    bc
        BODY    B_W
        ld      c, (hl)
        BODY    B_X
        ld      a, (hl)
        bit     GOING_LEFT, b
        jr      nz, 1$
        add     a, c
        and     a, #INNER
        call    z, enter_right
        jr      c, 8$
        ld      a, c
        inc     a
        jr      2$
1$:     and     a, #INNER
        call    z, enter_left
        jr      c, 8$
        ld      a, c
        sub     a, #3
2$:     sra     a
        add     a, (hl)
        call    ground
        ld      c, a
        BODY    B_H
        sub     a, (hl)
        BODY    B_Y
        sub     a, (hl)                 /* the gap under the feet after the step */
        jr      z, 11$
        inc     a
        jr      z, 9$
        cp      a, #2
        jr      nz, 10$
        ld      hl, #(B_VY + 1)
        add     hl, de
        ld      a, (hl)
        and     a, #0x80
        BODY    B_SLOPES
        or      a, (hl)
        jr      nz, 10$                 /* rising, or not held to slopes */
        ld      hl, #B_GROUND
        add     hl, de
        ld      a, c
        sub     a, (hl)                 /* 1 if the feet were on the ground, and else 0 or less */
        cp      a, #1
        jr      z, 11$
        jr      10$
8$:     pop     bc
        bit     GOING_LEFT, b
        ld      a, #THUD_RIGHT
        jr      z, 7$
        dec     a
7$:     jp      leave_for_slow_lane
9$:     ld      a, (hl)
        and     a, #INNER
        call    z, row_above
        jr      c, 8$
        ld      a, #255
        jr      11$
10$:    xor     a, a
        res     GROUNDED, b
        jr      19$
11$:    set     GROUNDED, b
19$:    pop     hl                      /* a = how far down the step takes it */
        inc     l
        dec     l
        jr      z, hill_y
        push    hl
        or      a, a
        call    nz, shift_y
        ld      hl, #B_GROUND
        add     hl, de
        ld      (hl), c
        pop     hl
        ld      c, l
        BODY    B_X
        ld      a, (hl)
        bit     GOING_LEFT, b
        jr      nz, 13$
        inc     a
        ld      (hl+), a
        jr      nz, 12$
        inc     (hl)
12$:    and     a, #INNER
        jr      nz, 16$
        BODY    B_CELL
        inc     (hl)
        jr      nz, 15$
        inc     hl
        inc     (hl)
        jr      15$
13$:    sub     a, #1
        ld      (hl+), a
        jr      nc, 14$
        dec     (hl)
14$:    BODY    B_W
        add     a, (hl)
        bit     ENTERING, b
        jr      z, 17$
        BODY    B_CELL
        inc     (hl)
        dec     (hl)
        jr      nz, 18$
        inc     hl
        dec     (hl)
        dec     hl
18$:    dec     (hl)
17$:    and     a, #INNER
        jr      nz, 16$
15$:    set     MAY_LEAVE, b
16$:    dec     c
        jp      nz, hill_x

        bit     GROUNDED, b
        jr      z, hill_y
        BODY    B_VY
        ld      a, (hl+)
        or      a, (hl)
        jr      z, hill_end
        ld      a, (hl+)
        rla
        jr      nc, on_the_ground

/* In: b has MAY_LEAVE if a column was left behind. */
hill_y:
        BODY    B_VY
        ld      a, (hl+)
        ld      c, a
        or      a, (hl)
        jr      z, hill_end
        ld      a, c
        ld      c, (hl)
        inc     hl
        add     a, (hl)
        ld      (hl), a
        ld      a, c
        adc     a, #0
        bit     7, c
        ld      c, a
        jr      z, hill_down
        cpl
        inc     a
        ld      c, a
hill_up:
        ld      a, #CELL
        cp      a, c
        jr      c, 2$
        res     ENTERING, b
        BODY    B_Y
        ld      a, (hl)
        and     a, #INNER
        jr      z, 1$
        cp      a, c
        jr      nc, 3$
1$:     call    row_above
        jr      nc, 3$
2$:     ld      a, #THUD_TOP
        jp      leave_for_slow_lane
3$:     xor     a, a
        sub     a, c
        call    nz, shift_y
        xor     a, a
        jr      leave_if_clear

hill_down:
        ld      hl, #B_GROUND
        add     hl, de
        ld      a, (hl)
        BODY    B_Y
        sub     a, (hl)
        inc     hl
        inc     hl
        inc     hl
        sub     a, (hl)
        jr      z, 2$
        cp      a, c
        jr      c, 1$
        ld      a, c
        call    fall
        xor     a, a
        jr      hill_end
1$:     call    fall
2$:     BODY    B_FY
on_the_ground:
        ld      (hl), #255
        bit     MAY_LEAVE, b
        ld      a, #THUD_BOTTOM
        ret     z
        ld      hl, #B_GROUND
        add     hl, de
        ld      a, (hl)
        and     a, #INNER
        ld      a, #THUD_BOTTOM
        ret     nz                      /* only a slope holds feet inside a cell */
hill_end:
        bit     MAY_LEAVE, b
        ret     z

/* Goes back to the open lane if no slope is under the box or its feet. In and out: a = sides. */
leave_if_clear:
        push    af
        BODY    B_X
        ld      c, (hl)
        inc     hl
        inc     hl
        ld      a, (hl+)
        inc     hl
        ld      b, (hl)
        inc     hl
        add     a, (hl)
        add     a, #CELL
        ld      (lowest_base), a
        ld      a, c
        and     a, #INNER
        add     a, b
        ld      b, a
1$:     ld      a, c
        RING_SLOT
        ld      a, (hl+)
        or      a, a
        jr      z, 2$
        ld      a, (lowest_base)
        sub     a, (hl)
        rla
        jr      nc, 3$
2$:     ld      a, c
        add     a, #CELL
        ld      c, a
        ld      a, b
        sub     a, #(CELL + 1)
        ld      b, a
        inc     b
        jr      nc, 1$
        call    count_cells
        BODY    B_STATE
        res     SLOW_BIT, (hl)
3$:     pop     af
        ret

/* In: a = a side, c = the pixels still to go. */
leave_for_slow_lane:
        ld      b, a
        push    bc
        call    count_cells
        ld      hl, #B_ON_HILL
        add     hl, de
        ld      (hl), #HILL_NO
        call    load
        jp      slide_and_finish

/* Moves down a pixels. Clobbers: a, c, hl. */
fall:
        cp      a, #(CELL + 1)
        jr      c, shift_y
        sub     a, #CELL
        push    af
        ld      a, #CELL
        call    shift_y
        pop     af
        jr      fall

/* Moves down a pixels, -CELL to CELL, and body->cell with it. Clobbers: a, hl. */
shift_y:
        push    bc
        ld      c, a
        BODY    B_Y
        ld      b, (hl)
        add     a, b
        ld      (hl+), a
        bit     7, c
        jr      nz, 2$
        jr      nc, 1$
        inc     (hl)
1$:     xor     a, b
        and     a, #OUTER
        jr      z, 4$
        CELL_DOWN c
4$:     pop     bc
        ret
2$:     jr      c, 3$
        dec     (hl)
3$:     xor     a, b
        and     a, #OUTER
        jr      z, 4$
        CELL_UP c
        pop     bc
        ret
