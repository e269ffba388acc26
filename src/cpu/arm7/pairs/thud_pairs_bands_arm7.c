/* The sweep in bands, in ARM assembly. thud_pairs_bands.c explains it.
 *
 * Here a chain links keys, not addresses: place << 16 | rank << 8 | id. So chains are merged, and
 * their ends are found, without loading a slot. */
#include "thud_pair_slots.h"

#if THUD_CPU_ARM7
#include "thud_pairs_arm7.h"

/* clang-format off */

/* In: r0 = pairs. Out: r0 = whether it listed them. Clobbers: r1 to r3, r12. */
ARM_CODE(PAIRS, thud_pairs_sweep_bands) __attribute__((naked))
ThudBool thud_pairs_sweep_bands(ThudPairs *pairs UNUSED)
{
    CALLS(thud_pairs_weigh_bands);
#include "thud_pairs_macros_arm7.h"
    __asm__(
    ".equ BROAD, 1 << THUD_BAND_BITS\n"                  /* the frame starts with the first keys */
    ".equ SIZES, 4 * BROAD + 4\n"                        /* the broadest << 16 | 16 + the shift */
    ".equ TAIL, SIZES + 4\n"

    /* In: r5 = SIZES, and a coordinate in the top half of `across`. */
    ".macro CHAIN_AT chain, across\n"
    "    mov \\chain, \\across, lsr r5\n"
    "    eor \\chain, \\chain, \\chain, lsr #THUD_BAND_BITS\n"
    "    and \\chain, \\chain, #BROAD - 1\n"
    ".endm\n"

    /* In: r1, r2 = a box. Out: r7 = its chain. */
    ".macro OWN_CHAIN\n"
    "    and r7, r2, #0xFF00\n"
    "    cmp r5, r7, lsl #8\n"
    "    CHAIN_AT r7, r1\n"
    "    movlo r7, #BROAD\n"
    ".endm\n"

    ".macro KEEP_EARLIER key, other\n"
    "    cmp \\key, \\other\n"
    "    movhi r7, \\key\n"
    "    movhi \\key, \\other\n"
    "    movhi \\other, r7\n"
    ".endm\n"

    /* Lists the box in r1 to r3 with its neighbour in r6 to r8 if they meet, and goes on. */
    ".macro MEET then\n"
    "    tst r3, r8, lsl #8\n"
    "    beq \\then\n"
    "    cmp r2, r6\n"
    "    cmppl r7, r1\n"
    "    bmi \\then\n"
    "    EITHER_EMPTY r2, r7\n"
    "    beq \\then\n"
    "    and r7, r3, #255\n"
    "    and r8, r8, #255\n"
    "    APPEND .Lbands_full, r7, r8\n"
    "    b \\then\n"
    ".endm\n"

    "    push {r3-r11, lr}\n"
    "    add r9, r0, #PAIRS_TAIL\n"
    "    ldrb r1, [r0, #PAIRS_GROUPED + 1]\n"
    "    cmp r1, #THUD_BANDS_IN_DOUBT\n"
    "    ldreq r1, =thud_pairs_weigh_bands\n"
    "    moveq lr, pc\n"
    "    bxeq r1\n"
    "    ldrb r0, [r9, #PAIRS_GROUPED + 1 - PAIRS_TAIL]\n"
    "    cmp r0, #0\n"
    "    beq .Lbands_leave\n"
    "    mov r5, #0x8000\n"
    "    add r5, r0, r5, lsl r0\n"
    "    add r5, r5, #16\n"
    "    mvn r1, #0\n"
    "    mvn r2, #0\n"
    "    push {r1, r5, r9}\n"
    "    mov r0, #BROAD / 2\n"
    "1:  push {r1, r2}\n"
    "    subs r0, r0, #1\n"
    "    bne 1b\n"

    /* Chains the boxes from last to first. r6 = a key without its id. */
    "    mvn r6, #255\n"
    "    ldr r0, [r9, #SLOT_PREVIOUS]\n"
    "    sub r9, r9, #PAIRS_TAIL - PAIRS_HEAD\n"
    "    b 3f\n"
    "2:  add r0, r0, #SLOT_GAP\n"
    "    ldmia r0!, {r1-r3}\n"
    "    and r4, r1, #255\n"
    "    sub r6, r6, r4, lsl #16\n"
    "    and r3, r3, #255\n"
    "    orr r3, r3, r6\n"
    "    sub r6, r6, #256\n"
    "    OWN_CHAIN\n"
    "    ldr r4, [sp, r7, lsl #2]\n"
    "    str r3, [sp, r7, lsl #2]\n"
    "    str r4, [r0]\n"
    "    ldr r0, [r0, #SLOT_PREVIOUS - SLOT_CHAIN]\n"
    "3:  cmp r0, r9\n"
    "    bne 2b\n"

    /* r0 = the next slot; r1 to r3 = a box; r4, r5, r12 = the keys that are next in its chains;
     * r9 = the first key beyond its length; lr = the START of id 0. */
    "    ldr r0, [r9, #SLOT_NEXT]\n"
    "    ldr r9, [sp, #TAIL]\n"
    "    OPEN_LIST\n"
    "    ldr lr, [lr, #PAIRS_SLOTS - PAIRS_TAIL]\n"
    "    add lr, lr, #SLOT_GAP\n"
    ".Lbands_box:\n"
    "    ldr r5, [sp, #SIZES]\n"
    "    ldr r1, [r0]\n"
    "    cmp r1, #0\n"
    "    beq .Lbands_swept\n"
    "    ldmib r0, {r0-r4}\n"
    "    OWN_CHAIN\n"
    "    ldr r9, [sp, r7, lsl #2]\n"
    "    str r4, [sp, r7, lsl #2]\n"
    "    mov r8, r2, lsl #24\n"
    "    cmp r8, r1, lsl #24\n"
    "    bls .Lbands_box\n"
    "    bic r3, r3, #0xFF << 24\n"                      /* leaves its id and the groups it meets */
    "    bic r3, r3, #0xFF << 8\n"
    "    cmp r7, #BROAD\n"
    "    beq .Lbands_broad\n"
    "    add r9, r9, r8, lsr #8\n"
    "    sub r7, r1, r5\n"
    "    add r7, r7, #1 << 16\n"
    "    CHAIN_AT r7, r7\n"
    "    ldr r12, [sp, r7, lsl #2]\n"
    "    CHAIN_AT r7, r2\n"
    "    ldr r4, [sp, r7, lsl #2]\n"
    "    cmp r4, r12\n"
    "    mvneq r4, #0\n"
    "    ldr r5, [sp, #4 * BROAD]\n"
    ".Lbands_neighbour:\n"
    "    KEEP_EARLIER r12, r4\n"
    "    KEEP_EARLIER r12, r5\n"
    "    cmp r12, r9\n"
    "    bhs .Lbands_box\n"
    "    and r7, r12, #255\n"
    "    rsb r7, r7, r7, lsl #3\n"
    "    add r7, lr, r7, lsl #2\n"
    "    ldmia r7, {r6-r8, r12}\n"
    "    MEET .Lbands_neighbour\n"

    ".Lbands_broad:\n"                                   /* it meets every neighbour */
    "    mov r9, r8\n"
    "    mov r4, r0\n"
    "    mov r6, r1\n"
    "4:  subs r9, r9, r6, lsl #24\n"
    "    bls .Lbands_box\n"
    "    ldmib r4, {r4, r6-r8}\n"
    "    MEET 4b\n"

    ".Lbands_full:\n"
    "    mov r1, #1\n"
    ".Lbands_swept:\n"                                   /* r1 = whether the list is full */
    "    ldr lr, [sp, #TAIL]\n"
    "    add sp, sp, #TAIL + 4\n"
    "    strb r1, [lr, #PAIRS_FULL - PAIRS_TAIL]\n"
    "    CLOSE_LIST\n"
    "    mov r0, #1\n"
    ".Lbands_leave:\n"
    "    pop {r3-r11, lr}\n"
    "    bx lr\n"
    "    .ltorg\n");
}
/* clang-format on */

#endif
