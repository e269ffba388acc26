/* What the files of the grid-step controller share. */
#ifndef THUD_STEPPER_H
#define THUD_STEPPER_H

#include "thud/grid.h"
#include "thud_topdown.h"

/* A square, by its top-left pixel, and the zones of its cells. */
typedef struct ThudSquare {
    ThudS16 x, y;
    ThudZones zones;
} ThudSquare;

/* Sets the x and y of `square` to those of the stepper's neighbour on one side, wrapped. */
void thud_stepper_beside(const ThudStepper THUD_FAR *stepper, ThudSquare *square, ThudSides side);

/* Reads a square's zones. Returns zero, with them unfinished, if a cell has any of the shape bits
 * `stop` for the stepper's body. */
ThudBool thud_stepper_survey(const ThudStepper THUD_FAR *stepper, ThudSquare *square, ThudU8 stop);

/* The stepper that holds a square, or null. */
ThudStepper THUD_FAR *thud_grid_holder(const ThudGrid *grid, const ThudSquare *square);

/* Whether the cells on the side stepper->wall are as they were when they stopped it. */
ThudBool thud_stepper_wall_stands(const ThudStepper THUD_FAR *stepper);

/* Parts of an update: for buttons that have changed, for a stepper at rest that has just arrived
 * or has a direction held, and for the frame in which a step ends. The last two return their
 * events. */
void thud_stepper_read_pad(ThudStepper THUD_FAR *stepper, ThudButtons buttons);
ThudU8 thud_stepper_decide(ThudStepper THUD_FAR *stepper);
ThudU8 thud_stepper_finish(ThudStepper THUD_FAR *stepper);

/* Starts a step, pushing a block if it may. Returns its events. */
ThudU8 thud_stepper_set_off(ThudStepper THUD_FAR *stepper, ThudSides side);

/* Ends a step, however much of it is left. */
void thud_stepper_arrive(ThudStepper THUD_FAR *stepper);

#endif
