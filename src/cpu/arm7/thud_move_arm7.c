/* The GBA's mover, in ARM assembly.
 *
 * A move that stays within its cells reads nothing, and nor does one that presses on a side known
 * to be blocked. Otherwise it reads the lines of cells that the leading edge enters: here for plain
 * cells (see ThudMap), and in thud_move_cells_arm7.c for any others. Zones are added as lines are
 * read, and the box is read again only when it may have left one. Near a slope, the move goes to
 * thud_move_walk_arm7.h; past an edge that is not solid, to the portable C. */
#include "thud_mover.h"

#if THUD_CPU_ARM7 && THUD_MOVER_KERNEL
#include "thud_move_arm7.h"
#include "thud_move_lines_arm7.h"
#include "thud_move_walk_arm7.h"

#define UNUSED __attribute__((unused))
#define EQUATE(name, value) __asm__(".equ " #name ", %c0" : : "i"(value))
#define CALLS(function) __asm__("" : : "X"(function)) /* tells a link-time optimiser */
#define BODY_AT(field) __builtin_offsetof(ThudBody, field)
#define MAP_AT(field) __builtin_offsetof(ThudMap, field)

/* These are loaded a word at a time. */
typedef char check_body[BODY_AT(seen) == 0 && BODY_AT(state) == 4 && BODY_AT(fx) == 5 &&
                                BODY_AT(vx) == 6 && BODY_AT(box) == 8 && BODY_AT(vy) == 14 &&
                                MAP_AT(width) == 0 && MAP_AT(height) == 2
                            ? 1
                            : -1];

/* clang-format off */

/* In: r0 = body, r1 = map. Out: r0 = the sides blocked. Clobbers: r1 to r3, r12.
 * r2 = the gap in pixels from the leading edge to the next line of cells
 * r3 = body->state | STALE | the sides blocked << 24
 * r4 = x | y << 16;  r5 = w | h << 8 | vy << 16;  r12 = whole pixels to go */
THUD_IWRAM(thud_move) __attribute__((naked))
ThudSides thud_move(ThudBody *body UNUSED, const ThudMap *map UNUSED)
{
    EQUATE(SLOPES, THUD_SLOPES);           EQUATE(EDITS, THUD_EDITS);
    EQUATE(CHECKED, THUD_DEBUG);           EQUATE(PLAIN, THUD_LAYOUT == THUD_LAYOUT_BYTES);
    EQUATE(CELL_W, THUD_CELL_W);           EQUATE(CELL_H, THUD_CELL_H);
    EQUATE(COL_SHIFT, COL_SHIFT);          EQUATE(ROW_SHIFT, ROW_SHIFT);
    EQUATE(LEFT, THUD_LEFT);               EQUATE(RIGHT, THUD_RIGHT);
    EQUATE(TOP, THUD_TOP);                 EQUATE(BOTTOM, THUD_BOTTOM);
    EQUATE(X_SIDES, THUD_X_SIDES);         EQUATE(Y_SIDES, THUD_Y_SIDES);
    EQUATE(FRESH_X, THUD_FRESH_X);         EQUATE(FRESH_Y, THUD_FRESH_Y);
    EQUATE(HIT_SLOPE, THUD_HIT_SLOPE);     EQUATE(NEAR_SLOPE, THUD_NEAR_SLOPE);
    EQUATE(ANY_SLOPE, THUD_ANY_SLOPE);     EQUATE(BODY_STATE, BODY_AT(state));
    EQUATE(BODY_FX, BODY_AT(fx));          EQUATE(BODY_FY, BODY_AT(fy));
    EQUATE(BODY_VX, BODY_AT(vx));          EQUATE(BODY_VY, BODY_AT(vy));
    EQUATE(BODY_BOX, BODY_AT(box));        EQUATE(BODY_ZONES, BODY_AT(zones));
    EQUATE(BODY_PASSES, BODY_AT(passes));  EQUATE(BODY_HIT_ROW, BODY_AT(hit_row));
    EQUATE(MAP_CELLS, MAP_AT(plain_cells)); EQUATE(BODY_HIT_COL, BODY_AT(hit_col));
    EQUATE(MAP_COLS, MAP_AT(plain_cols));  EQUATE(MAP_ROWS, MAP_AT(level.rows));
    EQUATE(MAP_KINDS, MAP_AT(level.kinds)); EQUATE(MAP_TRAITS, MAP_AT(level.traits));
    EQUATE(MAP_WIDTH, MAP_AT(width));      EQUATE(MAP_CONSTANT, MAP_AT(level.constant));
#if THUD_EDITS
    EQUATE(MAP_REVISION, MAP_AT(revision)); EQUATE(BODY_REVISION, BODY_AT(revision));
    EQUATE(MAP_EDITS, MAP_AT(edit_count));
#endif
#if THUD_SLOPES
    EQUATE(BODY_SLOPES, BODY_AT(slopes));  EQUATE(SLOPES_STOP, THUD_SLOPES_STOP);
    EQUATE(HILL_FIRST, BODY_AT(hill.first)); EQUATE(HILL_LAST, BODY_AT(hill.last));
    EQUATE(HILL_SKY, BODY_AT(hill.sky));   EQUATE(HILL_GROUND, BODY_AT(hill.ground));
    EQUATE(HILL_ZONED, BODY_AT(hill.zoned)); EQUATE(HILL_RECHECK, BODY_AT(hill.recheck));
    EQUATE(HILL_COLUMNS, THUD_HILL_COLUMNS); EQUATE(HILL_SURFACE, BODY_AT(hill.surface));
    EQUATE(THICK_LEFT, THICK_LEFT);        EQUATE(FULL, FULL);
    EQUATE(JOINS, JOINS);
    CALLS(thud_arm_find_hill); CALLS(thud_arm_enter); CALLS(thud_arm_clear_sky);
    __asm__(WALK_MACROS);
    __asm__(WALK_CODE);
#endif
#if THUD_SLOPES || THUD_DEBUG
    CALLS(thud_arm_prepare);
#endif
    CALLS(thud_arm_read_line); CALLS(thud_arm_survey); CALLS(thud_arm_hand_over);
    EQUATE(STALE, 0x100); /* body->zones may hold some that the box is not in */
    __asm__(".syntax unified\n" PLAIN_MACROS);
    __asm__(LINE_MACROS);
    __asm__(SHARED_CODE);
    __asm__(".syntax unified\n"
    /* Loads the body. Sets Z if it remembers the map. */
    ".macro RECALL\n"
    "    push {r4, r5, lr}\n"
    "    ldmia r0, {r2-r5}\n"
    "  .if CHECKED\n"
    "    mov r2, #0\n"
    "  .endif\n"
    "    cmp r2, r1\n"
    "  .if EDITS\n"
    "    ldrh r2, [r0, #BODY_REVISION]\n"
    "    ldrh lr, [r1, #MAP_REVISION]\n"
    "    cmpeq r2, lr\n"
    "  .endif\n"
    ".endm\n"

    ".macro LEAVE\n"
    "    pop {r4, r5, lr}\n"
    "    bx lr\n"
    ".endm\n"

    ".macro FINISH\n"
    "    str r4, [r0, #BODY_BOX]\n"
    "    strb r3, [r0, #BODY_STATE]\n"
    "    tst r3, #STALE\n"
    "    bne .Lstale\n"
    "    mov r0, r3, lsr #24\n"
    "    LEAVE\n"
    ".endm\n"

    /* Leaves the gap in r2, and sets Z if there is none. */
    ".macro GAP side\n"
    "  .if \\side == LEFT\n"
    "    ands r2, r4, #CELL_W - 1\n"
    "  .elseif \\side == RIGHT\n"
    "    add r2, r4, r5\n"
    "    rsb r2, r2, #0\n"
    "    ands r2, r2, #CELL_W - 1\n"
    "  .elseif \\side == TOP\n"
    "    mov r2, r4, lsr #16\n"
    "    ands r2, r2, #CELL_H - 1\n"
    "  .else\n"
    "    mov r2, r4, lsr #16\n"
    "    add r2, r2, r5, lsr #8\n"
    "    rsb r2, r2, #0\n"
    "    ands r2, r2, #CELL_H - 1\n"
    "  .endif\n"
    ".endm\n"

    /* Given the velocity in r12, and for X the fraction << 8 in r2, finds how far to go. */
    ".macro APPROACH name, side, fresh, fraction\n"
    "    tst r3, #\\side | \\fresh\n"
    "    bne .L\\name\\()_known\n"
    "  .if \\side & Y_SIDES\n"
    "    ldrb r2, [r0, #\\fraction]\n"
    "    add r12, r12, r2\n"
    "  .else\n"
    "    add r12, r12, r2, lsr #8\n"
    "  .endif\n"
    ".L\\name\\()_travel:\n"
    "    strb r12, [r0, #\\fraction]\n"
    "    movs r12, r12, asr #8\n"
    "    beq .L\\name\\()_creep\n"
    "  .if \\side & (LEFT | TOP)\n"
    "    rsb r12, r12, #0\n"
    "  .endif\n"
    "    GAP \\side\n"
    "    cmp r2, r12\n"
    "    blo .L\\name\\()_read\n"
    ".L\\name\\()_go:\n"
    ".endm\n"

    /* The ways out of APPROACH. `front` is the fraction of a body that is blocked. */
    ".macro DETOURS name, side, fresh, fraction, front, then\n"
    ".L\\name\\()_known:\n"
    "    bic r3, r3, #\\fresh\n"
    "    tst r3, #\\side\n"
    "  .if \\front == 0\n"
    "    addeq r12, r12, #255\n"
    "  .endif\n"
    "    beq .L\\name\\()_travel\n"
    "    mov r2, #\\front\n"
    "    strb r2, [r0, #\\fraction]\n"
    "    orr r3, r3, #\\side << 24\n"
    "    \\then\n"
    ".L\\name\\()_creep:\n"                    /* under a pixel, it may still be pressing */
    "    GAP \\side\n"
    "    bne .L\\name\\()_done\n"
    "    orr r3, r3, #STALE\n"
    "    READ_LINES \\name, \\side, \\fraction, \\front\n"
    ".endm\n"

    /* The trailing edge has gone left or up out of a cell. Forgets a hit that was in it. */
    ".macro BEHIND hit, shift, sides, then\n"
    "    ldrh r2, [r0, #\\hit]\n"
    "    cmp lr, r2, lsl #16 + \\shift\n"
    "    bicls r3, r3, #\\sides\n"
    "    orr r3, r3, #STALE\n"
    "    b \\then\n"
    ".endm\n"

    /* These two put back a move's fraction, to make it again, and leave its axes in r2. */
    ".macro UNDO_X\n"
    "    ldrb r2, [r0, #BODY_FX]\n"
    "    ldrb r12, [r0, #BODY_VX]\n"
    "    sub r2, r2, r12\n"
    "    strb r2, [r0, #BODY_FX]\n"
    "    movs r2, r5, lsr #16\n"
    "    movne r2, #Y_SIDES\n"
    "    orr r2, r2, #X_SIDES\n"
    ".endm\n"

    ".macro UNDO_Y\n"
    "    ldrb r2, [r0, #BODY_FY]\n"
    "    sub r2, r2, r5, lsr #16\n"
    "    strb r2, [r0, #BODY_FY]\n"
    "    mov r2, #Y_SIDES\n"
    ".endm\n"

    "    RECALL\n"
    "    bne .Lprepare_both\n"
    ".Lx:\n"
    "  .if SLOPES\n"
    "    tst r3, #NEAR_SLOPE\n"
    "    bne .Lwalk\n"
    "  .endif\n"
    "    movs r12, r3, asr #16\n"
    "    and r2, r3, #0xFF00\n"
    "    and r3, r3, #0xFF\n"
    "    ble .Lnot_right\n"                    /* V is clear */
    "    APPROACH right, RIGHT, FRESH_X, BODY_FX\n"
    "    bic r3, r3, #LEFT\n"
    "    add r2, r4, r12\n"
    "    eor lr, r2, r4\n"
    "    bics lr, lr, #CELL_W - 1\n"
    "    bicne r3, r3, #Y_SIDES\n"
    "    orrne r3, r3, #STALE\n"
    "    mov r4, r2\n"
    ".Lright_done:\n"
    ".Lleft_done:\n"
    ".Ly:\n"
    "    movs r12, r5, asr #16\n"
    "    bmi .Lup\n"
    "    beq .Lfinish\n"
    "    APPROACH down, BOTTOM, FRESH_Y, BODY_FY\n"
    "    bic r3, r3, #TOP\n"
    "    add r2, r4, r12, lsl #16\n"
    "    eor lr, r2, r4\n"
    "    movs lr, lr, lsr #16 + ROW_SHIFT\n"
    "    bicne r3, r3, #X_SIDES\n"
    "    orrne r3, r3, #STALE\n"
    "    mov r4, r2\n"
    "  .if SLOPES\n"
    "    add r2, r4, r5, lsl #8\n"
    "    tst r2, #(CELL_H - 1) << 16\n"
    "    tsteq r3, #BOTTOM\n"
    "    beq .Lflush\n"
    "  .endif\n"
    ".Ldown_done:\n"
    ".Lup_done:\n"
    ".Lfinish:\n"
    "    FINISH\n"

    ".Lnot_right:\n"
    "    beq .Ly\n"
    "    APPROACH left, LEFT, FRESH_X, BODY_FX\n"
    "    bic r3, r3, #RIGHT\n"
    "    add r2, r4, r5\n"
    "    sub r2, r2, #1\n"
    "    and r2, r2, #CELL_W - 1\n"
    "    sub r4, r4, r12\n"
    "    cmp r2, r12\n"
    "    bhs .Ly\n"
    "    and lr, r5, #0xFF\n"
    "    add lr, lr, r4\n"
    "    mov lr, lr, lsl #16\n"
    "    BEHIND BODY_HIT_COL, COL_SHIFT, Y_SIDES, .Ly\n"

    ".Lup:\n"
    "    APPROACH up, TOP, FRESH_Y, BODY_FY\n"
    "    bic r3, r3, #BOTTOM\n"
    "    add r2, r4, r5, lsl #8\n"
    "    sub r2, r2, #1 << 16\n"
    "    and r2, r2, #(CELL_H - 1) << 16\n"
    "    sub r4, r4, r12, lsl #16\n"
    "    cmp r2, r12, lsl #16\n"
    "    bhs .Lfinish\n"
    "    mov lr, r5, lsr #8\n"
    "    and lr, lr, #0xFF\n"
    "    add lr, lr, r4, lsr #16\n"
    "    mov lr, lr, lsl #16\n"
    "    BEHIND BODY_HIT_ROW, ROW_SHIFT, X_SIDES, .Lfinish\n"

    ".Lstale:\n"
    "    ldrb r2, [r0, #BODY_ZONES]\n"
    "    cmp r2, #0\n"
    "    blne .Lconfirm_zones\n"
    "    mov r0, r3, lsr #24\n"
    "    LEAVE\n"

    "    DETOURS right, RIGHT, FRESH_X, BODY_FX, 255, \"b .Ly\"\n"
    "    DETOURS left, LEFT, FRESH_X, BODY_FX, 0, \"b .Ly\"\n"
    "    DETOURS down, BOTTOM, FRESH_Y, BODY_FY, 255, FINISH\n"
    "    DETOURS up, TOP, FRESH_Y, BODY_FY, 0, \"b .Lfinish\"\n"
    "    SHARED_LINE_CODE\n"

    /* As thud_move(), on the axes in r12. */
    ".global thud_arm_move_axes\n"
    ".type thud_arm_move_axes, %function\n"
    "thud_arm_move_axes:\n"
    "    RECALL\n"
    "    beq .Lmask\n"
    "    b .Lprepare\n"
    ".Lprepare_both:\n"
    "    mov r12, #X_SIDES | Y_SIDES\n"
    ".Lprepare:\n"
    "  .if !SLOPES && !CHECKED\n"
    "    ldr r2, [r1, #MAP_WIDTH]\n"           /* and height */
    "    and lr, r5, #0xFF\n"
    "    sub r2, r2, lr\n"
    "    and lr, r5, #0xFF00\n"
    "    sub r2, r2, lr, lsl #8\n"
    "    sub lr, r2, r4\n"
    "    orr r2, r2, lr\n"
    "    orr r2, r2, r4\n"
    "    tst r2, #1 << 15\n"
    "    tsteq r2, #1 << 31\n"
    "    bne .Lrefuse\n"                       /* not inside the map */
    "    ldr r2, [r1, #MAP_COLS]\n"
    "    cmp r2, #0\n"
    "    ldrne r2, [r1, #MAP_TRAITS]\n"
    "    ldrhne lr, [r2]\n"
    "    ldrhne r2, [r2, #2]\n"
    "    orrne r2, r2, lr, lsl #16\n"
    "    cmpne r2, #X_SIDES | Y_SIDES\n"
    "    bne .Lrefuse\n"                       /* a live map's traits have changed */
    "    ldrb r2, [r1, #MAP_CONSTANT]\n"
    "    cmp r2, #0\n"
    "    movne r2, r1\n"
    "    str r2, [r0]\n"
    "   .if EDITS\n"
    "    ldrh r2, [r1, #MAP_REVISION]\n"
    "    strh r2, [r0, #BODY_REVISION]\n"
    "   .endif\n"
    "    bic r3, r3, #X_SIDES | Y_SIDES\n"
    "    mov r2, #0xFF\n"
    "    strb r2, [r0, #BODY_ZONES]\n"
    "    push {r4, r5, r12}\n"
    "    bl .Lconfirm_zones\n"
    "    pop {r4, r5, r12}\n"
    "  .else\n"
    "    push {r0, r1, r12}\n"
    "    mov r2, r12\n"
    "    bl thud_arm_prepare\n"
    "    cmp r0, #0\n"
    "    addge sp, sp, #12\n"
    "    bge .Lleave\n"
    "    pop {r0, r1, r12}\n"
    "    ldmib r0, {r3-r5}\n"
    "  .endif\n"
    ".Lmask:\n"
    "    cmp r12, #Y_SIDES\n"
    "    andeq r3, r3, #0xFF\n"
    "    movlo r5, r5, lsl #16\n"
    "    movlo r5, r5, lsr #16\n"
    "    b .Lx\n"
    ".Lrefuse:\n"
    "    mov r2, r12\n"
    "    mov r4, #0\n"
    "    b .Lhand_over\n"

    /* Makes the move again from this axis: on a hill, or else in the portable C. */
    ".Lunusual_x:\n"
    "    UNDO_X\n"
    "    b 1f\n"
    ".Lunusual_y:\n"
    "    UNDO_Y\n"
    "1:  pop {r6-r8}\n"
    "    str r4, [r0, #BODY_BOX]\n"
    "    strb r3, [r0, #BODY_STATE]\n"
    "    mov r4, r3, lsr #24\n"
    "  .if SLOPES\n"
    "    push {r0-r2}\n"
    "    bl thud_arm_find_hill\n"
    "    cmp r0, #0\n"
    "    pop {r0-r2}\n"
    "    beq .Lhand_over\n"
    "    adr lr, .Lmerge\n"
    "    push {r4, r5, lr}\n"
    "    ldmib r0, {r3, r4}\n"
    "    tst r2, #X_SIDES\n"
    "    andeq r3, r3, #0xFF\n"
    "    b .Lwalk\n"
    "  .endif\n"
    ".Lhand_over:\n"
    "    ldr r3, =thud_arm_hand_over\n"
    "    mov lr, pc\n"
    "    bx r3\n"
    ".Lmerge:\n"
    "    orr r0, r0, r4\n"
    ".Lleave:\n"
    "    LEAVE\n"
    ".ltorg\n"
    "  .if SLOPES\n"
    "    WALK\n"
    "  .endif\n"
    );
}

THUD_IWRAM(thud_move_x) __attribute__((naked))
ThudSides thud_move_x(ThudBody *body UNUSED, const ThudMap *map UNUSED)
{
    __asm__("mov r12, %0\n b thud_arm_move_axes" : : "i"(THUD_X_SIDES), "X"(thud_move));
}

THUD_IWRAM(thud_move_y) __attribute__((naked))
ThudSides thud_move_y(ThudBody *body UNUSED, const ThudMap *map UNUSED)
{
    __asm__("mov r12, %0\n b thud_arm_move_axes" : : "i"(THUD_Y_SIDES), "X"(thud_move));
}

/* clang-format on */

#endif
