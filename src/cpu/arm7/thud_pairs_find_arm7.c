/* The sweep, in ARM assembly. */
#include "thud_pair_slots.h"

#if THUD_CPU_ARM7
#include "thud_pairs_arm7.h"

/* clang-format off */

/* In: r0 = pairs. Out: r0 = how many were listed. Clobbers: r1 to r3, r12.
 * A slot is loaded as its next, START and END. r9 = the length that the box has left, << 24;
 * r10 and r11 = the list's next place and its end; lr = the tail. */
THUD_IWRAM(thud_pairs_find) __attribute__((naked))
ThudU16 thud_pairs_find(ThudPairs *pairs __attribute__((unused)))
{
    __asm__(EQUATES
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

    /* Lists the ids in r8 and r12. Once the list is full the search is over. */
    ".macro APPEND\n"
    "    cmp r10, r11\n"
    "    beq .Lfull\n"
    "    cmp r8, r12\n"
    "    strblo r8, [r10], #1\n"
    "    strb r12, [r10], #1\n"
    "    strbhi r8, [r10], #1\n"
    ".endm\n"

    ".macro ID_BEFORE id, slot\n"
    "    ldr \\id, [\\slot, #SLOT_PREVIOUS]\n"
    "    ldrb \\id, [\\id, #SLOT_ID]\n"
    ".endm\n"

    /* One box against its neighbours. The first is loaded where it can be the next box. */
    ".macro SWEEP_BOX name, next, start, end, next2, start2, end2, done\n"
    "    ldmib \\next, {\\next2, \\start2, \\end2}\n"
    "    mov r9, \\end, lsl #24\n"
    "    subs r9, r9, \\start, lsl #24\n"
    "    bls \\done\n"
    "    TEST \\start, \\end, \\start2, \\end2, .L\\name\\()_hit_first\n"
    ".L\\name\\()_after_first:\n"
    "    subs r9, r9, \\start2, lsl #24\n"
    "    bls \\done\n"
    "    ldmib \\next2, {r6, r7, r8}\n"
    "    TEST \\start, \\end, r7, r8, .L\\name\\()_hit_later\n"
    "    subs r9, r9, r7, lsl #24\n"
    "    bls \\done\n"
    "1:  ldmib r6, {r6, r7, r8}\n"
    "    TEST \\start, \\end, r7, r8, .L\\name\\()_hit_later\n"
    ".L\\name\\()_after_later:\n"
    "    subs r9, r9, r7, lsl #24\n"
    "    bhi 1b\n"
    ".endm\n"

    ".macro HITS name, next, end, end2\n"
    ".L\\name\\()_hit_first:\n"
    "    EITHER_EMPTY \\end, \\end2\n"
    "    beq .L\\name\\()_after_first\n"
    "    ID_BEFORE r12, \\next\n"
    "    ldrb r8, [\\next, #SLOT_ID]\n"
    "    APPEND\n"
    "    b .L\\name\\()_after_first\n"
    ".L\\name\\()_hit_later:\n"
    "    EITHER_EMPTY \\end, r8\n"
    "    beq .L\\name\\()_after_later\n"
    "    ID_BEFORE r12, \\next\n"
    "    ID_BEFORE r8, r6\n"
    "    APPEND\n"
    "    b .L\\name\\()_after_later\n"
    ".endm\n"

    "    push {r3-r11, lr}\n"
    "    bl thud_pairs_sort\n"
    "    mov lr, r9\n"
    "    ldr r10, [lr, #-PAIRS_TAIL]\n"
    "    ldrh r11, [lr, #PAIRS_ROOM - PAIRS_TAIL]\n"
    "    add r11, r10, r11, lsl #1\n"
    "    ldr r3, [lr, #PAIRS_HEAD + SLOT_NEXT - PAIRS_TAIL]\n"
    "    ldrb r0, [lr, #PAIRS_GROUPED - PAIRS_TAIL]\n"
    "    cmp r0, #0\n"
    "    bne .Lby_groups\n"
    "    ldmib r3, {r0, r1, r2}\n"
    ".Leven:\n"
    "    cmp r0, r3\n"                                   /* only the tail leads to itself */
    "    beq .Lswept\n"
    "    SWEEP_BOX even, r0, r1, r2, r3, r4, r5, .Lodd\n"
    ".Lodd:\n"
    "    SWEEP_BOX odd, r3, r4, r5, r0, r1, r2, .Leven\n"
    "    b .Leven\n"
    "    HITS even, r0, r2, r5\n"
    "    HITS odd, r3, r5, r2\n"

    /* With a table: r3 and r12 hold each one's id, group and state, and r4 the groups it meets. */
    ".Lby_groups:\n"
    "    mov r0, r3\n"
    "    sub r5, lr, #PAIRS_TAIL - PAIRS_MEETS\n"
    ".Lgroup_box:\n"
    "    ldmib r0, {r0, r1, r2, r3}\n"
    "    mov r9, r2, lsl #24\n"
    "    subs r9, r9, r1, lsl #24\n"
    "    bls .Lgroup_next_box\n"
    "    and r4, r3, #THUD_SLOT_GROUP << 16\n"
    "    ldrb r4, [r5, r4, lsr #16]\n"
    "    mov r6, r0\n"
    "2:  ldmib r6, {r6, r7, r8, r12}\n"
    "    tst r12, r4, lsl #8\n"
    "    beq .Lgroup_pass\n"
    "    TEST r1, r2, r7, r8, .Lgroup_hit\n"
    ".Lgroup_pass:\n"
    "    subs r9, r9, r7, lsl #24\n"
    "    bhi 2b\n"
    ".Lgroup_next_box:\n"
    "    cmp r0, lr\n"
    "    bne .Lgroup_box\n"

    ".Lswept:\n"
    "    ldr r0, [lr, #-PAIRS_TAIL]\n"
    "    sub r0, r10, r0\n"
    "    mov r0, r0, lsr #1\n"
    "    strh r0, [lr, #PAIRS_COUNT - PAIRS_TAIL]\n"
    "    pop {r3-r11, lr}\n"
    "    bx lr\n"

    ".Lfull:\n"
    "    mov r0, #1\n"
    "    strb r0, [lr, #PAIRS_FULL - PAIRS_TAIL]\n"
    "    b .Lswept\n"

    ".Lgroup_hit:\n"
    "    EITHER_EMPTY r2, r8\n"
    "    beq .Lgroup_pass\n"
    "    and r8, r3, #255\n"
    "    and r12, r12, #255\n"
    "    APPEND\n"
    "    b .Lgroup_pass\n");
}
/* clang-format on */

#endif
