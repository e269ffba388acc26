/* The assembly that reads lines of cells for thud_move_arm7.c, which lists the registers. Here r6
 * is a cell, r7 the step to the next one or scratch, r8 where it is, and lr how many follow it. */
#ifndef THUD_MOVE_LINES_ARM7_H
#define THUD_MOVE_LINES_ARM7_H

/* clang-format off */

#define PLAIN_MACROS                                                                               \
    /* Leaves the first pixel of the next line in the top half of r6. */                           \
    ".macro NEXT_LINE side\n"                                                                      \
    "  .if \\side == RIGHT\n"                                                                      \
    "    and r6, r5, #0xFF\n"                                                                      \
    "    add r6, r6, r4\n"                                                                         \
    "    add r6, r6, r2\n"                                                                         \
    "    mov r6, r6, lsl #16\n"                                                                    \
    "  .elseif \\side == LEFT\n"                                                                   \
    "    mvn r6, r2\n"                                                                             \
    "    add r6, r6, r4\n"                                                                         \
    "    mov r6, r6, lsl #16\n"                                                                    \
    "  .elseif \\side == BOTTOM\n"                                                                 \
    "    and r6, r5, #0xFF00\n"                                                                    \
    "    add r6, r4, r6, lsl #8\n"                                                                 \
    "    add r6, r6, r2, lsl #16\n"                                                                \
    "  .else\n"                                                                                    \
    "    mvn r6, r2\n"                                                                             \
    "    add r6, r4, r6, lsl #16\n"                                                                \
    "  .endif\n"                                                                                   \
    ".endm\n"                                                                                      \
    /* Loads r7 with the map's columns, or with 0 unless its cells are plain. */                   \
    ".macro PLAIN_COLS\n"                                                                          \
    "    ldr r7, [r1, #MAP_COLS]\n"                                                                \
    "  .if EDITS\n"                                                                                \
    "    ldrb lr, [r1, #MAP_EDITS]\n"                                                              \
    "    cmp lr, #0\n"                                                                             \
    "    movne r7, #0\n"                                                                           \
    "  .endif\n"                                                                                   \
    ".endm\n"                                                                                      \
    /* These two start on that line, if it is plain and inside the map. */                         \
    ".macro START_COLUMN otherwise\n"                                                              \
    "    PLAIN_COLS\n"                                                                             \
    "    cmp r7, r6, lsr #16 + COL_SHIFT\n"                                                        \
    "    bls \\otherwise\n"                                                                        \
    "    ldr r8, [r1, #MAP_CELLS]\n"                                                               \
    "    add r8, r8, r6, lsr #16 + COL_SHIFT\n"                                                    \
    "    mov r6, r4, lsr #16 + ROW_SHIFT\n"                                                        \
    "    mla r8, r7, r6, r8\n"                                                                     \
    "    and lr, r5, #0xFF00\n"                                                                    \
    "    add lr, r4, lr, lsl #8\n"                                                                 \
    "    sub lr, lr, #1 << 16\n"                                                                   \
    "    rsb lr, r6, lr, lsr #16 + ROW_SHIFT\n"                                                    \
    ".endm\n"                                                                                      \
    ".macro START_ROW otherwise\n"                                                                 \
    "    mov r6, r6, lsr #16 + ROW_SHIFT\n"                                                        \
    "    PLAIN_COLS\n"                                                                             \
    "    ldrh lr, [r1, #MAP_ROWS]\n"                                                               \
    "    cmp lr, r6\n"                                                                             \
    "    cmphi r7, #0\n"                                                                           \
    "    bls \\otherwise\n"                                                                        \
    "    ldr r8, [r1, #MAP_CELLS]\n"                                                               \
    "    mla r8, r7, r6, r8\n"                                                                     \
    "    mov r6, r4, lsl #16\n"                                                                    \
    "    mov r7, r6, lsr #16 + COL_SHIFT\n"                                                        \
    "    add r8, r8, r7\n"                                                                         \
    "    add lr, r5, #255\n"                                                                       \
    "    and lr, lr, #0xFF\n"                                                                      \
    "    add lr, r6, lr, lsl #16\n"                                                                \
    "    rsb lr, r7, lr, lsr #16 + COL_SHIFT\n"                                                    \
    ".endm\n"                                                                                      \
    /* Reads a kind into r6, and compares it with the solid one. */                                \
    ".macro NEXT_KIND side\n"                                                                      \
    "  .if \\side & X_SIDES\n"                                                                     \
    "    ldrb r6, [r8], r7\n"                                                                      \
    "  .else\n"                                                                                    \
    "    ldrb r6, [r8], #1\n"                                                                      \
    "  .endif\n"                                                                                   \
    "    cmp r6, #1\n"                                                                             \
    ".endm\n"                                                                                      \
    ".macro KIND_TO_TRAIT spare=r7\n"                                                              \
    "    ldrh \\spare, [r1, #MAP_KINDS]\n"                                                         \
    "    cmp r6, \\spare\n"                                                                        \
    "    ldrlo \\spare, [r1, #MAP_TRAITS]\n"                                                       \
    "    addlo \\spare, \\spare, r6\n"                                                             \
    "    ldrhlo r6, [\\spare, r6]\n"                                                               \
    "    movhs r6, #0\n"                                                                           \
    ".endm\n"                                                                                      \
    /* Goes to `found` if one of the next lr cells of a row is a slope. */                         \
    ".macro FIND_SLOPE found\n"                                                                    \
    "6:  subs lr, lr, #1\n"                                                                        \
    "    bmi 7f\n"                                                                                 \
    "    NEXT_KIND TOP\n"                                                                          \
    "    bls 6b\n"                                                                                 \
    "    KIND_TO_TRAIT\n"                                                                          \
    "    tst r6, #ANY_SLOPE\n"                                                                     \
    "    beq 6b\n"                                                                                 \
    "    b \\found\n"                                                                              \
    "7:\n"                                                                                         \
    ".endm\n"

#define LINE_MACROS                                                                                \
    /* Reads lines until one blocks or the distance is covered, and goes back to make the move. */ \
    ".macro READ_LINES name, side, fraction, front\n"                                              \
    ".L\\name\\()_read:\n"                                                                         \
    "    push {r6-r8}\n"                                                                           \
    ".L\\name\\()_line:\n"                                                                         \
    "  .if PLAIN\n"                                                                                \
    "    NEXT_LINE \\side\n"                                                                       \
    "   .if \\side & X_SIDES\n"                                                                    \
    "    START_COLUMN .L\\name\\()_any\n"                                                          \
    "   .else\n"                                                                                   \
    "    START_ROW .L\\name\\()_any\n"                                                             \
    "   .endif\n"                                                                                  \
    "1:  NEXT_KIND \\side\n"                                                                       \
    "    bhs 3f\n"                                                                                 \
    "2:  subs lr, lr, #1\n"                                                                        \
    "    bpl 1b\n"                                                                                 \
    "   .if SLOPES && (\\side & X_SIDES)\n"                                                        \
    "    add r6, r4, r5, lsl #8\n"                                                                 \
    "    tst r6, #(CELL_H - 1) << 16\n"                                                            \
    "    bne .L\\name\\()_clear\n"                                                                 \
    "    NEXT_KIND \\side\n"                   /* under the feet */                                \
    "    bls .L\\name\\()_clear\n"                                                                 \
    "    KIND_TO_TRAIT\n"                                                                          \
    "    tst r6, #ANY_SLOPE\n"                                                                     \
    "    bne .Lunusual_x\n"                                                                        \
    "   .endif\n"                                                                                  \
    "  .else\n"                                                                                    \
    "    b .L\\name\\()_any\n"                                                                     \
    "  .endif\n"                                                                                   \
    ".L\\name\\()_clear:\n"                                                                        \
    "  .if \\side == LEFT\n"                                                                       \
    "    bic r3, r3, #Y_SIDES\n"               /* a hit is the first cell, which may be new */     \
    "  .elseif \\side == TOP\n"                                                                    \
    "    bic r3, r3, #X_SIDES\n"                                                                   \
    "  .elseif \\side == RIGHT && SLOPES\n"                                                        \
    "    bic r3, r3, #TOP\n"                   /* a new slope may make a hill of the ceiling */    \
    "  .endif\n"                                                                                   \
    "  .if \\side & X_SIDES\n"                                                                     \
    "    add r2, r2, #CELL_W\n"                                                                    \
    "  .else\n"                                                                                    \
    "    add r2, r2, #CELL_H\n"                                                                    \
    "  .endif\n"                                                                                   \
    "    cmp r2, r12\n"                                                                            \
    "    blo .L\\name\\()_line\n"                                                                  \
    "    pop {r6-r8}\n"                                                                            \
    "    b .L\\name\\()_go\n"                                                                      \
    "  .if PLAIN\n"                                                                                \
    "3:  beq 4f\n"                                                                                 \
    "    KIND_TO_TRAIT\n"                                                                          \
    "    ldrb r7, [r0, #BODY_ZONES]\n"                                                             \
    "    orr r7, r7, r6, lsr #8\n"                                                                 \
    "    strb r7, [r0, #BODY_ZONES]\n"                                                             \
    "    tst r6, #\\side | ANY_SLOPE\n"                                                            \
    "   .if \\side & X_SIDES\n"                                                                    \
    "    ldreq r7, [r1, #MAP_COLS]\n"                                                              \
    "   .endif\n"                                                                                  \
    "    beq 2b\n"                                                                                 \
    "   .if SLOPES\n"                                                                              \
    "    tst r6, #ANY_SLOPE\n"                                                                     \
    "    bne .L\\name\\()_unusual\n"                                                               \
    "   .endif\n"                                                                                  \
    "    movs r6, r6, lsr #8\n"                                                                    \
    "    bne .L\\name\\()_any\n"               /* a wall that some bodies pass */                  \
    "4:\n"                                                                                         \
    "   .if \\side & X_SIDES\n"                                                                    \
    "    and r6, r5, #0xFF00\n"                                                                    \
    "    add r6, r4, r6, lsl #8\n"                                                                 \
    "    sub r6, r6, #1 << 16\n"                                                                   \
    "    rsb r6, lr, r6, lsr #16 + ROW_SHIFT\n"                                                    \
    "    strh r6, [r0, #BODY_HIT_ROW]\n"                                                           \
    "   .else\n"                                                                                   \
    "    sub r6, r5, #1\n"                                                                         \
    "    and r6, r6, #0xFF\n"                                                                      \
    "    add r6, r6, r4\n"                                                                         \
    "    mov r6, r6, lsl #16\n"                                                                    \
    "    rsb r6, lr, r6, lsr #16 + COL_SHIFT\n"                                                    \
    "    strh r6, [r0, #BODY_HIT_COL]\n"                                                           \
    "    .if SLOPES\n"                                                                             \
    "    FIND_SLOPE .Lunusual_y\n"                                                                 \
    "    .endif\n"                                                                                 \
    "   .endif\n"                                                                                  \
    "  .endif\n"                                                                                   \
    ".L\\name\\()_blocked:\n"                                                                      \
    "    pop {r6-r8}\n"                                                                            \
    "    mov r12, #\\front\n"                                                                      \
    "    strb r12, [r0, #\\fraction]\n"                                                            \
    "    orr r3, r3, #\\side << 24\n"                                                              \
    "    orr r3, r3, #\\side\n"                                                                    \
    "    orr r3, r3, #STALE\n"                                                                     \
    "  .if \\side & X_SIDES\n"                                                                     \
    "    bic r3, r3, #(X_SIDES - \\side) | HIT_SLOPE\n"                                            \
    "  .else\n"                                                                                    \
    "    bic r3, r3, #Y_SIDES - \\side\n"                                                          \
    "  .endif\n"                                                                                   \
    "    movs r12, r2\n"                                                                           \
    "    bne .L\\name\\()_go\n"                                                                    \
    "    b .L\\name\\()_done\n"                                                                    \
    ".L\\name\\()_any:\n"                                                                          \
    "    NEXT_LINE \\side\n"                                                                       \
    "    mov r7, #\\side\n"                                                                        \
    "    bl .Lread_in_c\n"                                                                         \
    "    beq .L\\name\\()_clear\n"                                                                 \
    "    bpl .L\\name\\()_blocked\n"                                                               \
    ".L\\name\\()_unusual:\n"                                                                      \
    "  .if \\side & X_SIDES\n"                                                                     \
    "    b .Lunusual_x\n"                                                                          \
    "  .else\n"                                                                                    \
    "    b .Lunusual_y\n"                                                                          \
    "  .endif\n"                                                                                   \
    ".endm\n"

#define SHARED_CODE                                                                                \
    ".macro SHARED_LINE_CODE\n"                                                                    \
    /* Drops from body->zones (in r2) those that the box is not in. Keeps r0, r1 and r3. */        \
    ".Lconfirm_zones:\n"                                                                           \
    "    push {r6-r8, lr}\n"                                                                       \
    "  .if PLAIN\n"                                                                                \
    "    PLAIN_COLS\n"                                                                             \
    "    cmp r7, #0\n"                                                                             \
    "    beq 5f\n"                                                                                 \
    "    ldr r8, [r1, #MAP_CELLS]\n"                                                               \
    "    mov r6, r4, lsr #16 + ROW_SHIFT\n"                                                        \
    "    mla r8, r7, r6, r8\n"                                                                     \
    "    and r12, r5, #0xFF00\n"                                                                   \
    "    add r12, r4, r12, lsl #8\n"                                                               \
    "    sub r12, r12, #1 << 16\n"                                                                 \
    "    rsb r12, r6, r12, lsr #16 + ROW_SHIFT\n" /* further rows */                               \
    "    mov r4, r4, lsl #16\n"                                                                    \
    "    mov r6, r4, lsr #16 + COL_SHIFT\n"                                                        \
    "    add r8, r8, r6\n"                                                                         \
    "    sub r5, r5, #1\n"                                                                         \
    "    and r5, r5, #0xFF\n"                                                                      \
    "    add r5, r4, r5, lsl #16\n"                                                                \
    "    rsb r5, r6, r5, lsr #16 + COL_SHIFT\n" /* further columns */                              \
    "1:  ldrb r4, [r8]\n"                      /* up to three cells are tried at once */           \
    "    ldrb r6, [r8, r5]\n"                                                                      \
    "    orr r4, r4, r6\n"                                                                         \
    "    ldrb r6, [r8, r5, lsr #1]\n"                                                              \
    "    orr r4, r4, r6\n"                                                                         \
    "    cmp r4, #1\n"                                                                             \
    "    cmpls r5, #2\n"                                                                           \
    "    bhi 3f\n"                                                                                 \
    "2:  add r8, r8, r7\n"                                                                         \
    "    subs r12, r12, #1\n"                                                                      \
    "    bpl 1b\n"                                                                                 \
    "    ldrb r6, [r0, #BODY_ZONES]\n"                                                             \
    "    bic r6, r6, r2\n"                                                                         \
    "    strb r6, [r0, #BODY_ZONES]\n"                                                             \
    "    pop {r6-r8, pc}\n"                                                                        \
    "3:  add lr, r5, #1\n"                                                                         \
    "4:  subs lr, lr, #1\n"                                                                        \
    "    bmi 2b\n"                                                                                 \
    "    ldrb r6, [r8, lr]\n"                                                                      \
    "    cmp r6, #1\n"                                                                             \
    "    bls 4b\n"                                                                                 \
    "    KIND_TO_TRAIT r4\n"                                                                       \
    "    bics r2, r2, r6, lsr #8\n"                                                                \
    "    bne 4b\n"                                                                                 \
    "    pop {r6-r8, pc}\n"                                                                        \
    "  .endif\n"                                                                                   \
    "5:  mov r6, r0\n"                                                                             \
    "    mov r7, r1\n"                                                                             \
    "    mov r8, r3\n"                                                                             \
    "    bl thud_arm_survey\n"                                                                     \
    "    mov r0, r6\n"                                                                             \
    "    mov r1, r7\n"                                                                             \
    "    mov r3, r8\n"                                                                             \
    "    pop {r6-r8, pc}\n"                                                                        \
    /* Reads the line at r6 for the side r7, and sets the flags by what that comes to. */          \
    ".Lread_in_c:\n"                                                                               \
    "    push {r0-r3, r12, lr}\n"                                                                  \
    "    str r4, [r0, #BODY_BOX]\n"                                                                \
    "    tst r7, #X_SIDES\n"                                                                       \
    "    movne r3, r6, lsr #16 + COL_SHIFT\n"                                                      \
    "    moveq r3, r6, lsr #16 + ROW_SHIFT\n"                                                      \
    "    mov r2, r7\n"                                                                             \
    "    bl thud_arm_read_line\n"                                                                  \
    "    cmp r0, #0\n"                                                                             \
    "    pop {r0-r3, r12, pc}\n"                                                                   \
    "  .if SLOPES\n"                                                                               \
    /* The feet have come to rest on the border of a row that has not been read. */                \
    ".Lflush:\n"                                                                                   \
    "    push {r6-r8}\n"                                                                           \
    "    mov r2, #0\n"                                                                             \
    "   .if PLAIN\n"                                                                               \
    "    NEXT_LINE BOTTOM\n"                                                                       \
    "    START_ROW 1f\n"                                                                           \
    "    add lr, lr, #1\n"                                                                         \
    "    FIND_SLOPE 1f\n"                                                                          \
    "    pop {r6-r8}\n"                                                                            \
    "    b .Lfinish\n"                                                                             \
    "   .endif\n"                                                                                  \
    "1:  NEXT_LINE BOTTOM\n"                                                                       \
    "    mov r7, #0\n"                                                                             \
    "    bl .Lread_in_c\n"                                                                         \
    "    strne r7, [r0]\n"                     /* forgets, to find the hill next time */           \
    "    pop {r6-r8}\n"                                                                            \
    "    b .Lfinish\n"                                                                             \
    "  .endif\n"                                                                                   \
    ".endm\n"

/* clang-format on */

#endif
