/* A ladder's top is a floor for the hero even where its cell has no shape. The mover knows nothing
 * of that, so this puts the hero where a one-way cell would have left it. */
#include "thud_platformer.h"

#if THUD_LADDERS && !THUD_KERNEL_PLATFORMER_CELLS

#if THUD_SLOPES
/* Whether a shape is a floor slope with its thick end on the left (THUD_SLOPE_LEFT) or right (0).
 */
#define THICK_ON(shape, end)                                                                       \
    (((shape)&THUD_ANY_SLOPE) && ((shape) & (THUD_SLOPE_CEILING | THUD_SLOPE_LEFT)) == (end))

/* Whether a cell is the crest of a slope that the body's middle is on, and so may be overlapped. */
static ThudBool is_hill(const ThudPlatformer THUD_FAR *hero, ThudS16 x, ThudS16 y)
{
    const ThudBox THUD_FAR *box;
    ThudS16 middle;
    ThudS16 inward;
    ThudU8 outward;
    ThudU8 shape;

    box = &hero->puppet.body->box;
    middle = THUD_MIDDLE_LEFT(box);
    inward = (ThudS16)THUD_SIZE_X(hero->puppet.map);
    outward = THUD_SLOPE_LEFT;
    if (x > middle) {
        middle = THUD_MIDDLE_RIGHT(box);
        inward = (ThudS16)-inward;
        outward = 0;
    }
    middle = THUD_CELL_LEFT(hero->puppet.map, middle);
    while (x != middle) {
        x = (ThudS16)(x + inward);
        shape = (ThudU8)thud_platformer_trait(hero, x, y);
        if (!shape || (shape & THUD_ANY_SLOPE)) return THICK_ON(shape, outward);
    }
    return 0;
}

/* The middle pixel that leads, and the thick end of a slope that rises the way it is going. */
#define LEADING_MIDDLE(body)                                                                       \
    ((body)->vx < 0 ? THUD_MIDDLE_LEFT(&(body)->box) : THUD_MIDDLE_RIGHT(&(body)->box))
#define UPHILL(body) ((body)->vx < 0 ? THUD_SLOPE_LEFT : 0)

/* Whether the move took the middle of the feet out of a slope's thick end. */
static ThudBool left_crest(const ThudPlatformer THUD_FAR *hero, const ThudBody THUD_FAR *body)
{
    ThudS16 lead;
    ThudS16 size;
    ThudU8 shape;

    lead = (ThudS16)LEADING_MIDDLE(body);
    size = (ThudS16)THUD_SIZE_X(hero->puppet.map);
    if ((ThudU8)(lead ^ (lead - body->box.x + hero->from_x)) < (ThudU8)size) return 0;
    lead = (ThudS16)(body->vx < 0 ? lead + size : lead - size);
    shape = (ThudU8)thud_platformer_trait(hero, lead, THUD_LAST_Y(&body->box));
    return THICK_ON(shape, UPHILL(body));
}

/* To a body two cells wide or more, the cell beyond a top at a crest is a wall, where beyond a
 * one-way cell it would be more of the hill. So the body steps up on to it. */
static void step_over_crest(ThudPlatformer THUD_FAR *hero, const ThudBody THUD_FAR *body)
{
    ThudS16 edge;
    ThudS16 depth;
    ThudS16 y;

    edge = (ThudS16)(body->vx < 0 ? body->box.x : THUD_LAST_X(&body->box));
    depth = (ThudS16)THUD_IN_ROW(hero->puppet.map, THUD_FEET(&body->box));
    y = (ThudS16)(THUD_FEET(&body->box) - depth);
    if (!depth || (thud_platformer_trait(hero, edge, y) & THUD_RUNG) == 0) return;
    if (thud_platformer_trait(hero, edge, (ThudS16)(y - 1)) & THUD_RUNG) return;
    edge = (ThudS16)(body->vx < 0 ? THUD_MIDDLE_RIGHT(&body->box) : THUD_MIDDLE_LEFT(&body->box));
    if (!(thud_platformer_trait(hero, edge, y) & THUD_ANY_SLOPE)) return;
    if (!thud_puppet_shift(&hero->puppet, THUD_Y_SIDES, (ThudS16)-depth) &&
        !thud_puppet_shift(&hero->puppet, THUD_X_SIDES, (ThudS16)(body->vx < 0 ? -1 : 1)))
        hero->blocked = THUD_BOTTOM;
    else
        thud_puppet_shift(&hero->puppet, THUD_Y_SIDES, depth);
}

/* After a step off a top, holds the body to a slope that leads down from it. */
static void follow_slope(const ThudPlatformer THUD_FAR *hero, const ThudBody THUD_FAR *body)
{
    ThudU8 shape;

    if (!body->vx || body->slopes != THUD_SLOPES_FOLLOW) return;
    shape =
        (ThudU8)thud_platformer_trait(hero, (ThudS16)LEADING_MIDDLE(body), THUD_FEET(&body->box));
    if (THICK_ON(shape, UPHILL(body) ^ THUD_SLOPE_LEFT) &&
        (shape & THUD_ANY_SLOPE) != THUD_SLOPE_LOW)
        thud_puppet_shift(&hero->puppet, THUD_Y_SIDES,
                          (ThudS16)(THUD_SIZE_Y(hero->puppet.map) - 1U));
}
#endif

/* Whether a top in the row that starts at y would hold the body up. */
static ThudBool top_at(const ThudPlatformer THUD_FAR *hero, ThudS16 y)
{
    const ThudBox THUD_FAR *box;
    ThudS16 x;
    ThudU8 cols;

    if (!hero->settings->climb_speed) return 0;
    box = &hero->puppet.body->box;
    x = THUD_CELL_LEFT(hero->puppet.map, box->x);
    for (cols = THUD_COLS_OF(hero->puppet.map, box->x, box->w); cols; cols--) {
        if ((thud_platformer_trait(hero, x, y) & (THUD_RUNG | THUD_BOTTOM | THUD_ANY_SLOPE)) ==
                THUD_RUNG &&
            !(thud_platformer_trait(hero, x, (ThudS16)(y - 1)) & THUD_RUNG)) {
#if THUD_SLOPES
            if (!is_hill(hero, x, y))
#endif
                return 1;
        }
        x = (ThudS16)((ThudU16)x + THUD_SIZE_X(hero->puppet.map));
    }
    return 0;
}

/* Lifts the body back to the highest top that its feet passed in their last 1 to 127 pixels. */
static void land(ThudPlatformer THUD_FAR *hero, ThudS16 fallen)
{
    ThudBody THUD_FAR *body;
    ThudS16 feet;
    ThudS16 sunk; /* below the top of a row */

    body = hero->puppet.body;
    feet = THUD_FEET(&body->box);
    sunk = (ThudS16)(fallen - (ThudS16)THUD_IN_ROW(hero->puppet.map, fallen - feet));
    for (; sunk > 0; sunk = (ThudS16)(sunk - (ThudS16)THUD_SIZE_Y(hero->puppet.map))) {
        if (!top_at(hero, (ThudS16)(feet - sunk))) continue;
        if (thud_puppet_shift(&hero->puppet, THUD_Y_SIDES, (ThudS16)-sunk)) return;
        body->fy = 255;
        hero->perched = 1;
        hero->blocked = (ThudSides)(hero->blocked | THUD_BOTTOM);
        return;
    }
}

void thud_platformer_carried(ThudPlatformer THUD_FAR *hero) THUD_FOR_KERNEL
{
    ThudU8 fallen;

    fallen = (ThudU8)(THUD_FEET(&hero->puppet.body->box) - hero->feet);
    if (fallen && fallen <= THUD_FURTHEST_CARRY && hero->state != THUD_ON_LADDER)
        land(hero, fallen);
}

void thud_platformer_catch(ThudPlatformer THUD_FAR *hero) THUD_FOR_KERNEL
{
    const ThudBody THUD_FAR *body;
    const ThudMap *map;
    ThudS16 fallen;
#if THUD_SLOPES
    ThudS16 depth;
#endif

    body = hero->puppet.body;
    map = hero->puppet.map;
    if (body->vy <= 0) return;
#if THUD_SLOPES
    if ((hero->blocked & THUD_X_SIDES) && (hero->blocked & THUD_BOTTOM))
        step_over_crest(hero, body);
#endif
    fallen = (ThudS16)(body->box.y - hero->from_y);
    if (fallen < 0 && (map->level.wrapping_edges & THUD_BOTTOM) &&
        (ThudU16)(0U - (ThudU16)fallen) > (ThudU16)(map->height >> 1))
        fallen = (ThudS16)((ThudU16)fallen + map->height);
#if THUD_SLOPES
    if (left_crest(hero, body)) {
        depth = (ThudS16)(THUD_IN_ROW(map, THUD_LAST_Y(&body->box)) + 1U);
        if (depth > fallen) fallen = depth;
    }
#endif
    if (fallen > 0 && fallen <= THUD_LONGEST_LEG) land(hero, fallen);
}

/* It goes along first, and falls only if that takes it off the top. */
ThudSides thud_platformer_perch(ThudPlatformer THUD_FAR *hero) THUD_FOR_KERNEL
{
    ThudBody THUD_FAR *body;
    ThudFix held_back;
    ThudSides blocked;

    body = hero->puppet.body;
    hero->perched = 0;
    held_back = body->vy;
    if (held_back <= 0) return thud_puppet_move(&hero->puppet);
    body->vy = 0;
    blocked = thud_puppet_move(&hero->puppet);
    body->vy = held_back;
    if (!THUD_IN_ROW(hero->puppet.map, THUD_FEET(&body->box))) {
        if (top_at(hero, THUD_FEET(&body->box))) {
            body->fy = 255;
            hero->perched = 1;
            return (ThudSides)(blocked | THUD_BOTTOM);
        }
#if THUD_SLOPES
        follow_slope(hero, body);
#endif
    }
    held_back = body->vx;
    body->vx = 0;
    blocked = (ThudSides)(blocked | thud_puppet_move(&hero->puppet));
    body->vx = held_back;
    return blocked;
}

#endif
