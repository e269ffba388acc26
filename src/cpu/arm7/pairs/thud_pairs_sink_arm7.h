/* The part of thud_pairs_sort_arm7.c that moves a box back to its place.
 *
 * Gaps lead the way while they are exact and the scene is calm. Once there have been more steps
 * than boxes, hints are kept: the last box to sink to each coordinate, by its low four bits. A box
 * that is level with its hint goes straight there, so a column that jostles costs no more than a
 * row. Include this in the function, before its assembly. */
#include "thud_pairs_arm7.h"

/* clang-format off */
__asm__(EQUATES
    /* The sort's frame: its return address, a bit for each hint that is set, and the hints. */
    ".equ HINTED, 4\n"
    ".equ HINTS, 8\n"
    ".equ FRAME, HINTS + 16 * 4\n"

    ".macro STORE_GAP gap, slot\n"
    "    cmp \\gap, #THUD_GAP_FAR\n"
    "    movhi \\gap, #THUD_GAP_FAR\n"
    "    strb \\gap, [\\slot, #SLOT_GAP]\n"
    ".endm\n"

    /* Puts slot r5 between r2 and r3. */
    ".macro LINK\n"
    "    str r5, [r2, #SLOT_NEXT]\n"
    "    str r2, [r5, #SLOT_PREVIOUS]\n"
    "    str r3, [r5, #SLOT_NEXT]\n"
    "    str r5, [r3, #SLOT_PREVIOUS]\n"
    ".endm\n"

    /* In: r6 = the gap of a box that starts at r7, which is -r1 behind slot r2. Goes on to the next
     * box, to .Lsorted or to .Lafresh. */
    ".macro SINK\n"
    "    mov r8, r7\n"                                   /* from here r8 = where it starts */
    "    sub r7, r7, r1\n"
    "    sub r5, r6, #SLOT_GAP\n"
    "    add r6, r2, #SLOT_GAP\n"
    "    str r4, [r2, #SLOT_NEXT]\n"
    "    str r2, [r4, #SLOT_PREVIOUS]\n"
    "1:  mov r3, r2\n"
    "    ldr r2, [r3, #SLOT_PREVIOUS]\n"
    "    ldrb r0, [r2, #SLOT_GAP]\n"
    "    subs r12, r12, #1\n"
    "    rsbsgt r10, r0, #THUD_GAP_FAR\n"
    "    ble .Lsink_by_boxes\n"
    "    adds r1, r1, r0\n"
    "    bmi 1b\n"
    "    strb r1, [r2, #SLOT_GAP]\n"
    "    sub r0, r0, r1\n"
    "    strb r0, [r5, #SLOT_GAP]\n"
    ".Lsunk:\n"
    "    LINK\n"
    "    mov r10, #0x10000\n"
    "    cmp r4, r9\n"
    "    movne pc, lr\n"
    "    b .Lsorted\n"

    ".Lsink_by_boxes:\n"                                 /* it must precede r3, at r8 - r1 */
    "    sub r1, r8, r1\n"
    "    cmp r12, #0\n"
    "    bgt 4f\n"
    "    and r10, r8, #15\n"
    "    ldr r0, [sp, #HINTED]\n"
    "    mov r2, #1\n"
    "    tst r0, r2, lsl r10\n"
    "    orr r0, r0, r2, lsl r10\n"
    "    str r0, [sp, #HINTED]\n"
    "    add r10, sp, r10, lsl #2\n"
    "    ldr r2, [r10, #HINTS]\n"
    "    str r5, [r10, #HINTS]\n"
    "    beq 3f\n"
    "    ldr r0, [r2]\n"
    "    ldrsh r0, [r0, r11]\n"
    "    cmp r0, r8\n"
    "    bne 3f\n"
    "    mov r3, r2\n"
    "2:  mov r2, r3\n"                                   /* others may have joined it since */
    "    ldr r3, [r2, #SLOT_NEXT]\n"
    "    ldrb r1, [r2, #SLOT_GAP]\n"
    "    cmp r1, #0\n"
    "    subeq r12, r12, #1\n"
    "    beq 2b\n"
    "    add r1, r1, r8\n"
    "    b 5f\n"
    "6:  mov r3, r2\n"
    "    mov r1, r0\n"
    "    sub r12, r12, #1\n"
    "3:  ldr r2, [r3, #SLOT_PREVIOUS]\n"
    "4:  ldr r0, [r2]\n"
    "    cmp r0, #0\n"                                   /* the head has no box */
    "    ldrshne r0, [r0, r11]\n"
    "    cmpne r0, r8\n"
    "    bgt 6b\n"
    "    ldr r10, [r2]\n"
    "    cmp r10, #0\n"
    "    subeq r0, r0, #0x8000\n"
    "5:  sub r1, r1, r8\n"                               /* r2 and r3 start at r0 and r1 */
    "    STORE_GAP r1, r5\n"
    "    sub r0, r8, r0\n"
    "    STORE_GAP r0, r2\n"
    "    ldrh r0, [r9, #PAIRS_BOXES - PAIRS_TAIL]\n"
    "    cmn r12, r0, lsl #THUD_SORT_STEPS_SHIFT\n"
    "    bpl .Lsunk\n"
    "    LINK\n"
    "    b .Lafresh\n"
    ".endm\n"
);
/* clang-format on */
