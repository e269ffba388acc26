/* A frame of the grid-step controller. */
#include "thud_stepper.h"

#define ONE_OF(sides) ((ThudSides)((sides)&THUD_X_SIDES ? (sides)&THUD_X_SIDES : (sides)))

/* Of two directions, the one that was pressed last wins. */
static void read_pad(ThudStepper THUD_FAR *stepper, ThudSides held)
{
    ThudSides pressed;

    pressed = (ThudSides)(held & ~stepper->held);
    stepper->held = held;
    if (!pressed) return;
    stepper->newest = ONE_OF(pressed);
    stepper->buffer = stepper->settings->buffer_frames;
    stepper->pause = 0;
}

/* For a stepper at rest: turns it, or starts a step. */
static ThudU8 decide(ThudStepper THUD_FAR *stepper)
{
    ThudSides side;
    ThudU8 events;
    ThudBool walking; /* it arrived in the last frame, so it turns without a pause */

    walking = stepper->walking;
    side = stepper->newest;
    if (!(stepper->held & side) && (!walking || stepper->buffer == 0)) side = ONE_OF(stepper->held);
    stepper->walking = 0;
    stepper->buffer = 0;
    if (!side) return 0;
    events = 0;
    if (side != stepper->facing) {
        stepper->facing = side;
        stepper->pause = (ThudU8)(walking ? 0 : stepper->settings->turn_frames);
        events = THUD_STEPPER_TURNED;
    }
    if (!stepper->pause) return (ThudU8)(events | thud_stepper_set_off(stepper, side));
    stepper->pause = (ThudU8)(stepper->pause - 1);
    return events;
}

static void glide(ThudStepper THUD_FAR *stepper, ThudU8 pixels)
{
    ThudS16 THUD_FAR *position;

    if (pixels >= stepper->left) {
        thud_stepper_arrive(stepper);
        return;
    }
    stepper->left = (ThudU8)(stepper->left - pixels);
    position = &stepper->body->box.x;
    if (stepper->heading & THUD_Y_SIDES) position = &stepper->body->box.y;
    if (stepper->heading & THUD_BACK_SIDES)
        *position = (ThudS16)(*position - (ThudS16)pixels);
    else
        *position = (ThudS16)(*position + (ThudS16)pixels);
}

static ThudU8 advance(ThudStepper THUD_FAR *stepper)
{
    ThudU16 stride;

    stride = (ThudU16)((ThudU16)stepper->settings->speed + stepper->fraction);
    stepper->fraction = (ThudU8)stride;
    if (stepper->load) glide(stepper->load, (ThudU8)(stride >> 8));
    glide(stepper, (ThudU8)(stride >> 8));
    if (stepper->heading) return 0;
    stepper->load = 0;
    stepper->walking = 1;
    return THUD_STEPPER_ARRIVED;
}

ThudU8 thud_stepper_update(ThudStepper THUD_FAR *stepper, ThudButtons buttons)
{
    ThudU8 events;

    THUD_ASSERT(stepper->settings && stepper->settings->speed > 0, "a stepper has no speed");
    buttons = THUD_DIRECTIONS(buttons);
    if (stepper->heading && stepper->buffer) stepper->buffer = (ThudU8)(stepper->buffer - 1);
    if (buttons != stepper->held) read_pad(stepper, buttons);
    if (stepper->heading) return (ThudU8)(stepper->pushed ? 0 : advance(stepper));
    events = decide(stepper);
    return (ThudU8)(stepper->heading ? events | advance(stepper) : events);
}
