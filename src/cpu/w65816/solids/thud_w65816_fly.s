; void thud_body_fly(ThudBody *body)
        .include "thud_w65816_frame.inc"
        .include "thud_w65816_stride.inc"

        export thud_body_fly

BODY = 1
WAY = 5
MIRROR = 7
STEP = 9
FRAME = 10

thud_body_fly:
        enter BODY, POINTER, 0
        jsr _fly
        leave

_fly:   fly
_stride_x:
        stride_axis 0
_stride_y:
        stride_axis 1
_glide: glide
