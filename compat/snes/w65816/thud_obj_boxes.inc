; The two calls that need no map: objUpdateXY() and objCollidObj().

; Adds A, with the carry clear, to the low word of a position.
.macro advance position
        adc a:position,x
        sta a:position,x
.endmacro

; void objUpdateXY(u16 slot)
thud_obj_update_xy:
        c_entry 1
        take_object @done
        lda a:OBJ_XVEL,x
        bmi @left
        advance OBJ_XPOS
        bcs @right_carry
@y:     lda a:OBJ_YVEL,x
        bne @vertical
        c_return
@left:  advance OBJ_XPOS
        bcs @y
        sep #$20
        dec a:OBJ_XPOS + 2,x
        rep #$20
        bra @y
@right_carry:
        sep #$20
        inc a:OBJ_XPOS + 2,x
        rep #$20
        bra @y
@vertical:
        clc
        bmi @up
        advance OBJ_YPOS
        bcc @done
        sep #$20
        inc a:OBJ_YPOS + 2,x
        rep #$20
@done:  c_return
@up:    advance OBJ_YPOS
        bcs @done
        sep #$20
        dec a:OBJ_YPOS + 2,x
        rep #$20
        c_return

; in: A the second object's edge, X the first's record, Y the second's.
; out: carry set if they touch.
.macro spans_touch position, offset, size
        clc
        adc a:size,y
        sta a:thud_w65816_page + TEMP
        lda a:position,x
        clc
        adc a:offset,x
        bmi :+
        eor #$FFFF
        sec
        adc a:thud_w65816_page + TEMP
        sta a:thud_w65816_page + TEMP
:       lda a:size,x
        clc
        adc a:size,y
        cmp a:thud_w65816_page + TEMP
.endmacro

; u16 objCollidObj(u16 first, u16 second)
thud_obj_collide_obj:
        c_entry 2
        and #$00FF
        cmp #SLOTS
        bcs @apart
        asl a
        tay
        txa
        and #$00FF
        cmp #SLOTS
        bcs @apart
        asl a
        ldx a:thud_obj_records,y
        tay
        lda a:thud_obj_records,y
        tay
        lda a:OBJ_X,y
        adc a:OBJ_XOFS,y
        bmi @apart
        spans_touch OBJ_X, OBJ_XOFS, OBJ_WIDTH
        bcs @across
@apart: lda #0
        c_result
@across:
        lda a:OBJ_Y,y
        clc
        adc a:OBJ_YOFS,y
        spans_touch OBJ_Y, OBJ_YOFS, OBJ_HEIGHT
        lda #0
        rol a
        c_result
