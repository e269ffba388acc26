; Loads the art, which is in ROM banks that C cannot see, and runs each frame, as device.h describes.
; The screen is off during video_show(), so painting that outlasts the vertical blank darkens the
; top lines for a frame and loses no tile.
        .include "video.inc"
        .export _video_begin, _video_fill, _video_show, _device_offer, _device_wait, _device_finish
        .import _art_sprites : far, _status_tiles, _status_changed
        .import _scenery_update, _snes_pad, sprites, sprites_high, drawn, first_tile

        .bss
shown:  .res 2                  ; `drawn`, in the frame before
shown_frame:
        .res 1                  ; LOG_FRAMES, as of the last that was shown

; Sends to the target from one of art_level's addresses. Clobbers A and X.
.macro send_art target, address, bytes
        lda #target
        sta f:DMAP0
        sep #$20
        lda address + 2
        sta f:A1B0
        rep #$20
        ldx address
        lda bytes
        jsr send
.endmacro

.macro dma_from target, bank
        lda #target
        sta f:DMAP0
        set8 A1B0, bank
.endmacro

        .code
        .a16
        .i16
; Sends A bytes from address X of the bank that dma_from chose. Clobbers A.
send:   sta f:DAS0
        txa
        sta f:A1T0
        set8 MDMAEN, 1
        rts

        .a8
        .i8
_video_fill:
        last_argument
        tay
        set8 VMAIN, STEP_WORDS
        pop_argument
        tax
        pop_argument
        sta f:VMADD
        tya
@word:  sta f:VMDATA
        dex
        bne @word
        sep #$30
        rts

_video_begin:
        rep #$30
        set8 VMAIN, STEP_WORDS
        lda #0
        sta f:VMADD
        send_art TO_VRAM, LEVEL_TILES, LEVEL_TILE_BYTES
        set8 CGADD, 0
        send_art TO_CGRAM, LEVEL_PALETTES, LEVEL_PALETTE_BYTES
        set8 CGADD, SPRITE_PALETTE
        send_art TO_CGRAM, LEVEL_PALETTES, #32

        dma_from TO_VRAM, ^_art_sprites
        ldx #.loword(_art_sprites)
        ldy #0
@half:  tya                     ; of a picture: the top, and then the bottom
        lsr a
        jsr first_tile
        asl a
        asl a
        asl a
        asl a
        sta scratch
        tya
        and #1
        xba
        ora scratch
        ora #SPRITE_TILES
        sta f:VMADD
        lda #2 * TILE_BYTES
        jsr send
        txa
        adc #2 * TILE_BYTES
        tax
        iny
        cpy #ART_PICTURES * 2
        bne @half

        stz drawn
        stz shown
        lda #0
        sta f:OAMADD
        sep #$20
        ldx #128 * 4
        lda #>HIDDEN
@hide:  sta f:OAMDATA
        dex
        bne @hide
        ldx #128 / 4
        lda #0
@small: sta f:OAMDATA
        dex
        bne @small
        rep #$20
        jmp clear_high

        .a8
        .i8
; Out: A the lines since the vertical blank began.
lines_drawn:
        lda f:STAT78
        lda f:SLHV
        lda f:OPVCT
        xba
        lda f:OPVCT
        and #1
        xba
        rep #$20
        sec
        sbc #VBLANK_LINE
        bcs :+
        adc #FRAME_LINES
:       cmp #256
        sep #$20
        bcc :+
        lda #255
:       rts

_device_offer:
        jsr lines_drawn
        sta LOG_DRAWN
        lda #RAN_ON
        sta LOG_BUSY
        inc LOG_FRAMES          ; one store counts the frame and offers it
        rts

; It does not sleep, since an interrupt just before a wai would cost a frame.
_device_wait:
        jsr lines_drawn
        ldx LOG_FRAMES
        cpx shown_frame
        beq @done
        sta LOG_BUSY
@spin:  cpx shown_frame
        bne @spin
@done:  rts

_video_show:
        lda LOG_FRAMES
        cmp shown_frame
        beq :+
        sta shown_frame
        lda #$80
        sta f:INIDISP
        jsr show_sprites
        jsr _scenery_update
        lda #15
        sta f:INIDISP
:       rts

.macro scroll register, position, offset
        lda position
        clc
        adc #offset
        sep #$20
        sta f:register
        xba
        sta f:register
        rep #$20
.endmacro

; With the scroll position and the status line.
show_sprites:
        rep #$30
        scroll BG1HOFS, _screen_x, ART_MARGIN * 8
        scroll BG1VOFS, _screen_y, ART_MARGIN * 8 - 1 ; the picture starts on line 1

        lda _status_changed
        and #$FF
        beq @sprites
        set8 VMAIN, STEP_BYTES
        lda #STATUS_MAP + SCREEN_H / 8 * 32 + (32 - STATUS_COLUMNS) / 2
        sta f:VMADD
        dma_from TO_VRAM_LOW, $7E
        ldx #_status_tiles
        lda #STATUS_COLUMNS
        jsr send

@sprites:
        ldy drawn
        lda #HIDDEN
        bra @next
@hide:  sta sprites,y
        iny
        iny
        iny
        iny
@next:  cpy shown
        bcc @hide
        lda drawn
        sta shown
        stz drawn
        dma_from TO_OAM, $7E
        lda #0
        sta f:OAMADD
        ldx #sprites
        tya
        beq :+
        jsr send
:       lda #$100
        sta f:OAMADD
        ldx #sprites_high
        lda #MAX_SPRITES / 4
        jsr send
clear_high:
.repeat MAX_SPRITES / 8, i
        stz sprites_high + i * 2
.endrepeat
        sep #$30
        stz _status_changed
        rts

_device_finish:
        jsr _snes_pad
        asl a
        lda #0
        bcc :+
        lda #$10                ; PAD_A
:       sta scratch
        txa
        lsr a
        lsr a
        lsr a
        lsr a
        tay
        txa
        and #15
        tax
        lda directions,x
        ora buttons,y
        ora scratch
        ldx #0
        rts

        .rodata
directions:                     ; PAD_ bits for right, left, down and up, from bit 0...
.repeat 16, i
        .byte (i & 5) << 1 | (i & 10) >> 1
.endrepeat
buttons:                        ; ...and for Start, Select, Y and B
.repeat 16, i
        .byte (i & 1) << 7 | (i & 2) << 5 | (i & 8) << 2
.endrepeat
