/* The capped sweep, in ARM assembly. */
#include "thud_pair_slots.h"

#if THUD_CPU_ARM7
#include "thud_pairs_arm7.h"

/* clang-format off */

/* In: r0 = pairs, r1 = max_tests. Out: r0 = whether the round has ended. Clobbers: r1 to r3, r12. */
ARM_CODE(PAIRS, thud_pairs_find_some) __attribute__((naked))
ThudBool thud_pairs_find_some(ThudPairs *pairs UNUSED,
                              ThudU16 max_tests UNUSED)
{
    CALLS(thud_pairs_sort);
#include "thud_pairs_macros_arm7.h"
    __asm__(
    "    push {r1, r4-r11, lr}\n"
    "    add r9, r0, #PAIRS_TAIL\n"
    "    ldr r7, [r0, #PAIRS_RESUME_AT + 4]\n"
    "    ldr r6, [r0, #PAIRS_RESUME_AT]\n"
    "    cmp r6, #0\n"
    "    bne 1f\n"
    "    bl thud_pairs_sort\n"
    "    ldr r6, [r9, #PAIRS_HEAD + SLOT_NEXT - PAIRS_TAIL]\n"
    "    mov r7, r6\n"
    "1:  OPEN_LIST\n"
    "    ldrh r0, [lr, #PAIRS_COUNT - PAIRS_TAIL]\n"
    "    add r10, r10, r0, lsl #1\n"
    "    ldrb r0, [lr, #PAIRS_FULL - PAIRS_TAIL]\n"
    "    cmp r0, #0\n"
    "    bne .Lsome_ended\n"
    "    strb r0, [lr, #PAIRS_FULL + 1 - PAIRS_TAIL]\n"
    "    ldr r5, [sp]\n"

    /* Takes off the gaps as far as resume_after. */
    "    ldmib r6, {r0, r1, r2, r3}\n"
    "    mov r9, r2, lsl #24\n"
    "    and r4, r3, #0xFF0000\n"
    "2:  cmp r6, r7\n"
    "    ldmib r6, {r6, r8}\n"
    "    subne r9, r9, r8, lsl #24\n"
    "    bne 2b\n"
    "    mov r7, r8\n"
    "    b .Lsome_pass\n"

    "    SWEEP_GROUPS some, 1\n"
    ".Lsome_ended:\n"
    "    mov r1, #0\n"
    ".Lsome_close:\n"
    "    str r1, [lr, #PAIRS_RESUME_AT - PAIRS_TAIL]\n"
    "    CLOSE_LIST\n"
    "    rsbs r0, r1, #1\n"
    "    movcc r0, #0\n"
    "    pop {r1, r4-r11, lr}\n"
    "    bx lr\n"
    ".Lsome_capped:\n"
    "    ldr r1, [r0, #SLOT_PREVIOUS]\n"
    "    ldr r6, [r6, #SLOT_PREVIOUS]\n"
    "    ldr r6, [r6, #SLOT_PREVIOUS]\n"
    "    str r6, [lr, #PAIRS_RESUME_AT + 4 - PAIRS_TAIL]\n"
    "    b .Lsome_close\n"
    ".Lsome_full:\n"
    "    mov r0, #1\n"
    "    strb r0, [lr, #PAIRS_FULL - PAIRS_TAIL]\n"
    "    b .Lsome_ended\n"
    "    GROUP_HIT some, .Lsome_full\n");
}
/* clang-format on */

#endif
