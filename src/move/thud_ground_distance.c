#include "thud_mover.h"

ThudS16 thud_ground_distance(const ThudBody THUD_FAR *body, const ThudMap *map, ThudS16 limit)
{
    ThudBody probe;
    ThudS16 fallen;
    ThudS16 leg;
    ThudS16 y;

    THUD_ASSERT(limit >= 0, "limit is negative");
    thud_body_copy(&probe, body);
    if (map->level.wrapping_edges & THUD_BOTTOM) {
        /* Legs no longer than the map, so that coming round again cannot hide any distance. */
        for (fallen = 0; fallen < limit; fallen = (ThudS16)(fallen + leg)) {
            leg = (ThudS16)(limit - fallen);
            if (leg > (ThudS16)map->height) leg = (ThudS16)map->height;
            y = probe.box.y;
            if (!thud_move_by(&probe, map, 0, leg)) continue;
            while (y > probe.box.y) y = (ThudS16)(y - (ThudS16)map->height);
            return (ThudS16)(fallen + (probe.box.y - y));
        }
        return limit;
    }
    thud_move_by(&probe, map, 0, limit);
    return (ThudS16)(probe.box.y - body->box.y);
}
