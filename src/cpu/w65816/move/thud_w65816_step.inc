; The mover among slopes, as in thud_slide.c. A cell is named here by any of its pixels, so nothing
; is shifted until it is read. SWEEP_MET has SLOPE_CEILING if such a slope may be under the box.

SLOPE_ONE_WAY = $08
SLOPE_LEFT = $10
SLOPE_LOW = $80
SLOPE_HIGH = $C0
SLOPES_STOP = 2

; Coordinates within this many pixels of the end of the world could overflow.
WORLD_MARGIN = $0400

; The high byte of BODY_NEAR has this if the body follows the ground and both middle pixels are on
; one cell: with the slope that it is exactly on, or alone for level ground.
STANDS = $04

BOX_X = CALL_SCRATCH
BOX_Y = CALL_SCRATCH + 2
SPAN_X = CALL_SCRATCH + 4       ; pixels after the first
SPAN_Y = CALL_SCRATCH + 6
MIDDLE = CALL_SCRATCH + 8       ; from BOX_X to the middle pixels: left, then right
CELL_MASK = CALL_SCRATCH + 12   ; X, then Y: the bits of a pixel that name its cell
SIDE = CALL_SCRATCH + 16
WAY = CALL_SCRATCH + 18         ; -1 or 1, along X
THICK_END = CALL_SCRATCH + 20   ; the SLOPE_LEFT of a slope that thickens that way
LEAD = CALL_SCRATCH + 22        ; the middle pixels again, leading and trailing
TRAIL = CALL_SCRATCH + 24
STEPS = CALL_SCRATCH + 26
SLOPE_MODE = CALL_SCRATCH + 28
HIT_Y = CALL_SCRATCH + 30
HIT_STATE = CALL_SCRATCH + 32
HEAD_ROW = CALL_SCRATCH + 34    ; the top pixels of the rows that _hill takes the box to be in
FEET_ROW = CALL_SCRATCH + 36
FACING = CALL_SCRATCH + 38      ; 0 or SLOPE_CEILING
SHAPE = CALL_SCRATCH + 40
AHEAD = CALL_SCRATCH + 42
AHEAD_FACING = CALL_SCRATCH + 44
COLUMN = CALL_SCRATCH + 46
LAST_COLUMN = CALL_SCRATCH + 48
EDGE = CALL_SCRATCH + 50
PAST_EDGE = CALL_SCRATCH + 52
Y_STOP = CALL_SCRATCH + 54
OLD_Y = CALL_SCRATCH + 56
RIDING = CALL_SCRATCH + 58
HILL_MIDDLE = CALL_SCRATCH + 60
HILL_INWARD = CALL_SCRATCH + 62
HILL_OUTWARD = CALL_SCRATCH + 64
FAR_SIDE = CALL_SCRATCH + 66
HOLD_REACH = CALL_SCRATCH + 68
HOLDS = CALL_SCRATCH + 70       ; 0 if the body is held to the ground
STEP_TEMP = CALL_SCRATCH + 72
UNDER_Y = CALL_SCRATCH + 74
ROOM = CALL_SCRATCH + 76        ; pixels that it can go at once
AT_LEDGES = CALL_SCRATCH + 78   ; non-zero if it stops there
ON_GROUND = NEXT_SUPPORT        ; SIDE_BOTTOM if the box is known to be unable to go down, or 0
MIRROR = SWEEP_STOP             ; XOR with this turns a place in a cell into the pixels left in it
FRONT = SWEEP_FIRST             ; from BOX_X to the leading edge
FOOTING = SWEEP_SPAN            ; what the high byte of BODY_NEAR is to be
FRONT_GAP = SWEEP_GAP           ; how far that can go within its cell

        .include "thud_w65816_hill.inc"

; out: A how far the pixel `offset` from BOX_X can go within its cell, with Z.
.macro gap_x offset
        lda offset
        clc
        adc BOX_X
        eor MIRROR
        and MAP_MASK
.endmacro

; out: carry set, and the hit recorded, if the column that the leading edge is flush with blocks it.
_wall:  lda BOX_X
        clc
        adc FRONT
        clc
        adc WAY
        sta COLUMN
        box_rows
        lda HEAD_ROW
@row:   sta EDGE
        sta PIXEL + 2
        lda COLUMN
        sta PIXEL
        read_shape
        beq :+
        lda SIDE
        jsr _stops
        beq :+
        jsr _hill
        bcc @hit
:       lda EDGE
        cmp FEET_ROW
        beq @free
        sec
        adc MAP_MASK + 2
        bra @row
@hit:   lda EDGE
        sta HIT_Y
        stz HIT_STATE
        sec
        rts
@free:  clc
        rts

; out: A the pixel row of the feet for FACING 0, else of the head.
.macro facing_y
        lda BOX_Y
        ldy FACING
        bne :+
        clc
        adc SPAN_Y
:
.endmacro

; out: Z set if the slope in A thickens the way that the body is going.
.macro test_thickens
        and #SLOPE_LEFT
        cmp THICK_END
.endmacro

; in: A the slope at PIXEL, which a middle pixel is about to be at. out: carry set if that is into
; it.
_digs_at:
        bit #SLOPE_ONE_WAY
        beq @solid
        sta SHAPE
        jsr _is_under
        bcs @no
        lda BOX_X
        adc LEAD
        eor PIXEL
        and CELL_MASK
        beq :+
        lda SHAPE               ; from behind, it passes under a one-way slope
        test_thickens
        bne @no
:       lda SHAPE
@solid: ldx PIXEL
        ldy EDGE
        jmp _slope_solid
@no:    clc
        rts

; The same for a ceiling, if one is near.
_digs_in_roof:
        lda SWEEP_MET
        and #SLOPE_CEILING
        bne _digs_in
        clc
        rts

; in: A a facing. out: carry set if a step would put the middle of that side into a slope.
_digs_in:
        sta FACING
        facing_y
        sta PIXEL + 2
        sta EDGE
        lda BOX_X
        clc
        adc LEAD
        sta COLUMN
        clc
        adc WAY
        sta LAST_COLUMN
        jsr _facing_shape
        sta AHEAD_FACING
        ldx SHAPE
        stx AHEAD
        tax
        beq :+
        jsr _digs_at
        bcs @done
:       lda COLUMN
        eor LAST_COLUMN
        and CELL_MASK
        beq @trail

        ; The leading middle pixel goes from a thick end on to what follows.
        lda COLUMN
        jsr _met_shape
        beq @trail
        test_thickens
        bne @trail
        lda AHEAD
        cmp AHEAD_FACING
        bne @yes
        lda FACING
        eor #SLOPE_CEILING
        jsr _row_toward_base
        lda LAST_COLUMN
        jsr _facing_shape
        beq @back
@yes:   sec
@done:  rts
@back:  lda EDGE
        sta PIXEL + 2

@trail: lda BOX_X
        clc
        adc TRAIL
        sta COLUMN
        clc
        adc WAY
        sta PIXEL
        eor LAST_COLUMN
        beq @leaves
        and CELL_MASK
        beq :+
        lda PIXEL
        jsr _facing_shape
        sta AHEAD_FACING
:       lda AHEAD_FACING
        beq @leaves
        jsr _digs_at
        bcs @done

        ; The trailing one leaves a thick end for the box's corner to rest on.
@leaves:
        lda PIXEL
        eor COLUMN
        and CELL_MASK
        beq @no
        lda COLUMN
        jsr _facing_shape
        beq @no
        test_thickens
        bne @no
        lda SHAPE
        and #SLOPE_FULL | SLOPE_ONE_WAY
        cmp #SLOPE_FULL
        bne @no
        lda AHEAD_FACING
        beq :+
        test_thickens
        bne @no
:       sec
        rts
@no:    clc
        rts

; Moves the box up a floor, or down a ceiling, until the step fits.
; in: FACING. out: carry set if it does not.
_ride:  facing_y
        sta HIT_Y
        lda #HIT_SLOPE
        sta HIT_STATE
        lda FACING
        sta RIDING
        lda SLOPE_MODE
        cmp #SLOPES_STOP
        beq @done
@pixel: lda RIDING
        bne @down
        jsr _blocked_up
        bcs @done
        dec BOX_Y
        bra @again
@down:  jsr _blocked_down
        bcs @done
        inc BOX_Y
@again: lda RIDING
        jsr _digs_in
        bcs @pixel

        ; A narrow box first learns of a ceiling slope that pinches it by reading the wall.
        pei (HIT_Y)
        lda FRONT_GAP
        bne :+
        jsr _wall
:       php
        lda RIDING
        bne :+
        jsr _digs_in_roof
        bra @tried
:       lda #0
        jsr _digs_in
@tried: bcs @pinched
        plp
        pla
@done:  rts
@pinched:
        plp
        pla
        sta HIT_Y
        lda #HIT_SLOPE
        sta HIT_STATE
        sec
        rts

; After a step from the ground, follows it down if it is near. in: OLD_Y. out: ON_GROUND.
_hold:  lda MAP_MASK + 2
        ldy MAP_SHIFT
:       lsr a
        dey
        bne :-
        inc a
        sta HOLD_REACH
        lda BOX_Y               ; most often, level ground is under the middle
        sec
        adc SPAN_Y
        bit MAP_MASK + 2
        bne @pixel
        sta PIXEL + 2
        lda BOX_X
        clc
        adc LEAD
        sta PIXEL
        read_shape
        and #SLOPE_SHAPES | SIDE_BOTTOM
        cmp #SIDE_BOTTOM
        beq @ground
@pixel: jsr _blocked_down
        bcs @ground
        inc BOX_Y
        dec HOLD_REACH
        bpl @pixel
        lda OLD_Y
        sta BOX_Y
        stz ON_GROUND
        rts
@ground:
        lda #SIDE_BOTTOM
        sta ON_GROUND
        rts

        .include "thud_w65816_run.inc"

; One pixel along X, or with STEPS at 0 only a look. out: carry set if it is blocked.
_step_x:
        stz FOOTING
        lda BOX_Y
        sta OLD_Y
        lda #0
        jsr _digs_in
        bcs @rides
        jsr _digs_in_roof
        bcc @fits
@rides: jsr _ride
        bcs @stay
        lda STEPS
        beq @stay
        stz ON_GROUND
        lda RIDING
        bne @go
        lda BOX_Y               ; a pixel lower in the same row, it was in the slope
        sec
        adc SPAN_Y
        and MAP_MASK + 2
        beq @go
        lda #SIDE_BOTTOM
        sta ON_GROUND
@go:    lda BOX_X
        clc
        adc WAY
        sta BOX_X
        clc
        rts
@fits:  lda STEPS
        beq @stay
        lda HOLDS
        bne @loose
        lda ON_GROUND
        bne :+
        jsr _blocked_down
        bcc @go
:       jsr @go
        jsr _hold
        clc
        rts
@loose: stz ON_GROUND
        bra @go
@stay:  lda OLD_Y
        sta BOX_Y
        rts

; out: carry set if the body cannot step here: an edge wraps, or the world's end is near.
_cannot_step:
        lda MAP_WRAPPING_EDGES
        cmp #1
        bcs @done
        lda a:BODY_X,x
        ora a:BODY_Y,x
        cmp #$8000 - WORLD_MARGIN
        bcc @done
        clc
        lda a:BODY_X,x
        adc #$8000 - WORLD_MARGIN
        cmp #$10000 - 2 * WORLD_MARGIN
        bcs @done
        lda a:BODY_Y,x
        adc #$8000 - WORLD_MARGIN
        cmp #$10000 - 2 * WORLD_MARGIN
@done:  rts

; Gives the body the box's place on one axis. It must look again for zones if it is in other cells,
; and for slopes if it has left some and met none.
.macro settle vertical
        lda BOX_X + 2 * vertical
        cmp a:BODY_X + 2 * vertical,x
        beq @settled
        lda SWEEP_MET + 1
        ora a:BODY_ZONES,x
        and #$00FF
        bne @either
        lda SWEEP_MET
        and #SLOPE_SHAPES
        bne @place
        lda BOX_X + 2 * vertical
        cmp a:BODY_X + 2 * vertical,x
        bmi @last
        eor a:BODY_X + 2 * vertical,x
        bra @compare
@either:
        lda BOX_X + 2 * vertical
        eor a:BODY_X + 2 * vertical,x
        and CELL_MASK + 2 * vertical
        bne @moved
@last:  lda BOX_X + 2 * vertical
        clc
        adc SPAN_X + 2 * vertical
        sta STEP_TEMP
        lda a:BODY_X + 2 * vertical,x
        clc
        adc SPAN_X + 2 * vertical
        eor STEP_TEMP
@compare:
        and CELL_MASK + 2 * vertical
        beq @place
@moved: forget
@place: lda BOX_X + 2 * vertical
        sta a:BODY_X + 2 * vertical,x
@settled:
.endmacro

; out: X the body. Keeps the carry.
_end_step:
        php
        ldx BODY
        settle 0
_settle_y:
        settle 1
        lda SWEEP_MET
        and #SLOPE_CEILING
        ora a:BODY_NEAR,x
        eor FOOTING
        and #$00FF
        eor FOOTING
        sta a:BODY_NEAR,x
        lda a:BODY_STATE,x
        and #$FFFF - ALL_SIDES
        ora #NEAR_SLOPE
        ora ON_GROUND
        sta a:BODY_STATE,x
        plp
        rts

; Moves the body SWEEP_DISTANCE pixels, or with 0 only looks.
; in: A the side that leads, X the body. out: carry set if it was blocked. Keeps X.
_step:  sta SIDE
        stx BODY
        stz SWEEP_LINE
        lda SWEEP_DISTANCE
        sta STEPS
        lda a:BODY_X,x
        sta BOX_X
        lda a:BODY_Y,x
        sta BOX_Y
        lda a:BODY_NEAR,x
        sta FOOTING
        and #SLOPE_CEILING
        sta SWEEP_MET
        lda a:BODY_STATE,x
        and #SIDE_BOTTOM
        sta ON_GROUND
        lda #STEPPED
        tsb BLOCKED
        bne @ready
        lda MAP_MASK
        eor #$FFFF
        sta CELL_MASK
        lda MAP_MASK + 2
        eor #$FFFF
        sta CELL_MASK + 2
        lda a:BODY_ZONES,x
        and #$FF00
        sta SWEEP_PASSES
        lda a:BODY_H,x
        and #$00FF
        dec a
        sta SPAN_Y
        lda a:BODY_W,x
        and #$00FF
        dec a
        sta SPAN_X
        lsr a
        sta MIDDLE
        adc #0
        sta MIDDLE + 2
@ready: lda SIDE
        cmp #SIDE_TOP
        bcc @across
        stz FOOTING
        beq @up

@down:  stz FACING
        facing_y
        jsr _stride_y
        bcs @landed
        adc BOX_Y
        sta BOX_Y
        clc
        lda STEPS
        bne @down
        bra @end
@landed:
        lda #SIDE_BOTTOM
        sta ON_GROUND
        bra @end
@up:    lda #SLOPE_CEILING
        sta FACING
        lda BOX_Y
        jsr _stride_y
        bcs @end
        eor #$FFFF
        sec
        adc BOX_Y
        sta BOX_Y
        clc
        lda STEPS
        bne @up

@end:   jmp _end_step

@across:
        jsr _minds_ledges
        sta AT_LEDGES
        lda a:BODY_SLOPES,x
        and #$00FF
        sta SLOPE_MODE
        ldy a:BODY_VY,x
        bpl :+
        tya
:       sta HOLDS
        lda SIDE
        lsr a
        bcs @left
        lda #1
        sta WAY
        lda #$FFFF
        sta MIRROR
        stz THICK_END
        lda SPAN_X
        sta FRONT
        ldx MIDDLE + 2
        ldy MIDDLE
        bra @faced
@left:  lda #$FFFF
        sta WAY
        stz MIRROR
        lda #SLOPE_LEFT
        sta THICK_END
        stz FRONT
        ldx MIDDLE
        ldy MIDDLE + 2
@faced: stx LEAD
        sty TRAIL
@pixel: gap_x FRONT
        sta FRONT_GAP
        bne :+
        jsr _wall
        bcs @hit
        lda AT_LEDGES
        beq :+
        jsr _ledge
        bcs @hit
:       jsr _run
        bcc :+
        clc
        lda STEPS
        bne @pixel
        jmp _end_step
:       jsr _step_x
        bcs @hit
        dec STEPS
        beq :+
        bpl @pixel
:       jmp _end_step

@hit:   lda HIT_Y
        ldy MAP_SHIFT + 2
:       cmp #$8000
        ror a
        dey
        bne :-
        ldx BODY
        sta a:BODY_HIT_ROW,x
        lda a:BODY_STATE,x
        and #$FFFF - HIT_SLOPE
        ora HIT_STATE
        sta a:BODY_STATE,x
        sec
        jmp _end_step
