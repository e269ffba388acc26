/* The assembly that reads lines of cells for thud_move_arm7.c, which lists the registers. Here r4
 * is where a cell is, r5 the step to the next one or scratch, r6 the cell, r7 the map, and lr how
 * many cells follow. The top byte of r2 gathers the line's zones until it is known to be clear. */
#ifndef THUD_MOVE_LINES_ARM7_H
#define THUD_MOVE_LINES_ARM7_H

/* clang-format off */

#define PLAIN_MACROS                                                                               \
    /* Leaves the first pixel of the next line in the top half of r6. */                           \
    ".macro NEXT_LINE side\n"                                                                      \
    "  .if \\side == RIGHT\n"                                                                      \
    "    and r6, r1, #0xFF\n"                                                                      \
    "    add r6, r6, r12\n"                                                                        \
    "    add r6, r6, r2\n"                                                                         \
    "    mov r6, r6, lsl #16\n"                                                                    \
    "  .elseif \\side == LEFT\n"                                                                   \
    "    mvn r6, r2\n"                                                                             \
    "    add r6, r6, r12\n"                                                                        \
    "    mov r6, r6, lsl #16\n"                                                                    \
    "  .elseif \\side == BOTTOM\n"                                                                 \
    "    and r6, r1, #0xFF00\n"                                                                    \
    "    add r6, r12, r6, lsl #8\n"                                                                \
    "    add r6, r6, r2, lsl #16\n"                                                                \
    "  .else\n"                                                                                    \
    "    mvn r6, r2\n"                                                                             \
    "    add r6, r12, r6, lsl #16\n"                                                               \
    "  .endif\n"                                                                                   \
    ".endm\n"                                                                                      \
    /* Loads r7, and r5 with the map's columns or with 0 unless its cells are plain. */            \
    ".macro PLAIN_COLS\n"                                                                          \
    "    ldr r7, [r0]\n"                                                                           \
    "    ldr r5, [r7, #MAP_COLS]\n"                                                                \
    ".endm\n"                                                                                      \
    /* These two start on that line, if it is plain and inside the map. */                         \
    ".macro START_COLUMN otherwise\n"                                                              \
    "    PLAIN_COLS\n"                                                                             \
    "    cmp r5, r6, lsr #16 + COL_SHIFT\n"                                                        \
    "    bls \\otherwise\n"                                                                        \
    "    ldr r4, [r7, #MAP_CELLS]\n"                                                               \
    "    add r4, r4, r6, lsr #16 + COL_SHIFT\n"                                                    \
    "    mov r6, r12, lsr #16 + ROW_SHIFT\n"                                                       \
    "    mla r4, r5, r6, r4\n"                                                                     \
    "    LAST_Y lr\n"                                                                              \
    "    rsb lr, r6, lr, lsr #16 + ROW_SHIFT\n"                                                    \
    ".endm\n"                                                                                      \
    ".macro START_ROW otherwise\n"                                                                 \
    "    mov r6, r6, lsr #16 + ROW_SHIFT\n"                                                        \
    "    PLAIN_COLS\n"                                                                             \
    "    ldrh lr, [r7, #MAP_ROWS]\n"                                                               \
    "    cmp lr, r6\n"                                                                             \
    "    cmphi r5, #0\n"                                                                           \
    "    bls \\otherwise\n"                                                                        \
    "    ldr r4, [r7, #MAP_CELLS]\n"                                                               \
    "    mla r4, r5, r6, r4\n"                                                                     \
    "    mov r6, r12, lsl #16\n"                                                                   \
    "    mov r5, r6, lsr #16 + COL_SHIFT\n"                                                        \
    "    add r4, r4, r5\n"                                                                         \
    "    LAST_X lr, r6\n"                                                                          \
    "    rsb lr, r5, lr, lsr #16 + COL_SHIFT\n"                                                    \
    ".endm\n"                                                                                      \
    /* These two leave the box's last pixel in the top half of `to`. `x` is x << 16. */            \
    ".macro LAST_X to, x\n"                                                                        \
    "    sub \\to, r1, #1\n"                                                                       \
    "    and \\to, \\to, #0xFF\n"                                                                  \
    "    add \\to, \\x, \\to, lsl #16\n"                                                           \
    ".endm\n"                                                                                      \
    ".macro LAST_Y to\n"                                                                           \
    "    and \\to, r1, #0xFF00\n"                                                                  \
    "    add \\to, r12, \\to, lsl #8\n"                                                            \
    "    sub \\to, \\to, #1 << 16\n"                                                               \
    ".endm\n"                                                                                      \
    /* Reads a kind into r6, and compares it with the solid one. */                                \
    ".macro NEXT_KIND side\n"                                                                      \
    "  .if \\side & X_SIDES\n"                                                                     \
    "    ldrb r6, [r4], r5\n"                                                                      \
    "  .else\n"                                                                                    \
    "    ldrb r6, [r4], #1\n"                                                                      \
    "  .endif\n"                                                                                   \
    "    cmp r6, #1\n"                                                                             \
    ".endm\n"                                                                                      \
    /* Goes to `edited` if the cell may be. */                                                     \
    ".macro KIND_TO_TRAIT edited, spare=r5\n"                                                      \
    "    ldr \\spare, [r7, #MAP_KINDS]\n"                                                          \
    "    cmp r6, \\spare\n"                                                                        \
    "  .if EDITS\n"                                                                                \
    "    bhs \\edited\n"                                                                           \
    "  .endif\n"                                                                                   \
    "    ldrlo \\spare, [r7, #MAP_TRAITS]\n"                                                       \
    "    addlo \\spare, \\spare, r6\n"                                                             \
    "    ldrhlo r6, [\\spare, r6]\n"                                                               \
    "  .if !EDITS\n"                                                                               \
    "    movhs r6, #0\n"                                                                           \
    "  .endif\n"                                                                                   \
    ".endm\n"                                                                                      \
    /* Goes to `found` if one of the next lr cells of a row is a slope. */                         \
    ".macro FIND_SLOPE found, edited\n"                                                            \
    "6:  subs lr, lr, #1\n"                                                                        \
    "    bmi 7f\n"                                                                                 \
    "    NEXT_KIND TOP\n"                                                                          \
    "    bls 6b\n"                                                                                 \
    "    KIND_TO_TRAIT \\edited\n"                                                                 \
    "    tst r6, #ANY_SLOPE\n"                                                                     \
    "    beq 6b\n"                                                                                 \
    "    b \\found\n"                                                                              \
    "7:\n"                                                                                         \
    ".endm\n"

#define LINE_MACROS                                                                                \
    /* Clears r5 and sets Z if the move is under a pixel, and so only tries the next line. */      \
    ".macro ONLY_TRIES side\n"                                                                     \
    "  .if \\side & X_SIDES\n"                                                                     \
    "    movs r5, r3, asr #16\n"                                                                   \
    "  .else\n"                                                                                    \
    "    movs r5, r1, asr #24\n"                                                                   \
    "  .endif\n"                                                                                   \
    ".endm\n"                                                                                      \
    /* The column is clear if the feet are not flush with a row, or the cell under them is solid. */\
    ".macro UNDER_FEET name, side\n"                                                               \
    "    mov r6, r1, lsr #8\n"                                                                     \
    "    add r6, r6, r12, lsr #16\n"                                                               \
    "    tst r6, #CELL_H - 1\n"                                                                    \
    "    bne .L\\name\\()_clear\n"                                                                 \
    "    NEXT_KIND \\side\n"                                                                       \
    "    beq .L\\name\\()_clear\n"                                                                 \
    ".endm\n"                                                                                      \
    /* Reads lines until one blocks or the distance is covered, and then makes the move. */        \
    ".macro READ_LINES name, side\n"                                                               \
    ".L\\name\\()_read:\n"                                                                         \
    "    push {r4-r7, lr}\n"                                                                       \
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
    "   .if !SLOPES && (\\side & X_SIDES)\n"                                                       \
    "    ldrb r6, [r0, #BODY_LEDGES]\n"                                                            \
    "    cmp r6, #0\n"                                                                             \
    "    bne .L\\name\\()_ledge\n"                                                                 \
    "   .endif\n"                                                                                  \
    "   .if SLOPES && (\\side & X_SIDES)\n"                                                        \
    "    UNDER_FEET \\name, \\side\n"                                                              \
    "    ldrb r5, [r0, #BODY_LEDGES]\n"                                                            \
    "    cmp r5, #0\n"                                                                             \
    "    bne .L\\name\\()_any\n"                                                                   \
    "    KIND_TO_TRAIT .L\\name\\()_any\n"                                                         \
    "    tst r6, #ANY_SLOPE\n"                                                                     \
    "    bne .Lunusual_x\n"                                                                        \
    "   .endif\n"                                                                                  \
    "  .else\n"                                                                                    \
    "    b .L\\name\\()_any\n"                                                                     \
    "  .endif\n"                                                                                   \
    ".L\\name\\()_clear:\n"                                                                        \
    "  .if PLAIN\n"                                                                                \
    "    movs r6, r2, lsr #24\n"                                                                   \
    "    bne 5f\n"                                                                                 \
    "  .endif\n"                                                                                   \
    ".L\\name\\()_enter:\n"                                                                        \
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
    "    COMPARE_DISTANCE \\side\n"                                                                \
    "    bmi .L\\name\\()_line\n"                                                                  \
    "    pop {r4-r7, lr}\n"                                                                        \
    "    b .L\\name\\()_go\n"                                                                      \
    "  .if PLAIN\n"                                                                                \
    "5:  bic r2, r2, #0xFF << 24\n"                                                                \
    "    ONLY_TRIES \\side\n"                                                                      \
    "    ldrbne r5, [r0, #BODY_ZONES]\n"                                                           \
    "    orrne r5, r5, r6\n"                                                                       \
    "    strbne r5, [r0, #BODY_ZONES]\n"                                                           \
    "    b .L\\name\\()_enter\n"                                                                   \
    "3:  beq 4f\n"                                                                                 \
    "    KIND_TO_TRAIT .L\\name\\()_any\n"                                                         \
    "    mov r5, r6, lsr #8\n"                                                                     \
    "    orr r2, r2, r5, lsl #24\n"                                                                \
    "    tst r6, #\\side | ANY_SLOPE\n"                                                            \
    "   .if \\side & X_SIDES\n"                                                                    \
    "    ldreq r5, [r7, #MAP_COLS]\n"                                                              \
    "   .endif\n"                                                                                  \
    "    beq 2b\n"                                                                                 \
    "   .if SLOPES\n"                                                                              \
    "    tst r6, #ANY_SLOPE\n"                                                                     \
    "    bne .L\\name\\()_unusual\n"                                                               \
    "   .endif\n"                                                                                  \
    "    cmp r5, #0\n"                                                                             \
    "    bne .L\\name\\()_any\n"               /* a wall that some bodies pass */                  \
    "4:\n"                                                                                         \
    "   .if \\side & X_SIDES\n"                                                                    \
    "    LAST_Y r6\n"                                                                              \
    "    rsb r6, lr, r6, lsr #16 + ROW_SHIFT\n"                                                    \
    "    strh r6, [r0, #BODY_HIT_ROW]\n"                                                           \
    "   .else\n"                                                                                   \
    "    mov r5, r12, lsl #16\n"                                                                   \
    "    LAST_X r6, r5\n"                                                                          \
    "    rsb r6, lr, r6, lsr #16 + COL_SHIFT\n"                                                    \
    "    strh r6, [r0, #BODY_HIT_COL]\n"                                                           \
    "    .if SLOPES\n"                                                                             \
    "    FIND_SLOPE .Lunusual_y, .L\\name\\()_any\n"                                               \
    "    .endif\n"                                                                                 \
    "   .endif\n"                                                                                  \
    "  .endif\n"                                                                                   \
    ".L\\name\\()_blocked:\n"                                                                      \
    "  .if \\side & X_SIDES\n"                                                                     \
    "    ldrb r6, [r0, #BODY_LEDGES]\n"                                                            \
    "    cmp r6, #0\n"                                                                             \
    "    orreq r3, r3, #\\side\n"              /* a ledge is not kept as a blocked side */         \
    "  .endif\n"                                                                                   \
    "    pop {r4-r7, lr}\n"                                                                        \
    "    STOP \\side\n"                                                                            \
    "  .if PLAIN && !SLOPES && (\\side & X_SIDES)\n"                                               \
    ".L\\name\\()_ledge:\n"                                                                        \
    "    LAST_Y r6\n"                                                                              \
    "    ldrh lr, [r7, #MAP_WIDTH + 2]\n"                                                          \
    "    sub lr, lr, #1\n"                                                                         \
    "    cmp lr, r6, lsr #16\n"                                                                    \
    "    beq .L\\name\\()_any\n"               /* the map's last row */                            \
    "    UNDER_FEET \\name, \\side\n"                                                              \
    "  .endif\n"                                                                                   \
    ".L\\name\\()_any:\n"                                                                          \
    "    NEXT_LINE \\side\n"                                                                       \
    "    ONLY_TRIES \\side\n"                                                                      \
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
    ".endm\n"                                                                                      \
    ".macro SHARED_LINE_CODE\n"                                                                    \
    /* Reads the line at r6 for the side r7, and sets the flags by what that comes to. */          \
    /* Its zones are kept only if it is clear and r5 is set. */                                    \
    ".Lread_in_c:\n"                                                                               \
    "    push {r0-r3, r12, lr}\n"                                                                  \
    "    str r12, [r0, #BODY_BOX]\n"                                                               \
    "    tst r7, #X_SIDES\n"                                                                       \
    "    movne r3, r6, lsr #16 + COL_SHIFT\n"                                                      \
    "    moveq r3, r6, lsr #16 + ROW_SHIFT\n"                                                      \
    "    mov r2, r7\n"                                                                             \
    "    ldr r1, [r0]\n"                                                                           \
    "    mov r4, r0\n"                                                                             \
    "    ldrb r6, [r0, #BODY_ZONES]\n"                                                             \
    "    bl thud_arm_read_line\n"                                                                  \
    "    cmp r5, #0\n"                                                                             \
    "    strbeq r6, [r4, #BODY_ZONES]\n"                                                           \
    "    cmp r0, #0\n"                                                                             \
    "    strbne r6, [r4, #BODY_ZONES]\n"                                                           \
    "    pop {r0-r3, r12, pc}\n"                                                                   \
    "  .if SLOPES\n"                                                                               \
    /* The feet are to stop on the border of a row that has not been read. */                      \
    ".Lflush:\n"                                                                                   \
    "    push {r4-r7, lr}\n"                                                                       \
    "   .if PLAIN\n"                                                                               \
    "    NEXT_LINE BOTTOM\n"                                                                       \
    "    START_ROW 1f\n"                                                                           \
    "    add lr, lr, #1\n"                                                                         \
    "    FIND_SLOPE .Lunusual_y, 1f\n"                                                             \
    "    pop {r4-r7, lr}\n"                                                                        \
    "    b .Ldown_move\n"                                                                          \
    "   .endif\n"                                                                                  \
    "1:  NEXT_LINE BOTTOM\n"                                                                       \
    "    mov r7, #0\n"                                                                             \
    "    bl .Lread_in_c\n"                                                                         \
    "    bne .Lunusual_y\n"                                                                        \
    "    pop {r4-r7, lr}\n"                                                                        \
    "    b .Ldown_move\n"                                                                          \
    "  .endif\n"                                                                                   \
    ".endm\n"

/* clang-format on */

#endif
