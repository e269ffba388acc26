/* A leg is `length` steps, and Bresenham's rule shares its width and height among them. So the
 * speed is the same at any angle, and the last step lands on the waypoint. */
#include "thud_follower.h"

#include "thud_memory.h"

/* Chooses the waypoint after the one just reached. Returns zero at the end of a single trip. */
static ThudBool choose_next(ThudFollower THUD_FAR *follower)
{
    ThudU8 at;

    at = follower->passed;
    if (at == 0) follower->flags = (ThudU8)(follower->flags & ~THUD_FOLLOWER_RETURNING);
    if (at == follower->last) {
        if (follower->mode == THUD_PATH_ONCE || at == 0) return 0;
        if (follower->mode == THUD_PATH_LOOP) {
            follower->next = 0;
            return 1;
        }
        follower->flags = (ThudU8)(follower->flags | THUD_FOLLOWER_RETURNING);
    }
    follower->next = (ThudU8)(follower->flags & THUD_FOLLOWER_RETURNING ? at - 1 : at + 1);
    return 1;
}

static void measure(ThudStride THUD_FAR *stride, ThudS16 from, ThudS16 to)
{
    stride->span = (ThudU16)((ThudU16)to - (ThudU16)from);
    stride->way = 0;
    if (to > from) stride->way = 1;
    if (to >= from) return;
    stride->way = 0xFF;
    stride->span = (ThudU16)(0U - stride->span);
}

static void begin_leg(ThudFollower THUD_FAR *follower)
{
    const ThudWaypoint THUD_ROM *from;
    const ThudWaypoint THUD_ROM *to;
    ThudU16 length;

    from = follower->points + follower->passed;
    to = follower->points + follower->next;
    measure(&follower->across, from->x, to->x);
    measure(&follower->down, from->y, to->y);
    length = 0;
    if (follower->across.span && follower->down.span)
        length = follower->flags & THUD_FOLLOWER_RETURNING ? to->length : from->length;
    if (follower->across.span > length) length = follower->across.span;
    if (follower->down.span > length) length = follower->down.span;
    follower->left = length;
    follower->across.length = length;
    follower->down.length = length;
    length >>= 1;
    follower->across.due = length;
    follower->down.due = length;
}

/* Takes `next` as reached, and with it any waypoints after it that are in the same place. A path
 * that is all in one place leaves no leg to follow. */
static void arrive(ThudFollower THUD_FAR *follower)
{
    ThudU16 tries;
    ThudU8 wait;

    for (tries = (ThudU16)(2U * follower->last + 1U); tries && !follower->left; tries--) {
        follower->passed = follower->next;
        wait = follower->corner_wait;
        if (!follower->passed) wait = follower->end_wait;
        if (follower->passed == follower->last && follower->mode != THUD_PATH_LOOP)
            wait = follower->end_wait;
        if (wait > follower->waiting) follower->waiting = wait;
        if (!choose_next(follower)) return;
        begin_leg(follower);
    }
}

void thud_follower_init(ThudFollower THUD_FAR *follower, const ThudWaypoint THUD_ROM *points,
                        ThudU8 count, ThudU8 mode, ThudFix speed, ThudU8 end_wait)
{
    THUD_ASSERT(count && mode <= THUD_PATH_ONCE, "a path needs a waypoint and a THUD_PATH_ mode");
    THUD_ASSERT_MAPPED(points, "thud_follower_init: the path");
    thud_zero(follower, sizeof *follower);
    follower->points = points;
    follower->last = (ThudU8)(count - 1);
    follower->mode = mode;
    follower->speed = speed;
    follower->x = points->x;
    follower->y = points->y;
    arrive(follower);
    follower->end_wait = end_wait;
}

static void advance(ThudStride THUD_FAR *stride)
{
    ThudU16 due;

    due = stride->due;
    if (due < stride->span) {
        due = (ThudU16)(due + stride->length);
        stride->moved = (ThudU8)(stride->moved + stride->way);
    }
    stride->due = (ThudU16)(due - stride->span);
}

/* It works in bytes where it can, which halves its cost on an 8-bit CPU. */
static ThudBool travel(ThudFollower THUD_FAR *follower, ThudU8 pixels)
{
    ThudBool reached;

    for (reached = 0; pixels && follower->left; pixels--) {
        if (follower->across.way) advance(&follower->across);
        if (follower->down.way) advance(&follower->down);
        if (--follower->left) continue;
        reached = 1;
        arrive(follower);
        if (follower->waiting) {
            /* It starts again from rest, so that every lap takes the same number of frames. */
            follower->fraction = 0;
            break;
        }
    }
    return reached;
}

ThudBool thud_follower_step(ThudFollower THUD_FAR *follower)
{
    ThudU16 distance;
    ThudS8 moved;
    ThudBool reached;

    THUD_ASSERT(follower->speed >= 0 && follower->speed <= 64 * THUD_FIX_ONE,
                "a follower's speed is 0 to 64 px");
    follower->across.moved = 0;
    follower->down.moved = 0;
    if (follower->waiting) {
        follower->waiting = (ThudU8)(follower->waiting - 1);
        return 0;
    }
    distance = (ThudU16)((ThudU16)follower->speed + follower->fraction);
    follower->fraction = (ThudU8)distance;
    reached = travel(follower, (ThudU8)(distance >> 8));
    moved = (ThudS8)follower->across.moved;
    if (moved) follower->x = (ThudS16)(follower->x + moved);
    moved = (ThudS8)follower->down.moved;
    if (moved) follower->y = (ThudS16)(follower->y + moved);
    return reached;
}
