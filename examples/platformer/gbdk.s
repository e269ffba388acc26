; What the kit's own start-up code has, and GBDK's has not.
	.module gbdk
	.globl _add_VBL, _remove_VBL

	.area _DATA
_monitor_port::
	.ds	2
_vblank_handler::
	.ds	2

	.area _CODE
_vblank_enable::
	ld	de, #call_handler
	call	_remove_VBL
	ld	de, #call_handler
	call	_add_VBL
	xor	a, a
	ldh	(0x0F), a		; IF
	reti

call_handler:
	ld	hl, #_vblank_handler
	ld	a, (hl+)
	ld	h, (hl)
	ld	l, a
	jp	(hl)
