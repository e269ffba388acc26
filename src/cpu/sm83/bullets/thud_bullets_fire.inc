; thud_bullets_fire
; In: de = the set, bc = a type; on the stack x, y, vx, vy, owner. Out: bc. Clobbers: all.
; A body that has seen no map reads nothing of its memory.

#define ARG_SET 0
#define ARG_TYPE 2
#define ARG_X 6
#define ARG_VX 10
#define ARG_VY 12
#define ARG_OWNER 14

.macro  ARGUMENT offset, pushed
        ldhl    sp, #offset + pushed
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
.endm

.macro  COPY_BYTE
        ld      a, (de)
        ld      (hl+), a
        inc     de
.endm

.macro  TIMES_BIT bit
.ifgt _SHOT_SIZE - bit - bit + 1
        add     hl, hl
.ifne _SHOT_SIZE & bit
        add     hl, bc
.endif
.endif
.endm

; What follows the owner starts as zeros, and what comes before it is written in order.
ZEROS = _SHOT_SIZE - _SHOT_TYPE - 5

; In: de = where a velocity is. Out: bc = that clamped, a = the fraction to start with.
read_speed:
        ld      a, (de)
        ld      c, a
        inc     de
        ld      a, (de)
        ld      b, a
        cp      a, #0x7F
        jr      z, clamp_forward
        cp      a, #0x80
        jr      nz, clamped
        inc     b
clamp_forward:
        ld      c, #0
clamped:
        add     a, a
        sbc     a, a
        ret

; In: de = a size, hl = its reach. Out: both one byte on. Clobbers: a.
.macro  EXTEND_REACH done
        ld      a, (de)
        inc     de
        dec     a
        cp      a, (hl)
        jr      c, done
        ld      (hl), a
done:
        inc     hl
.endm

pool_is_full:
        ld      bc, #0
        jp      fired

_thud_bullets_fire::
        push    bc
        push    de
        ld      hl, #_SET_POOL
        add     hl, de
        ld      e, l
        ld      d, h
        call    _thud_pool_alloc
        cp      a, #THUD_NO_SLOT
        jr      z, pool_is_full
        push    af
        ld      c, a
        ld      b, #0
        ld      h, b
        ld      l, c
        TIMES_BIT 64
        TIMES_BIT 32
        TIMES_BIT 16
        TIMES_BIT 8
        TIMES_BIT 4
        TIMES_BIT 2
        TIMES_BIT 1
        ld      c, l
        ld      b, h
        ld      hl, #_SET_ROOM - _SET_POOL
        add     hl, de
        ld      a, (hl+)
        add     a, c
        ld      c, a
        ld      a, (hl+)
        adc     a, b
        ld      b, a
        ld      a, (hl+)
        cp      a, c
        jr      nz, placed
        ld      a, (hl)
        cp      a, b
        jr      nz, placed
        dec     hl
        ld      a, c
        add     a, #_SHOT_SIZE
        ld      (hl+), a
        jr      nc, placed
        inc     (hl)
placed:
        inc     hl
        inc     hl
        inc     de
        ld      a, (de)                 ; the count of the pool
        dec     a
        jr      nz, not_alone
        ld      (hl+), a
        ld      (hl-), a
not_alone:
        push    hl
        ARGUMENT ARG_TYPE, 4
        pop     hl
        EXTEND_REACH reached_x
        EXTEND_REACH reached_y

        ld      l, c
        ld      h, b
        inc     de
        ld      a, (de)                 ; options
        inc     de
        inc     a                       ; THUD_MODE_FLYING
        ld      (hl+), a
        pop     af
        ld      (hl+), a                ; slot
        COPY_BYTE
        ld      a, (de)
        ld      (hl-), a                ; life
        or      a, (hl)
        inc     hl
        inc     hl
        jr      z, untimed
        ld      a, (bc)
        or      a, #THUD_MODE_TIMED
        ld      (bc), a
        xor     a, a
untimed:
        ld      (hl+), a                ; seen
        ld      (hl+), a
        ld      (hl+), a                ; state
        push    bc
        push    hl
        ldhl    sp, #ARG_VX + 4
        ld      e, l
        ld      d, h
        pop     hl
        call    read_speed
        ld      (hl+), a
        ld      a, c
        ld      (hl+), a
        ld      a, b
        ld      (hl+), a
        push    hl
        ldhl    sp, #ARG_X + 4
        ld      e, l
        ld      d, h
        ldhl    sp, #ARG_TYPE + 4
        ld      a, (hl+)
        ld      c, a
        ld      b, (hl)
        pop     hl
.rept 4
        COPY_BYTE
.endm
.rept 2                                 ; w and h
        ld      a, (bc)
        inc     bc
        ld      (hl+), a
.endm
        inc     de
        inc     de
        call    read_speed
        ld      (hl), c
        inc     hl
        ld      (hl), b
        inc     hl
        ld      (hl+), a
        ld      c, l
        ld      b, h
        ldhl    sp, #ARG_OWNER + 2
        ld      a, (hl)
        push    af
        ARGUMENT ARG_TYPE, 4
        ld      hl, #7
        add     hl, de
        ld      a, (hl)                 ; passes
        ld      l, c
        ld      h, b
        ld      (hl), #0                ; zones
        inc     hl
        ld      (hl+), a
        ld      (hl), #THUD_SLOPES_STOP
        ld      hl, #_SHOT_TYPE - _SHOT_PASSES
        add     hl, bc
        xor     a, a
        ld      (hl+), a                ; ledges
        ld      a, e
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        inc     de
        inc     de
        COPY_BYTE                       ; faction
        inc     de
        inc     de
        inc     de
        ld      a, (de)
        ld      (hl+), a                ; pierce
        pop     af
        ld      (hl+), a                ; owner
        ld      e, a
        xor     a, a
        ld      b, #(ZEROS + 7) / 8
.ifne ZEROS & 7
        jr      clear_eight + 8 - (ZEROS & 7)
.endif
clear_eight:
.rept 8
        ld      (hl+), a
.endm
        dec     b
        jr      nz, clear_eight
        pop     bc
        ld      a, e
        cp      a, #THUD_MAX_TARGETS
        jr      nc, unowned
        call    _thud_bullet_find_spared
        ld      (hl), d
unowned:
        ARGUMENT ARG_SET, 0
        ld      a, #THUD_NEWS_BORN
        call    _thud_bullet_post_news
fired:
        add     sp, #4
        pop     hl
        add     sp, #9
        jp      (hl)
