; The commonest move near a slope: a body that is on the ground goes along it, and neither its
; leading edge nor its middle changes column. The high byte of BODY_NEAR keeps what it stands on, so
; most such moves read nothing.

WIDTH = SPAN_X
LEFT_MIDDLE = MIDDLE            ; pixels of the map
RIGHT_MIDDLE = MIDDLE + 2
BACK_GAP = AHEAD                ; how far the trailing edge can go within its cell

; Moves the body SWEEP_DISTANCE pixels, or with 0 only looks.
; in: X the body. out: carry set, with nothing changed, if the move is for _step. Keeps X.
.macro glide forward
        lda a:BODY_STATE,x
        and #SIDE_BOTTOM
        beq @no
        lda a:BODY_VY,x
        bmi @no
        lda SWEEP_DISTANCE
        bne :+
        inc a
:       sta ROOM
        lda a:BODY_W,x
        and #$00FF
        sta WIDTH
.if forward
        clc
        adc a:BODY_X,x
        eor #$FFFF
        inc a
.else
        lda a:BODY_X,x
.endif
        and MAP_MASK
        cmp ROOM
        bcc @no
        lda WIDTH
        dec a
        lsr a
        tay
        adc a:BODY_X,x
        sta RIGHT_MIDDLE
        tya
        clc
        adc a:BODY_X,x
        sta LEFT_MIDDLE
.if forward
        lda RIGHT_MIDDLE
        clc
        adc ROOM
        eor LEFT_MIDDLE
.else
        sec
        sbc ROOM
        eor RIGHT_MIDDLE
.endif
        ora MAP_MASK
        cmp MAP_MASK
        bne @no
.if forward
        lda a:BODY_X,x
        eor #$FFFF
.else
        lda #0
        sbc ROOM
        sta ROOM
        lda WIDTH
        clc
        adc a:BODY_X,x
        dec a
.endif
        and MAP_MASK
        sta BACK_GAP
        jmp _glide
@no:    sec
        rts
.endmacro

_glide_right:
        glide 1
_glide_left:
        glide 0

; in: ROOM the pixels, with their sign.
_glide: lda a:BODY_NEAR,x
        bit #STANDS << 8
        bne :+
        jsr _find_footing
        bcs @no
:       xba
        bit #SLOPE_SHAPES
        bne @slope
        lda BACK_GAP
        cmp SWEEP_DISTANCE
        bcc @no                 ; it may be leaving the slopes
        lda SWEEP_DISTANCE
        bne @along
        clc
        rts
@no:    sec
        rts

@slope: ldy ROOM
        jsr _clearance_along
        tay
        clc
        adc a:BODY_Y,x
        sta BOX_Y
        eor a:BODY_Y,x
        ora MAP_MASK + 2
        cmp MAP_MASK + 2
        beq @same_row
        tya
        bmi @no                 ; the head would enter a row
        lda a:BODY_NEAR,x
        and #SLOPE_CEILING
        bne @no
        bra @leaves
@same_row:
        lda BACK_GAP
        cmp SWEEP_DISTANCE
        bcs @follow
@leaves:
        lda a:BODY_ZONES,x
        and #$00FF
        bne @no
@follow:
        lda SWEEP_DISTANCE
        beq @done
        lda BOX_Y
        sta a:BODY_Y,x
@along: lda a:BODY_X,x
        clc
        adc ROOM
        sta a:BODY_X,x
@done:  clc
        rts

; in: A a floor slope in its low byte, Y pixels along X. out: A, with Z, the clearance of the higher
; middle pixel when it has gone that far. Keeps X.
_clearance_along:
        stx BODY
        sta SHAPE
        lda a:BODY_H,x
        and #$00FF
        clc
        adc a:BODY_Y,x
        dec a
        sta EDGE
        lda SHAPE
        and #SLOPE_LEFT
        beq @right
        tya
        clc
        adc LEFT_MIDDLE
        bra @pixel
@right: tya
        clc
        adc RIGHT_MIDDLE
@pixel: tax
        ldy EDGE
        lda SHAPE
        jsr _clearance
        ldx BODY
        tay
        rts

; out: carry clear, with A the new BODY_NEAR, if the body follows the ground, stands on what is
; under its middle, and has no ceiling slope there. Keeps X.
_find_footing:
        lda a:BODY_SLOPES,x
        and #$00FF
        bne @no
        jsr _cannot_step
        bcs @no
        stx BODY
        stz SWEEP_LINE
        lda a:BODY_ZONES,x
        and #$FF00
        sta SWEEP_PASSES
        lda LEFT_MIDDLE
        sta PIXEL
        lda a:BODY_NEAR,x
        and #SLOPE_CEILING
        beq @feet
        lda a:BODY_Y,x
        sta PIXEL + 2
        far_call thud_w65816_shape
        ldx BODY
        and #SLOPE_CEILING
        beq @feet
@no:    sec
        rts
@feet:  lda a:BODY_H,x
        and #$00FF
        clc
        adc a:BODY_Y,x
        dec a
        sta PIXEL + 2
        far_call thud_w65816_shape
        ldx BODY
        bit #SLOPE_SHAPES
        beq @level
        bit #SLOPE_CEILING
        bne @no
        ldy #0
        jsr _clearance_along
        bne @no
        lda SHAPE
        bra @found
@level: inc PIXEL + 2
        far_call thud_w65816_shape
        ldx BODY
        and #SLOPE_SHAPES | SIDE_BOTTOM
        eor #SIDE_BOTTOM
        bne @no
@found: ora #STANDS
        sep #$20
        .a8
        sta a:BODY_NEAR + 1,x
        rep #$21
        .a16
        lda a:BODY_NEAR,x
        rts
