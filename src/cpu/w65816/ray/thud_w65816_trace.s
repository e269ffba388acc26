; ThudU8 thud_w65816_trace(const ThudMap *map, Trace *trace): a ray, a pixel at a time, reading each
; cell as it enters it. thud_w65816_ray.c has the structure and the results.
        .include "thud_w65816_frame.inc"

        import thud_w65816_page
        import thud_w65816_select
        import thud_w65816_shape
        export thud_w65816_trace

LEVEL = 1
TRACE = 5
FRAME = 8

TRACE_FROM = 0                  ; X, then Y
TRACE_TO = 4
TRACE_PASSES = 8
TRACE_SIDE = 10

CLEAR = 0
STOPPED = 1
UNKNOWN = 2

; In the kernel's page, where the ray is at PIXEL. Each pair is X, then Y.
WAY = CALL_SCRATCH              ; 1 or -1
LENGTH = CALL_SCRATCH + 4
FACE = CALL_SCRATCH + 8         ; the side that leads
FIRST_PIXEL = CALL_SCRATCH + 12 ; of a cell, the way that it is going
MAJOR = CALL_SCRATCH + 16       ; 0 for X and 2 for Y
MINOR = CALL_SCRATCH + 18
RISE = CALL_SCRATCH + 20
SLACK = CALL_SCRATCH + 22       ; the run, less the rise
REST = CALL_SCRATCH + 24
STEPS = CALL_SCRATCH + 26
SIDE = CALL_SCRATCH + 28        ; of the last step that entered a cell
SHAPE_BITS = CALL_SCRATCH + 30

.macro bring offset, to
        get TRACE, offset
        sta a:thud_w65816_page + to
.endmacro

.macro return offset, from
        lda a:thud_w65816_page + from
        put TRACE, offset
.endmacro

thud_w65816_trace:
        enter TRACE, POINTER, POINTER
        take LEVEL, POINTER, 0, 0
        bring TRACE_FROM, PIXEL
        bring (TRACE_FROM + 2), (PIXEL + 2)
        bring TRACE_TO, LENGTH
        bring (TRACE_TO + 2), (LENGTH + 2)
        get TRACE, TRACE_PASSES
        xba
        sta a:thud_w65816_page + SWEEP_PASSES
        lda LEVEL
        ldy LEVEL + 2
        use_page
        jsr _trace
        pld
        tax
        return TRACE_FROM, PIXEL
        return (TRACE_FROM + 2), (PIXEL + 2)
        return TRACE_SIDE, SIDE
        txa
        leave

.macro aim vertical
        ldx #1
        ldy #SIDE_RIGHT << (2 * vertical)
        stz FIRST_PIXEL + 2 * vertical
        lda LENGTH + 2 * vertical
        signed_less (PIXEL + 2 * vertical)
        bmi @back
        lda LENGTH + 2 * vertical
        sec
        sbc PIXEL + 2 * vertical
        bra @aimed
@back:  ldx #$FFFF
        ldy #SIDE_LEFT << (2 * vertical)
        lda MAP_MASK + 2 * vertical
        sta FIRST_PIXEL + 2 * vertical
        lda PIXEL + 2 * vertical
        sec
        sbc LENGTH + 2 * vertical
@aimed: sta LENGTH + 2 * vertical
        stx WAY + 2 * vertical
        sty FACE + 2 * vertical
.endmacro

; in: A, Y the map. out: A the result.
_trace: far_call thud_w65816_select
        lda MAP_EDITS_AT
        beq @mode
        notice_edits
@mode:  lda MAP_MODE
        and #MODE_FOREIGN
        ora MAP_WRAPPING_EDGES
        beq _aim_x
        lda #UNKNOWN
        rts

_aim_x: aim 0
_aim_y: aim 1
        stz SWEEP_LINE          ; no sweep is at the end of the world
        stz SWEEP_WAY
        lda #$00FF
        bit MAP_MODE
        bvs :+
        lda #ALL_SIDES
:       sta SHAPE_BITS
        stz SIDE
        jsr _read_cell
        bne _done

        ldx #0
        lda LENGTH
        cmp LENGTH + 2
        bcs :+
        ldx #2
:       stx MAJOR
        lda LENGTH,x
        beq _done
        sta STEPS
        txa
        eor #2
        sta MINOR
        tax
        lda LENGTH,x
        sta RISE
        lda STEPS
        sec
        sbc RISE
        sta SLACK
        lsr a
        sta REST

_step:  lda REST
        sec
        sbc SLACK
        bcs @rises
        lda REST
        adc RISE
        sta REST
        bra @major
@rises: sta REST
        bne @minor
        lda SLACK
        lsr a
        bcs @minor
        jsr _cross_corner
        bra @stepped
@minor: ldx MINOR
        jsr _enter
        bne _done
@major: ldx MAJOR
        jsr _enter
@stepped:
        bne _done
        dec STEPS
        bne _step
_done:  rts

.macro move_back vertical
        lda PIXEL + 2 * vertical
        sec
        sbc WAY + 2 * vertical
        sta PIXEL + 2 * vertical
.endmacro

; Passes exactly through a corner, touching the pixels on both sides of it. out: as _read_cell.
_cross_corner:
        ldx #0
        jsr _enter
        bne _done
        move_back 0
        ldx #2
        jsr _enter
        bne _done
        ldx #0
        jsr _enter
        bne _done
        move_back 1
        ldx #2

; Moves a pixel along axis X. out: as _read_cell.
_enter: lda PIXEL,x
        clc
        adc WAY,x
        sta PIXEL,x
        and MAP_MASK,x
        cmp FIRST_PIXEL,x
        bne _clear
        lda FACE,x
        sta SIDE

; in: SIDE the face that the cell is entered by, or 0. out: A the result so far, with Z.
_read_cell:
        far_call thud_w65816_shape
        and SHAPE_BITS
        beq _done
        bit #SLOPE_SHAPES
        bne @slope
        cmp #ALL_SIDES
        beq @stopped
        and SIDE
        beq _done
@stopped:
        lda #STOPPED
        rts
@slope: lda #UNKNOWN
        rts
_clear: lda #CLEAR
        rts
