/* The assembly that moves a body over the hill that thud_move_hill_arm7.c has checked. It is part
 * of thud_move_arm7.c, and has its own registers:
 * r0 = body;  r1 = map;  r3 = state | LOOSE | STOPS | the sides blocked << 24
 * r4 = x;  r5 = h | vy << 8 | w << 24;  r6 = y + h;  r7 = the ground's y;  r8 = pixels to go */
#ifndef THUD_MOVE_WALK_ARM7_H
#define THUD_MOVE_WALK_ARM7_H

/* clang-format off */

#define WALK_MACROS                                                                                \
    /* Loads the surface of the column at pixel `x`. */                                            \
    ".macro SURFACE_AT to, x\n"                                                                    \
    "    and \\to, \\x, #(HILL_COLUMNS - 1) << COL_SHIFT\n"                                        \
    "    add \\to, r0, \\to, lsr #COL_SHIFT - 1\n"                                                 \
    "    ldrh \\to, [\\to, #HILL_SURFACE]\n"                                                       \
    ".endm\n"                                                                                      \
    /* Turns r2, pixels from the thin end of the surface in r12, into the ground's y. */           \
    ".macro SURFACE_Y spare\n"                                                                     \
    "    and r2, r2, #CELL_W - 1\n"                                                                \
    "    movs \\spare, r12, lsl #30\n"         /* carry if LOW, minus if FULL */                   \
    "    movcs \\spare, #CELL_W\n"                                                                 \
    "    movcc \\spare, r2, lsl #1\n"                                                              \
    "    movcc r2, #0\n"                                                                           \
    "    addmi r2, r2, \\spare\n"                                                                  \
    "  .if ROW_SHIFT > COL_SHIFT\n"                                                                \
    "    mov r2, r2, lsl #ROW_SHIFT - COL_SHIFT - 1\n"                                             \
    "    rsb r2, r2, #CELL_H\n"                                                                    \
    "  .else\n"                                                                                    \
    "    mov \\spare, #CELL_H\n"                                                                   \
    "    sub r2, \\spare, r2, lsr #COL_SHIFT + 1 - ROW_SHIFT\n"                                    \
    "  .endif\n"                                                                                   \
    "    mov r12, r12, lsr #3\n"                                                                   \
    "    add r2, r2, r12, lsl #ROW_SHIFT\n"                                                        \
    ".endm\n"                                                                                      \
    /* Adds the fraction to the velocity in r12, and stores the new one. */                        \
    ".macro WALK_TRAVEL fresh, fraction, back\n"                                                   \
    "    ldrb r2, [r0, #\\fraction]\n"                                                             \
    "    tst r3, #\\fresh\n"                                                                       \
    "    movne r2, #\\back\n"                                                                      \
    "    bicne r3, r3, #\\fresh\n"                                                                 \
    "    add r12, r12, r2\n"                                                                       \
    "    strb r12, [r0, #\\fraction]\n"                                                            \
    ".endm\n"                                                                                      \
    /* Goes r8 pixels across, or with 0 tries one and takes it back. */                            \
    ".macro WALK_X name, side, way\n"                                                              \
    ".Lwalk_\\name:\n"                                                                             \
    "  .if \\way > 0\n"                                                                            \
    "    add r2, r4, r5, lsr #24\n"                                                                \
    "    ldrsh lr, [r0, #HILL_LAST]\n"                                                             \
    "    cmp lr, r2, lsr #COL_SHIFT\n"                                                             \
    "    blt .Lwalk_\\name\\()_enter\n"                                                            \
    "  .else\n"                                                                                    \
    "    ldrsh lr, [r0, #HILL_FIRST]\n"                                                            \
    "    cmp r4, lr, lsl #COL_SHIFT\n"                                                             \
    "    ble .Lwalk_\\name\\()_enter\n"                                                            \
    "  .endif\n"                                                                                   \
    ".Lwalk_\\name\\()_step:\n"                                                                    \
    "    add r4, r4, #\\way\n"                                                                     \
    "    add r2, r4, r5, lsr #25\n"            /* the right middle pixel */                        \
    "    tst r2, #CELL_W - 1\n"                                                                    \
    "    tsteq r5, #1 << 24\n"                                                                     \
    "    beq .Lwalk_\\name\\()_astride\n"                                                          \
    "    SURFACE_AT r12, r2\n"                                                                     \
    "    tst r12, #THICK_LEFT\n"                                                                   \
    "    rsbne r2, r2, #0\n"                                                                       \
    "    tstne r5, #1 << 24\n"                                                                     \
    "    subne r2, r2, #1\n"                                                                       \
    "    SURFACE_Y lr\n"                                                                           \
    ".Lwalk_\\name\\()_settle:\n"                                                                  \
    "    cmp r6, r2\n"                                                                             \
    "    bgt .Lwalk_\\name\\()_ride\n"                                                             \
    "    cmp r6, r7\n"                                                                             \
    "    tsteq r3, #LOOSE\n"                                                                       \
    "    moveq r6, r2\n"                                                                           \
    ".Lwalk_\\name\\()_next:\n"                                                                    \
    "    mov r7, r2\n"                                                                             \
    "    subs r8, r8, #1\n"                                                                        \
    "    bgt .Lwalk_\\name\n"                                                                      \
    "    bmi .Lwalk_back\n"                                                                        \
    ".endm\n"                                                                                      \
    ".macro WALK_DETOURS name, side, way\n"                                                        \
    ".Lwalk_\\name\\()_astride:\n"                                                                 \
    "    bl .Lastride\n"                                                                           \
    "    b .Lwalk_\\name\\()_settle\n"                                                             \
    ".Lwalk_\\name\\()_ride:\n"                                                                    \
    "    tst r3, #STOPS\n"                                                                         \
    "    bne 1f\n"                                                                                 \
    "    mov r6, r2\n"                                                                             \
    "    and lr, r5, #0xFF\n"                                                                      \
    "    sub r12, r2, lr\n"                                                                        \
    "    ldrsh lr, [r0, #HILL_SKY]\n"                                                              \
    "    cmp r12, lr, lsl #ROW_SHIFT\n"                                                            \
    "    bge .Lwalk_\\name\\()_next\n"                                                             \
    "    bl .Lclear_sky\n"                                                                         \
    "    bne .Lwalk_\\name\\()_next\n"                                                             \
    "    b .Lirregular_x\n"                                                                        \
    "1:  sub r4, r4, #\\way\n"                                                                     \
    "    sub r12, r6, #1\n"                                                                        \
    "    mov r12, r12, lsr #ROW_SHIFT\n"                                                           \
    "    orr r3, r3, #HIT_SLOPE\n"                                                                 \
    "    b 2f\n"                                                                                   \
    ".Lwalk_\\name\\()_enter:\n"                                                                   \
    "    mov r2, #\\way\n"                                                                         \
    "    bl .Lenter\n"                                                                             \
    "    cmp r12, #JOINS\n"                                                                        \
    "    beq .Lwalk_\\name\\()_step\n"                                                             \
    "    blt .Lirregular_x\n"                                                                      \
    "    bic r3, r3, #HIT_SLOPE\n"                                                                 \
    "2:  strh r12, [r0, #BODY_HIT_ROW]\n"                                                          \
    "    mov r2, #255 * (\\way + 1) / 2\n"                                                         \
    "    strb r2, [r0, #BODY_FX]\n"                                                                \
    "    orr r3, r3, #\\side << 24\n"                                                              \
    "    b .Lwalk_y\n"                                                                             \
    ".endm\n"

#define WALK_CODE                                                                                  \
    ".macro WALK\n"                                                                                \
    ".equ LOOSE, 0x200\n"                      /* it is not held to the ground */                  \
    ".equ STOPS, SLOPES_STOP * LOOSE * 2\n"                                                        \
    ".Lwalk:\n"                                                                                    \
    "    push {r4-r8, lr}\n"                                                                       \
    "    mov r5, r1, ror #8\n"                                                                     \
    "    and r6, r5, #0xFF\n"                                                                      \
    "    add r6, r6, r12, lsr #16\n"                                                               \
    "    mov r4, r12, lsl #16\n"                                                                   \
    "    mov r4, r4, lsr #16\n"                                                                    \
    "    ldr r1, [r0]\n"                                                                           \
    "    ldrsh r7, [r0, #HILL_GROUND]\n"                                                           \
    "    movs r12, r3, asr #16\n"                                                                  \
    "    and r3, r3, #0xFF\n"                                                                      \
    "    beq .Lwalk_y\n"                                                                           \
    "    ldrsb lr, [r0, #BODY_VY + 1]\n"                                                           \
    "    ldrb r2, [r0, #BODY_SLOPES]\n"                                                            \
    "    orrs lr, r2, lr, lsr #31\n"                                                               \
    "    orrne r3, r3, #LOOSE\n"                                                                   \
    "    orrne r3, r3, r2, lsl #10\n"                                                              \
    "    cmp r12, #0\n"                                                                            \
    "    bmi .Lwalk_leftward\n"                                                                    \
    "    WALK_TRAVEL FRESH_X, BODY_FX, 0\n"                                                        \
    "    mov r8, r12, asr #8\n"                                                                    \
    "    WALK_X right, RIGHT, 1\n"                                                                 \
    ".Lwalk_y:\n"                                                                                  \
    "    mov r12, r5, lsl #8\n"                                                                    \
    "    movs r12, r12, asr #16\n"                                                                 \
    "    bmi .Lwalk_up\n"                                                                          \
    "    beq .Lwalk_finish\n"                                                                      \
    "    cmp r6, r7\n"                                                                             \
    "    bne .Lwalk_down\n"                                                                        \
    /* The hit is the leftmost column that holds the body up: r8 is a pixel in it. */              \
    ".Lwalk_land:\n"                                                                               \
    "    mov r2, #255\n"                                                                           \
    "    strb r2, [r0, #BODY_FY]\n"                                                                \
    "    bic r3, r3, #FRESH_Y\n"                                                                   \
    "    orr r3, r3, #BOTTOM << 24\n"                                                              \
    "    add r8, r4, r5, lsr #25\n"                                                                \
    "    tst r8, #CELL_W - 1\n"                                                                    \
    "    tsteq r5, #1 << 24\n"                                                                     \
    "    beq .Lwalk_land_astride\n"                                                                \
    "1:  tst r7, #CELL_H - 1\n"                                                                    \
    "    beq .Lwalk_land_on_border\n"                                                              \
    ".Lwalk_hit:\n"                                                                                \
    "    mov r8, r8, lsr #COL_SHIFT\n"                                                             \
    "    strh r8, [r0, #BODY_HIT_COL]\n"                                                           \
    ".Lwalk_finish:\n"                                                                             \
    "    PUT_BOX\n"                                                                                \
    "    ldrh r2, [r0, #HILL_ZONED]\n"         /* and `recheck` */                                 \
    "    cmp r2, #0\n"                                                                             \
    "    bne 2f\n"                                                                                 \
    "    mov r0, r3, lsr #24\n"                                                                    \
    "    LEAVE\n"                                                                                  \
    "2:  mov r2, #0\n"                                                                             \
    "    strb r2, [r0, #HILL_RECHECK]\n"                                                           \
    "    mov r4, r3, lsr #24\n"                                                                    \
    "    bl thud_arm_survey\n"                                                                     \
    "    mov r0, r4\n"                                                                             \
    "    LEAVE\n"                                                                                  \
    ".Lwalk_land_astride:\n"                                                                       \
    "    sub r2, r8, #1\n"                                                                         \
    "    bl .Lheight\n"                                                                            \
    "    cmp r2, r7\n"                                                                             \
    "    bne .Lwalk_hit\n"                                                                         \
    "    sub r8, r8, #1\n"                                                                         \
    "    b 1b\n"                                                                                   \
    ".Lwalk_land_on_border:\n"                                                                     \
    "    bic r8, r8, #CELL_W - 1\n"                                                                \
    "3:  cmp r8, r4\n"                                                                             \
    "    ble .Lwalk_hit\n"                                                                         \
    "    sub r8, r8, #CELL_W\n"                                                                    \
    "    SURFACE_AT r12, r8\n"                                                                     \
    "    mov r2, r12, lsr #3\n"                                                                    \
    "    cmp r2, r7, lsr #ROW_SHIFT\n"                                                             \
    "    blo 3b\n"                                                                                 \
    "    and r12, r12, #FULL | THICK_LEFT\n"                                                       \
    "    cmp r12, #FULL\n"                                                                         \
    "    addne r8, r8, #CELL_W\n"                                                                  \
    "    b .Lwalk_hit\n"                                                                           \
    ".Lwalk_down:\n"                                                                               \
    "    WALK_TRAVEL FRESH_Y, BODY_FY, 0\n"                                                        \
    "    add r6, r6, r12, asr #8\n"                                                                \
    "    cmp r6, r7\n"                                                                             \
    "    ble .Lwalk_finish\n"                                                                      \
    "    mov r6, r7\n"                                                                             \
    "    b .Lwalk_land\n"                                                                          \
    ".Lwalk_up:\n"                                                                                 \
    "    WALK_TRAVEL FRESH_Y, BODY_FY, 255\n"                                                      \
    "    movs r8, r12, asr #8\n"                                                                   \
    "    and r12, r5, #0xFF\n"                                                                     \
    "    sub r12, r6, r12\n"                                                                       \
    "    add r12, r12, r8\n"                                                                       \
    "    subeq r12, r12, #1\n"                                                                     \
    "    ldrsh lr, [r0, #HILL_SKY]\n"                                                              \
    "    cmp r12, lr, lsl #ROW_SHIFT\n"                                                            \
    "    bge 4f\n"                                                                                 \
    "    bl .Lclear_sky\n"                                                                         \
    "    beq .Lirregular_y\n"                                                                      \
    "    add r2, r6, #2 * CELL_H\n"            /* this high, it may be near no slope */            \
    "    cmp r2, r7\n"                                                                             \
    "    strblt r5, [r0, #HILL_RECHECK]\n"                                                         \
    "4:  add r6, r6, r8\n"                                                                         \
    "    b .Lwalk_finish\n"                                                                        \
    ".Lwalk_leftward:\n"                                                                           \
    "    WALK_TRAVEL FRESH_X, BODY_FX, 255\n"                                                      \
    "    mov r8, r12, asr #8\n"                                                                    \
    "    rsb r8, r8, #0\n"                                                                         \
    "    WALK_X left, LEFT, -1\n"                                                                  \
    "    b .Lwalk_y\n"                                                                             \
    ".Lwalk_back:\n"                                                                               \
    "    ldrh r4, [r0, #BODY_BOX]\n"                                                               \
    "    ldrh r6, [r0, #BODY_BOX + 2]\n"                                                           \
    "    and r2, r5, #0xFF\n"                                                                      \
    "    add r6, r6, r2\n"                                                                         \
    "    ldrsh r7, [r0, #HILL_GROUND]\n"                                                           \
    "    b .Lwalk_y\n"                                                                             \
    "    WALK_DETOURS right, RIGHT, 1\n"                                                           \
    "    WALK_DETOURS left, LEFT, -1\n"                                                            \
    "    ENTER\n"                                                                                  \
    /* Turns pixel r2 into the ground's y there. Clobbers r12. */                                  \
    ".Lheight:\n"                                                                                  \
    "    push {lr}\n"                                                                              \
    "    SURFACE_AT r12, r2\n"                                                                     \
    "    tst r12, #THICK_LEFT\n"                                                                   \
    "    mvnne r2, r2\n"                                                                           \
    "    SURFACE_Y lr\n"                                                                           \
    "    pop {pc}\n"                                                                               \
    /* The same for the higher of pixel r2 and the one on its left. */                             \
    ".Lastride:\n"                                                                                 \
    "    push {r2, r8, lr}\n"                                                                      \
    "    bl .Lheight\n"                                                                            \
    "    mov r8, r2\n"                                                                             \
    "    pop {r2}\n"                                                                               \
    "    sub r2, r2, #1\n"                                                                         \
    "    bl .Lheight\n"                                                                            \
    "    cmp r2, r8\n"                                                                             \
    "    movgt r2, r8\n"                                                                           \
    "    pop {r8, pc}\n"                                                                           \
    /* Clears Z if the hill's columns are open up to y = r12. */                                   \
    ".Lclear_sky:\n"                                                                               \
    "    push {r0-r3, lr}\n"                                                                       \
    "    mov r2, r12\n"                                                                            \
    "    bl thud_arm_clear_sky\n"                                                                  \
    "    cmp r0, #0\n"                                                                             \
    "    pop {r0-r3, pc}\n"                                                                        \
    /* These two put back the fraction, and hand over the rest of the move. */                     \
    ".Lirregular_y:\n"                                                                             \
    "    PUT_BOX\n"                                                                                \
    "    ldrb r2, [r0, #BODY_FY]\n"                                                                \
    "    sub r2, r2, r5, lsr #8\n"                                                                 \
    "    strb r2, [r0, #BODY_FY]\n"                                                                \
    "    mov r2, #Y_SIDES\n"                                                                       \
    "    b 5f\n"                                                                                   \
    ".Lirregular_x:\n"                                                                             \
    "    ldrb r2, [r0, #BODY_FX]\n"                                                                \
    "    ldrb r12, [r0, #BODY_VX]\n"                                                               \
    "    sub r2, r2, r12\n"                                                                        \
    "    strb r2, [r0, #BODY_FX]\n"                                                                \
    "    mov r2, r5, lsl #8\n"                                                                     \
    "    movs r2, r2, lsr #16\n"                                                                   \
    "    movne r2, #Y_SIDES\n"                                                                     \
    "    orr r2, r2, #X_SIDES\n"                                                                   \
    "5:  mov r4, r3, lsr #24\n"                                                                    \
    "    b .Lhand_over\n"                                                                          \
    ".endm\n"                                                                                      \
    ".macro PUT_BOX\n"                                                                             \
    "    and r2, r5, #0xFF\n"                                                                      \
    "    sub r2, r6, r2\n"                                                                         \
    "    orr r2, r4, r2, lsl #16\n"                                                                \
    "    str r2, [r0, #BODY_BOX]\n"                                                                \
    "    strb r3, [r0, #BODY_STATE]\n"                                                             \
    "    strh r7, [r0, #HILL_GROUND]\n"                                                            \
    ".endm\n"

/* clang-format on */

#endif
