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

/* One that is `walking` arrived in the last frame, so it turns without a pause. */
static ThudU8 turn_or_step(ThudStepper THUD_FAR *stepper, ThudBool walking)
{
    ThudSides side;
    ThudSides held;
    ThudU8 pause;

    side = stepper->newest;
    held = stepper->held;
    if (!(held & side) && (!walking || stepper->buffer == 0)) side = ONE_OF(held);
    stepper->buffer = 0;
    if (!side) return 0;
    pause = stepper->pause;
    if (side == stepper->facing) {
        if (!pause) return thud_stepper_set_off(stepper, side);
        stepper->pause = (ThudU8)(pause - 1);
        return 0;
    }
    stepper->facing = side;
    stepper->pause = 0;
    if (!walking) {
        pause = stepper->settings->turn_frames;
        if (pause) {
            stepper->pause = (ThudU8)(pause - 1);
            return THUD_STEPPER_TURNED;
        }
    }
    return (ThudU8)(THUD_STEPPER_TURNED | thud_stepper_set_off(stepper, side));
}

ThudU8 thud_stepper_decide(ThudStepper THUD_FAR *stepper)
{
    ThudSides held;

    if (stepper->walking) {
        stepper->walking = 0;
        return turn_or_step(stepper, 1);
    }
    held = stepper->held;
    if (held == stepper->wall && held == stepper->facing && stepper->pause == 0 &&
        thud_stepper_wall_stands(stepper))
        return THUD_STEPPER_BUMPED;
    return turn_or_step(stepper, 0);
}

ThudU8 thud_stepper_finish(ThudStepper THUD_FAR *stepper)
{
    if (stepper->load) thud_stepper_arrive(stepper->load);
    thud_stepper_arrive(stepper);
    stepper->load = 0;
    stepper->walking = 1;
    return THUD_STEPPER_ARRIVED;
}
