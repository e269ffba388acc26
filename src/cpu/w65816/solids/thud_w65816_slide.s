; ThudSides thud_body_slide(ThudBody *body, const ThudMap *map, ThudSides side, ThudU8 distance)
        .include "thud_w65816_frame.inc"

        import thud_move_x
        import thud_move_y
        export thud_body_slide

BODY = 1
LEVEL = 5                       ; the map
WAY = 9
DISTANCE = 11
FRAME = 12

thud_body_slide:
        enter DISTANCE, BYTE, (2 * POINTER + BYTE)
        take WAY, BYTE, (2 * POINTER), 0
        take LEVEL, POINTER, POINTER, BYTE
        take BODY, POINTER, 0, (POINTER + BYTE)
        lda DISTANCE
        jsr _slide_body
        leave

        .include "thud_w65816_slide.inc"
