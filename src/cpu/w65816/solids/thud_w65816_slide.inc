; As thud_body_slide(), for BODY and LEVEL. in: WAY the side, A the distance. out: A, with Z.

.macro slide_axis vertical, move
        get BODY, (BODY_VX + VELOCITIES_APART * vertical)
        pha
        get BODY, (BODY_FX + FRACTIONS_APART * vertical)
        pha
        txa
        put BODY, (BODY_VX + VELOCITIES_APART * vertical)
        lda #128
        put_byte BODY, (BODY_FX + FRACTIONS_APART * vertical)
        call_with_both move, BODY, LEVEL
        tax
        pla
        put_byte BODY, (BODY_FX + FRACTIONS_APART * vertical)
        pla
        put BODY, (BODY_VX + VELOCITIES_APART * vertical)
.endmacro

_slide_body:
        xba
        inc a
        tax
        get BODY, BODY_STATE
        and #FRESH
        pha
        lda WAY
        bit #BACK_SIDES
        beq :+
        txa
        eor #$FFFF
        tax
        inx
        lda WAY
:       bit #X_SIDES
        beq @vertical
        slide_axis 0, thud_move_x
        jmp @done
@vertical:
        slide_axis 1, thud_move_y
@done:  get BODY, BODY_STATE
        ora 1,s
        put BODY, BODY_STATE
        pla
        txa
        and #$00FF
        rts
