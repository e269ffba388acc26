/* What the grid-step controller decides between steps. */
#include "thud_stepper.h"

#define ONE_OF(sides) ((ThudSides)((sides)&THUD_X_SIDES ? (sides)&THUD_X_SIDES : (sides)))

/* Of two directions, the one that was pressed last wins. */
void thud_stepper_read_pad(ThudStepper THUD_FAR *stepper, ThudButtons buttons)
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

static ThudU8 turn_or_step(ThudStepper THUD_FAR *stepper)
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

ThudU8 thud_stepper_decide(ThudStepper THUD_FAR *stepper)
{
    if (stepper->walking) return turn_or_step(stepper);
    if (!stepper->held) return 0;
    if (stepper->held == stepper->wall && stepper->held == stepper->facing && !stepper->pause &&
        thud_stepper_wall_stands(stepper))
        return THUD_STEPPER_BUMPED;
    return turn_or_step(stepper);
}

ThudU8 thud_stepper_finish(ThudStepper THUD_FAR *stepper)
{
    if (stepper->load) thud_stepper_arrive(stepper->load);
    thud_stepper_arrive(stepper);
    stepper->load = 0;
    stepper->walking = 1;
    return THUD_STEPPER_ARRIVED;
}
