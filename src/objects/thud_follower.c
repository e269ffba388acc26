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

/* Returns the stride's span. */
static ThudU16 measure(ThudStride THUD_FAR *stride, ThudS16 from, ThudS16 to)
{
    ThudU16 span;
    ThudU8 way;

    span = (ThudU16)((ThudU16)to - (ThudU16)from);
    way = 0;
    if (span != 0) {
        way = 1;
        if (to < from) {
            way = 0xFF;
            span = (ThudU16)(0U - span);
        }
    }
    stride->way = way;
    stride->span = span;
    return span;
}

static void share(ThudStride THUD_FAR *stride, ThudU16 length)
{
    stride->length = length;
    stride->due = (ThudU16)(length >> 1);
}

/* Returns its length. */
static ThudU16 begin_leg(ThudFollower THUD_FAR *follower)
{
    const ThudWaypoint THUD_ROM *from;
    const ThudWaypoint THUD_ROM *to;
    ThudU16 across, down, length;

    from = follower->points + follower->passed;
    to = follower->points + follower->next;
    across = measure(&follower->across, from->x, to->x);
    down = measure(&follower->down, from->y, to->y);
    length = 0;
    if (across && down)
        length = follower->flags & THUD_FOLLOWER_RETURNING ? to->length : from->length;
    if (across > length) length = across;
    if (down > length) length = down;
    follower->left = length;
    share(&follower->across, length);
    share(&follower->down, length);
    return length;
}

static ThudU8 wait_at(const ThudFollower THUD_FAR *follower, ThudU8 at)
{
    if (at != 0 && at != follower->last) return follower->corner_wait;
    if (at != 0 && follower->mode == THUD_PATH_LOOP) return follower->corner_wait;
    return follower->end_wait;
}

/* It starts again from rest, so that every lap takes the same number of frames. */
static void rest(ThudFollower THUD_FAR *follower, ThudU8 frames)
{
    if (frames <= follower->waiting) return;
    follower->waiting = frames;
    follower->fraction = 0;
}

void thud_follower_arrive(ThudFollower THUD_FAR *follower) THUD_FOR_KERNEL
{
    ThudU16 tries;
    ThudU8 at;

    for (tries = (ThudU16)(2U * follower->last + 1U); tries; tries--) {
        at = follower->next;
        follower->passed = at;
        rest(follower, wait_at(follower, at));
        if (choose_next(follower) == 0 || begin_leg(follower) != 0) return;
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
    thud_follower_arrive(follower);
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
        thud_follower_arrive(follower);
        if (follower->waiting) break;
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
