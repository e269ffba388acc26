; What the object engine's kernels share. Inside them the data bank is work RAM, and a slot is kept
; doubled, as an index into tables of words.
        .include "thud_w65816.inc"

        import thud_w65816_page
        import thud_obj_current
        import thud_obj_records

SLOTS = 80
TYPES = 64

; t_objs.
OBJ_PREV = 0
OBJ_NEXT = 2
OBJ_TYPE = 4
OBJ_ID = 5
OBJ_XPOS = 16                   ; the fraction, then the pixel
OBJ_X = 17
OBJ_YPOS = 19
OBJ_Y = 20
OBJ_XOFS = 22
OBJ_YOFS = 24
OBJ_WIDTH = 26
OBJ_HEIGHT = 28
OBJ_XVEL = 34
OBJ_YVEL = 36
OBJ_TILESTAND = 38
OBJ_TILEABOVE = 40
OBJ_TILESPROP = 42
OBJ_TILEBPROP = 44
OBJ_ACTION = 46
OBJ_ONSCREEN = 56
OBJ_BYTES = 64

POOL_SCRATCH = OBJECT_STATE
COLLIDE_SCRATCH = CALL_SCRATCH - 16     ; the map's 16 bytes come first, and are kept

; Starts a C function with no arguments (0), a u16 (1), two (2), or a u8 and two (3). What follows
; gets them in A, X and Y, may clobber every register, and ends with c_return.
.macro c_entry arguments
.if ABI_CC65
        widen_cc65
.if arguments & 2
.if arguments & 1
        tay
        pop_cc65 2
.endif
        tax
        pop_cc65 (2 - (arguments & 1))
.endif
        phk
        jsr :+
        sep #$30
        xba
        tax
        xba
        rts
:
.endif

.if ABI_OPENSNES
        rep #$20                ; its compiler may call with an 8-bit A
        phb
        pea WORK_RAM * $0101
        plb
        plb
.if arguments & 2
.if arguments & 1
        lda 5,s
        tay
.endif
        lda 5 + 2 * (arguments & 1),s
        tax
.endif
.if arguments
        lda 3 + 2 * arguments,s
.endif
.endif

.if ABI_TCC
.if arguments & 2
.if arguments & 1
        lda 7,s
        tay
.endif
        lda 6 - (arguments & 1),s
        tax
.endif
.if arguments
        lda 4,s
.endif
.endif
.endmacro

.macro c_return
.if ABI_OPENSNES
        plb
.endif
        rtl
.endmacro

; Returns A.
.macro c_result
.if ABI_TCC
        sta z:tcc__r0
.endif
        c_return
.endmacro

; Branches to `refuse` unless A is a slot or a handle. out: Y the slot, X its record, which becomes
; the workspace; carry clear.
.macro take_object refuse
        and #$00FF
        cmp #SLOTS
        bcs refuse
        asl a
        tay
        ldx a:thud_obj_records,y
        stx a:thud_obj_current
.endmacro
