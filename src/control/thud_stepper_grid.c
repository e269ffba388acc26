/* The squares of a grid, and who holds them. A stepper holds both of its squares until it arrives.
 */
#include "thud_memory.h"
#include "thud_stepper.h"

void thud_grid_init(ThudGrid *grid, const ThudMap *map, ThudU8 square)
{
    THUD_ASSERT(!(square & (square - 1)) && square >= THUD_SIZE_X(map) &&
                    square >= THUD_SIZE_Y(map),
                "a grid's square is not a power of two that holds a cell");
    grid->first = 0;
    grid->map = map;
    grid->square = square;
}

static ThudS16 snap(const ThudGrid *grid, ThudS16 pixel)
{
    return (ThudS16)((ThudU16)pixel & (ThudU16)(0U - (ThudU16)grid->square));
}

ThudStepper THUD_FAR *thud_grid_at(const ThudGrid *grid, ThudS16 x, ThudS16 y)
{
    ThudSquare square;

    square.x = snap(grid, x);
    square.y = snap(grid, y);
    return thud_grid_holder(grid, &square);
}

ThudBool thud_stepper_add(ThudStepper THUD_FAR *stepper, ThudGrid *grid, ThudBody THUD_FAR *body,
                          ThudRole role, const ThudStepperSettings THUD_ROM *settings)
{
    ThudSquare square;

    THUD_ASSERT_MAPPED(settings, "thud_stepper_add: the settings");
    THUD_ASSERT(snap(grid, body->box.x) == snap(grid, THUD_LAST_X(&body->box)) &&
                    snap(grid, body->box.y) == snap(grid, THUD_LAST_Y(&body->box)),
                "a stepper's box is not within one square");
    square.x = snap(grid, body->box.x);
    square.y = snap(grid, body->box.y);
    if (thud_grid_holder(grid, &square)) return 0;
    thud_zero(stepper, sizeof *stepper);
    stepper->facing = THUD_BOTTOM;
    stepper->body = body;
    stepper->settings = settings;
    stepper->x = square.x;
    stepper->y = square.y;
    stepper->inset_x = (ThudU8)(body->box.x - stepper->x);
    stepper->inset_y = (ThudU8)(body->box.y - stepper->y);
    stepper->role = role;
    stepper->grid = grid;
    stepper->next = grid->first;
    grid->first = stepper;
    thud_stepper_survey(stepper, &square, 0);
    stepper->zones = square.zones;
    thud_stepper_arrive(stepper);
    return 1;
}

void thud_stepper_remove(ThudStepper THUD_FAR *stepper)
{
    ThudStepper THUD_FAR *THUD_FAR *link;

    if (stepper->load) thud_stepper_arrive(stepper->load);
    stepper->load = 0;
    for (link = &stepper->grid->first; *link;) {
        if ((*link)->load == stepper) (*link)->load = 0;
        if (*link == stepper)
            *link = stepper->next;
        else
            link = &(*link)->next;
    }
}

ThudStepper THUD_FAR *thud_stepper_ahead(const ThudStepper THUD_FAR *stepper)
{
    ThudSquare square;

    thud_stepper_beside(stepper, &square, stepper->facing);
    return thud_grid_holder(stepper->grid, &square);
}
