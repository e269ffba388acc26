/* One pixel sideways among slopes. The map raises or lowers the body as it does any other. This
 * adds what the map cannot see: floors and ceilings that are actors, and the load on the body's
 * head. */
#include "thud_actor.h"

#if THUD_SLOPES && !THUD_KERNEL_ACTOR_SLOPES

#define HALF_WAY(map) ((ThudS16)(THUD_SIZE_X(map) / 2U + 1U))
#define REACH(actor) ((ThudU8)(1U << THUD_STEEPNESS((actor)->solids->map)))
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
    return thud_actor_touching(actor, THUD_BOTTOM) != 0 || press(actor, THUD_BOTTOM) != 0;
}

ThudBool thud_actor_slope_ahead(const ThudActor THUD_FAR *actor, ThudU8 way,
                                ThudU8 distance) THUD_FOR_KERNEL
{
    const ThudBody THUD_FAR *body;
    const ThudMap *map;
    ThudS16 x;
    ThudS16 col;
    ThudS16 row;
    ThudS16 top_row;

    body = actor->body;
    map = actor->solids->map;
    top_row = THUD_ROW(map, body->box.y);
    if (distance < body->box.w >> 1 && THUD_CLEAR_OF_SLOPES(body) && THUD_REMEMBERS(body, map) != 0)
        top_row = (ThudS16)(THUD_ROW(map, THUD_LAST_Y(&body->box)) + 1);
    x = THUD_MIDDLE_LEFT(&body->box);
    if (way & THUD_LEFT) x = (ThudS16)(x - (ThudS16)distance);
    for (col = THUD_COL(map, x); col <= THUD_COL(map, x + (ThudS16)distance + 1); col++)
        for (row = THUD_ROW(map, THUD_LAST_Y(&body->box) + 1); row >= top_row; row--)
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
    for (rider = 0;;) {
        rider = thud_actor_next_touching(actor, THUD_TOP, rider);
        if (!rider) return;
        if (!(rider->role & THUD_DRIVEN)) SET_MARKS(rider, rider->marks | THUD_SINKING);
    }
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

static void put_back(const ThudActor THUD_FAR *actor, ThudS16 x, ThudS16 y)
{
    actor->body->box.x = x;
    actor->body->box.y = y;
    THUD_FORGET(actor->body);
    press(actor, THUD_BOTTOM); /* for its zones */
}

/* Keeps a body that has just stepped on the ground, if that is within one step of a slope. */
static void hold(const ThudActor THUD_FAR *actor)
{
    ThudS16 y;
    ThudU8 reach;

    y = actor->body->box.y;
    for (reach = REACH(actor); reach; reach--)
        if (thud_actor_touching(actor, THUD_BOTTOM) || inch(actor, THUD_BOTTOM)) return;
    if (!grounded(actor)) put_back(actor, actor->body->box.x, y);
}

/* Whether an actor is under the feet, or no more than one step of a slope below them. */
static ThudBool floor_near(const ThudActor THUD_FAR *actor)
{
    ThudS16 y;
    ThudU8 depth;
    ThudBool found;

    y = actor->body->box.y;
    found = 0;
    for (depth = 0; !found && depth <= REACH(actor); depth++) {
        actor->body->box.y = (ThudS16)(y + (ThudS16)depth);
        found = thud_actor_touching(actor, THUD_BOTTOM) != 0;
    }
    actor->body->box.y = y;
    return found;
}

/* Makes the change of height from x, y again, among the actors that are by either column. Returns
 * zero, with the box anywhere, if one of them is in the way. */
static ThudBool retrace(const ThudActor THUD_FAR *actor, ThudS16 x, ThudS16 y, ThudU8 forced)
{
    ThudBox THUD_FAR *box;
    ThudS16 new_x;
    ThudS16 new_y;
    ThudU8 column;

    box = &actor->body->box;
    new_x = box->x;
    new_y = box->y;
    for (box->y = y; box->y != new_y; box->y = (ThudS16)(new_y < y ? box->y - 1 : box->y + 1)) {
        for (column = 0; column < 2; column++) {
            box->x = column ? new_x : x;
            if (new_y < y ? raise_load(actor, forced) == 0
                          : thud_actor_touching(actor, THUD_BOTTOM) != 0)
                return 0;
        }
    }
    return 1;
}

/* The step itself. Unless `loose`, the map may hold the body to a slope. */
static ThudBool tread(const ThudActor THUD_FAR *actor, ThudU8 way, ThudBool loose)
{
    ThudBody THUD_FAR *body;
    ThudS16 x;
    ThudS16 y;
    ThudFix vy;
    ThudSides side;
    ThudBool clear;

    body = actor->body;
    side = (ThudSides)(way & THUD_X_SIDES);
    x = body->box.x;
    y = body->box.y;
    vy = body->vy;
    if (loose) body->vy = -1;
    clear = mount(actor, side, THUD_BOTTOM) && mount(actor, side, THUD_TOP) && !inch(actor, side);
    body->vy = vy;
    if (clear && retrace(actor, x, y, (ThudU8)(way & THUD_DRIVEN))) return 1;
    if (clear || body->box.y != y) put_back(actor, x, y);
    return 0;
}

ThudU8 thud_actor_step(ThudActor THUD_FAR *actor, ThudU8 way, ThudU8 distance) THUD_FOR_KERNEL
{
    ThudBody THUD_FAR *body;
    ThudS16 x;
    ThudS16 y;
    ThudS16 new_x;
    ThudS16 new_y;
    ThudBool loose;
    ThudBool held;

    if (!distance && THUD_CARRIER(actor)) return THUD_NO_SLOPE; /* a trial would shift its load */
    if (!thud_actor_slope_ahead(actor, way, (ThudU8)(distance ? distance : 1)))
        return THUD_NO_SLOPE;
    body = actor->body;
    x = body->box.x;
    y = body->box.y;

    /* A block belongs to a top-down game, where nothing is ground. */
    loose = body->vy < 0 || body->slopes != THUD_SLOPES_FOLLOW ||
            (actor->role & (THUD_PUSHABLE | THUD_CARRIES)) == THUD_PUSHABLE;
    held = 0;
    if (!loose && floor_near(actor)) {
        loose = 1;
        held = grounded(actor);
    }

    /* The map may have held it to a slope that lies under a solid. */
    if (!tread(actor, way, loose) && (loose || tread(actor, way, 1) == 0)) return THUD_STOPPED;
    if (!distance) {
        put_back(actor, x, y);
        return THUD_STEPPED;
    }
    if (held && body->box.y == y) hold(actor);
    new_x = body->box.x;
    new_y = body->box.y;
    if (new_y > y && THUD_CARRIER(actor)) {
        body->box.x = x;
        for (body->box.y = y; body->box.y != new_y;) sink(actor);
        body->box.x = new_x;
    }
    return THUD_STEPPED;
}

#endif
