; On every line of the screen, maps another bank and then the one that _current_bank names.
	.module interrupt
	.globl __current_bank

LCDC = 0x40
STAT = 0x41
IE = 0xFF
MBC_ROM_BANK = 0x2000

	.area _VECTOR (ABS)
	.org 0x48
	jp	each_line

	.area _DATA
_interrupted::
	.ds	1

	.area _CODE
_start_interrupts::
	ld	a, #0x80
	ldh	(LCDC), a
	ld	a, #0x08
	ldh	(STAT), a
	ld	a, #2
	ldh	(IE), a
	reti

each_line:
	push	af
	ldh	a, (__current_bank)
	push	af
	ld	a, #5
	ld	(_interrupted), a
	ldh	(__current_bank), a
	ld	(MBC_ROM_BANK), a
	pop	af
	ldh	(__current_bank), a
	ld	(MBC_ROM_BANK), a
	pop	af
	reti
