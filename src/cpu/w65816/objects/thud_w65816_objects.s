; The pool's two passes, as in thud_objects_update.c and thud_objects_draw.c.
        .include "thud_w65816_frame.inc"
        .include "thud_w65816_window.inc"

        import thud_w65816_page
        import thud_w65816_body_bytes
        import thud_body_fly
        import thud_move
        import thud_object_away
        import thud_object_wake
        export thud_objects_draw
        export thud_objects_update

OBJECTS = 1
OBJECT = 5                      ; and its body
FIELDS = 9                      ; the rest of it
RULES = 13
OTHER = 17                      ; any other pointer
OVERHANG = 21
NUMBER = 23
FRAME = 24

AWAY_FREEZE = 0
AWAY_AWAKE = 3
MOTION_STOP = 1
MOTION_FLY = 3
FLAG_AWAKE = 2
FLAG_FROZEN = 4
FASTEST_FALL = $3F00

_to_target:
        target_jump

_in_window:
        test_window OBJECTS, OBJECTS_WINDOW, OBJECT, BODY_X, 0

; For an object outside the window. out: Z clear if it is near over an edge that wraps.
_over_seam:
        target_is OBJECTS, OBJECTS_OVER_SEAM
        beq @done
        call_with _to_target, OBJECTS
        and #$00FF
@done:  rts

.macro frame_axis vertical
        get OTHER, (RECT_W + 2 * vertical)
        clc
        adc NUMBER
        dec a
        tax
        clc
        adc NUMBER
        put OBJECTS, (OBJECTS_WINDOW + 4 * vertical + 2)
        txa
        plus OTHER, (BOX_X + 2 * vertical)
        put OBJECTS, (OBJECTS_WINDOW + 4 * vertical)
.endmacro

; As thud_objects_frame(). in: A the margin in its low byte.
_frame: and #$00FF
        sta NUMBER
        follow OTHER, OBJECTS, OBJECTS_VIEW
        bne @view
        lda #$7FFF
        put OBJECTS, OBJECTS_WINDOW
        put OBJECTS, (OBJECTS_WINDOW + 4)
        lda #$FFFF
        put OBJECTS, (OBJECTS_WINDOW + 2)
        put OBJECTS, (OBJECTS_WINDOW + 6)
        rts
@view:  frame_axis 0
        frame_axis 1
        rts

; Each of these two makes an object the current one. out: Z set if the pass has ended instead.
_first_object:
        detach OBJECTS, OBJECTS_NEWBORN
        follow OBJECT, OBJECTS, OBJECTS_FIRST
        bra _visit
_next_object:
        follow OBJECT, FIELDS, OBJECT_NEXT
_visit: minus OBJECTS, OBJECTS_NEWBORN
        beq @ended
        attach OBJECTS, OBJECTS_CURRENT, OBJECT
        get_layout thud_w65816_body_bytes
        offset_from FIELDS, OBJECT
        follow RULES, FIELDS, OBJECT_RULES
        rts
@ended: detach OBJECTS, OBJECTS_CURRENT
        lda #0
        rts

; void thud_objects_draw(ThudObjects *objects)
thud_objects_draw:
        enter OBJECTS, POINTER, 0
        get OBJECTS, OBJECTS_FIRST
        beq @done
        get OBJECTS, OBJECTS_DRAW_MARGIN
        jsr _frame
        jsr _first_object
        beq @done
@object:
        target_is RULES, TYPE_DRAW
        beq @next
        jsr _in_window
        bcs @draw
        jsr _over_seam
        beq @next
        target_is RULES, TYPE_DRAW
@draw:  call_with _to_target, OBJECT
@next:  jsr _next_object
        bne @object
@done:  leave

; void thud_objects_update(ThudObjects *objects)
thud_objects_update:
        enter OBJECTS, POINTER, 0
        get OBJECTS, OBJECTS_FIRST
        bne @frame
        get OBJECTS, OBJECTS_SPAWNER
        jeq @done
@frame: get OBJECTS, OBJECTS_MARGIN
        jsr _frame
        get OBJECTS, OBJECTS_SPAWNER
        beq @pass
        target_is OBJECTS, OBJECTS_SPAWN_NEAR
        call_with _to_target, OBJECTS
@pass:  jsr _first_object
        beq @done
@object:
        jsr _update_object
        jsr _next_object
        bne @object
@done:  leave

_update_object:
        jsr _in_window
        bcs @awake
        get_byte FIELDS, OBJECT_AWAY
        cmp #AWAY_AWAKE
        beq @awake
        jsr _over_seam
        bne @awake
        get_byte FIELDS, OBJECT_AWAY
        cmp #AWAY_FREEZE
        bne @away
        get FIELDS, OBJECT_FLAGS
        and #FLAG_FROZEN
        bne @done
@away:  call_with_both thud_object_away, OBJECTS, OBJECT
@done:  rts

@awake: get FIELDS, OBJECT_FLAGS
        and #FLAG_AWAKE
        bne @motion
        call_with_both thud_object_wake, OBJECTS, OBJECT
@motion:
        get_byte FIELDS, OBJECT_MOTION
        beq @callback
        jsr _accelerate
        jsr _move
@callback:
        target_is RULES, TYPE_UPDATE
        beq @none
        call_with _to_target, OBJECT
@none:  rts

; Gravity and friction.
_accelerate:
        get RULES, TYPE_GRAVITY
        beq @friction
        get RULES, TYPE_MAX_FALL
        bne :+
        lda #FASTEST_FALL
:       tax
        minus RULES, TYPE_GRAVITY
        sta NUMBER
        get OBJECT, BODY_VY
        signed_less NUMBER
        bpl @capped
        get OBJECT, BODY_VY
        plus RULES, TYPE_GRAVITY
        tax
@capped:
        txa
        put OBJECT, BODY_VY
@friction:
        get RULES, TYPE_FRICTION
        beq @done
        sta NUMBER
        ldy #BODY_VX
        jsr _slow
        get RULES, TYPE_GRAVITY
        bne @done
        ldy #BODY_VY
        bra _slow
@done:  rts

; in: Y a velocity's offset, NUMBER the friction.
_slow:  get_y OBJECT
        bmi @back
        sec
        sbc NUMBER
        bcs @store
@rest:  lda #0
        bra @store
@back:  clc
        adc NUMBER
        bcs @rest
@store: put_y OBJECT
        rts

_move:  get_byte RULES, TYPE_ROLE
        tax
        and #ROLE_DRIVEN
        bne @among_solids
        get_byte FIELDS, OBJECT_MOTION
        cmp #MOTION_FLY
        beq @fly
        txa
        bne @among_solids
        follow OTHER, OBJECTS, OBJECTS_MAP
        call_with_both thud_move, OBJECT, OTHER
        jmp @moved
@fly:   call_with thud_body_fly, OBJECT
        lda #0
        bra @moved
@among_solids:
        follow OTHER, OBJECTS, OBJECTS_SOLID_CALLS
        target_is OTHER, 0
        lda #OBJECT_ACTOR
        offset_from OTHER, FIELDS
        call_with _to_target, OTHER
@moved: put_byte FIELDS, OBJECT_BLOCKED
        tax
        get_byte FIELDS, OBJECT_MOTION
        cmp #MOTION_STOP
        bne @done
        txa
        and #X_SIDES
        beq :+
        lda #0
        put OBJECT, BODY_VX
:       txa
        and #Y_SIDES
        beq @done
        lda #0
        put OBJECT, BODY_VY
@done:  rts
