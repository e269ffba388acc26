; void thud_camera_follow(ThudCamera *camera, const ThudBox *target), as in thud_camera_follow.c.
        .include "thud_w65816_frame.inc"

        export thud_camera_follow

CAMERA = 1
TARGET = 5
NOW = 9                         ; where the view starts on one axis
NEXT = 11
LIMIT = 13
FRAME = 14

.macro pursue vertical
        get CAMERA, (CAMERA_VIEW + RECT_W + 2 * vertical)
        lsr a
        sta NEXT
        get_byte TARGET, (BOX_W + vertical)
        lsr a
        plus TARGET, (BOX_X + 2 * vertical)
        sec
        sbc NEXT
        sta NEXT
        get_byte CAMERA, (CAMERA_LEAD_X + vertical)
        eor #$0080
        clc
        adc NEXT
        sec
        sbc #$0080
        sta NOW                 ; for the moment, the start that would centre the target
        get_byte CAMERA, (CAMERA_DEAD_X + vertical)
        sta LIMIT
        get CAMERA, (CAMERA_VIEW + 2 * vertical)
        jsr _keep_near

        get CAMERA, (CAMERA_MIN_X + 2 * vertical)
        tax
        signed_less NEXT
        bmi :+
        stx NEXT
:       get CAMERA, (CAMERA_MAX_X + 2 * vertical)
        tax
        signed_less NEXT
        bpl :+
        stx NEXT
:       get_byte CAMERA, CAMERA_SPEED
        beq :+
        sta LIMIT
        get CAMERA, (CAMERA_VIEW + 2 * vertical)
        sta NOW
        lda NEXT
        jsr _keep_near
:       lda NEXT
        put CAMERA, (CAMERA_VIEW + 2 * vertical)
.endmacro

thud_camera_follow:
        enter TARGET, POINTER, POINTER
        take CAMERA, POINTER, 0, 0
        pursue 0
        pursue 1
        leave

; Sets NEXT to the nearest to A that is within LIMIT of NOW.
_keep_near:
        sta NEXT
        sec
        sbc NOW
        bmi @before
        cmp LIMIT
        bcc @done
        lda NOW
        clc
        adc LIMIT
        sta NEXT
@done:  rts
@before:
        clc
        adc LIMIT
        bcs @done
        lda NOW
        sec
        sbc LIMIT
        sta NEXT
        rts
