; What _glide knows of slopes: the cell that the foot is in, and which solids are inside a hill.

FOOT_CELL = FOOT_SCRATCH        ; its offset; _read_foot fills the next two, and PROPERTY
MIRROR = FOOT_SCRATCH + 2       ; turns an x into pixels from the slope's thick end; or NO_SLOPE
HILL_CELL = FOOT_SCRATCH + 4    ; the offset of the cell past that end; or NO_SLOPE
NO_SLOPE = $FFFF

HILL_ROOM = SLOPE_SCRATCH + 12  ; from the feet down to the top of a solid's row, plus LOW_STEP
TO_SOLID = SLOPE_SCRATCH + 14   ; twice the cells from the foot's to the one being read
INWARD = SLOPE_SCRATCH + 16

; in: A a property, carry clear. out: carry clear if it is a slope.
.macro test_slope
        sbc #FIRST_SLOPE - 1
        cmp #SLOPE_COUNT
.endmacro

; in: A a cell's offset. out: carry clear if it is a slope. Clobbers X.
_read_foot:
        tax
        read_cell
        sta PROPERTY
        test_slope
        bcc _take_foot
_take_no_slope:
        stx FOOT_CELL
        lda #NO_SLOPE
        sta MIRROR
        sta HILL_CELL
        rts

; The rest of that. in: X the offset of a slope, and A and the carry as test_slope leaves them.
_take_foot:
        adc #FIRST_SLOPE
        sta PROPERTY
        stx FOOT_CELL
        txy
        lda [CELLS],y
        asl a
        asl a                   ; the flip
        lda PROPERTY
        adc #0
        lsr a
        txa
        bcs @falls
        adc #2
        sta HILL_CELL
        lda #7
        sta MIRROR
        clc
        rts
@falls: sbc #2
        sta HILL_CELL
        stz MIRROR
        clc
        rts

; in: A an x in the foot's slope. out: A the BOTTOM of a box that stands there, in the row that
; holds pixel `row`; Y the slope.
.macro find_surface row
        eor MIRROR
        and #7
        ldy PROPERTY
        cpy #FIRST_SLOPE + 2
        bcc :+
        lsr a
        cpy #FIRST_SLOPE + 4
        bcs :+
        ora #LOW_STEP
:       eor row
        and #7
        eor row
.endmacro

_find_surface:
        lda FOOT
        find_surface LINE_AT
        rts

; As _hill, for the solid at X, which is kept. in: A as TO_SOLID, and LINE_AT a pixel of its row.
; out: carry set if it is inside the hill.
_row_is_hill:
        tay
        lda LINE_AT
        ora #7
        sec
        sbc BOTTOM
        sec
        sbc #8 - LOW_STEP
        sta HILL_ROOM
        tya
        sta TO_SOLID
        asl a
        beq @near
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
        bpl :+
@near:  clc
        rts
:       sty INWARD
        phx
@inward:
        txa
        clc
        adc INWARD
        tax
        read_cell
        test_floor
        bcc @end
        lda TO_SOLID
        clc
        adc INWARD
        sta TO_SOLID
        bne @inward
@no:    plx
        clc
        rts
@end:   test_slope
        bcs @no
        sta TO_SOLID
        txy
        plx
        lda [CELLS],y
        asl a
        asl a                   ; the flip
        lda TO_SOLID
        adc #0
        bit INWARD
        bpl :+
        inc a
:       lsr a
        rts
