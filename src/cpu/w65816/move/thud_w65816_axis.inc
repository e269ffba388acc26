; A move along one axis, which thud_w65816_move.s makes in each of the four directions.

.macro forget
        stz a:BODY_SEEN,x
.if FAR_POINTERS
        stz a:BODY_SEEN + 2,x
.endif
.endmacro

.macro keep_state bits
        lda a:BODY_STATE,x
        and #$FF00 | bits
        sta a:BODY_STATE,x
.endmacro

; The box's side that faces along an axis, as the line that a sweep reads.
.macro face vertical
        lda a:BODY_Y - 2 * vertical,x
        sta SWEEP_FIRST
        lda a:BODY_H - vertical,x
        and #$00FF
        dec a
        sta SWEEP_SPAN
        lda a:BODY_ZONES,x
        and #$FF00
        sta SWEEP_PASSES
.endmacro

.macro run_sweep vertical
        stx BODY
.if vertical
        far_call thud_w65816_sweep_y
.else
        far_call thud_w65816_sweep_x
.endif
        ldx BODY
.endmacro

; Moves the box by SWEEP_DISTANCE.
.macro displace vertical, forward
        lda a:BODY_X + 2 * vertical,x
.if forward
        clc
        adc SWEEP_DISTANCE
.else
        sec
        sbc SWEEP_DISTANCE
.endif
        sta a:BODY_X + 2 * vertical,x
.endmacro

; Sets TRAVEL: how far it goes from the back of the pixel that it is in.
.macro travel vertical, forward
        lda a:BODY_FX + FRACTIONS_APART * vertical,x
        and #$00FF
.if forward
        clc
        adc a:BODY_VX + VELOCITIES_APART * vertical,x
.else
        eor #$00FF
        sec
        sbc a:BODY_VX + VELOCITIES_APART * vertical,x
.endif
        sta TRAVEL
.endmacro

.macro end_axis vertical
.if vertical
        jmp _finish
.else
        jmp _then_y
.endif
.endmacro

; One axis, whose velocity is not 0. `side` is the one that leads.
.macro move_axis vertical, forward, side
        lda a:BODY_STATE,x
        bit #(FRESH_X << vertical) | (3 << (2 * vertical)) | NEAR_SLOPE
        bne @remembered
@travel:
        travel vertical, forward
.if 1 - vertical
        bit MAP_MODE
        bvs @slopes
.endif

        ; How far can the leading edge go within its cell?
@lead:
.if forward
        lda a:BODY_W + vertical,x
        clc
        adc a:BODY_X + 2 * vertical,x   ; the mask drops the high byte
        eor #$FFFF
        inc a
.else
        lda a:BODY_X + 2 * vertical,x
.endif
        and MAP_MASK + 2 * vertical
        beq @look
        cmp SWEEP_DISTANCE
        bcc @look

        ; And the trailing edge?
@trail:
.if forward
        lda a:BODY_X + 2 * vertical,x
        eor #$FFFF
.else
        lda a:BODY_W + vertical,x
        adc a:BODY_X + 2 * vertical,x   ; with the carry set
        dec a
        dec a
.endif
        and MAP_MASK + 2 * vertical
        cmp SWEEP_DISTANCE
        bcs @go
.if vertical
        jsr _leave_cells
.else
.if forward
        lda a:BODY_X,x
.else
        lda a:BODY_W,x
        and #$00FF
        adc a:BODY_X,x
        dec a
.endif
        jsr _leave_column
.endif
@go:    displace vertical, forward
@fraction:
        sep #$20
        .a8
        lda TRAVEL
.if 1 - forward
        eor #$FF
.endif
        sta a:BODY_FX + FRACTIONS_APART * vertical,x
        rep #$20
        .a16
        end_axis vertical

.if 1 - vertical
@slopes:
        lda a:BODY_STATE,x
        and #SIDE_BOTTOM
        bne @lead               ; the row that holds it up has none
        lda a:BODY_H,x
        clc
        adc a:BODY_Y,x
        and MAP_MASK + 2
        bne @lead
        lda #forward
        jsr _slope_below
        bcc @lead
        jmp @step
.endif

@remembered:
        tay
        and #(FRESH_X << vertical) | side
        cmp #side
        beq @blocked
        jmp @unsettled
@blocked:
        sep #$20
        .a8
        lda #$FF * forward
        sta a:BODY_FX + FRACTIONS_APART * vertical,x
        lda #side
        tsb BLOCKED
        rep #$20
        .a16
        end_axis vertical

@look:  sta SWEEP_GAP
.if 1 - vertical
        stz NEXT_SUPPORT
        lda a:BODY_STATE,x
        bit #SIDE_BOTTOM
        beq @ledges
        ldy MAP_WRAPPING_EDGES
        bne @unsure
        ldy MAP_MASK
        cpy SWEEP_DISTANCE
        bcs @line

        ; It may enter several columns, so it forgets its floor and starts again.
@unsure:
        eor #SIDE_BOTTOM
        sta a:BODY_STATE,x
        jmp @travel
@ledges:
        lda a:BODY_H,x
        clc
        adc a:BODY_Y,x
        and MAP_MASK + 2
        bne @line
        jsr _minds_ledges
        beq @line
        jmp @step
@line:  lda SWEEP_GAP
.endif
.if forward
        lda a:BODY_W + vertical,x
        and #$00FF
        clc
        adc SWEEP_GAP
        adc a:BODY_X + 2 * vertical,x
        sta SWEEP_LINE
        lda MAP_MASK + 2 * vertical
        inc a
.else
        eor #$FFFF
        clc
        adc a:BODY_X + 2 * vertical,x
        sta SWEEP_LINE
        lda MAP_MASK + 2 * vertical
        eor #$FFFF
.endif
        sta SWEEP_WAY
        face vertical
.if 1 - vertical
        lda a:BODY_STATE,x
        and #SIDE_BOTTOM
        beq :+
        jsr _floor_ahead
        bcc :+
        jmp @step
:
.endif
        lda #side
        ora MAP_ANY_SLOPE
        sta SWEEP_STOP
        run_sweep vertical
        bcs @stopped
        lda SWEEP_DISTANCE
        beq @stay
.if vertical
        keep_state ($FF - ALL_SIDES)
.else
        keep_state ($FF - ALL_SIDES + SIDE_BOTTOM)
        lda NEXT_SUPPORT
        beq :+
        lda SWEEP_LINE
        jsr _column_of
        sta a:BODY_SUPPORT,x
:
.endif
        lda SWEEP_MET + 1
        and #$00FF
        beq :+
        ora a:BODY_ZONES,x
        sta a:BODY_ZONES,x
:       sec
        jmp @trail
@stay:  jmp @fraction

@stopped:
        bit #SLOPE_SHAPES
.if vertical
        bne :+
        bit MAP_MODE
        bvc @flat
        jsr _slope_in_row
        bcc @flat
:
.else
        beq @flat
.endif
        jmp @step
@flat:  lda SWEEP_HIT
        sta a:BODY_HIT_ROW + 2 * vertical,x
        lda SWEEP_GAP
        beq @flush
        sta SWEEP_DISTANCE
        displace vertical, forward
        lda SWEEP_MET + 1
        jsr _leave_zones
@flush: lda a:BODY_STATE,x
        and #$FFFF - HIT_SLOPE * (1 - vertical)
        ora #side
        sta a:BODY_STATE,x
        jmp @blocked

@unsettled:
        tya
        bit #FRESH_X << vertical
        bne @fresh
        and #$FFFF - (3 << (2 * vertical))
        sta a:BODY_STATE,x
        bit #NEAR_SLOPE
        bne :+
        jmp @travel
:       travel vertical, forward
.if 1 - vertical
.if forward
        jsr _glide_right
.else
        jsr _glide_left
.endif
        bcs @step
        jmp @fraction
.endif
@step:  jsr _cannot_step
        bcs @portable
        lda #side
        jsr _step
        bcc :+
        jmp @blocked
:       jmp @fraction

        ; It starts at the back of its pixel.
@fresh: eor #FRESH_X << vertical
        sta a:BODY_STATE,x
        sep #$20
        .a8
        lda #$FF * (1 - forward)
        sta a:BODY_FX + FRACTIONS_APART * vertical,x
        rep #$20
        .a16
        lda a:BODY_STATE,x
        jmp @remembered

@portable:
.if vertical
        jmp _portable_y
.else
        jmp _portable_x
.endif
.endmacro
