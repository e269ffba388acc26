/* thud_bullets_fly() in ARM assembly, in IWRAM. thud_bullets_loop.h explains the lanes.
 *
 * It finishes a plain bullet that is in view, and hands any other to thud_bullet_settle().
 * In the main loop:
 *   r6 the bullet    r7 just past the last one's start    r12 a plain bullet's mode << 24
 *   r8, r9 the view's corner << 16    r10, r11 its size << 16    sp columns    lr rows */
#include "thud_bullets.h"

#if THUD_CPU_ARM7
#include "thud_arm7.h"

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
AT(ThudTarget, hit_by, 4);
__extension__ _Static_assert(sizeof(ThudTarget) == 12, "ThudTarget");

/* clang-format off */

/* In: r0 = bullets. Clobbers: r0 to r3, r12. */
ARM_CODE(BULLETS, thud_bullets_fly) __attribute__((naked))
void thud_bullets_fly(ThudBullets *bullets UNUSED)
{
    EQUATE(SHOT_SIZE, sizeof(ThudBullet));
    EQUATE(SHOT_FACTION, __builtin_offsetof(ThudBullet, faction));
    EQUATE(SHOT_SPARED, __builtin_offsetof(ThudBullet, spared));
    EQUATE(SET_TARGETS, __builtin_offsetof(ThudBullets, targets));
    EQUATE(TARGET, sizeof(ThudTarget));     EQUATE(SWEPT, THUD_BULLET_SWEPT);
    EQUATE(FLYING, THUD_MODE_FLYING);       EQUATE(TIMED, THUD_MODE_TIMED);
    EQUATE(WALLS, THUD_MODE_WALLS);         EQUATE(MET_WALL, THUD_MODE_MET_WALL);
    EQUATE(LAST_FRAME, THUD_MODE_LAST_FRAME);
    CALLS(thud_bullet_settle); CALLS(thud_bullet_strike);
#include "thud_bullets_lanes_arm7.h"
    __asm__(
    ".equ SET, 32\n"                           /* in the frame, after the lanes */
    ".equ TARGETS, 36\n"
    ".equ TARGETS_END, 40\n"
    ".equ FRAME, 44\n"

    /* Adds `unit` times the number of the lowest bit of r1. Out: r0 = that bit. */
    ".macro ADD_LOWEST to, unit\n"
    "    rsb r0, r1, #0\n"
    "    and r0, r0, r1\n"
    "    tst r0, #0xF0\n"
    "    addne \\to, \\to, #4 * \\unit\n"
    "    tst r0, #0xCC\n"
    "    addne \\to, \\to, #2 * \\unit\n"
    "    tst r0, #0xAA\n"
    "    addne \\to, \\to, #\\unit\n"
    ".endm\n"

    /* In: r12 = a box, r4 = the bullet's h << 24 | w. Out: carry clear if they overlap on this
     * axis, or might but for an empty box. */
    ".macro SPANS at, axis\n"
    "    ldrh lr, [r12, #2 * \\axis]\n"
    "    ldrb r0, [r12, #4 + \\axis]\n"
    "    sub r0, r0, #1\n"
    "    add lr, lr, r0\n"
    "    sub lr, lr, \\at\n"                   /* from the bullet to the box's last pixel */
    "    mov lr, lr, lsl #16\n"
    "  .if \\axis\n"
    "    add r0, r0, r4, lsr #24\n"
    "  .else\n"
    "    add r0, r0, r4\n"
    "  .endif\n"
    "    cmp lr, r0, lsl #16\n"
    ".endm\n"

    ".macro NEXT_BULLET\n"
    "    add r6, r6, #SHOT_SIZE\n"
    "    cmp r6, r7\n"
    "    ldmcc r6, {r0-r5}\n"
    "    teqcc r12, r0, lsl #24\n"
    "    beq .Lfly_plain\n"
    ".endm\n"

    "    ldr r1, [r0, #8]\n"
    "    ldr r2, [r0, #12]\n"
    "    cmp r1, r2\n"
    "    bxeq lr\n"
    "    push {r4-r11, lr}\n"
    "    sub r6, r1, #SHOT_SIZE\n"
    "    add r8, r0, #SET_TARGETS\n"
    "    ldrb r9, [r0, #16]\n"
    "    add r9, r9, r9, lsl #1\n"
    "    add r9, r8, r9, lsl #2\n"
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
    "    rsb r4, r10, #32\n"
    "    rsb r7, r11, #32\n"
    "    ldr r12, =0x01010101\n"
    "    cmp r8, r9\n"
    "    beq .Lfly_resume\n"

    ".Lfly_target:\n"
    "    ldr r5, [r8], #TARGET\n"
    "    cmp r5, #0\n"
    "    beq .Lfly_marked\n"
    "    MARK sp, 0, r10, r4, column\n"
    "    MARK lr, 1, r11, r7, row\n"
    ".Lfly_marked:\n"
    "    mov r12, r12, ror #31\n"
    "    cmp r8, r9\n"
    "    bne .Lfly_target\n"
    "    SPREAD sp\n"
    "    SPREAD lr\n"

    ".Lfly_resume:\n"
    "    ldr r0, [sp, #SET]\n"
    "    add r0, r0, #12\n"
    "    ldm r0, {r7-r9, r11}\n"
    "    sub r7, r7, #1\n"
    "    mov r8, r9, lsl #16\n"
    "    eor r9, r9, r8, lsr #16\n"
    "    mov r10, r11, lsl #16\n"
    "    eor r11, r11, r10, lsr #16\n"
    ".Lfly_restore:\n"
    "    mov r12, #FLYING << 24\n"
    "    add lr, sp, #16\n"
    "    NEXT_BULLET\n"
    "    b .Lfly_special\n"

    /* r2 = state, fx, vx; r3 = x, y; r4 = w, h, vy; r5 = fy. Only low halves count from here. */
    ".Lfly_plain:\n"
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
    ".Lfly_moved:\n"
    "    rsb r1, r8, r2, lsl #16\n"
    "    cmp r1, r10\n"
    "    rsbcc r1, r9, r3, lsl #16\n"
    "    cmpcc r1, r11\n"
    "    bcs .Lfly_edge\n"
    "    READ_LANES\n"
    "    bne .Lfly_sift\n"
    "    NEXT_BULLET\n"

    ".Lfly_special:\n"
    "    cmp r6, r7\n"
    "    bcs .Lfly_done\n"
    "    tst r0, #0xFF\n"
    "    beq .Lfly_restore\n"
    "    tst r0, #TIMED\n"
    "    beq 1f\n"
    "    sub r0, r0, #0x10000\n"
    "    cmp r0, #0x10000\n"
    "    orrcc r0, r0, #LAST_FRAME\n"
    "    str r0, [r6]\n"
    "1:  tst r0, #LAST_FRAME | MET_WALL | SWEPT\n"
    "    movne r10, #0\n"                      /* an empty view sends it to the edge, and is put right after */
    "    tst r0, #WALLS | SWEPT\n"
    "    beq .Lfly_plain\n"
    "    mov r2, r3\n"
    "    mov r3, r3, lsr #16\n"
    "    b .Lfly_moved\n"

    ".Lfly_done:\n"
    "    add sp, sp, #FRAME\n"
    "    pop {r4-r11, lr}\n"
    "    bx lr\n"
    "    MARK_MORE column\n"
    "    MARK_MORE row\n"

    /* In: r1 = the targets in its lanes. Tries each, and those that fold on to it. */
    ".Lfly_sift:\n"
    "    mov r4, r4, lsl #16\n"
    "    and r0, r4, #0xFF << 16\n"
    "    eor r4, r4, r0\n"
    "    orr r4, r4, r0, lsr #16\n"
    ".Lfly_near:\n"
    "    ldr r5, [sp, #TARGETS]\n"
    "    ADD_LOWEST r5, TARGET\n"
    ".Lfly_fold:\n"
    "    ldr r12, [r5], #8 * TARGET\n"
    "    cmp r12, #0\n"
    "    beq .Lfly_miss\n"
    "    SPANS r2, 0\n"
    "    bcs .Lfly_miss\n"
    "    SPANS r3, 1\n"
    "    bcc .Lfly_meets\n"
    ".Lfly_miss:\n"
    "    ldr r0, [sp, #TARGETS_END]\n"
    "    cmp r5, r0\n"
    "    bcc .Lfly_fold\n"
    ".Lfly_tried:\n"
    "    sub r0, r1, #1\n"
    "    ands r1, r1, r0\n"
    "    bne .Lfly_near\n"
    "    mov r12, #FLYING << 24\n"
    "    add lr, sp, #16\n"
    "    NEXT_BULLET\n"
    "    b .Lfly_special\n"

    ".Lfly_meets:\n"
    "    ldr lr, [sp, #SET]\n"
    "    ldrb r0, [lr, #16]\n"
    "    cmp r0, #8\n"
    "    bhi .Lfly_settle\n"                   /* folded targets were not tried in their order */
    "    ldrb r0, [r5, #4 - 8 * TARGET]\n"
    "    ldrb r5, [r6, #SHOT_FACTION]\n"
    "    tst r0, r5\n"
    "    ldrhne r0, [r12, #4]\n"
    "    tstne r0, #0xFF\n"
    "    tstne r0, #0xFF00\n"
    "    beq .Lfly_tried\n"
    "    mov r5, #0\n"
    "    ADD_LOWEST r5, 1\n"
    "    ldrb r12, [r6, #SHOT_SPARED]\n"
    "    tst r0, r12\n"
    "    bne .Lfly_tried\n"
    "    push {r1-r4}\n"
    "    mov r0, lr\n"
    "    mov r1, r6\n"
    "    mov r2, r5\n"
    "    bl thud_bullet_strike\n"
    "    pop {r1-r4}\n"
    "    ldrb r0, [r6]\n"
    "    cmp r0, #0\n"
    "    bne .Lfly_tried\n"
    "    b .Lfly_restore\n"

    ".Lfly_edge:\n"
    "    READ_LANES\n"
    "    tst r0, #SWEPT\n"
    "    movne r1, #0\n"
    ".Lfly_settle:\n"
    "    mov r2, r1\n"
    "    mov r1, r6\n"
    "    ldr r0, [sp, #SET]\n"
    "    bl thud_bullet_settle\n"
    "    b .Lfly_resume\n"
    ".ltorg\n"
    );
}
/* clang-format on */

#endif
