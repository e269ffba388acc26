; What blocks a step up or down among slopes, as in thud_slide_cells.h.

; out: A and SHAPE the shape at PIXEL, with Z.
.macro read_shape
        far_call thud_w65816_shape
        sta SHAPE
.endmacro

; in: A the pixel's X. out: A the shape there if it is a slope that faces FACING, else 0; with Z.
_facing_shape:
        sta PIXEL
        read_shape
        and #SLOPE_SHAPES
        beq @done
        lda SHAPE
        eor FACING
        bit #SLOPE_CEILING
        bne @no
        eor FACING
@done:  rts
@no:    lda #0
        rts

; in: A a slope's shape, X and Y a pixel. out: carry set if that pixel of it is solid.
_slope_solid:
        jsr _clearance
        asl a
        rts

; The same, but out: A the open pixels between that one and the surface, or negative, with N and Z.
_clearance:
        sta STEP_TEMP
        bit #SLOPE_CEILING
        beq :+
        tya
        eor #$FFFF
        tay
        lda STEP_TEMP
:       bit #SLOPE_LEFT
        beq :+
        txa
        eor #$FFFF
        tax
:       lda STEP_TEMP
        and #SLOPE_SHAPES
        sta STEP_TEMP
        cmp #SLOPE_HIGH
        txa
        and MAP_MASK
        bcc :+
        adc MAP_MASK
:       ldx MAP_SHIFT
@scale: cpx MAP_SHIFT + 2
        beq @scaled
        bcs :+
        asl a
        inx
        bra @scale
:       lsr a
        dex
        bra @scale
@scaled:
        ldx STEP_TEMP
        cpx #SLOPE_FULL
        beq :+
        lsr a
:       sta STEP_TEMP
        tya
        eor #$FFFF
        and MAP_MASK + 2
        sec
        sbc STEP_TEMP
        rts

; As _facing_shape, but 0 for a one-way slope that the body is passing under.
_met_shape:
        jsr _facing_shape
        bit #SLOPE_ONE_WAY
        beq :+
        jsr _is_under
        lda #0
        bcs :+
        lda SHAPE
:       ora #0
        rts

; in: PIXEL, SHAPE. out: carry set if that slope is one-way and has a middle pixel under its
; surface.
_is_under:
        lda SHAPE
        bit #SLOPE_ONE_WAY
        beq @no
        ldy BOX_Y
        bit #SLOPE_CEILING
        bne :+
        tya
        clc
        adc SPAN_Y
        tay
:       sty UNDER_Y
        tya
        eor PIXEL + 2
        and CELL_MASK + 2
        bne @no
        lda MIDDLE
        jsr @pixel
        bcs @done
        lda MIDDLE + 2
@pixel: clc
        adc BOX_X
        tax
        eor PIXEL
        and CELL_MASK
        bne @no
        ldy UNDER_Y
        lda SHAPE
        jmp _slope_solid
@no:    clc
@done:  rts

; in: SHAPE, A the bits of a side. out: Z clear if that cell stops the side unless it is hill.
_stops: and SHAPE
        tay
        lda SHAPE
        bit #SLOPE_SHAPES
        beq :+
        eor #SLOPE_ONE_WAY
        and #SLOPE_ONE_WAY
        rts
:       tya
        rts

; out: Z set if the slope in SHAPE is in the row of the feet, or for a ceiling of the head.
_in_reach:
        ldy FEET_ROW
        lda SHAPE
        bit #SLOPE_CEILING
        beq :+
        ldy HEAD_ROW
:       tya
        eor PIXEL + 2
        and CELL_MASK + 2
        rts

; in: PIXEL, SHAPE. out: carry set if that cell is part of the body's hill. Clobbers both.
_hill:  lda PIXEL + 2
        cmp MAP_SIZE + 2
        bcs @not
        lda PIXEL
        cmp MAP_SIZE
        bcs @not
        and CELL_MASK
        sta PIXEL
        lda BOX_X
        adc MIDDLE
        and CELL_MASK
        ldx MAP_MASK
        inx
        ldy #SLOPE_LEFT
        sta HILL_MIDDLE
        cmp #$8000
        bcs @right
        cmp PIXEL
        bcs @sided
@right: lda BOX_X
        clc
        adc MIDDLE + 2
        and CELL_MASK
        sta HILL_MIDDLE
        ldx CELL_MASK
        ldy #0
@sided: stx HILL_INWARD
        sty HILL_OUTWARD
        lda SHAPE
        sta FAR_SIDE
        and #SLOPE_SHAPES
        beq @walk
        cmp #SLOPE_LOW
        beq :+
        lda PIXEL
        cmp HILL_MIDDLE
        bne @walk
:       jsr _in_reach
        beq @yes
@walk:  lda PIXEL
        cmp HILL_MIDDLE
        bne @cell
@not:   clc
        rts
@yes:   sec
        rts

@cell:  lda SHAPE
        beq @not
        bit #SLOPE_SHAPES
        beq @plain
        and #SLOPE_LEFT
        cmp HILL_OUTWARD
        beq @descend
        lda SHAPE
        cmp FAR_SIDE
        bne @not
        and #SLOPE_SHAPES
        cmp #SLOPE_LOW
        bne @plain
        lda SHAPE
        ora #SLOPE_HIGH
        sta FAR_SIDE
        bra @inward
@descend:
        jsr _in_reach
        bne :+
        jsr _is_under
        bcc @yes
        clc
        rts
:       lda SHAPE
        cmp #SLOPE_HIGH
        bcs @plain
        jsr _row_toward_base
@plain: stz FAR_SIDE
@inward:
        lda PIXEL
        cmp HILL_MIDDLE
        beq @not
        clc
        adc HILL_INWARD
        sta PIXEL
        read_shape
        bra @cell

; Takes PIXEL a row down, or up if A has SLOPE_CEILING.
_row_toward_base:
        bit #SLOPE_CEILING
        bne :+
        lda PIXEL + 2
        sec
        adc MAP_MASK + 2
        sta PIXEL + 2
        rts
:       lda PIXEL + 2
        clc
        adc CELL_MASK + 2
        sta PIXEL + 2
        rts

; Sets HEAD_ROW and FEET_ROW to the rows that the box is in.
.macro box_rows
        lda BOX_Y
        and CELL_MASK + 2
        sta HEAD_ROW
        lda BOX_Y
        clc
        adc SPAN_Y
        and CELL_MASK + 2
        sta FEET_ROW
.endmacro

; out: carry set if a step of one pixel is blocked. Clobbers FACING.
_blocked_up:
        lda #SLOPE_CEILING
        ldx #SIDE_TOP | SLOPE_SHAPES
        ldy BOX_Y
        sty EDGE
        dey
        bra _blocked_y
_blocked_down:
        lda BOX_Y
        clc
        adc SPAN_Y
        sta EDGE
        tay
        iny
        lda #0
        ldx #SIDE_BOTTOM | SLOPE_SHAPES
_blocked_y:
        sta FACING
        sty PAST_EDGE
        tya
        eor EDGE
        and CELL_MASK + 2
        bne @border

        jsr _room
        beq :+
        clc
        rts
:       sec
        rts

@border:
        stx Y_STOP
        box_rows
        lda PAST_EDGE
        and CELL_MASK + 2
        ldx FACING
        beq :+
        sta HEAD_ROW
        bra @columns
:       sta FEET_ROW
@columns:
        lda BOX_X
        clc
        adc SPAN_X
        and CELL_MASK
        sta LAST_COLUMN
        lda BOX_X
        and CELL_MASK
@column:
        sta COLUMN
        ldy EDGE
        sty PIXEL + 2
        jsr _met_shape
        beq :+
        jsr _base_holds
        bcc :+
        jsr _hill
        bcc @blocked
:       lda COLUMN
        sta PIXEL
        lda PAST_EDGE
        sta PIXEL + 2
        read_shape
        lda Y_STOP
        jsr _stops
        beq :+
        jsr _hill
        bcc @blocked
:       lda COLUMN
        cmp LAST_COLUMN
        beq @free
        sec
        adc MAP_MASK
        bra @column
@blocked:
        sec
        rts
@free:  clc
        rts

; in: SHAPE, COLUMN. out: carry clear for a one-way slope that a corner has met at its thick end.
_base_holds:
        lda SHAPE
        bit #SLOPE_ONE_WAY
        beq @yes
        bit #SLOPE_LEFT
        bne :+
        lda BOX_X
        clc
        adc MIDDLE
        and CELL_MASK
        eor #$FFFF
        sec
        adc COLUMN
        bra @side
:       lda BOX_X
        clc
        adc MIDDLE + 2
        sec
        sbc COLUMN
@side:  bpl @yes
        clc
        rts
@yes:   sec
        rts

; Within a row, only a slope under a middle pixel can block.
; in: FACING, EDGE. out: A the pixels that edge can go within its row, with Z.
_room:  lda EDGE
        sta PIXEL + 2
        ldx FACING
        bne :+
        eor #$FFFF
:       and MAP_MASK + 2
        sta ROOM
        beq @done
        txa
        beq :+
        and SWEEP_MET
        beq @done
:       lda BOX_X
        clc
        adc MIDDLE
        jsr _met_shape
        sta AHEAD
        jsr @limit
        lda SPAN_X
        lsr a
        bcc @done
        inc PIXEL
        lda PIXEL
        bit MAP_MASK
        bne :+
        jsr _met_shape
        sta AHEAD
:       jsr @limit
@done:  lda ROOM
        rts
@limit: lda AHEAD
        beq @kept
        ldx PIXEL
        ldy EDGE
        jsr _clearance
        bpl :+
        lda #0
:       cmp ROOM
        bcs @kept
        sta ROOM
@kept:  rts
