/* The GBA's mover, in ARM assembly.
 *
 * A move that stays within its cells reads nothing, and nor does one that presses on a side known
 * to be blocked. Otherwise it reads the lines of cells that the leading edge enters: in
 * thud_move_lines_arm7.h for plain cells (see ThudMap), and in thud_move_cells_arm7.c for any
 * others. Zones are added as lines are read, and the box is read again only when it may have left
 * one. Near a slope, the move goes to thud_move_walk_arm7.h; past an edge that is not solid, to the
 * portable C. */
#include "thud_mover.h"

#if THUD_CPU_ARM7 && THUD_MOVER_KERNEL
#include "thud_arm7.h"
#include "thud_move_arm7.h"
#include "thud_move_enter_arm7.h"
#include "thud_move_lines_arm7.h"
#include "thud_move_start_arm7.h"
#include "thud_move_walk_arm7.h"
#include "thud_move_zones_arm7.h"

#if THUD_DEBUG
#define thud_move thud_move_unchecked
#define thud_move_x thud_move_x_unchecked
#define thud_move_y thud_move_y_unchecked
#endif

#define BODY_AT(field) __builtin_offsetof(ThudBody, field)
#define MAP_AT(field) __builtin_offsetof(ThudMap, field)

/* These are loaded a word at a time. */
AT(ThudBody, seen, 0);
AT(ThudBody, state, 4);
AT(ThudBody, fx, 5);
AT(ThudBody, vx, 6);
AT(ThudBody, box, 8);
AT(ThudBody, vy, 14);
#if THUD_EDITS
AT(ThudBody, memory.revision, 28);
AT(ThudBody, memory.era, 30);
AT(ThudMap, era, MAP_AT(revision) + 2);
#endif
AT(ThudMap, width, 0);
AT(ThudMap, height, 2);

/* clang-format off */

/* In: r0 = body, r1 = map. Out: r0 = the sides blocked. Clobbers: r1 to r3, r12.
 * A move that reads no cells needs no other registers, and so no stack:
 * r1 = w | h << 8 | vy << 16, whose top byte becomes the pixels to go on Y
 * r2 = the gap in pixels from an edge to the next line of cells
 * r3 = state | fx << 8 | the pixels to go on X << 16, and after X the sides blocked << 24 | STALE
 * r12 = x | y << 16
 * The map is in body->seen, and V is clear wherever a velocity's sign is tested. */
ARM_CODE(MOVER, thud_move) __attribute__((naked))
ThudSides thud_move(ThudBody *body UNUSED, const ThudMap *map UNUSED)
{
    EQUATE(SLOPES, THUD_SLOPES);           EQUATE(EDITS, THUD_EDITS);
    EQUATE(BODY_LEDGES, BODY_AT(ledges)); EQUATE(PLAIN, THUD_LAYOUT == THUD_LAYOUT_BYTES);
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
    EQUATE(BODY_PASSES, BODY_AT(passes));  EQUATE(BODY_HIT_ROW, BODY_AT(memory.hit_row));
    EQUATE(MAP_CELLS, MAP_AT(plain_cells)); EQUATE(BODY_HIT_COL, BODY_AT(memory.support));
    EQUATE(MAP_COLS, MAP_AT(plain_cols));  EQUATE(MAP_ROWS, MAP_AT(level.rows));
    EQUATE(MAP_KINDS, MAP_AT(plain_kinds)); EQUATE(MAP_TRAITS, MAP_AT(level.traits));
    EQUATE(MAP_WIDTH, MAP_AT(width));      EQUATE(MAP_CONSTANT, MAP_AT(level.constant));
#if THUD_EDITS
    EQUATE(MAP_REVISION, MAP_AT(revision)); EQUATE(BODY_REVISION, BODY_AT(memory.revision));
    CALLS(thud_arm_catch_up);
#endif
#if THUD_SLOPES
    EQUATE(BODY_SLOPES, BODY_AT(slopes));  EQUATE(SLOPES_STOP, THUD_SLOPES_STOP);
    EQUATE(HILL_FIRST, BODY_AT(memory.hill.first)); EQUATE(HILL_LAST, BODY_AT(memory.hill.last));
    EQUATE(HILL_SKY, BODY_AT(memory.hill.sky));   EQUATE(HILL_GROUND, BODY_AT(memory.hill.ground));
    EQUATE(HILL_ZONED, BODY_AT(memory.hill.zoned)); EQUATE(HILL_RECHECK, BODY_AT(memory.hill.recheck));
    EQUATE(HILL_COLUMNS, THUD_HILL_COLUMNS); EQUATE(HILL_SURFACE, BODY_AT(memory.hill.surface));
    EQUATE(THICK_LEFT, THICK_LEFT);        EQUATE(FULL, FULL);
    EQUATE(JOINS, JOINS);                  EQUATE(HILL_FLATS, BODY_AT(memory.hill.flats));
    EQUATE(FLATS_KEPT, FLATS_KEPT);
    EQUATE(HIGH, HIGH);                    EQUATE(SLOPE_LEFT, THUD_SLOPE_LEFT);
    CALLS(thud_arm_find_hill); CALLS(thud_arm_enter); CALLS(thud_arm_clear_sky);
    __asm__(WALK_MACROS);
    __asm__(ENTER_CODE);
    __asm__(WALK_CODE);
#endif
#if THUD_SLOPES
    CALLS(thud_arm_prepare);
#endif
    CALLS(thud_arm_read_line); CALLS(thud_arm_survey); CALLS(thud_arm_hand_over);
    EQUATE(STALE, 1 << 28); /* body->zones may hold some that the box is not in */
    __asm__(".syntax unified\n" PLAIN_MACROS);
    __asm__(LINE_MACROS);
    __asm__(ZONE_CODE);
    __asm__(START_CODE);
    __asm__(".syntax unified\n"
    /* Returns from any part that keeps many registers. */
    ".macro LEAVE\n"
    "    pop {r4-r8, lr}\n"
    "    bx lr\n"
    ".endm\n"

    ".macro STORE\n"
    "    str r12, [r0, #BODY_BOX]\n"
    "    strh r3, [r0, #BODY_STATE]\n"         /* and fx */
    ".endm\n"

    /* Returns, unless the zones are stale. */
    ".macro FINISH\n"
    "    STORE\n"
    "    tst r3, #STALE\n"
    "    moveq r0, r3, lsr #24\n"
    "    bxeq lr\n"
    ".endm\n"

    /* Leaves the gap on a side in r2, and sets Z if there is none. */
    ".macro GAP side\n"
    "  .if \\side == LEFT\n"
    "    ands r2, r12, #CELL_W - 1\n"
    "  .elseif \\side == RIGHT\n"
    "    add r2, r12, r1\n"
    "    rsb r2, r2, #0\n"
    "    ands r2, r2, #CELL_W - 1\n"
    "  .elseif \\side == TOP\n"
    "    mov r2, r12, lsr #16\n"
    "    ands r2, r2, #CELL_H - 1\n"
    "  .else\n"
    "    mov r2, r12, lsr #16\n"
    "    add r2, r2, r1, lsr #8\n"
    "    rsb r2, r2, #0\n"
    "    ands r2, r2, #CELL_H - 1\n"
    "  .endif\n"
    ".endm\n"

    /* Sets N if r2 is less than the distance to go toward a side, and Z if it is the same. */
    ".macro COMPARE_DISTANCE side, if\n"
    "  .if \\side == LEFT\n"
    "    cmn\\if r2, r3, asr #16\n"
    "  .elseif \\side == RIGHT\n"
    "    cmp\\if r2, r3, lsr #16\n"
    "  .elseif \\side == TOP\n"
    "    cmn\\if r2, r1, asr #24\n"
    "  .else\n"
    "    cmp\\if r2, r1, lsr #24\n"
    "  .endif\n"
    ".endm\n"

    /* Adds the velocity, which for X is in r2, to the fraction. Cells must be read if that makes
     * more pixels than the gap, or if there is no gap: under a pixel, it may still be pressing.
     * Going right or down, the addition leaves C clear for that case. */
    ".macro APPROACH name, side\n"
    "  .if \\side & X_SIDES\n"
    "    tst r3, #X_SIDES | FRESH_X\n"
    "    bne .L\\name\\()_known\n"
    ".L\\name\\()_travel:\n"
    "    eor r3, r3, r2, lsl #16\n"
    "    adds r3, r3, r2, lsl #8\n"
    "  .else\n"
    "    tst r3, #Y_SIDES | FRESH_Y\n"
    "    bne .L\\name\\()_known\n"
    "    ldrb r2, [r0, #BODY_FY]\n"
    ".L\\name\\()_travel:\n"
    "    adds r1, r1, r2, lsl #16\n"
    "    mov r2, r1, lsr #16\n"
    "    strb r2, [r0, #BODY_FY]\n"
    "  .endif\n"
    "    GAP \\side\n"
    "  .if \\side & (RIGHT | BOTTOM)\n"
    "    COMPARE_DISTANCE \\side, ne\n"
    "    bcc .L\\name\\()_read\n"
    "  .else\n"
    "    beq .L\\name\\()_read\n"
    "    COMPARE_DISTANCE \\side\n"
    "    bmi .L\\name\\()_read\n"
    "  .endif\n"
    ".L\\name\\()_go:\n"
    ".endm\n"

    /* Takes a blocked body's fraction to the front of its pixel. Clobbers: r1 for Y. */
    ".macro PRESS side\n"
    "  .if \\side & X_SIDES\n"
    "    and r3, r3, #0xFF - FRESH_X\n"
    "   .if \\side == RIGHT\n"
    "    orr r3, r3, #0xFF00\n"
    "   .endif\n"
    "  .else\n"
    "    mov r1, #255 * (\\side / BOTTOM)\n"
    "    strb r1, [r0, #BODY_FY]\n"
    "  .endif\n"
    ".endm\n"

    /* The state has a side or no fraction on this axis. */
    ".macro KNOWN name, side\n"
    ".L\\name\\()_known:\n"
    "    tst r3, #\\side\n"
    "    beq 1f\n"
    "    PRESS \\side\n"
    "    orr r3, r3, #\\side << 24\n"
    "  .if \\side & X_SIDES\n"
    "    b .Ly\n"
    "1:  tst r3, #FRESH_X\n"
    "   .if \\side == RIGHT\n"
    "    bicne r3, r3, #0xFF00\n"
    "   .else\n"
    "    orrne r3, r3, #0xFF00\n"
    "   .endif\n"
    "    bic r3, r3, #X_SIDES | FRESH_X\n"
    "  .else\n"
    "    bic r3, r3, #FRESH_Y\n"
    "   .if \\side == BOTTOM\n"
    "    FINISH\n"
    "    b .Lstale\n"
    "   .else\n"
    "    b .Lfinish\n"
    "   .endif\n"
    "1:  tst r3, #FRESH_Y\n"
    "    ldrbeq r2, [r0, #BODY_FY]\n"
    "    movne r2, #255 * (1 - \\side / BOTTOM)\n"
    "    bic r3, r3, #Y_SIDES | FRESH_Y\n"
    "  .endif\n"
    "    b .L\\name\\()_travel\n"
    ".endm\n"

    /* Closes the gap to a line that blocks. What was known across the move may no longer hold. */
    ".macro STOP side\n"
    "    PRESS \\side\n"
    "  .if \\side & Y_SIDES\n"
    "    orr r3, r3, #\\side\n"
    "  .endif\n"
    "    orr r3, r3, #\\side << 24\n"
    "    bics r2, r2, #0xFF << 24\n"
    "    orrne r3, r3, #STALE\n"
    "  .if \\side & X_SIDES\n"
    "    bicne r3, r3, #Y_SIDES\n"
    "    bic r3, r3, #HIT_SLOPE\n"
    "   .if \\side == RIGHT\n"
    "    add r12, r12, r2\n"
    "   .else\n"
    "    sub r12, r12, r2\n"
    "   .endif\n"
    "    b .Ly\n"
    "  .else\n"
    "    bicne r3, r3, #X_SIDES\n"
    "   .if \\side == BOTTOM\n"
    "    add r12, r12, r2, lsl #16\n"
    "   .else\n"
    "    sub r12, r12, r2, lsl #16\n"
    "   .endif\n"
    "    b .Lfinish\n"
    "  .endif\n"
    ".endm\n"

    "  .if EDITS\n"
    "    SAME_REVISION\n"
    "    ldmia r0, {r2, r3, r12}\n"
    "    cmpeq r2, r1\n"
    "  .else\n"
    "    ldmia r0, {r2, r3, r12}\n"
    "    cmp r2, r1\n"
    "  .endif\n"
    "    bne .Lprepare_both\n"
    "    ldr r1, [r0, #BODY_BOX + 4]\n"
    ".Lx:\n"
    "  .if SLOPES\n"
    "    tst r3, #NEAR_SLOPE\n"
    "    bne .Lwalk\n"
    "  .endif\n"
    "    movs r2, r3, asr #16\n"
    "    ble .Lnot_right\n"
    "    APPROACH right, RIGHT\n"
    "    add r12, r12, r3, lsr #16\n"
    "    GAP LEFT\n"
    "    COMPARE_DISTANCE RIGHT\n"
    "    bicmi r3, r3, #Y_SIDES\n"             /* the trailing edge has left a cell */
    "    orrmi r3, r3, #STALE\n"
    ".Ly:\n"
    "    movs r2, r1, asr #16\n"
    "    ble .Lnot_down\n"
    ".Ldown:\n"
    "    APPROACH down, BOTTOM\n"
    "  .if SLOPES\n"
    "    beq .Lflush\n"
    "  .endif\n"
    ".Ldown_move:\n"
    "    mov r1, r1, lsr #24\n"
    "    add r12, r12, r1, lsl #16\n"
    "    and r2, r12, #(CELL_H - 1) << 16\n"
    "    cmp r2, r1, lsl #16\n"
    "    bicmi r3, r3, #X_SIDES\n"
    "    orrmi r3, r3, #STALE\n"
    "    FINISH\n"
    ".Lstale:\n"
    "    ldrb r2, [r0, #BODY_ZONES]\n"
    "    bic r3, r3, #STALE\n"
    "    cmp r2, #0\n"
    "    moveq r0, r3, lsr #24\n"
    "    bxeq lr\n"
    "    CONFIRM_ZONES\n"

    ".Lnot_right:\n"
    "    beq .Ly\n"
    "    APPROACH left, LEFT\n"
    "    add r12, r12, r3, asr #16\n"
    "    GAP RIGHT\n"
    "    COMPARE_DISTANCE LEFT\n"
    "    bic r3, r3, #0xFF << 24\n"
    "    bmi .Lleft_behind\n"
    "    movs r2, r1, asr #16\n"
    "    bgt .Ldown\n"
    ".Lnot_down:\n"
    "    beq .Lfinish\n"
    "    APPROACH up, TOP\n"
    "    mov r2, r1, asr #24\n"
    "    add r12, r12, r2, lsl #16\n"
    "    GAP BOTTOM\n"
    "    COMPARE_DISTANCE TOP\n"
    "    bmi .Lup_behind\n"
    ".Lfinish:\n"
    "    FINISH\n"
    "    b .Lstale\n"

    /* The trailing edge has gone left or up out of a cell. These forget a hit that is past it, by
     * up to 127 pixels. A byte holds that, and to forget more does no harm. */
    ".Lleft_behind:\n"
    "    ldrh r2, [r0, #BODY_HIT_COL]\n"
    "    rsb r2, r12, r2, lsl #COL_SHIFT\n"
    "    sub r2, r2, r1\n"
    "    tst r2, #0x80\n"
    "    biceq r3, r3, #Y_SIDES\n"
    "    orr r3, r3, #STALE\n"
    "    b .Ly\n"
    ".Lup_behind:\n"
    "    ldrh r2, [r0, #BODY_HIT_ROW]\n"
    "    mov r2, r2, lsl #ROW_SHIFT\n"
    "    sub r2, r2, r12, lsr #16\n"
    "    sub r2, r2, r1, lsr #8\n"
    "    tst r2, #0x80\n"
    "    biceq r3, r3, #X_SIDES\n"
    "    STORE\n"
    "    b .Lstale\n"

    "    KNOWN right, RIGHT\n"
    "    KNOWN left, LEFT\n"
    "    KNOWN down, BOTTOM\n"
    "    KNOWN up, TOP\n"
    "    READ_LINES right, RIGHT\n"
    "    READ_LINES left, LEFT\n"
    "    READ_LINES down, BOTTOM\n"
    "    READ_LINES up, TOP\n"
    "    SHARED_LINE_CODE\n"
    "    START\n"
    "  .if SLOPES\n"
    "    WALK\n"
    "  .endif\n"
    );
}

ARM_CODE(MOVER, thud_move_x) __attribute__((naked))
ThudSides thud_move_x(ThudBody *body UNUSED, const ThudMap *map UNUSED)
{
    __asm__("mov r3, %0\n b thud_arm_move_axes" : : "i"(THUD_X_SIDES), "X"(thud_move));
}

ARM_CODE(MOVER, thud_move_y) __attribute__((naked))
ThudSides thud_move_y(ThudBody *body UNUSED, const ThudMap *map UNUSED)
{
    __asm__("mov r3, %0\n b thud_arm_move_axes" : : "i"(THUD_Y_SIDES), "X"(thud_move));
}

/* clang-format on */

#endif
