; Stands in for a music driver, so that the Game Boy's frames are measured with one's cost in them.
	.module music
	.area _CODE

MUSIC_CYCLES = 6000
LOOP_CYCLES = 40

; Clobbers A.
_play_music::
	ld	a, #MUSIC_CYCLES / LOOP_CYCLES
pass:	.rept 6
	nop
	.endm
	dec	a
	jr	nz, pass
	ret
