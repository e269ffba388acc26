; The Game Boy: scenery on the background, the status line in the window, sprites of 8x16, and no
; interrupt handler. This file starts a scene and runs each frame, as device.h describes.
;
; It is in bank 0. Code runs on into bank 1, and the art lies in later banks.
	.module device
	.include "device.inc"
	.globl _art_tiles, _art_sprites, art_bank
	.globl _console_log, _screen_x, _screen_y, _status_tiles, _status_changed

	.area _CODE

_device_begin::
	ld	a, #1
	ldh	(IE), a
	ldh	a, (LCDC)
	add	a, a
	call	c, await_vblank		; the only time that the screen may be turned off
	xor	a, a
	ldh	(LCDC), a
	ldh	(OAM_USED), a
	ld	a, #OAM_BYTES
	ldh	(OAM_SHOWN), a
	ld	a, #0xE4
	ldh	(BGP), a
	ld	a, #0xD0		; white, light and black
	ldh	(OBP0), a
	ld	a, #VIEW_H
	ldh	(WY), a
	ld	a, #7
	ldh	(WX), a

	ld	hl, #dma_routine
	ld	de, #DMA_ROUTINE
	ld	bc, #dma_routine_end - dma_routine
	call	copy
	ld	a, #art_bank
	ld	(MBC_ROM_BANK), a
	ld	hl, #_art_tiles		; tiles 0 to 127 follow tiles 128 to 255
	ld	de, #0x9000
	ld	b, #8
	call	copy
	ld	de, #0x8800
	ld	b, #8
	call	copy
	ld	hl, #_art_sprites
	ld	de, #0x8000
	ld	b, #8
	call	copy
leave_art::
	ld	a, #1
	ld	(MBC_ROM_BANK), a
	ret

; Copies BC bytes from HL to DE, and leaves BC zero.
copy:
	ld	a, (hl+)
	ld	(de), a
	inc	de
	dec	bc
	ld	a, b
	or	a, c
	jr	nz, copy
	ret

; Runs in high RAM, the only memory that the CPU can read during the transfer.
dma_routine:
	ldh	(DMA), a
	ld	a, #40
1$:	dec	a
	jr	nz, 1$
	ret
dma_routine_end:

_device_wait::
	ldh	a, (OAM_SHOWN)		; hide the sprites that were not drawn again
	ld	c, a
	ldh	a, (OAM_USED)
	ldh	(OAM_SHOWN), a
	ld	h, #>SHADOW_OAM
	jr	2$
1$:	ld	l, a
	ld	(hl), #0
	add	a, #4
2$:	cp	a, c
	jr	c, 1$

	ldh	a, (LY)
	sub	a, #144
	jr	nc, 3$
	add	a, #154
3$:	ld	(_console_log + LOG_BUSY), a
	ldh	a, (LCDC)
	add	a, a
	ret	nc
await_vblank:
	xor	a, a
	ldh	(IF), a
	halt				; with interrupts off, it wakes without a jump
	nop
	ret

_device_show::
	ld	a, #>SHADOW_OAM
	call	DMA_ROUTINE
	ldh	(OAM_USED), a		; zero
	ld	a, (_screen_x)
	add	a, #ART_MARGIN * 8
	ldh	(SCX), a
	ld	a, (_screen_y)
	add	a, #ART_MARGIN * 8
	ldh	(SCY), a

	ld	hl, #_status_changed
	ld	a, (hl)
	or	a, a
	ret	z
	ld	(hl), #0
	ld	hl, #_status_tiles
	ld	de, #STATUS_MAP
1$:	ld	a, (hl+)
	ld	(de), a
	inc	e
	ld	a, e
	cp	a, #STATUS_COLUMNS
	jr	nz, 1$
	ret

_device_finish::
	ldh	a, (LCDC)
	add	a, a
	ld	a, #SCREEN_ON
	ldh	(LCDC), a
	call	nc, await_vblank

	ld	c, #JOYP
	ld	a, #0x10		; A, B, select, start
	call	read_keys
	swap	a
	ld	b, a
	ld	a, #0x20		; right, left, up, down
	call	read_keys
	or	a, b
	ld	b, a
	rrca				; left and right trade places if they differ
	xor	a, b
	rrca
	sbc	a, a
	and	a, #3
	xor	a, b
	ret

read_keys:
	ldh	(c), a
	.rept 6				; the lines take a while to settle
	ldh	a, (c)
	.endm
	cpl
	and	a, #15
	ret
