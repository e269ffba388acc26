; Objects in the air that _fly cannot help: beside a wall, on a ladder, just over a hill, dropping
; fast, or in a map in RAM. Only the rows and the column that the box reaches are read, and nothing is
; remembered. Most boxes that land or bump their heads go on to the full routine.

GLIDE_RIGHT = SLOPE_SCRATCH     ; the box's last pixels
GLIDE_BOTTOM = SLOPE_SCRATCH + 2
FIRST_COLUMN = SLOPE_SCRATCH + 4        ; twice the cell
MORE_COLUMNS = SLOPE_SCRATCH + 6
GLIDE_END = SLOPE_SCRATCH + 8   ; the last pixel row to read, or the offset of a column's last cell
GLIDE_DROP = SLOPE_SCRATCH + 10 ; the pixels that objUpdateXY() will add to y
GLIDE_XVEL = SLOPE_SCRATCH + 12 ; after friction
EMPTY_ROW = LINE_SCRATCH + 2    ; the last pixel of a row that is empty along the box, or 0

CELL_A_CALL = 8 * 256           ; a speed

; in: A a pixel row. out: X the offset of its first cell along the box, and ROW_END of its last.
.macro start_row
        to_index
        tay
        lda a:thud_obj_rows,y
        adc FIRST_COLUMN
        tax
        adc MORE_COLUMNS
        sta ROW_END
.endmacro

; out: A the property of the cell at offset X, with Z.
.macro read_cell
        txy
        lda [CELLS],y
        and #TILE_BITS
        asl a
        tay
        lda [PROPERTIES],y
.endmacro

.macro next_cell again
        cpx ROW_END
        inx
        inx
        bcc again
.endmacro

; out: A and FOOT. As find_foot, from the record.
.macro place_foot
        lda a:OBJ_WIDTH,x
        tay
        lsr a
        cpy #3
        adc LEFT
        sta FOOT
.endmacro

; out: A as TO_SOLID, with Z, for the cell of a row at offset X.
.macro cells_from_foot
        txa
        sec
        sbc ROW_END
        clc
        adc FOOT_BACK
.endmacro

        .include "thud_obj_overhill.inc"

; Stops the box with its top at A, against the property in LAST. in: X the record.
; out: carry set, and nothing changed, if it would not be all inside the map; else A the property.
_stop_at_row:
        cmp TOP
        beq @flush
        cmp GRID_HEIGHT
        bcs @done
        tay
        adc a:OBJ_HEIGHT,x
        dec a
        cmp GRID_HEIGHT
        bcs @done
        sta GLIDE_BOTTOM
        sty TOP
        tya
        sbc a:OBJ_YOFS,x        ; and 1
        inc a
        sta a:OBJ_Y,x
@flush: stz a:OBJ_YVEL,x
        lda LAST
        sta a:OBJ_TILESPROP,x
        clc
@done:  rts

; A top-down box has met the solid in A with its head.
_glide_to_ceiling:
        bit MODE
        bvc _end_glide
        sta LAST
        ldx RECORD
        lda a:OBJ_YVEL + 1,x
        ora #$FF00
        clc
        adc TOP
        ora #7
        inc a
        jsr _stop_at_row
        bcs _end_glide
        sta a:OBJ_TILEABOVE,x
        stz a:OBJ_TILESTAND,x
        jmp _glide_sideways

_glide_up:
        cmp #$FFFF - CELL_A_CALL + 1
        bcc _no_glide
        clc
        adc a:thud_obj_gravity
        bcs _no_glide
        sta FASTER
        lda a:OBJ_YVEL + 1,x
        ora #$FF00
        adc TOP
        bcc _no_glide
        start_row
@cell:  read_cell
        beq @next
        cmp #T_LADDER
        beq @free
        cmp #FIRST_SOLID
        bcs _glide_to_ceiling
@next:  next_cell @cell
@free:  stz EMPTY_ROW
        jmp _glide_across

_end_glide:
        ldx RECORD
_no_glide:
        jmp _read_box

; in: MODE, and X the record, whose yvel is not 0 unless it is top-down.
_glide: stx RECORD
        lda a:OBJ_X,x
        clc
        adc a:OBJ_XOFS,x
        sta LEFT
        to_index
        sta FIRST_COLUMN
        lda a:OBJ_WIDTH,x
        dec a
        adc LEFT
        bcs _no_glide
        cmp GRID_WIDTH
        bcs _no_glide
        sta GLIDE_RIGHT
        to_index
        sec
        sbc FIRST_COLUMN
        sta MORE_COLUMNS
        lda a:OBJ_Y,x
        clc
        adc a:OBJ_YOFS,x
        sta TOP
        lda a:OBJ_HEIGHT,x
        dec a
        clc
        adc TOP
        bcs _no_glide
        cmp GRID_HEIGHT
        bcs _no_glide
        sta GLIDE_BOTTOM
        lda a:OBJ_YVEL,x
        bpl _glide_down
        jmp _glide_up

_glide_down:
        adc a:thud_obj_gravity
        cmp #FALL_CAP
        bcc :+
        lda #FALL_CAP
        clc
:       sta FASTER
        lda a:OBJ_YPOS,x
        and #$00FF
        adc FASTER
        sta REACH
        lda a:OBJ_YVEL,x
        adc #$0100
        cmp REACH
        bcs :+
        lda REACH
:       xba
        and #$00FF
        clc
        adc GLIDE_BOTTOM
        cmp GRID_HEIGHT
        bcc :+
        jmp _read_box
:       sta GLIDE_END
        bit MODE
        bpl @rows
        place_foot
        to_index
        tax
        eor #$FFFF
        sec
        adc FIRST_COLUMN
        clc
        adc MORE_COLUMNS
        sta FOOT_BACK
@rows:  lda GLIDE_BOTTOM
        ora #7
        cmp GLIDE_END
        bcs @row                ; it enters no row, so the one that it is in is read
        bit MODE
        bpl @enter
        sta LINE_AT
        to_index
        tay
        txa
        adc a:thud_obj_rows,y
        tax
        jsr _foot_stays_up
        bcc @full
        lda LINE_AT
        clc
@enter: adc #8
@row:   sta LINE_AT
        sta EMPTY_ROW
        start_row
@cell:  read_cell
        bne @something
@next:  next_cell @cell
        tay
        lda LINE_AT
        cmp GLIDE_END
        bcs @free
        adc #8
        bra @row
@full:  jmp _end_glide
@something:
        stz EMPTY_ROW
        cmp #T_PLATE + 1
        bcc @full
        cmp #FIRST_SOLID
        bcs @solid
        sta LAST
        bit MODE
        bpl @open
        cells_from_foot
        bne @open
        jsr _foot_stays_up
        bcc @full
@open:  ldy RECORD
        lda a:OBJ_ACTION,y
        and #ACT_CLIMB          ; which may hold it there
        bne @full
        lda LAST
        bra @next
@land:  sta LAST
        lda LINE_AT
        sbc #7
        ldx RECORD
        sbc a:OBJ_HEIGHT,x
        jsr _stop_at_row
        bcs @full
        sta a:OBJ_TILESTAND,x
        stz a:OBJ_TILEABOVE,x
        bra _glide_sideways
@solid: bit MODE
        bpl @land
        lda LINE_AT
        sbc GLIDE_BOTTOM
        sec
        sbc #8 - LOW_STEP
        sta HILL_ROOM
        cells_from_foot
        jsr _solid_is_hill
        bcc @full
        lda #0
        bra @next
@free:  tya

; in: A the last property of the last row, and FASTER the new yvel.
_glide_across:
        ldx RECORD
        sta a:OBJ_TILESPROP,x
        stz a:OBJ_TILESTAND,x
        stz a:OBJ_TILEABOVE,x
        lda FASTER
        sta a:OBJ_YVEL,x
_glide_sideways:
        lda a:OBJ_XVEL,x
        bmi @left
        beq @done
        sec
        sbc a:thud_obj_friction
        bcc @halt
        cmp #CELL_A_CALL
        bcs _end_glide_across
        sta GLIDE_XVEL
        xba
        and #$00FF
        sec
        adc GLIDE_RIGHT
        bra _glide_to_column
@halt:  stz a:OBJ_XVEL,x
@done:  pld
        c_return
@left:  clc
        adc a:thud_obj_friction
        bcs @halt
        cmp #$FFFF - CELL_A_CALL + 1
        bcc _end_glide_across
        sta GLIDE_XVEL
        xba
        ora #$FF00
        clc
        adc LEFT
        bra _glide_to_column

_end_glide_across:
        ldx RECORD
        read_box
        find_foot
        stz GROUND
        jmp _horizontal

; in: A the farthest pixel that the leading side reaches.
_glide_to_column:
        cmp GRID_WIDTH
        bcs _end_glide_across
        and #$FFF8
        sta GAP
        y_pixels
        sta GLIDE_DROP
        bit MODE
        bpl @column
        jsr _foot_passes_over
        bcs @column
        jmp _end_glide_across
@column:
        lda GAP
        lsr a
        lsr a
        sta FIRST_COLUMN
        lda GLIDE_DROP
        adc GLIDE_BOTTOM
        to_index
        tay
        lda a:thud_obj_rows,y
        adc FIRST_COLUMN
        sta GLIDE_END
        lda GLIDE_DROP
        adc TOP
        to_index
        tay
        lda a:thud_obj_rows,y
        adc FIRST_COLUMN
@cell:  tax
        read_property
        cmp #FIRST_SOLID
        bcs @solid
@next:  cpx GLIDE_END
        bcs @clear
        txa
        adc ROW_BYTES
        bra @cell
@clear: ldx RECORD
        sta a:OBJ_TILEBPROP,x
        lda GLIDE_XVEL
        sta a:OBJ_XVEL,x
@done:  pld
        c_return
@solid: sta LAST
        bit MODE
        bpl @wall
        lda #2                  ; a solid with nothing before it is no part of a hill
        bit GLIDE_XVEL
        bmi :+
        lda #$FFFE
:       stx REACH
        clc
        adc REACH
        read_property
        bne @sloped
@wall:  ldx RECORD
        lda LAST
        sta a:OBJ_TILEBPROP,x
        jsr _stop_at_wall
        bra @done

        ; Only the box's last two rows are tried for a hill.
@sloped:
        lda #LOW_STEP + 1
        sec
        sbc CLEAR_DEPTH
        sta HILL_ROOM
        cpx GLIDE_END
        beq @hill
        sbc #8 - 1
        sta HILL_ROOM
        txa
        clc
        adc ROW_BYTES
        cmp GLIDE_END
        bne @full
@hill:  lda FOOT
        to_index
        eor #$FFFF
        sec
        adc FIRST_COLUMN
        jsr _solid_is_hill
        lda #0
        bcs @next
@full:  jmp _end_glide_across
