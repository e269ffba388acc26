; One axis of THUD_SHAPES_MEET for two boxes, each at an offset from its pointer. Branches to
; `apart` if they do not meet. Clobbers A, Y and DISTANCE.
.macro test_boxes first, first_at, second, second_at, vertical, apart
        get first, (first_at + BOX_W + vertical)
        and #$00FF
        beq apart
        sta DISTANCE
        get second, (second_at + BOX_W + vertical)
        and #$00FF
        beq apart
        dec a
        pha
        clc
        adc DISTANCE
        sta DISTANCE
        pla
        plus second, (second_at + BOX_X + 2 * vertical)
        minus first, (first_at + BOX_X + 2 * vertical)
        cmp DISTANCE
        bcs apart
.endmacro
