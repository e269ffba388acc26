/* thud_stepper_step.c in SM83 assembly. */
#include "thud_stepper.h"

#if THUD_KERNEL_STEPPER_STEP

#include "thud_fields_sm83.h"

OFFSET(STEPPER_X, ThudStepper, x);
OFFSET(STEPPER_BODY, ThudStepper, body);
OFFSET(STEPPER_FRACTION, ThudStepper, fraction);
OFFSET(STEPPER_WALL, ThudStepper, wall);
OFFSET(STEPPER_PUSHED, ThudStepper, pushed);
OFFSET(STEPPER_ROLE, ThudStepper, role);
OFFSET(STEPPER_ZONES, ThudStepper, zones);
OFFSET(STEPPER_WALL_PASSES, ThudStepper, wall_passes);
OFFSET(STEPPER_INSET_X, ThudStepper, inset_x);
OFFSET(STEPPER_WALL_REVISION, ThudStepper, wall_revision);
OFFSET(STEPPER_FROM_X, ThudStepper, from_x);
OFFSET(STEPPER_LOAD, ThudStepper, load);
OFFSET(STEPPER_NEXT, ThudStepper, next);
OFFSET(STEPPER_GRID, ThudStepper, grid);
OFFSET(MAP_COLS, ThudMap, cols);
OFFSET(MAP_WIDTH, ThudMap, width);
OFFSET(MAP_CONSTANT, ThudMap, level.constant);
OFFSET(MAP_WRAPPING_EDGES, ThudMap, level.wrapping_edges);
FIRST_FIELD(ThudStepper, heading);
_Static_assert(OFFSET_OF(ThudStepper, x) == 2, "x");
FOLLOWS(ThudStepper, y, x);
FOLLOWS(ThudStepper, left, fraction);
FOLLOWS(ThudStepper, inset_y, inset_x);
FOLLOWS(ThudStepper, from_y, from_x);
FOLLOWS(ThudStepper, position, from_y);
FIRST_FIELD(ThudGrid, first);
FOLLOWS(ThudGrid, map, first);
FOLLOWS(ThudGrid, square, map);
FIRST_FIELD(ThudSquare, x);
FOLLOWS(ThudSquare, y, x);
FOLLOWS(ThudSquare, zones, y);
FIRST_FIELD(ThudBody, seen);
FIRST_FIELD(ThudMap, revision);
FOLLOWS(ThudMap, height, width);

/* Scratch for one call. */
static ThudSquare square, beyond;
static const ThudU16 *map_cols;
static ThudU8 side, stop, passes, cells, zones;

/* clang-format off */
ThudU8 thud_stepper_set_off(ThudStepper *stepper, ThudSides way) __naked
{
    (void)stepper;
    (void)way;
    __asm
#include "thud_fields.inc"
#include "thud_stepper_step.inc"
    __endasm;
}
/* clang-format on */

#endif
