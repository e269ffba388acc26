; The two searches of the list of actors, as in thud_actor_search.c.

NO_SLOPES = $8000               ; in thud_w65816_steepness, for `bit` to put in N and V
ASK_THE_MAP = $4000

; The box of SEEKER_BODY on one axis, grown by A at each end, for test_within.
.macro grow_box vertical, start, size
        sta STEP
        get SEEKER_BODY, (BODY_X + 2 * vertical)
        sec
        sbc STEP
        sta start
        get_byte SEEKER_BODY, (BODY_W + vertical)
        asl STEP
        adc STEP
        sta size
.endmacro

; out: carry clear if the box of OTHER_BODY overlaps that span.
.macro test_within vertical, start, size
        get_byte OTHER_BODY, (BODY_W + vertical)
        dec a
        tax
        clc
        adc size
        sta STEP
        txa
        plus OTHER_BODY, (BODY_X + 2 * vertical)
        sec
        sbc start
        cmp STEP
.endmacro

; out: A the most pixels that SEEKER_BODY can go on an axis.
.macro reach vertical
        get SEEKER_BODY, (BODY_VX + VELOCITIES_APART * vertical)
        bpl :+
        eor #$FFFF
:       xba
        and #$00FF
        inc a
.endmacro

; Whether thud_actor_neighbour() would find any for ACTOR. out: carry set if so.
_crowded:
        copy SEEKER_BODY, BODY
        reach 0
        sta GAP
        grow_box 0, EDGE, LENGTH
        jsr _climb
        reach 1
        clc
        adc GAP
        adc SKIRT
        cmp #256
        bcs @done
        grow_box 1, ACROSS, BREADTH
        get ACTOR, ACTOR_ROLE
        sta STOPS
        copy OTHER, FIRST
        bne _crowded_by
        clc
@done:  rts

_crowded_by:
        get OTHER, ACTOR_ROLE
        ora STOPS
        and #ALL_SIDES
        beq @alone
        follow OTHER_BODY, OTHER, ACTOR_BODY
        test_within 0, EDGE, LENGTH
        bcs @next
        test_within 1, ACROSS, BREADTH
        bcs @next
        compare OTHER, ACTOR
        beq @next
        sec
        rts
@next:  follow OTHER, OTHER, ACTOR_NEXT
        jne _crowded_by
@alone: clc
        rts

; Turns GAP from pixels across into the most that a slope climbs in them.
_climb: get_layout thud_w65816_steepness
        sta STEP
        bit STEP
        bmi @level
        bvc @known
        get LEVEL, (MAP_SHIFT - MAP_TABLE + 2)
        minus LEVEL, (MAP_SHIFT - MAP_TABLE)
@known: dec a
        bmi @done
        asl GAP
        bra @known
@level: stz GAP
@done:  rts

.macro look_along vertical
.if vertical
        lda #0
.else
        lda SKIRT
.endif
        grow_box (1 - vertical), ACROSS, BREADTH
        lda #0
        ldx BACKWARD
        bne :+
        get_byte SEEKER_BODY, (BODY_W + vertical)
:       plus SEEKER_BODY, (BODY_X + 2 * vertical)
        sta EDGE
@other: get OTHER, ACTOR_ROLE
        ldx STOPS
        bne :+
        bit #ALL_SIDES
        beq @ended
:       bit STOPPED_ON
        bne @measure
        and #ROLE_DRIVEN
        bne @next
        txa
        bne @measure
@next:  follow OTHER, OTHER, ACTOR_NEXT
        bne @other
@ended: lda NEAREST
        rts

@measure:
        follow OTHER_BODY, OTHER, ACTOR_BODY
        lda BACKWARD
        bne @back
        get OTHER_BODY, (BODY_X + 2 * vertical)
        sec
        sbc EDGE
        bra @gap
@back:  get_byte OTHER_BODY, (BODY_W + vertical)
        plus OTHER_BODY, (BODY_X + 2 * vertical)
        eor #$FFFF
        sec
        adc EDGE
@gap:   cmp GAP
        bcs @next
        sta LENGTH
        test_within (1 - vertical), ACROSS, BREADTH
        bcs @apart
        lda LENGTH
        sta GAP
        copy NEAREST, OTHER
        ldx GAP
        bne @apart
        tax
        rts
@apart: jmp @next
.endmacro

; As thud_actor_next_touching(), for SEEKER and LOOK_SIDE. The first starts from the head of the
; list, and the second after OTHER.
_first_touching:
        copy OTHER, FIRST
        bra _touching
_next_touching:
        follow OTHER, OTHER, ACTOR_NEXT
_touching:
        lda #1
        sta GAP
        jsr _ahead
        bne _first_met
        rts

; The same, but from NEAREST on, which is flush.
_first_met:
        get_layout thud_w65816_steepness
        bmi @met
        open_call POINTER, (POINTER + BYTE)
        give SEEKER, POINTER, 0, BYTE
        give LOOK_SIDE, BYTE, POINTER, 0
        call_c thud_actor_meets, NEAREST, POINTER, (POINTER + BYTE)
        and #$00FF
        bne @met
        copy OTHER, NEAREST
        jmp _next_touching
@met:   lda NEAREST
        rts

; As thud_actor_ahead(). in: SEEKER, LOOK_SIDE, GAP, and OTHER the first to consider.
; out: NEAREST, with Z; GAP.
_ahead: clear NEAREST
        lda OTHER
        bne :+
        rts
:       follow SEEKER_BODY, SEEKER, ACTOR_BODY
        lda LOOK_SIDE
        and #BACK_SIDES
        sta BACKWARD
        asl a
        bne :+
        lda LOOK_SIDE
        lsr a
:       sta STOPS
        ldx LOOK_SIDE
        get SEEKER, ACTOR_ROLE
        bit #ROLE_DRIVEN
        beq :+
        ldx #0
:       stx STOPPED_ON
        and STOPS
        sta STOPS
        lda LOOK_SIDE
        bit #X_SIDES
        jeq _ahead_y
        look_along 0
_ahead_y:
        look_along 1
