/* t900cc reads a field through a pointer at five times the cost of a local, and a call costs as
 * much as a test. So each function reads a field once, and does its own arithmetic. */
#include "ngpc_aabb/ngpc_aabb.h"

#include "thud_ratio.h"

/* Coordinates are unsigned here. Their differences wrap, which is exact because no box does. A cast
 * on a right operand costs t900cc a third more. */
#define SIGN 0x8000U
#define LESS(a, b) ((u16)((u16)(a) - (b)))
#define PLUS(a, b) ((u16)((u16)(a) + (b)))
#define TIMES(a, b) ((u16)((a) * (b)))

#define X_SIDES (COL_LEFT | COL_RIGHT)
#define Y_SIDES (COL_TOP | COL_BOTTOM)
#define NO_WAY 0xFFFFU
#define LONGEST_WAY 0x7FFFU
#define SHORT_WAY 256U
#define MOST_NEARBY 6

#define SWEPT_MISS 32

/* Goes to `miss` unless a and b, if both have a size, meet on one axis. */
#define MEET(at, size)                                                                             \
    apart = (u16)a->at;                                                                            \
    apart = LESS(b->at, apart);                                                                    \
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
    left = (u16)other->x;                                                                          \
    left = LESS(end_x, left);                                                                      \
    right = PLUS(other->w, wide);                                                                  \
    if (left >= right) goto next;                                                                  \
    up = (u16)other->y;                                                                            \
    up = LESS(end_y, up);                                                                          \
    down = PLUS(other->h, tall);                                                                   \
    if (up >= down || right == (wide) || down == (tall)) goto next

/* ...and this then finds the four ways out. */
#define FIND_ALL_WAYS()                                                                            \
    UNLESS_MET(w, h);                                                                              \
    right = LESS(right, left);                                                                     \
    down = LESS(down, up);                                                                         \
    left++;                                                                                        \
    up++

/* After the last static comes the first again. */
#define GO_ROUND()                                                                                 \
    to_end--;                                                                                      \
    if (to_end) {                                                                                  \
        other++;                                                                                   \
    } else {                                                                                       \
        to_end = count;                                                                            \
        other = statics;                                                                           \
    }

/* Moves the box at *rx, *ry the shortest way clear, if that is at most `limit`, and returns the
 * sides that it presses, or 0. As in thud_box_push_out(), ties go to X, then left, then up.
 *
 * From each x that is worth trying, it slides up and then down until it is clear. The next such x
 * is the nearest that clears a static which those slides met: before that, neither gets shorter. */
static u16 take_way_out(const NgpcRect *statics, u16 count, s16 *rx, s16 *ry, u16 w, u16 h,
                        u16 limit)
{
    const NgpcRect *other;
    u16 start_x, start_y, end_x, end_y;
    u16 left, right, up, down;
    u16 across, length;    /* of this way so far */
    u16 least_down;        /* of the way that goes down from this x */
    u16 to_left, to_right; /* from the start to the next x */
    u16 side_x, side_y;
    u16 unchecked, to_end;
    u16 sides, best_x, best_y, best_across;

    start_x = PLUS(*rx, w);
    start_y = PLUS(*ry, h);
    sides = best_x = best_y = best_across = 0;
    side_x = across = least_down = 0;
    to_left = to_right = NO_WAY;
    end_x = start_x;
    other = statics;
    to_end = count;
    side_y = COL_BOTTOM;
    while (across <= limit) {
        end_y = start_y;
        length = across;
        unchecked = count;
        while (unchecked) {
            FIND_ALL_WAYS();
            left = PLUS(left, across);
            right = PLUS(right, across);
            if (left < to_left && side_x != COL_LEFT) to_left = left;
            if (right < to_right && side_x != COL_RIGHT) to_right = right;
            if (side_y == COL_BOTTOM) {
                if (length == across) least_down = PLUS(down, across);
                length = PLUS(length, up);
                end_y = LESS(end_y, up);
            } else {
                length = PLUS(length, down);
                end_y = PLUS(end_y, down);
            }
            if (length > limit) goto tried;
            unchecked = count;
        next:
            unchecked--;
            GO_ROUND()
        }
        if (!sides || length < limit || across > best_across) {
            limit = length;
            best_across = across;
            best_x = end_x;
            best_y = end_y;
            sides = side_x;
            if (length == across) break;
            sides = (u16)(sides | side_y);
        }
    tried:
        if (side_y == COL_BOTTOM && least_down <= limit) {
            side_y = COL_TOP;
            continue;
        }
        side_y = COL_BOTTOM;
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
        *ry = (s16)LESS(best_y, h);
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
        other++;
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
        other++;
    }
}

/* Whether it is plain that no way out is as short as `limit`. A static that has just one way so
 * short forces the box along it, which leaves less for the others. It starts from `other`, which is
 * `to_end` statics from the end. */
static u16 is_cornered(const NgpcRect *statics, u16 count, const NgpcRect *other, u16 to_end,
                       u16 end_x, u16 end_y, u16 w, u16 h, u16 limit)
{
    u16 left, right, up, down;
    u16 unchecked;

    unchecked = count;
    for (;;) {
        FIND_ALL_WAYS();
        if (limit >= up) {
            if (limit >= left || limit >= right || limit >= down) goto next;
            end_y = LESS(end_y, up);
            limit = LESS(limit, up);
        } else if (limit >= left) {
            if (limit >= right || limit >= down) goto next;
            end_x = LESS(end_x, left);
            limit = LESS(limit, left);
        } else if (limit >= right) {
            if (limit >= down) goto next;
            end_x = PLUS(end_x, right);
            limit = LESS(limit, right);
        } else if (limit >= down) {
            end_y = PLUS(end_y, down);
            limit = LESS(limit, down);
        } else {
            return 1;
        }
        unchecked = count;
    next:
        unchecked--;
        if (!unchecked) return 0;
        GO_ROUND()
    }
}

/* The pass in array order defines the count that is returned. Its position stands too, unless it
 * left an overlap or went the long way round a seam. It cannot have gone the long way if it pushed
 * no two ways on one axis, and every way out that it passed over was longer than all of it. */
u8 ngpc_rect_test_many(const NgpcRect *moving, const NgpcRect *statics, u8 count, s16 *rx, s16 *ry,
                       u8 *sides_out)
{
    const NgpcRect *other;
    const NgpcRect *first_hit;
    u16 w, h, end_x, end_y;
    u16 left, right, up, down;
    u16 side_x, side_y, sides;
    u16 hits, waiting;
    u16 after_first, after_last; /* statics that follow the first and the last that were hit */
    u16 length;                  /* of all the pushes so far */
    u16 passed_over;             /* no other way out was shorter than this, from the start */
    u16 limit;

    sides = 0;
    hits = 0;
    waiting = count;
    if (!waiting) goto done;
    w = moving->w;
    h = moving->h;
    if (!w || !h) goto done;
    w--;
    h--;
    end_x = PLUS(*rx, w);
    end_y = PLUS(*ry, h);
    length = after_first = after_last = passed_over = 0;
    other = statics;
    first_hit = statics;
    for (;;) {
        waiting--;
        FIND_ALL_WAYS();
        SORT_WAYS(left, right, side_x, COL_RIGHT, COL_LEFT)
        SORT_WAYS(up, down, side_y, COL_BOTTOM, COL_TOP)
        if (left <= up) {
            if (left == up) sides = (u16)(sides | side_y);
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
        if (hits) {
            if (right < length) right = length;
            right = LESS(right, length);
            if (right < passed_over) passed_over = right;
        } else {
            passed_over = right;
            first_hit = other;
            after_first = waiting;
        }
        length = PLUS(length, left);
        after_last = waiting;
        hits++;
    next:
        if (!waiting) break;
        other++;
    }
    if (!hits) goto done;

    limit = LONGEST_WAY;
    waiting = LESS(LESS(count, after_last), 1U);
    if (waiting && meets_any(statics, waiting, end_x, end_y, w, h)) goto search;
    if (hits == 1) goto keep;
    if (passed_over >= length && (sides & X_SIDES) != X_SIDES && (sides & Y_SIDES) != Y_SIDES)
        goto keep;
    right = PLUS(*rx, w);
    down = PLUS(*ry, h);
    left = LESS(end_x, right);
    up = LESS(end_y, down);
    if (left >= SIGN) left = LESS(0, left);
    if (up >= SIGN) up = LESS(0, up);
    limit = LESS(PLUS(left, up), 1U);
    after_first++;
    if (is_cornered(statics, count, first_hit, after_first, right, down, w, h, limit)) goto keep;
search:
    if (limit < SHORT_WAY && count > MOST_NEARBY)
        side_x = take_short_way_out(statics, count, rx, ry, w, h, limit);
    else
        side_x = take_way_out(statics, count, rx, ry, w, h, limit);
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

#define INSIDE 0xFFFFU /* as an entry */

/* The least whole pixels that a move at this speed does not pass. */
#define REACH(speed) ((u16)(PLUS(speed, FX_MASK) >> FX_SHIFT))

/* One axis of a sweep, in pixels: `entry` is how far a must go to meet b, or INSIDE, and `beyond`
 * how far to be past it. `own` and `other` are their sizes. */
#define SWEEP_AXIS(velocity, speed, entry, beyond, own, other, at, size)                           \
    from = a->at;                                                                                  \
    to = b->at;                                                                                    \
    (own) = a->size;                                                                               \
    if (!(own)) goto miss;                                                                         \
    (other) = b->size;                                                                             \
    if (!(other)) goto miss;                                                                       \
    (speed) = (u16)(velocity);                                                                     \
    if (from < to) {                                                                               \
        (entry) = LESS(to, from);                                                                  \
        if ((speed) < SIGN) {                                                                      \
            (beyond) = PLUS(entry, other);                                                         \
            if ((entry) < (own)) goto inside_##at;                                                 \
            (entry) = LESS(entry, own);                                                            \
            if (REACH(speed) > (entry)) goto done_##at;                                            \
            goto miss;                                                                             \
        }                                                                                          \
        if ((entry) >= (own)) goto miss;                                                           \
        (speed) = LESS(0, speed);                                                                  \
        (beyond) = LESS(own, entry);                                                               \
    } else {                                                                                       \
        (entry) = LESS(from, to);                                                                  \
        if ((speed) >= SIGN) {                                                                     \
            (speed) = LESS(0, speed);                                                              \
            (beyond) = PLUS(entry, own);                                                           \
            if ((entry) < (other)) goto inside_##at;                                               \
            (entry) = LESS(entry, other);                                                          \
            if (REACH(speed) > (entry)) goto done_##at;                                            \
            goto miss;                                                                             \
        }                                                                                          \
        if ((entry) >= (other)) goto miss;                                                         \
        (beyond) = LESS(other, entry);                                                             \
    }                                                                                              \
    inside_##at : (entry) = INSIDE;                                                                \
    done_##at:

#define SLOW 128U   /* below this, a speed times two sizes fits in 16 bits */
#define BRISK 1024U /* and below this, a speed times a distance in reach */
#define FAST 2048U

/* Whether a / a_speed is less than b / b_speed, where the products may not fit in 16 bits. a and b
 * are in reach, or within two sizes. Whole pixels of speed give the answer unless the products are
 * close, and then their low bits do. */
static u16 is_sooner(u16 a, u16 a_speed, u16 b, u16 b_speed)
{
    u16 early, late;

    if ((u16)(a_speed | b_speed) >= FAST) return thud_ratio_less(a, a_speed, b, b_speed);
    early = TIMES((u16)(b_speed >> FX_SHIFT), a);
    late = TIMES((u16)(a_speed >> FX_SHIFT), b);
    if (PLUS(late, b) <= early) return 0;
    if (PLUS(early, a) < late) return 1;
    early = TIMES(a, b_speed);
    late = TIMES(b, a_speed);
    return (u16)(LESS(early, late) >> 15);
}

/* Goes to `miss` if a is past b on the other axis by the time that it enters on this one. */
#define MISS_IF_PAST(speed, entry, other_speed, other_beyond)                                      \
    if (REACH(other_speed) > (other_beyond)) {                                                     \
        if ((u16)((speed) | (other_speed)) < BRISK) {                                              \
            if (TIMES(entry, other_speed) >= TIMES(other_beyond, speed)) goto miss;                \
        } else if (!is_sooner(entry, speed, other_beyond, other_speed)) {                          \
            goto miss;                                                                             \
        }                                                                                          \
    }

#define GIVE_TIME(entry, speed)                                                                    \
    if ((entry) < 256)                                                                             \
        result->t = (fx16)((u16)((entry) << 8) / (speed));                                         \
    else                                                                                           \
        result->t = (fx16)((u16)thud_ratio_256ths((u16)((entry) << FX_SHIFT), speed) >> FX_SHIFT)

void ngpc_swept_aabb(const NgpcRect *a, fx16 vx, fx16 vy, const NgpcRect *b,
                     NgpcSweptResult *result)
{
    s16 from, to;
    u16 speed_x, entry_x, beyond_x, own_x, other_x;
    u16 speed_y, entry_y, beyond_y, own_y, other_y;
    u16 apart;

    if (!vy) {
        if (!vx) {
            if (!ngpc_rect_overlap(a, b)) goto miss;
            result->t = 0;
            goto on_y;
        }
        MEET(y, h);
    }
    SWEEP_AXIS(vx, speed_x, entry_x, beyond_x, own_x, other_x, x, w)
    if (!vy) {
        if (!a->h || !b->h) goto miss;
        if (entry_x < SIGN) goto reach_x;
        result->t = 0;
        goto on_x;
    }
    SWEEP_AXIS(vy, speed_y, entry_y, beyond_y, own_y, other_y, y, h)
    if (entry_x >= SIGN) {
        if (entry_y < SIGN) goto enter_y;

        /* They overlap already. The normal is of the axis that was entered last. */
        result->t = 0;
        entry_x = LESS(PLUS(own_x, other_x), beyond_x);
        entry_y = LESS(PLUS(own_y, other_y), beyond_y);
        if ((u16)(speed_x | speed_y) < SLOW) {
            if (TIMES(entry_x, speed_y) < TIMES(entry_y, speed_x)) goto on_x;
        } else if (speed_x && is_sooner(entry_x, speed_x, entry_y, speed_y)) {
            goto on_x;
        }
        goto on_y;
    }
    if (entry_y < SIGN) {
        if ((u16)(speed_x | speed_y) < BRISK) {
            if (TIMES(entry_y, speed_x) >= TIMES(entry_x, speed_y)) goto enter_y;
        } else if (!is_sooner(entry_y, speed_y, entry_x, speed_x)) {
            goto enter_y;
        }
    }
    MISS_IF_PAST(speed_x, entry_x, speed_y, beyond_y)
reach_x:
    GIVE_TIME(entry_x, speed_x);
on_x:
    result->hit = 1;
    result->ny = 0;
    if ((u16)vx < SIGN)
        result->nx = -1;
    else
        result->nx = 1;
    return;
enter_y:
    MISS_IF_PAST(speed_y, entry_y, speed_x, beyond_x)
    GIVE_TIME(entry_y, speed_y);
on_y:
    result->hit = 1;
    result->nx = 0;
    if (LESS(vy, 1U) < SIGN - 1U)
        result->ny = -1;
    else
        result->ny = 1;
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
