; ThudBool thud_box_overlap(const ThudBox *a, const ThudBox *b)
        .include "thud_w65816_frame.inc"
        .include "thud_w65816_overlap.inc"

        export thud_box_overlap

FIRST = 1
SECOND = 5
DISTANCE = 9
FRAME = 10

thud_box_overlap:
        enter SECOND, POINTER, POINTER
        take FIRST, POINTER, 0, 0
        test_boxes FIRST, 0, SECOND, 0, 0, @apart
        test_boxes FIRST, 0, SECOND, 0, 1, @apart
        lda #1
        bra @done
@apart: lda #0
@done:  leave
