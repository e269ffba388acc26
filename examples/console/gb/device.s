; The Game Boy: scenery on the background, the status line in the window, sprites of 8x16, and no
; interrupt handler. device.h says what each routine does; all may clobber every register.
;
; This file is in bank 0. Code runs on into bank 1, and the art lies in later banks.
	.module device
	.globl _art_level, _art_tiles, _art_sprites, _art_map, art_bank
	.globl _console_log, _screen_x, _screen_y, _status_tiles, _status_changed

JOYP = 0x00
IF = 0x0F
LCDC = 0x40
STAT = 0x41
SCY = 0x42
SCX = 0x43
LY = 0x44
DMA = 0x46
BGP = 0x47
OBP0 = 0x48
WY = 0x4A
WX = 0x4B
IE = 0xFF
DMA_ROUTINE = 0xFF80
COUNTER = 0x8C			; in high RAM, after the routine
ART_BANK_NOW = 0x8D
OAM_USED = 0x8E			; bytes of SHADOW_OAM drawn in this frame
OAM_SHOWN = 0x8F		; and in the one before

MBC_ROM_BANK = 0x2000
SCENERY_MAP = 0x9800
STATUS_MAP = 0x9C00
SHADOW_OAM = 0xC000
OAM_BYTES = 160
SCREEN_ON = 0xE7		; window and background on their own maps, tall sprites
BEHIND_BIT = 7			; of a sprite's attributes
MIRRORED_BIT = 5

; These follow console.h and device.h.
VIEW_W = 160
VIEW_H = 136
STATUS_COLUMNS = 20
SCREEN_COLS = 21
SCREEN_ROWS = 18
ART_BLANK = 59
ART_MARGIN = 16
LOG_BUSY = 2
LOG_HASH = 8

; After this, video RAM is free for at least 80 cycles.
	.macro await_vram ?again
again:	ldh	a, (STAT)
	and	a, #2
	jr	nz, again
	.endm

; HL = HASH_STEP(HL, pair)
	.macro hash_step pair, ?even
	add	hl, hl
	jr	nc, even
	inc	l
even:	add	hl, pair
	.endm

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
leave_art:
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

; In: DE the column, BC the row. Out: DE their place in the hardware's map. Keeps HL.
find_target:
	ld	a, c
	rrca
	rrca
	rrca
	ld	c, a
	xor	a, e
	and	a, #0xE0
	xor	a, e
	ld	e, a
	ld	a, c
	and	a, #3
	or	a, #>SCENERY_MAP
	ld	d, a
	ret

; In: DE the column, BC the row. Out: HL that tile of art_map, its bank mapped, DE as find_target.
find_strip:
	push	bc
	push	de
	ld	hl, #_art_level		; map_cols
	ld	a, (hl+)
	ld	d, (hl)
	ld	e, a
	ld	hl, #0
	ld	a, b
	or	a, a
	ld	a, l
	call	nz, multiply
	ld	b, c
	call	multiply
	pop	de
	add	hl, de
	adc	a, #0
	ld	bc, #_art_map - 0x4000
	add	hl, bc
	adc	a, #0			; A:HL is an offset from the start of art_bank
	sla	h
	rla
	sla	h
	rla
	scf
	rr	h
	srl	h
	add	a, #art_bank
	ldh	(ART_BANK_NOW), a
	ld	(MBC_ROM_BANK), a
	pop	bc
	jr	find_target

; A:HL = A:HL * 256 + B * DE
multiply:
	.rept 8
	add	hl, hl
	rla
	sla	b
	jr	nc, . + 5
	add	hl, de
	adc	a, #0
	.endm
	ret

; HL has run off the end of its bank.
next_bank:
	ld	a, h
	sub	a, #0x40
	ld	h, a
	ldh	a, (ART_BANK_NOW)
	inc	a
	ldh	(ART_BANK_NOW), a
	ld	(MBC_ROM_BANK), a
	ret

_device_paint_row::
	call	find_strip
	ld	b, #SCREEN_COLS
paint_row_tile:
	await_vram
	ld	a, (hl+)
	ld	(de), a
	bit	7, h
	call	nz, next_bank
	ld	a, e			; the next column, wrapping within the row
	inc	a
	xor	a, e
	and	a, #31
	xor	a, e
	ld	e, a
	dec	b
	jr	nz, paint_row_tile
	jp	leave_art

_device_paint_column::
	call	find_strip
	ld	a, (_art_level)
	ld	c, a
	ld	a, (_art_level + 1)
	ld	b, a
	ld	a, #SCREEN_ROWS
paint_column_tile:
	ldh	(COUNTER), a
	await_vram
	ld	a, (hl)
	ld	(de), a
	add	hl, bc
	bit	7, h
	call	nz, next_bank
	ld	a, e
	add	a, #32
	ld	e, a
	jr	nc, 1$
	inc	d
	res	2, d			; wrap to the top
1$:	ldh	a, (COUNTER)
	dec	a
	jr	nz, paint_column_tile
	jp	leave_art

_device_paint_blank::
	call	find_target
	await_vram
	ld	a, #ART_BLANK
	ld	(de), a
	ret

; In: DE the value.
_console_note::
	ld	hl, #_console_log + LOG_HASH
	ld	a, (hl+)
	ld	h, (hl)
	ld	l, a
	hash_step de
store_hash:
	ld	a, l
	ld	(_console_log + LOG_HASH), a
	ld	a, h
	ld	(_console_log + LOG_HASH + 1), a
	ret

; In: DE the box, A the picture.
_console_sprite::
	ldh	(COUNTER), a
	ld	h, d
	ld	l, e
	ld	a, (hl+)
	ld	c, a
	ld	a, (hl+)
	ld	b, a			; x
	ld	a, (hl+)
	ld	e, a
	ld	a, (hl+)
	ld	d, a			; y
	push	hl
	ld	hl, #_console_log + LOG_HASH
	ld	a, (hl+)
	ld	h, (hl)
	ld	l, a
	hash_step bc
	hash_step de
	call	store_hash
	pop	hl

	ld	a, (hl+)		; the right half's hardware x is x + w / 2 + 8 - screen_x
	srl	a
	add	a, #8
	add	a, c
	ld	c, a
	adc	a, b
	sub	a, c
	ld	b, a
	ld	a, (hl)			; the hardware y is y + h - screen_y
	add	a, e
	ld	e, a
	adc	a, d
	sub	a, e
	ld	d, a
	ld	hl, #_screen_x
	ld	a, c
	sub	a, (hl)
	ld	c, a
	inc	hl
	ld	a, b
	sbc	a, (hl)
	ret	nz
	ld	a, c
	cp	a, #VIEW_W + 16
	ret	nc
	ld	hl, #_screen_y
	ld	a, e
	sub	a, (hl)
	ld	e, a
	inc	hl
	ld	a, d
	sbc	a, (hl)
	ret	nz
	ld	d, a			; attributes
	ld	a, e
	cp	a, #VIEW_H + 16
	ret	nc
	cp	a, #VIEW_H + 1
	jr	c, 1$
	set	BEHIND_BIT, d		; or it would cover the status line

1$:	ldh	a, (OAM_USED)
	cp	a, #OAM_BYTES - 4
	ret	nc
	ld	l, a
	ld	h, #>SHADOW_OAM
	ldh	a, (COUNTER)
	add	a, a
	jr	nc, 2$
	set	MIRRORED_BIT, d		; mirrored, so the halves trade tiles
	inc	a
2$:	add	a, a
	jr	nc, 3$
	and	a, #0x7C		; narrow: one sprite, in the middle
	ld	b, a
	ld	a, c
	sub	a, #4
	ld	c, a
	jr	4$
3$:	ld	b, a
	ld	a, e
	ld	(hl+), a
	ld	a, c
	sub	a, #8
	ld	(hl+), a
	ld	a, b
	ld	(hl+), a
	xor	a, #2
	ld	b, a
	ld	a, d
	ld	(hl+), a
4$:	ld	a, e
	ld	(hl+), a
	ld	a, c
	ld	(hl+), a
	ld	a, b
	ld	(hl+), a
	ld	a, d
	ld	(hl+), a
	ld	a, l
	ldh	(OAM_USED), a
	ret
