; Actors among solids: thud_actor_move.c, and what it needs. The routines share one frame.
        .include "thud_w65816_frame.inc"
        .include "thud_w65816_stride.inc"

        import thud_w65816_steepness
        import thud_actor_meets
        import thud_actor_step
        import thud_move
        import thud_move_x
        import thud_move_y
        export thud_actor_move
        export thud_actor_next_touching
        export thud_actor_shove

FIRST = 1                       ; of the solids
LEVEL = 5                       ; their map
ACTOR = 9                       ; the one that is moving now, with its body and role
BODY = 13
ROLE = 17

MOVER = 19                      ; a shove: who began it, and the list of those who owe
MOVING = 23
BLOCKER = 27
SIDE = 31
FORCED = 33
DISTANCE = 35
FROM_X = 37
FROM_Y = 39

SEEKER = 41                     ; a search
SEEKER_BODY = 45
OTHER = 49
OTHER_BODY = 53
NEAREST = 57
LOOK_SIDE = 61
BACKWARD = 63
GAP = 65
STOPS = 67
STOPPED_ON = 69
EDGE = 71
LENGTH = 73
ACROSS = 75
BREADTH = 77

WAY = 79                        ; a stride, glide or slide
MIRROR = 81
STEP = 83
BLOCKED = 85
SKIRT = 87
FRAME = 88

SOLIDS_SKIRT = 2 * POINTER

; ThudActor *thud_actor_next_touching(const ThudActor *actor, ThudSides side,
;                                     const ThudActor *after)
thud_actor_next_touching:
        enter OTHER, POINTER, (POINTER + BYTE)
        take LOOK_SIDE, BYTE, POINTER, 0
        take SEEKER, POINTER, 0, BYTE
        follow FIRST, SEEKER, ACTOR_SOLIDS
        get_byte FIRST, SOLIDS_SKIRT
        sta SKIRT
        lda OTHER
        beq @first
        jsr _next_touching
        bra @done
@first: follow FIRST, FIRST, SOLIDS_FIRST
        jsr _first_touching
@done:  leave_with_pointer NEAREST

; ThudSides thud_actor_shove(ThudActor *actor, ThudSides side, ThudU8 distance)
thud_actor_shove:
        enter DISTANCE, BYTE, (POINTER + BYTE)
        take SIDE, BYTE, POINTER, 0
        take ACTOR, POINTER, 0, BYTE
        jsr _take_solids
        lda DISTANCE
        jsr _shove
_leave: leave

_take_solids:
        follow FIRST, ACTOR, ACTOR_SOLIDS
        follow LEVEL, FIRST, SOLIDS_MAP
        get_byte FIRST, SOLIDS_SKIRT
        sta SKIRT
        follow FIRST, FIRST, SOLIDS_FIRST
        jmp _take_actor

.macro shove_axis vertical, stride
        face_velocity vertical
        beq @done
        lda WAY
        sta SIDE
        jsr stride
        jsr _shove
        beq @done
        tsb BLOCKED
        and #BACK_SIDES
        cmp #1
        lda #$FFFF
        adc #0
        put_byte BODY, (BODY_FX + FRACTIONS_APART * vertical)
@done:
.endmacro

; ThudSides thud_actor_move(ThudActor *actor)
thud_actor_move:
        enter ACTOR, POINTER, 0
        jsr _take_solids
        get BODY, BODY_VX
        bne @search
        get BODY, BODY_VY
        beq @search
        bmi @search
        get BODY, BODY_STATE
        and #SIDE_BOTTOM
        jne _shove_both            ; at rest on the map, which a shove settles sooner
@search:
        jsr _crowded
        bcs _shove_x
        lda ROLE
        and #ROLE_DRIVEN
        bne @driven
        call_with_both thud_move, BODY, LEVEL
        and #$00FF
        jmp _leave
@driven:
        jsr _fly
        lda #0
        jmp _leave

_shove_x:
        get BODY, BODY_VX
        bne _shove_both
        lda ROLE
        and #ROLE_DRIVEN
        bne _shove_both
        call_with_both thud_move_x, BODY, LEVEL ; for its zones
_shove_both:
        stz BLOCKED
        shove_axis 0, _stride_x
_shove_y:
        shove_axis 1, _stride_y
        lda BLOCKED
        jmp _leave

_fly:   fly
_stride_x:
        stride_axis 0
_stride_y:
        stride_axis 1
_glide: glide

        .include "thud_w65816_slide.inc"
        .include "thud_w65816_search.inc"
        .include "thud_w65816_shove.inc"
