; The pool and its two passes, as in thud_obj_pool.c; and objUpdateXY() and objCollidObj().
        .include "thud_obj_kernel.inc"

        import thud_obj_buffers
        import thud_obj_last_handle
        import thud_obj_found
        import thud_obj_to_kill
        import thud_obj_updates
        import thud_obj_refreshes
        import thud_obj_next
        import thud_obj_previous
        import thud_obj_types
        import thud_obj_newest
        import thud_obj_passes
        import thud_obj_called
        import oambuffer
        export thud_obj_new
        export thud_obj_get_pointer
        export thud_obj_kill
        export thud_obj_kill_all
        export thud_obj_update_all
        export thud_obj_refresh_all
        export thud_obj_update_xy
        export thud_obj_collide_obj

; A type is kept as the offset of its callback. The ring's own node has no record. In a free slot
; the type is not 0 if the game may have written to the record since it was cleared.
RING = 2 * SLOTS
NO_LINK = $FFFF
NO_TYPE = $FFFF
KILLED = $8000                  ; in a pass's node, and in thud_obj_passes once any has been

; Offsets in thud_w65816_page. These routines leave the direct page alone.
UPDATING = POOL_SCRATCH         ; a pass: its node, then the type of the object that was killed
REFRESHING = POOL_SCRATCH + 4
PASS_TYPE = 2
CALLBACK = POOL_SCRATCH + 8
REFRESHED = POOL_SCRATCH + 12
FIRST_FREE = POOL_SCRATCH + 14
LAST_ID = POOL_SCRATCH + 16     ; in the high byte
SLOT = POOL_SCRATCH + 18
TEMP = POOL_SCRATCH + 20
GIVEN = POOL_SCRATCH + 22

SPRITES = 128
SPRITE_BYTES = 16
SPRITE_REFRESH = 7

        .include "thud_obj_passes.inc"

; in: X a record. out: A NO_LINK. Keeps X, Y and the carry.
_clear_record:
.repeat OBJ_BYTES / 2 - 2, field
        stz a:OBJ_TYPE + 2 * field,x
.endrepeat
        lda #NO_LINK
        sta a:OBJ_PREV,x
        sta a:OBJ_NEXT,x
        rts

; Joins node X to node Y after it, and shows the link in their records. Keeps Y.
_join:  tya
        sta a:thud_obj_next,x
        txa
        sta a:thud_obj_previous,y
        lda a:thud_obj_types,x
        cmp a:thud_obj_types,y
        beq @alike
        lda a:thud_obj_records,x
        beq :+
        tax
        lda #NO_LINK
        sta a:OBJ_NEXT,x
:       ldx a:thud_obj_records,y
        beq @done
        lda #NO_LINK
        sta a:OBJ_PREV,x
@done:  rts
@alike: lda a:thud_obj_records,x
        beq @done
        pha
        txa
        lsr a
        ldx a:thud_obj_records,y
        sta a:OBJ_PREV,x
        plx
        tya
        lsr a
        sta a:OBJ_NEXT,x
        rts

; in: Y a slot that is being killed.
.macro step_back pass
        tya
        eor a:thud_w65816_page + pass
        asl a
        bne :+
        ldx #pass
        jsr _mark_killed
        lda a:thud_obj_previous,y
        ora #KILLED
        sta a:thud_w65816_page + pass
:
.endmacro

; in: X a pass. Notes its object's type, unless that was killed before. Keeps Y.
_mark_killed:
        lda a:thud_obj_passes
        beq @idle
        ora #KILLED
        sta a:thud_obj_passes
        lda a:thud_w65816_page,x
        bmi :+
        phy
        tay
        lda a:thud_obj_types,y
        sta a:thud_w65816_page + PASS_TYPE,x
        ply
:
@idle:  rts

; in: Y a slot that has just been linked.
.macro step_over pass
        lda a:thud_obj_previous,y
        ora #KILLED
        cmp a:thud_w65816_page + pass
        bne :+
        lda a:thud_w65816_page + pass + PASS_TYPE
        cmp a:thud_obj_types,y
        bcc :+
        tya
        ora #KILLED
        sta a:thud_w65816_page + pass
:
.endmacro

; in: Y a live slot.
_kill_slot:
        step_back UPDATING
        step_back REFRESHING
        sty a:thud_w65816_page + SLOT
        ldx a:thud_obj_types,y
        tya
        cmp a:thud_obj_newest,x
        bne @unlink
        lda a:thud_obj_next,y
        tay
        txa
        cmp a:thud_obj_types,y
        beq :+
        ldy #RING
:       tya
        sta a:thud_obj_newest,x
        ldy a:thud_w65816_page + SLOT
@unlink:
        ldx a:thud_obj_previous,y
        lda a:thud_obj_next,y
        tay
        jsr _join
        ldy a:thud_w65816_page + SLOT

; in: Y a slot. Makes it the first free one. Keeps Y.
_free_slot:
        lda a:thud_w65816_page + FIRST_FREE
        sta a:thud_obj_next,y
        tya
        sta a:thud_obj_previous,y
        sta a:thud_w65816_page + FIRST_FREE
        lda #0
        sta a:thud_obj_types,y
        ldx a:thud_obj_records,y
        jmp _clear_record

; in: A a handle. out: carry clear if it is live, with Y its slot and X its record.
_find_handle:
        sta a:thud_w65816_page + TEMP
        and #$00FF
        cmp #SLOTS
        bcs @done
        asl a
        tay
        cmp a:thud_obj_previous,y
        beq @done
        ldx a:thud_obj_records,y
        lda a:OBJ_ID - 1,x
        eor a:thud_w65816_page + TEMP
        cmp #$0100
@done:  rts

; u16 objGetPointer(u16 handle)
thud_obj_get_pointer:
        c_entry 1
        jsr _find_handle
        lda #0
        bcs :+
        stx a:thud_obj_current
        tya
        lsr a
        inc a
:       sta a:thud_obj_found
        c_result

; void objKill(u16 handle)
thud_obj_kill:
        c_entry 1
        jsr _find_handle
        bcs :+
        jsr _kill_slot
        sta a:thud_obj_types,y  ; NO_LINK
:       c_return

; void objKillAll(void)
thud_obj_kill_all:
        c_entry 0
        ldx #UPDATING
        jsr _mark_killed
        ldx #REFRESHING
        jsr _mark_killed
        lda #KILLED | RING
        sta a:thud_w65816_page + UPDATING
        sta a:thud_w65816_page + REFRESHING
        stz a:thud_w65816_page + LAST_ID
        stz a:thud_obj_records + RING
        lda #TYPES * POINTER
        sta a:thud_obj_types + RING
        tax
        lda #RING
        sta a:thud_obj_next + RING
        sta a:thud_obj_previous + RING
        sta a:thud_w65816_page + FIRST_FREE
@type:  sta a:thud_obj_newest,x
        dex
        dex
        bpl @type
        ldy #RING - 2
        lda #thud_obj_buffers + OBJ_BYTES * (SLOTS - 1)
@slot:  sta a:thud_obj_records,y
        jsr _free_slot
        cpx a:thud_obj_current
        bne :+
        sta a:thud_obj_types,y  ; NO_LINK
:       txa
        sec
        sbc #OBJ_BYTES
        dey
        dey
        bpl @slot
        c_return

; out: A the x (0) or the y (1) that objNew() was given.
.macro given_position axis
.if ABI_TCC
        lda 5 + 2 * axis,s
.else
        lda a:thud_w65816_page + GIVEN + 2 * axis
.endif
.endmacro

; Puts slot Y before node X, but for the link from the node before that.
.macro link_before
        lda a:thud_obj_previous,x
        sta a:thud_obj_previous,y
        tya
        sta a:thud_obj_previous,x
.endmacro

_clear_again:
        cpy #RING
        beq _refuse_new
        ldx a:thud_obj_records,y
        pha
        jsr _clear_record
        pla
        bra _take_slot
_refuse_new:
        lda #0
        c_result

; The first object of a type goes before the newest of the next type that has any. The ring's last
; object says if there is one. in: X the type, Y the slot.
_first_of_type:
        tya
        sta a:thud_obj_newest,x
        ldx a:thud_obj_previous + RING
        cpx #RING
        beq @last
        lda a:thud_obj_types,x
        cmp a:thud_obj_types,y
        bcc @last
        ldx a:thud_obj_types,y
@higher:
.repeat POINTER, unused
        inx
.endrepeat
        lda a:thud_obj_newest,x
        cmp #RING
        beq @higher
        bra @before
@last:  lda #RING
@before:
        sta a:thud_obj_next,y
        tax
        link_before
        ldx a:thud_obj_records,y
        jmp _fill_record

; u16 objNew(u8 type, u16 x, u16 y)
thud_obj_new:
.if ABI_TCC
        c_entry 1
.else
        c_entry 3
        stx a:thud_w65816_page + GIVEN
        sty a:thud_w65816_page + GIVEN + 2
.endif
        and #$00FF
        cmp #TYPES
        bcs _refuse_new
        ldy a:thud_w65816_page + FIRST_FREE
        ldx a:thud_obj_types,y
        bne _clear_again
_take_slot:
        asl a
.if FAR_POINTERS
        asl a
.endif
        sta a:thud_obj_types,y
        tax
        lda a:thud_obj_next,y
        sta a:thud_w65816_page + FIRST_FREE

        ; It goes before the newest object of its own type.
        lda a:thud_obj_newest,x
        cmp #RING
        beq _first_of_type
        sta a:thud_obj_next,y
        tya
        sta a:thud_obj_newest,x
        ldx a:thud_obj_next,y
        link_before
        lda a:thud_obj_records,x
        tax
        tya
        lsr a
        sta a:OBJ_PREV,x
        lda a:thud_obj_next,y
        lsr a
        ldx a:thud_obj_records,y
        sta a:OBJ_NEXT,x
_fill_record:
        stx a:thud_obj_current
        lda a:thud_obj_types,y
        lsr a
.if FAR_POINTERS
        lsr a
.endif
        adc a:thud_w65816_page + LAST_ID
        adc #$0100
        bcc :+
        adc #$0100 - 1
:       sta a:OBJ_TYPE,x
        and #$FF00
        sta a:thud_w65816_page + LAST_ID
        given_position 0
        sta a:OBJ_X,x
        given_position 1
        sta a:OBJ_Y,x
        tya
        ldx a:thud_obj_previous,y
        sta a:thud_obj_next,x
        ldx a:thud_obj_passes
        bmi @after_killed
@done:  lsr a
        ora a:thud_w65816_page + LAST_ID
        sta a:thud_obj_last_handle
        c_result

@after_killed:
        step_over UPDATING
        step_over REFRESHING
        tya
        bra @done

        .include "thud_obj_boxes.inc"
