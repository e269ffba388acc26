/* Assembler macros for the sweeps. A slot is loaded as its next, START and END.
 * r9 = the length that the box has left, << 24; r10 and r11 = the list's next place and its end;
 * lr = the tail. Include this in the function, before its assembly. */
#include "thud_pairs_arm7.h"

/* clang-format off */
__asm__(EQUATES
    ".ifndef SWEEP_MACROS\n"
    ".equ SWEEP_MACROS, 1\n"

    /* Goes to `hit` if two boxes meet across. */
    ".macro TEST start, end, other_start, other_end, hit\n"
    "    cmp \\end, \\other_start\n"
    "    cmppl \\other_end, \\start\n"
    "    bpl \\hit\n"
    ".endm\n"

    /* Sets Z if either box is empty. The first has a length, or it would have had no neighbour. */
    ".macro EITHER_EMPTY end, other_end\n"
    "    tst \\other_end, #0xFF\n"
    "    tstne \\other_end, #0xFF00\n"
    "    tstne \\end, #0xFF00\n"
    ".endm\n"

    /* Lists two ids. Once the list is full the search is over. */
    ".macro APPEND full, a=r8, b=r12\n"
    "    cmp r10, r11\n"
    "    beq \\full\n"
    "    cmp \\a, \\b\n"
    "    strblo \\a, [r10], #1\n"
    "    strb \\b, [r10], #1\n"
    "    strbhi \\a, [r10], #1\n"
    ".endm\n"

    /* In: r9 = the tail. Out: lr = the tail, r10 and r11 = the list's start and end. */
    ".macro OPEN_LIST\n"
    "    mov lr, r9\n"
    "    ldr r10, [lr, #-PAIRS_TAIL]\n"
    "    ldrh r11, [lr, #PAIRS_ROOM - PAIRS_TAIL]\n"
    "    add r11, r10, r11, lsl #1\n"
    ".endm\n"

    /* Out: r0 = the count, which is stored. */
    ".macro CLOSE_LIST\n"
    "    ldr r0, [lr, #-PAIRS_TAIL]\n"
    "    sub r0, r10, r0\n"
    "    mov r0, r0, lsr #1\n"
    "    strh r0, [lr, #PAIRS_COUNT - PAIRS_TAIL]\n"
    ".endm\n"

    /* Sweeps from the slot in r0, asking the groups first. r3 and r12 hold each box's id, group and
     * groups met. If it is capped, r5 = the tests that are left. */
    ".macro SWEEP_GROUPS name, capped\n"
    ".L\\name\\()_box:\n"
    "    ldmib r0, {r0, r1, r2, r3}\n"
    "    mov r9, r2, lsl #24\n"
    "    subs r9, r9, r1, lsl #24\n"
    "    bls .L\\name\\()_next_box\n"
    "    mov r6, r0\n"
    "    and r4, r3, #0xFF0000\n"
    ".L\\name\\()_neighbour:\n"
    "    ldmib r6, {r6, r7, r8, r12}\n"
    "    tst r12, r4, lsr #8\n"
    "    beq .L\\name\\()_pass\n"
    "  .if \\capped\n"
    "    subs r5, r5, #1\n"
    "    bcc .L\\name\\()_capped\n"
    "  .endif\n"
    "    TEST r1, r2, r7, r8, .L\\name\\()_hit\n"
    ".L\\name\\()_pass:\n"
    "    subs r9, r9, r7, lsl #24\n"
    "    bhi .L\\name\\()_neighbour\n"
    ".L\\name\\()_next_box:\n"
    "    cmp r0, lr\n"
    "    bne .L\\name\\()_box\n"
    ".endm\n"

    ".macro GROUP_HIT name, full\n"
    ".L\\name\\()_hit:\n"
    "    EITHER_EMPTY r2, r8\n"
    "    beq .L\\name\\()_pass\n"
    "    and r8, r3, #255\n"
    "    and r12, r12, #255\n"
    "    APPEND \\full\n"
    "    b .L\\name\\()_pass\n"
    ".endm\n"
    ".endif\n"
);
/* clang-format on */
