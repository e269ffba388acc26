/* thud_stepper_walk.c in SM83 assembly. */
#include "thud_stepper.h"

#if THUD_KERNEL_STEPPER

#include "thud_fields_sm83.h"

OFFSET(STEPPER_SETTINGS, ThudStepper, settings);
OFFSET(STEPPER_BUFFER, ThudStepper, buffer);
OFFSET(STEPPER_HELD, ThudStepper, held);
OFFSET(STEPPER_WALKING, ThudStepper, walking);
OFFSET(STEPPER_PUSHED, ThudStepper, pushed);
OFFSET(STEPPER_POSITION, ThudStepper, position);
OFFSET(STEPPER_LOAD, ThudStepper, load);
FIRST_FIELD(ThudStepper, heading);
FIRST_FIELD(ThudStepperSettings, speed);
FOLLOWS(ThudStepper, pad, buffer);
FOLLOWS(ThudStepper, fraction, settings);
FOLLOWS(ThudStepper, left, fraction);

/* clang-format off */
ThudU8 thud_stepper_update(ThudStepper *stepper, ThudButtons buttons) __naked
{
    (void)stepper;
    (void)buttons;
    __asm
#include "thud_fields.inc"
#include "thud_stepper_walk.inc"
    __endasm;
}
/* clang-format on */

#endif
