; void thud_zero(void *memory, ThudU16 size)
        .include "thud_w65816_frame.inc"

        export thud_zero

MEMORY = 1
SIZE = 5
FRAME = 6

thud_zero:
        enter SIZE, WORD, POINTER
        take MEMORY, POINTER, 0, 0
        ldy SIZE
        tya
        lsr a
        lda #0
        bcc @even
        dey
        put_byte_y MEMORY
@even:  cpy #0
        beq @done
@word:  dey
        dey
        put_y MEMORY
        bne @word
@done:  leave
