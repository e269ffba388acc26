; void thud_objects_collide(ThudObjects *objects), as in thud_objects_collide.c.
        .include "thud_w65816_frame.inc"

        import thud_w65816_page
        import thud_w65816_body_bytes
        import thud_contacts_update
        import thud_pairs_find
        export thud_objects_collide

OBJECTS = 1
CONTACT = 5
SELF = 9                        ; the two parties, either of which may be null
OTHER = 13
FIELDS = 17                     ; of one of them, after its body
PAIRS = 21                      ; these two are also any other pointers
RULES = 25
CONTACTS_LEFT = 29
PHASE = 31
NUMBER = 33
FACTOR = 35
FRAME = 36

FLAG_ALIVE = $01
FLAG_HELD = $08
FLAG_MET = $10
SLOT_FRESH = 32
BEGAN = 1
HELD = 2
ENDED = 4

_to_target:
        target_jump

.macro find_more finder
        target_is OBJECTS, finder
        beq :+
        call_with _to_target, PAIRS
:
.endmacro

thud_objects_collide:
        enter OBJECTS, POINTER, 0
        follow PAIRS, OBJECTS, OBJECTS_PAIRS
        call_with thud_pairs_find, PAIRS
        find_more OBJECTS_FIND_AREAS
        find_more OBJECTS_FIND_SWEPT
        follow RULES, OBJECTS, OBJECTS_CONTACTS
        call_with_both thud_contacts_update, RULES, PAIRS
        follow CONTACT, RULES, CONTACTS_LIST
        get RULES, CONTACTS_COUNT
        beq @done
        sta CONTACTS_LEFT
@contact:
        get_byte OBJECTS, OBJECTS_CAPACITY
        sta NUMBER
        get_byte CONTACT, CONTACT_B
        cmp NUMBER
        bcs @next
        jsr _meet
@next:  lda CONTACT
        clc
        adc #CONTACT_BYTES
        sta CONTACT
        dec CONTACTS_LEFT
        bne @contact
@done:  leave

; in: A a size. out: A that times NUMBER.
_times_number:
        sta FACTOR
        ldx #0
        lda NUMBER
@bit:   lsr a
        tay
        bcc :+
        txa
        clc
        adc FACTOR
        tax
:       asl FACTOR
        tya
        bne @bit
        txa
        rts

; out: FIELDS those of SELF, and A its flags, with Y their offset.
_take_self:
        get_layout thud_w65816_body_bytes
        offset_from FIELDS, SELF
        get FIELDS, OBJECT_FLAGS
        rts

; Sets SELF to the object in slot A, or to null if that is empty or has changed hands since an older
; contact began.
_party: sta NUMBER
        follow SELF, OBJECTS, OBJECTS_ROOM
        get OBJECTS, OBJECTS_SIZE
        jsr _times_number
        offset_from SELF, SELF
        jsr _take_self
        bit #FLAG_ALIVE
        beq @nobody
        ldx PHASE
        cpx #BEGAN
        beq @new
        and #FLAG_MET
        beq @nobody
        rts
@new:   follow PAIRS, OBJECTS, OBJECTS_PAIRS
        follow PAIRS, PAIRS, PAIRS_SLOTS
        lda #SLOT_BYTES
        jsr _times_number
        offset_from PAIRS, PAIRS
        get PAIRS, SLOT_SHAPE
        beq @nobody
        get PAIRS, SLOT_STATE
        and #SLOT_FRESH
        beq @done
@nobody:
        clear SELF
@done:  rts

; out: Z set if SELF is now null.
_swap:  copy FIELDS, OTHER
        copy OTHER, SELF
        copy SELF, FIELDS
        rts

; Calls a routine for each party that is not null, which is then SELF.
.macro for_both routine
        lda SELF
        beq :+
        jsr routine
:       jsr _swap
        beq :+
        jsr routine
:       jsr _swap
.endmacro

_meet:  get_byte CONTACT, CONTACT_PHASE
        sta PHASE
        get_byte CONTACT, CONTACT_B
        jsr _party
        copy OTHER, SELF
        get_byte CONTACT, CONTACT_A
        jsr _party
        ldx PHASE
        cpx #ENDED
        beq _tell_both
        lda SELF
        beq @killed
        lda OTHER
        beq @killed
        cpx #HELD
        bne _tell_both
        stz NUMBER
        for_both _note_touch
        lda NUMBER
        bne _tell_both
@done:  rts

        ; By an earlier pair. What the other never saw begin must not end later.
@killed:
        cpx #BEGAN
        bne @done
        lda #ENDED
        put_byte CONTACT, CONTACT_PHASE
        rts

_tell_both:
        for_both _hold
        for_both _tell
        for_both _release
        rts

_note_touch:
        jsr _take_self
        follow RULES, FIELDS, OBJECT_RULES
        get RULES, TYPE_TOUCH
        tsb NUMBER
        rts

_hold:  jsr _take_self
        ora #FLAG_HELD | FLAG_MET
        put_y FIELDS
        rts

_release:
        jsr _take_self
        and #$FFFF - FLAG_HELD
        put_y FIELDS
        rts

_tell:  jsr _take_self
        and #FLAG_ALIVE
        beq @done
        follow RULES, FIELDS, OBJECT_RULES
        lda PHASE
        cmp #HELD
        beq @touch
        bcs @leave
        target_is RULES, TYPE_ENTER
        jsr _call_back
        get FIELDS, OBJECT_FLAGS
        and #FLAG_ALIVE
        bne @touch
@done:  rts
@touch: target_is RULES, TYPE_TOUCH
        bra _call_back
@leave: target_is RULES, TYPE_LEAVE

; in: Z set if there is no target.
_call_back:
        beq @done
        call_with_both _to_target, SELF, OTHER
@done:  rts
