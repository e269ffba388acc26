; thud_move(), thud_move_x() and thud_move_y(), step for step as in thud_move.c. The portable C
; takes over, before anything has changed, on a map that is not of bytes or words, and where edges
; wrap for an axis that reaches one or meets a slope.
;
; Throughout, X is the body, the data bank is the body's, and the direct page is the kernel's.
        .include "thud_w65816.inc"

        import thud_w65816_page
        import thud_w65816_select
        import thud_w65816_shape
        import thud_w65816_sweep_x
        import thud_w65816_sweep_y
        import thud_move_c
        import thud_move_x_c
        import thud_move_y_c
        export thud_move
        export thud_move_x
        export thud_move_y

BLOCKED = MOVE_SCRATCH          ; sides, and these flags
BODY = MOVE_SCRATCH + 2
NEXT_SUPPORT = MOVE_SCRATCH + 4 ; non-zero if the column being entered has a floor under the feet
CHANGE = MOVE_SCRATCH + 6       ; a revision
CHANGES_KEPT = 8
ONLY_X = $8000
STEPPED = $4000                 ; _step has run in this move

; out: A and Y the map's address and bank word.
.macro enter
.if ABI_CC65
        widen_cc65
        tay
        pop_cc65 2
        tax
        tya
        use_page
.else
.if ABI_OPENSNES
        rep #$20                ; its compiler may call with an 8-bit A
.endif
        phb
        use_page
        lda 8 + 4 * ABI_OPENSNES,s
        pha
        plb
        plb
        lda 7 + 4 * ABI_OPENSNES,s
        tax
        lda 13 - 4 * ABI_OPENSNES,s
        tay
        lda 11 - 4 * ABI_OPENSNES,s
.endif
.endmacro

; in: A the result, with the caller's direct page and data bank back in place.
.macro give_result
.if ABI_CC65
        sep #$30
        .i8
        ldx #0
        .i16
        rts
.else
        and #$00FF
.if ABI_TCC
        sta z:tcc__r0
.endif
        rtl
.endif
.endmacro

; Lets a function of the portable C finish the move.
.macro hand_over function
        jsr _leave_for_portable
.if ABI_CC65
        ldy MAP
        pld
        dec sp
        dec sp
        txa
        sta (sp)
        tya
        sep #$30
        xba
        tax
        xba
        jsr function
        rep #$30
.else
        pld
        plb
        ldy #4
:       lda 10,s
        pha
        dey
        bne :-
        far_call function
        ply
        ply
        ply
        ply
.if ABI_TCC
        lda z:tcc__r0
.endif
.endif
        ora a:thud_w65816_page + BLOCKED
        give_result
.endmacro

        .include "thud_w65816_axis.inc"

; Goes to `ready` if the map is current and the body remembers it as it is. in, out: A, Y the map.
.macro if_remembers ready
        cmp MAP
        bne @other
        cmp a:BODY_SEEN,x
        bne @other
.if FAR_POINTERS
        tya
        cmp MAP + 2
        bne @again
        cmp a:BODY_SEEN + 2,x
        bne @again
.endif
        lda MAP_UNUSUAL
        beq ready
        lsr a
        bcs @again
        read_revision
        cmp REVISION
        bne @edited
        cmp a:BODY_REVISION,x
        bne @edited
        iny
        iny
        lda [MAP],y
        cmp a:BODY_REVISION + 2,x
        beq ready
@edited:
        ldy MAP + 2
@again: lda MAP
@other:
.endmacro

; ThudSides thud_move_y(ThudBody *body, const ThudMap *map)
thud_move_y:
        enter
        stz BLOCKED
        if_remembers @ready
        jsr _recall
        bcs :+
@ready: jmp _axis_y
:       jmp _portable_y

; ThudSides thud_move_x(ThudBody *body, const ThudMap *map)
thud_move_x:
        enter
        pha
        lda #ONLY_X
        sta BLOCKED
        pla
        bra _start_x

; ThudSides thud_move(ThudBody *body, const ThudMap *map)
thud_move:
        enter
        stz BLOCKED
_start_x:
        if_remembers _axis_x
        jsr _recall
        bcc _axis_x
        jmp _portable_x

_axis_x:
        lda a:BODY_VX,x
        bmi @left
        bne _right
        jmp _then_y
@left:  jmp _left
_right: move_axis 0, 1, SIDE_RIGHT
_left:  move_axis 0, 0, SIDE_LEFT

_then_y:
        bit BLOCKED
        bmi _skip_y
_axis_y:
        lda a:BODY_VY,x
        bmi _to_up
        bne _down
_skip_y:
        jmp _finish
_to_up: jmp _up
_down:  move_axis 1, 1, SIDE_BOTTOM
_up:    move_axis 1, 0, SIDE_TOP

_finish:
        lda a:BODY_SEEN,x
        bne :+
        jsr _survey
:       lda BLOCKED
        pld
.if FAR_POINTERS
        plb
.endif
        give_result

_portable_x:
        bit BLOCKED
        bmi _portable_only_x
        hand_over thud_move_c
_portable_only_x:
        hand_over thud_move_x_c
_portable_y:
        hand_over thud_move_y_c

; The portable C remembers more than the kernel does, so it starts afresh unless the map is its
; alone.
_leave_for_portable:
        lda MAP_MODE
        lsr a
        bcs :+
        forget
        stz a:BODY_NEAR,x
:       rts

; The trailing edge is leaving the column at pixel A, which may be the one that holds it up.
_leave_column:
        jsr _column_of
        eor a:BODY_SUPPORT,x
        and #$00FF
        beq _leave_cells
        lda a:BODY_ZONES,x
        and #$00FF
        beq :+
        forget
:       keep_state ($FF - ALL_SIDES + SIDE_BOTTOM)
        rts

; in: A a pixel. out: A its column, of which only the low byte is right if it is negative.
_column_of:
        ldy MAP_SHIFT
:       lsr a
        dey
        bne :-
        rts

; The box is in other cells than before: what blocked it is unknown, and so are its zones if it was
; in any. _leave_zones also takes in A's low byte the zones that it has just met.
_leave_cells:
        lda #0
_leave_zones:
        ora a:BODY_ZONES,x
        and #$00FF
        beq :+
        forget
:       keep_state ($FF - ALL_SIDES)
        rts

; Makes the map current, and drops what the body remembers if it is no longer true.
; in: A, Y the map. out: carry set if the move is for the portable C.
_recall:
        far_call thud_w65816_select
        lda MAP_MODE
        lsr a
        bcs @done
        lda MAP_EDITS_AT
        beq @edges
        notice_edits
@edges: clc
        lda MAP_WRAPPING_EDGES
        beq @inside
        lda a:BODY_W,x
        and #$00FF
        dec a
        ldy a:BODY_X,x
        cpy MAP_SIZE
        bcs @done
        adc a:BODY_X,x
        cmp MAP_SIZE
        bcs @done
        lda a:BODY_H,x
        and #$00FF
        dec a
        ldy a:BODY_Y,x
        cpy MAP_SIZE + 2
        bcs @done
        adc a:BODY_Y,x
        cmp MAP_SIZE + 2
        bcc @inside
@done:  rts

@inside:
        ldy MAP_CONSTANT_AT
        lda [MAP],y
        and #$00FF
        beq @stale
.if FAR_POINTERS
        lda MAP + 2
        cmp a:BODY_SEEN + 2,x
        bne @stale
.endif
        lda MAP
        cmp a:BODY_SEEN,x
        bne @stale
        lda MAP_EDITS_AT
        beq @ready
        jsr _edited_near
        bcc @caught_up
@stale: keep_state (FRESH | HIT_SLOPE)
        stz a:BODY_NEAR,x
        forget
        bit MAP_MODE
        bvc :+
        jsr _survey
:       lda MAP_EDITS_AT
        beq @ready
@caught_up:
        read_revision
        sta a:BODY_REVISION,x
        iny
        iny
        lda [MAP],y
        sta a:BODY_REVISION + 2,x
@ready: clc
        rts

; Goes to `far` unless the column or row in A is within a cell of the box, or a little further.
.macro if_far vertical, far
        ldy MAP_SHIFT + 2 * vertical
:       asl a
        dey
        bne :-
        sec
        adc MAP_MASK + 2 * vertical
        sec
        adc MAP_MASK + 2 * vertical
        sec
        sbc a:BODY_X + 2 * vertical,x
        sta PIXEL
        lda a:BODY_W + vertical,x
        and #$00FF
        clc
        adc MAP_MASK + 2 * vertical
        adc MAP_MASK + 2 * vertical
        adc MAP_MASK + 2 * vertical
        adc #3
        cmp PIXEL
        bcc far
.endmacro

; Goes to `near` if the box, which is inside the map, is within a cell of its edge.
.macro if_at_edge vertical, near
        lda MAP_MASK + 2 * vertical
        cmp a:BODY_X + 2 * vertical,x
        bcs near
        lda a:BODY_W + vertical,x
        and #$00FF
        adc a:BODY_X + 2 * vertical,x
        adc MAP_MASK + 2 * vertical
        cmp MAP_SIZE + 2 * vertical
        bcs near
.endmacro

; As thud_edited_near(). out: carry set if a cell that the body remembers may have changed.
_edited_near:
        read_revision
        iny
        iny
        lda [MAP],y
        cmp a:BODY_REVISION + 2,x
        bne @yes
        lda REVISION
        sta CHANGE
        sec
        sbc a:BODY_REVISION,x
        beq @no
        cmp #CHANGES_KEPT + 1
        bcs @yes
        lda MAP_WRAPPING_EDGES
        beq @change
        if_at_edge 0, @yes
        if_at_edge 1, @yes
        bra @change
@yes:   sec
        rts
@no:    clc
        rts
@change:
        lda CHANGE
        and #CHANGES_KEPT - 1
        asl a
        asl a
        adc #EDITS_CHANGES
        adc MAP_EDITS_AT
        sta PIXEL + 2
        tay
        lda [MAP],y
        if_far 0, @next
        ldy PIXEL + 2
        iny
        iny
        lda [MAP],y
        if_far 1, @next
        rts
@next:  dec CHANGE
        lda CHANGE
        cmp a:BODY_REVISION,x
        bne @change
        clc
        rts

; Reads the zones and slopes under the box, after which the body remembers the map.
_survey:
        face 0
        stz SWEEP_STOP
        stz SWEEP_GAP
        lda MAP_MASK
        inc a
        sta SWEEP_WAY
        lda a:BODY_X,x
        sta SWEEP_LINE
        and MAP_MASK
        sta SWEEP_DISTANCE
        lda a:BODY_W,x
        and #$00FF
        clc
        adc SWEEP_DISTANCE
        sta SWEEP_DISTANCE
        run_sweep 0
        stz SWEEP_DISTANCE
        sep #$20
        .a8
        lda SWEEP_MET + 1
        sta a:BODY_ZONES,x
        rep #$20
        .a16
        lda SWEEP_MET
        bit MAP_ANY_SLOPE
        beq @level
        and #$00FF
        sta a:BODY_NEAR,x
        lda a:BODY_STATE,x
        ora #NEAR_SLOPE
        bra @state
@level: stz a:BODY_NEAR,x
        lda a:BODY_STATE,x
        bit #NEAR_SLOPE
        beq @state
        and #$FFFF - NEAR_SLOPE - ALL_SIDES
@state: sta a:BODY_STATE,x
        lda MAP
        sta a:BODY_SEEN,x
.if FAR_POINTERS
        lda MAP + 2
        sta a:BODY_SEEN + 2,x
.endif
        rts

; Reads the cell under the column at SWEEP_LINE, which a body that is on level ground is entering.
; out: carry set if the move is for _step. NEXT_SUPPORT.
_floor_ahead:
        lda SWEEP_LINE
        sta PIXEL
        lda a:BODY_H,x
        and #$00FF
        clc
        adc a:BODY_Y,x
        sta PIXEL + 2
        stx BODY
        far_call thud_w65816_shape
        ldx BODY
        cmp #SLOPE_FULL
        bcs @done
        and #SIDE_BOTTOM
        sta NEXT_SUPPORT
        bne @done
        jsr _minds_ledges
        cmp #1
@done:  rts

; Whether the body might be drawn down on to a slope in the row that its feet are flush with.
; in: A non-zero if it is going right. out: carry set if so. Keeps TRAVEL.
_slope_below:
        tay
        lda a:BODY_H,x
        and #$00FF
        clc
        adc a:BODY_Y,x
        sta SWEEP_LINE
        lda a:BODY_SLOPES,x
        and #$00FF
        bne @no
        lda a:BODY_VY,x
        bmi @no
        lda SWEEP_DISTANCE
        bne @look
@no:    clc
        rts
@look:  sta SWEEP_GAP           ; so that it reads one row
        ora MAP_MASK
        inc a
        sta SWEEP_WAY           ; for now, the width of the cells that it can enter
        face 1
        lda SWEEP_SPAN
        clc
        adc SWEEP_WAY
        sta SWEEP_SPAN
        tya
        bne :+
        lda SWEEP_FIRST
        sec
        sbc SWEEP_WAY
        sta SWEEP_FIRST
:       lda #SLOPE_SHAPES
        sta SWEEP_STOP
        run_sweep 1
        rts

; Whether the row that has just stopped a sweep also has a slope, which may make a hill of it.
; out: carry set if so. Keeps the sweep's results.
_slope_in_row:
        pei (SWEEP_GAP)
        pei (SWEEP_MET)
        pei (SWEEP_HIT)
        lda SWEEP_DISTANCE
        sta SWEEP_GAP
        lda #SLOPE_SHAPES
        sta SWEEP_STOP
        run_sweep 1
        pla
        sta SWEEP_HIT
        pla
        sta SWEEP_MET
        pla
        sta SWEEP_GAP
        rts

        .include "thud_w65816_step.inc"
        .include "thud_w65816_glide.inc"
