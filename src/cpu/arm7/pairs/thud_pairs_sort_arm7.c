/* Reading and sorting the boxes, in ARM assembly. */
#include "thud_pair_slots.h"

#if THUD_CPU_ARM7
#include "thud_pairs_arm7.h"

/* clang-format off */

/* Between boxes: r4 = the next slot, r6 = the gap of the farthest so far, r7 = where that starts.
 * Throughout: r9 = the tail, r10 = 1 << 16, r11 = the axis's offset in a box, r12 = the boxes less
 * the steps so far, and lr = the loop for this axis. */
ARM_CODE(PAIRS, thud_pairs_sort) __attribute__((naked))
void thud_pairs_sort(void)
{
    CALLS(thud_pairs_review_axis); CALLS(thud_pairs_sort_afresh);
#include "thud_pairs_sink_arm7.h"
    __asm__(
    /* Copies a box into its slot. Out: slot = its gap, next, along = where it starts. */
    ".macro READ_BOX slot, next, along, by_y\n"
    "    ldmia \\slot!, {r0, \\next}\n"
    "    ldrsh \\along, [r0, #2 * \\by_y]\n"
    "    ldrh r1, [r0, #2 - 2 * \\by_y]\n"
    "  .if \\by_y\n"
    "    ldrb r3, [r0, #4]\n"
    "    ldrb r0, [r0, #5]\n"
    "    add r2, r1, r3\n"
    "    orr r3, r0, r3, lsl #8\n"
    "  .else\n"
    "    ldrh r3, [r0, #4]\n"
    "    add r2, r1, r3, lsr #8\n"
    "  .endif\n"
    "    add r3, r3, r2, lsl #16\n"
    "    add r2, r10, r1, lsl #16\n"
    "    stmia \\slot, {r2, r3}\n"
    ".endm\n"

    /* Reads boxes, two a turn, until one is out of order, far from the last, or the last. */
    ".macro READ_BOXES by_y\n"
    "1:  READ_BOX r4, r5, r8, \\by_y\n"
    "    sub r1, r8, r7\n"
    "    cmp r5, r9\n"
    "    cmpne r1, #THUD_GAP_FAR + 1\n"
    "    bcs .Lodd_one\n"
    "    strb r1, [r6]\n"
    "    READ_BOX r5, r6, r7, \\by_y\n"
    "    sub r1, r7, r8\n"
    "    strb r1, [r4]\n"
    "    mov r4, r6\n"
    "    mov r6, r5\n"
    "    cmp r4, r9\n"
    "    cmpne r1, #THUD_GAP_FAR + 1\n"
    "    bcc 1b\n"
    ".endm\n"

    /* The function is Thumb or ARM, in ROM. */
    ".macro CALL_WITH_PAIRS function\n"
    "    sub r0, r9, #PAIRS_TAIL\n"
    "    ldr r1, =\\function\n"
    "    mov lr, pc\n"
    "    bx r1\n"
    ".endm\n"

    "    str lr, [sp, #-FRAME]!\n"
    "    add r9, r0, #PAIRS_TAIL\n"
    "    mov r1, #0\n"
    "    str r1, [r0, #PAIRS_COUNT]\n"                   /* with full and indexed */
    "    strh r1, [r0, #PAIRS_PASSED]\n"
    "    str r1, [r0, #PAIRS_RESUME_AT]\n"
    ".Lstart:\n"
    "    mov r10, #0x10000\n"
    "    ldrb r11, [r9, #PAIRS_BY_Y - PAIRS_TAIL]\n"
    "    ldrh r12, [r9, #PAIRS_BOXES - PAIRS_TAIL]\n"
    "    str r10, [sp, #HINTED]\n"                       /* none of its low 16 bits */
    "    ldr r4, [r9, #PAIRS_HEAD + SLOT_NEXT - PAIRS_TAIL]\n"
    "    sub r6, r9, #PAIRS_TAIL - PAIRS_HEAD - SLOT_GAP\n"
    "    sub r7, r10, #0x18000\n"                        /* the least coordinate */
    "    movs r11, r11, lsl #1\n"
    "    adreq lr, .Lby_x\n"
    "    adrne lr, .Lby_y\n"
    "    b .Lresume\n"

    ".Lby_y:\n"
    "    READ_BOXES 1\n"
    "    b .Lspecial\n"
    ".Lby_x:\n"
    "    READ_BOXES 0\n"
    "    b .Lspecial\n"
    ".Lodd_one:\n"
    "    mov r6, r4\n"
    "    mov r4, r5\n"
    "    mov r7, r8\n"
    ".Lspecial:\n"                                       /* r1 = the gap before it */
    "    ldr r2, [r6, #SLOT_PREVIOUS - SLOT_GAP]\n"
    "    cmp r1, #0\n"
    "    bge .Lin_order\n"
    "    SINK\n"
    ".Lin_order:\n"
    "    STORE_GAP r1, r2\n"
    ".Lresume:\n"
    "    cmp r4, r9\n"
    "    movne pc, lr\n"

    ".Lsorted:\n"
    "    mov r0, #THUD_GAP_FAR\n"
    "    strb r0, [r6]\n"
    "    ldrb r0, [r9, #PAIRS_WAIT - PAIRS_TAIL]\n"
    "    subs r0, r0, #1\n"
    "    strb r0, [r9, #PAIRS_WAIT - PAIRS_TAIL]\n"
    "    ldrcs pc, [sp], #FRAME\n"
    "    CALL_WITH_PAIRS thud_pairs_review_axis\n"
    "    tst r0, #255\n"
    "    ldreq pc, [sp], #FRAME\n"
    "    b .Lstart\n"
    ".Lafresh:\n"
    "    CALL_WITH_PAIRS thud_pairs_sort_afresh\n"
    "    b .Lstart\n"
    "    .ltorg\n");
}
/* clang-format on */

#endif
