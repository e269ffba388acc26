; What _glide must know of slopes: that the foot stays above them, and that a solid which the box has
; sunk into is inside a hill. X is the offset of a cell, and is kept.

FOOT_BACK = SLOPE_SCRATCH + 14  ; twice the cells from the foot's to the box's last
HILL_ROOM = SLOPE_SCRATCH + 16  ; from the feet down to the top of a solid's row, plus LOW_STEP
TO_SOLID = SLOPE_SCRATCH + 18   ; twice the cells from the foot's to the one being read
INWARD = SLOPE_SCRATCH + 20
PATH_END = SLOPE_SCRATCH + 22   ; where objUpdateXY() will leave the foot
CLEAR_DEPTH = SLOPE_SCRATCH + 24        ; the least depth of a slope that is under the feet there

; out: carry clear if the cell is a slope, with A its shape.
_shape_at:
        txy
        lda [CELLS],y
        sta ENTRY
        and #TILE_BITS
        asl a
        tay
        lda [PROPERTIES],y
        sbc #FIRST_SLOPE - 1
        cmp #SLOPE_COUNT
        bcs :+
        bit ENTRY
        bvc :+
        eor #FALLS
:       rts

; in: the foot's cell, in the row whose last pixel is LINE_AT.
; out: carry clear if it is a slope that the feet reach by GLIDE_END.
_foot_stays_up:
        jsr _shape_at
        bcs @done
        phx
        ldx FOOT
        jsr _depth_of_shape
        plx
        adc LINE_AT
        sbc #8 - 1
        cmp GLIDE_END
@done:  rts

; As _hill. in: A as TO_SOLID, and HILL_ROOM. out: carry set if the solid is inside the hill.
_solid_is_hill:
        phx
        sta TO_SOLID
        asl a
        beq @no
        asl a
        sta INWARD
        lda FOOT
        and #7
        sec
        sbc INWARD
        bpl @behind
        eor #$FFFF
        inc a
        ldy #$FFFE
        bra @distance
@behind:
        sec
        sbc #7
        ldy #2
@distance:
        clc
        adc HILL_ROOM
        bmi @no
        sty INWARD
@inward:
        txa
        clc
        adc INWARD
        tax
        jsr _shape_at
        bcc @slope
        read_cell
        test_floor
        bcc @no
        lda TO_SOLID
        clc
        adc INWARD
        sta TO_SOLID
        bne @inward
@no:    plx
        clc
        rts
@slope: plx
        bit INWARD
        bpl :+
        eor #FALLS
:       lsr a
        rts

; in: A a pixel column, and ROW_END the start of the feet's row. out: as _shape_at, and if it is a
; slope, Y its shape and Z set if it rises the way that the object goes. Clobbers X.
_slope_on_path:
        to_index
        adc ROW_END
        tax
        jsr _shape_at
        bcs @done
        tay
        bit GLIDE_XVEL
        bpl :+
        eor #FALLS
:       and #FALLS
@done:  rts

; Takes FOOT as far as objUpdateXY() will. in: X the record.
; out: carry clear if it may meet a slope on the way. Clobbers X.
_foot_passes_over:
        place_foot
        lda a:OBJ_XPOS,x
        and #$00FF
        clc
        adc GLIDE_XVEL
        xba
        and #$00FF
        bcs :+
        bit GLIDE_XVEL
        bpl :+
        ora #$FF00
:       clc
        adc FOOT
        sta PATH_END
        lda GLIDE_DROP
        clc
        adc GLIDE_BOTTOM
        tax
        and #7
        inc a
        inc a
        sta CLEAR_DEPTH
        txa
        ora #7
        cmp EMPTY_ROW
        bne @read
        lda PATH_END
        cmp LEFT
        bcc @read
        lda GLIDE_RIGHT
        cmp PATH_END
        bcs @arrive
@read:  txa
        to_index
        tay
        lda a:thud_obj_rows,y
        sta ROW_END
        lda FOOT
        eor PATH_END
        cmp #8
        bcc @last_cell
        lda FOOT
        jsr _slope_on_path
        bcs @enter
        beq @done               ; it would leave by the thick end
        tya
        ldx FOOT
        jsr _depth_of_shape
        cmp CLEAR_DEPTH
        bcc @done
@enter: lda PATH_END
        and #$FFF8
        bit GLIDE_XVEL
        bpl :+
        ora #7
:       sta FOOT
@last_cell:
        lda PATH_END
        jsr _slope_on_path
        bcs @arrive
        bne :+
        lda PATH_END
        sta FOOT
:       tya
        ldx FOOT                ; where the slope is highest
        jsr _depth_of_shape
        cmp CLEAR_DEPTH
@arrive:
        lda PATH_END
        sta FOOT
@done:  rts
