; Slopes, as in thud_obj_slopes.c.

FALLS = 1                       ; in a shape: it falls to the right
LOW_STEP = 4

PROPERTY = SLOPE_SCRATCH        ; the last that _shape read
SHAPE = SLOPE_SCRATCH + 2
SLOPE_GAP = SLOPE_SCRATCH + 4
SLOPE_PROPERTY = SLOPE_SCRATCH + 6
HILL_Y = SLOPE_SCRATCH + 8
HILL_STEP = SLOPE_SCRATCH + 10
HILL_END = SLOPE_SCRATCH + 12
STEPS = SLOPE_SCRATCH + 14
FEET = SLOPE_SCRATCH + 16       ; the box's last pixel row
SUNK = SLOPE_SCRATCH + 18
DROP = SLOPE_SCRATCH + 20
FOUND = SLOPE_SCRATCH + 22
START_TOP = SLOPE_SCRATCH + 24

; in: A a property, ENTRY. out: PROPERTY; carry clear if it is a slope, with A its shape from 0 to
; 5, flip applied.
.macro to_shape
        sta PROPERTY
        sec
        sbc #FIRST_SLOPE
        cmp #SLOPE_COUNT
        bcs :+
        bit ENTRY
        bvc :+
        eor #FALLS
:
.endmacro

; in: X, Y a pixel. out: as to_shape. Keeps X.
_shape: find_property
        to_shape
        rts

; out: carry clear if the foot is exactly on a slope's surface, with A its property and HILL_AT set.
_stand_on_slope:
        lda HEIGHT
        beq @no
        clc
        adc TOP
        dec a
        sta FEET
        tay
        ldx FOOT
        jsr _shape
        bcs @no
        sta STAND_SHAPE
        jsr _depth_of_shape
        sta STAND_DEPTH
        dec a
        eor FEET
        and #7
        bne @no
        lda STAND_SHAPE
        lsr a
        txa
        and #$FFF8
        bcc :+
        sbc #16
        clc
:       adc #8
        sta HILL_AT
        lda PROPERTY
        clc
        rts
@no:    sec
        rts

; As _shape, but with A how far below its cell's top the slope is.
_depth: find_property
        to_shape
        bcc _depth_of_shape
        rts

; in: A a shape, X a pixel. out: carry clear.
_depth_of_shape:
        lsr a
        tay                     ; 0 for a full slope, 1 for a low half and 2 for a high one
        txa
        bcs :+
        eor #7
:       and #7                  ; pixels from the thick end
        dey
        bmi @deeper
        lsr a
        dey
        bpl @deeper
        ora #LOW_STEP
@deeper:
        inc a
        clc
        rts

; The slope under the foot in the row whose top is A pixels below the feet.
; out: carry set if they reach it, with A its property and GAP.
_reach_slope:
        sta SLOPE_GAP
        clc
        adc EDGE
        tay
        ldx FOOT
        jsr _depth
        bcs @no
        adc SLOPE_GAP
        sta SLOPE_GAP
        ldy PROPERTY
        sty SLOPE_PROPERTY
        tay
        bmi @under
        cmp REACH
        bcs @no
@yes:   lda SLOPE_GAP
        sta GAP
        lda SLOPE_PROPERTY
        sec
        rts
@under: jsr _no_head_room
        bcc @yes
@no:    clc
        rts

; in: X, Y a pixel. out: carry set if its cell is inside the hill that the foot is on or above.
; _hill_below is for a row under the feet.
_hill_below:
        phx
        phy
        ldx FOOT
        jsr _property
        ply
        plx
        test_floor
        bcc _hill
        clc
        rts

_hill:  sty HILL_Y
        lda FOOT
        and #$FFF8
        sta HILL_END
        txa
        and #$FFF8
        tax
        cmp HILL_END
        beq @no
        ldy #$FFF8
        sec
        sbc FOOT
        bpl :+
        eor #$FFFF
        sec
        sbc #7 - 1
        ldy #8
:       sty HILL_STEP
        sta SHAPE
        lda HILL_Y
        and #$FFF8
        clc
        adc SHAPE
        sec
        sbc TOP
        sec
        sbc HEIGHT
        clc
        adc #LOW_STEP
        bmi @no
@inward:
        txa
        clc
        adc HILL_STEP
        tax
        ldy HILL_Y
        jsr _property
        test_floor
        bcc @end
        cpx HILL_END
        bne @inward
@no:    clc
        rts
@end:   to_shape
        bcs @no
        bit HILL_STEP
        bpl :+
        eor #FALLS
:       lsr a
        rts

; Walks the box, over slopes, as far as objUpdateXY() will take it, and takes that off REACH.
; in: X the record. out: carry set if it was stopped short, with GAP 0 and LAST the property.
.macro walk forward
        lda a:OBJ_XPOS,x
        and #$00FF
        clc
        adc a:OBJ_XVEL,x
        xba
.if forward
        and #$00FF
.else
        bcs @stay
        ora #$FF00
        eor #$FFFF
        inc a
.endif
        bne @start
@stay:  clc
        rts
@start: sta STEPS
        eor #$FFFF
        sec
        adc REACH
        sta REACH

        ; While neither the foot nor the leading edge enters a column, most walks are one stride.
.if forward
        lda LEFT
        clc
        adc WIDTH
        eor #$FFFF
        inc a
.else
        lda LEFT
.endif
        and #7
        cmp STEPS
        bcc @by_steps
        lda FOOT
.if forward
        clc
        adc STEPS
.else
        sbc STEPS
.endif
        tax
        eor FOOT
        cmp #8
        bcs @by_steps
        jsr _stride
        bcs @by_steps
        stx FOOT
        lda LEFT
.if forward
        adc STEPS
.else
        sec
        sbc STEPS
.endif
        sta LEFT
        clc
        rts

@by_steps:
        lda #NOWHERE
        sta HILL_AT
        lda TOP
        sta START_TOP

@step:  lda TOP
        clc
        adc HEIGHT
        dec a
        sta FEET
        and #7
        inc a
        sta SUNK
        lda FOOT
        tax
.if forward
        inc a
        sta FOOT
        inc LEFT
.else
        dec FOOT
        dec LEFT
.endif
        and #7
        bne @within
        ldy FEET
        jsr _shape
        bcs @within
        lsr a
.if forward
        bcs @within
.else
        bcc @within
.endif
        jsr _over_the_top
        bcs @found
@within:
        jsr _meet_slope
        bcs @found
        stz FOUND
        stz DROP
        bra @wall

@found: sta FOUND
        lda DROP
        beq @wall
        jsr _change_height
        bcs @stopped
@wall:  lda LEFT
.if forward
        clc
        adc WIDTH
        dec a
        bit #7
.else
        inc a
        bit #7
.endif
        bne @moved
.if 1 - forward
        dec a
.endif
        jsr _read_wall
        bcs @stopped
@moved: lda FOUND
        beq :+
        sta GROUND
:       dec STEPS
        bne @step
        jsr _end_walk
        clc
        rts

@stopped:
.if forward
        dec LEFT
.else
        inc LEFT
.endif
        lda TOP
        sec
        sbc DROP
        sta TOP
        jsr _end_walk
        stz GAP
        sec
        rts
.endmacro

_walk_right:
        walk 1
_walk_left:
        walk 0

; Gives the box its height with the foot at X, in the cell that it is in already.
; out: carry set, and nothing changed, if that needs a closer look. Keeps X.
_stride:
        lda HILL_AT
        lsr a
        bcs @off_slope
        lda STAND_SHAPE
        jsr _depth_of_shape
        sec
        sbc STAND_DEPTH
        sta DROP
        clc
        adc TOP
        bit DROP
        bpl @fits
        tay
        eor TOP
        cmp #8
        bcs @done
        tya
@fits:  sta TOP
        txy
        ldx RECORD
        sec
        sbc a:OBJ_YOFS,x
        sta a:OBJ_Y,x
        tyx
        clc
@done:  rts
@off_slope:
        lda GROUND
        bne @done
        lda TOP
        clc
        adc HEIGHT
        tay
        dey
        jsr _shape
        bcc :+
        clc
        rts
:       sec
        rts

; The next two look for ground at FOOT. out: carry set if there is some, with A its property and
; DROP the pixels down to it.

; Off a slope's thick end, on to the next slope or the top of the hill.
_over_the_top:
        lda #0
        sec
        sbc SUNK
        sta DROP
        lda FEET
        sec
        sbc #8
        tay
        ldx FOOT
        jsr _depth
        bcs :+
        cmp #8
        bne :+
        lda PROPERTY
        rts
:       ldy FEET
        jsr _property
        test_floor
        rts

_meet_slope:
        ldx FOOT
        ldy FEET
        jsr _depth
        bcs @below
        sec
        sbc SUNK
        sta DROP
        beq @yes
        bmi @yes
        dec a
        bne @no
        lda GROUND
        bne @yes
@no:    clc
        rts
@below: lda GROUND
        beq @no
        lda SUNK
        cmp #8
        bne @no
        ldy FEET
        iny
        jsr _depth
        bcs @no
        sta DROP
        dec a
        bne @no
@yes:   lda PROPERTY
        sec
        rts

; Moves the probe down by DROP, which is in A and not 0, unless a floor holds it up.
; out: carry set if its head is then in a ceiling.
_change_height:
        bmi @up
        lda SUNK
        cmp #8
        bne @down
        lda FEET
        inc a
        jsr _read_floor
        bcc @down
        stz DROP
        stz FOUND
        clc
        rts
@down:  inc TOP
        clc
        rts
@up:    clc
        adc TOP
        pha
        eor TOP
        cmp #8
        bcc :+
        lda 1,s
        jsr _read_ceiling
:       pla
        sta TOP
        rts

; Gives the object the height that the probe has reached, and stands it on the ground if it is not
; rising.
_end_walk:
        ldx RECORD
        lda GROUND
        beq @airborne
        ldy a:OBJ_YVEL,x
        bmi @airborne
        sta a:OBJ_TILESTAND,x
        stz a:OBJ_YVEL,x
        lda #0
        jmp _shift_down
@airborne:
        lda TOP
        sec
        sbc START_TOP
        clc
        adc a:OBJ_Y,x
        sta a:OBJ_Y,x
        rts
