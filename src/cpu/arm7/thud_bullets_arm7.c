/* thud_bullets_fly() in ARM assembly, in IWRAM. thud_bullets_loop.h explains the lanes.
 *
 * It finishes a bullet that is wholly clear of trouble, and hands any other to
 * thud_bullet_settle(). In the main loop:
 *   r6 the bullet    r7 just past the last one's start    r12 a plain bullet's mode << 24
 *   r8, r9 the view's corner << 16    r10, r11 its size << 16    sp columns    lr rows */
#include "thud_bullets.h"

#if THUD_CPU_ARM7

#define AT(type, field, offset)                                                                    \
    __extension__ _Static_assert(__builtin_offsetof(type, field) == (offset), #field)
AT(ThudBullet, mode, 0);
AT(ThudBullet, life, 2);
AT(ThudBullet, body.fx, 9);
AT(ThudBullet, body.vx, 10);
AT(ThudBullet, body.box, 12);
AT(ThudBullet, body.vy, 18);
AT(ThudBullet, body.fy, 20);
AT(ThudBullets, room, 8);
AT(ThudBullets, room_end, 12);
AT(ThudBullets, target_end, 16);
AT(ThudBullets, reach_x, 17);
AT(ThudBullets, view, 20);
AT(ThudTarget, box, 0);

/* clang-format off */

/* In: r0 = bullets. Clobbers: r0 to r3, r12. */
THUD_IWRAM(thud_bullets_fly) __attribute__((naked))
void thud_bullets_fly(ThudBullets *bullets __attribute__((unused)))
{
    __asm__(
    ".syntax unified\n"
    ".equ SIZE, %c[size]\n"
    ".equ TARGET, %c[target]\n"
    ".equ SET, 32\n" /* in the frame, after the lanes */
    ".equ TARGETS, 36\n"
    ".equ TARGETS_END, 40\n"
    ".equ FRAME, 44\n"

    /* In: at = the low byte of a coordinate, size, r12 = the target's bit. */
    ".macro MARK lanes, at, size, reach, between\n"
    "    add \\size, \\at, \\size\n"
    "    sub \\size, \\size, #1\n"
    "    sub \\at, \\at, \\reach\n"
    "    and r0, \\size, #0xF0\n"
    "    ldrb r1, [\\lanes, r0, lsr #4]\n"
    "    orr r1, r1, r12\n"
    "    strb r1, [\\lanes, r0, lsr #4]\n"
    "    bic \\at, \\at, #15\n"
    "\\between:\n"
    "    and r0, \\at, #0xF0\n"
    "    ldrb r1, [\\lanes, r0, lsr #4]\n"
    "    orr r1, r1, r12\n"
    "    strb r1, [\\lanes, r0, lsr #4]\n"
    "    sub r0, \\size, \\at\n"
    "    cmp r0, #32\n"
    "    addge \\at, \\at, #16\n"
    "    bge \\between\n"
    ".endm\n"

    /* In: r2 = x, r3 = y. Out: r1 = the targets in their lanes, z if none. */
    ".macro READ_LANES\n"
    "    and r1, r2, #0xF0\n"
    "    ldrb r1, [sp, r1, lsr #4]\n"
    "    and r5, r3, #0xF0\n"
    "    ldrb r5, [lr, r5, lsr #4]\n"
    "    ands r1, r1, r5\n"
    ".endm\n"

    /* In: r12 = a box. Out: carry clear if the bullet may overlap it on this axis. */
    ".macro SPANS at, offset, size_offset\n"
    "    ldrh lr, [r12, #\\offset]\n"
    "    sub lr, \\at, lr\n"
    "    ldrb r0, [r6, #12 + \\size_offset]\n"
    "    add lr, lr, r0\n"
    "    ldrb r4, [r12, #\\size_offset]\n"
    "    add r0, r0, r4\n"
    "    mov lr, lr, lsl #16\n"
    "    cmp lr, r0, lsl #16\n"
    ".endm\n"

    ".macro NEXT_BULLET\n"
    "    add r6, r6, #SIZE\n"
    "    cmp r6, r7\n"
    "    ldmcc r6, {r0-r5}\n"
    "    teqcc r12, r0, lsl #24\n"
    "    beq .Lplain\n"
    ".endm\n"

    "    ldr r1, [r0, #8]\n"
    "    ldr r2, [r0, #12]\n"
    "    cmp r1, r2\n"
    "    bxeq lr\n"
    "    push {r4-r11, lr}\n"
    "    sub r6, r1, #SIZE\n"
    "    sub r7, r2, #1\n"
    "    add r8, r0, %[targets]\n"
    "    ldrb r9, [r0, #16]\n"
    "    add r9, r9, r9, lsl #1\n"
    "    add r9, r8, r9, lsl #2\n"
    ".if TARGET != 12\n"
    ".error \"ThudTarget\"\n"
    ".endif\n"
    "    push {r0, r8, r9}\n"
    "    ldrb r10, [r0, #17]\n"
    "    ldrb r11, [r0, #18]\n"
    "    mov r1, #0\n"
    "    mov r2, #0\n"
    "    mov r3, #0\n"
    "    mov r4, #0\n"
    "    push {r1-r4}\n"
    "    mov lr, sp\n"
    "    push {r1-r4}\n"
    "    mov r12, #1\n"
    "    orr r12, r12, r12, lsl #8\n"
    "    orr r12, r12, r12, lsl #16\n"
    "    cmp r8, r9\n"
    "    beq .Lresume\n"

    ".Ltarget:\n"
    "    ldr r5, [r8], #TARGET\n"
    "    cmp r5, #0\n"
    "    beq .Lmarked\n"
    "    ldrb r2, [r5]\n"
    "    ldrb r3, [r5, #4]\n"
    "    MARK sp, r2, r3, r10, .Lcolumn\n"
    "    ldrb r2, [r5, #2]\n"
    "    ldrb r3, [r5, #5]\n"
    "    MARK lr, r2, r3, r11, .Lrow\n"
    ".Lmarked:\n"
    "    mov r12, r12, ror #31\n"
    "    cmp r8, r9\n"
    "    bne .Ltarget\n"

    ".Lresume:\n"
    "    ldr r0, [sp, #SET]\n"
    "    add r0, r0, #20\n"
    "    ldm r0, {r9, r11}\n"
    "    mov r8, r9, lsl #16\n"
    "    eor r9, r9, r8, lsr #16\n"
    "    mov r10, r11, lsl #16\n"
    "    eor r11, r11, r10, lsr #16\n"
    ".Lrestore:\n"
    "    mov r12, %[flying] << 24\n"
    "    add lr, sp, #16\n"
    "    NEXT_BULLET\n"
    "    b .Lspecial\n"

    /* r2 = state, fx, vx; r3 = x, y; r4 = w, h, vy; r5 = fy. Only low halves count from here. */
    ".Lplain:\n"
    "    and r1, r2, #0xFF00\n"
    "    mov r2, r2, asr #16\n"
    "    add r1, r2, r1, lsr #8\n"
    "    strb r1, [r6, #9]\n"
    "    add r2, r3, r1, asr #8\n"
    "    strh r2, [r6, #12]\n"
    "    and r5, r5, #0xFF\n"
    "    add r5, r5, r4, asr #16\n"
    "    strb r5, [r6, #20]\n"
    "    mov r3, r3, lsr #16\n"
    "    add r3, r3, r5, asr #8\n"
    "    strh r3, [r6, #14]\n"
    ".Lmoved:\n"
    "    rsb r1, r8, r2, lsl #16\n"
    "    cmp r1, r10\n"
    "    rsbcc r1, r9, r3, lsl #16\n"
    "    cmpcc r1, r11\n"
    "    bcs .Ledge\n"
    "    READ_LANES\n"
    "    bne .Lnear\n"
    "    NEXT_BULLET\n"

    ".Lspecial:\n"
    "    cmp r6, r7\n"
    "    bcs .Ldone\n"
    "    tst r0, #0xFF\n"
    "    beq .Lrestore\n"
    "    tst r0, %[timed]\n"
    "    beq .Laged\n"
    "    sub r0, r0, #0x10000\n"
    "    cmp r0, #0x10000\n"
    "    orrcc r0, r0, %[last_frame]\n"
    "    str r0, [r6]\n"
    ".Laged:\n"
    "    tst r0, %[unusual]\n"
    "    movne r10, #0\n" /* an empty view sends it to the edge, and is put right after */
    "    tst r0, %[stays]\n"
    "    beq .Lplain\n"
    "    mov r2, r3\n"
    "    mov r3, r3, lsr #16\n"
    "    b .Lmoved\n"

    ".Ldone:\n"
    "    add sp, sp, #FRAME\n"
    "    pop {r4-r11, lr}\n"
    "    bx lr\n"

    /* In: r1 = targets. Settles with all that are left as soon as one may be a hit. */
    ".Lnear:\n"
    "    rsb r0, r1, #0\n"
    "    and r0, r0, r1\n"
    "    ldr r5, [sp, #TARGETS]\n"
    "    tst r0, #0xF0\n"
    "    addne r5, r5, #4 * TARGET\n"
    "    tst r0, #0xCC\n"
    "    addne r5, r5, #2 * TARGET\n"
    "    tst r0, #0xAA\n"
    "    addne r5, r5, #TARGET\n"
    ".Lfold:\n"
    "    ldr r12, [r5], #8 * TARGET\n"
    "    cmp r12, #0\n"
    "    beq .Lmiss\n"
    "    SPANS r2, 0, 4\n"
    "    bcs .Lmiss\n"
    "    SPANS r3, 2, 5\n"
    "    bcc .Lsettle\n"
    ".Lmiss:\n"
    "    ldr r0, [sp, #TARGETS_END]\n"
    "    cmp r5, r0\n"
    "    bcc .Lfold\n"
    "    sub r0, r1, #1\n"
    "    ands r1, r1, r0\n"
    "    bne .Lnear\n"
    "    mov r12, %[flying] << 24\n"
    "    add lr, sp, #16\n"
    "    NEXT_BULLET\n"
    "    b .Lspecial\n"

    ".Ledge:\n"
    "    READ_LANES\n"
    "    tst r0, %[swept]\n"
    "    movne r1, #0\n"
    ".Lsettle:\n"
    "    mov r2, r1\n"
    "    mov r1, r6\n"
    "    ldr r0, [sp, #SET]\n"
    "    bl thud_bullet_settle\n"
    "    b .Lresume\n"
    :
    : [size] "i"(sizeof(ThudBullet)), [target] "i"(sizeof(ThudTarget)),
      [targets] "i"(__builtin_offsetof(ThudBullets, targets)),
      [flying] "i"(THUD_MODE_FLYING), [timed] "i"(THUD_MODE_TIMED), [swept] "i"(THUD_BULLET_SWEPT),
      [last_frame] "i"(THUD_MODE_LAST_FRAME), [stays] "i"(THUD_MODE_WALLS | THUD_BULLET_SWEPT),
      [unusual] "i"(THUD_MODE_LAST_FRAME | THUD_MODE_MET_WALL | THUD_BULLET_SWEPT));
}
/* clang-format on */

#endif
