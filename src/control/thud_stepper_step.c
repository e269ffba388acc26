/* The start and the end of a step. The map is asked once, at the start, so nothing can stop a body
 * between two squares. */
#include "thud_stepper.h"

#if !THUD_KERNEL_STEPPER_STEP

#if THUD_EDITS
#define REVISION(map) ((map)->revision)
#else
#define REVISION(map) 0
#endif

static void wrap(ThudS16 *start, ThudU16 size)
{
    if (*start < 0) *start = (ThudS16)((ThudU16)*start + size);
    if ((ThudU16)*start == size) *start = 0;
}

static void wrap_along(const ThudMap *map, ThudSquare *square, ThudSides side)
{
    if (side & THUD_X_SIDES)
        wrap(&square->x, map->width);
    else
        wrap(&square->y, map->height);
}

void thud_stepper_beside(const ThudStepper THUD_FAR *stepper, ThudSquare *square, ThudSides side)
{
    const ThudGrid *grid;
    ThudS16 x;
    ThudS16 y;
    ThudS16 by;

    x = stepper->x;
    y = stepper->y;
    grid = stepper->grid;
    by = (ThudS16)grid->square;
    if (side & THUD_BACK_SIDES) by = (ThudS16)-by;
    if (side & THUD_X_SIDES)
        x = (ThudS16)(x + by);
    else
        y = (ThudS16)(y + by);
    square->x = x;
    square->y = y;
    if (grid->map->level.wrapping_edges & side) wrap_along(grid->map, square, side);
}

ThudBool thud_stepper_survey(const ThudStepper THUD_FAR *stepper, ThudSquare *square, ThudU8 stop)
{
    const ThudMap *map;
    ThudS16 first_col;
    ThudS16 row;
    ThudTrait trait;
    ThudU8 rows;
    ThudU8 cols;
    ThudU8 col;
    ThudZones zones;

    map = stepper->grid->map;
    cols = (ThudU8)(stepper->grid->square >> THUD_SHIFT_X(map));
    first_col = THUD_COL(map, square->x);
    row = THUD_ROW(map, square->y);
    zones = 0;
    for (rows = (ThudU8)(stepper->grid->square >> THUD_SHIFT_Y(map)); rows; rows--) {
        for (col = 0; col != cols; col++) {
            trait = thud_cell_trait(map, (ThudS16)(first_col + (ThudS16)col), row);
            if (!trait) continue;
            zones |= THUD_TRAIT_ZONES(trait);
            if (((ThudU8)trait & stop) && !(THUD_TRAIT_ZONES(trait) & stepper->body->passes))
                return 0;
        }
        row++;
    }
    square->zones = zones;
    return 1;
}

ThudStepper THUD_FAR *thud_grid_holder(const ThudGrid *grid, const ThudSquare *square)
{
    ThudStepper THUD_FAR *stepper;
    ThudS16 x;
    ThudS16 y;

    x = square->x;
    y = square->y;
    for (stepper = grid->first; stepper; stepper = stepper->next) {
        if (stepper->x == x && stepper->y == y) break;
        if (stepper->heading && stepper->from_x == x && stepper->from_y == y) break;
    }
    return stepper;
}

ThudBool thud_stepper_wall_stands(const ThudStepper THUD_FAR *stepper)
{
    return stepper->wall_passes == stepper->body->passes && stepper->grid->map->level.constant &&
           stepper->wall_revision == REVISION(stepper->grid->map);
}

#define WALLED(stepper, side) ((stepper)->wall == (side) && thud_stepper_wall_stands(stepper))

/* Whether the cells let the stepper into the square on that side. */
static ThudBool is_open(ThudStepper THUD_FAR *stepper, ThudSquare *square, ThudSides side)
{
    if (thud_stepper_survey(stepper, square, (ThudU8)(side | THUD_ANY_SLOPE))) return 1;
    stepper->wall = side;
    stepper->wall_passes = stepper->body->passes;
    stepper->wall_revision = REVISION(stepper->grid->map);
    return 0;
}

static void leave_for(ThudStepper THUD_FAR *stepper, const ThudSquare *square, ThudSides side)
{
    ThudBody THUD_FAR *body;
    ThudS16 THUD_FAR *position;

    body = stepper->body;
    THUD_FORGET(body);
    position = &body->box.x;
    if (side & THUD_Y_SIDES) position = &body->box.y;
    stepper->position = position;
    stepper->heading = side;
    stepper->wall = 0;
    stepper->fraction = 0;
    stepper->left = stepper->grid->square;
    stepper->from_x = stepper->x;
    stepper->from_y = stepper->y;
    stepper->x = square->x;
    stepper->y = square->y;
    stepper->zones = square->zones;
}

/* Whether a block can be pushed to the square on that side, which `beyond` becomes. */
static ThudBool gives_way(ThudStepper THUD_FAR *block, ThudSquare *beyond, ThudSides side)
{
    if (!(block->role & THUD_PUSHABLE) || block->heading) return 0;
    if (WALLED(block, side)) return 0;
    thud_stepper_beside(block, beyond, side);
    return thud_grid_holder(block->grid, beyond) == 0 && is_open(block, beyond, side);
}

/* The cells come last, since they cost most, and a hero may lean on a block for a long time. */
ThudU8 thud_stepper_set_off(ThudStepper THUD_FAR *stepper, ThudSides side)
{
    ThudStepper THUD_FAR *other;
    ThudSquare square;
    ThudSquare beyond;

    if (WALLED(stepper, side)) return THUD_STEPPER_BUMPED;
    thud_stepper_beside(stepper, &square, side);
    other = thud_grid_holder(stepper->grid, &square);
    if (other && (!(stepper->role & THUD_PUSHES) || gives_way(other, &beyond, side) == 0))
        return THUD_STEPPER_BUMPED;
    if (!is_open(stepper, &square, side)) return THUD_STEPPER_BUMPED;
    leave_for(stepper, &square, side);
    stepper->load = other;
    if (!other) return THUD_STEPPER_SET_OFF;
    leave_for(other, &beyond, side);
    other->pushed = 1;
    return THUD_STEPPER_SET_OFF | THUD_STEPPER_PUSHED;
}

void thud_stepper_arrive(ThudStepper THUD_FAR *stepper)
{
    ThudBody THUD_FAR *body;
    ThudS16 x;
    ThudS16 y;
    ThudZones zones;

    x = (ThudS16)(stepper->x + (ThudS16)stepper->inset_x);
    y = (ThudS16)(stepper->y + (ThudS16)stepper->inset_y);
    zones = stepper->zones;
    stepper->heading = 0;
    stepper->pushed = 0;
    body = stepper->body;
    body->box.x = x;
    body->box.y = y;
    body->zones = zones;
    THUD_FORGET(body);
}

#endif
