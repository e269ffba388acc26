; Reading lines of cells and looking ahead, as in thud_obj_sweep.c.

LINE_AT = LINE_SCRATCH          ; the pixel row or column that is being read
COUNT = LINE_SCRATCH + 2        ; cells after this one
ENTRY = LINE_SCRATCH + 4
EDGE = LINE_SCRATCH + 6         ; the first pixel past the side that is looked from
ROW_END = LINE_SCRATCH + 8      ; the offset of a row's last cell, plus 1

; A pixel inside the map as twice its cell. Clears the carry.
.macro to_index
        and #$FFF8
        lsr a
        lsr a
.endmacro

; in: X, Y a pixel. out: A its property, and ENTRY. Keeps X.
.macro find_property
        lda #0
        cpx GRID_WIDTH
        bcs :+
        cpy GRID_HEIGHT
        bcs :+
        tya
        to_index
        tay
        txa
        to_index
        adc a:thud_obj_rows,y
        tay
        lda [CELLS],y
        sta ENTRY
        and #TILE_BITS
        asl a
        tay
        lda [PROPERTIES],y
:
.endmacro

; The same, with Z.
_property:
        find_property
        tay
        rts

; out: X, Y the pixel that a row is being read at.
_row_pixel:
        lda COUNT
        asl a
        asl a
        asl a
        eor #$FFFF
        sec
        adc LEFT
        clc
        adc SPAN
        tax
        ldy LINE_AT
        rts

; The same for a column. Walls go on above the map.
_column_pixel:
        lda COUNT
        asl a
        asl a
        asl a
        eor #$FFFF
        sec
        adc TOP
        clc
        adc SPAN + 2
        bpl :+
        lda #0
:       tay
        ldx LINE_AT
        rts

; Each of the three judges a property that is not 0.
; in: A. out: A what the cell counts as, and carry set if it stops the box. Keeps X.
_judge_floor:
        test_floor
        bcs @floor
        cmp #T_FIRES
        beq @hazard
        cmp #T_SPIKE
        beq @hazard
        ldy MODE
        bpl @open
        sty SLOPE_SEEN
        bra @open
@hazard:
        ldy HAZARD
        bne @open
        sta HAZARD
@open:  clc
@done:  rts
@floor: bit MODE
        bpl @done
        pha
        phx
        jsr _row_pixel
        jsr _hill_below
        bra _unless_hill

_judge_ceiling:
        cmp #FIRST_SOLID
        bcs @solid
        cmp #T_LADDER
        clc
        bne @done
        stz COUNT
@done:  rts
@solid: bit MODE
        bpl @done
        pha
        phx
        jsr _row_pixel
        jsr _hill
        bra _unless_hill

_judge_wall:
        cmp #FIRST_SOLID
        bcc @done
        bit MODE
        bmi :+
@done:  rts
:       pha
        phx
        jsr _column_pixel
        jsr _hill
_unless_hill:
        plx
        pla
        bcs _no_cell
        sec
        rts
_no_cell:
        lda #0
        clc
        rts

; Counts the cells of a row (or a column) along the box, after the first.
.macro count_cells row
        lda LEFT + 2 - 2 * row
        and #7
        clc
        adc SPAN + 2 - 2 * row
        lsr a
        lsr a
        lsr a
        sta COUNT
.endmacro

; Reads a line that leaves the map, a cell at a time.
.macro read_singly row, judge
        count_cells row
@single:
.if row
        jsr _row_pixel
.else
        jsr _column_pixel
.endif
        jsr _property
        clc
        beq :+
        jsr judge
        bcs @end
:       dec COUNT
        bpl @single
        bra @end
@outside:
        lda #0
        clc
        bra @end
.endmacro

; The three routines that follow read the cells along the box in one row or column.
; in: A its pixel. out: A and LAST the last property, and carry set if that stops the box.
.macro read_row judge
        sta LINE_AT
        cmp GRID_HEIGHT
        bcs @outside
        to_index
        tay
        lda LEFT
        clc
        adc SPAN
        bcs @singly
        cmp GRID_WIDTH
        bcs @singly
        to_index
        sec
        adc a:thud_obj_rows,y
        sta ROW_END
        lda LEFT
        to_index
        adc a:thud_obj_rows,y
        tax
@cell:  txy
        lda [CELLS],y
        and #TILE_BITS
        asl a
        tay
        lda [PROPERTIES],y
        bne @something
@next:  inx
        inx
        cpx ROW_END
        bcc @cell
        clc
@end:   sta LAST
        rts

@something:
        cmp #FIRST_SOLID
        bcc :+
        bit MODE
        bpl @end
:       tay
        txa
        eor #$FFFF
        sec
        adc ROW_END
        lsr a
        sta COUNT
        tya
        jsr judge
        bcs @end
        ldy COUNT
        bne @next
        bra @end
@singly:
        read_singly 1, judge
.endmacro

_read_floor:
        read_row _judge_floor
_read_ceiling:
        read_row _judge_ceiling

_read_wall:
        sta LINE_AT
        cmp GRID_WIDTH
        bcs @outside
        to_index
        tax
        lda TOP
        clc
        adc SPAN + 2
        bcs @singly
        cmp GRID_HEIGHT
        bcs @singly
        ora #7
        sec
        sbc TOP
        lsr a
        lsr a
        lsr a
        sta COUNT
        lda TOP
        to_index
        tay
        txa
        clc
        adc a:thud_obj_rows,y
@cell:  tax
        read_property
        bne @something
@next:  dec COUNT
        bmi @end
        txa
        adc ROW_BYTES
        bra @cell
@something:
        jsr _judge_wall
        bcc @next
@end:   sta LAST
        rts
@singly:
        read_singly 0, _judge_wall

; in: A minus the pixels to lift the box by. out: carry set if it has no room. Keeps LAST.
_no_head_room:
        clc
        adc TOP
        tay
        eor TOP
        cmp #8
        bcc :+
        pei (LAST)
        tya
        jsr _read_ceiling
        pla
        sta LAST
:       rts

; out: A the nearest pixel of the line that is GAP away.
.macro line_at forward
        lda EDGE
.if forward
        clc
        adc GAP
.else
        sec
        sbc GAP
.endif
.endmacro

; Looks REACH pixels past one side.
; out: carry set if the box is stopped, with A the property and GAP the pixels to it; LAST.
.macro look_ahead vertical, forward, read
        lda LEFT + 2 * vertical
.if forward
        clc
        adc WIDTH + 2 * vertical
        sta EDGE
        eor #$FFFF
.else
        dec a
        sta EDGE
.endif
        inc a
        and #7
.if vertical & forward
        bit MODE
        bpl @level
        pha
        ora #$FFF8
        jsr _reach_slope
        ply
        bcs @done
        tya
@level:
.endif
        cmp REACH
        bcc @enter

        ; It enters no line, so the one that it is in is read.
        ora #$FFF8
        sta GAP
        line_at forward
.if vertical & forward
        jsr read
        bcc @done
        ldy HAZARD
        bne @open
        cmp #FIRST_SOLID
        bcs @done
        lda GAP
        jsr _no_head_room
        bcs @open
        lda LAST
        sec
@done:  rts
@open:  clc
        rts
.else
        jmp read
.endif

@enter: sta GAP
        line_at forward
        jsr read
        bcs @stopped
.if vertical & forward
        lda SLOPE_SEEN
        beq :+
        lda GAP
        jsr _reach_slope
        bcs @stopped
:
.endif
        lda GAP
        adc #8
        cmp REACH
        bcc @enter
        clc
@stopped:
        rts
.endmacro

_sweep_left:
        look_ahead 0, 0, _read_wall
_sweep_right:
        look_ahead 0, 1, _read_wall
_sweep_up:
        look_ahead 1, 0, _read_ceiling
_sweep_down:
        look_ahead 1, 1, _read_floor
