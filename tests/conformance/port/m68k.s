| Start-up and output for qemu-user, through Linux system calls, so that no libc is needed.
	.text
	.global	_start, port_send, memcpy, memset
_start:
	jsr	main
	move.l	%d0, %d1
	moveq	#1, %d0		| exit
	trap	#0

port_send:
	movem.l	%d2-%d3, -(%sp)
	moveq	#4, %d0		| write
	moveq	#1, %d1
	moveq	#15, %d2
	add.l	%sp, %d2
	moveq	#1, %d3
	trap	#0
	movem.l	(%sp)+, %d2-%d3
	rts

| gcc may call these two even in freestanding code.
memcpy:
	movem.l	4(%sp), %a0-%a1
	move.l	12(%sp), %d1
	bra	2f
1:	move.b	(%a1,%d1.l), (%a0,%d1.l)
2:	subq.l	#1, %d1
	bcc	1b
	move.l	%a0, %d0
	rts

memset:
	move.l	4(%sp), %a0
	move.l	12(%sp), %d1
	bra	2f
1:	move.b	11(%sp), (%a0,%d1.l)
2:	subq.l	#1, %d1
	bcc	1b
	move.l	%a0, %d0
	rts

	.section .note.GNU-stack, "", @progbits
