; The horizontal half of _glide. Among slopes it goes a cell at a time where thud_obj_walk() goes a
; pixel at a time. It writes to the record only at the end, so anything unusual can send it to
; _horizontal, the full routine.

STRIDE_XVEL = FASTER            ; after friction
FAR_COLUMN = REACH              ; twice the farthest cell that is looked at
FOOT_END = LOWEST               ; where objUpdateXY() will leave the foot
FOOT_STOP = FALLEN              ; that, or sooner where the leading side enters a column
TOUCHED = SLOPE_SCRATCH + 18    ; the last ground that the foot has met, or 0
START_BOTTOM = SLOPE_SCRATCH + 20
FEET_ROW = SLOPE_SCRATCH + 6    ; the offset of the row that holds BOTTOM
COLUMN = SLOPE_SCRATCH + 22     ; twice the cell

NOT_WALKED = NO_SLOPE - 2       ; as HILL_CELL: FOOT is still where the stride began

; in: X the record, GROUND, and BOTTOM where objUpdateXY() will leave it.
_stride_across:
        lda a:OBJ_XVEL,x
        bmi @left
        beq @done
        bit MODE
        bvs _stride_right
        sec
        sbc a:thud_obj_friction
        bcs _stride_right
@halt:  stz a:OBJ_XVEL,x
@done:  pld
        c_return
@left:  bit MODE
        bvs :+
        clc
        adc a:thud_obj_friction
        bcs @halt
:       jmp _stride_left

; Takes A, an x, on to `limit` if it is past that.
.macro at_most forward, limit
        cmp limit
.if forward
        bcc :+
.else
        bcs :+
.endif
        lda limit
:
.endmacro

; Takes A, an x, to the far end of its cell.
.macro cell_end forward
.if forward
        ora #7
.else
        and #$FFF8
.endif
.endmacro

.macro step_on forward
.if forward
        inc a
.else
        dec a
.endif
.endmacro

; Moves the leading side, `lead`, into the next column. out: A twice that cell.
.macro next_column forward, lead
        lda lead
        cell_end forward
        step_on forward
        sta lead
        to_index
.endmacro

; Reads the box's cells in a column until one is not empty, or is its last and a solid; and then
; branches to `something`, with X that cell. in: A and `column` twice its cell. out: A the property.
.macro scan_column column, something
        clc
        adc FEET_ROW
        sta ROW_END
        lda BOTTOM
        sec
        sbc TALL
        bcs :+
        lda #0
:       find_row
        adc column
        cmp ROW_END
        beq @last
@cell:  tax
        read_property
        bne something
        txa
        adc ROW_BYTES
        cmp ROW_END
        bcc @cell
@last:  tax
        read_property
        cmp #FIRST_SOLID
        bcs something
.endmacro

; out: A and FOOT_END, or a branch to `still` if the foot does not move.
.macro find_foot_end forward, still
        ldx RECORD
        lda a:OBJ_XPOS,x
        and #$00FF
        clc
        adc STRIDE_XVEL
        xba
.if forward
        and #$00FF
        beq still
.else
        bcs still
        ora #$FF00
.endif
        adc FOOT
        sta FOOT_END
.endmacro

; in: A the velocity after friction, `lead` the leading side.
.macro stride forward, lead
        sta STRIDE_XVEL
        xba
.if forward
        and #$00FF
        sec
.else
        ora #$FF00
        clc
.endif
        adc lead
        cmp GRID_WIDTH
        bcs @full
        to_index
        sta FAR_COLUMN
        lda BOTTOM
        bmi @above
        find_row
        sta FEET_ROW
        bit MODE
        bmi @slopes
@plain: lda STRIDE_XVEL
        cmp #$F800 - $F000 * forward
.if forward
        bcs @column
.else
        bcc @column
.endif
@look:  jmp _look_ahead
@column:
        next_column forward, lead
        cmp FAR_COLUMN
        beq @look
        jsr _read_column
        bcc @column
        jmp _stride_to_wall
@full:  jmp _end_stride

@above: stz BOTTOM              ; the top row's walls go on upward
        stz FEET_ROW
        lda #NO_SLOPE
        sta FOOT
        bra @plain

        ; If the box keeps its height, or the foot its cell, then no wall is met on the way that is
        ; not met at the end.
@slopes:
        lda FOOT
        to_index
        adc FEET_ROW
        tax
        cmp FOOT_CELL
        beq @known
        read_cell
        test_slope
        bcc @take
@no_slope:
        lda STRIDE_XVEL + 1
.if forward
        and #$00FF
        sec
.else
        ora #$FF00
        clc
.endif
        adc FOOT
        eor FOOT
        cmp #8
        bcs @cross_soon
        lda GROUND
        bne @on_ground
@clear: lda #NOT_WALKED
        sta HILL_CELL
        jmp _look_ahead
@on_ground:
        jsr _has_slope_below
        bcs @clear
        bra @leave
@cross_soon:
        lda GROUND
        bne @leave
        lda STRIDE_XVEL
        cmp #$F800 - $F000 * forward
.if forward
        bcs @leave
.else
        bcc @leave
.endif
        txa
        step_on forward
        step_on forward
        read_property
        test_slope
        bcs @clear
@leave: jsr _take_no_slope
        bra @far
@known: bit MIRROR
        bmi @no_slope
        bra @far
@still: lda #NO_SLOPE
        sta HILL_CELL
        jmp _look_ahead
@take:  jsr _take_foot
@far:   find_foot_end forward, @still
        ldy BOTTOM
        sty START_BOTTOM
        stz TOUCHED
        eor FOOT
        cmp #8
        bcs @walk
        lda GROUND
        bne @pushing
@apart: lda MIRROR
        bmi @walk
.if forward
        bne @at_once
.else
        beq @at_once
.endif
        lda FOOT
        step_on forward
        cmp FOOT_END
        beq @at_once
        ldy GROUND
        bne @walk
        jsr _meet_surface
        lda TOUCHED
        bne @downhill
        lda FOOT_END
        sta FOOT
        jmp _look_ahead
@at_once:
        lda FOOT_END
        sta FOOT
        jsr _meet_surface
        jmp _finish_stride

        ; A wall that stops the very first step leaves the box as it was.
@pushing:
        bit MIRROR
        bmi @walk
        lda lead
        step_on forward
        eor lead
        cmp #8
        bcc @apart
        lda FOOT
        step_on forward
        jsr _meet_surface
        jsr _read_wall_again
        bcc :+
        jmp _stride_to_wall
:       lda START_BOTTOM
        sta BOTTOM
        stz TOUCHED
        bra @apart

@downhill:
        lda START_BOTTOM
        sta BOTTOM
@walk:  lda lead
.if forward
        eor #7
        and #7
        sec
.else
        and #7
        eor #$FFFF
        clc
.endif
        adc FOOT
@leg:
.if 1 - forward
        bcs :+
        lda #0
:
.endif
        at_most forward, FOOT_END
        sta FOOT_STOP

        ; The first step in a cell is taken alone. The ground is then straight to its end.
@cell:  lda FOOT
.if forward
        inc a
        sta FOOT
.else
        dec FOOT
.endif
        bit #7
        beq @cross
@first: bit MIRROR
        bmi @open
@slope: lda FOOT
        jsr _meet_surface
        lda FOOT
        cmp FOOT_STOP
        beq @stopped
        cell_end forward
        at_most forward, FOOT_STOP
        sta FOOT
        jsr _meet_surface
        lda FOOT
        bra @crossed
@cross: lda FOOT_CELL
        clc
        adc #$FFFE - $FFFC * forward
        ldy #7 * forward
        jsr _enter_cell
        bra @first
@open:  lda GROUND
        ora TOUCHED
        beq @level
        jsr _step_down
        bcc @slope
@level: lda FOOT
        cell_end forward
        at_most forward, FOOT_STOP
        sta FOOT
@crossed:
        cmp FOOT_STOP
        bne @cell
@stopped:
        cmp FOOT_END
        beq @arrived
        next_column forward, lead
        jsr _read_column
        bcs @blocked
        lda FOOT
        adc #$FFF8 - $FFF0 * forward
        bra @leg
@blocked:
        ldx TOUCHED
        bne :+
        jmp _stride_to_wall
:       jmp _end_stride
@arrived:
.endmacro

_stride_right:
        stride 1, RIGHT
        jmp _finish_stride
_stride_left:
        stride 0, LEFT
_finish_stride:
        lda TOUCHED
        beq _look_ahead
        lda FAR_COLUMN
        jsr _read_column
        bcs @full
        ldx RECORD
        sta a:OBJ_TILEBPROP,x
        lda STRIDE_XVEL
        sta a:OBJ_XVEL,x
        bit a:OBJ_YVEL,x
        bmi @lifted
        lda TOUCHED
        sta a:OBJ_TILESTAND,x
        stz a:OBJ_YVEL,x
        lda BOTTOM
        jsr _place_bottom
        pld
        c_return
@full:  jmp _end_stride
@lifted:
        lda BOTTOM
        sec
        sbc START_BOTTOM
        clc
        adc a:OBJ_Y,x
        sta a:OBJ_Y,x
        pld
        c_return

_look_ahead:
        lda FAR_COLUMN
        scan_column FAR_COLUMN, @something
@clear: ldx RECORD
        sta a:OBJ_TILEBPROP,x
        lda STRIDE_XVEL
        sta a:OBJ_XVEL,x
        pld
        c_return
@something:
        ldy FAR_COLUMN
        sty COLUMN
        jsr _judge_column
        bcc @clear

; in: A the wall's property, in COLUMN.
_stride_to_wall:
        ldx RECORD
        sta a:OBJ_TILEBPROP,x
        lda COLUMN
        asl a
        asl a
        stop_at_column
        pld
        c_return

; As _end_stride, from a routine that the stride has called.
_leave_stride:
        pla
_end_stride:
        ldx RECORD
        jsr _fill_probe
        jmp _horizontal

; Reads the box's rows in a column, as _read_wall does; A is twice its cell. _judge_column is the
; rest of that, from the cell at X, whose property is in A.
; out: A the last property, and carry set if that stops the box; COLUMN.
_read_column:
        sta COLUMN
        scan_column COLUMN, _judge_column
        rts
_read_column_cell:
        tax
        read_property
_judge_column:
        cmp #FIRST_SOLID
        bcs @found
        cpx ROW_END
        bcc @next
        clc
@done:  rts
@next:  txa
        adc ROW_BYTES
        bra _read_column_cell
@found: bit MODE
        bpl @done
        cpx HILL_CELL
        bne @solid
        cpx ROW_END
        bne @solid
        bit FOOT
        bpl @hill
@solid: sec

        ; A solid with nothing before it is a wall, and any other must be inside a hill.
        sta LAST
        txa
        bit STRIDE_XVEL
        bmi :+
        sbc #4
:       inc a
        inc a
        read_property
        bne :+
        lda LAST
        sec
        rts
:       bit FOOT
        bmi @unusual
        lda HILL_CELL
        cmp #NOT_WALKED
        bne :+
        jsr _catch_up_foot
:       lda BOTTOM
        sta LINE_AT
        txa
@row:   cmp ROW_END
        bcs :+
        adc ROW_BYTES
        tay
        lda LINE_AT
        sbc #8 - 1
        sta LINE_AT
        tya
        bra @row
:       lda FOOT
        to_index
        eor #$FFFF
        sec
        adc COLUMN
        jsr _row_is_hill
        bcc @unusual
        cpx ROW_END
        bcc @next
@hill:  lda #0
        clc
        rts
@unusual:
        jmp _leave_stride

; As _read_column for FAR_COLUMN, if the box was touching a wall. If not, clears the carry.
_read_wall_again:
        ldx RECORD
        lda a:OBJ_TILEBPROP,x
        cmp #FIRST_SOLID
        bcs :+
        rts
:       lda FAR_COLUMN
        jmp _read_column

; Takes FOOT as far as objUpdateXY() will. Keeps X.
_catch_up_foot:
        ldy RECORD
        lda a:OBJ_XPOS,y
        and #$00FF
        clc
        adc STRIDE_XVEL
        xba
        and #$00FF
        bcs :+
        bit STRIDE_XVEL
        bpl :+
        ora #$FF00
:       clc
        adc FOOT
        sta FOOT
        lda #NO_SLOPE
        sta HILL_CELL
        rts

; Lets the slope that the foot is in, at the x in A, lift the box or hold it to the ground.
_meet_surface:
        find_surface BOTTOM
        cmp BOTTOM
        bcc _lift
        beq @touch
        ldx TOUCHED
        bne @follow
        ldx GROUND
        beq @done
@follow:
        sta BOTTOM
@touch: sty TOUCHED
@done:  rts

; Takes BOTTOM up to A, on to the ground in Y.
_lift:  sty TOUCHED
        tax
        sec
        sbc TALL
        bcc @unusual
        ora #7
        tay
        adc TALL                ; and 1
        dec a
        cmp BOTTOM
        stx BOTTOM
        bcc @new_row
        rts
@new_row:
        jsr _take_in_path
        tya
        find_row
        start_row
@cell:  read_cell
        cmp #FIRST_SOLID
        bcs @unusual
        next_cell @cell
        rts
@unusual:
        jmp _leave_stride

; Widens the box's columns to all that it passes through. Keeps Y.
_take_in_path:
        lda FAR_COLUMN
        cmp FIRST_COLUMN
        bcs :+
        sta FIRST_COLUMN
:       cmp LAST_COLUMN
        bcc :+
        sta LAST_COLUMN
:       rts

; The foot has entered the cell at offset A. in: Y the MIRROR of a slope that rises this way.
_enter_cell:
        cpy MIRROR
        bne @beside

        ; Off a slope's thick end, on to the next slope or the top of the hill.
        ldy BOTTOM
        cpy #8
        bcc @unusual
        sbc ROW_BYTES
        jsr _read_foot
        bcs @not_above
        lda #0
        sta LINE_AT
        jsr _find_surface
        cmp #7
        bne @unusual
@climb: lda FEET_ROW
        sec
        sbc ROW_BYTES
        sta FEET_ROW
        lda BOTTOM
        and #$FFF8
        dec a
        jmp _lift
@not_above:
        lda FOOT_CELL
        clc
        adc ROW_BYTES
        tax
        read_cell
        tay
        test_floor
        bcs @climb
        txa

        ; A box on the ground must not be left more than a pixel above a slope.
@beside:
        jsr _read_foot
        bcs @done
        lda GROUND
        ora TOUCHED
        beq @done
        lda BOTTOM
        sta LINE_AT
        jsr _find_surface
        sec
        sbc BOTTOM
        bcc @done
        cmp #2
        bcs @unusual
@done:  rts
@unusual:
        jmp _leave_stride

; in: X the foot's cell, which is kept.
; out: carry clear if the feet are on the top of a slope's cell.
_has_slope_below:
        lda BOTTOM
        inc a
        cmp GRID_HEIGHT
        bcs @done
        bit #7
        sec
        bne @done
        txa
        clc
        adc ROW_BYTES
        read_property
        test_slope
@done:  rts

; A box on the ground has its foot in no slope. out: carry clear if it has gone down into one.
_step_down:
        ldx FOOT_CELL
        jsr _has_slope_below
        bcc :+
        rts
:       txa
        adc ROW_BYTES
        jsr _read_foot
        lda BOTTOM
        inc a
        sta LINE_AT
        jsr _find_surface
        cmp LINE_AT
        bne @unusual
        sty TOUCHED
        jsr _take_in_path
        lda FEET_ROW
        clc
        adc ROW_BYTES
        sta FEET_ROW
        start_row
        jsr _find_floor
        bcs @unusual
        inc BOTTOM
        rts
@unusual:
        jmp _leave_stride
