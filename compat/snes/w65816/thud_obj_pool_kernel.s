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
        import oambuffer
        import x_pos
        import y_pos
        export thud_obj_new
        export thud_obj_get_pointer
        export thud_obj_kill
        export thud_obj_kill_all
        export thud_obj_update_all
        export thud_obj_refresh_all
        export thud_obj_update_xy
        export thud_obj_collide_obj

; A type is kept as the offset of its callback. The ring's own node has no record.
RING = 2 * SLOTS
NO_LINK = $FFFF
KILLED = $8000                  ; in a pass's node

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

SPRITES = 128
SPRITE_BYTES = 16
SPRITE_REFRESH = 7

        .include "thud_obj_passes.inc"

; in: X a record. Keeps X and Y.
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
        lda a:thud_w65816_page,x
        bmi :+
        phy
        tay
        lda a:thud_obj_types,y
        sta a:thud_w65816_page + PASS_TYPE,x
        ply
:       rts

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
:       rtl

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
        txa
        sec
        sbc #OBJ_BYTES
        dey
        dey
        bpl @slot
        rtl

; u16 objNew(u8 type, u16 x, u16 y)
thud_obj_new:
        c_entry 3
        and #$00FF
        cmp #TYPES
        bcs @refuse
        sty a:thud_w65816_page + TEMP
        ldy a:thud_w65816_page + FIRST_FREE
        cpy #RING
        bne @take
@refuse:
        lda #0
        c_result

@take:  phx
        pha
        ldx a:thud_obj_records,y
        stx a:thud_obj_current
        jsr _clear_record
        lda a:thud_w65816_page + LAST_ID
        clc
        adc #$0100
        bne :+
        lda #$0100
:       sta a:thud_w65816_page + LAST_ID
        ora 1,s
        sta a:OBJ_TYPE,x
        pla
        asl a
.if FAR_POINTERS
        asl a
.endif
        sta a:thud_obj_types,y
        pla
        sta a:OBJ_X,x
        lda a:thud_w65816_page + TEMP
        sta a:OBJ_Y,x
        lda a:thud_obj_next,y
        sta a:thud_w65816_page + FIRST_FREE

        ; It goes before the newest object of its own type, or of the next that has any. The last
        ; object on the ring says whether there is one.
        ldx a:thud_obj_previous + RING
        lda a:thud_obj_types,x
        cpx #RING
        ldx a:thud_obj_types,y
        bcs @last
        cmp a:thud_obj_types,y
        bcs @search
@last:  lda #RING
        bra @link
@higher:
.repeat POINTER, unused
        inx
.endrepeat
@search:
        lda a:thud_obj_newest,x
        cmp #RING
        beq @higher
@link:  pha
        ldx a:thud_obj_types,y
        tya
        sta a:thud_obj_newest,x
        lda 1,s
        tax
        lda a:thud_obj_previous,x
        tax
        jsr _join
        sty a:thud_w65816_page + SLOT
        tyx
        ply
        jsr _join
        ldy a:thud_w65816_page + SLOT
        step_over UPDATING
        step_over REFRESHING
        tya
        lsr a
        ora a:thud_w65816_page + LAST_ID
        sta a:thud_obj_last_handle
        c_result

        .include "thud_obj_boxes.inc"
