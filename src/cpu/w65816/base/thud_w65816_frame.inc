; For the kernels that follow C's pointers and call C back, under 816-tcc or cc65. Each function
; makes a frame on the stack its direct page, so it can be entered again. A file names its locals
; from 1 to FRAME. A pointer takes 4 bytes of them, and is null if its low word is 0.
;
; Every macro may clobber Y and the flags. Those that move a pointer also clobber A and X.
        .include "thud_w65816.inc"
        .include "thud_w65816_fields.inc"

BYTE = 1                        ; sizes of arguments, with POINTER
WORD = 2

ROLE_DRIVEN = $10
ROLE_CARRIES = $20
ROLE_PUSHES = $40
ROLE_PUSHABLE = $80

; Words at an offset from a pointer. The first three take it in Y, and keep it.
.macro get_y pointer
.if ABI_TCC
        lda [pointer],y
.else
        lda (pointer),y
.endif
.endmacro

.macro put_y pointer
.if ABI_TCC
        sta [pointer],y
.else
        sta (pointer),y
.endif
.endmacro

.macro put_byte_y pointer
        sep #$20
        put_y pointer
        rep #$20
.endmacro

.macro get pointer, offset
        ldy #offset
        get_y pointer
.endmacro

.macro get_byte pointer, offset
        get pointer, offset
        and #$00FF
.endmacro

.macro put pointer, offset
        ldy #offset
        put_y pointer
.endmacro

.macro put_byte pointer, offset
        ldy #offset
        put_byte_y pointer
.endmacro

.macro plus pointer, offset
        ldy #offset
        clc
.if ABI_TCC
        adc [pointer],y
.else
        adc (pointer),y
.endif
.endmacro

; out: carry set unless it borrowed.
.macro minus pointer, offset
        ldy #offset
        sec
.if ABI_TCC
        sbc [pointer],y
.else
        sbc (pointer),y
.endif
.endmacro

; Loads a pointer that is a field. out: A its low word, with Z.
.macro follow local, pointer, offset
.if ABI_TCC
        get pointer, (offset + 2)
        tax
.endif
        get pointer, offset
.if ABI_TCC
        stx local + 2
.endif
        sta local
.endmacro

; Stores one.
.macro attach pointer, offset, local
.if ABI_TCC
        lda local + 2
        put pointer, (offset + 2)
.endif
        lda local
        put pointer, offset
.endmacro

.macro detach pointer, offset
        lda #0
.if ABI_TCC
        put pointer, (offset + 2)
.endif
        put pointer, offset
.endmacro

; out: A its low word, with Z.
.macro copy local, pointer
.if ABI_TCC
        lda pointer + 2
        sta local + 2
.endif
        lda pointer
        sta local
.endmacro

.macro keep_argument local, size, before
.if ABI_TCC
.if size & 4
        lda FRAME + 8 + before
        sta local + 2
.endif
        lda FRAME + 6 + before
.endif
.if size & BYTE
        and #$00FF
.endif
        sta local
.endmacro

; Starts a C function whose last argument has `size` bytes, and the others `stacked` between them.
; `take` must follow for each of those, from the last to the first.
.macro enter local, size, stacked
.if ABI_CC65
        widen_cc65
        tay
.endif
        phd
        tsc
        sec
        sbc #FRAME
        tcs
        tcd
.if ABI_CC65
        tya
.if stacked
        ldx a:sp
.endif
.endif
        keep_argument local, size, stacked
.endmacro

; An argument with `before` bytes of others before it, and `after` between it and the last.
.macro take local, size, before, after
.if ABI_CC65
        lda a:0 + after,x
.endif
        keep_argument local, size, before
.if ABI_CC65
.if before
.else
        txa
        clc
        adc #size + after
        sta a:sp
.endif
.endif
.endmacro

.macro narrow_cc65
        sep #$30
        xba
        tax
        xba
.endmacro

; Returns A.
.macro leave
        tay
        tsc
        clc
        adc #FRAME
        tcs
        pld
.if ABI_CC65
        tya
        narrow_cc65
        rts
.else
        sty z:tcc__r0
        rtl
.endif
.endmacro

.macro leave_with_pointer pointer
        lda pointer
.if ABI_TCC
        ldx pointer + 2
        tay
        tsc
        clc
        adc #FRAME
        tcs
        pld
        sty z:tcc__r0
        stx z:tcc__r0 + 2
        rtl
.else
        leave
.endif
.endmacro

; A call of C is open_call, then `give` for each argument but the last, and then call_c. Their
; parameters are those of `enter` and `take`.
.macro open_call size, stacked
        phd
.if ABI_TCC
        tsc
        sec
        sbc #size + stacked
        tcs
.else
.if stacked
        lda a:sp
        sec
        sbc #stacked
        sta a:sp
        tax
.endif
.endif
.endmacro

.macro give local, size, before, after
.if size & 4
        lda local + 2
        sta 3 + before,s
.endif
        lda local
.if size & BYTE
        sep #$20
.endif
.if ABI_TCC
        sta 1 + before,s
.else
        sta a:0 + after,x
.endif
.if size & BYTE
        rep #$20
.endif
.endmacro

.macro give_last local, size, stacked
.if ABI_TCC
        give local, size, stacked, 0
.else
        ldy local
.endif
        lda FRAME + 1
        tcd
.if ABI_CC65
        tya
        narrow_cc65
.endif
.endmacro

.macro close_call bytes
.if ABI_TCC
        tsc
        clc
        adc #bytes
        tcs
        lda z:tcc__r0
.else
        widen_cc65
.endif
        pld
.endmacro

; out: A the result. The high byte of a ThudU8 is not defined.
.macro call_c function, local, size, stacked
        give_last local, size, stacked
.if ABI_TCC
        far_call function
.else
        jsr function
.endif
        close_call (size + stacked)
.endmacro

; Chooses the function that target_jump goes to. out: Z set if there is none.
.macro target_is pointer, offset
.if ABI_TCC
        get pointer, (offset + 2)
        sta a:thud_w65816_page + CALL_TARGET + 2
.endif
        get pointer, offset
        sta a:thud_w65816_page + CALL_TARGET
.endmacro

; The body of a function that goes on to the one that target_is chose.
.macro target_jump
.if ABI_TCC
        jml [thud_w65816_page + CALL_TARGET]
.else
        jmp (thud_w65816_page + CALL_TARGET)
.endif
.endmacro

; The commonest calls: with one pointer and with two.
.macro call_with function, first
        open_call POINTER, 0
        call_c function, first, POINTER, 0
.endmacro

.macro call_with_both function, first, second
        open_call POINTER, POINTER
        give first, POINTER, 0, 0
        call_c function, second, POINTER, POINTER
.endmacro

; Sets `local` to A bytes past a pointer.
.macro offset_from local, pointer
        clc
        adc pointer
        sta local
.if ABI_TCC
        lda pointer + 2
        sta local + 2
.endif
.endmacro

.macro clear local
        stz local
.if ABI_TCC
        stz local + 2
.endif
.endmacro

; out: Z set if they are the same.
.macro compare first, second
        lda first
        eor second
.if ABI_TCC
        bne :+
        lda first + 2
        eor second + 2
        and #$00FF
:
.endif
.endmacro

; out: A one of the words of thud_w65816_layout.c.
.macro get_layout name
.if ABI_TCC
        lda f:name
.else
        lda a:name
.endif
.endmacro

; Whether A is less than a local, both signed. out: N set if so. Clobbers A.
.macro signed_less local
        sec
        sbc 0 + local
        bvc :+
        eor #$8000
:
.endmacro
