/* One actor's move along one axis, and every move that follows from it.
 *
 * All of them go the same way. Each actor that is involved joins a list and owes some pixels. One
 * that owes slides up to the next actor in its way, and then either hands the debt to that actor
 * and waits, or is stuck. No two ever overlap on the way, unless a driven actor crushes one. */
#include "thud_actor.h"

#if !THUD_KERNEL_ACTOR_SHOVE

#define MARK(actor, mark) ((actor)->marks = (ThudU8)((actor)->marks | (mark)))

typedef struct Shove {
    ThudLook look;
    ThudActor THUD_FAR *moving;
    const ThudMap *map;
    ThudBool forced; /* it began with a driven actor, so anything that can move must */
} Shove;

static void enlist(Shove *shove, ThudActor THUD_FAR *actor)
{
    if (actor->marks) return;
    actor->marks = THUD_LISTED;
    if (shove->moving && actor->body->ledges) {
        actor->marks = THUD_LISTED | THUD_WARY;
        actor->body->ledges = THUD_LEDGES_FALL;
    }
    actor->moved = 0;
    actor->next_moving = shove->moving;
    shove->moving = actor;
}

static ThudBool may_push(const Shove *shove, const ThudActor THUD_FAR *actor,
                         const ThudActor THUD_FAR *other)
{
    if ((other->role & THUD_DRIVEN) || (other->marks & THUD_STUCK)) return 0;
    if (shove->forced || other->owed || (shove->look.side == THUD_TOP && THUD_CARRIER(actor)))
        return 1;
    if (!(actor->role & THUD_PUSHES) || (other->role & THUD_PUSHABLE) == 0) return 0;
    return (shove->look.side & THUD_X_SIDES) || (other->role & THUD_CARRIES) == 0;
}

/* Given the first actor that is flush ahead, returns which must move before this one can: null if
 * it is stuck, and itself if it is driven and has crushed all that are left. Of a stack it is the
 * lowest, which takes the rest along. */
static ThudActor THUD_FAR *make_way(const Shove *shove, ThudActor THUD_FAR *actor,
                                    ThudActor THUD_FAR *other)
{
    ThudActor THUD_FAR *first;
    ThudSides side;

    side = shove->look.side;
    first = actor;
    for (;;) {
        if (may_push(shove, actor, other)) {
            if (first == actor || (ThudS16)(other->body->box.y - first->body->box.y) >= 0)
                first = other;
        } else if (!(actor->role & THUD_DRIVEN)) {
            return 0;
        } else if ((actor->role & THUD_SOLID) == THUD_SOLID) {
            other->crushed = (ThudSides)(other->crushed | side);
        }
        other = thud_actor_next_touching(actor, side, other);
        if (!other) break;
    }
    if (!(actor->role & THUD_DRIVEN) && thud_body_slide(actor->body, shove->map, side, 0)) return 0;
    return first;
}

/* A rider on two carriers goes sideways only with the first. */
static void mark_riders(Shove *shove, const ThudActor THUD_FAR *actor)
{
    ThudActor THUD_FAR *rider;

    for (rider = 0;;) {
        rider = thud_actor_next_touching(actor, THUD_TOP, rider);
        if (!rider) break;
        if ((rider->role & THUD_DRIVEN) || (rider->marks & THUD_STUCK)) continue;
        if (shove->look.side != THUD_BOTTOM && thud_actor_touching(rider, THUD_BOTTOM) != actor)
            continue;
        enlist(shove, rider);
        MARK(rider, THUD_RIDING);
    }
}

/* A rider that was also pushed has that much less to make up. */
static void charge_riders(const Shove *shove, const ThudActor THUD_FAR *actor, ThudU8 distance)
{
    ThudActor THUD_FAR *rider;
    ThudU8 reached;
    ThudU8 behind;

    for (rider = shove->moving; rider; rider = rider->next_moving) {
        if (!(rider->marks & THUD_RIDING)) continue;
        rider->marks = (ThudU8)(rider->marks ^ THUD_RIDING);
        reached = (ThudU8)(rider->moved + rider->owed);
        if (reached >= actor->moved) continue;
        behind = (ThudU8)(actor->moved - reached);
        if (behind > distance) behind = distance;
        rider->owed = (ThudU8)(rider->owed + behind);
    }
}

/* Moves an actor that has no other in its way. Returns how far the map let it go. */
static ThudU8 slide(const Shove *shove, ThudActor THUD_FAR *actor, ThudU8 distance)
{
    ThudBody THUD_FAR *body;
    ThudS16 x;
    ThudS16 y;
    ThudSides side;
    ThudU8 gone;

    body = actor->body;
    side = shove->look.side;
    if (actor->role & THUD_DRIVEN) {
        thud_body_glide(body, side, distance);
        return distance;
    }
#if THUD_SLOPES
    if (side & THUD_X_SIDES) {
        gone = thud_actor_step(actor, (ThudU8)(side | shove->forced), distance);
        if (gone == THUD_STEPPED) return 1;
        if (gone == THUD_STOPPED) {
            MARK(actor, THUD_STUCK);
            return 0;
        }
    }
#endif
    x = body->box.x;
    y = body->box.y;
    gone = distance;
    if (thud_body_slide(body, shove->map, side, distance)) {
        MARK(actor, THUD_STUCK);
        gone = (ThudU8)(side & THUD_X_SIDES ? body->box.x - x : body->box.y - y);
        if (side & THUD_BACK_SIDES) gone = (ThudU8)(0U - gone);
        if (gone > distance) gone = 0; /* it crossed an edge that wraps */
    }
    return gone;
}

/* Pays some of what an actor owes. Returns an actor that must go first, or null. */
static ThudActor THUD_FAR *advance(Shove *shove, ThudActor THUD_FAR *actor)
{
    ThudActor THUD_FAR *other;
    ThudU8 distance;

    shove->look.gap = (ThudU8)(actor->owed > THUD_LONGEST_LEG ? THUD_LONGEST_LEG : actor->owed);
    shove->look.from = actor->solids->first;
    other = thud_actor_ahead(actor, &shove->look);
    distance = shove->look.gap;
    if (!distance) {
#if THUD_SLOPES
        if (!thud_actor_meets(actor, shove->look.side, other))
            other = thud_actor_next_touching(actor, shove->look.side, other);
#endif
        other = other ? make_way(shove, actor, other) : actor;
        if (!other) {
            MARK(actor, THUD_STUCK);
            actor->owed = 0;
            return 0;
        }
        if (other != actor) {
            enlist(shove, other);
            if (!other->owed) other->owed = actor->owed;
            return other;
        }
        distance = 1;
    }
    if (THUD_CARRIER(actor) && shove->look.side != THUD_TOP) mark_riders(shove, actor);
    distance = slide(shove, actor, distance);
    actor->moved = (ThudU8)(actor->moved + distance);
    actor->owed = (ThudU8)(actor->marks & THUD_STUCK ? 0 : actor->owed - distance);
    if (THUD_CARRIER(actor)) charge_riders(shove, actor, distance);
    return 0;
}

ThudSides thud_actor_shove(ThudActor THUD_FAR *actor, ThudSides side, ThudU8 distance)
{
    Shove shove;
    ThudActor THUD_FAR *next;

    shove.look.side = side;
    shove.moving = 0;
    shove.map = actor->solids->map;
    shove.forced = (ThudBool)(actor->role & THUD_DRIVEN);

    /* One that the map blocked last time probably still is, and then no other actor matters. */
    if (!shove.forced && (actor->body->state & side)) {
        if (side == THUD_BOTTOM && THUD_REMEMBERS(actor->body, shove.map) != 0) return side;
        if (thud_body_slide(actor->body, shove.map, side, 0)) return side;
    }
    if (!distance) {
        if (shove.forced) return 0;
        next = thud_actor_touching(actor, side);
        if (next) return (ThudSides)(make_way(&shove, actor, next) ? 0 : side);
        slide(&shove, actor, 0);
        if (!actor->marks) side = 0;
        actor->marks = 0;
        return side;
    }

    enlist(&shove, actor);
    actor->owed = distance;
    next = actor;
    for (;;) {
        next = advance(&shove, next);
        if (!next)
            for (next = shove.moving; next && !next->owed;) next = next->next_moving;
        if (!next) break;
    }

    if (!(actor->marks & THUD_STUCK)) side = 0;
    for (next = shove.moving; next; next = next->next_moving) {
        if (next->marks & THUD_WARY) next->body->ledges = THUD_LEDGES_STOP;
        next->marks = 0;
    }
    return side;
}

#endif
