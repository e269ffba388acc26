/* The platformer's dash. Its speeds add up to its distance, so no fraction is gained or lost. */
#include "thud_moves.h"

#if THUD_DEBUG
void thud_moves_check_dash(const ThudMoves THUD_FAR *moves) THUD_FOR_KERNEL
{
    THUD_ASSERT(moves->dash->distance && moves->dash->speed >= THUD_FIX_ONE / 4,
                "a dash has no distance or too little speed");
}
#endif

#if !THUD_KERNEL_MOVES

#define NO_LIMIT 255

/* In hero->jumping, which a knock or a spring clears: that ends the dash. */
#define IN_DASH 1

/* value * 181 / 256, to the nearest: 181 / 256 is 1 / sqrt(2) to a part in 9,000. */
static ThudU16 diagonal(ThudU16 value)
{
    return (ThudU16)((value >> 8) * 181U + ((ThudU16)((value & 255U) * 181U + 128U) >> 8));
}

static ThudSides aim(const ThudPlatformer THUD_FAR *hero, ThudButtons buttons, ThudBool eight_ways)
{
    ThudSides across;
    ThudSides upright;

    across = (ThudSides)(buttons & THUD_BUTTONS_X);
    if (across == THUD_BUTTONS_X) across = 0;
    upright = (ThudSides)(buttons & THUD_BUTTONS_Y);
    if (!eight_ways || upright == THUD_BUTTONS_Y) upright = 0;
    if (hero->state == THUD_ON_GROUND) upright = (ThudSides)(upright & THUD_TOP);
    if (across | upright) return (ThudSides)(across | upright);
    return hero->facing;
}

/* Returns whether the hero may. */
static ThudBool start(ThudMoves THUD_FAR *moves, ThudButtons buttons)
{
    const ThudDashSettings THUD_ROM *settings;
    ThudPlatformer THUD_FAR *hero;
    ThudSides way;
    ThudU8 pixels;

    hero = moves->hero;
    settings = moves->dash;
    if (!settings || hero->stunned) return 0;
#if THUD_DEBUG
    thud_moves_check_dash(moves);
#endif
    if (hero->state != THUD_ON_GROUND && hero->state != THUD_ON_LADDER &&
        (moves->doing & THUD_SWIMMING) == 0 && settings->air_dashes != NO_LIMIT) {
        if (moves->dashes >= settings->air_dashes) return 0;
        moves->dashes = (ThudU8)(moves->dashes + 1);
    }

    way = aim(hero, buttons, settings->eight_ways);
    pixels = settings->distance;
    moves->dash_speed = settings->speed;
    if ((way & THUD_X_SIDES) && (way & THUD_Y_SIDES)) {
        pixels = (ThudU8)diagonal(pixels);
        moves->dash_speed = (ThudFix)diagonal((ThudU16)settings->speed);
    }
    moves->dash_left = (ThudU16)((ThudU16)pixels << 8);
    moves->dash_way = way;
    moves->cooldown = settings->cooldown;
    moves->kept = 0;
    moves->events = THUD_DASHED;
    moves->due = THUD_DASHING;

    if (way & THUD_X_SIDES) hero->facing = (ThudSides)(way & THUD_X_SIDES);
    if (hero->state != THUD_ON_GROUND || (way & THUD_TOP)) thud_platformer_let_go(hero);
    hero->jumping = IN_DASH;
    thud_body_set_fractions(hero->puppet.body, (ThudU8)(way & THUD_LEFT ? 255 : 0),
                            (ThudU8)(way & THUD_TOP ? 255 : 0));
    return 1;
}

/* Hears the buttons as a stunned hero does, except that a press of jump still waits. */
static void listen(ThudPlatformer THUD_FAR *hero, ThudButtons buttons)
{
    ThudU8 buffer;

    buffer = hero->buffer;
    if (buttons & ~hero->held & THUD_BUTTON_JUMP)
        buffer = hero->settings->buffer_frames;
    else if (buffer)
        buffer--;
    hero->stunned = 1;
    thud_platformer_begin(hero, buttons);
    hero->buffer = buffer;
}

/* It comes to rest, or runs on if that way is held. */
static void finish(ThudMoves THUD_FAR *moves, ThudBody THUD_FAR *body)
{
    ThudPlatformer THUD_FAR *hero;
    ThudFix speed;

    hero = moves->hero;
    speed = 0;
    if (hero->held & moves->dash_way & ~hero->blocked & THUD_X_SIDES) speed = moves->dash_speed;
    if (speed > hero->settings->run_speed) speed = hero->settings->run_speed;
    body->vx = (ThudFix)(moves->dash_way & THUD_LEFT ? -speed : speed);
    body->vy = 0;
    hero->jumping = 0;
    moves->dash_left = 0;
}

/* Sets the body's velocity for this frame. Returns whether that is along the ground. */
static ThudBool dash_speed(ThudMoves THUD_FAR *moves)
{
    ThudBody THUD_FAR *body;
    ThudFix speed;
    ThudSides way;

    body = moves->hero->puppet.body;
    way = moves->dash_way;
    speed = moves->dash_speed;
    if ((ThudU16)speed > moves->dash_left) speed = (ThudFix)moves->dash_left;
    moves->dash_left = (ThudU16)(moves->dash_left - (ThudU16)speed);
    body->vx = 0;
    if (way & THUD_X_SIDES) body->vx = (ThudFix)(way & THUD_LEFT ? -speed : speed);
    if (way & THUD_Y_SIDES) {
        body->vy = (ThudFix)(way & THUD_TOP ? -speed : speed);
        return 0;
    }
    body->vy = 1;
    body->fy = 0;
    if (moves->hero->state != THUD_ON_GROUND) return 0;
    body->fy = 255;
    return 1;
}

/* A level dash feels for a floor with the least speed, and takes back a step off its end. */
static void keep_height(ThudPlatformer THUD_FAR *hero)
{
    thud_puppet_shift(&hero->puppet, THUD_Y_SIDES, -1);
    hero->feet = (ThudU8)THUD_FEET(&hero->puppet.body->box);
}

static ThudEvents advance(ThudMoves THUD_FAR *moves)
{
    ThudBool grounded;
    ThudEvents events;

    grounded = dash_speed(moves);
    events = thud_platformer_step(moves->hero, THUD_STEP_MOVE);
    if (grounded && moves->hero->state != THUD_ON_GROUND) keep_height(moves->hero);
    if (!moves->dash_left || (moves->dash_way & ~moves->hero->blocked) == 0)
        finish(moves, moves->hero->puppet.body);
    return events;
}

/* Takes the frame if the hero is dashing, and then sets THUD_DASHING. */
ThudEvents thud_moves_dash(ThudMoves THUD_FAR *moves, ThudButtons buttons)
{
    ThudPlatformer THUD_FAR *hero;

    hero = moves->hero;
    if (!hero->jumping) moves->dash_left = 0;
    if (!moves->dash_left) {
        if (moves->cooldown) {
            moves->cooldown = (ThudU8)(moves->cooldown - 1);
            return 0;
        }
        moves->due = 0;
        if (!(buttons & ~hero->held & THUD_BUTTON_DASH) || start(moves, buttons) == 0) return 0;
    }
    THUD_SET(moves->doing, THUD_DASHING);
    listen(hero, buttons);
    return advance(moves);
}

#endif

void thud_moves_use_dash(ThudMoves THUD_FAR *moves, const ThudDashSettings THUD_ROM *settings)
{
    THUD_ASSERT_MAPPED(settings, "thud_moves_use_dash: the settings");
    moves->dash = settings;
    moves->do_dash = thud_moves_dash;
    THUD_USE(moves, THUD_DASHING, settings);
}
