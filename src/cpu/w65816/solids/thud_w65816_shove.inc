; One actor's move along one axis and all that follows from it, as in thud_actor_shove.c.

LISTED = 1                      ; marks
STUCK = 2
RIDING = 4
WARY = 16
STEPPED = 1                     ; from thud_actor_step()
LONGEST_LEG = 127

.macro mark actor, bits
        get actor, ACTOR_MARKS
        ora #bits
        put_byte_y actor
.endmacro

; out: Z set if ACTOR carries what stands on it.
.macro test_carrier
        lda ROLE
        eor #$FFFF
        and #ROLE_CARRIES | SIDE_BOTTOM
.endmacro

.macro enlist actor
        get_byte actor, ACTOR_MARKS
        bne :+
        lda #LISTED << 8
        put actor, ACTOR_MOVED
        copy OTHER, actor
        jsr _ignore_ledges
        attach actor, ACTOR_NEXT_MOVING, MOVING
        copy MOVING, actor
:
.endmacro

; out: Y the offset of `ledges` in OTHER_BODY, which is that of OTHER.
_find_ledges:
        follow OTHER_BODY, OTHER, ACTOR_BODY
        get LEVEL, (MAP_LEDGES_AT - MAP_TABLE)
        tay
        rts

; For OTHER, which has just been listed, unless it is the first.
_ignore_ledges:
        lda MOVING
        beq @done
        jsr _find_ledges
        get_y OTHER_BODY
        and #$00FF
        beq @done
        lda #0
        put_byte_y OTHER_BODY
        mark OTHER, WARY
@done:  rts

; Sets BODY and ROLE from ACTOR.
_take_actor:
        follow BODY, ACTOR, ACTOR_BODY
        get ACTOR, ACTOR_ROLE
        sta ROLE
        rts

; Presses BODY on SIDE. out: A the side if it is blocked, with Z.
_press: lda SIDE
        sta WAY
        lda #0
        jmp _slide_body

; As thud_actor_shove(), after _take_actor. in: SIDE, A the distance. out: A, with Z.
; ACTOR, BODY and ROLE are as they were.
_shove: sta DISTANCE
        clear MOVING
        lda ROLE
        and #ROLE_DRIVEN
        sta FORCED
        bne @free
        get BODY, BODY_STATE
        and SIDE
        beq @free
        jsr _press
        beq @free
@blocked:
        lda SIDE
        rts
@free:  lda DISTANCE
        bne _shove_all
        lda FORCED
        bne @clear
        copy SEEKER, ACTOR
        lda SIDE
        sta LOOK_SIDE
        jsr _first_touching
        bne @actor
        jsr _try_slope
        beq _press
        cmp #STEPPED
        bne @blocked
        bra @clear
@actor: jsr _make_way
        beq @blocked
@clear: lda #0
        rts

_shove_all:
        copy MOVER, ACTOR
        enlist ACTOR
        lda DISTANCE
        put_byte ACTOR, ACTOR_OWED
@advance:
        jsr _advance
        bcs @go_on
        copy ACTOR, MOVING
@debtor:
        get_byte ACTOR, ACTOR_OWED
        bne @go_on
        follow ACTOR, ACTOR, ACTOR_NEXT_MOVING
        bne @debtor
        bra _end_shove
@go_on: jsr _take_actor
        bra @advance

_end_shove:
        get MOVER, ACTOR_MARKS
        pha
@unmark:
        get MOVING, ACTOR_MARKS
        and #WARY
        beq :+
        copy OTHER, MOVING
        jsr _find_ledges
        lda #1                  ; THUD_LEDGES_STOP
        put_byte_y OTHER_BODY
:       lda #0
        put_byte MOVING, ACTOR_MARKS
        follow MOVING, MOVING, ACTOR_NEXT_MOVING
        bne @unmark
        copy ACTOR, MOVER
        jsr _take_actor
        pla
        and #STUCK
        beq :+
        lda SIDE
:       rts

; Pays some of what ACTOR owes. out: carry set if ACTOR is now one that must go first.
_advance:
        get_byte ACTOR, ACTOR_OWED
        cmp #LONGEST_LEG
        bcc :+
        lda #LONGEST_LEG
:       sta GAP
        copy SEEKER, ACTOR
        lda SIDE
        sta LOOK_SIDE
        copy OTHER, FIRST
        jsr _ahead
        lda GAP
        jne _pay
        jsr _first_met
        jeq _pay_one
        jsr _make_way
        bne _hand_on
        mark ACTOR, STUCK
        lda #0
        put_byte ACTOR, ACTOR_OWED
        clc
        rts

_hand_on:
        compare BLOCKER, ACTOR
        beq _pay_one
        enlist BLOCKER
        get_byte BLOCKER, ACTOR_OWED
        bne :+
        get_y ACTOR
        put_byte_y BLOCKER
:       copy ACTOR, BLOCKER
        sec
        rts

_pay_one:
        lda #1

; in: A how far ACTOR is free to go.
_pay:   sta DISTANCE
        test_carrier
        bne @slide
        lda SIDE
        cmp #SIDE_TOP
        beq @slide
        jsr _mark_riders
@slide: jsr _slide
        sta DISTANCE
        plus ACTOR, ACTOR_MOVED
        put_byte_y ACTOR
        get ACTOR, ACTOR_MARKS
        and #STUCK
        eor #STUCK
        beq @owes
        get ACTOR, ACTOR_OWED
        sec
        sbc DISTANCE
@owes:  put_byte ACTOR, ACTOR_OWED
        test_carrier
        bne @done
        jsr _charge_riders
@done:  clc
        rts

; Whether ACTOR may push NEAREST. out: Z clear if so.
_may_push:
        get NEAREST, ACTOR_MARKS
        and #STUCK
        bne @no
        get NEAREST, ACTOR_ROLE
        tax
        and #ROLE_DRIVEN
        bne @no
        get_byte NEAREST, ACTOR_OWED
        ora FORCED
        bne @done
        lda SIDE
        cmp #SIDE_TOP
        bne @pushes
        test_carrier
        beq @yes
@pushes:
        lda ROLE
        and #ROLE_PUSHES
        beq @done
        txa
        and #ROLE_PUSHABLE
        beq @done
        lda SIDE
        and #X_SIDES
        bne @done
        txa
        and #ROLE_CARRIES
        bne @no
@yes:   lda #1
@done:  rts
@no:    lda #0
        rts

; in: NEAREST the first actor that is flush ahead of ACTOR, which is SEEKER, on LOOK_SIDE.
; out: BLOCKER the one that must move first, or ACTOR; or Z set if it is stuck.
_make_way:
        copy BLOCKER, ACTOR
@other: jsr _may_push
        beq @stays
        compare BLOCKER, ACTOR
        beq @lowest
        follow OTHER_BODY, BLOCKER, ACTOR_BODY
        get OTHER_BODY, BODY_Y
        sta STEP
        follow OTHER_BODY, NEAREST, ACTOR_BODY
        get OTHER_BODY, BODY_Y
        cmp STEP
        bmi @next
@lowest:
        copy BLOCKER, NEAREST
        bra @next
@stays: lda ROLE
        and #ROLE_DRIVEN
        beq @done
        lda ROLE
        eor #$FFFF
        and #ALL_SIDES
        bne @next
        get NEAREST, ACTOR_CRUSHED
        ora SIDE
        put_y NEAREST
@next:  copy OTHER, NEAREST
        jsr _next_touching
        jne @other
        lda ROLE
        and #ROLE_DRIVEN
        bne @done
        jsr _press
        beq @free
        lda #0
@done:  rts
@free:  lda #1
        rts

; Here BLOCKER is each rider.
_mark_riders:
        lda #SIDE_TOP
        sta LOOK_SIDE
        jsr _first_touching
        bne @rider
        rts
@rider: copy BLOCKER, NEAREST
        jsr _mark_rider
        copy SEEKER, ACTOR
        lda #SIDE_TOP
        sta LOOK_SIDE
        copy OTHER, BLOCKER
        jsr _next_touching
        bne @rider
        rts

_mark_rider:
        get BLOCKER, ACTOR_ROLE
        and #ROLE_DRIVEN
        bne @no
        get BLOCKER, ACTOR_MARKS
        and #STUCK
        bne @no
        lda #SIDE_BOTTOM
        cmp SIDE
        beq @rides
        sta LOOK_SIDE
        copy SEEKER, BLOCKER
        jsr _first_touching
        compare NEAREST, ACTOR
        beq @rides
@no:    rts
@rides: enlist BLOCKER
        mark BLOCKER, RIDING
        rts

; in: DISTANCE that ACTOR has just gone. Here OTHER is each rider.
_charge_riders:
        copy OTHER, MOVING
@rider: get OTHER, ACTOR_MARKS
        bit #RIDING
        beq @next
        eor #RIDING
        put_byte_y OTHER
        get OTHER, ACTOR_MOVED
        plus OTHER, ACTOR_OWED
        and #$00FF
        sta STEP
        get_byte ACTOR, ACTOR_MOVED
        sec
        sbc STEP
        bcc @next
        cmp DISTANCE
        bcc :+
        lda DISTANCE
:       plus OTHER, ACTOR_OWED
        put_byte_y OTHER
@next:  follow OTHER, OTHER, ACTOR_NEXT_MOVING
        bne @rider
        rts

; Moves ACTOR, which has no other in its way, by DISTANCE. out: A how far the map let it go.
_slide: lda SIDE
        sta WAY
        lda ROLE
        and #ROLE_DRIVEN
        beq @walled
        lda DISTANCE
        jsr _glide
        lda DISTANCE
        rts
@walled:
        jsr _try_slope
        beq @level
        cmp #STEPPED
        beq @stepped
        mark ACTOR, STUCK
        lda #0
@stepped:
        rts
@level: lda SIDE
        sta WAY
        get BODY, BODY_X
        sta FROM_X
        get BODY, BODY_Y
        sta FROM_Y
        lda DISTANCE
        jsr _slide_body
        bne @stuck
        ldx DISTANCE
        bra @gone
@stuck: mark ACTOR, STUCK
        lda FROM_Y
        minus BODY, BODY_Y
        tax
        lda SIDE
        bit #X_SIDES
        beq :+
        lda FROM_X
        minus BODY, BODY_X
        tax
        lda SIDE
:       and #BACK_SIDES
        bne :+
        txa
        eor #$FFFF
        tax
        inx
:       txa
        and #$00FF
        tax
        lda DISTANCE
        stx STEP
        cmp STEP
        bcs @gone
        ldx #0                  ; it crossed an edge that wraps
@gone:  txa
        rts

; thud_actor_step() for ACTOR, SIDE and DISTANCE. out: A, with Z if there is no slope.
_try_slope:
        get_layout thud_w65816_steepness
        bmi @level
        lda SIDE
        and #X_SIDES
        beq @level
        ora FORCED
        sta WAY
        open_call BYTE, (POINTER + BYTE)
        give ACTOR, POINTER, 0, BYTE
        give WAY, BYTE, POINTER, 0
        call_c thud_actor_step, DISTANCE, BYTE, (POINTER + BYTE)
        and #$00FF
        rts
@level: lda #0
        rts
