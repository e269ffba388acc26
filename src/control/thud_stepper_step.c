/* The start and the end of a step. The map is asked once, at the start, so nothing can stop a body
 * between two squares. */
#include "thud_stepper.h"

#if THUD_EDITS
#define REVISION(map) ((map)->revision)
#else
#define REVISION(map) 0
#endif

static void wrap(const ThudMap *map, ThudSquare *square)
{
    if (square->x < 0) square->x = (ThudS16)((ThudU16)square->x + map->width);
    if (square->y < 0) square->y = (ThudS16)((ThudU16)square->y + map->height);
    if ((ThudU16)square->x == map->width) square->x = 0;
    if ((ThudU16)square->y == map->height) square->y = 0;
}

void thud_stepper_beside(const ThudStepper THUD_FAR *stepper, ThudSquare *square, ThudSides side)
{
    ThudS16 by;

    square->x = stepper->x;
    square->y = stepper->y;
    by = (ThudS16)stepper->grid->square;
    if (side & THUD_BACK_SIDES) by = (ThudS16)-by;
    if (side & THUD_X_SIDES)
        square->x = (ThudS16)(square->x + by);
    else
        square->y = (ThudS16)(square->y + by);
    if (stepper->grid->map->level.wrapping_edges & side) wrap(stepper->grid->map, square);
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

    for (stepper = grid->first; stepper; stepper = stepper->next) {
        if (stepper->x == square->x && stepper->y == square->y) break;
        if (stepper->heading && stepper->from_x == square->x && stepper->from_y == square->y) break;
    }
    return stepper;
}

ThudBool thud_stepper_wall_stands(const ThudStepper THUD_FAR *stepper)
{
    return stepper->wall_passes == stepper->body->passes && stepper->grid->map->level.constant &&
           stepper->wall_revision == REVISION(stepper->grid->map);
}

/* Whether the cells let the stepper into the square on that side, which `square` becomes. */
static ThudBool is_open(ThudStepper THUD_FAR *stepper, ThudSquare *square, ThudSides side)
{
    if (stepper->wall == side && thud_stepper_wall_stands(stepper)) return 0;
    thud_stepper_beside(stepper, square, side);
    if (thud_stepper_survey(stepper, square, (ThudU8)(side | THUD_ANY_SLOPE))) return 1;
    stepper->wall = side;
    stepper->wall_passes = stepper->body->passes;
    stepper->wall_revision = REVISION(stepper->grid->map);
    return 0;
}

static void leave_for(ThudStepper THUD_FAR *stepper, const ThudSquare *square, ThudSides side)
{
    stepper->heading = side;
    stepper->from_x = stepper->x;
    stepper->from_y = stepper->y;
    stepper->x = square->x;
    stepper->y = square->y;
    stepper->zones = square->zones;
    stepper->wall = 0;
    stepper->left = stepper->grid->square;
    stepper->fraction = 0;
    stepper->position = side & THUD_X_SIDES ? &stepper->body->box.x : &stepper->body->box.y;
    THUD_FORGET(stepper->body);
}

static ThudBool push(ThudStepper THUD_FAR *block, ThudSides side)
{
    ThudSquare beyond;

    if (!(block->role & THUD_PUSHABLE) || block->heading) return 0;
    if (!is_open(block, &beyond, side) || thud_grid_holder(block->grid, &beyond) != 0) return 0;
    leave_for(block, &beyond, side);
    block->pushed = 1;
    return 1;
}

ThudU8 thud_stepper_set_off(ThudStepper THUD_FAR *stepper, ThudSides side)
{
    ThudStepper THUD_FAR *other;
    ThudSquare square;

    if (!is_open(stepper, &square, side)) return THUD_STEPPER_BUMPED;
    other = thud_grid_holder(stepper->grid, &square);
    if (other && (!(stepper->role & THUD_PUSHES) || push(other, side) == 0))
        return THUD_STEPPER_BUMPED;
    leave_for(stepper, &square, side);
    stepper->load = other;
    return (ThudU8)(other ? THUD_STEPPER_SET_OFF | THUD_STEPPER_PUSHED : THUD_STEPPER_SET_OFF);
}

void thud_stepper_arrive(ThudStepper THUD_FAR *stepper)
{
    ThudBody THUD_FAR *body;

    body = stepper->body;
    body->box.x = (ThudS16)(stepper->x + (ThudS16)stepper->inset_x);
    body->box.y = (ThudS16)(stepper->y + (ThudS16)stepper->inset_y);
    body->zones = stepper->zones;
    THUD_FORGET(body);
    stepper->heading = 0;
    stepper->pushed = 0;
}
