; The device_paint_ and device_fetch_ routines of device.h, which read banks that C cannot see.
        .include "video.inc"
        .export _device_paint_row, _device_paint_column, _device_paint_tile, _device_fetch_tile
        .import _device_tile

source = ptr1                   ; three bytes
stride = ptr3
place = ptr4                    ; an address in the scenery's map

        .code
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

; Points `source` at column X and row Y of the map. Clobbers A, X, Y and the scratch.
find_source:
        txa
        asl a
        sta source
        lda LEVEL_MAP + 2
        adc #0
        sta source + 2
        lda source
        adc LEVEL_MAP
        sta source
        bcc :+
        inc source + 2
:       lda MAP_COLS
        asl a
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
@tile:  lda [source],y
        sta f:VMDATA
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
        set8 VMAIN, STEP_WORDS
        lda #2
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
        asl a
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

_device_fetch_tile:
        last_argument
        tay
        pop_argument
        tax
        jsr find_source
        lda [source]
        sta _device_tile
        sep #$30
        rts

_device_paint_tile:
        last_argument
        jsr locate
        sta f:VMADD
        set8 VMAIN, STEP_WORDS
        lda _device_tile
        sta f:VMDATA
        sep #$30
        rts
