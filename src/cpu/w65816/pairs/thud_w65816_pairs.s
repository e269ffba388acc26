; Sort and sweep, as in thud_pairs_sort.c and thud_pairs_find.c.
        .include "thud_w65816_frame.inc"

        import thud_pairs_review_axis
        import thud_pairs_sort_afresh
        import thud_pairs_test
        export thud_pairs_find
        export thud_pairs_prepare

PAIRS = 1
SLOT = 5
OTHER = 9                       ; while a slot sinks, the one before its place...
AFTER = 13                      ; ...and after
NEXT = 17
BOX = 21
ALONG_AT = 25                   ; the offset in a box of the sorted axis
ALONG = 27                      ; with its sign turned over, as in FARTHEST, to sort as unsigned
FARTHEST = 29
STEPS_LEFT = 31
REACH = 27                      ; the sweep
MEETS = 29
APART = 31
FRAME = 32

GAP_FAR = 255
SORT_STEPS_SHIFT = 4

; void thud_pairs_prepare(ThudPairs *pairs)
thud_pairs_prepare:
        enter PAIRS, POINTER, 0
        jsr _prepare
_leave: leave

; ThudU16 thud_pairs_find(ThudPairs *pairs)
thud_pairs_find:
        enter PAIRS, POINTER, 0
        jsr _prepare
        follow SLOT, PAIRS, (PAIRS_HEAD + SLOT_NEXT)
@slot:  get SLOT, SLOT_SHAPE
        beq @done
        jsr _sweep_box
        follow SLOT, SLOT, SLOT_NEXT
        bra @slot
@done:  get PAIRS, PAIRS_COUNT
        jmp _leave

_sweep_box:
        get_byte SLOT, SLOT_LENGTH
        sta REACH
        get_byte SLOT, SLOT_MEETS
        sta MEETS
        follow OTHER, SLOT, SLOT_NEXT
@other: get_byte OTHER, SLOT_GAP
        eor #$FFFF
        sec
        adc REACH
        bmi @done
        beq @done
        sta REACH
        get OTHER, SLOT_GROUP
        and MEETS
        beq @next
        jsr _try_other
@next:  follow OTHER, OTHER, SLOT_NEXT
        bra @other
@done:  rts

_try_other:
        get OTHER, SLOT_ACROSS
        minus SLOT, SLOT_ACROSS
        bmi @before
        sta APART
        get_byte SLOT, SLOT_BREADTH
        bra @compare
@before:
        eor #$FFFF
        inc a
        sta APART
        get_byte OTHER, SLOT_BREADTH
@compare:
        cmp APART
        bcc @done
        open_call POINTER, (2 * POINTER)
        give PAIRS, POINTER, 0, POINTER
        give SLOT, POINTER, POINTER, 0
        call_c thud_pairs_test, OTHER, POINTER, (2 * POINTER)
@done:  rts

_prepare:
        lda #0
        put PAIRS, PAIRS_COUNT
        put PAIRS, PAIRS_FULL   ; and `indexed`
        put PAIRS, PAIRS_PASSED
        detach PAIRS, PAIRS_RESUME_AT
@sort:  jsr _sort
        bcc @afresh
        get_byte PAIRS, PAIRS_WAIT
        beq @review
        dec a
        put_byte_y PAIRS
@done:  rts
@review:
        call_with thud_pairs_review_axis, PAIRS
        and #$00FF
        beq @done
        bra @sort
@afresh:
        call_with thud_pairs_sort_afresh, PAIRS
        jmp @sort

; out: A where a slot's box starts on the sorted axis, as ALONG is. BOX is its shape.
.macro start_of_box
        ldy ALONG_AT
        get_y BOX
        eor #$8000
.endmacro

; in: A a gap.
.macro put_gap slot
        cmp #GAP_FAR
        bcc :+
        lda #GAP_FAR
:       put_byte slot, SLOT_GAP
.endmacro

; out: carry clear if it gave up.
_sort:  get_byte PAIRS, PAIRS_BY_Y
        beq :+
        lda #2
:       sta ALONG_AT
        stz FARTHEST
        get PAIRS, PAIRS_BOXES
.repeat SORT_STEPS_SHIFT, unused
        asl a
.endrepeat
        sta STEPS_LEFT
        follow SLOT, PAIRS, (PAIRS_HEAD + SLOT_NEXT)
_sort_slot:
        follow BOX, SLOT, SLOT_SHAPE
        beq @sorted
        get BOX, BOX_W
        ldx ALONG_AT
        beq :+
        xba
:       put SLOT, SLOT_LENGTH   ; and `breadth`
        txa
        eor #2
        tay
        get_y BOX
        put SLOT, SLOT_ACROSS
        start_of_box
        tax
        sec
        sbc FARTHEST
        bcc @sink
        stx FARTHEST
        put_gap SLOT
        follow SLOT, SLOT, SLOT_NEXT
        bra _sort_slot
@sorted:
        lda #GAP_FAR
        put_byte SLOT, SLOT_GAP
        sec
        rts
@sink:  stx ALONG
        jsr _sink
        bcc @gave_up
        copy SLOT, NEXT
        jmp _sort_slot
@gave_up:
        rts

; Moves SLOT back among the sorted ones. out: NEXT its old neighbour; carry clear if that has used
; more than STEPS_LEFT.
_sink:  follow NEXT, SLOT, SLOT_NEXT
        follow OTHER, SLOT, SLOT_PREVIOUS
        attach OTHER, SLOT_NEXT, NEXT
        attach NEXT, SLOT_PREVIOUS, OTHER
        pei (STEPS_LEFT)
        stz STEPS_LEFT          ; for now, the steps taken
@step:  inc STEPS_LEFT
        copy AFTER, OTHER
        follow OTHER, AFTER, SLOT_PREVIOUS
        follow BOX, OTHER, SLOT_SHAPE
        beq @link
        start_of_box
        eor #$FFFF
        sec
        adc ALONG
        bcc @step
        put_gap SLOT
@link:  attach OTHER, SLOT_NEXT, SLOT
        attach SLOT, SLOT_PREVIOUS, OTHER
        attach SLOT, SLOT_NEXT, AFTER
        attach AFTER, SLOT_PREVIOUS, SLOT
        follow BOX, AFTER, SLOT_SHAPE
        start_of_box
        sec
        sbc ALONG
        put_gap AFTER
        pla
        sec
        sbc STEPS_LEFT
        sta STEPS_LEFT
        rts
