@ GBA start-up. main() begins with interrupts off, statics initialised and IWRAM code in place.
@ The header leaves out the boot logo, which only the real BIOS checks: gbafix adds it.
	.syntax unified
	.cpu arm7tdmi
	.arm

	.equ IO, 0x04000000
	.equ DISPSTAT, 0x004
	.equ IE, 0x200
	.equ WAITCNT, 0x204
	.equ MONITOR_COMMAND_EXIT, 5

	.section .header, "ax"
	.global _start
_start:
	b	start
	.fill	156, 1, 0
	.ascii	"THUD\0\0\0\0\0\0\0\0"
	.ascii	"0000" "00"
	.byte	0x96
	.fill	10, 1, 0
	.byte	-(0x54 + 0x48 + 0x55 + 0x44 + 6 * 0x30 + 0x96 + 0x19) & 0xFF
	.hword	0

start:
	mov	r0, #IO
	ldr	r1, =0x4317
	str	r1, [r0, #WAITCNT]
	ldr	r1, =interrupt
	str	r1, [r0, #-4]		@ the BIOS's interrupt vector, through a mirror of IWRAM
	msr	cpsr_c, #0x92
	ldr	sp, =__irq_stack
	msr	cpsr_c, #0x1F
	ldr	sp, =__stack

	ldr	r4, =regions
	ldmia	r4!, {r0-r2}
1:	cmp	r1, r2
	ldrlo	r3, [r0], #4
	strlo	r3, [r1], #4
	blo	1b
	bl	clear
	bl	clear

	ldr	r0, =main
	mov	lr, pc
	bx	r0
	ldr	r1, =monitor_port
	strb	r0, [r1]
	mov	r0, #MONITOR_COMMAND_EXIT
	strb	r0, [r1, #1]
2:	b	2b

@ Zeroes the region that r4 points to, and steps r4 past it.
clear:
	ldmia	r4!, {r1, r2}
	mov	r3, #0
1:	cmp	r1, r2
	strlo	r3, [r1], #4
	blo	1b
	bx	lr

@ The BIOS has saved r0-r3, r12 and lr. The handler runs on the interrupted code's stack.
interrupt:
	mov	r0, #IO
	add	r0, r0, #IE
	ldrh	r1, [r0, #2]
	strh	r1, [r0, #2]
	tst	r1, #1
	bxeq	lr
	ldr	r0, =vblank_handler
	ldrb	r1, [r0, #4]
	add	r1, r1, #1
	strb	r1, [r0, #4]
	ldr	r0, [r0]
	cmp	r0, #0
	bxeq	lr
	msr	cpsr_c, #0x9F
	push	{r4, lr}
	mov	lr, pc
	bx	r0
	pop	{r4, lr}
	msr	cpsr_c, #0x92
	bx	lr

	.macro function name
	.global	\name
	.type	\name, %function
\name:
	.endm

	function vblank_enable
	mov	r0, #IO
	ldrh	r1, [r0, #DISPSTAT]
	orr	r1, r1, #8
	strh	r1, [r0, #DISPSTAT]
	add	r0, r0, #IE
	ldrh	r1, [r0]
	orr	r1, r1, #1
	strh	r1, [r0]
	mov	r1, #1
	strh	r1, [r0, #8]
	bx	lr

	function vblank_wait
	push	{r4, r5}
	ldr	r4, =vblank_count
	ldrb	r5, [r4]
1:	swi	0x020000		@ halt
	ldrb	r0, [r4]
	cmp	r0, r5
	beq	1b
	pop	{r4, r5}
	bx	lr
	.ltorg

@ gcc may call these two even in freestanding code.
	.section .text.memcpy, "ax"
	function memcpy
1:	subs	r2, r2, #1
	ldrbhs	r3, [r1, r2]
	strbhs	r3, [r0, r2]
	bhs	1b
	bx	lr

	.section .text.memset, "ax"
	function memset
1:	subs	r2, r2, #1
	strbhs	r1, [r0, r2]
	bhs	1b
	bx	lr

	.section .rodata
	.align	2
regions:
	.word	__iwram_load, __iwram_start, __iwram_end
	.word	__bss_start, __bss_end
	.word	__sbss_start, __sbss_end

	.bss
	.align	2
	.global	vblank_handler, vblank_count, monitor_port
vblank_handler:
	.space	4
vblank_count:
	.space	1
monitor_port:
	.space	2
