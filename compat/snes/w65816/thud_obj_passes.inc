; objUpdateAll() and objRefreshAll().

.ifndef THUD_OBJ_CAMERA_CALLS
THUD_OBJ_CAMERA_CALLS = 0
.endif

; Subtracts the camera's x (0) or y (1), and the borrow.
.macro less_camera axis
.if THUD_OBJ_CAMERA_CALLS
.if axis
        sbc a:map_cam_y
.else
        sbc a:map_cam_x
.endif
.else
.if axis
        sbc a:y_pos
.else
        sbc a:x_pos
.endif
.endif
.endmacro

.if THUD_OBJ_CAMERA_CALLS
        import map_cam_x
        import map_cam_y
.else
        import x_pos
        import y_pos
.endif

; Calls back an object. in: Y its slot, X its record. Objects come by type, so an update's callback
; is mostly the last one's.
.macro call_back pass, callbacks, updating
        stx a:thud_obj_current
        sty a:thud_w65816_page + pass
        ldx a:thud_obj_types,y
.if updating
        cpx a:thud_obj_called
        beq :+
        stx a:thud_obj_called
.else
        lda #NO_TYPE
        sta a:thud_obj_called
.endif
        lda a:callbacks,x
        sta a:thud_w65816_page + CALLBACK
.if FAR_POINTERS
        lda a:callbacks + 2,x
        sta a:thud_w65816_page + CALLBACK + 2
.endif
.if updating
:
.endif
        tya
        lsr a
.if ABI_CC65
        ldx #0
        sep #$30
        jsr _to_callback
        rep #$30
.else
.if ABI_OPENSNES
        phb
        pea 0
        plb
        plb
.endif
        pha
        far_call _to_callback
        pla
.if ABI_OPENSNES
        plb
.endif
.endif
.endmacro

_to_callback:
.if ABI_CC65
        jmp (thud_w65816_page + CALLBACK)
.else
        jml [thud_w65816_page + CALLBACK]
.endif

.macro spare_object
        sep #$20
        stz a:thud_obj_to_kill
        rep #$20
.endmacro

; void objUpdateAll(void)
thud_obj_update_all:
.if ABI_CC65
        .a8                     ; an empty pool returns before the dear change of width
        stz a:thud_obj_to_kill
        lda a:thud_obj_next + RING
        cmp #RING
        bne :+
        rts
        .a16
:       c_entry 0
.else
        c_entry 0
        spare_object
        ldy a:thud_obj_next + RING
        cpy #RING
        bne :+
        c_return
:
.endif
        inc a:thud_obj_passes
        stz a:thud_w65816_page + REFRESHED
        lda #NO_TYPE
        sta a:thud_obj_called
        ldx #RING
@next:  ldy a:thud_obj_next,x
        ldx a:thud_obj_records,y
        beq @done

        ; Most objects are well inside the screen, and were so before.
        lda a:OBJ_X,x
        sec
        less_camera 0
        cmp #256
        bcs @aside
        lda a:OBJ_Y,x
        less_camera 1
        cmp #224 - 1
        bcs @above_or_below
@inside:
        lda a:OBJ_ONSCREEN - 1,x
        and #$FF00
        cmp #$0100
        bne @shown
@call:  call_back UPDATING, thud_obj_updates, 1
        lda a:thud_obj_to_kill
        and #$00FF
        bne @to_kill
@resume:
        ldx a:thud_w65816_page + UPDATING
        bpl @next
        txa
        and #KILLED - 1
        tax
        bra @next
@done:  jmp _end_pass

@to_kill:
        spare_object
        ldy a:thud_w65816_page + UPDATING
        bmi :+
        jsr _kill_slot
:       jsr _refresh_sprites
        bra @resume

@shown: lda #1
        jsr _set_onscreen
        bra @call

        ; In a long level most of the rest are far off.
@aside: sbc #320
        cmp #$FFFF - 64 - 320 + 1
        bra @near
@above_or_below:
        cmp #$FFFF - 32
        bcc :+
        jmp @inside
:       sbc #288 - 2
        cmp #$FFFF - 64 - 288 + 1
@near:  bcc @skip
        jsr _place_in_window
        bcs @skip
        jsr _set_onscreen
        jmp @call
@skip:  tyx
        jmp @next

; in: X a record. out: carry set if it is outside the update window, else A its onscreen.
_place_in_window:
        lda a:OBJ_X,x
        sec
        less_camera 0
        clc
        adc #64
        cmp #64 + 320
        bcs @done
        sbc #32 - 1
        sta a:thud_w65816_page + TEMP
        lda a:OBJ_Y,x
        sec
        less_camera 1
        clc
        adc #64
        cmp #64 + 288
        bcs @done
        sbc #32 - 1
        cmp #32 + 224
        bcs @hidden
        lda a:thud_w65816_page + TEMP
        cmp #32 + 256
        bcs @hidden
        lda #1
@done:  rts
@hidden:
        lda #0
        clc
        rts

; in: A 0 or 1, X a record. Keeps X and Y.
_set_onscreen:
        sep #$20
        cmp a:OBJ_ONSCREEN,x
        sta a:OBJ_ONSCREEN,x
        rep #$20
        bne _refresh_sprites
        rts

; Keeps X and Y.
_refresh_sprites:
        lda #1
        tsb a:thud_w65816_page + REFRESHED
        beq :+
        rts
:       sep #$20
.repeat SPRITES, sprite
        sta a:oambuffer + SPRITE_BYTES * sprite + SPRITE_REFRESH
.endrepeat
        rep #$20
        rts

; void objRefreshAll(void)
thud_obj_refresh_all:
        c_entry 0
        inc a:thud_obj_passes
        ldy #RING
@skip:  tyx
@next:  ldy a:thud_obj_next,x
        ldx a:thud_obj_records,y
        beq _end_pass
        lda a:OBJ_ONSCREEN,x
        and #$00FF
        beq @skip
        call_back REFRESHING, thud_obj_refreshes, 0
        lda a:thud_w65816_page + REFRESHING
        and #KILLED - 1
        tax
        bra @next

_end_pass:
        lda a:thud_obj_passes
        dec a
        cmp #KILLED
        bne :+
        lda #0
:       sta a:thud_obj_passes
        c_return
