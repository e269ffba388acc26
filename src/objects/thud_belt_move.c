#include "thud_belt.h"

ThudBool thud_belt_move(ThudBeltMove *move, const ThudSurface THUD_ROM *surface, ThudU8 clock)
{
    if (!surface) return 0;
    move->dx = thud_belt_pixels(surface->belt_x, clock);
    move->dy = thud_belt_pixels(surface->belt_y, clock);
    return move->dx || move->dy;
}

ThudBool thud_belt_under(ThudBeltMove *move, const ThudBody THUD_FAR *body, const ThudMap *map,
                         const ThudSurface THUD_ROM *table, ThudU8 clock)
{
    const ThudSurface THUD_ROM *surface;

    THUD_ASSERT_MAPPED(table, "a table of belts");
    surface = thud_floor_surface(table, &body->box, map);
    if (!surface && body->vy >= 0) surface = THUD_GROUND_SURFACE(table, body, map);
    return thud_belt_move(move, surface, clock);
}
