; Macros for routines that fill in a structure at de. SDCC makes three times the bytes of them.

; Zeroes it. Clobbers: a, bc, hl.
.macro  CLEAR   size
        ld      bc, #size
        call    _thud_zero
.endm

; bc = the first argument on the stack, when so many bytes have been pushed.
.macro  ARGUMENTS pushed
        ldhl    sp, #pushed + 2
        COPY    b, c, h, l
.endm

; Copies bytes from bc to a field. Out: bc and hl are past them, and a = 0.
.macro  TAKE    field, size
        ld      hl, #(size * 256 + field)
        call    _thud_take_argument
.endm

.macro  RETURN  argument_bytes
        pop     hl
        add     sp, #argument_bytes
        jp      (hl)
.endm
