/* A frame of the grid-step controller. */
#include "thud_stepper.h"

#if !THUD_KERNEL_STEPPER

static void glide(const ThudStepper THUD_FAR *stepper, ThudU8 pixels)
{
    if (stepper->heading & THUD_BACK_SIDES)
        *stepper->position = (ThudS16)(*stepper->position - (ThudS16)pixels);
    else
        *stepper->position = (ThudS16)(*stepper->position + (ThudS16)pixels);
}

static ThudU8 advance(ThudStepper THUD_FAR *stepper)
{
    ThudU16 travel;
    ThudU8 pixels;

    travel = (ThudU16)((ThudU16)stepper->settings->speed + stepper->fraction);
    stepper->fraction = (ThudU8)travel;
    pixels = (ThudU8)(travel >> 8);
    if (pixels >= stepper->left) return thud_stepper_finish(stepper);
    stepper->left = (ThudU8)(stepper->left - pixels);
    glide(stepper, pixels);
    if (stepper->load) glide(stepper->load, pixels);
    return 0;
}

ThudU8 thud_stepper_update(ThudStepper THUD_FAR *stepper, ThudButtons buttons)
{
    ThudU8 events;

    THUD_ASSERT(stepper->settings && stepper->settings->speed > 0, "a stepper has no speed");
    buttons = (ThudButtons)(buttons & THUD_ALL_SIDES);
    if (stepper->buffer && stepper->heading) stepper->buffer = (ThudU8)(stepper->buffer - 1);
    if (buttons != stepper->pad) thud_stepper_read_pad(stepper, buttons);
    if (stepper->heading) return (ThudU8)(stepper->pushed ? 0 : advance(stepper));
    if (!(stepper->held | stepper->walking)) return 0;
    events = thud_stepper_decide(stepper);
    return (ThudU8)(stepper->heading ? events | advance(stepper) : events);
}

#endif
