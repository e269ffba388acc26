#include "thud_moves.h"
#include "thud_surface.h"

#if !THUD_KERNEL_MOVES

void thud_moves_steer(const ThudMoves THUD_FAR *moves, const ThudRunSettings THUD_ROM *pace)
{
    ThudPlatformerSettings feel; /* only what THUD_STEP_RUN reads */
    ThudPlatformer THUD_FAR *hero;
    const ThudPlatformerSettings THUD_ROM *settings;
    const ThudSurface THUD_ROM *surface;

    hero = moves->hero;
    settings = hero->settings;
    feel.run_speed = pace->speed;
    if (hero->state == THUD_ON_GROUND) {
        feel.run_accel = pace->accel;
        feel.run_friction = settings->run_friction;
        surface = moves->surface;
        if (surface) {
            feel.run_speed = thud_surface_scale(feel.run_speed, surface->pace);
            feel.run_accel = thud_surface_scale(feel.run_accel, surface->grip);
            feel.run_friction = thud_surface_scale(feel.run_friction, surface->grip);
        }
    } else {
        feel.air_accel = settings->air_accel;
        feel.air_friction = settings->air_friction;
    }
    hero->settings = &feel;
    thud_platformer_step(hero, THUD_STEP_RUN);
    hero->settings = settings;
}

#endif
