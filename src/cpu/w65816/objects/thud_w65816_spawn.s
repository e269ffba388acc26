; void thud_spawn_near(ThudObjects *objects), as in thud_objects_spawn.c.
        .include "thud_w65816_frame.inc"
        .include "thud_w65816_window.inc"

        import thud_spawn_place
        export thud_spawn_near

OBJECTS = 1
SPAWNER = 5
SPAWN = 9
MARK = 13
OVERHANG = 17
LEFT = 19                       ; with its sign turned over, so that it sorts as unsigned
FRAME = 20

STRIDE = 8
MARK_WAITING = 0
MARK_TAKEN = 2

.macro test_moved vertical
        get OBJECTS, (OBJECTS_WINDOW + 4 * vertical)
        minus SPAWNER, (SPAWNER_WINDOW + 4 * vertical)
        dec a
        cmp #2 * STRIDE - 1
.endmacro

.macro narrow_window offset, by
        get SPAWNER, (SPAWNER_WINDOW + offset)
        put SPAWNER, (SPAWNER_BEFORE + offset)
        get OBJECTS, (OBJECTS_WINDOW + offset)
        sec
        sbc #by
        put SPAWNER, (SPAWNER_WINDOW + offset)
.endmacro

.macro next_spawn
        inc MARK
        lda SPAWN
        clc
        adc #SPAWN_BYTES
        sta SPAWN
.endmacro

; out: A its x, as LEFT is.
.macro spawn_x
        get SPAWN, BOX_X
        eor #$8000
.endmacro

thud_spawn_near:
        enter OBJECTS, POINTER, 0
        follow SPAWNER, OBJECTS, OBJECTS_SPAWNER
        get_byte SPAWNER, SPAWNER_AGAIN
        beq @moved
        get OBJECTS, OBJECTS_VACANT
        bne @look
@moved: test_moved 0
        bcs @look
        test_moved 1
        bcc @done
@look:  jsr _move_window
        jsr _seek
        jsr _place_all
@done:  leave

_move_window:
        lda #0
        put_byte SPAWNER, SPAWNER_AGAIN
        narrow_window 0, STRIDE
        narrow_window 2, (2 * STRIDE)
        narrow_window 4, STRIDE
        narrow_window 6, (2 * STRIDE)
        rts

; Puts SPAWN, MARK and the cursor on the first spawn that could reach the window.
_seek:  get SPAWNER, SPAWNER_WINDOW
        minus SPAWNER, (SPAWNER_WINDOW + 2)
        eor #$8000
        tax
        plus SPAWNER, (SPAWNER_WINDOW + 2)
        bcc :+
        lda #$FFFF
:       put SPAWNER, SPAWNER_RIGHT
        txa
        minus SPAWNER, SPAWNER_WIDEST
        bcs :+
        lda #0
:       sta LEFT
        follow SPAWN, SPAWNER, SPAWNER_CURSOR
        follow MARK, SPAWNER, SPAWNER_CURSOR_MARK
@back:  get SPAWNER, SPAWNER_FIRST_MARK
        cmp MARK
        beq @forward
        dec MARK
        lda SPAWN
        sec
        sbc #SPAWN_BYTES
        sta SPAWN
        spawn_x
        cmp LEFT
        bcs @back
@onward:
        next_spawn
@forward:
        get SPAWNER, SPAWNER_END_MARK
        cmp MARK
        beq @found
        spawn_x
        cmp LEFT
        bcc @onward
@found: attach SPAWNER, SPAWNER_CURSOR, SPAWN
        attach SPAWNER, SPAWNER_CURSOR_MARK, MARK
        rts

_place_all:
        get SPAWNER, SPAWNER_END_MARK
        cmp MARK
        beq @done
        spawn_x
        minus SPAWNER, SPAWNER_RIGHT
        beq @near
        bcc @near
@done:  rts
@near:  get_byte MARK, 0
        cmp #MARK_TAKEN
        beq @next
        tax
        jsr _in_window
        bcc @next
        cpx #MARK_WAITING
        beq @place
        jsr _in_window_before
        bcs @next
@place: jsr _place
        beq @done
@next:  next_spawn
        bra _place_all

; out: Z set if no more can be placed.
_place: open_call POINTER, (2 * POINTER)
        give OBJECTS, POINTER, 0, POINTER
        give SPAWN, POINTER, POINTER, 0
        call_c thud_spawn_place, MARK, POINTER, (2 * POINTER)
        and #$00FF
        rts

; These two keep X.
_in_window:
        test_window SPAWNER, SPAWNER_WINDOW, SPAWN, 0, 1

_in_window_before:
        test_window SPAWNER, SPAWNER_BEFORE, SPAWN, 0, 1
