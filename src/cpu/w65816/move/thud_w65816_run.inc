; Going many pixels at once among slopes, as run() in thud_slide_slopes.h, and stopping at ledges.

; in: FACING, A that side's pixel row. out: carry set if it is blocked; or else A the pixels that it
; can go now, which are taken from STEPS.
_stride_y:
        sta EDGE
        jsr _room
        bne @free
        lda FACING
        bne :+
        jsr _blocked_down
        bra @tried
:       jsr _blocked_up
@tried: bcs @done
        lda #1
@free:  cmp STEPS
        bcc :+
        lda STEPS
:       sta ROOM
        lda STEPS
        sec
        sbc ROOM
        sta STEPS
        lda ROOM
        clc
@done:  rts

; out: A the pixels in ROOM, negated going left.
.macro signed_room
        lda ROOM
        bit WAY
        bpl :+
        eor #$FFFF
        inc a
:
.endmacro

; While the middle stays in one cell the floor is a straight line, so it goes as far as that lasts.
; out: carry set if it went, with the pixels taken from STEPS; or clear if the next is for _step_x.
_run:   lda SWEEP_MET
        and #SLOPE_CEILING
        bne @no
        gap_x LEAD
        beq @no
        sta ROOM
        gap_x TRAIL
        beq @no
        lda FRONT_GAP
        beq :+
        cmp ROOM
        bcs :+
        sta ROOM
:       lda STEPS
        beq @no
        cmp ROOM
        bcs :+
        sta ROOM
:       stz FACING
        facing_y
        sta EDGE
        sta PIXEL + 2
        lda FOOTING
        and #$FF00
        bit #STANDS << 8
        beq @read
        xba
        sta SHAPE
        bit #SLOPE_SHAPES
        bne @slope
        jmp @grounded
@read:  lda BOX_X
        clc
        adc LEAD
        jsr _facing_shape
        bne @slope
        lda EDGE
        inc a
        bit MAP_MASK + 2
        bne @airborne
        sta PIXEL + 2
        lda PIXEL
        jsr _facing_shape
        bne @no                 ; only a corner can be holding it up
        lda #SIDE_BOTTOM
        jsr _stops
        beq @airborne
        stz SHAPE
        jmp @grounded
@airborne:
        jmp @loose
@no:    clc
        rts

@slope: ldx MIDDLE + 2
        bit #SLOPE_LEFT
        beq :+
        ldx MIDDLE
:       txa
        clc
        adc BOX_X
        sta COLUMN              ; the higher middle pixel
        tax
        stz AHEAD
        lda SHAPE
        bit #STANDS
        bne @try
        ldy EDGE
        jsr _clearance
        bmi @no
        sta AHEAD
@try:   signed_room
        clc
        adc COLUMN
        tax
        ldy EDGE
        lda SHAPE
        jsr _clearance
        beq @grounded
        bpl @over
        tax
        lda SLOPE_MODE
        cmp #SLOPES_STOP
        beq @less
        txa
        clc
        adc BOX_Y
        eor BOX_Y
        and CELL_MASK + 2
        beq @follow
@less:  lsr ROOM                ; the head would enter a row
        bne @try
        clc
        rts
@over:  tax
        lda AHEAD
        ora HOLDS
        bne @loose
@follow:
        txa
        clc
        adc BOX_Y
        sta BOX_Y
@grounded:
        lda #SIDE_BOTTOM
        sta ON_GROUND
        lda HOLDS
        bne @unsure
        lda SHAPE
        ora #STANDS
        xba
        sta FOOTING
        bra @go
@loose: stz ON_GROUND
@unsure:
        stz FOOTING
@go:    signed_room
        clc
        adc BOX_X
        sta BOX_X
        lda STEPS
        sec
        sbc ROOM
        sta STEPS
        rts

; in: X the body. out: A non-zero, with Z, if it stops at ledges and is not rising.
_minds_ledges:
        txa
        clc
        adc MAP_LEDGES_AT
        tay
        lda a:0,y
        and #$00FF
        beq @done
        ldy a:BODY_VY,x
        bpl :+
        lda #0
:       ora #0
@done:  rts

; out: carry set, and the hit recorded, if it stands at a column in which the ground,
; followed from under its middle, does not go on.
_ledge: stz FACING
        lda ON_GROUND
        bne :+
        jsr _blocked_down
        bcs :+
        rts
:       lda FRONT
        clc
        adc BOX_X
        clc
        adc WAY
        sta LAST_COLUMN
        facing_y
        sta HIT_Y
        stz HIT_STATE
        sta PIXEL + 2
        lda BOX_X
        clc
        adc LEAD
        jsr _met_shape
        bne @found
@lower: lda #0
        jsr _row_toward_base
        read_shape
@found: lda PIXEL
        eor LAST_COLUMN
        and CELL_MASK
        beq @last
        lda SHAPE
        sta AHEAD
        lda #SLOPE_CEILING
        jsr _row_toward_base
        lda MAP_MASK
        inc a
        bit WAY
        bpl :+
        lda CELL_MASK
:       clc
        adc PIXEL
        jsr _facing_shape
        bne @found
        lda #0
        jsr _row_toward_base
        read_shape
        and #SIDE_BOTTOM | SLOPE_SHAPES
        bne @found
        lda AHEAD               ; past a slope that runs out, the ground is a row lower
        eor THICK_END
        and #$FF - SLOPE_ONE_WAY
        cmp #SLOPE_FULL | SLOPE_LEFT
        beq @lower
        cmp #SLOPE_LOW | SLOPE_LEFT
        beq @lower
        bra @found
@last:  lda SHAPE
        and #SIDE_BOTTOM | SLOPE_SHAPES
        beq :+
        clc
        rts
:       sec
        rts
