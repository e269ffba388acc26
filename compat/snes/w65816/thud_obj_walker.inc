; The way in to objCollidMap() and objCollidMapWithSlopes(). Most objects, most of the time, walk
; on level ground, and like Thud's bodies they then remember what they have read. What a slot
; remembers is true of a place in the map, whoever is in the slot, so nothing that a game writes to
; a record can make it wrong. Everything else goes on to _fly, _hike or _glide.
;
; Here the direct page is the caller's, X is the record and Y the slot.

; thud_obj_memory: tables by slot. The first eight are for a box of that top and height.
KNOWN_TOP = 0
KNOWN_HEIGHT = 2 * SLOTS
HEAD_ROW = 4 * SLOTS            ; byte offsets of rows
FLOOR_ROW = 6 * SLOTS
FLOOR_PROPERTY = 8 * SLOTS
FLOOR_AT = 10 * SLOTS           ; the x of a column in which FLOOR_PROPERTY is under the feet
CLEAR_AT = 12 * SLOTS           ; of one with no solid in the box's rows, and T_EMPTY in its last
LEVEL_AT = 14 * SLOTS           ; of one with a floor under the feet, and no slope on it
OPEN_LEFT = 16 * SLOTS          ; a rectangle of T_EMPTY cells, in pixels; the ends are exclusive
OPEN_RIGHT = 18 * SLOTS
OPEN_TOP = 20 * SLOTS
OPEN_BOTTOM = 22 * SLOTS
AIR_WAIT = 24 * SLOTS           ; calls until _fly looks again; negative for not at all

RUN_LIMIT = 16 * 256

.if ABI_CC65
        .import __RODATA_RUN__, __RODATA_SIZE__
.endif

; out: A what AIR_WAIT starts as.
.macro first_wait
        lda LIVE
        lsr a
        ror a
.endmacro

; void thud_obj_adopt_map(void)
thud_obj_adopt_map:
        c_entry 0
        use_page
        lda a:thud_obj_properties
        sta PROPERTIES
        lda a:thud_obj_height
        sta GRID_HEIGHT
        lda a:thud_obj_width
        sta GRID_WIDTH
        lsr a
        lsr a
        sta ROW_BYTES
        lda a:thud_obj_cells
        sta CELLS
.if FAR_POINTERS
        lda a:thud_obj_properties + 2
        sta PROPERTIES + 2
        lda a:thud_obj_cells + 2
        sta CELLS + 2

        ; ROM in every mapping: banks $C0 to $FF, and the top half of $00 to $3F and $80 to $BF.
        and #$00C0
        cmp #$00C0
        beq @rom
        and #$0040
        bne @live
        bit CELLS
        bmi @rom
.else
        ldy #WORK_RAM
        sty PROPERTIES + 2
        sty CELLS + 2
        sec
        sbc #__RODATA_RUN__
        cmp #__RODATA_SIZE__
        bcc @rom
.endif
@live:  lda #NOWHERE
        bra :+
@rom:   lda #0
:       sta LIVE

        ; Each slot now remembers a box of no height, which has no floor, and no rows of open air.
        ldx #2 * SLOTS - 2
@slot:  stz a:thud_obj_memory + KNOWN_HEIGHT,x
        lda #NOWHERE
        sta a:thud_obj_memory + FLOOR_AT,x
        stz a:thud_obj_memory + OPEN_LEFT,x
        lda #$FFFF
        sta a:thud_obj_memory + OPEN_RIGHT,x
        stz a:thud_obj_memory + OPEN_TOP,x
        stz a:thud_obj_memory + OPEN_BOTTOM,x
        first_wait
        sta a:thud_obj_memory + AIR_WAIT,x
        dex
        dex
        bpl @slot
        pld
        c_return

; Starts to remember a box whose feet are on the line between two rows.
; in: A and the carry TOP plus its height. out: carry set if it is not all inside the map.
_learn_rows:
        bcs @done
        cmp a:thud_w65816_page + GRID_HEIGHT
        bcs @done
        phx
        lsr a
        lsr a
        tax
        lda a:thud_obj_rows,x
        sta a:thud_obj_memory + FLOOR_ROW,y
        lda a:thud_w65816_page + TOP
        sta a:thud_obj_memory + KNOWN_TOP,y
        lsr a
        lsr a
        and #$FFFE
        tax
        lda a:thud_obj_rows,x
        sta a:thud_obj_memory + HEAD_ROW,y
        plx
        lda a:OBJ_HEIGHT,x
        sta a:thud_obj_memory + KNOWN_HEIGHT,y
        lda #NOWHERE
        sta a:thud_obj_memory + FLOOR_AT,y
        sta a:thud_obj_memory + CLEAR_AT,y
        sta a:thud_obj_memory + LEVEL_AT,y
        clc
@done:  rts

; in: A a cell's offset. out: A its property, with Z; carry clear. Clobbers Y.
.macro read_property
        tay
        lda [CELLS],y
        and #TILE_BITS
        asl a
        tay
        lda [PROPERTIES],y
.endmacro

; out: carry set if the property in A is a floor.
.macro test_floor
        cmp #FIRST_SOLID
        bcs :+
        cmp #T_PLATE
        beq :+
        cmp #T_LADDER
        beq :+
        clc
:
.endmacro

; Each of the next three reads one column. in: A its x. out: carry clear if it is as hoped.
.macro open_column
        use_page
        phy
        sta GAP
        lsr a
        lsr a
.endmacro

.macro start_column
        cmp a:thud_w65816_page + GRID_WIDTH
        bcc :+
        rts
:       open_column
.endmacro

.macro know_column table
        lda GAP
        ora LIVE                ; so a map in RAM is never known
        sta a:thud_obj_memory + table,y
        pld
        clc
        rts
.endmacro

_learn_floor:
        sta a:thud_w65816_page + GAP
        lda a:OBJ_HEIGHT,x
        bne :+
        sec
        rts
:       lda a:thud_w65816_page + GAP
        start_column
        adc a:thud_obj_memory + FLOOR_ROW,y
        read_property
        test_floor
        bcc _not_as_hoped
        ply
        sta a:thud_obj_memory + FLOOR_PROPERTY,y
        first_wait
        sta a:thud_obj_memory + AIR_WAIT,y
        know_column FLOOR_AT

_learn_level:
        start_column
        adc a:thud_obj_memory + FLOOR_ROW,y
        sta LAST
        read_property
        test_floor
        bcc _not_as_hoped
        lda LAST
        sbc ROW_BYTES
        read_property
        sbc #FIRST_SLOPE - 1
        cmp #SLOPE_COUNT
        bcc _not_as_hoped
        ply
        know_column LEVEL_AT

_not_as_hoped:
        ply
        pld
        sec
        rts

; out: carry clear if it has no solid, with A its last property. Else A is the first solid, with
; REACH its offset and GAP its x; or 0 outside the map.
_learn_clear:
        cmp a:thud_w65816_page + GRID_WIDTH
        bcc :+
        lda #0
        rts
:       open_column
        pha
        adc a:thud_obj_memory + FLOOR_ROW,y
        sta LAST
        pla
        adc a:thud_obj_memory + HEAD_ROW,y
@cell:  sta REACH
        read_property
        bne @something
        lda REACH
        adc ROW_BYTES
        cmp LAST
        bne @cell
        ply
        lda GAP
        ora LIVE
        sta a:thud_obj_memory + CLEAR_AT,y
        lda #0
        pld
        clc
        rts
@something:
        cmp #FIRST_SOLID
        bcs _not_as_hoped
        tay
        lda REACH
        adc ROW_BYTES
        cmp LAST
        bne @cell
        tya
        ply
        pld
        clc
        rts

; Whether the solid that _learn_clear has found might be inside a hill.
; in: A 2 if the foot is to its right, or -2. out: carry set if so.
_backs_on_to_something:
        use_page
        clc
        adc REACH
        read_property
        pld
        cmp #1
        rts

; in: A an x. out: carry clear if that column is known, or has now been found, to be level.
.macro need_level
        and #$FFF8
        cmp a:thud_obj_memory + LEVEL_AT,y
        clc
        beq :+
        jsr _learn_level
:
.endmacro

; in: A the velocity after friction, which has been stored. out: A the x of the column that the
; leading edge reaches.
.macro lead_column forward, sloped
.if sloped
        lda a:OBJ_XPOS,x
        and #$00FF
        clc
        adc a:OBJ_XVEL,x
        xba
.if forward
        and #$00FF
.else
        ora #$FF00
        bcc :+
        lda #0
:       clc
.endif
        adc a:thud_w65816_page + FOOT
        need_level
        bcs @undo
        lda a:OBJ_XVEL,x
.endif
        xba
.if forward
        and #$00FF
        adc a:thud_w65816_page + LEFT
        clc
        adc a:OBJ_WIDTH,x
.else
        ora #$FF00
        clc
        adc a:thud_w65816_page + LEFT
.endif
        and #$FFF8
.endmacro

.macro walk_on sloped
.if sloped
        jmp _hike
.else
        lda #PLATFORM
        jmp _start_glide
.endif
.endmacro

; in: A an x, and under the return address a velocity of 8 to 16 pixels. out: carry clear if 8 pixels
; take it into the column where it ends. If not, A is its x after those 8.
_eight_pixels_on:
        sta a:thud_w65816_page + GAP
        and #7
        clc
        adc 4,s                 ; the whole pixels
        clc
        adc #8
        and #$00FF
        cmp #8 + 8 + 7
        bcc @done
        lda 3,s
        asl a
        lda a:thud_w65816_page + GAP
        bcc :+
        sbc #16
        clc
:       adc #8
        sec
@done:  rts

; For a box that runs at 8 pixels a call or more, whose velocity after friction is in A and is kept.
; out: carry clear if that is under 16, and any column that its side passes right through is clear;
; and for _run_level, if any that its foot does is level.
_run_level:
        pha
        lda a:thud_w65816_page + FOOT
        jsr _eight_pixels_on
        bcc :+
        jsr _check_level
:       pla
        bcc _run
        rts
_run:   pha
        clc
        adc #RUN_LIMIT
        cmp #2 * RUN_LIMIT
        bcs @done
        cmp #RUN_LIMIT
        lda a:thud_w65816_page + LEFT
        bcc :+
        adc a:OBJ_WIDTH,x
        dec a
        dec a
:       jsr _eight_pixels_on
        bcc @done
        and #$FFF8
        jsr _learn_clear
@done:  pla
        rts

_check_level:
        need_level
        rts

; Stops the box at X against the wall whose x is in A.
.macro stop_at_column
        sec
        bit a:OBJ_XVEL,x
        bmi :+
        sbc a:OBJ_WIDTH,x
        bra @place
:       adc #8 - 1
@place: sec
        sbc a:OBJ_XOFS,x
        sta a:OBJ_X,x
        stz a:OBJ_XVEL,x
.endmacro

; Stops the box against what _learn_clear has found. in: A. out: carry set if it cannot tell.
_meet_wall_or_hill:
        tay
        beq _no_wall
        lda #2
        bit a:OBJ_XVEL,x
        bmi :+
        lda #$FFFE
:       jsr _backs_on_to_something
        bcc _stop_at_wall
        rts
_meet_wall:
        tay
        bne _stop_at_wall
_no_wall:
        sec
        rts
_stop_at_wall:
        lda a:thud_w65816_page + GAP
        stop_at_column
        clc
        rts

.macro walk_level mode, sloped, meet_wall, run
        lda a:OBJ_YVEL,x
        bne @in_the_air
        lda a:OBJ_Y,x
        adc a:OBJ_YOFS,x
        cmp a:thud_obj_memory + KNOWN_TOP,y
        bne @new_rows
        lda a:OBJ_HEIGHT,x
        cmp a:thud_obj_memory + KNOWN_HEIGHT,y
        bne @new_height
@rows:  lda a:OBJ_X,x
        clc
        adc a:OBJ_XOFS,x
        sta a:thud_w65816_page + LEFT
        and #$FFF8
        cmp a:thud_obj_memory + FLOOR_AT,y
        beq @floor
        jsr _learn_floor
        bcc @floor
        cmp #T_FIRES
        beq @hurt
        cmp #T_SPIKE
        bne @other
@hurt:  sta a:thud_w65816_page + HAZARD
        lda #mode + ON_HAZARD
        jmp _start_glide
@in_the_air:
        lda #mode
        jmp _fly
@new_height:
        lda a:thud_obj_memory + KNOWN_TOP,y
@new_rows:
        sta a:thud_w65816_page + TOP
        clc
        adc a:OBJ_HEIGHT,x
        bit #7
        bne @other
        jsr _learn_rows
        bcc @rows
@other: walk_on sloped

@floor:
.if sloped
        lda a:OBJ_WIDTH,x
        cmp #3
        bcc @other
        lsr a
        sec
        adc a:thud_w65816_page + LEFT
        sta a:thud_w65816_page + FOOT
        need_level
        bcs @other
.endif
        lda a:thud_obj_memory + FLOOR_PROPERTY,y
        sta a:OBJ_TILESTAND,x
        sta a:OBJ_TILESPROP,x
        stz a:OBJ_TILEABOVE,x
        lda a:OBJ_XVEL,x
        bmi @left
        beq @done
        sec
        sbc a:thud_obj_friction
        bcc @halt
        cmp #$0800
        bcc :+
        jsr run
        bcs @other
:       sta a:OBJ_XVEL,x
        lead_column 1, sloped
        cmp a:thud_obj_memory + CLEAR_AT,y
        bne @new_column
        stz a:OBJ_TILEBPROP,x
@done:  c_return
@halt:  stz a:OBJ_XVEL,x
        c_return

@new_column:
        jsr _learn_clear
        sta a:OBJ_TILEBPROP,x
        bcc @done
        jsr meet_wall
        bcc @done
@undo:  lda a:OBJ_XVEL,x
        bmi :+
        clc
        adc a:thud_obj_friction
        bra @again
:       sec
        sbc a:thud_obj_friction
@again: sta a:OBJ_XVEL,x
@fast:  walk_on sloped

@left:  clc
        adc a:thud_obj_friction
        bcs @halt
        cmp #$F800
        bcs :+
        jsr run
        bcs @fast
:       sta a:OBJ_XVEL,x
        lead_column 0, sloped
        cmp a:thud_obj_memory + CLEAR_AT,y
        bne @new_column
        stz a:OBJ_TILEBPROP,x
        c_return
.endmacro

_no_walker:
        c_return

; void objCollidMap(u16 slot)
thud_obj_collide_map:
        c_entry 1
        take_object _no_walker
        walk_level PLATFORM, 0, _meet_wall, _run

_no_hiker:
        c_return

; void objCollidMapWithSlopes(u16 slot)
thud_obj_collide_map_slopes:
        c_entry 1
        take_object _no_hiker
        walk_level SLOPES, 1, _meet_wall_or_hill, _run_level
