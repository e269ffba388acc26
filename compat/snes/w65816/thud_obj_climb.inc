; Walking over slopes, as thud_obj_walk() does.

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
