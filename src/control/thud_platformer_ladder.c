/* Climbing. A ladder is any cells in THUD_ZONE_LADDER. */
#include "thud_platformer.h"

#if THUD_LADDERS && !THUD_KERNEL_PLATFORMER_CELLS

#define CENTRING_SPEED 2 /* pixels a frame */
#define NET 3            /* cells: a ladder this wide is climbed where it was grabbed */

#define IS_NEAR(to, from)                                                                          \
    ((ThudU16)((ThudU16)(to) - (ThudU16)(from) + THUD_FURTHEST_CARRY) <= 2 * THUD_FURTHEST_CARRY)

static ThudS16 find_rung(const ThudPlatformer THUD_FAR *hero, ThudS16 y)
{
    return thud_platformer_find(hero, hero->puppet.body->box.x, y, THUD_RUNG);
}

/* Returns whether there was a ladder at that height. */
static ThudBool take_hold(ThudPlatformer THUD_FAR *hero, ThudS16 y)
{
    ThudBody THUD_FAR *body;
    ThudS16 left;
    ThudS16 right;
    ThudS16 size;
    ThudU8 cells;

    left = right = find_rung(hero, y);
    if (left == THUD_NOWHERE) return 0;
    size = (ThudS16)THUD_SIZE_X(hero->puppet.map);
    for (cells = 1; cells < NET; cells++) {
        if (!(thud_platformer_trait(hero, (ThudS16)(left - size), y) & THUD_RUNG)) break;
        left = (ThudS16)(left - size);
    }
    for (; cells < NET; cells++) {
        right = (ThudS16)(right + size);
        if (!(thud_platformer_trait(hero, right, y) & THUD_RUNG)) break;
    }
    if (cells == 1) size = (ThudS16)((ThudU16)size >> 1);

    body = hero->puppet.body;
    hero->off_centre = 0;
    if (cells < NET) hero->off_centre = (ThudS16)(left + size - (body->box.w >> 1) - body->box.x);
    hero->from_x = body->box.x;
    hero->from_y = body->box.y;
    hero->state = THUD_ON_LADDER;
    hero->perched = hero->kick = hero->air_jumps = hero->wall_jumps = 0;
    thud_body_set_passes(body, (ThudZones)(body->passes | THUD_ZONE_LADDER));
    return 1;
}

/* A hero may hold down for a long time, and need not look again while nothing changes. */
static void reach_down(ThudPlatformer THUD_FAR *hero, const ThudBox THUD_FAR *box)
{
    if (hero->bare && hero->bare_x == (ThudU8)box->x && hero->bare_feet == (ThudU8)THUD_FEET(box) &&
        hero->bare_revision == THUD_LOW_REVISION(hero->puppet.map))
        return;
    hero->bare_revision = THUD_LOW_REVISION(hero->puppet.map);
    hero->bare_x = (ThudU8)box->x;
    hero->bare_feet = (ThudU8)THUD_FEET(box);
    hero->bare = 0;
    if (!take_hold(hero, THUD_FEET(box))) hero->bare = hero->puppet.map->level.constant;
}

void thud_platformer_grab(ThudPlatformer THUD_FAR *hero, ThudSides way) THUD_FOR_KERNEL
{
    const ThudBody THUD_FAR *body;
    ThudS16 y;
    ThudU8 rows;

    if (!hero->settings->climb_speed) return;
    body = hero->puppet.body;
    if (way == THUD_BOTTOM && hero->state == THUD_ON_GROUND) {
        if (!(hero->held & THUD_BUTTONS_X)) reach_down(hero, &body->box);
    } else if (body->zones & THUD_ZONE_LADDER) {
        y = body->box.y;
        for (rows = THUD_ROWS_OF(hero->puppet.map, y, body->box.h); rows; rows--) {
            if (take_hold(hero, y)) return;
            y = (ThudS16)((ThudU16)y + THUD_SIZE_Y(hero->puppet.map));
        }
    }
}

static ThudS16 centring_step(ThudS16 off)
{
    if (off > CENTRING_SPEED) return CENTRING_SPEED;
    if (off < -CENTRING_SPEED) return -CENTRING_SPEED;
    return off;
}

ThudPlan thud_platformer_climb(ThudPlatformer THUD_FAR *hero, ThudSides way) THUD_FOR_KERNEL
{
    ThudBody THUD_FAR *body;
    ThudFix speed;
    ThudS16 moved;

    /* Round a wrapping edge, or into another room, the ladder has come with it. */
    body = hero->puppet.body;
    moved = (ThudS16)(body->box.x - hero->from_x);
    if (!(IS_NEAR(body->box.x, hero->from_x) && IS_NEAR(body->box.y, hero->from_y)))
        moved = centring_step(hero->off_centre);
    hero->off_centre = (ThudS16)(hero->off_centre - moved);
    hero->from_x = body->box.x;
    hero->from_y = body->box.y;

    speed = hero->settings->climb_speed;
    if (!way) speed = 0;
    if (way == THUD_TOP) speed = (ThudFix)-speed;
    body->vx = THUD_FIX_FROM_INT(centring_step(hero->off_centre));
    body->vy = speed;
    hero->blocked = thud_puppet_move(&hero->puppet);
    body->vx = body->vy = 0;

    if (hero->blocked & THUD_BOTTOM) {
        /* Not a floor while the hero is still lining up, or if the ladder goes on through it. */
        if (body->box.x != hero->from_x) return 0;
        if (find_rung(hero, THUD_FEET(&body->box)) != THUD_NOWHERE && thud_platformer_drop(hero))
            return 0;
        thud_platformer_let_go(hero);
        hero->state = THUD_ON_GROUND;
        return 0;
    }
    if (body->zones & THUD_ZONE_LADDER) return 0;
    thud_platformer_let_go(hero);
    if (way != THUD_TOP) return 0;

    /* It has climbed past the top: it settles, or from more than a pixel a frame it hops. */
    body->vy = (ThudFix)(speed + THUD_FIX_ONE);
    return THUD_STEP_MOVE;
}

#endif
