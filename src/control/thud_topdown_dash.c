/* The top-down dash. It counts whole pixels, so that it goes exactly its distance. */
#include "thud_topdown.h"

#define DIAGONAL(sides) ((sides) & ((sides)-1))

static void begin(ThudTopdownMoves THUD_FAR *moves, ThudSides held)
{
    ThudTopdown THUD_FAR *hero;

    hero = moves->hero;
    if (held && !(hero->facing & held))
        hero->facing = (ThudSides)(held & THUD_X_SIDES ? held & THUD_X_SIDES : held);
    if (!held || moves->dash_settings->eight_ways == 0) held = hero->facing;
    moves->dashing = held;
    moves->dash_fraction = 0;
    moves->dash_left = moves->dash_settings->distance;
    if (DIAGONAL(held) && hero->settings->normalise)
        moves->dash_left = (ThudU8)thud_topdown_diagonal((ThudFix)moves->dash_left);
    hero->speed = 0;
    hero->heading = 0;
}

static void finish(ThudTopdownMoves THUD_FAR *moves)
{
    moves->dashing = 0;
    moves->cooldown = moves->dash_settings->cooldown;
}

static void advance(ThudTopdownMoves THUD_FAR *moves)
{
    ThudTopdown THUD_FAR *hero;
    ThudU16 stride;
    ThudU8 pixels;

    hero = moves->hero;
    stride = (ThudU16)moves->dash_settings->speed;
    if (DIAGONAL(moves->dashing) && hero->settings->normalise)
        stride = (ThudU16)thud_topdown_diagonal((ThudFix)stride);
    stride = (ThudU16)(stride + moves->dash_fraction);
    moves->dash_fraction = (ThudU8)stride;
    pixels = (ThudU8)(stride >> 8);
    if (pixels > moves->dash_left) pixels = moves->dash_left;
    moves->dash_left = (ThudU8)(moves->dash_left - pixels);
    thud_topdown_point(hero->puppet.body, THUD_FIX_FROM_INT(pixels), moves->dashing);
    if (thud_topdown_go(hero, 0) != moves->dashing && moves->dash_left) return;
    thud_topdown_point(hero->puppet.body, 0, 0);
    finish(moves);
}

/* Returns whether the dash has taken this frame. */
static ThudBool dash(ThudTopdownMoves THUD_FAR *moves, ThudButtons buttons)
{
    ThudButtons pressed;

    pressed = (ThudButtons)(buttons & ~moves->held);
    moves->held = buttons;
    if (moves->dashing) {
        if (moves->hero->stunned) {
            finish(moves);
            return 0;
        }
    } else if (moves->cooldown) {
        moves->cooldown = (ThudU8)(moves->cooldown - 1);
        return 0;
    } else {
        if (!(pressed & THUD_BUTTON_DASH) || moves->hero->stunned) return 0;
        begin(moves, THUD_DIRECTIONS(buttons));
    }
    advance(moves);
    return 1;
}

void thud_topdown_moves_use_dash(ThudTopdownMoves THUD_FAR *moves,
                                 const ThudDashSettings THUD_ROM *settings)
{
    THUD_ASSERT_MAPPED(settings, "thud_topdown_moves_use_dash: the settings");
    THUD_ASSERT(settings->speed > 0 && settings->distance, "a dash needs a speed and a distance");
    moves->dash_settings = settings;
    moves->dash = dash;
}
