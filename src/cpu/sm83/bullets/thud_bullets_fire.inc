; thud_bullets_fire
; In: de = the set, bc = a type; on the stack x, y, vx, vy, owner. Out: bc. Clobbers: all.
; A body that is all zeros is a valid one that remembers no map.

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

.macro  FIELD offset
        ld      hl, #offset
        add     hl, bc
.endm

.macro  COPY_BYTE
        ld      a, (de)
        ld      (hl+), a
        inc     de
.endm

.macro  TIMES_BIT bit
        add     hl, hl
.ifne _SHOT_SIZE & bit
        add     hl, de
.endif
.endm

.macro  CLEAR_ODD bit
.ifne _SHOT_SIZE & bit
        ld      (hl+), a
.endif
.endm

; In: de = a velocity. Out: de = that clamped, a = the fraction to start with.
clamp_speed:
        ld      a, d
        cp      a, #0x7F
        jr      z, clamp_forward
        cp      a, #0x80
        jr      nz, clamped
        inc     d
clamp_forward:
        ld      e, #0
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
        ld      e, a
        ld      d, #0
        ld      h, d
        ld      l, d
        TIMES_BIT 128
        TIMES_BIT 64
        TIMES_BIT 32
        TIMES_BIT 16
        TIMES_BIT 8
        TIMES_BIT 4
        TIMES_BIT 2
        TIMES_BIT 1
        ld      c, l
        ld      b, h
        ARGUMENT ARG_SET, 2
        ld      hl, #_SET_ROOM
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
        push    hl
        ld      hl, #_SET_POOL + 1
        add     hl, de
        ld      a, (hl)
        pop     hl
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
        xor     a, a
        CLEAR_ODD 1
        CLEAR_ODD 2
        CLEAR_ODD 2
        CLEAR_ODD 4
        CLEAR_ODD 4
        CLEAR_ODD 4
        CLEAR_ODD 4
        push    de
        ld      e, #_SHOT_SIZE / 8
clear_eight:
.rept 8
        ld      (hl+), a
.endm
        dec     e
        jr      nz, clear_eight
        pop     de

; de walks through the type, from its faction.
        FIELD   _SHOT_FACTION
        COPY_BYTE
        ld      l, c
        ld      h, b
        ld      a, (de)
        inc     de
        or      a, #THUD_MODE_FLYING
        ld      (hl+), a
        pop     af
        ld      (hl+), a
        COPY_BYTE
        COPY_BYTE
        dec     hl
        dec     hl
        or      a, (hl)
        jr      z, untimed
        ld      a, (bc)
        or      a, #THUD_MODE_TIMED
        ld      (bc), a
untimed:
        FIELD   _SHOT_PIERCE
        COPY_BYTE
        FIELD   _SHOT_PASSES
        COPY_BYTE
        ld      (hl), #THUD_SLOPES_STOP

        ARGUMENT ARG_VX, 0
        call    clamp_speed
        FIELD   _SHOT_VX-1
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        ld      (hl), d
        ldhl    sp, #ARG_X
        ld      e, l
        ld      d, h
        FIELD   _SHOT_X
.rept 4
        COPY_BYTE
.endm
        ARGUMENT ARG_TYPE, 0
        FIELD   _SHOT_TYPE
        ld      a, e
        ld      (hl+), a
        ld      (hl), d
        FIELD   _SHOT_X+4
        COPY_BYTE
        COPY_BYTE
        ARGUMENT ARG_VY, 0
        call    clamp_speed
        FIELD   _SHOT_VY+2
        ld      (hl-), a
        ld      a, d
        ld      (hl-), a
        ld      (hl), e

        ldhl    sp, #ARG_OWNER
        ld      e, (hl)
        FIELD   _SHOT_OWNER
        ld      (hl), e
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
