/* The assembly that ends a move of thud_move_arm7.c whose body may have left a zone. */
#ifndef THUD_MOVE_ZONES_ARM7_H
#define THUD_MOVE_ZONES_ARM7_H

/* clang-format off */

#define ZONE_CODE                                                                                  \
    /* In: r0 = body, r2 = its zones, r3 = the sides blocked << 24, r12 = x | y << 16. */          \
    /* Drops the zones that the box is not in, and returns as thud_move() does. */                 \
    ".macro CONFIRM_ZONES\n"                                                                       \
    ".Lconfirm_zones:\n"                                                                           \
    "    push {r4-r8, lr}\n"                                                                       \
    "  .if PLAIN\n"                                                                                \
    "    PLAIN_COLS\n"                                                                             \
    "    cmp r5, #0\n"                                                                             \
    "    beq 6f\n"                                                                                 \
    "    ldrh r1, [r0, #BODY_BOX + 4]\n"                                                           \
    "    ldr r4, [r7, #MAP_CELLS]\n"                                                               \
    "    mov r6, r12, lsr #16 + ROW_SHIFT\n"                                                       \
    "    mla r4, r5, r6, r4\n"                                                                     \
    "    mov r8, r12, lsl #16\n"                                                                   \
    "    LAST_Y lr\n"                                                                              \
    "    rsb r12, r6, lr, lsr #16 + ROW_SHIFT\n" /* further rows */                                \
    "    mov r6, r8, lsr #16 + COL_SHIFT\n"                                                        \
    "    add r4, r4, r6\n"                                                                         \
    "    LAST_X r1, r8\n"                                                                          \
    "    rsb r1, r6, r1, lsr #16 + COL_SHIFT\n" /* further columns */                              \
    "1:  mov lr, r1\n"                                                                             \
    "2:  ldrb r6, [r4, lr]\n"                                                                      \
    "    cmp r6, #1\n"                                                                             \
    "    bhi 4f\n"                                                                                 \
    "3:  subs lr, lr, #1\n"                                                                        \
    "    bpl 2b\n"                                                                                 \
    "    add r4, r4, r5\n"                                                                         \
    "    subs r12, r12, #1\n"                                                                      \
    "    bpl 1b\n"                                                                                 \
    "    ldrb r6, [r0, #BODY_ZONES]\n"                                                             \
    "    bic r6, r6, r2\n"                                                                         \
    "    strb r6, [r0, #BODY_ZONES]\n"                                                             \
    "    mov r0, r3, lsr #24\n"                                                                    \
    "    LEAVE\n"                                                                                  \
    "4:  KIND_TO_TRAIT 6f, r8\n"                                                                   \
    "    bics r2, r2, r6, lsr #8\n"                                                                \
    "    bne 3b\n"                                                                                 \
    "    mov r0, r3, lsr #24\n"                                                                    \
    "    LEAVE\n"                                                                                  \
    "  .endif\n"                                                                                   \
    "6:  mov r4, r3, lsr #24\n"                                                                    \
    "    ldr r1, [r0]\n"                                                                           \
    "    bl thud_arm_survey\n"                                                                     \
    "    mov r0, r4\n"                                                                             \
    "    LEAVE\n"                                                                                  \
    ".endm\n"

/* clang-format on */

#endif
