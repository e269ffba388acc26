/* t900cc reads a field through a pointer at five times the cost of a local, and a call costs as
 * much as a test. So each function reads a field once, and does its own arithmetic. */
#include "ngpc_aabb/ngpc_aabb.h"

/* Coordinates are unsigned here. Their differences wrap, which is exact because no box does. Under
 * t900cc, a cast on a right operand costs a third more, and so does a != b for LESS(a, b). */
#define SIGN 0x8000U
#define LESS(a, b) ((u16)((u16)(a) - (b)))
#define PLUS(a, b) ((u16)((u16)(a) + (b)))
#define TIMES(a, b) ((u16)((unsigned)(a) * (b)))
#define OVER(a, b) ((u16)((a) / (b)))

#define X_SIDES (COL_LEFT | COL_RIGHT)
#define Y_SIDES (COL_TOP | COL_BOTTOM)
#define NO_WAY 0xFFFFU
#define LONGEST_WAY 0x7FFFU
#define SHORT_WAY 256U
#define MOST_NEARBY 6

/* Goes to `miss` unless a and b, if both have a size, meet on one axis. */
#define MEET(at, size)                                                                             \
    apart = (u16)a->at;                                                                            \
    MEET_FROM(apart, at, size)
#define MEET_FROM(from, at, size)                                                                  \
    apart = LESS(b->at, from);                                                                     \
    if (apart < SIGN) {                                                                            \
        if (apart >= a->size) goto miss;                                                           \
    } else if (LESS(0, apart) >= b->size)                                                          \
    goto miss

u8 ngpc_rect_overlap(const NgpcRect *a, const NgpcRect *b)
{
    u16 apart;

    MEET(x, w);
    MEET(y, h);
    if (a->w && a->h && b->w && b->h) return 1;
miss:
    return 0;
}

u8 ngpc_rect_contains(const NgpcRect *r, s16 px, s16 py)
{
    if (px < r->x) return 0;
    if (LESS(px, r->x) >= r->w) return 0;
    if (LESS(py, r->y) >= r->h) return 0;
    return 1;
}

/* Sets `start` and `length` to what a and b share on one axis, or goes to `empty`. */
#define SHARE(start, length, at, size)                                                             \
    (start) = (u16)a->at;                                                                          \
    other = (u16)b->at;                                                                            \
    lead = LESS(start, other);                                                                     \
    if (lead < SIGN) {                                                                             \
        (length) = b->size;                                                                        \
        other = a->size;                                                                           \
    } else {                                                                                       \
        (start) = other;                                                                           \
        lead = LESS(0, lead);                                                                      \
        (length) = a->size;                                                                        \
        other = b->size;                                                                           \
    }                                                                                              \
    if (lead >= (length) || !other) goto empty;                                                    \
    (length) = LESS(length, lead);                                                                 \
    if (other < (length)) (length) = other

void ngpc_rect_intersect(const NgpcRect *a, const NgpcRect *b, NgpcRect *out)
{
    u16 x, y, w, h;
    u16 other, lead;

    SHARE(x, w, x, w);
    SHARE(y, h, y, h);
    out->x = (s16)x;
    out->y = (s16)y;
    out->w = (u8)w;
    out->h = (u8)h;
    return;
empty:
    out->x = 0;
    out->y = 0;
    out->w = 0;
    out->h = 0;
}

void thud_ngpc_rect_offset(NgpcRect *r, s16 dx, s16 dy)
{
    r->x = (s16)PLUS(r->x, dx);
    r->y = (s16)PLUS(r->y, dy);
}

/* The ways out of `other` on one axis, for a box of that size that ends at `end`: `back` is to the
 * left or up. Goes to `next` unless the two overlap there. */
#define FIND_WAYS(back, forth, end, size, other_at, other_size)                                    \
    (back) = (u16)(other_at);                                                                      \
    (back) = LESS(end, back);                                                                      \
    (forth) = PLUS(other_size, size);                                                              \
    if ((back) >= (forth) || !(back) || (forth) == (size)) goto next;                              \
    (forth) = LESS(forth, back)

/* Leaves the shorter way in `back`, the longer in `forth`, and in `side` what that one presses. */
#define SORT_WAYS(back, forth, side, back_side, forth_side)                                        \
    (side) = (back_side);                                                                          \
    if ((forth) < (back)) {                                                                        \
        (side) = (back);                                                                           \
        (back) = (forth);                                                                          \
        (forth) = (side);                                                                          \
        (side) = (forth_side);                                                                     \
    }

u8 ngpc_rect_test(const NgpcRect *a, const NgpcRect *b, NgpcCollResult *out)
{
    u16 size;
    u16 left, right, up, down;
    u16 side_x, side_y;

    size = a->w;
    FIND_WAYS(left, right, PLUS(a->x, size), size, b->x, b->w);
    if (!size) return 0;
    size = a->h;
    FIND_WAYS(up, down, PLUS(a->y, size), size, b->y, b->h);
    if (!size) return 0;
    if (!out) return 1;
    SORT_WAYS(left, right, side_x, COL_RIGHT, COL_LEFT)
    SORT_WAYS(up, down, side_y, COL_BOTTOM, COL_TOP)
    if (left <= up) {
        if (left == up) side_x |= side_y;
        if (side_x & COL_RIGHT) left = LESS(0, left);
        up = 0;
    } else {
        if (side_y == COL_BOTTOM) up = LESS(0, up);
        side_x = side_y;
        left = 0;
    }
    out->sides = (u8)side_x;
    out->hit = (u8)side_x;
    out->push_x = (s16)left;
    out->push_y = (s16)up;
    return 1;
next:
    return 0;
}

/* Among statics, a box is its last pixels, end_x and end_y, and the w and h pixels before those.
 * This goes to `next` unless it overlaps `other`, with as little work as may be... */
#define UNLESS_MET(wide, tall)                                                                     \
    right = PLUS(other->w, wide);                                                                  \
    left = LESS(end_x, other->x);                                                                  \
    if (right <= left) goto next;                                                                  \
    down = PLUS(other->h, tall);                                                                   \
    up = LESS(end_y, other->y);                                                                    \
    if (down <= up || !LESS(right, wide) || !LESS(down, tall)) goto next

/* ...and this then finds the four ways out. */
#define FIND_ALL_WAYS()                                                                            \
    UNLESS_MET(w, h);                                                                              \
    right = LESS(right, left);                                                                     \
    down = LESS(down, up);                                                                         \
    left++;                                                                                        \
    up++

/* other++, at half the cost under t900cc. */
#define STEP() other = (const NgpcRect *)(const void *)((const u8 *)other + sizeof(NgpcRect))

/* Moves the box at *rx, *ry the shortest way clear, if that is at most `limit`, and returns the
 * sides that it presses, or 0. As in thud_box_push_out(), ties go to X, then left, then up.
 *
 * From each x that is worth trying, one copy of the box slides up and another down, until both are
 * clear or too far. The next such x is the nearest that clears a static which they met: before
 * that, neither slide gets shorter. */
static u16 take_way_out(const NgpcRect *statics, u16 count, s16 *rx, s16 *ry, u16 w, u16 h,
                        u16 limit)
{
    const NgpcRect *other;
    u16 start_x, end_x, end_y;
    u16 left, right, up, down;
    u16 across, spare;     /* from the start to this x, and what that leaves of the limit */
    u16 risen, sunk;       /* of the two slides */
    u16 to_left, to_right; /* from the start to the next x */
    u16 side_x, unchecked, to_end;
    u16 sides, best_x, best_y, best_across;

    start_x = PLUS(*rx, w);
    end_y = PLUS(*ry, h);
    sides = best_x = best_y = best_across = side_x = across = 0;
    to_left = to_right = NO_WAY;
    end_x = start_x;
    while (across <= limit) {
        spare = LESS(limit, across);
        risen = sunk = 0;
        unchecked = count;
    again:
        other = statics;
        to_end = count;
        for (;;) {
            right = PLUS(other->w, w);
            left = LESS(end_x, other->x);
            if (right > left) {
                down = PLUS(other->h, h);
                up = LESS(end_y, other->y);
                if (down > LESS(up, risen) && risen <= spare) {
                    if (!LESS(right, w) || !LESS(down, h)) goto next;
                    risen = up;
                    risen++;
                    if (down > PLUS(up, sunk)) sunk = LESS(down, up);
                } else if (down > PLUS(up, sunk) && sunk <= spare) {
                    if (!LESS(right, w) || !LESS(down, h)) goto next;
                    sunk = LESS(down, up);
                } else {
                    goto next;
                }
                right = PLUS(LESS(right, left), across);
                if (to_right > right && LESS(side_x, COL_RIGHT)) to_right = right;
                left++;
                left = PLUS(left, across);
                if (to_left > left && LESS(side_x, COL_LEFT)) to_left = left;
                if (risen > spare && sunk > spare) goto tried;
                unchecked = count;
            }
        next:
            unchecked--;
            if (!unchecked) break;
            to_end--;
            if (!to_end) goto again;
            STEP();
        }
        if (risen <=
            sunk) { /* from here `risen` is the shorter, `up` its move and `down` its side */
            down = COL_BOTTOM;
            up = LESS(0, risen);
        } else {
            down = COL_TOP;
            up = risen = sunk;
        }
        if (!sides || risen < spare || across > best_across) {
            limit = PLUS(risen, across);
            best_across = across;
            best_x = end_x;
            best_y = up;
            sides = side_x;
            if (!risen) break;
            sides = (u16)(sides | down);
        }
    tried:
        if (to_left <= to_right) {
            across = to_left;
            to_left = NO_WAY;
            side_x = COL_RIGHT;
            end_x = LESS(start_x, across);
        } else {
            across = to_right;
            to_right = NO_WAY;
            side_x = COL_LEFT;
            end_x = PLUS(start_x, across);
        }
    }
    if (sides) {
        *rx = (s16)LESS(best_x, w);
        *ry = (s16)PLUS(*ry, best_y);
    }
    return sides;
}

/* take_way_out(), which goes round the statics many times, given only those in reach. */
static u16 take_short_way_out(const NgpcRect *statics, u16 count, s16 *rx, s16 *ry, u16 w, u16 h,
                              u16 limit)
{
    NgpcRect nearby[MOST_NEARBY];
    NgpcRect *copy;
    const NgpcRect *other;
    u16 end_x, end_y, wide, tall;
    u16 left, right, up, down;
    u16 found, waiting;

    wide = PLUS(w, limit);
    tall = PLUS(h, limit);
    end_x = PLUS(*rx, wide);
    end_y = PLUS(*ry, tall);
    wide = PLUS(wide, limit);
    tall = PLUS(tall, limit);
    found = 0;
    other = statics;
    waiting = count;
    while (waiting) {
        waiting--;
        UNLESS_MET(wide, tall);
        if (found == MOST_NEARBY) return take_way_out(statics, count, rx, ry, w, h, limit);
        copy = &nearby[found];
        copy->x = other->x;
        copy->y = other->y;
        copy->w = other->w;
        copy->h = other->h;
        found++;
    next:
        STEP();
    }
    return take_way_out(&nearby[0], found, rx, ry, w, h, limit);
}

static u16 meets_any(const NgpcRect *other, u16 count, u16 end_x, u16 end_y, u16 w, u16 h)
{
    u16 left, right, up, down;

    for (;;) {
        UNLESS_MET(w, h);
        return 1;
    next:
        count--;
        if (!count) return 0;
        STEP();
    }
}

/* Takes a way out of a static if it is short enough, and puts aside the one that it had taken.
 * There is room for one: `spare` and `aside` are what those two leave of the limit, or NO_WAY. */
#define TAKE(way, x, y)                                                                            \
    if ((way) <= limit) {                                                                          \
        if (spare < SIGN) {                                                                        \
            if (aside < SIGN) goto undecided;                                                      \
            aside = spare;                                                                         \
            aside_x = next_x;                                                                      \
            aside_y = next_y;                                                                      \
        }                                                                                          \
        spare = LESS(limit, way);                                                                  \
        next_x = (x);                                                                              \
        next_y = (y);                                                                              \
    }

/* Whether it is plain that no way out is as short as `limit`. The box must leave each static by a
 * way so short, which leaves less for the others. Where there are two, it tries both. It starts
 * from `other`, which is `to_end` statics from the end. */
static u16 is_cornered(const NgpcRect *statics, u16 count, const NgpcRect *other, u16 to_end,
                       u16 end_x, u16 end_y, u16 w, u16 h, u16 limit)
{
    u16 left, right, up, down;
    u16 next_x, next_y, spare;
    u16 aside_x, aside_y, aside, was_aside;
    u16 unchecked;

    aside = next_x = next_y = aside_x = aside_y = NO_WAY;
    unchecked = count;
    for (;;) {
        FIND_ALL_WAYS();
        spare = NO_WAY;
        was_aside = aside;
        if (up <= limit) {
            spare = LESS(limit, up);
            next_x = end_x;
            next_y = LESS(end_y, up);
        }
        TAKE(left, LESS(end_x, left), end_y)
        TAKE(right, PLUS(end_x, right), end_y)
        TAKE(down, end_x, PLUS(end_y, down))
        if (spare >= SIGN) {
            if (aside >= SIGN) return 1;
            end_x = aside_x;
            end_y = aside_y;
            limit = aside;
            aside = NO_WAY;
            unchecked = count;
            continue;
        }
        end_x = next_x;
        end_y = next_y;
        limit = spare;
        unchecked = count;
        goto next;
    undecided:
        aside = was_aside;
    next:
        unchecked--;
        if (!unchecked) return 0;
        to_end--;
        if (to_end) {
            STEP();
        } else {
            to_end = count;
            other = statics;
        }
    }
}

/* The pass in array order defines the count that is returned. Its position stands too, unless it
 * left an overlap or went the long way round a seam. It cannot have gone the long way if it pushed
 * no two ways on one axis, and every way out that it passed over was longer than all of it. */
u8 ngpc_rect_test_many(const NgpcRect *moving, const NgpcRect *statics, u8 count, s16 *rx, s16 *ry,
                       u8 *sides_out)
{
    const NgpcRect *other;
    const NgpcRect *last_hit;
    u16 w, h, end_x, end_y;
    u16 left, right, up, down;
    u16 side_x, side_y, sides;
    u16 hits, waiting;
    u16 from_last;   /* statics from the last that was hit to the end */
    u16 from_run;    /* and from the first of the unbroken run of hits that it ends */
    u16 length;      /* of all the pushes so far */
    u16 passed_over; /* no other way out was shorter than this, from the start */

    sides = hits = 0;
    waiting = count;
    if (!waiting) goto done;
    w = moving->w;
    if (!w) goto done;
    h = moving->h;
    if (!h) goto done;
    w--;
    h--;
    end_x = PLUS(*rx, w);
    end_y = PLUS(*ry, h);
    length = from_last = from_run = 0;
    passed_over = NO_WAY;
    other = statics;
    last_hit = statics;
    for (;;) {
        FIND_ALL_WAYS();
        SORT_WAYS(left, right, side_x, COL_RIGHT, COL_LEFT)
        SORT_WAYS(up, down, side_y, COL_BOTTOM, COL_TOP)
        if (left <= up) {
            if (!LESS(left, up)) sides = (u16)(sides | side_y);
            sides = (u16)(sides | side_x);
            if (side_x >= COL_RIGHT)
                end_x = LESS(end_x, left);
            else
                end_x = PLUS(end_x, left);
            if (up < right) right = up;
        } else {
            sides = (u16)(sides | side_y);
            if (side_y >= COL_BOTTOM)
                end_y = LESS(end_y, up);
            else
                end_y = PLUS(end_y, up);
            right = down;
            if (left < down) right = left;
            left = up;
        }
        right = LESS(right, length);
        if (right >= SIGN) right = 0;
        if (right < passed_over) passed_over = right;
        length = PLUS(length, left);
        from_last--;
        if (LESS(from_last, waiting)) from_run = waiting;
        from_last = waiting;
        last_hit = other;
        hits++;
    next:
        waiting--;
        if (!waiting) break;
        STEP();
    }
    if (!hits) goto done;

    /* The last run of statics is still clear, unless a push went back. */
    if (!LESS(sides & X_SIDES, X_SIDES) || !LESS(sides & Y_SIDES, Y_SIDES)) {
        from_run = from_last;
        passed_over = 0;
    }
    waiting = LESS(count, from_run);
    if (waiting && meets_any(statics, waiting, end_x, end_y, w, h)) {
        length = LONGEST_WAY;
    } else {
        if (passed_over >= length) goto keep;
        right = PLUS(*rx, w);
        down = PLUS(*ry, h);
        left = LESS(right, end_x);
        if (left >= SIGN) left = LESS(0, left);
        length = LESS(down, end_y);
        if (length >= SIGN) length = LESS(0, length);
        length = PLUS(length, left);
        length--;
        if (is_cornered(statics, count, last_hit, from_last, right, down, w, h, length)) goto keep;
    }
    if (length < SHORT_WAY && count > MOST_NEARBY)
        side_x = take_short_way_out(statics, count, rx, ry, w, h, length);
    else
        side_x = take_way_out(statics, count, rx, ry, w, h, length);
    if (side_x) {
        sides = side_x;
        goto done;
    }
keep:
    *rx = (s16)LESS(end_x, w);
    *ry = (s16)LESS(end_y, h);
done:
    if (sides_out) *sides_out = (u8)sides;
    return (u8)hits;
}

/* The two ways out differ by the sum of the sizes, so the centres say which is shorter. */
#define RETURN_FLUSH_MOVE(at, size)                                                                \
    ahead = (u16)a->at;                                                                            \
    ahead = LESS(b->at, ahead);                                                                    \
    if (PLUS(ahead, 256) < 512U) {                                                                 \
        back = a->size;                                                                            \
        back = LESS(ahead, back);                                                                  \
        ahead = PLUS(b->size, ahead);                                                              \
        if (PLUS(ahead, back) < SIGN) return (s16)back;                                            \
        return (s16)ahead;                                                                         \
    }                                                                                              \
    if (a->at < b->at) return (s16)LESS(ahead, a->size);                                           \
    return (s16)PLUS(b->size, ahead)

s16 ngpc_rect_push_x(const NgpcRect *a, const NgpcRect *b)
{
    u16 ahead, back;

    RETURN_FLUSH_MOVE(x, w);
}

s16 ngpc_rect_push_y(const NgpcRect *a, const NgpcRect *b)
{
    u16 ahead, back;

    RETURN_FLUSH_MOVE(y, h);
}

/* Times, in sixteenths of the move. */
#define WHOLE_MOVE 16U
#define PAST 0xFFFFU
#define SWEPT_MISS 32

/* Below each of these, something fits in 16 bits: */
#define CLOSE 256U    /* pixels: TIME_TO() */
#define SMALL 128U    /* pixels: the LEAD() between two times of the same pace */
#define OUTER 0x4000U /* pixels from 0: the distance to anything in reach */
#define SLOW 128U     /* speed: its product with two sizes */
#define FAST 2048U    /* speed: the LEAD() between two times in the same sixteenth */

#define TIME_TO(distance, speed) OVER((u16)((distance) << 8), speed)

/* The low bits of how much later the first time is than the second, in a unit that both share. */
#define LEAD(a, a_speed, b, b_speed) LESS(TIMES(a, b_speed), TIMES(b, a_speed))

/* Whether a * b_speed is less than b * a_speed, by Euclid's steps, since those may not fit. A pace
 * is a speed over its distance. */
static u16 is_sooner(u16 a, u16 a_speed, u16 b, u16 b_speed)
{
    u16 a_pace, b_pace;

    while (a && b) {
        a_pace = OVER(a_speed, a);
        b_pace = OVER(b_speed, b);
        if (b_pace < a_pace) return 1;
        if (a_pace < b_pace) return 0;
        if ((u16)(a | b) < SMALL) return (u16)(LEAD(a, a_speed, b, b_speed) >> 15);
        a_pace = (u16)(a_speed % a);
        b_pace = (u16)(b_speed % b);
        a_speed = b;
        b_speed = a;
        a = b_pace;
        b = a_pace;
    }
    if (b && a_speed) return 1;
    return 0;
}

/* TIME_TO() for a distance that is in reach, but not close. Whole pixels of speed make it at most 1
 * too low. */
static u16 time_to_far(u16 distance, u16 speed)
{
    u16 time;

    time = OVER((u16)(distance << FX_SHIFT), (u16)(PLUS(speed, FX_MASK) >> FX_SHIFT));
    if (LESS(distance << 8, TIMES(time, speed)) >= speed) time++;
    return time;
}

/* Whether a and b, which are close in 16 bits, are really at opposite ends of the coordinates. */
static u16 are_far_apart(const NgpcRect *a, const NgpcRect *b)
{
    if (PLUS(a->x, OUTER) >= SIGN && (u16)((u16)a->x ^ b->x) >= SIGN) return 1;
    if (PLUS(a->y, OUTER) >= SIGN && (u16)((u16)a->y ^ b->y) >= SIGN) return 1;
    return 0;
}

/* One axis of a sweep, turned so that the speed is not negative. `entry` is the pixels until a
 * meets b, and `beyond` those until it is past. If it has met b already, `time` is PAST. */
#define SWEEP_AXIS(velocity, from, speed, entry, beyond, time, at, size)                           \
    (from) = (u16)a->at;                                                                           \
    if ((u16)(velocity) < SIGN) {                                                                  \
        (speed) = (u16)(velocity);                                                                 \
        if (!(speed)) {                                                                            \
            MEET_FROM(from, at, size);                                                             \
            (entry) = (beyond) = (time) = PAST;                                                    \
            goto inside_##at;                                                                      \
        }                                                                                          \
        apart = LESS(b->at, from);                                                                 \
        (beyond) = PLUS(b->size, apart);                                                           \
        (entry) = LESS(apart, a->size);                                                            \
    } else {                                                                                       \
        (speed) = LESS(0, velocity);                                                               \
        apart = LESS(from, b->at);                                                                 \
        (beyond) = PLUS(a->size, apart);                                                           \
        (entry) = LESS(apart, b->size);                                                            \
    }                                                                                              \
    if ((entry) >= CLOSE) {                                                                        \
        if ((entry) >= SIGN) {                                                                     \
            (time) = PAST;                                                                         \
            if (LESS(beyond, 1U) < SIGN) goto inside_##at;                                         \
            goto miss;                                                                             \
        }                                                                                          \
        if ((entry) > (u16)(LESS(speed, 1U) >> FX_SHIFT)) goto miss;                               \
        (time) = time_to_far(entry, speed);                                                        \
    } else {                                                                                       \
        (time) = TIME_TO(entry, speed);                                                            \
        if ((time) >= WHOLE_MOVE) goto miss;                                                       \
    }

/* Goes to `miss` if a is past b on the other axis by the time that it enters on this one. */
#define MISS_IF_PAST(speed, entry, time, other_speed, other_beyond)                                \
    if ((other_beyond) <= (u16)((other_speed) >> FX_SHIFT)) {                                      \
        if ((u16)(speed_x | speed_y) < FAST) {                                                     \
            apart = LESS(TIME_TO(other_beyond, other_speed), time);                                \
            if (!apart) {                                                                          \
                if (LEAD(entry, speed, other_beyond, other_speed) < SIGN) goto miss;               \
            } else if (apart >= SIGN) {                                                            \
                goto miss;                                                                         \
            }                                                                                      \
        } else if (!is_sooner(entry, speed, other_beyond, other_speed)) {                          \
            goto miss;                                                                             \
        }                                                                                          \
    }

/* Empty boxes and those far apart are rare, so only a hit looks for them. */
#define GIVE_HIT(time)                                                                             \
    if (a->w == 0 || a->h == 0 || b->w == 0 || b->h == 0) goto miss;                               \
    if ((u16)(from_x | from_y) >= OUTER && are_far_apart(a, b)) goto miss;                         \
    result->hit = 1;                                                                               \
    result->t = (fx16)(time)

/* Times are compared in sixteenths, and exactly only when those are equal. */
void ngpc_swept_aabb(const NgpcRect *a, fx16 vx, fx16 vy, const NgpcRect *b,
                     NgpcSweptResult *result)
{
    u16 from_x, speed_x, entry_x, beyond_x, time_x;
    u16 from_y, speed_y, entry_y, beyond_y, time_y;
    u16 apart;

    SWEEP_AXIS(vx, from_x, speed_x, entry_x, beyond_x, time_x, x, w)
inside_x:
    SWEEP_AXIS(vy, from_y, speed_y, entry_y, beyond_y, time_y, y, h)
    apart = LESS(time_y, time_x);
    if (apart) {
        if (apart >= SIGN) goto enter_x;
    } else if ((u16)(speed_x | speed_y) < FAST) {
        /* The lead over one speed is how far a gets into b on the other axis meanwhile. */
        apart = LEAD(entry_y, speed_y, entry_x, speed_x);
        if (apart < SIGN) {
            if (beyond_x > PLUS(OVER(apart, speed_y), entry_x)) goto meet_y;
            goto miss;
        }
        if (beyond_y > PLUS(OVER(LESS(0, apart), speed_x), entry_y)) goto meet_x;
        goto miss;
    } else if (is_sooner(entry_y, speed_y, entry_x, speed_x)) {
        goto enter_x;
    }
    MISS_IF_PAST(speed_y, entry_y, time_y, speed_x, beyond_x)
meet_y:
    GIVE_HIT(time_y);
    result->nx = 0;
    if (LESS(vy, 1U) < SIGN - 1U)
        result->ny = -1;
    else
        result->ny = 1;
    return;
inside_y:
    if (time_x >= SIGN) {
        /* They overlap already. The normal is of the axis that was entered last. */
        time_x = time_y = 0;
        if (!speed_x) goto meet_y;
        if (!speed_y) goto meet_x;
        entry_x = LESS(0, entry_x);
        entry_y = LESS(0, entry_y);
        if ((u16)(speed_x | speed_y) < SLOW) {
            if (TIMES(entry_x, speed_y) < TIMES(entry_y, speed_x)) goto meet_x;
        } else if (is_sooner(entry_x, speed_x, entry_y, speed_y)) {
            goto meet_x;
        }
        goto meet_y;
    }
enter_x:
    MISS_IF_PAST(speed_x, entry_x, time_x, speed_y, beyond_y)
meet_x:
    GIVE_HIT(time_x);
    result->ny = 0;
    if ((u16)vx < SIGN)
        result->nx = -1;
    else
        result->nx = 1;
    return;
miss:
    result->hit = 0;
    result->t = SWEPT_MISS;
    result->nx = 0;
    result->ny = 0;
}

/* For a game that takes its address. */
#undef ngpc_rect_offset
void ngpc_rect_offset(NgpcRect *r, s16 dx, s16 dy)
{
    thud_ngpc_rect_offset(r, dx, dy);
}
