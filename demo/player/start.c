#include "start.h"

#include <stdint.h>

enum { REACH = 32 };

bool start_near(ThudBody *body, const ThudMap *map, int x, int y)
{
    if (x < INT16_MIN || y < INT16_MIN || x + body->box.w > INT16_MAX ||
        y + body->box.h > INT16_MAX)
        return false;
    thud_body_place(body, (ThudS16)x, (ThudS16)y);
    return !thud_embedded(body, map) || thud_unstick(body, map, REACH);
}

/* Takes the leftmost safe place that has `spare` free pixels above and to the right, and a floor if
 * one is wanted. */
static bool start_in_room(ThudBody *body, const ThudMap *map, int spare, bool floor)
{
    int w = body->box.w + spare, h = body->box.h + spare;
    for (int x = 0; x + w <= map->width; x += map->level.cell_w)
        for (int feet = map->height - (floor ? map->level.cell_h : 0); feet >= h;
             feet -= map->level.cell_h) {
            ThudRect room = {(ThudS16)x, (ThudS16)(feet - h), (ThudU16)w, (ThudU16)h};
            if (thud_area_solid(map, &room, THUD_ZONE_FENCE)) continue;
            thud_body_place(body, (ThudS16)(x + spare / 2), (ThudS16)(feet - body->box.h));
            thud_move(body, map);
            if (!floor || (thud_on_ground(body, map) && !(body->zones & THUD_ZONE_DAMAGE)))
                return true;
        }
    return false;
}

bool start_anywhere(ThudBody *body, const ThudMap *map)
{
    return start_in_room(body, map, 32, true) || start_in_room(body, map, 8, true) ||
           start_in_room(body, map, 32, false) || start_in_room(body, map, 0, false);
}
