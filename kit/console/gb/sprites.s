; console_sprite(), console_picture() and console_note().
	.module sprites
	.include "device.inc"
	.globl _console_log, _screen_x, _screen_y

; HL = HASH_STEP(HL, pair)
	.macro hash_step pair, ?even
	add	hl, hl
	jr	nc, even
	inc	l
even:	add	hl, pair
	.endm

; In: DE a box. Out: BC its x, DE its y, HL the address of its width.
	.macro load_corner
	ld	h, d
	ld	l, e
	ld	a, (hl+)
	ld	c, a
	ld	a, (hl+)
	ld	b, a
	ld	a, (hl+)
	ld	e, a
	ld	a, (hl+)
	ld	d, a
	.endm

	.area _CODE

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
	load_corner
	push	hl
	ld	hl, #_console_log + LOG_HASH
	ld	a, (hl+)
	ld	h, (hl)
	ld	l, a
	hash_step bc
	hash_step de
	call	store_hash
	pop	hl
	jr	place_sprite

; The same.
_console_picture::
	ldh	(COUNTER), a
	load_corner
place_sprite:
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
