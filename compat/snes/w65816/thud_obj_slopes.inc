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

        .include "thud_obj_climb.inc"
