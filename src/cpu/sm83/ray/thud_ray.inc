#define IN_CELL (THUD_CELL_W - 1)
#define ONE_WAY_BIT 3
#define LEFT_BIT 4
#define CEILING_BIT 5

#define STEPS_LEFT _line
#define RISE _line+2
#define REST _line+4
#define MINUS_RUN _line+6
#define MISSES_CORNERS _line+8
#define MAJOR _line+9
#define MINOR _line+11
#define PASSES _scene+2
#define AXIS_CELL 3

/* The arguments, from the return address. */
#define Y0 2
#define X1 4
#define Y1 6
#define PASSES_GIVEN 8
#define HIT 9

/* Stores two registers at hl, and leaves hl past them. Clobbers: a. */
.macro  PUT_PAIR high, low
        ld      a, low
        ld      (hl+), a
        ld      a, high
        ld      (hl+), a
.endm

/* thud_ray. In: de = map, bc = x0, and the rest on the stack. Out: a. */
        AT_DE   _MAP_COLS
        STORE_HL_AT _scene
        ldhl    sp, #PASSES_GIVEN
        ld      a, (hl)
        ld      (PASSES), a
        ldhl    sp, #X1
        ld      de, #_x
        ld      a, #THUD_LEFT
        call    aim
        push    bc
        ldhl    sp, #(2 + Y0)
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        ldhl    sp, #(2 + Y1)
        ld      de, #_y
        ld      a, #THUD_TOP
        call    aim
        pop     de

        ld      a, e
        sub     a, c
        ld      a, d
        sbc     a, b
        push    bc
        push    de
        ld      de, #_x
        ld      bc, #_y
        jr      nc, 1$
        pop     bc
        pop     de
        push    bc
        push    de
        ld      de, #_y
        ld      bc, #_x
1$:     ld      hl, #MAJOR
        PUT_PAIR d, e
        PUT_PAIR b, c
        pop     de                      /* the run */
        pop     bc                      /* the rise */
        ld      hl, #STEPS_LEFT
        PUT_PAIR d, e
        PUT_PAIR b, c
        ld      a, e
        sub     a, c
        ld      c, a
        ld      a, d
        sbc     a, b
        rra
        rr      c
        ld      b, a
        sbc     a, a
        ld      (MISSES_CORNERS), a
        ld      a, c
        sub     a, e
        ld      (hl+), a
        ld      a, b
        sbc     a, d
        ld      (hl+), a
        xor     a, a
        sub     a, e
        ld      (hl+), a
        sbc     a, a
        sub     a, d
        ld      (hl), a

        call    read_cell
#if THUD_SLOPES
        ld      hl, #_here
        ld      a, b
        ld      (hl+), a
        ld      (hl), #0
        cp      a, #THUD_SLOPE_FULL
        jr      c, 2$
        call    is_behind
        ld      (_here + 1), a
        jr      z, follow
        bit     ONE_WAY_BIT, b
        jr      nz, follow
        ld      b, #THUD_SOLID
#endif
2$:     ld      a, b
        sub     a, #THUD_SOLID
        jp      z, report

follow:
#if THUD_SLOPES
        ld      a, (_here)
        cp      a, #THUD_SLOPE_FULL
        jr      nc, step
#endif
        LOAD_HL_FROM MAJOR
        ld      b, (hl)
        ld      hl, #STEPS_LEFT + 1
        ld      a, (hl-)
        or      a, a
        jr      nz, 1$
        ld      a, (hl)
        cp      a, b
        jr      nc, 1$
        ld      b, a
1$:     ld      a, b
        or      a, a
        jr      z, step
        push    bc
        LOAD_HL_FROM MINOR
        push    hl
        ld      c, (hl)
        inc     c
        ld      hl, #RISE
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
        FOLLOW
        jr      glide

/* Makes b steps, or as many as stay in the cell: c - 1 pixels are left on the minor axis. */
glide_up:
        dec     c
        jr      z, glide_back
        ld      a, (MINUS_RUN)
        add     a, l
        ld      l, a
        ld      a, (MINUS_RUN + 1)
        adc     a, h
        ld      h, a
        dec     b
        jr      z, glided
glide:
        add     hl, de
        jr      c, glide_up
        dec     b
        jr      nz, glide
        jr      glided
glide_back:
        inc     c
        ld      a, l
        sub     a, e
        ld      l, a
        ld      a, h
        sbc     a, d
        ld      h, a
glided:
        STORE_HL_AT REST
        pop     hl
        dec     c
        ld      (hl), c
        pop     af
        sub     a, b
        ld      b, a                    /* the steps that it made */
        LOAD_HL_FROM MAJOR
        ld      a, (hl)
        sub     a, b
        ld      (hl), a
        inc     b
        jr      take_step

step:
        ld      b, #1

/* One step, with everything checked. In: b = how many to count, this one included. */
take_step:
        ld      hl, #STEPS_LEFT
        ld      a, (hl)
        sub     a, b
        ld      (hl+), a
        ld      a, (hl)
        sbc     a, #0
        ld      (hl+), a
        ld      a, #0
        jr      c, answer
        ld      a, (hl+)                /* the rise */
        ld      d, (hl)
        inc     hl
        add     a, (hl)
        ld      (hl+), a
        ld      e, a
        ld      a, d
        adc     a, (hl)
        ld      (hl+), a
        jr      nc, along
        ld      d, a
        ld      a, (hl+)                /* minus the run */
        add     a, e
        ld      (REST), a
        ld      a, (hl+)
        adc     a, d
        ld      (REST + 1), a
        ld      a, (hl)                 /* misses_corners */
        or      a, d
        or      a, e
        jr      nz, 1$
        call    cross_corner
        jr      went
1$:     LOAD_HL_FROM MINOR
        call    enter
        jr      nz, stopped
along:
        LOAD_HL_FROM MAJOR
        call    enter
went:
        jp      z, follow
stopped:
        inc     hl
        inc     hl
        ld      a, (hl)

/* In: a = the side. */
report:
        ld      c, a
        ldhl    sp, #HIT
        FOLLOW
        or      a, h
        jr      z, blocked
        ld      d, h
        ld      e, l
        AT_DE   _HIT_SIDE
        ld      (hl), c
        AT_DE   _HIT_CELL
        push    hl
        AT_DE   _HIT_X
        ld      bc, #_x
        call    put_pixel
        AT_DE   _HIT_Y
        ld      bc, #_y
        call    put_pixel
        call    find_cell
        push    bc
        ld      b, d
        ld      c, e
        ld      de, #-_MAP_COLS
        add     hl, de
        ld      d, h
        ld      e, l
        call    _thud_report_cell
blocked:
        ld      a, #1
answer:
        RETURN_PAST 9

/* In: de = an axis, bc = where it starts, hl = where its end is, a = THUD_LEFT or THUD_TOP.
 * Out: bc = its length. Clobbers: all. */
aim:
        push    bc
        push    af
        ld      a, b
        xor     a, #0x80                /* so that the world runs from 0 */
        ld      b, a
        FOLLOW
        ld      a, h
        xor     a, #0x80
        ld      h, a
        ld      a, l
        sub     a, c
        ld      c, a
        ld      a, h
        sbc     a, b
        ld      b, a
        pop     hl                      /* h = the side */
        jr      nc, 1$
        xor     a, a
        ld      l, a
        sub     a, c
        ld      c, a
        sbc     a, a
        sub     a, b
        ld      b, a
        jr      2$
1$:     sla     h
        ld      l, #IN_CELL
2$:     push    bc
        push    hl
        ldhl    sp, #4
        ld      a, (hl+)
        ld      b, (hl)
        ld      c, a
        ld      h, d
        ld      l, e
        pop     de
        xor     a, e
        and     a, #IN_CELL
        ld      (hl+), a
        PUT_PAIR d, e
        ld      a, c
        PIXEL_TO_CELL b
        ld      (hl+), a
        ld      (hl), b
        pop     bc
        pop     hl
        ret

/* Stores at hl the pixel that the axis at bc is on. Keeps de. */
put_pixel:
        push    hl
        ld      h, b
        ld      l, c
        ld      a, (hl+)
        xor     a, (hl)
        ld      c, a
        inc     hl
        inc     hl
        FOLLOW
.rept THUD_LOG2(THUD_CELL_W)
        add     hl, hl
.endm
        ld      a, l
        or      a, c
        ld      b, h
        pop     hl
        ld      (hl+), a
        ld      (hl), b
        ret
