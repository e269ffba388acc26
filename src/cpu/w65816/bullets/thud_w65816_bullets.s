; void thud_bullets_fly(ThudBullets *bullets), as in thud_bullets_loop.h. A bullet that the lanes do
; not clear is also tested against the targets' boxes before C is called.
        .include "thud_w65816_frame.inc"
        .include "thud_w65816_overlap.inc"

        import thud_w65816_body_bytes
        import thud_w65816_bullet_bytes
        import thud_bullet_settle
        export thud_bullets_fly

LANES = 16
FEW_BULLETS = 2

BULLETS = 1
BULLET = 5
TARGET = 9
BOX = 13
SLOTS_LEFT = 17
TARGETS_LEFT = 19
TARGET_BIT = 21
MODE = 23
NEAR_BY = 25
SUSPECTS = 27
FACTION = 29
DISTANCE = 31
COLUMNS = 33
ROWS = COLUMNS + LANES
FRAME = ROWS + LANES

MODE_TIMED = $02
MODE_MET_WALL = $04
MODE_SWEPT = $08
MODE_WALLS = $30
MODE_LAST_FRAME = $40
POOL_COUNT = POOL_END - 1
BULLET_FACTION = BULLET_BODY + POINTER  ; plus the size of a body

thud_bullets_fly:
        enter BULLETS, POINTER, 0
        get_byte BULLETS, (BULLETS_POOL + POOL_END)
        beq @done
        sta SLOTS_LEFT
        jsr _fill_lanes
        follow BULLET, BULLETS, BULLETS_ROOM
@bullet:
        get_byte BULLET, BULLET_MODE
        beq @next
        jsr _fly
@next:  get_layout thud_w65816_bullet_bytes
        clc
        adc BULLET
        sta BULLET
        dec SLOTS_LEFT
        bne @bullet
@done:  leave

; These two go through the numbers of targets. out: TARGET, TARGET_BIT; or Z set at the end.
_first_target:
        lda #BULLETS_TARGETS
        offset_from TARGET, BULLETS
        lda #$0101
        sta TARGET_BIT
        get_byte BULLETS, BULLETS_TARGET_END
        sta TARGETS_LEFT
        rts

.macro next_target
        lda TARGET_BIT
        asl a
        adc #0
        sta TARGET_BIT
        lda TARGET
        adc #TARGET_BYTES
        sta TARGET
        dec TARGETS_LEFT
.endmacro

; out: X the lane of the pixel in A.
.macro to_lane
        and #$00F0
        lsr a
        lsr a
        lsr a
        lsr a
        tax
.endmacro

.macro mark_lanes vertical, lanes
        get_byte BULLETS, (BULLETS_REACH_X + vertical)
        sta DISTANCE
        get BOX, (BOX_X + 2 * vertical)
        sec
        sbc DISTANCE
        pha
        to_lane
        pla
        and #15
        adc DISTANCE
        sta DISTANCE
        get_byte BOX, (BOX_W + vertical)
        adc DISTANCE
        beq @marked
        sta DISTANCE
@lane:  sep #$20
        lda lanes,x
        ora TARGET_BIT
        sta lanes,x
        rep #$20
        inx
        cpx #LANES
        bcc :+
        ldx #0
:       lda DISTANCE
        sec
        sbc #16
        sta DISTANCE
        beq @marked
        bcs @lane
@marked:
        rts
.endmacro

_mark_columns:
        mark_lanes 0, COLUMNS
_mark_rows:
        mark_lanes 1, ROWS

_fill_lanes:
        get_byte BULLETS, (BULLETS_POOL + POOL_COUNT)
        cmp #FEW_BULLETS + 1
        bcs @mark
        ldx #2 * LANES - 2
        lda #$FFFF
@suspect_all:
        sta COLUMNS,x
        dex
        dex
        bpl @suspect_all
        rts
@mark:
.repeat LANES, pair
        stz COLUMNS + 2 * pair
.endrepeat
        jsr _first_target
        beq @done
@target:
        follow BOX, TARGET, TARGET_BOX
        beq @next
        jsr _mark_columns
        jsr _mark_rows
@next:  next_target
        bne @target
@done:  rts

.macro advance vertical
        get_byte BULLET, (BULLET_BODY + BODY_FX + FRACTIONS_APART * vertical)
        plus BULLET, (BULLET_BODY + BODY_VX + VELOCITIES_APART * vertical)
        put_byte BULLET, (BULLET_BODY + BODY_FX + FRACTIONS_APART * vertical)
        xba
        and #$00FF
        eor #$0080
        sec
        sbc #$0080
        plus BULLET, (BULLET_BODY + BODY_X + 2 * vertical)
        put_y BULLET
.endmacro

; out: carry set if the bullet's first pixel is outside the view on that axis.
.macro test_view vertical
        get BULLET, (BULLET_BODY + BODY_X + 2 * vertical)
        minus BULLETS, (BULLETS_VIEW + 2 * vertical)
        minus BULLETS, (BULLETS_VIEW + RECT_W + 2 * vertical)
.endmacro

; in: A the bullet's mode.
_fly:   sta MODE
        bit #MODE_TIMED
        beq @move
        get BULLET, BULLET_LIFE
        dec a
        put_y BULLET
        bne @move
        lda MODE
        ora #MODE_LAST_FRAME
        sta MODE
        put_byte BULLET, BULLET_MODE
@move:  lda MODE
        bit #MODE_WALLS | MODE_SWEPT
        bne _meet
        advance 0
        advance 1

_meet:  stz NEAR_BY
        lda MODE
        bit #MODE_SWEPT
        bne @view
        get BULLET, (BULLET_BODY + BODY_X)
        to_lane
        lda COLUMNS,x
        sta SUSPECTS
        get BULLET, (BULLET_BODY + BODY_Y)
        to_lane
        lda ROWS,x
        and SUSPECTS
        and #$00FF
        beq @view
        jsr _try_suspects
@view:  lda MODE
        and #MODE_MET_WALL | MODE_LAST_FRAME
        ora NEAR_BY
        bne @settle
        test_view 0
        bcs @settle
        test_view 1
        bcs @settle
        rts
@settle:
        open_call BYTE, (2 * POINTER)
        give BULLETS, POINTER, 0, POINTER
        give BULLET, POINTER, POINTER, 0
        call_c thud_bullet_settle, NEAR_BY, BYTE, (2 * POINTER)
        rts

; in: A targets folded into a byte. Adds to NEAR_BY those that the bullet overlaps and could hurt.
_try_suspects:
        sta SUSPECTS
        get_layout thud_w65816_body_bytes
        clc
        adc #BULLET_FACTION
        tay
        get_y BULLET
        and #$00FF
        sta FACTION
        jsr _first_target
        beq @done
@target:
        lda TARGET_BIT
        and SUSPECTS
        beq @next
        jsr _try_target
@next:  next_target
        bne @target
@done:  rts

_try_target:
        get TARGET, TARGET_HIT_BY
        and FACTION
        beq @missed
        follow BOX, TARGET, TARGET_BOX
        bne @boxes
@missed:
        rts
@boxes: test_boxes BULLET, (BULLET_BODY + BODY_X), BOX, 0, 0, @missed
        test_boxes BULLET, (BULLET_BODY + BODY_X), BOX, 0, 1, @missed
        lda TARGET_BIT
        and #$00FF
        tsb NEAR_BY
        rts
