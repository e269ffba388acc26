; The device_paint_ and device_fetch_ routines of device.h. They switch banks, so
; this file is in bank 0.
	.module tiles
	.include "device.inc"
	.globl _art_level, _device_tile, __current_bank, leave_art

; After this, video RAM is free for at least 80 cycles.
	.macro await_vram ?again
again:	ldh	a, (STAT)
	and	a, #2
	jr	nz, again
	.endm

	.area _CODE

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

; In: DE the column, BC the row. Out: HL that tile of the map, its bank mapped, DE as find_target.
find_strip:
	ldh	a, (__current_bank)
	ldh	(BANK_BEFORE), a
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
	push	af
	ld	a, (_art_level + LEVEL_MAP)
	ld	c, a
	ld	a, (_art_level + LEVEL_MAP + 1)
	sub	a, #0x40
	ld	b, a
	pop	af
	add	hl, bc
	adc	a, #0			; A:HL is an offset from the start of the map's first bank
	sla	h
	rla
	sla	h
	rla
	scf
	rr	h
	srl	h
	ld	b, a
	ld	a, (_art_level + LEVEL_MAP + 2)
	add	a, b
	map_bank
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
	ldh	a, (__current_bank)
	inc	a
	map_bank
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

_device_fetch_tile::
	call	find_strip
	ld	a, (hl)
	ld	(_device_tile), a
	jp	leave_art

_device_paint_tile::
	call	find_target
	ld	hl, #_device_tile
	await_vram
	ld	a, (hl)
	ld	(de), a
	ret
