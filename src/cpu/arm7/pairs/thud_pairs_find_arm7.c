/* The sweep, in ARM assembly. */
#include "thud_pair_slots.h"

#if THUD_CPU_ARM7
#include "thud_pairs_arm7.h"

/* clang-format off */

/* In: r0 = pairs. Out: r0 = how many were listed. Clobbers: r1 to r3, r12. */
ARM_CODE(PAIRS, thud_pairs_find) __attribute__((naked))
ThudU16 thud_pairs_find(ThudPairs *pairs UNUSED)
{
    CALLS(thud_pairs_sort);
    EQUATE(PAIRS_SWEEP_BANDS, __builtin_offsetof(ThudPairs, sweep_bands));
#include "thud_pairs_macros_arm7.h"
    __asm__(
    ".macro ID_BEFORE id, slot\n"
    "    ldr \\id, [\\slot, #SLOT_PREVIOUS]\n"
    "    ldrb \\id, [\\id, #SLOT_ID]\n"
    ".endm\n"

    /* Goes to `done` unless the box reaches past the neighbour at `start`. */
    ".macro REACH start, done\n"
    "    subs r9, r9, \\start, lsl #24\n"
    "    bls \\done\n"
    ".endm\n"

    ".macro LATER name, start, end, slot\n"
    "    ldmib \\slot, {r6, r7, r8}\n"
    "    TEST \\start, \\end, r7, r8, .L\\name\\()_hit_later\n"
    ".endm\n"

    /* One box against its neighbours. The first is loaded where it can be the next box. */
    ".macro SWEEP_BOX name, next, start, end, next2, start2, end2, alone, done\n"
    "    ldmib \\next, {\\next2, \\start2, \\end2}\n"
    "    mov r9, \\end, lsl #24\n"
    "    REACH \\start, \\alone\n"
    "    TEST \\start, \\end, \\start2, \\end2, .L\\name\\()_hit_first\n"
    ".L\\name\\()_after_first:\n"
    "    REACH \\start2, \\done\n"
    "    LATER \\name, \\start, \\end, \\next2\n"
    ".L\\name\\()_after_later:\n"
    "    REACH r7, \\done\n"
    ".L\\name\\()_later:\n"
    "  .rept 2\n"
    "    LATER \\name, \\start, \\end, r6\n"
    "    REACH r7, \\done\n"
    "  .endr\n"
    "    LATER \\name, \\start, \\end, r6\n"
    "    subs r9, r9, r7, lsl #24\n"
    "    bhi .L\\name\\()_later\n"
    ".endm\n"

    ".macro HITS name, next, end, end2, done\n"
    ".L\\name\\()_hit_first:\n"
    "    EITHER_EMPTY \\end, \\end2\n"
    "    beq .L\\name\\()_after_first\n"
    "    ID_BEFORE r12, \\next\n"
    "    ldrb r8, [\\next, #SLOT_ID]\n"
    "    APPEND .Lfull\n"
    "    b .L\\name\\()_after_first\n"
    ".L\\name\\()_hit_later:\n"
    "    EITHER_EMPTY \\end, r8\n"
    "    beq .L\\name\\()_after_later\n"
    "    ID_BEFORE r12, \\next\n"
    "    ID_BEFORE r8, r6\n"
    "    APPEND .Lfull\n"
    "    subs r9, r9, r7, lsl #24\n"
    "    bhi .L\\name\\()_later\n"
    "    b \\done\n"
    ".endm\n"

    "    push {r3-r11, lr}\n"
    "    bl thud_pairs_sort\n"
    ".Lchoose:\n"
    "    OPEN_LIST\n"
    "    ldr r3, [lr, #PAIRS_HEAD + SLOT_NEXT - PAIRS_TAIL]\n"
    "    ldrh r0, [lr, #PAIRS_GROUPED - PAIRS_TAIL]\n"    /* and band_shift */
    "    cmp r0, #0\n"
    "    bne .Lby_groups\n"
    "    ldmib r3, {r0, r1, r2}\n"
    ".Leven_alone:\n"                                   /* as the last box and the tail always are */
    "    cmp r0, r3\n"                                   /* only the tail leads to itself */
    "    beq .Lswept\n"
    ".Leven:\n"
    "    SWEEP_BOX even, r0, r1, r2, r3, r4, r5, .Lodd, .Lodd\n"
    ".Lodd:\n"
    "    SWEEP_BOX odd, r3, r4, r5, r0, r1, r2, .Leven_alone, .Leven\n"
    "    b .Leven\n"
    "    HITS even, r0, r2, r5, .Lodd\n"
    "    HITS odd, r3, r5, r2, .Leven\n"

    ".Lby_groups:\n"
    "    cmp r0, #0x100\n"
    "    bhs .Lin_bands\n"
    "    mov r0, r3\n"
    "    SWEEP_GROUPS group, 0\n"
    ".Lswept:\n"
    "    CLOSE_LIST\n"
    ".Lleave:\n"
    "    pop {r3-r11, lr}\n"
    "    bx lr\n"
    ".Lin_bands:\n"
    "    sub r0, r9, #PAIRS_TAIL\n"
    "    ldr r1, [r0, #PAIRS_SWEEP_BANDS]\n"
    "    mov lr, pc\n"
    "    bx r1\n"
    "    cmp r0, #0\n"
    "    beq .Lchoose\n"
    "    ldrh r0, [r9, #PAIRS_COUNT - PAIRS_TAIL]\n"
    "    b .Lleave\n"
    ".Lfull:\n"
    "    mov r0, #1\n"
    "    strb r0, [lr, #PAIRS_FULL - PAIRS_TAIL]\n"
    "    b .Lswept\n"
    "    GROUP_HIT group, .Lfull\n");
}
/* clang-format on */

#endif
