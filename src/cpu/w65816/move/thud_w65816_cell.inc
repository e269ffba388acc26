; Finding one cell of the current map, and its trait.

; A >>= Y, for Y above 0.
_shift: lsr a
        dey
        bne _shift
        rts

; From a pixel inside the map to its cell, for cells of 8 pixels and more. Clobbers Y.
.macro to_cell vertical
        lsr a
        lsr a
        lsr a
        ldy MAP_EXTRA_SHIFT + 2 * vertical
        beq :+
        jsr _shift
:
.endmacro

; in: A a row, COL. out: X the cell's offset in bytes.
_find_cell:
        cmp MAP_NARROW_ROWS
        bcs @wide
        xba
        ora MAP_STRIDE
        sta f:WRMPYA
        lda COL                 ; these instructions last the multiplier's 8 cycles
        clc
        adc f:RDMPY
@scale: bit MAP_MODE
        bpl :+
        asl a
:       tax
        rts

        ; No map has over 65,536 cells, so the smaller factor is one byte.
@wide:  ldx MAP_STRIDE
        cmp #256
        bcc :+
        tax
        lda MAP_STRIDE
:       stx TEMP
        xba
        sep #$20
        .a8
        lda TEMP + 1
        rep #$20
        .a16
        sta f:WRMPYA
        and #$FF00
        sta OTHER_TEMP
        lda f:RDMPY
        xba
        and #$FF00
        clc
        adc COL
        tax
        lda TEMP
        and #$00FF
        ora OTHER_TEMP
        sta f:WRMPYA
        txa
        clc
        nop
        adc f:RDMPY
        bra @scale

; The trait at PIXEL, wherever that is.
; out: A, and ENTRY for its flip bits; or carry set if it is past an edge that wraps.
_trait_at:
        stz ENTRY
        lda #0
        ldx PIXEL
        cpx MAP_SIZE
        bcc @within
        lda #SIDE_RIGHT
        ldx PIXEL
        bpl @within
        lda #SIDE_LEFT
@within:
        ldx PIXEL + 2
        cpx MAP_SIZE + 2
        bcc @edges
        ldx PIXEL + 2
        bmi :+
        ora #SIDE_BOTTOM
        bra @edges
:       ora #SIDE_TOP
@edges: tax
        bne @outside

        lda PIXEL
        ldy MAP_SHIFT
        jsr _shift
        sta COL
        lda PIXEL + 2
        ldy MAP_SHIFT + 2
        jsr _shift
        sta ROW
        jsr _find_cell
        txy
        lda [MAP_CELLS],y
        jsr _trait_of
        clc
        rts

@outside:
        bit MAP_WRAPPING_EDGES
        bne @wraps
        and MAP_SOLID_EDGES
        bne @solid
        lda SWEEP_LINE          ; the end of the world is solid
        bit SWEEP_WAY
        bpl :+
        eor #$FFFF
:       cmp #$8000
        beq @solid
@open:  lda #0
        clc
        rts
@solid: lda #SOLID
        clc
        rts
@wraps: sec
        rts

; in: A what the level stores at COL, ROW. out: A the trait there, and ENTRY for its flip bits.
; Keeps X.
_trait_of:
        sta ENTRY
        and MAP_KIND_BITS
        ldy EDITED
        beq @kind
        tay
        sep #$21
        sbc EDITED_RANGE
        cmp EDITED_RANGE + 1
        rep #$20
        beq @suspect
        bcs @stored
@suspect:
        phy
        phx
        jsr _edited_kind
        plx
        ply
        bcc @stored
        stz ENTRY
        tay
@stored:
        tya
@kind:  cmp MAP_KINDS
        bcs @open
        and MAP_TRAIT_MASK
        asl a
        tay
        lda [MAP_TRAITS],y
        rts
@open:  lda #0
        rts

LAST_CHAIN = 63

; in: COL, ROW. out: carry set, and A the kind, if that cell has been edited.
_edited_kind:
        lda ROW
        asl a
        asl a
        asl a
        adc ROW
        clc
        adc COL
        and #LAST_CHAIN
        clc
        adc #EDITS_CHAINS
        adc MAP_EDITS_AT
        tay
        lda [MAP],y
        and #$00FF
        beq @none
        pha
        ldy MAP_EDITS_AT
        ldx #EDITS
        jsr _load_pointer
        pla
@edit:  dec a
.if ABI_CC65
        sta TEMP
.endif
        asl a
        asl a
        asl a
.if ABI_CC65
        sec                     ; it does not pad an edit to 8 bytes
        sbc TEMP
.endif
        tay
        lda [EDITS],y
        iny
        iny
        cmp COL
        bne @other
        lda [EDITS],y
        cmp ROW
        bne @other
        iny
        iny
        lda [EDITS],y
        rts
@other: tya
        clc
        adc #EDIT_NEXT - EDIT_ROW - 1
        tay
        lda [EDITS],y
        xba
        and #$00FF
        bne @edit
@none:  clc
        rts
