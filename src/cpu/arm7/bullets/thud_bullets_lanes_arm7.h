/* Assembler macros for the lanes of thud_bullets_arm7.c: 16 bytes of columns at sp, and 16 of rows
 * at lr. Include this in the function, before its assembly. */

/* clang-format off */
__asm__(".syntax unified\n"
    ".macro MARK_LANE lanes\n"
    "    and r0, r2, #0xF0\n"
    "    ldrb r1, [\\lanes, r0, lsr #4]\n"
    "    orr r1, r1, r12\n"
    "    strb r1, [\\lanes, r0, lsr #4]\n"
    ".endm\n"

    /* Marks the first lane of a target, which SPREAD carries into the next. That is enough for
     * most. In: r5 = its box, r12 = its bit, spare = 32 less the reach. */
    ".macro MARK lanes, offset, reach, spare, name\n"
    "    ldrb r2, [r5, #2 * \\offset]\n"
    "    ldrb r3, [r5, #4 + \\offset]\n"
    "    sub r2, r2, \\reach\n"
    "    and r0, r2, #15\n"
    "    add r3, r3, r0\n"
    ".Lmark_\\name:\n"
    "    MARK_LANE \\lanes\n"
    "    cmp r3, \\spare\n"
    "    bgt .Lmark_more_\\name\n"
    ".endm\n"

    ".macro MARK_MORE name\n"
    ".Lmark_more_\\name:\n"
    "    add r2, r2, #16\n"
    "    sub r3, r3, #16\n"
    "    b .Lmark_\\name\n"
    ".endm\n"

    ".macro SPREAD lanes\n"
    "    ldmia \\lanes, {r0-r3}\n"
    "    orr r5, r3, r3, lsl #8\n"
    "    orr r5, r5, r2, lsr #24\n"
    "    orr r2, r2, r2, lsl #8\n"
    "    orr r2, r2, r1, lsr #24\n"
    "    orr r1, r1, r1, lsl #8\n"
    "    orr r1, r1, r0, lsr #24\n"
    "    orr r0, r0, r0, lsl #8\n"
    "    orr r0, r0, r3, lsr #24\n"
    "    stmia \\lanes, {r0-r2, r5}\n"
    ".endm\n"

    /* In: r2 = x, r3 = y. Out: r1 = the targets in their lanes, z if none. */
    ".macro READ_LANES\n"
    "    and r1, r2, #0xF0\n"
    "    ldrb r1, [sp, r1, lsr #4]\n"
    "    and r5, r3, #0xF0\n"
    "    ldrb r5, [lr, r5, lsr #4]\n"
    "    ands r1, r1, r5\n"
    ".endm\n"
);
/* clang-format on */
