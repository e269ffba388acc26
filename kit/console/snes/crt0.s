; Start-up code for cc65 on the SNES, with vblank.h and snes.h. snes.cfg has the memory map.
; C runs in native mode with 8-bit registers, the direct page at 0 and the data bank at $7E.
        .p816
        .export __STARTUP__ : absolute = 1
        .export jmpvec
        .export _vblank_count, _vblank_handler, _vblank_enable, _vblank_wait
        .export _snes_write, _snes_read, _snes_dma, _snes_pad
        .import _main, _monitor_port, _monitor_notify, callax, popax
        .import __RODATA_LOAD__, __RODATA_RUN__, __RODATA_SIZE__, __DATA_SIZE__
        .import __STACK_START__, __STACK_SIZE__
        .include "zeropage.inc"

; cc65's own stack pointer, which is sp in some releases and c_sp in others.
c_stack = sreg - 2

CODE_BANK = $C00000
IMAGE_BANK = $C1
RAM_BANK = $7E
HANDLER_STACK = 256             ; bytes at the bottom of the C stack, for vblank_handler
MONITOR_COMMAND_EXIT = 5

INIDISP = $2100
VMAIN = $2115
JOYSER0 = $4016
NMITIMEN = $4200
WRIO = $4201
MDMAEN = $420B
RDNMI = $4210
DMAP0 = $4300
A1T0 = $4302
A1B0 = $4304
DAS0 = $4305

        .bss
_vblank_count:
        .res 1
_vblank_handler:
        .res 2

; cc65 calls through a pointer by storing it at jmpvec + 1 and calling jmpvec. The store goes to
; RAM and the call to ROM, at the same address.
        .segment "JMPVEC"
jmpvec: jmp (jmpvec + 1)

        .segment "STARTUP"
reset:  sei
        clc
        xce
        jml CODE_BANK + start

nmi:    jml CODE_BANK + vblank
ignore: rti

        .code
start:  rep #$18
        .i16
        ldx #$01FF
        txs

        ; Registers hold anything at power-on, and some take two writes.
        ldx #$33
@video: stz INIDISP,x
        stz INIDISP,x
        dex
        bne @video
        lda #$80
        sta INIDISP
        sta VMAIN
        ldx #$0D
@cpu:   stz NMITIMEN,x
        dex
        bpl @cpu
        lda #$FF                ; lets the beam's position be latched
        sta WRIO

        ; Clear bank $7E, by DMA from one zero byte to the work RAM port.
        stz $2181
        stz $2182
        stz $2183
        ldx #$8008
        stx DMAP0
        ldx #zero
        stx A1T0
        lda #^CODE_BANK
        sta A1B0
        ldx #0
        stx DAS0
        lda #1
        sta MDMAEN

        rep #$20
        .a16
        lda #__RODATA_SIZE__ + __DATA_SIZE__
        ldx #__RODATA_LOAD__
        ldy #__RODATA_RUN__
        .byte $54, RAM_BANK, IMAGE_BANK ; mvn, whose syntax depends on ca65's version
        lda #(__STACK_START__ + __STACK_SIZE__ - 1)
        sta c_stack
        sep #$30
        .a8
        .i8
        jsr _main
        sta _monitor_port
        lda #MONITOR_COMMAND_EXIT
        sta _monitor_port + 1
        jsr _monitor_notify
@halt:  bra @halt

zero:   .byte 0

vblank: rep #$30
        .a16
        .i16
        pha
        phx
        phy
        phd
        phb
        lda #0
        tcd
        pea RAM_BANK * $0101
        plb
        plb
        lda _vblank_handler
        beq @count
        ldx #zpspace - 2
@save:  lda c_stack,x
        pha
        dex
        dex
        bpl @save
        lda #__STACK_START__ + HANDLER_STACK
        sta c_stack
        sep #$30
        lda _vblank_handler
        ldx _vblank_handler + 1
        jsr callax
        rep #$30
        ldx #0
@load:  pla
        sta c_stack,x
        inx
        inx
        cpx #zpspace
        bne @load
@count: sep #$20
        inc _vblank_count
        lda f:RDNMI
        rep #$20
        plb
        pld
        ply
        plx
        pla
        rti
        .a8
        .i8

_vblank_enable:
        lda f:RDNMI
        lda #$80
        sta f:NMITIMEN
        rts

_vblank_wait:
        lda _vblank_count
@sleep: wai
        cmp _vblank_count
        beq @sleep
        rts

_snes_write:
        pha
        jsr popax
        sta ptr1
        stx ptr1 + 1
        stz ptr1 + 2
        pla
        sta [ptr1]
        rts

_snes_read:
        sta ptr1
        stx ptr1 + 1
        stz ptr1 + 2
        lda [ptr1]
        ldx #0
        rts

_snes_dma:
        sta f:DAS0
        txa
        sta f:DAS0 + 1
        jsr popax
        sta f:A1T0
        txa
        sta f:A1T0 + 1
        lda #RAM_BANK
        sta f:A1B0
        jsr popax
        sta f:DMAP0
        txa
        sta f:DMAP0 + 1
        lda #1
        sta f:MDMAEN
        rts

; Bit by bit, which is quicker than waiting for the automatic reading. That can also begin before
; bsnes ends its frame, and so miss the buttons that were meant for the next.
_snes_pad:
        lda #1
        sta f:JOYSER0
        dec a
        sta f:JOYSER0
        rep #$20
        .a16
        lda #1                  ; falls out after 16 bits
        sta tmp1
@bit:   lda f:JOYSER0
        lsr a
        rol tmp1
        bcc @bit
        sep #$20
        .a8
        lda tmp1
        ldx tmp1 + 1
        rts

        .segment "HEADER"
        .byte "THUD                 "
        .byte $31               ; HiROM, able to run fast: write 1 to $420D
        .byte 0, 7, 0           ; ROM alone, 128 KB, no saves
        .byte 1, 0, 0           ; NTSC
        .word $FFFF, 0          ; kit/link/snes-link fills in the checksum
        .word 0, 0, ignore, ignore, ignore, nmi, 0, ignore
        .word 0, 0, ignore, 0, ignore, ignore, reset, ignore
