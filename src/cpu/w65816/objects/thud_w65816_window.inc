; Windows round the view, as in thud_objects.h.

; One axis of THUD_IN_WINDOW, for a box (`wide` 0) or a spawn (1). Branches to `outside` if not.
.macro test_span owner, window, shape, box, wide, vertical, outside
        get owner, (window + 4 * vertical)
        minus shape, (box + 2 * vertical)
        minus owner, (window + 4 * vertical + 2)
        bcc :+
        beq :+
        sta OVERHANG
        get shape, (box + BOX_W + vertical + wide * vertical)
.if 1 - wide
        and #$00FF
.endif
        cmp OVERHANG
        bcc outside
        beq outside
:
.endmacro

; The body of a routine. out: carry set if the shape meets the window.
.macro test_window owner, window, shape, box, wide
        test_span owner, window, shape, box, wide, 0, @outside
        test_span owner, window, shape, box, wide, 1, @outside
        sec
        rts
@outside:
        clc
        rts
.endmacro
