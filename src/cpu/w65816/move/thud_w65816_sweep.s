; The heart of the mover: finds the first line of cells that stops an edge. It reads maps of bytes
; or words, at any cell size, with their edges and edits. It uses the SNES's multiplier.
        .include "thud_w65816.inc"

        import thud_w65816_page
        export thud_w65816_select
        export thud_w65816_shape
        export thud_w65816_sweep_x
        export thud_w65816_sweep_y

WRMPYA = $4202
RDMPY = $4216

MAP_LEVEL = MAP_TABLE_BYTES + 4
SOLID = 15
EDIT_ROW = 2
EDIT_KIND = 4
EDIT_NEXT = 6

COL = SWEEP_SCRATCH
ROW = SWEEP_SCRATCH + 2
LAST_CELL = SWEEP_SCRATCH + 4
COUNT = SWEEP_SCRATCH + 6       ; cells after this one
ENTRY = SWEEP_SCRATCH + 8
TEMP = SWEEP_SCRATCH + 10
OTHER_TEMP = SWEEP_SCRATCH + 12
EDITS = SWEEP_SCRATCH + 14      ; a pointer
SOLID_TRAIT = SWEEP_SCRATCH + 18

; Makes a map the current one.
; in: A its address, Y its bank word; the direct page. Keeps X.
thud_w65816_select:
.if ABI_CC65
        phb
        phb
        ply
.endif
        cmp MAP
        bne @load
        cpy MAP + 2
        bne @load
        rtl
@load:  sta MAP
        sty MAP + 2
        phx
        ldy #MAP_TABLE_BYTES - 2
@copy:  lda [MAP],y
        tyx
        sta MAP_TABLE,x
        dey
        dey
        bpl @copy
        ldy #MAP_LEVEL
        ldx #MAP_CELLS
        jsr _load_pointer
        ldy #MAP_LEVEL + POINTER
        ldx #MAP_TRAITS
        jsr _load_pointer
        plx
        lda MAP_TRAIT_MASK
        bne @ready
        tdc
        ora #SOLID_TRAIT
        sta MAP_TRAITS
        stz MAP_TRAITS + 2
        lda #SOLID
        sta SOLID_TRAIT
@ready: lda MAP_KINDS
        sta PLAIN_KINDS
        lda MAP_NARROW_ROWS
        and MAP_TRAIT_MASK
        beq @quick
        lda MAP_MODE
        and #$8000
        ora MAP_EXTRA_SHIFT
        ora MAP_EXTRA_SHIFT + 2
        cmp #1
        lda #0
        bcs @quick
        lda MAP_SIZE + 2
        cmp #256 * 8
        bcc @quick
        lda #256 * 8
@quick: sta QUICK_HEIGHT
        stz EDITED
        stz SWEEP_DISTANCE
        rtl

; in: Y a pointer's offset in the map, X where it goes in the direct page.
_load_pointer:
        lda [MAP],y
        sta 0,x
.if FAR_POINTERS
        iny
        iny
        lda [MAP],y
.else
        lda MAP + 2
.endif
        sta 2,x
        rts

        .include "thud_w65816_cell.inc"

; in: A a trait. out: A its shape bits that matter on this axis, and Z if there are none.
.macro meet vertical
        bit SWEEP_PASSES
        beq :+
        and #$FF00
:       tsb SWEEP_MET
        and #(3 << (2 * vertical)) | SLOPE_SHAPES
.endmacro

; in: A from `meet`, ENTRY. out: A with a one-way side turned round if the cell is flipped. For a
; survey, a slope that is upside down counts in SWEEP_MET as a ceiling.
.macro unflip vertical
.if 1 - vertical
        cmp #SLOPE_FULL
        bcc :+
        tay
        lda ENTRY
        and MAP_FLIP + 2
        cmp #1
        tya
        bcc :+
        lda #SLOPE_CEILING
        tsb SWEEP_MET
        tya
:
.endif
        cmp #3 << (2 * vertical)
        bcs :+
        sta TEMP
        lda ENTRY
        and MAP_FLIP + 2 * vertical
        cmp #1
        lda TEMP
        bcc :+
        eor #3 << (2 * vertical)
:
.endmacro

; Turns the shape in A over if ENTRY is flipped on that axis.
.macro flip_shape vertical
        tay
        lda ENTRY
        and MAP_FLIP + 2 * vertical
        beq :+
        tya
        ldx #3 << (2 * vertical)
        ldy #$10 << vertical
        jsr _flip
        tay
:       tya
.endmacro

; in: A a shape, X an axis's sides, Y its flag in a slope.
_flip:  bit #SLOPE_SHAPES
        bne @turn
        sta OTHER_TEMP
        stx TEMP
        ldy #0
        and TEMP
        beq :+
        cmp TEMP
        beq :+
        txy
:       lda OTHER_TEMP
@turn:  sty TEMP
        eor TEMP
        rts

; One cell, on a map whose edges do not wrap.
; in: PIXEL, SWEEP_PASSES. out: A its shape, flips applied, with Z; its zones, and any slope, ORed
; into SWEEP_MET. Clobbers X and Y.
thud_w65816_shape:
        lda PIXEL + 2
        cmp QUICK_HEIGHT
        bcs @general
        lsr a
        lsr a
        lsr a
        xba
        ora MAP_STRIDE
        sta f:WRMPYA
        lda PIXEL
        cmp MAP_SIZE
        bcs @awkward
        lsr a
        lsr a
        lsr a
        clc
        adc f:RDMPY
        tay
        lda [MAP_CELLS],y
        and #$00FF
        cmp PLAIN_KINDS
        bcs @general
        asl a
        tay
        lda [MAP_TRAITS],y
        beq @done
        cmp #SOLID + 1
        bcs @trait
        tay
@done:  rtl
@awkward:
        jsr _trait_at
        bra @trait
@general:
        lda PIXEL
        cmp MAP_QUICK_WIDTH
        bcs @awkward
        to_cell 0
        sta COL
        lda PIXEL + 2
        cmp MAP_SIZE + 2
        bcs @awkward
        to_cell 1
        sta ROW
        jsr _find_cell
        txy
        lda [MAP_CELLS],y
        sta ENTRY
        and MAP_KIND_BITS
        cmp PLAIN_KINDS
        bcs @unusual
        and MAP_TRAIT_MASK
        asl a
        tay
        lda [MAP_TRAITS],y
        bne @trait
        rtl
@unusual:
        lda EDITED
        beq @done
        lda ENTRY
        jsr _trait_of
@trait: bit #$FF00
        beq @shape
        tay
        and #$FF00
        tsb SWEEP_MET
        bit SWEEP_PASSES
        bne @open
        tya
@shape: bit MAP_MODE
        bvs :+
        and #SOLID
:       bit MAP_MODE
        bmi @words
        and #$00FF
@met:   tsb SWEEP_MET
        ora #0
        rtl
@open:  lda #0
        rtl
@words: and #$00FF
        flip_shape 0
        flip_shape 1
        bra @met

; Reads lines of cells, from SWEEP_LINE on, while SWEEP_GAP is less than SWEEP_DISTANCE, and always
; reads the first. A vertical sweep's lines are rows.
; out: carry set if a cell stopped it, with A its bits of SWEEP_STOP. SLOPE_SHAPES among those mean
; a slope or an edge that wraps, which are the portable C's business. Clobbers X and Y.
.macro sweep vertical
        stz SWEEP_MET
@line:  lda SWEEP_LINE
.if vertical
        cmp MAP_SIZE + 2
.else
        cmp MAP_QUICK_WIDTH
.endif
        bcs @awkward
        to_cell vertical
.if vertical
        tax
        sta ROW
        lda SWEEP_FIRST
        cmp MAP_QUICK_WIDTH
        bcs @awkward
        adc SWEEP_SPAN
        cmp MAP_QUICK_WIDTH
        bcc @inside
.else
        sta COL
        lda SWEEP_FIRST
        cmp MAP_SIZE + 2
        bcs @awkward
        adc SWEEP_SPAN
        cmp MAP_SIZE + 2
        bcc @inside
.endif
@awkward:
        jmp @singly
@inside:
        to_cell (1 - vertical)
        sta LAST_CELL
        lda SWEEP_FIRST
        to_cell (1 - vertical)
.if vertical
        sta COL
.else
        tax
.endif
        eor #$FFFF
        sec
        adc LAST_CELL
        sta COUNT
        txa
        jsr _find_cell

@cell:  txy
        lda [MAP_CELLS],y
        and MAP_KIND_BITS
        cmp PLAIN_KINDS
        bcs @unusual
        and MAP_TRAIT_MASK
        asl a
        tay
        lda [MAP_TRAITS],y
        bne @something
@next:  dec COUNT
        bmi @clear
        txa
        clc
.if vertical
        adc MAP_CELL_BYTES
.else
        adc MAP_ROW_BYTES
.endif
        tax
        bra @cell

@clear: lda SWEEP_GAP
        sec
        adc MAP_MASK + 2 * vertical
        cmp SWEEP_DISTANCE
        bcc @onward
        clc
        rtl
@onward:
        sta SWEEP_GAP
        lda SWEEP_LINE
        adc SWEEP_WAY
        sta SWEEP_LINE
        jmp @line

@unusual:
        lda EDITED
        beq @next
        lda LAST_CELL
        sec
        sbc COUNT
        sta ROW - 2 * vertical
        txy
        lda [MAP_CELLS],y
        jsr _trait_of
        beq @next
        meet vertical
        beq @next
        bra @turn

@something:
        meet vertical
        beq @next
        cmp #3 << (2 * vertical)
.if vertical
        bcs @shaped
.else
        beq @shaped
.endif
        pha
        txy
        lda [MAP_CELLS],y
        sta ENTRY
        pla
@turn:  unflip vertical
@shaped:
        and SWEEP_STOP
        bne :+
        jmp @next
:
        tay
        lda LAST_CELL
        sec
        sbc COUNT
        sta SWEEP_HIT
        tya
        sec
        rtl

        ; The line leaves the map, or cells are under 8 pixels.
@singly:
        lda SWEEP_LINE
        sta PIXEL + 2 * vertical
        lda SWEEP_FIRST
        sta PIXEL + 2 - 2 * vertical
        and MAP_MASK + 2 - 2 * vertical
        clc
        adc SWEEP_SPAN
        ldy MAP_SHIFT + 2 - 2 * vertical
        jsr _shift
        sta COUNT
@single:
        jsr _trait_at
        bcs @wraps
        meet vertical
        beq @pass
        unflip vertical
        and SWEEP_STOP
        bne @stopped
@pass:  lda PIXEL + 2 - 2 * vertical
        sec
        adc MAP_MASK + 2 - 2 * vertical
        sta PIXEL + 2 - 2 * vertical
        dec COUNT
        bpl @single
        jmp @clear
@wraps: lda #SLOPE_SHAPES
        rtl
@stopped:
        tax
        lda PIXEL + 2 - 2 * vertical
        ldy MAP_SHIFT + 2 - 2 * vertical
@halve: cmp #$8000
        ror a
        dey
        bne @halve
        sta SWEEP_HIT
        txa
        sec
        rtl
.endmacro

thud_w65816_sweep_x:
        sweep 0

thud_w65816_sweep_y:
        sweep 1
