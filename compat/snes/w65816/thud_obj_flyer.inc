; Objects in the open air. If every cell that a call could read is T_EMPTY, only the velocity
; changes. A slot remembers the last such rectangle, and reads only the cells beyond it.

AIR_LEFT = LINE_SCRATCH         ; pixels that the call could read
AIR_RIGHT = LINE_SCRATCH + 2    ; the last one
AIR_TOP = LINE_SCRATCH + 4
AIR_BOTTOM = LINE_SCRATCH + 6
BRAKED = LINE_SCRATCH + 8       ; xvel after friction

STRIP_FIRST = SLOPE_SCRATCH     ; offsets of cells: a strip's top left...
STRIP_LAST = SLOPE_SCRATCH + 2  ; ...and both ends of the lowest row that is yet to be read
STRIP_END = SLOPE_SCRATCH + 4
AIR_SLOT = SLOPE_SCRATCH + 6

LONGEST_SIDE = 32               ; beyond these, the lines along the box are sooner read
FASTEST = 16 * 256
FAST_FALL = 6 * 256             ; straight down, this leaves too little to remember
LEAP = $FE80                    ; a take-off that is any slower soon lands again
GROUNDED = $8000                ; as AIR_WAIT: until it next walks on level ground
RETRY_AFTER = 15                ; calls: what was in the way is likely to stay there

; in: A the box's first pixel, less the reach behind it; REACH the pixels of reach on both sides.
.macro bound_air first, size
        sta first
        lda a:size,x
        dec a
        cmp #LONGEST_SIDE
        bcs _give_up_flight
        adc REACH
        adc first
        bcs _give_up_flight
        sta first + 2
.endmacro

; Returns as a C function does.
_fly_top_down:
.if ABI_OPENSNES
        phb
.endif
        lda #TOP_DOWN

; in: A the mode, X the record, Y the slot.
_fly:   use_page
        sta MODE
        lda a:thud_obj_memory + AIR_WAIT,y
        bne @wait
@look:  lda a:OBJ_YVEL,x
        bpl @falling
        cmp #$FFFF - FASTEST
        bcc @closer
        clc
        adc a:thud_obj_gravity
        bcs @closer
        sta FASTER
        lda a:OBJ_YVEL + 1,x
        ora #$FF00
        eor #$FFFF
        inc a
        sta REACH
        lda a:OBJ_Y,x
        adc a:OBJ_YOFS,x
        sec
        sbc REACH
        bra @rows
@take_off:
        lda a:OBJ_YVEL,x
        bpl @closer
        cmp #LEAP
        bcs @stay_low
        lda a:OBJ_TILEBPROP,x
        bne @closer
        sta a:thud_obj_memory + AIR_WAIT,y
        bra @look
@stay_low:
        lda #GROUNDED
        sta a:thud_obj_memory + AIR_WAIT,y
        bra @closer
@wait:  bmi @closer
        dec a
        beq @waited
@count: sta a:thud_obj_memory + AIR_WAIT,y
        lda a:OBJ_TILESTAND,x
        bne @take_off
@closer:
        jmp _glide
@waited:
        lda a:OBJ_TILESPROP,x
        ora a:OBJ_TILEBPROP,x
        beq @count
        lda #RETRY_AFTER        ; it is still touching something
        bra @count

@falling:
        clc
        adc a:thud_obj_gravity
        cmp #FAST_FALL
        bcc @fall
        cmp #FALL_CAP
        bcc :+
        lda #FALL_CAP
        cmp a:OBJ_YVEL,x
        bcc @closer
:       sta FASTER
        lda a:OBJ_XVEL,x
        beq @closer
        lda FASTER
@fall:  sta FASTER
        xba
        and #$00FF
        inc a
        sta REACH
        lda a:OBJ_Y,x
        clc
        adc a:OBJ_YOFS,x
@rows:  bound_air AIR_TOP, OBJ_HEIGHT
        bra _fly_across
_give_up_flight:
        lda #RETRY_AFTER
        sta a:thud_obj_memory + AIR_WAIT,y
        jmp _glide

_fly_across:
        lda a:OBJ_XVEL,x
        bmi @left
        beq @still
        sec
        sbc a:thud_obj_friction
        bcc @still
        cmp #FASTEST
        bcs @closer
        sta BRAKED
        xba
        and #$00FF
        inc a
        sta REACH
        lda a:OBJ_X,x
        bra @columns
@closer:
        jmp _glide
@still: stz BRAKED
        stz REACH
        lda a:OBJ_X,x
        bra @columns
@left:  clc
        adc a:thud_obj_friction
        bcs @still
        cmp #$FFFF - FASTEST
        bcc @closer
        sta BRAKED
        xba
        ora #$FF00
        eor #$FFFF
        inc a
        sta REACH
        lda a:OBJ_X,x
        sec
        sbc REACH
@columns:
        clc
        adc a:OBJ_XOFS,x
        bound_air AIR_LEFT, OBJ_WIDTH

        cmp a:thud_obj_memory + OPEN_RIGHT,y
        bcs _learn_air
        lda AIR_LEFT
        cmp a:thud_obj_memory + OPEN_LEFT,y
        bcc _learn_air
        lda AIR_BOTTOM
        cmp a:thud_obj_memory + OPEN_BOTTOM,y
        bcs _learn_air
        lda AIR_TOP
        cmp a:thud_obj_memory + OPEN_TOP,y
        bcc _learn_air
_in_the_open:
        lda FASTER
        sta a:OBJ_YVEL,x
        lda BRAKED
        sta a:OBJ_XVEL,x
        stz a:OBJ_TILESTAND,x
        stz a:OBJ_TILEABOVE,x
        stz a:OBJ_TILESPROP,x
        lda REACH
        beq :+
        stz a:OBJ_TILEBPROP,x
:       pld
        c_return

; Narrows one axis of the air to what is not known yet.
; in: Y the slot. out: X and A its first and last pixels, or a branch to @known.
.macro find_unknown first, open_first, open_end
        lda first
        tax
        cmp a:thud_obj_memory + open_first,y
        bcc @before
        cmp a:thud_obj_memory + open_end,y
        bcs @to_last
        lda first + 2
        cmp a:thud_obj_memory + open_end,y
        bcc @known
        ldx a:thud_obj_memory + open_end,y
        bra @unknown
@before:
        lda first + 2
        cmp a:thud_obj_memory + open_end,y
        bcs @unknown
        cmp a:thud_obj_memory + open_first,y
        bcc @unknown
        lda a:thud_obj_memory + open_first,y
        dec a
        bra @unknown
@to_last:
        lda first + 2
@unknown:
.endmacro

; in: X and A the first and last pixel rows of a strip.
.macro choose_rows
        to_index
        tay
        lda a:thud_obj_rows,y
        sta STRIP_LAST
        txa
        to_index
        tay
        lda a:thud_obj_rows,y
        sta STRIP_FIRST
.endmacro

; in: X and A its first and last pixel columns. Branches to _not_open unless every cell is T_EMPTY.
.macro read_strip
        to_index
        adc STRIP_LAST
        sta STRIP_END
        txa
        to_index
        tax
        adc STRIP_FIRST
        sta STRIP_FIRST
        txa
        adc STRIP_LAST
@row:   sta STRIP_LAST
        tax
@cell:  txy
        lda [CELLS],y
        and #TILE_BITS
        asl a
        tay
        lda [PROPERTIES],y
        bne _not_open
        cpx STRIP_END
        inx
        inx
        bcc @cell
        lda STRIP_FIRST
        cmp STRIP_LAST
        bcs @read
        lda STRIP_END
        sbc ROW_BYTES           ; and 1
        inc a
        sta STRIP_END
        lda STRIP_LAST
        sbc ROW_BYTES
        bra @row
@read:  ldy AIR_SLOT
.endmacro

_no_air:
        jmp _not_open

_learn_air:
        stx RECORD
        sty AIR_SLOT
        lda a:OBJ_TILEBPROP,x   ; a wall that it was touching, it likely still is
        bne _no_air
        lda AIR_RIGHT
        cmp GRID_WIDTH
        bcs _no_air
        lda AIR_BOTTOM
        cmp GRID_HEIGHT
        bcs _no_air
        find_unknown AIR_TOP, OPEN_TOP, OPEN_BOTTOM
        choose_rows
        ldx AIR_LEFT
        lda AIR_RIGHT
        read_strip
@known: bra _learn_columns

_not_open:
        ldx AIR_SLOT
        lda #RETRY_AFTER
        sta a:thud_obj_memory + AIR_WAIT,x
        ldx RECORD
        jmp _glide

_learn_columns:
        find_unknown AIR_LEFT, OPEN_LEFT, OPEN_RIGHT
        pha
        phx
        ldx AIR_TOP
        lda AIR_BOTTOM
        choose_rows
        plx
        pla
        read_strip
@known: ldx RECORD
        lda AIR_LEFT
        and #$FFF8
        sta a:thud_obj_memory + OPEN_LEFT,y
        lda AIR_RIGHT
        ora #7
        inc a
        sta a:thud_obj_memory + OPEN_RIGHT,y
        lda AIR_TOP
        and #$FFF8
        sta a:thud_obj_memory + OPEN_TOP,y
        lda AIR_BOTTOM
        ora #7
        inc a
        sta a:thud_obj_memory + OPEN_BOTTOM,y
        jmp _in_the_open
