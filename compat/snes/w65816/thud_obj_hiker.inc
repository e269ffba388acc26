; Objects that walk on hills. This follows ground that has no step in it, for up to 8 pixels, and
; moves the object only at the end. Whatever else it meets, _glide starts again.

FOOT_ROW = LINE_SCRATCH         ; the offset of the row that holds the box's last pixel row...
FOOT_ROW_Y = LINE_SCRATCH + 2   ; ...and its top
PACE = LINE_SCRATCH + 8         ; the ground's height changes where these bits of an x turn over

TO_FOOT = SLOPE_SCRATCH + 4     ; from the box's left
TO_LEAD = SLOPE_SCRATCH + 6     ; from the foot to the box's leading pixel
HIKE_XVEL = SLOPE_SCRATCH + 8   ; after friction
ABOVE = SLOPE_SCRATCH + 12      ; from the top of a row down to the feet
LEAD_COLUMN = SLOPE_SCRATCH + 16
LAST_CELL = SLOPE_SCRATCH + 20
RUN_UP = SLOPE_SCRATCH + 22     ; pixels from the foot to a cell

LEVEL_PACE = 7
LEVEL_SHAPE = $8000

; in: Y a cell's offset. out: as to_shape.
.macro read_shape
        lda [CELLS],y
        sta ENTRY
        and #TILE_BITS
        asl a
        tay
        lda [PROPERTIES],y
        to_shape
.endmacro

_shape_of_cell:
        read_shape
        rts

; Puts the foot on the slope that has just been read. in: A its shape. out: A its depth there.
_take_slope:
        sta SHAPE
        ldy PROPERTY
        sty GROUND
        stz PACE
        cmp #2
        bcc :+
        inc PACE
:       ldx FOOT
        jmp _depth_of_shape

.macro take_level
        lda #LEVEL_SHAPE
        sta SHAPE
        lda #LEVEL_PACE
        sta PACE
.endmacro

; out: as to_shape, for the cell under FOOT_CELL.
_shape_below:
        lda FOOT_ROW_Y
        clc
        adc #8
        cmp GRID_HEIGHT
        bcs @outside
        lda FOOT_CELL
        adc ROW_BYTES
        tay
        bra _shape_of_cell
@outside:
        stz PROPERTY
        rts

; in: A a row's offset. out: X and LAST_CELL the first and last cells of the box in that row.
_cells_along:
        sta ABOVE
        lda FOOT
        sec
        sbc TO_FOOT
        tay
        to_index
        adc ABOVE
        tax
        tya
        adc WIDTH
        dec a
        to_index
        adc ABOVE
        sta LAST_CELL
        rts

; The box's top has entered the row above. out: carry set if that has a solid.
_bumps_head:
        lda FOOT_ROW_Y
        clc
        adc SUNK
        sec
        sbc HEIGHT
        to_index
        tay
        lda a:thud_obj_rows,y
        jsr _cells_along
@cell:  txa
        read_property
        cmp #FIRST_SOLID
        bcs @done
        cpx LAST_CELL
        inx
        inx
        bcc @cell
        clc
@done:  rts

; Moves the foot's cell one row down or up.
.macro change_row down
.if down
        clc
        lda FOOT_ROW
        adc ROW_BYTES
        sta FOOT_ROW
        lda FOOT_CELL
        adc ROW_BYTES
        sta FOOT_CELL
        lda FOOT_ROW_Y
        adc #8
.else
        sec
        lda FOOT_ROW
        sbc ROW_BYTES
        sta FOOT_ROW
        lda FOOT_CELL
        sbc ROW_BYTES
        sta FOOT_CELL
        lda FOOT_ROW_Y
        sbc #8
.endif
        sta FOOT_ROW_Y
.endmacro

; in: A a shape. Branches unless it is a slope that rises the way that the box is going.
.macro unless_rising forward, target
        lsr a
.if forward
        bcs target
.else
        bcc target
.endif
.endmacro

; Reads the box's rows in one column, from the feet up, as _read_wall does.
; in: A its x. out: carry set if it may have a wall; else LAST.
.macro read_ahead forward
        and #$FFF8
        sta LEAD_COLUMN
        lsr a
        lsr a
        adc FOOT_ROW
        tax
        read_property
        ldy SUNK
        sty ABOVE
        cmp #FIRST_SOLID
        bcs @solid
        sta LAST
@open:  lda ABOVE
@higher:
        cmp HEIGHT
        bcs @clear
        adc #8
        sta ABOVE
        txa
        sbc ROW_BYTES           ; and 1
        inc a
        tax
        read_property
        cmp #FIRST_SOLID
        bcs @judge
        lda ABOVE
        cmp HEIGHT
        bcc @higher
@clear: clc
        rts

@solid: stz LAST
        txa
        sbc #$FFFE - $FFFC * forward
        cmp FOOT_CELL
        bne @judge
        lda SHAPE
        bmi @wall
        unless_rising forward, @wall
        bra @open

        ; As _hill.
@judge:
.if forward
        lda LEAD_COLUMN
        sec
        sbc FOOT
        beq @wall
        bcc @wall
        sta RUN_UP
        adc #LOW_STEP - 1
.else
        lda FOOT
        sec
        sbc LEAD_COLUMN
        sbc #8
        bcc @wall
        inc a
        sta RUN_UP
        adc #LOW_STEP - 1
.endif
        cmp ABOVE
        bcc @wall
        stx LAST_CELL
@inward:
.if forward
        dex
        dex
.else
        inx
        inx
.endif
        txy
        jsr _shape_of_cell
        bcc @slope
        lda PROPERTY
        test_floor
        bcc @wall
        lda RUN_UP
        sbc #8
        sta RUN_UP
        beq @wall
        bcs @inward
@wall:  sec
        rts
@slope: unless_rising forward, @wall
        ldx LAST_CELL
        jmp @open
.endmacro

_read_right:
        read_ahead 1
_read_left:
        read_ahead 0

; The foot has entered another column. out: A the pixels that the ground goes down by, with its
; flags; or carry set if it is not plain to see.
.macro enter_column forward
        lda FOOT_CELL
        clc
        adc #$FFFE - $FFFC * forward
        sta FOOT_CELL
        lda SHAPE
        bmi @beside
        unless_rising forward, @beside

        ; Off a slope's thick end.
        lda FOOT_CELL
        sec
        sbc ROW_BYTES
        tay
        jsr _shape_of_cell
        bcs @not_above
        jsr _take_slope
        cmp #8
        beq @row_above
        sec
        rts
@not_above:
        ldy FOOT_CELL
        jsr _shape_of_cell
        bcc @slope
        lda PROPERTY
        test_floor
        bcc @unclear
        sta GROUND
        take_level
@row_above:
        lda SUNK
        dec a
        bne @unclear
        change_row 0
        lda #9
        sta SUNK
        lda #$FFFF
        clc
        rts

@beside:
        ldy FOOT_CELL
        jsr _shape_of_cell
        bcs @no_slope
@slope: jsr _take_slope
        sec
        sbc SUNK
        tay
        inc a
        cmp #3
        tya
        rts
@unclear:
        sec
        rts

@no_slope:
        lda SUNK
        cmp #8
        bne @unclear
        jsr _shape_below
        bcc @row_below
        lda PROPERTY
        test_floor
        bcc @unclear
        take_level
        lda #0
        clc
        rts

        ; Floors behind the foot are the hill that it comes down, and none ahead may hold it up.
@row_below:
        jsr _take_slope
        dec a
        bne @unclear
        stz SUNK
        change_row 1
        lda FOOT_ROW
        jsr _cells_along
@cell:  cpx FOOT_CELL
        beq @next
        txa
        read_property
        test_floor
        lda #1 - forward
        adc #0
        cpx FOOT_CELL
        adc #0
        lsr a
        bcc @held
@next:  cpx LAST_CELL
        inx
        inx
        bcc @cell
        lda #1
        clc
        rts
@held:  sec
        rts
.endmacro

_enter_right:
        enter_column 1
_enter_left:
        enter_column 0

; in: A the velocity after friction, X the record.
.macro hike forward, enter, read
        sta HIKE_XVEL
        lda a:OBJ_XPOS,x
        and #$00FF
        clc
        adc HIKE_XVEL
        xba
.if forward
        and #$00FF
        sta STEPS
        lda WIDTH
        sbc TO_FOOT             ; and 1
        sta TO_LEAD
        lda HIKE_XVEL + 1
        and #$00FF
        adc LEFT                ; and 1
        adc WIDTH
        dec a
.else
        eor #$FFFF
        inc a
        and #$00FF
        sta STEPS
        lda #0
        sec
        sbc TO_FOOT
        sta TO_LEAD
        lda HIKE_XVEL + 1
        ora #$FF00
        adc LEFT
.endif
        sta REACH               ; the farthest pixel that is looked at
        lda STEPS
        beq @look

@step:  lda FOOT
.if forward
        inc a
        sta FOOT
.else
        dec FOOT
.endif
        bit PACE
        bne @moved
        bit #7
        beq @cross
        lda SHAPE
        unless_rising forward, @down
@up:    lda SUNK
        dec SUNK
        eor HEIGHT
        and #7
        bne @moved
        jsr _bumps_head
        bcc @moved
@closer:
        jmp _hike_no_further
@cross: jsr enter
        bcs @closer
        beq @moved
        bmi @up
@down:  inc SUNK
@moved: dec STEPS
        beq @look
        lda FOOT
        clc
        adc TO_LEAD
.if 1 - forward
        inc a
.endif
        bit #7
        bne @step
.if 1 - forward
        dec a
.endif
        jsr read
        bcc @step
        bra @closer

@look:  lda REACH
        jsr read
        bcs @closer
        ldx RECORD
        lda LAST
        sta a:OBJ_TILEBPROP,x
        lda FOOT_ROW_Y
        adc SUNK
        sec
        sbc HEIGHT
        sbc a:OBJ_YOFS,x
        sta a:OBJ_Y,x
        lda HIKE_XVEL
        sta a:OBJ_XVEL,x
        jmp _end_hike
.endmacro

_hike_no_further:
        ldx RECORD
        lda #SLOPES + NO_HIKE
        sta MODE
        jmp _glide

; in: X the record, whose yvel is 0 or more.
_hike:  use_page
_hike_from_record:
        stx RECORD
        lda a:OBJ_TILEBPROP,x   ; a wall that it was touching, it likely still is
        cmp #FIRST_SOLID
        bcs _hike_no_further
        lda a:OBJ_WIDTH,x
        sta WIDTH
        cmp #3
        bcc _hike_no_further
        lsr a
        inc a
        sta TO_FOOT
        lda a:OBJ_X,x
        clc
        adc a:OBJ_XOFS,x
        sta LEFT
        cmp #8
        bcc _hike_no_further
        adc #7 - 1
        bcs _hike_no_further
        adc WIDTH
        bcs _hike_no_further
        cmp GRID_WIDTH
        bcs _hike_no_further
        lda LEFT
        adc TO_FOOT
        sta FOOT

        lda a:OBJ_HEIGHT,x
        beq _hike_no_further
        sta HEIGHT
        lda a:OBJ_Y,x
        adc a:OBJ_YOFS,x
        cmp #8
        bcc _hike_no_further
        sbc #1
        clc
        adc HEIGHT
        bcs _hike_no_further
        cmp GRID_HEIGHT
        bcs _hike_no_further
        tay
        and #7
        inc a
        sta SUNK
        tya
        and #$FFF8
        sta FOOT_ROW_Y
        lsr a
        lsr a
        tay
        lda a:thud_obj_rows,y
        sta FOOT_ROW
        lda FOOT
        to_index
        adc FOOT_ROW
        sta FOOT_CELL
        tay
        read_shape
        bcs @level
        jsr _take_slope
        cmp SUNK
        beq _hike_across
@closer:
        jmp _hike_no_further

        ; With a floor under the foot, the first one under the box holds it up.
@level: lda SUNK
        cmp #8
        bne @closer
        jsr _shape_below
        lda PROPERTY
        test_floor
        bcc @closer
        take_level
        lda LEFT
        to_index
        adc FOOT_ROW
        adc ROW_BYTES
        tax
@cell:  txa
        read_property
        inx
        inx
        cmp #T_FIRES
        beq @closer
        cmp #T_SPIKE
        beq @closer
        test_floor
        bcc @cell
        sta GROUND
        ldx RECORD
        sta a:OBJ_TILESPROP,x

_hike_across:
        ldx RECORD
        lda a:OBJ_XVEL,x
        beq _end_hike
        bmi @left
        sec
        sbc a:thud_obj_friction
        bcc @halt
        cmp #$0800
        bcc _hike_right
@fast:  jmp _hike_no_further
@left:  clc
        adc a:thud_obj_friction
        bcs @halt
        cmp #$F800
        bcc @fast
        jmp _hike_left
@halt:  stz a:OBJ_XVEL,x
_end_hike:
        lda GROUND
        sta a:OBJ_TILESTAND,x
        stz a:OBJ_TILEABOVE,x
        stz a:OBJ_YVEL,x
        pld
        c_return

_hike_right:
        hike 1, _enter_right, _read_right
_hike_left:
        hike 0, _enter_left, _read_left
