; Moving BODY, as in thud_body_fly.c and thud_body_slide.c. Each macro is the body of a routine.

.macro stride_axis vertical
        lda WAY
        and #BACK_SIDES
        beq :+
        lda #$FFFF
:       sta MIRROR
        get BODY, BODY_STATE
        bit #FRESH_X << vertical
        beq :+
        eor #FRESH_X << vertical
        put BODY, BODY_STATE
        lda #0
        bra @travel
:       get BODY, (BODY_FX + FRACTIONS_APART * vertical)
        eor MIRROR
        and #$00FF
@travel:
        sta STEP
        get BODY, (BODY_VX + VELOCITIES_APART * vertical)
        eor MIRROR
        sec
        sbc MIRROR
        clc
        adc STEP
        tax
        eor MIRROR
        put_byte BODY, (BODY_FX + FRACTIONS_APART * vertical)
        txa
        xba
        and #$00FF
        rts
.endmacro

; As thud_body_glide(). in: WAY the side, A the distance.
.macro glide
        sta STEP
        ldy #BODY_X
        lda WAY
        bit #X_SIDES
        bne :+
        ldy #BODY_Y
:       and #BACK_SIDES
        beq @forward
        get_y BODY
        sec
        sbc STEP
        bra @place
@forward:
        get_y BODY
        clc
        adc STEP
@place: put_y BODY
        detach BODY, BODY_SEEN
        rts
.endmacro

; out: WAY the side that the velocity on an axis leads to; or Z set if it is 0.
.macro face_velocity vertical
        ldx #SIDE_RIGHT << (2 * vertical)
        get BODY, (BODY_VX + VELOCITIES_APART * vertical)
        bpl :+
        ldx #SIDE_LEFT << (2 * vertical)
:       stx WAY
        tax
.endmacro

; As thud_body_fly(), given _stride_x, _stride_y and _glide.
.macro fly
        face_velocity 0
        beq @y
        jsr _stride_x
        jsr _glide
@y:     face_velocity 1
        beq @done
        jsr _stride_y
        jmp _glide
@done:  rts
.endmacro
