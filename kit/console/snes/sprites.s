; console_sprite(), console_picture() and console_note().
        .include "video.inc"
        .export _console_note, _console_picture, _console_sprite
        .export sprites, sprites_high, drawn, first_tile

        .bss
sprites:
        .res MAX_SPRITES * 4
sprites_high:                   ; two bits each, of which the first is x's sign
        .res MAX_SPRITES / 4
drawn:  .res 2                  ; bytes of `sprites`

        .rodata
sign_bits:
        .word $0001, 0, $0004, 0, $0010, 0, $0040, 0

; HASH_STEP, on a hash in A.
.macro note operand
        cmp #$8000
        rol a
        clc
        adc operand
.endmacro

        .code
        .a16
        .i16
; The first tile of picture A, which has tiles n, n + 1, n + 16 and n + 17. Clears the carry and
; clobbers scratch.
first_tile:
        and #ART_PICTURES - 1
        sta scratch
        and #ART_PICTURES - 8
        clc
        adc scratch
        asl a
        rts

        .a8
        .i8
_console_note:
        sta scratch
        stx scratch + 1
        rep #$20
        lda LOG_HASH
        note scratch
        sta LOG_HASH
        sep #$20
        rts

BOX_X = 0
BOX_Y = 2
BOX_W = 4
BOX_H = 5
picture = ptr1
left = ptr2

_console_picture:
        rep #$30
        sta picture
        pop_argument
        tax
        bra place

        .a8
        .i8
_console_sprite:
        rep #$30
        sta picture
        pop_argument
        tax
        lda LOG_HASH
        note {a:BOX_X,x}
        note {a:BOX_Y,x}
        sta LOG_HASH
place:  ldy drawn
        cpy #MAX_SPRITES * 4
        bcs @done

        ; Both coordinates are made 15 too large, so that one comparison clips each.
        lda a:BOX_W,x
        and #$FF
        lsr a
        clc
        adc a:BOX_X,x
        sec
        sbc _screen_x
        clc
        adc #15 - 8
        cmp #SCREEN_W + 15
        bcs @done
        sbc #15 - 1
        sta left
        sta sprites,y
        lda a:BOX_H,x
        and #$FF
        clc
        adc a:BOX_Y,x
        clc                     ; borrows 1, which is 16 - 15
        sbc _screen_y
        cmp #SCREEN_H + 15
        bcs @done
        sbc #15 - 1
        sta sprites + 1,y

        lda picture
        jsr first_tile
        bit picture - 1         ; PICTURE_MIRRORED is the sign
        bpl :+
        ora #MIRRORED
:       ora #BEHIND_STATUS
        sta sprites + 2,y
        tya
        adc #4
        sta drawn
        bit left
        bmi @off_left
@done:  sep #$30
        rts

        .a16
        .i16
@off_left:
        tya
        and #12
        tax
        tya
        lsr a
        lsr a
        lsr a
        lsr a
        tay
        lda sign_bits,x
        ora sprites_high,y
        sta sprites_high,y
        bra @done
