; The vertical half of a call, for a box that is inside the map or above it. It works with the
; offsets of cells, and so needs few checks. Until it writes to the record, anything unusual can send
; it to _read_box, the full routine. thud_obj_strider.inc has the horizontal half.
;
; X is the record, or the offset of a cell.

RIGHT = WIDTH                   ; the box's last pixels
BOTTOM = HEIGHT
TALL = SPAN + 2                 ; pixels from its top to BOTTOM
FIRST_COLUMN = SLOPE_SCRATCH + 2        ; twice the cell
LAST_COLUMN = SLOPE_SCRATCH + 4
LOWEST = SLOPE_SCRATCH + 8      ; the last pixel row that a fall looks at
FALLEN = SLOPE_SCRATCH + 10     ; the position's fraction plus the new yvel

CELL_A_CALL = 8 * 256           ; a speed
FAR_ABOVE = $C000               ; between these, no sum of a y and a height changes sign by wrapping
TALLEST = $1000

; out: A the offset of the row that holds pixel row A. Clears the carry.
.macro find_row
        to_index
        tay
        lda a:thud_obj_rows,y
.endmacro

; in: A a row's offset, carry clear. out: X and ROW_END the first and last cells along the box.
.macro start_row
        tay
        adc LAST_COLUMN
        sta ROW_END
        tya
        adc FIRST_COLUMN
        tax
.endmacro

; out: A the property of the cell at offset X, with Z; carry clear.
.macro read_cell
        txy
        lda [CELLS],y
        and #TILE_BITS
        asl a
        tay
        lda [PROPERTIES],y
.endmacro

; out: A the offset of the foot's cell in the row that ends at ROW_END.
.macro foot_in_row
        lda FOOT
        to_index
        adc ROW_END
        sec
        sbc LAST_COLUMN
.endmacro

; in: Y twice a row. out: A the offset of the foot's cell in it.
.macro find_foot_cell
        lda FOOT
        to_index
        adc a:thud_obj_rows,y
.endmacro

.macro next_cell again
        cpx ROW_END
        inx
        inx
        bcc again
.endmacro

        .include "thud_obj_foot.inc"

; Reads the rest of a row under the box, as _read_floor does; _judge_row is for a cell that has been
; read, and is not empty. in: X and ROW_END; with slopes, _read_foot has read the foot's cell in the
; row, and LINE_AT is in it. out: A the last property, and carry set if that stops the box; HAZARD.
_find_floor:
        read_cell
        bne _judge_row
_next_floor:
        next_cell _find_floor
        clc
        rts
_judge_row:
        cmp #FIRST_SOLID
        bcs @floor
        cmp HAZARD
        beq _next_floor
        cmp #T_PLATE
        beq @floor
        bcs _next_floor
        cmp #T_LADDER
        beq @floor
        ldy HAZARD
        bne _next_floor
        cmp #T_FIRES
        beq :+
        cmp #T_SPIKE
        bne _next_floor
:       sta HAZARD
        bra _next_floor
@floor: bit MODE
        bpl @done
        cpx HILL_CELL
        beq @hill
        sta LAST
        lda PROPERTY
        test_floor
        bcs @stopped
        txa
        sec
        sbc FOOT_CELL
        jsr _row_is_hill
        bcs @hill
@stopped:
        lda LAST
        sec
@done:  rts
@hill:  lda #0
        bra _next_floor

_end_glide:
        ldx RECORD
        jmp _read_box

_glide_above:
        lda TOP
        cmp #FAR_ABOVE
        bcc _end_glide
        lda TALL
        cmp #TALLEST
        bcs _end_glide
        adc TOP
        bmi _glide_rows
        cmp GRID_HEIGHT
        bcc _glide_rows
        bra _end_glide

; in: A the mode, X the record.
_start_glide:
        use_page
        sta MODE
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
        bcs _end_glide
        cmp GRID_WIDTH
        bcs _end_glide
        sta RIGHT
        to_index
        sta LAST_COLUMN
        lda a:OBJ_Y,x
        adc a:OBJ_YOFS,x
        sta TOP
        lda a:OBJ_HEIGHT,x
        dec a
        sta TALL
        clc
        adc TOP
        bcs _glide_above
        cmp GRID_HEIGHT
        bcs _glide_above
_glide_rows:
        sta BOTTOM
        bit MODE
        bmi @slopes
        bvs _glide_top_down
        lda a:OBJ_YVEL,x
        bmi _glide_up
        beq @at_rest
        jmp _glide_down
@at_rest:
        jmp _glide_at_rest

        ; Some games press an object to the ground on every call, and then it only walks.
@standing:
        ldy MODE
        cpy #SLOPES
        bne @fall
        jmp _hike_from_record

@slopes:
        lda a:OBJ_WIDTH,x
        find_foot
        lda #NOWHERE
        sta FOOT_CELL
        lda a:OBJ_YVEL,x
        bmi _glide_up
        beq @at_rest
        ldy a:OBJ_TILESTAND,x
        bne @standing
@fall:  jmp _glide_down

_glide_top_down:
        lda a:OBJ_YVEL,x
        bmi _rise_by
        clc
        jmp _fall_by

_glide_up:
        clc
        adc a:thud_obj_gravity
_rise_by:
        sta FASTER
        lda a:OBJ_YVEL + 1,x
        ora #$FF00
        cmp #$FFF8
        bcc @leap
        dec a
        adc TOP
        bmi @sky
@row:   sta LINE_AT
        find_row
        start_row
@cell:  read_cell
        bne @something
@next:  next_cell @cell
@free:  ldx RECORD
        stz a:OBJ_TILEABOVE,x
@risen: sta a:OBJ_TILESPROP,x
        stz a:OBJ_TILESTAND,x
        stz GROUND
        lda FASTER
        sta a:OBJ_YVEL,x
        bpl @turned
        lda a:OBJ_YPOS,x
        and #$00FF
        clc
        adc FASTER
        bcs @across
        xba
        ora #$FF00
        adc BOTTOM
        sta BOTTOM
@across:
        jmp _stride_across
@full:  jmp _end_glide
@leap:  jsr _pass_rows
        bcc @row
        bra @full
@sky:   lda #0
        bra @free

        ; Gravity has turned it round.
@turned:
        lda a:OBJ_YPOS,x
        and #$00FF
        clc
        adc FASTER
        cmp #$0100
        bcs :+
        jmp _stride_across
:       jmp _glide_over_the_peak

@something:
        cmp #FIRST_SOLID
        bcs :+
        cmp #T_LADDER
        beq @free
        bra @next
:       tay
        bit MODE
        bpl @level

        ; Only a flat box has its head where a hill could be.
        lda RIGHT
        sbc LEFT
        lsr a
        adc #LOW_STEP + 1
        cmp TALL
        bcs @flat
@heavy: lda a:thud_obj_gravity
@ceiling:
        sta FASTER
        ldx RECORD
        lda LINE_AT
        ora #7
        inc a
        cmp TOP
        beq :+
        clc
        adc TALL
        cmp GRID_HEIGHT
        bcs @full
        sta BOTTOM
        jsr _place_bottom
:       tya
        sta a:OBJ_TILEABOVE,x
        jmp @risen
@level: bvc @heavy
        lda #0
        bra @ceiling
@flat:  sty LAST
        foot_in_row
        eor #$FFFF
        stx TO_SOLID
        sec
        adc TO_SOLID
        jsr _row_is_hill
        ldy LAST
        bcc @heavy
        lda #0
        jmp @next

; in: A minus the pixels that the head rises, over 8, and carry clear.
; out: A where it ends, and carry clear if every row before that one is empty.
_pass_rows:
        adc TOP
        sec
        bmi @done
        sta LOWEST
        ora #7
@row:   clc
        adc #8
        sta LINE_AT
        cmp TOP
        bcs @clear
        find_row
        start_row
@cell:  read_cell
        sec
        bne @done
        next_cell @cell
        lda LINE_AT
        bra @row
@clear: lda LOWEST
        clc
@done:  rts

; Gives the record at X the height of BOTTOM, which is in A.
_place_bottom:
        sec
        sbc TALL
        sec
        sbc a:OBJ_YOFS,x
        sta a:OBJ_Y,x
        rts

; A box that rose will now sink by A, in 256ths. That is safe if it is a pixel, the foot is in no slope,
; and any row that it enters is empty. If not, the full routine takes over from there.
_glide_over_the_peak:
        sta REACH
        cmp #$0200
        bcs @full
        lda BOTTOM
        bmi @full
        bit MODE
        bpl :+
        to_index
        tay
        find_foot_cell
        read_property
        test_slope
        bcc @full
:       inc BOTTOM
        lda BOTTOM
        bit #7
        bne @safe
        cmp GRID_HEIGHT
        bcs @full
        find_row
        start_row
@cell:  read_cell
        bne @full
        next_cell @cell
@safe:  ldx RECORD
        jmp _stride_across
@full:  lda REACH + 1
        and #$00FF
        sta REACH
        ldx RECORD
        jsr _fill_probe
        jmp _turn_round

; A box whose yvel is 0 stays where it is on a slope's surface; and with a hazard first under its
; feet, whatever else is in that row.
_glide_at_rest:
        bit MODE
        bpl @level
        lda BOTTOM
        bmi @fall
        sta LINE_AT
        to_index
        tay
        find_foot_cell
        tax
        read_cell
        test_slope
        bcs @level
        jsr _take_foot
        jsr _find_surface
        cmp BOTTOM
        bne @fall
        stz HAZARD
        jmp _land_in_row
@level: lda MODE
        lsr a
        bcc @fall
        lda a:thud_obj_gravity
        cmp #$0100
        bcs @fall
        ldx RECORD
        ldy HAZARD
        stz a:OBJ_TILEABOVE,x
        jsr _hurt
        jmp _stride_across
@fall:  ldx RECORD
        lda #0
        jmp _glide_down

_fall_outside:
        bit BOTTOM
        bpl :+
        tay
        bpl :+
        lda #0
        jmp _fall_freely
:       jmp _end_glide

; The feet leave the row that ends at A. A slope there may catch them first.
_leave_row:
        sta LINE_AT
        to_index
        tay
        find_foot_cell
        tax
        read_cell
        test_slope
        bcs :+
        jsr _take_foot
        jsr _find_surface
        cmp LOWEST
        bcs :+
        jmp _land_in_row
:       lda LINE_AT
        clc
        bra _enter_row

_glide_down:
        clc
        adc a:thud_obj_gravity
        cmp #FALL_CAP
        bcc _fall_by
        lda #FALL_CAP
        clc
_fall_by:
        sta FASTER
        stz HAZARD
        lda a:OBJ_YPOS,x
        and #$00FF
        adc FASTER
        sta FALLEN
        lda a:OBJ_YVEL,x
        adc #$0100
        cmp FALLEN
        bcs :+
        lda FALLEN
:       xba
        and #$00FF
        clc
        adc BOTTOM
        bcs _fall_outside
        cmp GRID_HEIGHT
        bcs _fall_outside
        sta LOWEST
        lda BOTTOM
        ora #7
        cmp LOWEST
        bcs _read_row           ; it enters no row, so the one that it is in is read
        bit MODE
        bmi _leave_row
_enter_row:
        adc #8
_read_row:
        sta LINE_AT
        find_row
        start_row
_scan_row:
        read_cell
        bne _something_below
        next_cell _scan_row
_row_passed:
        ldy LINE_AT
        cpy LOWEST
        bcs _fall_freely
        tya
        bra _enter_row

; in: A the last property read.
_fall_freely:
        ldx RECORD
        stz a:OBJ_TILEABOVE,x
        stz GROUND
        ldy HAZARD
        bne @hurt
        stz a:OBJ_TILESTAND,x
        sta a:OBJ_TILESPROP,x
        tay
        bne @touching
@fall:  lda FASTER
        sta a:OBJ_YVEL,x
        lda FALLEN + 1
@aim:   and #$00FF
        clc
        adc BOTTOM
        sta BOTTOM
        jmp _stride_across
@touching:
        lda a:OBJ_ACTION,x
        and #ACT_CLIMB
        beq @fall
        bra @hang
@hurt:  jsr _hurt
@hang:  lda a:OBJ_YPOS,x
        and #$00FF
        clc
        adc a:OBJ_YVEL,x
        xba
        bra @aim

_something_below:
        bit MODE
        bmi @sloped
        jsr _judge_row
        bcc _row_passed
        jmp _land_on_floor
@sloped:
        sta LAST
        stx TO_SOLID
        foot_in_row
        cmp TO_SOLID
        bne @apart
        lda LAST
        clc
        test_slope
        bcs @no_slope
        jsr _take_foot
        bra @slope
@apart: tay
        lda LAST
        cmp #FIRST_SOLID
        bcs :+
        cmp #T_PLATE + 1
        bcs @open
:       tya
        jsr _read_foot
        ldx TO_SOLID
        bcc @slope
        bra @judge
@open:  cpx ROW_END
        inx
        inx
        bcs @passed
        jmp _scan_row
@passed:
        jmp _row_passed
@no_slope:
        lda LAST
        sta PROPERTY
        jsr _take_no_slope
@judge: lda LAST
        jsr _judge_row
        bcc @passed
        bra _land_on_floor

        ; A slope comes before the row that the feet are in, and after one that they enter.
@slope: jsr _find_surface
        cmp LOWEST
        bcc @reached
        lda LAST
        jsr _judge_row
        bcs _land_on_floor
        jmp _row_passed
@reached:
        sta FALLEN
        eor BOTTOM
        cmp #8
        lda FALLEN
        bcc _land_in_row
        lda LAST
        jsr _judge_row
        bcs _land_on_floor
        sta LAST
        lda FALLEN
        bra _land_on_slope

; in: A the floor, in the row that ends at LINE_AT; carry set.
_land_on_floor:
        sta GROUND
        sta LAST
        lda LINE_AT
        sbc #8
        bcs _land
        jmp _end_glide

_land_in_row:
        ldx RECORD
        ldy a:OBJ_TILESPROP,x
        sty LAST
_land_on_slope:
        ldy PROPERTY
        sty GROUND

; in: A the new BOTTOM, GROUND and LAST.
_land:  ldx RECORD
        cmp BOTTOM
        beq @flush
        bcs @move
        tay                     ; a lift is simple if the head stays in its row
        sec
        sbc TALL
        eor TOP
        cmp #8
        bcs @full
        lda HAZARD
        bne @full
        tya
@move:  sta BOTTOM
        jsr _place_bottom
@flush: stz a:OBJ_YVEL,x
        stz a:OBJ_TILEABOVE,x
        ldy HAZARD
        bne @hurt
        lda GROUND
        sta a:OBJ_TILESTAND,x
        lda LAST
        sta a:OBJ_TILESPROP,x
        bra _stride_across
@full:  jmp _read_box
@hurt:  jsr _hurt

        .include "thud_obj_strider.inc"
