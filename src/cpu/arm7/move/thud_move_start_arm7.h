/* The assembly that starts a move of thud_move_arm7.c on one axis or on a map that the body does
 * not remember, and that starts it again elsewhere when it meets something unusual. */
#ifndef THUD_MOVE_START_ARM7_H
#define THUD_MOVE_START_ARM7_H

/* clang-format off */

#define START_CODE                                                                                 \
    /* Sets Z if the body's revision is the map's. */                                              \
    ".macro SAME_REVISION\n"                                                                       \
    "    ldr r2, [r0, #BODY_REVISION]\n"                                                           \
    "    ldr r12, [r1, #MAP_REVISION]\n"                                                           \
    "    cmp r2, r12\n"                                                                            \
    ".endm\n"                                                                                      \
    /* Goes to `outside` unless the box is inside the map. Out: r3 = the state, r12 = x | y << 16. */\
    ".macro INSIDE_MAP outside\n"                                                                  \
    "    ldmib r0, {r3, r12, lr}\n"                                                                \
    "    ldr r2, [r1, #MAP_WIDTH]\n"           /* and height */                                    \
    "    and r4, lr, #0xFF\n"                                                                      \
    "    sub r2, r2, r4\n"                                                                         \
    "    and r4, lr, #0xFF00\n"                                                                    \
    "    sub r2, r2, r4, lsl #8\n"                                                                 \
    "    sub r4, r2, r12\n"                                                                        \
    "    orr r2, r2, r4\n"                                                                         \
    "    orr r2, r2, r12\n"                                                                        \
    "    orrs r2, r2, r2, lsl #16\n"                                                               \
    "    bmi \\outside\n"                                                                          \
    ".endm\n"                                                                                      \
    /* Makes the body remember the map, and finds its zones. */                                    \
    ".macro REMEMBER\n"                                                                            \
    "    str r1, [r0]\n"                                                                           \
    "  .if EDITS\n"                                                                                \
    "    ldr r2, [r1, #MAP_REVISION]\n"                                                            \
    "    str r2, [r0, #BODY_REVISION]\n"                                                           \
    "  .endif\n"                                                                                   \
    "    bic r3, r3, #X_SIDES | Y_SIDES\n"                                                         \
    "    strb r3, [r0, #BODY_STATE]\n"                                                             \
    "    mov r2, #0xFF\n"                                                                          \
    "    strb r2, [r0, #BODY_ZONES]\n"                                                             \
    "    bl .Lconfirm_zones\n"                                                                     \
    ".endm\n"                                                                                      \
    ".macro START\n"                                                                               \
    /* As thud_move(), on the axes in r3. */                                                       \
    ".global thud_arm_move_axes\n"                                                                 \
    ".type thud_arm_move_axes, %function\n"                                                        \
    "thud_arm_move_axes:\n"                                                                        \
    "   .if EDITS\n"                                                                               \
    "    SAME_REVISION\n"                                                                          \
    "    bne .Lprepare\n"                                                                          \
    "   .endif\n"                                                                                  \
    "    ldr r2, [r0]\n"                                                                           \
    "    cmp r2, r1\n"                                                                             \
    "    beq .Lmask\n"                                                                             \
    "    b .Lprepare\n"                                                                            \
    ".Lprepare_both:\n"                                                                            \
    "    mov r3, #X_SIDES | Y_SIDES\n"                                                             \
    ".Lprepare:\n"                                                                                 \
    "  .if !SLOPES\n"                                                                              \
    "   .if EDITS\n"                                                                               \
    "    push {r0, r1, r3, lr}\n"                                                                  \
    "    bl thud_arm_catch_up\n"                                                                   \
    "    cmp r0, #0\n"                                                                             \
    "    pop {r0, r1, r3, lr}\n"                                                                   \
    "    bne .Lmask\n"                                                                             \
    "   .endif\n"                                                                                  \
    "    push {r0, r3, r4, lr}\n"                                                                  \
    "    INSIDE_MAP .Lrefuse\n"                                                                    \
    "    ldrb r2, [r1, #MAP_CONSTANT]\n"                                                           \
    "    cmp r2, #0\n"                                                                             \
    "    beq .Lprepare_live\n"                                                                     \
    "    REMEMBER\n"                                                                               \
    "    pop {r0, r3, r4, lr}\n"                                                                   \
    "  .else\n"                                                                                    \
    "    push {r0, r1, r3, lr}\n"                                                                  \
    "    mov r2, r3\n"                                                                             \
    "    bl thud_arm_prepare\n"                                                                    \
    "    cmp r0, #0\n"                                                                             \
    "    popge {r1-r3, lr}\n"                                                                      \
    "    bxge lr\n"                                                                                \
    "    pop {r0, r1, r3, lr}\n"                                                                   \
    "    ldrb r2, [r1, #MAP_CONSTANT]\n"                                                           \
    "    cmp r2, #0\n"                                                                             \
    "    beq .Llive\n"                                                                             \
    "  .endif\n"                                                                                   \
    ".Lmask:\n"                                                                                    \
    "    cmp r3, #Y_SIDES\n"                                                                       \
    "    ldmib r0, {r3, r12}\n"                                                                    \
    "    ldrheq r3, [r0, #BODY_STATE]\n"                                                           \
    "    ldrhs r1, [r0, #BODY_BOX + 4]\n"                                                          \
    "    ldrhlo r1, [r0, #BODY_BOX + 4]\n"                                                         \
    "    b .Lx\n"                                                                                  \
    "  .if !SLOPES\n"                                                                              \
    ".Lprepare_live:\n"                                                                            \
    "    ldr r2, [r1, #MAP_COLS]\n"                                                                \
    "    cmp r2, #0\n"                                                                             \
    "    ldrne r2, [r1, #MAP_TRAITS]\n"                                                            \
    "    ldrhne lr, [r2]\n"                                                                        \
    "    ldrhne r2, [r2, #2]\n"                                                                    \
    "    orrne r2, r2, lr, lsl #16\n"                                                              \
    "    cmpne r2, #X_SIDES | Y_SIDES\n"                                                           \
    "    bne .Lrefuse\n"                       /* its traits have changed */                       \
    "    REMEMBER\n"                                                                               \
    "    pop {r0, r3, r4, lr}\n"                                                                   \
    "  .endif\n"                                                                                   \
    ".Llive:\n"                                /* such a map is remembered for one move */         \
    "    push {r0, lr}\n"                                                                          \
    "    bl .Lmask\n"                                                                              \
    "    pop {r1, lr}\n"                                                                           \
    "    mov r2, #0\n"                                                                             \
    "    str r2, [r1]\n"                                                                           \
    "    bx lr\n"                                                                                  \
    "  .if !SLOPES\n"                                                                              \
    ".Lrefuse:\n"                                                                                  \
    "    pop {r0, r2, r4, lr}\n"                                                                   \
    "    ldr r3, =thud_arm_hand_over\n"                                                            \
    "    bx r3\n"                                                                                  \
    "  .endif\n"                                                                                   \
    /* Makes the move again from this axis: on a hill, or else in the portable C. */               \
    ".Lunusual_x:\n"                                                                               \
    "    movs r2, r1, lsr #16\n"                                                                   \
    "    movne r2, #Y_SIDES\n"                                                                     \
    "    orr r2, r2, #X_SIDES\n"                                                                   \
    "    mov r3, #0\n"                                                                             \
    "    b 1f\n"                                                                                   \
    ".Lunusual_y:\n"                                                                               \
    "    ldrb r2, [r0, #BODY_FY]\n"                                                                \
    "    ldrb r1, [r0, #BODY_VY]\n"                                                                \
    "    sub r2, r2, r1\n"                                                                         \
    "    strb r2, [r0, #BODY_FY]\n"                                                                \
    "    str r12, [r0, #BODY_BOX]\n"                                                               \
    "    strh r3, [r0, #BODY_STATE]\n"                                                             \
    "    and r3, r3, #X_SIDES << 24\n"                                                             \
    "    mov r2, #Y_SIDES\n"                                                                       \
    "1:  pop {r4-r7, lr}\n"                                                                        \
    "    push {r4-r8, lr}\n"                                                                       \
    "    mov r4, r3, lsr #24\n"                                                                    \
    "    ldr r1, [r0]\n"                                                                           \
    "  .if SLOPES\n"                                                                               \
    "    push {r0-r3}\n"                                                                           \
    "    bl thud_arm_find_hill\n"                                                                  \
    "    cmp r0, #0\n"                                                                             \
    "    pop {r0-r3}\n"                                                                            \
    "    adr lr, .Lmerge\n"                                                                        \
    "    movne r3, r2\n"                                                                           \
    "    bne .Lmask\n"                                                                             \
    "  .endif\n"                                                                                   \
    /* In: r0 = body, r1 = map, r2 = the axes that are left, r4 = the sides blocked so far. */     \
    ".Lhand_over:\n"                                                                               \
    "    ldr r3, =thud_arm_hand_over\n"                                                            \
    "    mov lr, pc\n"                                                                             \
    "    bx r3\n"                                                                                  \
    ".Lmerge:\n"                                                                                   \
    "    orr r0, r0, r4\n"                                                                         \
    "    LEAVE\n"                                                                                  \
    ".ltorg\n"                                                                                     \
    ".endm\n"

/* clang-format on */

#endif
