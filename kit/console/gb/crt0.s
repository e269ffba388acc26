; Game Boy start-up. main() begins with the display and interrupts off, statics initialised and
; bank 1 mapped. makebin fills in the cartridge header.
	.module crt0
	.globl _main
	.globl s__INITIALIZER, l__INITIALIZER, s__INITIALIZED

LCDC = 0x40
LY = 0x44
IF = 0x0F
IE = 0xFF
MBC_ROM_BANK = 0x2000
__current_bank == 0xFF90
MONITOR_COMMAND_EXIT = 5

	.area _HEADER (ABS)
	.org 0x40
	jp	vblank
	.org 0x48
	reti
	.org 0x50
	reti
	.org 0x58
	reti
	.org 0x60
	reti
	.org 0x100
	nop
	jp	start

; The linker lays areas out in the order in which it first meets them.
	.area _CODE
	.area _HOME
	.area _BASE
	.area _LIT
	.area _INITIALIZER
	.area _GSINIT
	.area _GSFINAL
	.area _UPPER

	.area _DATA
_monitor_port::
	.ds	2
_vblank_count::
	.ds	1
_vblank_handler::
	.ds	2
	.area _INITIALIZED
	.area _BSS
	.area _HEAP

	.area _CODE
start::
	di
	ld	sp, #0xE000
	ldh	a, (LCDC)
	add	a, a
	jr	nc, 2$
1$:	ldh	a, (LY)		; the display may only be stopped in the vertical blank
	cp	a, #144
	jr	c, 1$
2$:	xor	a, a
	ldh	(LCDC), a
	ldh	(IE), a

	ld	hl, #0xC000
3$:	ld	(hl+), a
	bit	5, h
	jr	z, 3$

	inc	a
	ldh	(__current_bank), a
	ld	(MBC_ROM_BANK), a

	ld	hl, #s__INITIALIZER
	ld	de, #s__INITIALIZED
	ld	bc, #l__INITIALIZER
4$:	ld	a, b
	or	a, c
	jr	z, 5$
	ld	a, (hl+)
	ld	(de), a
	inc	de
	dec	bc
	jr	4$
5$:	call	gsinit

	call	_main
	ld	hl, #_monitor_port
	ld	(hl), c
	inc	hl
	ld	(hl), #MONITOR_COMMAND_EXIT
6$:	jr	6$

vblank:
	push	af
	push	hl
	push	bc
	push	de
	ld	hl, #_vblank_count
	inc	(hl)
	inc	hl
	ld	a, (hl+)
	ld	h, (hl)
	ld	l, a
	or	a, h
	call	nz, call_hl
	pop	de
	pop	bc
	pop	hl
	pop	af
	reti

; Clobbers A.
_vblank_enable::
	xor	a, a
	ldh	(IF), a
	ldh	a, (IE)
	or	a, #1
	ldh	(IE), a
	reti

; Clobbers A and HL.
_vblank_wait::
	ld	hl, #_vblank_count
	ld	a, (hl)
1$:	halt
	nop
	cp	a, (hl)
	jr	z, 1$
	ret

; SDCC's call to a __banked function. In: E the bank, HL the address. Clobbers HL.
___sdcc_bcall_ehl::
	ldh	a, (__current_bank)
	push	af
	ld	a, e
	ldh	(__current_bank), a
	ld	(MBC_ROM_BANK), a
	call	call_hl
	pop	hl
	push	af
	ld	a, h
	ldh	(__current_bank), a
	ld	(MBC_ROM_BANK), a
	pop	af
	ret

call_hl:
	jp	(hl)

	.area _GSINIT
gsinit:
	.area _GSFINAL
	ret
