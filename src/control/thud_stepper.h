/* What the files of the grid-step controller share. */
#ifndef THUD_STEPPER_H
#define THUD_STEPPER_H

#include "thud/grid.h"
#include "thud_topdown.h"

/* Sets the x and y of `square` to those of the stepper's neighbour on one side, wrapped. */
void thud_stepper_beside(const ThudStepper THUD_FAR *stepper, ThudSides side, ThudBox *square);

/* Starts a step, pushing a block if it may. Returns its events. */
ThudU8 thud_stepper_set_off(ThudStepper THUD_FAR *stepper, ThudSides side);

/* Ends a step, however much of it is left. */
void thud_stepper_arrive(ThudStepper THUD_FAR *stepper);

#endif
