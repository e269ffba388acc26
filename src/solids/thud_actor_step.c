/* One pixel sideways among slopes. The map raises or lowers the body as it does any other. This
 * adds what the map cannot see: floors and ceilings that are actors, and the load on the body's
 * head. */
#include "thud_actor.h"

#if THUD_SLOPES && !THUD_KERNEL_ACTOR_SLOPES

#define HALF_WAY(map) ((ThudS16)(THUD_SIZE_X(map) / 2U + 1U))
#define SET_MARKS(actor, bits) ((actor)->marks = (ThudU8)(bits))

static ThudSides press(const ThudActor THUD_FAR *actor, ThudSides side)
{
    return thud_body_slide(actor->body, actor->solids->map, side, 0);
}

static ThudSides inch(const ThudActor THUD_FAR *actor, ThudSides side)
{
    return thud_body_slide(actor->body, actor->solids->map, side, 1);
}

static ThudBool grounded(const ThudActor THUD_FAR *actor)
{
    return press(actor, THUD_BOTTOM) || thud_actor_touching(actor, THUD_BOTTOM) != 0;
}

/* Whether the middle of the feet or of the head could meet a slope on the way. */
static ThudBool slope_ahead(const ThudActor THUD_FAR *actor, ThudU8 way, ThudU8 distance)
{
    const ThudBody THUD_FAR *body;
    const ThudMap *map;
    ThudS16 x;
    ThudS16 col;
    ThudS16 row;

    body = actor->body;
    map = actor->solids->map;
    x = THUD_MIDDLE_LEFT(&body->box);
    if (way & THUD_LEFT) x = (ThudS16)(x - (ThudS16)distance);
    for (col = THUD_COL(map, x); col <= THUD_COL(map, x + (ThudS16)distance + 1); col++)
        for (row = THUD_ROW(map, THUD_LAST_Y(&body->box) + 1); row >= THUD_ROW(map, body->box.y);
             row--)
            if (thud_shape(map, col, row, body->passes) & THUD_ANY_SLOPE) return 1;
    return 0;
}

/* If the middle is about to leave the thick end of a slope under the feet, or for THUD_TOP over the
 * head, and a solid lies beyond it: the pixels that the body must give way by. Otherwise 0. */
static ThudU8 step_to_solid(const ThudActor THUD_FAR *actor, ThudSides side, ThudSides end)
{
    ThudBox THUD_FAR *box;
    const ThudMap *map;
    ThudS16 middle;
    ThudS16 x;
    ThudS16 y;
    ThudU8 w;
    ThudU8 shape;
    ThudU8 depth;

    box = &actor->body->box;
    map = actor->solids->map;
    middle = side == THUD_LEFT ? THUD_MIDDLE_LEFT(box) : THUD_MIDDLE_RIGHT(box);
    if (THUD_IN_COL(map, side == THUD_LEFT ? middle : ~middle)) return 0;
    y = end == THUD_TOP ? box->y : THUD_LAST_Y(box);
    shape = thud_shape(map, THUD_COL(map, middle), THUD_ROW(map, y), actor->body->passes);
    if (side == THUD_LEFT) shape ^= THUD_SLOPE_LEFT;
    if (end == THUD_TOP) shape ^= THUD_SLOPE_CEILING;
    if (!(shape & THUD_ANY_SLOPE) || (shape & (THUD_SLOPE_LEFT | THUD_SLOPE_CEILING))) return 0;
    depth = (ThudU8)(THUD_IN_ROW(map, end == THUD_TOP ? ~y : y) + 1U);
    middle = (ThudS16)(side == THUD_LEFT ? middle - HALF_WAY(map) : middle + HALF_WAY(map));
    if (thud_shape(map, THUD_COL(map, middle), THUD_ROW(map, y), actor->body->passes)) return 0;

    /* Feels for its face with a sliver of the box, half way across the next cell. */
    x = box->x;
    y = box->y;
    w = box->w;
    box->x = middle;
    box->w = 1;
    for (; depth; depth--) {
        box->y = (ThudS16)(end == THUD_TOP ? y + (ThudS16)depth : y - (ThudS16)depth);
        if (thud_actor_touching(actor, end)) break;
    }
    box->x = x;
    box->y = y;
    box->w = w;
    return depth;
}

/* Whether the body could step on to any solid that the slope leads to. */
static ThudBool mount(const ThudActor THUD_FAR *actor, ThudSides side, ThudSides end)
{
    ThudU8 depth;

    depth = step_to_solid(actor, side, end);
    if (!depth) return 1;
    return actor->body->slopes != THUD_SLOPES_STOP &&
           !thud_body_slide(actor->body, actor->solids->map, (ThudSides)(end ^ THUD_Y_SIDES),
                            depth);
}

/* Raises by a pixel all that rests on the actor, from the top down. Returns zero if any cannot. */
static ThudBool raise_load(const ThudActor THUD_FAR *actor, ThudU8 forced)
{
    const ThudActor THUD_FAR *top;
    const ThudActor THUD_FAR *above;

    top = actor;
    for (;;) {
        above = thud_actor_touching(top, THUD_TOP);
        if (above) {
            if ((above->role & THUD_DRIVEN) || (!forced && !THUD_CARRIER(top))) return 0;
            top = above;
        } else {
            if (top == actor) return 1;
            if (inch(top, THUD_TOP)) return 0;
            top = actor;
        }
    }
}

static void mark_load(const ThudActor THUD_FAR *actor)
{
    ThudActor THUD_FAR *rider;

    if (!THUD_CARRIER(actor)) return;
    rider = 0;
    while ((rider = thud_actor_next_touching(actor, THUD_TOP, rider)) != 0)
        if (!(rider->role & THUD_DRIVEN)) SET_MARKS(rider, rider->marks | THUD_SINKING);
}

/* Lowers the actor's box by a pixel, and all that it carries. */
static void sink(const ThudActor THUD_FAR *actor)
{
    ThudActor THUD_FAR *rider;

    mark_load(actor);
    actor->body->box.y++;
    rider = actor->solids->first;
    while (rider) {
        if (!(rider->marks & THUD_SINKING)) {
            rider = rider->next;
            continue;
        }
        SET_MARKS(rider, rider->marks ^ THUD_SINKING);
        if (!thud_actor_touching(rider, THUD_BOTTOM)) {
            mark_load(rider);
            inch(rider, THUD_BOTTOM);
        }
        rider = actor->solids->first;
    }
}

/* Keeps a body that has just stepped on the ground, if that is within one step of a slope. */
static void hold(const ThudActor THUD_FAR *actor)
{
    ThudBody THUD_FAR *body;
    ThudS16 y;
    ThudU8 reach;

    body = actor->body;
    y = body->box.y;
    for (reach = (ThudU8)(1U << THUD_STEEPNESS(actor->solids->map)); reach; reach--)
        if (thud_actor_touching(actor, THUD_BOTTOM) || inch(actor, THUD_BOTTOM)) return;
    if (grounded(actor)) return;
    body->box.y = y;
    THUD_FORGET(body);
    press(actor, THUD_BOTTOM); /* for its zones */
}

ThudU8 thud_actor_step(ThudActor THUD_FAR *actor, ThudU8 way, ThudU8 distance) THUD_FOR_KERNEL
{
    ThudBody THUD_FAR *body;
    ThudS16 x;
    ThudS16 y;
    ThudS16 new_x;
    ThudS16 new_y;
    ThudFix vy;
    ThudSides side;
    ThudU8 forced;
    ThudBool held;
    ThudBool clear;

    if (!distance && THUD_CARRIER(actor)) return THUD_NO_SLOPE; /* a trial would shift its load */
    if (!slope_ahead(actor, way, (ThudU8)(distance ? distance : 1))) return THUD_NO_SLOPE;
    body = actor->body;
    side = (ThudSides)(way & THUD_X_SIDES);
    forced = (ThudU8)(way & THUD_DRIVEN);
    x = body->box.x;
    y = body->box.y;
    vy = body->vy;

    /* A block belongs to a top-down game, where nothing is ground. */
    held = distance && vy >= 0 && body->slopes == THUD_SLOPES_FOLLOW &&
           (actor->role & (THUD_PUSHABLE | THUD_CARRIES)) != THUD_PUSHABLE && grounded(actor);
    body->vy = -1; /* or the map would hold it to a slope that lies under a solid */
    clear = mount(actor, side, THUD_BOTTOM) && mount(actor, side, THUD_TOP) && !inch(actor, side);
    body->vy = vy;
    new_x = body->box.x;
    new_y = body->box.y;

    /* The same change of height again, among the actors that are by either column. */
    for (body->box.y = y; clear && body->box.y != new_y;) {
        body->box.x = x;
        if (new_y < y) {
            clear = raise_load(actor, forced);
            body->box.x = new_x;
            clear = clear && raise_load(actor, forced);
            body->box.y--;
        } else {
            clear = thud_actor_touching(actor, THUD_BOTTOM) == 0;
            body->box.x = new_x;
            clear = clear && thud_actor_touching(actor, THUD_BOTTOM) == 0;
            body->box.y++;
        }
    }
    if (!clear || distance == 0) {
        body->box.x = x;
        body->box.y = y;
        THUD_FORGET(body);
        press(actor, THUD_BOTTOM); /* for its zones */
        return (ThudU8)(clear ? THUD_STEPPED : THUD_STOPPED);
    }
    if (held && new_y == y) hold(actor);
    new_y = body->box.y;
    if (new_y > y && THUD_CARRIER(actor)) {
        body->box.x = x;
        for (body->box.y = y; body->box.y != new_y;) sink(actor);
        body->box.x = new_x;
    }
    return THUD_STEPPED;
}

#endif
