/* The start and the end of a step. The map is asked once, at the start, so nothing can stop a body
 * between two squares. */
#include "thud_stepper.h"

void thud_stepper_beside(const ThudStepper THUD_FAR *stepper, ThudSides side, ThudBox *square)
{
    const ThudMap *map;
    ThudS16 *moved;
    ThudU16 to;
    ThudU16 extent;

    map = stepper->grid->map;
    square->x = stepper->x;
    square->y = stepper->y;
    moved = side & THUD_X_SIDES ? &square->x : &square->y;
    to = stepper->grid->square;
    to = (ThudU16)(side & THUD_BACK_SIDES ? (ThudU16)*moved - to : (ThudU16)*moved + to);
    if (map->level.wrapping_edges & side) {
        extent = side & THUD_X_SIDES ? map->width : map->height;
        if (to >= extent) to = (ThudU16)(side & THUD_BACK_SIDES ? to + extent : to - extent);
    }
    *moved = (ThudS16)to;
}

/* Whether the cells of a square let the stepper in, going toward that side. */
static ThudBool is_open(const ThudStepper THUD_FAR *stepper, ThudSides side, ThudBox *square)
{
    const ThudGrid *grid;

    grid = stepper->grid;
    thud_stepper_beside(stepper, side, square);
    square->w = grid->square;
    square->h = grid->square;
    return !(thud_scan_box(grid->map, square, stepper->body->passes) & (side | THUD_ANY_SLOPE));
}

static void leave_for(ThudStepper THUD_FAR *stepper, ThudSides side, const ThudBox *square)
{
    stepper->heading = side;
    stepper->from_x = stepper->x;
    stepper->from_y = stepper->y;
    stepper->x = square->x;
    stepper->y = square->y;
    stepper->left = square->w;
    stepper->fraction = 0;
    THUD_FORGET(stepper->body);
}

static ThudBool push(ThudStepper THUD_FAR *block, ThudSides side)
{
    ThudBox beyond;

    if (!(block->role & THUD_PUSHABLE) || block->heading) return 0;
    if (!is_open(block, side, &beyond) || thud_grid_at(block->grid, beyond.x, beyond.y) != 0)
        return 0;
    leave_for(block, side, &beyond);
    block->pushed = 1;
    return 1;
}

ThudU8 thud_stepper_set_off(ThudStepper THUD_FAR *stepper, ThudSides side)
{
    ThudStepper THUD_FAR *other;
    ThudBox square;

    if (!is_open(stepper, side, &square)) return THUD_STEPPER_BUMPED;
    other = thud_grid_at(stepper->grid, square.x, square.y);
    if (other && (!(stepper->role & THUD_PUSHES) || push(other, side) == 0))
        return THUD_STEPPER_BUMPED;
    leave_for(stepper, side, &square);
    stepper->load = other;
    return (ThudU8)(other ? THUD_STEPPER_SET_OFF | THUD_STEPPER_PUSHED : THUD_STEPPER_SET_OFF);
}

void thud_stepper_arrive(ThudStepper THUD_FAR *stepper)
{
    ThudBody THUD_FAR *body;

    body = stepper->body;
    body->box.x = (ThudS16)(stepper->x + (ThudS16)stepper->inset_x);
    body->box.y = (ThudS16)(stepper->y + (ThudS16)stepper->inset_y);
    THUD_FORGET(body);
    body->zones = THUD_TRAIT_ZONES(thud_scan_box(stepper->grid->map, &body->box, 0));
    stepper->heading = 0;
    stepper->pushed = 0;
}
