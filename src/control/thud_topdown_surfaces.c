/* Ice, mud and belts under a top-down hero. */
#include "thud_belt.h"
#include "thud_surface.h"
#include "thud_topdown.h"

/* One axis's speed, changed by no more than the ground allows. */
static ThudFix slither(ThudFix velocity, ThudFix wanted,
                       const ThudTopdownSettings THUD_ROM *settings, ThudU8 grip)
{
    return thud_fix_approach(
        velocity, wanted, thud_surface_scale(wanted ? settings->accel : settings->friction, grip));
}

/* On ground with less than whole grip the hero no longer turns at once: each axis has momentum. */
static ThudSides walk_on(ThudTopdown THUD_FAR *hero, ThudButtons buttons,
                         const ThudSurface THUD_ROM *surface)
{
    const ThudTopdownSettings THUD_ROM *settings;
    ThudBody THUD_FAR *body;
    ThudTopdownSettings here;
    ThudFix vx;
    ThudFix vy;
    ThudSides straight;

    settings = hero->settings;
    body = hero->puppet.body;
    vx = (ThudFix)(hero->blocked & THUD_X_SIDES ? 0 : body->vx);
    vy = (ThudFix)(hero->blocked & THUD_Y_SIDES ? 0 : body->vy);
    here.speed = thud_surface_scale(settings->speed, surface->pace);
    here.accel = settings->accel;
    here.friction = settings->friction;
    here.normalise = settings->normalise;
    if (surface->grip < THUD_SURFACE_WHOLE) {
        here.accel = here.speed;
        here.friction = hero->speed;
    }
    hero->settings = &here;
    straight = thud_topdown_aim(hero, buttons);
    hero->settings = settings;
    if (surface->grip < THUD_SURFACE_WHOLE) {
        body->vx = slither(vx, body->vx, settings, surface->grip);
        body->vy = slither(vy, body->vy, settings, surface->grip);
    }
    return thud_topdown_go(hero, straight);
}

static void carry(const ThudPuppet THUD_FAR *puppet, ThudSides axis, ThudFix speed, ThudU8 clock)
{
    speed = thud_belt_pixels(speed, clock);
    if (speed) thud_puppet_shift(puppet, axis, speed);
}

static ThudSides walk(ThudTopdownMoves THUD_FAR *moves, ThudButtons buttons)
{
    ThudTopdown THUD_FAR *hero;
    const ThudSurface THUD_ROM *surface;

    hero = moves->hero;
    surface = thud_floor_surface(moves->surfaces, &hero->puppet.body->box, hero->puppet.map);
    moves->surface = surface;
    if (!surface) return thud_topdown_update(hero, buttons);
    carry(&hero->puppet, THUD_X_SIDES, surface->belt_x, moves->belt_clock);
    carry(&hero->puppet, THUD_Y_SIDES, surface->belt_y, moves->belt_clock);
    moves->belt_clock = (ThudU8)(moves->belt_clock + 1);
    if (hero->stunned) return thud_topdown_update(hero, buttons);
    return walk_on(hero, buttons, surface);
}

void thud_topdown_moves_use_surfaces(ThudTopdownMoves THUD_FAR *moves,
                                     const ThudSurface THUD_ROM *table)
{
    THUD_ASSERT_MAPPED(table, "thud_topdown_moves_use_surfaces: the table");
    moves->surfaces = table;
    moves->walk = walk;
}
