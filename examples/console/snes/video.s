; The part of device.h that runs every frame, and all that reads the art, which is in ROM banks that
; C cannot see. The screen is off from device_wait() to device_finish(), so painting that outlasts
; the vertical blank darkens the top lines for a frame and loses no tile.
;
; Exported routines follow cc65: 8-bit registers, and any of them and ptr1 to tmp4 clobbered.
        .p816
        .smart
        .export _video_begin, _video_fill, _device_wait, _device_show, _device_finish
        .export _device_paint_row, _device_paint_column, _device_paint_blank
        .export _console_note, _console_sprite
        .import _art_tiles : far, _art_sprites : far, _art_map : far, _art_level
        .import _console_log, _screen_x, _screen_y, _status_tiles, _status_changed
        .import _vblank_wait, _snes_pad
        .include "zeropage.inc"

; As in screen.h, device.h, console.h and device.c.
SCREEN_W = 256
SCREEN_H = 216
SCREEN_ROWS = SCREEN_H / 8 + 1
ART_BLANK = 'Z' - ' ' + 1
ART_PICTURES = 32
ART_MARGIN = 16
STATUS_COLUMNS = 20
LOG_BUSY = _console_log + 2
LOG_HASH = _console_log + 8
MAP_COLS = _art_level
SCENERY_MAP = $1000
STATUS_MAP = $1800
SPRITE_TILES = $2000

INIDISP = $2100
OAMADD = $2102
OAMDATA = $2104
BG1HOFS = $210D
BG1VOFS = $210E
VMAIN = $2115
VMADD = $2116
VMDATA = $2118
SLHV = $2137
OPVCT = $213D
STAT78 = $213F
MDMAEN = $420B
DMAP0 = $4300
A1T0 = $4302
A1B0 = $4304
DAS0 = $4305

STEP_RIGHT = $00                ; VMAIN, for a map's low bytes...
STEP_DOWN = $01
STEP_WORDS = $80                ; ...and for whole words
TO_OAM = <OAMDATA << 8          ; DMAP0, with the port after it
TO_VRAM_LOW = <VMDATA << 8
TO_VRAM = TO_VRAM_LOW | 1
SECOND_SCREEN = $400            ; columns 32 to 63 of the scenery's map
TILE_BYTES = 32
VBLANK_LINE = 225
FRAME_LINES = 262
MAX_SPRITES = 64
HIDDEN = $E000                  ; a sprite's x and y
BEHIND_STATUS = $2000           ; its tile and attributes
MIRRORED = $4000

source = ptr1                   ; three bytes
stride = ptr3
place = ptr4                    ; an address in the scenery's map
scratch = tmp1                  ; two bytes each
scratch2 = tmp3

        .bss
sprites:
        .res MAX_SPRITES * 4
sprites_high:                   ; two bits each, of which the first is x's sign
        .res MAX_SPRITES / 4
drawn:  .res 2                  ; bytes of `sprites`
shown:  .res 2

.macro set8 register, value
        sep #$20
        lda #value
        sta f:register
        rep #$20
.endmacro

; cc65's last argument as 16 bits in A, with every register 16 bits wide.
.macro last_argument
        xba
        txa
        xba
        rep #$30
.endmacro

.macro pop_argument
        lda (sp)
        inc sp
        inc sp
.endmacro

.macro dma_from target, bank
        lda #target
        sta f:DMAP0
        set8 A1B0, bank
.endmacro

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
; Sends A bytes from address X of the bank that dma_from chose. Clobbers A.
send:   sta f:DAS0
        txa
        sta f:A1T0
        set8 MDMAEN, 1
        rts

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
        dma_from TO_VRAM, ^_art_tiles
        lda #0
        sta f:VMADD
        ldx #.loword(_art_tiles)
        lda #256 * TILE_BYTES
        jsr send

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
_device_wait:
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
:       sta LOG_BUSY
        jsr _vblank_wait
        lda #$80
        sta f:INIDISP
        rts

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

_device_show:
        rep #$30
        scroll BG1HOFS, _screen_x, ART_MARGIN * 8
        scroll BG1VOFS, _screen_y, ART_MARGIN * 8 - 1 ; the picture starts on line 1

        lda _status_changed
        and #$FF
        beq @sprites
        set8 VMAIN, STEP_RIGHT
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

        .a16
        .i16
; Takes the row in A and the column from cc65's stack. Leaves them in Y and X, and their address in
; `place`.
locate: tay
        xba
        lsr a
        lsr a
        lsr a
        and #31 * 32
        sta place
        pop_argument
        tax
        and #63
        cmp #32
        bcc :+
        eor #32 | SECOND_SCREEN
:       ora place
        ora #SCENERY_MAP
        sta place
        rts

; Points `source` at column X and row Y of art_map. Clobbers A, X, Y and the scratch.
find_source:
        txa
        clc
        adc #.loword(_art_map)
        sta source
        lda #^_art_map
        adc #0
        sta source + 2
        lda MAP_COLS
        sta scratch
        stz scratch2
@bit:   tya
        lsr a
        tay
        bcc @shift
        clc
        lda source
        adc scratch
        sta source
        lda source + 2
        adc scratch2
        sta source + 2
@shift: asl scratch
        rol scratch2
        tya
        bne @bit
        rts

; Copies X tiles, if any, to address A from `source` + Y, and moves Y on by `stride` for each.
copy_tiles:
        sta f:VMADD
        txa
        beq @done
        clc
@tile:  sep #$20
        lda [source],y
        sta f:VMDATA
        rep #$20
        tya
        adc stride
        tay
        bcs @carry
@next:  dex
        bne @tile
@done:  rts
@carry: inc source + 2
        clc
        bra @next

        .a8
        .i8
; A row is 33 tiles: the rest of one screen of the map, and the start of the other.
_device_paint_row:
        last_argument
        jsr locate
        jsr find_source
        set8 VMAIN, STEP_RIGHT
        lda #1
        sta stride
        lda place
        and #31
        sta scratch
        eor #31
        tax
        inx
        lda place
        jsr copy_tiles
        ldx scratch
        inx
        lda place
        and #$FFFF - 31
        eor #SECOND_SCREEN
        jsr copy_tiles
        sep #$30
        rts

_device_paint_column:
        last_argument
        pha
        jsr locate
        jsr find_source
        set8 VMAIN, STEP_DOWN
        lda MAP_COLS
        sta stride
        pla
        and #31
        sec
        sbc #32 - SCREEN_ROWS
        bcs :+
        lda #0
:       sta scratch             ; the tiles that wrap to the map's top
        lda #SCREEN_ROWS
        sec
        sbc scratch
        tax
        lda place
        jsr copy_tiles
        ldx scratch
        lda place
        and #$FFFF - 31 * 32
        jsr copy_tiles
        sep #$30
        rts

_device_paint_blank:
        last_argument
        jsr locate
        sta f:VMADD
        sep #$30
        lda #ART_BLANK
        sta f:VMDATA
        rts

_device_finish:
        lda #15
        sta f:INIDISP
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
sign_bits:
        .word $0001, 0, $0004, 0, $0010, 0, $0040, 0

        .code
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

_console_sprite:
        rep #$30
        sta picture
        pop_argument
        tax
        lda LOG_HASH
        note {a:BOX_X,x}
        note {a:BOX_Y,x}
        sta LOG_HASH
        ldy drawn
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
