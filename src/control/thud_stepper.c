/* A frame of the grid-step controller. */
#include "thud_stepper.h"

#define ONE_OF(sides) ((ThudSides)((sides)&THUD_X_SIDES ? (sides)&THUD_X_SIDES : (sides)))

/* Of two directions, the one that was pressed last wins. */
static void read_pad(ThudStepper THUD_FAR *stepper, ThudButtons buttons)
{
    ThudSides held;
    ThudSides pressed;

    stepper->pad = buttons;
    held = THUD_DIRECTIONS(buttons);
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

static void go_back(ThudS16 THUD_FAR *position, ThudU8 pixels)
{
    *position = (ThudS16)(*position - (ThudS16)pixels);
}

static void go_forward(ThudS16 THUD_FAR *position, ThudU8 pixels)
{
    *position = (ThudS16)(*position + (ThudS16)pixels);
}

static void glide(const ThudStepper THUD_FAR *stepper, ThudU8 pixels)
{
    if (stepper->heading & THUD_BACK_SIDES)
        go_back(stepper->position, pixels);
    else
        go_forward(stepper->position, pixels);
}

static ThudU8 finish(ThudStepper THUD_FAR *stepper)
{
    if (stepper->load) thud_stepper_arrive(stepper->load);
    thud_stepper_arrive(stepper);
    stepper->load = 0;
    stepper->walking = 1;
    return THUD_STEPPER_ARRIVED;
}

static ThudU8 stride(ThudStepper THUD_FAR *stepper)
{
    ThudU16 travel;

    travel = (ThudU16)((ThudU16)stepper->settings->speed + stepper->fraction);
    stepper->fraction = (ThudU8)travel;
    return (ThudU8)(travel >> 8);
}

static ThudU8 advance(ThudStepper THUD_FAR *stepper, ThudU8 pixels)
{
    if (pixels >= stepper->left) return finish(stepper);
    stepper->left = (ThudU8)(stepper->left - pixels);
    glide(stepper, pixels);
    if (stepper->load) glide(stepper->load, pixels);
    return 0;
}

static ThudU8 start(ThudStepper THUD_FAR *stepper)
{
    ThudU8 events;

    if (!stepper->walking) {
        if (!stepper->held) return 0;
        if (stepper->held == stepper->wall && stepper->held == stepper->facing && !stepper->pause &&
            thud_stepper_wall_stands(stepper))
            return THUD_STEPPER_BUMPED;
    }
    events = decide(stepper);
    return (ThudU8)(stepper->heading ? events | advance(stepper, stride(stepper)) : events);
}

ThudU8 thud_stepper_update(ThudStepper THUD_FAR *stepper, ThudButtons buttons)
{
    THUD_ASSERT(stepper->settings && stepper->settings->speed > 0, "a stepper has no speed");
    buttons = (ThudButtons)(buttons & THUD_ALL_SIDES);
    if (stepper->buffer && stepper->heading) stepper->buffer = (ThudU8)(stepper->buffer - 1);
    if (buttons != stepper->pad) read_pad(stepper, buttons);
    if (!stepper->heading) return start(stepper);
    return (ThudU8)(stepper->pushed ? 0 : advance(stepper, stride(stepper)));
}
