; The Game Boy: scenery on the background, the status line in the window, and sprites of 8x16.
; This file starts a scene and runs each frame, as device.h describes.
;
; It switches to the banks that hold the art, so it is in bank 0.
	.module device
	.include "device.inc"
	.globl _art_rooms, art_rooms_bank, _art_sprites, art_bank, _art_level, _console_room
	.globl __current_bank, _vblank_handler, _vblank_enable
	.globl _console_log, _screen_x, _screen_y, _status_tiles, _status_changed

	.area _DATA
_screen_shown::
	.ds	1

	.area _CODE

_device_begin::
	di
	ld	hl, #_vblank_handler
	ld	a, #<show_if_offered
	ld	(hl+), a
	ld	(hl), #>show_if_offered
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
	ld	de, #SDK_DMA_ROUTINE
	ld	bc, #dma_routine_end - dma_routine
	call	copy
	ldh	a, (__current_bank)
	ldh	(BANK_BEFORE), a
	ld	a, #art_bank
	map_bank
	ld	hl, #_art_sprites
	ld	de, #0x8000
	ld	b, #8
	call	copy

	ld	a, #art_rooms_bank
	map_bank
	ld	a, (_console_room)
	ld	l, a
	ld	h, b
	.rept 5				; times LEVEL_SIZE
	add	hl, hl
	.endm
	ld	de, #_art_rooms
	add	hl, de
	ld	de, #_art_level
	ld	c, #LEVEL_SIZE
	call	copy

	ld	a, (_art_level + LEVEL_TILES + 2)
	map_bank
	ld	hl, #_art_level + LEVEL_TILE_BYTES
	ld	a, (hl+)
	ld	c, a
	ld	b, (hl)
	ld	hl, #_art_level + LEVEL_TILES
	ld	a, (hl+)
	ld	h, (hl)
	ld	l, a
	ld	de, #0x9000
	call	copy
leave_art::
	ldh	a, (BANK_BEFORE)
	map_bank
	ret

; Copies BC bytes from HL to DE, and leaves BC zero. Tiles 128 to 255 come before tile 0, so DE
; goes from 0x97FF to 0x8800.
copy:
	ld	a, (hl+)
	ld	(de), a
	inc	e
	jr	nz, copied_byte
	inc	d
	ld	a, d
	cp	a, #0x98
	jr	nz, copied_byte
	ld	d, #0x88
copied_byte:
	dec	bc
	ld	a, b
	or	a, c
	jr	nz, copy
	ret

; Runs in high RAM, the only memory that the CPU can read during the transfer.
dma_routine:
	ret
	ldh	(DMA), a
	ld	a, #40
1$:	dec	a
	jr	nz, 1$
	ret
dma_routine_end:

; Out: A the lines since the vertical blank began.
lines_drawn:
	ldh	a, (LY)
	sub	a, #144
	ret	nc
	add	a, #154
	ret

_device_offer::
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

	call	lines_drawn
	ld	(_console_log + LOG_DRAWN), a
	ld	hl, #_console_log + LOG_BUSY
	ld	(hl), #RAN_ON
	ld	hl, #_console_log	; one store counts the frame and offers it
	inc	(hl)
	ret

_device_wait::
	ldh	a, (LCDC)
	add	a, a
	jr	nc, show_if_offered
	call	lines_drawn
	ld	b, a
	ld	hl, #_console_log
	di
	ld	a, (_screen_shown)
	cp	a, (hl)
	jr	z, 1$
	ld	a, b
	ld	(_console_log + LOG_BUSY), a
	halt				; it wakes with the interrupt still to be taken
	nop
	ei
	nop
	ld	a, (_screen_shown)
	cp	a, (hl)
	jr	nz, _device_wait
1$:	reti

await_vblank:
	xor	a, a
	ldh	(IF), a
	halt				; with interrupts off, it wakes without a jump
	nop
	ret

show_if_offered:
	ld	a, (_console_log)
	ld	hl, #_screen_shown
	cp	a, (hl)
	ret	z
	ld	(hl), a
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
	jr	c, 1$
	ld	a, #SCREEN_ON
	ldh	(LCDC), a
	call	await_vblank
	call	_vblank_enable

1$:	ld	c, #JOYP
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
