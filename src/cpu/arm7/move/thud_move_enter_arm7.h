/* How the walk of thud_move_walk_arm7.h adds a column to its hill. Where thud_arm_enter() is in
 * ROM, its commonest case is here too: plain cells, with no zone, that join. */
#ifndef THUD_MOVE_ENTER_ARM7_H
#define THUD_MOVE_ENTER_ARM7_H

/* clang-format off */

#define ENTER_CODE                                                                                 \
    /* Leaves in `to` where a column's surface is kept, less HILL_SURFACE. */                      \
    ".macro SLOT_OF to, col\n"                                                                     \
    "    and \\to, \\col, #HILL_COLUMNS - 1\n"                                                     \
    "    add \\to, r0, \\to, lsl #1\n"                                                             \
    ".endm\n"                                                                                      \
    /* In: the walk's registers, and r2 = the way. Out: r12 = what thud_arm_enter() returns. */    \
    ".macro ENTER\n"                                                                               \
    ".Lenter:\n"                                                                                   \
    "  .if PLAIN && EDITS\n"                                                                       \
    "    push {r0-r10, lr}\n"                                                                      \
    "    mov r8, r4, lsr #COL_SHIFT\n"         /* the box's first column */                        \
    "    add r4, r4, r5, lsr #24\n"                                                                \
    "    sub r4, r4, #1\n"                                                                         \
    "    mov r4, r4, lsr #COL_SHIFT\n"         /* and its last */                                  \
    "    and r5, r5, #0xFF\n"                                                                      \
    "    sub r5, r6, r5\n"                                                                         \
    "    mov r5, r5, lsr #ROW_SHIFT\n"         /* the row being read */                            \
    "    strh r5, [r0, #HILL_SKY]\n"                                                               \
    "    cmp r2, #0\n"                                                                             \
    "    movgt r6, r4\n"                                                                           \
    "    movlt r6, r8\n"                                                                           \
    "    SLOT_OF r3, r6\n"                                                                         \
    "    ldrh r3, [r3, #HILL_SURFACE]\n"       /* the surface beside */                            \
    "    add r6, r6, r2\n"                     /* the new column */                                \
    "    ldr r7, [r1, #MAP_COLS]\n"                                                                \
    "    ldrb r9, [r0, #HILL_ZONED]\n"                                                             \
    "    cmp r6, r7\n"                                                                             \
    "    cmplo r9, #1\n"                                                                           \
    "    bhs .Lenter_any\n"                                                                        \
    "    mov lr, r8\n"                                                                             \
    "1:  SLOT_OF r12, lr\n"                                                                        \
    "    ldrh r12, [r12, #HILL_SURFACE]\n"                                                         \
    "    cmp r9, r12, lsr #3\n"                                                                    \
    "    movlo r9, r12, lsr #3\n"              /* the lowest surface's row */                      \
    "    cmp lr, r4\n"                                                                             \
    "    add lr, lr, #1\n"                                                                         \
    "    blo 1b\n"                                                                                 \
    /* Looks down for the surface, from a row above the one beside to a row below it. */           \
    "    movs lr, r3, lsr #3\n"                                                                    \
    "    beq .Lenter_any\n"                                                                        \
    "    cmp r5, lr\n"                                                                             \
    "    subhs r5, lr, #1\n"                                                                       \
    "    ldr r10, [r1, #MAP_CELLS]\n"                                                              \
    "    mla r10, r7, r5, r10\n"               /* where row r5 starts */                           \
    "2:  ldrb r12, [r10, r6]\n"                                                                    \
    "    add r10, r10, r7\n"                                                                       \
    "    cmp r12, #1\n"                                                                            \
    "    bhs 3f\n"                                                                                 \
    "    cmp r5, lr\n"                                                                             \
    "    add r5, r5, #1\n"                                                                         \
    "    bls 2b\n"                                                                                 \
    "    b .Lenter_any\n"                                                                          \
    "3:  subeq r5, r5, #1\n"                                                                       \
    "    subeq r10, r10, r7\n"                                                                     \
    "    moveq r12, r5, lsl #3\n"                                                                  \
    "    beq 4f\n"                                                                                 \
    "    ldr lr, [r1, #MAP_KINDS]\n"                                                               \
    "    cmp r12, lr\n"                                                                            \
    "    bhs .Lenter_any\n"                                                                        \
    "    ldr lr, [r1, #MAP_TRAITS]\n"                                                              \
    "    add lr, lr, r12\n"                                                                        \
    "    ldrh r12, [lr, r12]\n"                                                                    \
    "    bics lr, r12, #ANY_SLOPE | SLOPE_LEFT\n"                                                  \
    "    bne .Lenter_any\n"                                                                        \
    "    movs r12, r12, lsr #5\n"                                                                  \
    "    beq .Lenter_any\n"                                                                        \
    "    adc r12, r12, r5, lsl #3\n"           /* the surface; r10 is now the row under it */      \
    /* The right end of surface r3 must be the left end of lr, as by end_of(). */                  \
    "4:  cmp r2, #0\n"                                                                             \
    "    movgt lr, r12\n"                                                                          \
    "    movlt lr, r3\n"                                                                           \
    "    movlt r3, r12\n"                                                                          \
    "    adr r1, .Lends\n"                                                                         \
    "    and r5, lr, #7\n"                                                                         \
    "    ldrb r5, [r1, r5]\n"                                                                      \
    "    and r5, r5, #15\n"                                                                        \
    "    add lr, r5, lr, lsr #1\n"                                                                 \
    "    and r5, r3, #7\n"                                                                         \
    "    ldrb r5, [r1, r5]\n"                                                                      \
    "    sub lr, lr, r5, lsr #4\n"                                                                 \
    "    cmp lr, r3, lsr #1\n"                                                                     \
    "    bne .Lenter_any\n"                                                                        \
    /* Every column must be solid to just below the lowest surface. */                             \
    "    mov r5, r12, lsr #3\n"                                                                    \
    "    cmp r5, r9\n"                                                                             \
    "    bls 6f\n"                                                                                 \
    "    ldr r1, [r0]\n"                                                                           \
    "    ldrh lr, [r1, #MAP_ROWS]\n"                                                               \
    "    sub lr, lr, #1\n"                                                                         \
    "    cmp r5, lr\n"                                                                             \
    "    bhs .Lenter_any\n"                                                                        \
    "    mov lr, r8\n"                                                                             \
    "5:  ldrb r1, [r10, lr]\n"                                                                     \
    "    cmp r1, #1\n"                                                                             \
    "    bne .Lenter_any\n"                                                                        \
    "    cmp lr, r4\n"                                                                             \
    "    add lr, lr, #1\n"                                                                         \
    "    blo 5b\n"                                                                                 \
    "6:  ldrb r1, [r10, r6]\n"                                                                     \
    "    cmp r1, #1\n"                                                                             \
    "    bne .Lenter_any\n"                                                                        \
    "    add r10, r10, r7\n"                                                                       \
    "    cmp r5, r9\n"                                                                             \
    "    add r5, r5, #1\n"                                                                         \
    "    blo 6b\n"                                                                                 \
    "    SLOT_OF lr, r6\n"                                                                         \
    "    strh r12, [lr, #HILL_SURFACE]\n"                                                          \
    "    cmp r2, #0\n"                                                                             \
    "    movgt r4, r6\n"                                                                           \
    "    movlt r8, r6\n"                                                                           \
    "    strh r8, [r0, #HILL_FIRST]\n"                                                             \
    "    strh r4, [r0, #HILL_LAST]\n"                                                              \
    "    ldrb lr, [r0, #HILL_FLATS]\n"                                                             \
    "    tst r12, #HIGH\n"                                                                         \
    "    addeq lr, lr, #1\n"                                                                       \
    "    movne lr, #0\n"                                                                           \
    "    strb lr, [r0, #HILL_FLATS]\n"                                                             \
    "    cmp lr, #FLATS_KEPT\n"                                                                    \
    "    strbhi r1, [r0, #HILL_RECHECK]\n"                                                         \
    "    mov r12, #JOINS\n"                                                                        \
    "    pop {r0-r10, pc}\n"                                                                       \
    /* By a surface's flags: its right and left ends, each + 3 - half the flags, as nibbles. */    \
    ".Lends:\n"                                                                                    \
    "    .byte 0x77, 0x77, 0x26, 0x62, 0x25, 0x53, 0x01, 0x20\n"                                   \
    ".Lenter_any:\n"                                                                               \
    "    pop {r0-r10, lr}\n"                                                                       \
    "  .endif\n"                                                                                   \
    "    push {r0, r1, r3, lr}\n"                                                                  \
    "    and r3, r5, #0xFF\n"                                                                      \
    "    sub r3, r6, r3\n"                                                                         \
    "    add r3, r4, r3, lsl #16\n"                                                                \
    "    bl thud_arm_enter\n"                                                                      \
    "    mov r12, r0\n"                                                                            \
    "    pop {r0, r1, r3, pc}\n"                                                                   \
    ".endm\n"

/* clang-format on */

#endif
