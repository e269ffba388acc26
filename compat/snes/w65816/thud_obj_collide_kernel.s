; The three map calls, as in thud_obj_collide.c. They have the kernel's direct page, and X is the
; record except while cells are read.
        .include "thud_obj_kernel.inc"

        import thud_obj_gravity
        import thud_obj_friction
        import thud_obj_friction_1d
        import thud_obj_cells
        import thud_obj_properties
        import thud_obj_width
        import thud_obj_height
        import thud_obj_rows
        import thud_obj_memory
        export thud_obj_adopt_map
        export thud_obj_collide_map
        export thud_obj_collide_map_1d
        export thud_obj_collide_map_slopes

FALL_CAP = 2560
TILE_BITS = $03FF
FIRST_SOLID = $0100
T_LADDER = 1
T_FIRES = 2
T_SPIKE = 4
T_PLATE = 8
FIRST_SLOPE = $20
SLOPE_COUNT = 6
ACT_CLIMB = $2000
ACT_DIE = $4000
ACT_BURN = $8000

; The map, from thud_obj_adopt_map().
CELLS = COLLIDE_SCRATCH
PROPERTIES = COLLIDE_SCRATCH + 4
GRID_WIDTH = COLLIDE_SCRATCH + 8
GRID_HEIGHT = COLLIDE_SCRATCH + 10
ROW_BYTES = COLLIDE_SCRATCH + 12
LIVE = COLLIDE_SCRATCH + 14     ; NOWHERE if the cells are in RAM, else 0

; ObjProbe. Each pair is X, then Y.
LEFT = COLLIDE_SCRATCH + 16
TOP = COLLIDE_SCRATCH + 18
WIDTH = COLLIDE_SCRATCH + 20
HEIGHT = COLLIDE_SCRATCH + 22
SPAN = COLLIDE_SCRATCH + 24     ; pixels after the first
FOOT = COLLIDE_SCRATCH + 28
MODE = COLLIDE_SCRATCH + 30
GAP = COLLIDE_SCRATCH + 32
LAST = COLLIDE_SCRATCH + 34
HAZARD = COLLIDE_SCRATCH + 36

RECORD = COLLIDE_SCRATCH + 38
FASTER = COLLIDE_SCRATCH + 40
GROUND = COLLIDE_SCRATCH + 42
REACH = COLLIDE_SCRATCH + 44
FOOT_SCRATCH = COLLIDE_SCRATCH + 46

NOWHERE = 1                     ; no column starts at an odd x

LINE_SCRATCH = COLLIDE_SCRATCH + 52
SLOPE_SCRATCH = COLLIDE_SCRATCH + 62
SLOPE_SEEN = COLLIDE_SCRATCH + 88       ; non-zero once a row under the feet may have had a slope

PLATFORM = 0                    ; MODE, for `bit` to put in N and V
TOP_DOWN = $4000
SLOPES = $8000
NO_HIKE = 2                     ; added to it once _hike has failed
ON_HAZARD = 1                   ; or if the box is flush on HAZARD, with yvel 0

        .include "thud_obj_walker.inc"

; out: A the whole pixels that objUpdateXY() will add to y.
.macro y_pixels
        lda a:OBJ_YPOS,x
        and #$00FF
        clc
        adc a:OBJ_YVEL,x
        xba
        and #$00FF
        bcs :+
        bit a:OBJ_YVEL,x
        bpl :+
        ora #$FF00
:
.endmacro

; Puts the probe at the height where objUpdateXY() will leave the object.
.macro aim
        lda a:OBJ_YVEL,x
        beq @aimed
        y_pixels
        clc
        adc TOP
        sta TOP
@aimed:
.endmacro

; in: A the box's width, and LEFT. out: FOOT.
.macro find_foot
        tay
        lsr a
        cpy #3
        adc LEFT
        sta FOOT
.endmacro

; Fills the probe from the record at X.
_fill_probe:
        lda a:OBJ_X,x
        clc
        adc a:OBJ_XOFS,x
        sta LEFT
        lda a:OBJ_Y,x
        clc
        adc a:OBJ_YOFS,x
        sta TOP
        lda a:OBJ_HEIGHT,x
        sta HEIGHT
        beq :+
        dec a
:       sta SPAN + 2
        lda a:OBJ_WIDTH,x
        sta WIDTH
        beq :+
        dec a
:       sta SPAN
        lda WIDTH
        find_foot
        stz SLOPE_SEEN
        stz HAZARD
        rts

_no_top_down:
        c_return

; void objCollidMap1D(u16 slot)
thud_obj_collide_map_1d:
        c_entry 1
        take_object _no_top_down
        lda a:thud_obj_friction_1d
        beq :+
        lda a:OBJ_XVEL,x
        jsr _brake_1d
        sta a:OBJ_XVEL,x
        lda a:OBJ_YVEL,x
        jsr _brake_1d
        sta a:OBJ_YVEL,x
:       lda a:OBJ_YVEL,x
        bmi @weightless
        cmp #FALL_CAP
        bcs @uncapped

@weightless:
        lda a:OBJ_TILESPROP,x   ; what it was touching, it likely still is
        ora a:OBJ_TILEBPROP,x
        ora a:thud_w65816_page + LIVE
        beq @apart
        lda #TOP_DOWN
        jmp _start_glide

        ; Top-down is flight with no gravity and no friction.
@apart:
        lda a:thud_obj_gravity
        pha
        lda a:thud_obj_friction
        pha
        stz a:thud_obj_gravity
        stz a:thud_obj_friction
        far_call _fly_top_down
        pla
        sta a:thud_obj_friction
        pla
        sta a:thud_obj_gravity
        c_return
@uncapped:
        use_page
        lda #TOP_DOWN
        sta MODE

; The full routine, for any box anywhere. in: MODE, X the record.
_read_box:
        stx RECORD
        stz a:OBJ_TILEABOVE,x
        jsr _fill_probe
        lda a:OBJ_YVEL,x
        bpl _fall
        jmp _rise

_fall:  bit MODE
        bvs @capped
        clc
        adc a:thud_obj_gravity
        cmp #FALL_CAP
        bcc @capped
        lda #FALL_CAP
@capped:
        sta FASTER
        lda a:OBJ_YPOS,x
        and #$00FF
        clc
        adc FASTER
        cmp a:OBJ_YVEL,x
        bcc @flush
        xba
        and #$00FF
        sta REACH
        eor a:OBJ_YVEL + 1,x
        and #$00FF
        bne @look
@flush: lda a:OBJ_YVEL + 1,x
        and #$00FF
        inc a
        sta REACH
@look:  lda a:OBJ_TILESPROP,x
        sta LAST
        jsr _sweep_down
        ldx RECORD
        bcs @land
        lda HAZARD
        bne @hurt
        stz GROUND
        stz a:OBJ_TILESTAND,x
        lda LAST
        sta a:OBJ_TILESPROP,x
        beq @gravity
        lda a:OBJ_ACTION,x
        and #ACT_CLIMB
        bne _horizontal
@gravity:
        lda FASTER
        sta a:OBJ_YVEL,x
        bra _horizontal

@land:  tay
        stz a:OBJ_YVEL,x
        lda GAP
        beq :+
        jsr _shift_down
:       lda HAZARD
        bne @hurt
        tya
        sta GROUND
        sta a:OBJ_TILESTAND,x
        lda LAST
        sta a:OBJ_TILESPROP,x
        bra _horizontal

@hurt:  tay
        jsr _hurt

_horizontal:
        lda a:OBJ_XVEL,x
        beq @done
        aim
        lda a:OBJ_XVEL,x
        bmi @left
        bit MODE
        bvs :+
        sec
        sbc a:thud_obj_friction
        bcc @halt
        sta a:OBJ_XVEL,x
:       xba
        and #$00FF
        inc a
        sta REACH
        bit MODE
        bpl :+
        jsr _walk_right
        bcs @right_wall
:       jsr _sweep_right
        bcc @clear
@right_wall:
        lda GAP
        bra @wall

@left:  bit MODE
        bvs :+
        clc
        adc a:thud_obj_friction
        bcs @halt
        sta a:OBJ_XVEL,x
:       xba
        ora #$FF00
        eor #$FFFF
        inc a
        sta REACH
        bit MODE
        bpl :+
        jsr _walk_left
        bcs @left_wall
:       jsr _sweep_left
        bcs @left_wall
@clear: ldx RECORD
        lda LAST
        sta a:OBJ_TILEBPROP,x
@done:  pld
        c_return

@left_wall:
        lda #0
        sec
        sbc GAP
@wall:  ldx RECORD
        clc
        adc LEFT
        sec
        sbc a:OBJ_XOFS,x
        sta a:OBJ_X,x
        lda LAST
        sta a:OBJ_TILEBPROP,x
@halt:  stz a:OBJ_XVEL,x
        pld
        c_return

; in: Y a hazard, X the record.
_hurt:  stz GROUND
        tya
        sta a:OBJ_TILESPROP,x
        cmp #T_FIRES
        beq :+
        lda #ACT_DIE
        bra @replace
:       lda #ACT_BURN
@replace:
        sta a:OBJ_ACTION,x
        rts

; Moves the object and the probe down by A pixels, or up. Keeps Y.
_shift_down:
        clc
        adc TOP
        sta TOP
        sec
        sbc a:OBJ_YOFS,x
        sta a:OBJ_Y,x
        rts

_rise:  stz GROUND
        stz a:OBJ_TILESTAND,x
        xba
        ora #$FF00
        eor #$FFFF
        inc a
        sta REACH
        jsr _sweep_up
        ldx RECORD
        bcc @free
        sta a:OBJ_TILEABOVE,x
        stz a:OBJ_YVEL,x
        lda #1
        clc
        sbc GAP
        jsr _shift_down
@free:  lda LAST
        sta a:OBJ_TILESPROP,x
        bit MODE
        bvs @done
        lda a:OBJ_YVEL,x
        clc
        adc a:thud_obj_gravity
        sta a:OBJ_YVEL,x
        bmi @done
        y_pixels
        tay
        beq @done
        sta REACH
        bra _turn_round
@done:  jmp _horizontal

; A box that rose will now sink by REACH, which must not take it into a floor.
_turn_round:
        jsr _sweep_down
        ldx RECORD
        bcc @done
        lda GAP
        bmi @done
        jsr _shift_down
        stz a:OBJ_YVEL,x
@done:  jmp _horizontal

; in and out: A a velocity, with its flags on the way in.
_brake_1d:
        bmi @back
        sec
        sbc a:thud_obj_friction_1d
        bcc @rest
        rts
@back:  clc
        adc a:thud_obj_friction_1d
        bcs @rest
        rts
@rest:  lda #0
        rts

        .include "thud_obj_lines.inc"
        .include "thud_obj_slopes.inc"
        .include "thud_obj_flyer.inc"
        .include "thud_obj_glider.inc"
        .include "thud_obj_hiker.inc"
