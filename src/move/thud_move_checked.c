/* A debug build checks before each move that what the body remembers is still true. */
#include "thud_mover.h"

#if THUD_DEBUG

/* A change to any one of these changes the digest, since each has an odd multiplier. */
static ThudU16 digest(const ThudBody THUD_FAR *body)
{
    ThudU16 sum;

    sum = (ThudU16)((ThudU16)((ThudU16)body->box.w << 8) | (ThudU16)body->box.h);
    sum = (ThudU16)((ThudU16)(sum << 6) - sum + (ThudU16)body->passes);
    sum = (ThudU16)((ThudU16)(sum << 7) - sum + (ThudU16)body->box.y);
    return (ThudU16)((ThudU16)(sum << 8) - sum + (ThudU16)body->box.x);
}

static void check(const ThudBody THUD_FAR *body, const ThudMap *map)
{
    if (body->seen != map || map->level.constant == 0) return;
    THUD_ASSERT(body->memory.opening == THUD_LATE(map->opening),
                "stale body: after thud_map_open, call thud_body_place or thud_body_init");
    THUD_ASSERT(body->memory.seal == digest(body),
                "stale body: use thud_body_place, thud_resize or thud_body_set_passes");
    if (!THUD_REMEMBERS(body, map)) return;
    THUD_ASSERT(body->zones == thud_zones_under(map, &body->box),
                "stale body: change a constant map with thud_cell_set, or clear level.constant");
}

ThudSides thud_move_checked(ThudBody THUD_FAR *body, const ThudMap *map,
                            ThudSides axes) THUD_FOR_KERNEL
{
    ThudSides blocked;

    check(body, map);
    if (axes == THUD_X_SIDES)
        blocked = thud_move_x_unchecked(body, map);
    else if (axes == THUD_Y_SIDES)
        blocked = thud_move_y_unchecked(body, map);
    else
        blocked = thud_move_unchecked(body, map);
    body->memory.opening = THUD_LATE(map->opening);
    body->memory.seal = digest(body);
    return blocked;
}

#if !THUD_KERNEL_CALLS_CHECKED_MOVE
ThudSides thud_move(ThudBody THUD_FAR *body, const ThudMap *map)
{
    return thud_move_checked(body, map, THUD_ALL_SIDES);
}

ThudSides thud_move_x(ThudBody THUD_FAR *body, const ThudMap *map)
{
    return thud_move_checked(body, map, THUD_X_SIDES);
}

ThudSides thud_move_y(ThudBody THUD_FAR *body, const ThudMap *map)
{
    return thud_move_checked(body, map, THUD_Y_SIDES);
}
#endif

#endif
