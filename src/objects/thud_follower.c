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

static ThudU16 measure(ThudFollower THUD_FAR *follower, ThudS16 from, ThudS16 to, ThudSides back)
{
    ThudU16 span;

    span = (ThudU16)((ThudU16)to - (ThudU16)from);
    if (to < from) {
        follower->flags = (ThudU8)(follower->flags | back);
        span = (ThudU16)(0U - span);
    }
    if (span > follower->length) follower->length = span;
    return span;
}

static void begin_leg(ThudFollower THUD_FAR *follower)
{
    const ThudWaypoint THUD_ROM *to;

    to = follower->points + follower->next;
    follower->length = to->length;
    if (!(follower->flags & THUD_FOLLOWER_RETURNING))
        follower->length = follower->points[follower->passed].length;
    follower->flags = (ThudU8)(follower->flags & ~THUD_ALL_SIDES);
    follower->span_x = measure(follower, follower->x, to->x, THUD_LEFT);
    follower->span_y = measure(follower, follower->y, to->y, THUD_TOP);
    follower->left = follower->length;
    follower->due_x = (ThudU16)(follower->length >> 1);
    follower->due_y = follower->due_x;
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

static void advance(ThudFollower THUD_FAR *follower)
{
    if (follower->due_x < follower->span_x) {
        follower->due_x = (ThudU16)(follower->due_x + follower->length);
        follower->x = (ThudS16)(follower->x + (follower->flags & THUD_LEFT ? -1 : 1));
    }
    follower->due_x = (ThudU16)(follower->due_x - follower->span_x);
    if (follower->due_y < follower->span_y) {
        follower->due_y = (ThudU16)(follower->due_y + follower->length);
        follower->y = (ThudS16)(follower->y + (follower->flags & THUD_TOP ? -1 : 1));
    }
    follower->due_y = (ThudU16)(follower->due_y - follower->span_y);
    follower->left--;
}

ThudBool thud_follower_step(ThudFollower THUD_FAR *follower)
{
    ThudU16 travel;
    ThudU8 pixels;
    ThudBool reached;

    THUD_ASSERT(follower->speed >= 0 && follower->speed <= 64 * THUD_FIX_ONE,
                "a follower's speed is 0 to 64 px");
    if (follower->waiting) {
        follower->waiting = (ThudU8)(follower->waiting - 1);
        return 0;
    }
    travel = (ThudU16)((ThudU16)follower->speed + follower->fraction);
    follower->fraction = (ThudU8)travel;
    reached = 0;
    for (pixels = (ThudU8)(travel >> 8); pixels && follower->left; pixels--) {
        advance(follower);
        if (follower->left) continue;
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
