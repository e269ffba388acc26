/* The start of a frame. Each of its two callers has a copy, which a compiler can then inline. */
#ifndef THUD_PLATFORMER_BEGIN_H
#define THUD_PLATFORMER_BEGIN_H

#include "thud_platformer.h"

static ThudPlan begin(register ThudPlatformer THUD_FAR *hero, ThudButtons buttons)
{
    if (buttons != hero->held) {
        if (buttons & ~hero->held & THUD_BUTTON_JUMP)
            hero->buffer = (ThudU8)(hero->settings->buffer_frames + 1);
        hero->held = buttons;
        hero->bare = 0;
    }
#if THUD_HILLS_CHANGE
    if (hero->revision != hero->puppet.map->revision) thud_platformer_free(hero);
#endif
#if THUD_LADDERS
    if (hero->puppet.body->zones & THUD_ZONE_LADDER) {
        if ((ThudU8)THUD_FEET(&hero->puppet.body->box) != hero->feet) thud_platformer_carried(hero);
        if (buttons & THUD_BUTTONS_Y) return thud_platformer_busy(hero);
    }
    if (hero->state == THUD_ON_LADDER ||
        ((buttons & THUD_BUTTON_DOWN) && hero->state == THUD_ON_GROUND))
        return thud_platformer_busy(hero);
#endif
    if (hero->buffer | hero->stunned | hero->kick) return thud_platformer_busy(hero);
    return THUD_STEP_ALL;
}

#endif
