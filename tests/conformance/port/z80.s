; Start-up and output for sz80, whose simulator interface is at port 0xFF.
	.module z80
	.globl _main
	.globl s__INITIALIZER, l__INITIALIZER, s__INITIALIZED, s__DATA

SIMULATOR = 0xFF

	.area _CODE
	.area _HOME
	.area _INITIALIZER
	.area _GSINIT
	.area _GSFINAL
	.area _DATA
	.area _INITIALIZED

	.area _CODE
	ld	sp, #0
	ld	hl, #s__DATA
1$:	ld	(hl), #0
	inc	hl
	ld	a, h
	or	a, l
	jr	nz, 1$
	ld	bc, #l__INITIALIZER
	ld	a, b
	or	a, c
	jr	z, 2$
	ld	hl, #s__INITIALIZER
	ld	de, #s__INITIALIZED
	ldir
2$:	call	gsinit
	call	_main
	ld	a, #0x73	; 's': stop
	out	(SIMULATOR), a
3$:	jr	3$

; In: A. Clobbers C.
_port_send::
	ld	c, a
	ld	a, #0x77	; 'w': write to the output file
	out	(SIMULATOR), a
	ld	a, c
	out	(SIMULATOR), a
	ret

	.area _GSINIT
gsinit:
	.area _GSFINAL
	ret
