/* t900cc reads a field through a pointer at five times the cost of a local, and a call costs as
 * much as a test. So each function reads a field once, and does its own arithmetic. */
#include "ngpc_aabb/ngpc_aabb.h"

#include "thud_ratio.h"

/* Coordinates are unsigned here. Their differences wrap, which is exact because no box does. */
#define SIGN 0x8000U
#define LESS(a, b) ((u16)((u16)(a) - (u16)(b)))
#define PLUS(a, b) ((u16)((u16)(a) + (u16)(b)))

#define X_SIDES (COL_LEFT | COL_RIGHT)
#define Y_SIDES (COL_TOP | COL_BOTTOM)
#define NO_WAY 0xFFFFU
#define LONGEST_WAY 0x7FFFU
#define SHORT_WAY 256U
#define MOST_NEARBY 6

#define SWEPT_MISS 32
#define FARTHEST_SWEEP 2048U /* pixels */
#define SMALL_SPEED 128U     /* below this, a distance times a speed fits in 16 bits */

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

#define MAGNITUDE(value) ((value) < SIGN ? (value) : LESS(0, value))

/* How far a box must slide up, or else down, to be clear of all the statics, or NO_WAY if that is
 * beyond `limit`. */
static u16 slide(const NgpcRect *statics, u16 count, u16 end_x, u16 end_y, u16 w, u16 h, u16 upward,
                 u16 limit)
{
    const NgpcRect *other;
    u16 back, forth;
    u16 distance, unchecked, to_end;

    distance = 0;
    to_end = count;
    other = statics;
    for (unchecked = count; unchecked; unchecked--) {
        FIND_WAYS(back, forth, end_x, w, other->x, other->w);
        FIND_WAYS(back, forth, end_y, h, other->y, other->h);
        distance = PLUS(distance, upward ? back : forth);
        if (distance > limit) return NO_WAY;
        end_y = upward ? LESS(end_y, back) : PLUS(end_y, forth);
        unchecked = count;
    next:
        other++;
        to_end--;
        if (!to_end) {
            to_end = count;
            other = statics;
        }
    }
    return distance;
}

/* Moves the box at *rx, *ry the shortest way clear, if that is at most `limit`, and returns the
 * sides that it presses, or 0. As in thud_box_push_out(), that way either keeps x or ends flush
 * with the side of a static, and ties go to X, then left, then up. */
static u16 take_way_out(const NgpcRect *statics, u16 count, s16 *rx, s16 *ry, u16 w, u16 h,
                        u16 limit)
{
    const NgpcRect *other;
    u16 end_x, end_y;
    u16 trial, dx, across, upward, length;
    u16 sides, best_dx, best_dy, best_across;

    end_x = PLUS(*rx, w);
    end_y = PLUS(*ry, h);
    sides = best_dx = best_dy = best_across = dx = 0;
    other = statics;
    for (trial = PLUS(count, count) + 1U; trial; trial--) {
        across = MAGNITUDE(dx);
        for (upward = across <= limit && (!sides || dx != best_dx) ? 2U : 0U; upward; upward--) {
            length = slide(statics, count, PLUS(end_x, dx), end_y, w, h, upward & 2U,
                           LESS(limit, across));
            if (length == NO_WAY) continue;
            if (sides && PLUS(length, across) == limit) {
                if (across < best_across) continue;
                if (across == best_across && (dx < SIGN || dx == best_dx)) continue;
            }
            limit = PLUS(length, across);
            best_across = across;
            best_dx = dx;
            best_dy = upward & 2U ? LESS(0, length) : length;
            sides = 0;
            if (dx) sides = dx < SIGN ? COL_LEFT : COL_RIGHT;
            if (length) sides |= upward & 2U ? COL_BOTTOM : COL_TOP;
        }
        if (trial == 1) break;
        if (trial & 1U) {
            dx = LESS(other->x, end_x);
        } else {
            dx = PLUS(PLUS(other->w, dx), w);
            other++;
        }
    }
    *rx = (s16)PLUS(*rx, best_dx);
    *ry = (s16)PLUS(*ry, best_dy);
    return sides;
}

/* take_way_out(), whose cost grows with the square of the count, given only the statics in reach.
 */
static u16 take_short_way_out(const NgpcRect *statics, u16 count, s16 *rx, s16 *ry, u16 w, u16 h,
                              u16 limit)
{
    NgpcRect nearby[MOST_NEARBY];
    NgpcRect *copy;
    const NgpcRect *other;
    u16 end_x, end_y, wide, tall, back, forth;
    u16 found, waiting;

    wide = PLUS(w, limit);
    tall = PLUS(h, limit);
    end_x = PLUS(*rx, wide);
    end_y = PLUS(*ry, tall);
    wide = PLUS(wide, limit);
    tall = PLUS(tall, limit);
    found = 0;
    other = statics;
    for (waiting = count; waiting; waiting--) {
        FIND_WAYS(back, forth, end_x, wide, other->x, other->w);
        FIND_WAYS(back, forth, end_y, tall, other->y, other->h);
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

/* The pass in array order defines the count that is returned. Its position stands too, unless it
 * left an overlap or went the long way round a seam. It cannot have gone the long way if it pushed
 * no two ways on one axis, and every way out that it passed over was longer than all of it. */
u8 ngpc_rect_test_many(const NgpcRect *moving, const NgpcRect *statics, u8 count, s16 *rx, s16 *ry,
                       u8 *sides_out)
{
    const NgpcRect *other;
    u16 w, h, end_x, end_y;
    u16 left, right, up, down;
    u16 side_x, side_y, sides;
    u16 hits, waiting;
    u16 unchecked;   /* statics before the last that was hit */
    u16 length;      /* of all the pushes so far */
    u16 passed_over; /* no other way out was shorter than this, from the start */
    u16 checking;    /* the pass is over, and must now meet nothing */
    u16 limit;

    sides = 0;
    hits = 0;
    waiting = count;
    if (!waiting) goto done;
    w = moving->w;
    h = moving->h;
    if (!w || !h) goto done;
    end_x = PLUS(*rx, w);
    end_y = PLUS(*ry, h);
    unchecked = 0;
    length = 0;
    passed_over = SIGN;
    checking = 0;
    limit = LONGEST_WAY;
again:
    other = statics;
    while (waiting) {
        waiting--;
        FIND_WAYS(left, right, end_x, w, other->x, other->w);
        FIND_WAYS(up, down, end_y, h, other->y, other->h);
        if (checking) goto search;
        SORT_WAYS(left, right, side_x, COL_RIGHT, COL_LEFT)
        SORT_WAYS(up, down, side_y, COL_BOTTOM, COL_TOP)
        if (left <= up) {
            if (left == up) sides |= side_y;
            sides |= side_x;
            end_x = side_x == COL_RIGHT ? LESS(end_x, left) : PLUS(end_x, left);
            if (up < right) right = up;
        } else {
            sides |= side_y;
            end_y = side_y == COL_BOTTOM ? LESS(end_y, up) : PLUS(end_y, up);
            right = left < down ? left : down;
            left = up;
        }
        right = right > length ? LESS(right, length) : 0U;
        if (right < passed_over) passed_over = right;
        length = PLUS(length, left);
        unchecked = LESS(LESS(count, waiting), 1);
        hits++;
    next:
        other++;
    }
    if (!hits) goto done;
    if (unchecked) {
        waiting = unchecked;
        unchecked = 0;
        checking = 1;
        goto again;
    }
    if (hits == 1) goto keep;
    if (passed_over >= length && (sides & X_SIDES) != X_SIDES && (sides & Y_SIDES) != Y_SIDES)
        goto keep;
    left = LESS(LESS(end_x, w), *rx);
    up = LESS(LESS(end_y, h), *ry);
    limit = LESS(PLUS(MAGNITUDE(left), MAGNITUDE(up)), 1);
search:
    if (limit < SHORT_WAY)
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

/* One axis of a sweep, as if a moved forward. `beyond` is the pixels from its back to b's front.
 * If they overlap already, `inside` is the pixels that it has gone in; if not, that is 0 and
 * `entry` is the sixteenths to go. */
#define SWEEP_AXIS(velocity, speed, beyond, inside, entry, at, size)                               \
    (speed) = (u16)(velocity);                                                                     \
    both = (u16)a->at;                                                                             \
    (beyond) = LESS(b->at, both);                                                                  \
    (entry) = a->size;                                                                             \
    both = b->size;                                                                                \
    if (!(entry) || !both) goto miss;                                                              \
    if ((speed) && (speed) < SIGN) {                                                               \
        (beyond) = PLUS(beyond, both);                                                             \
    } else {                                                                                       \
        (beyond) = LESS(entry, beyond);                                                            \
        (speed) = LESS(0, speed);                                                                  \
    }                                                                                              \
    both = PLUS(both, entry);                                                                      \
    if ((beyond) < both) {                                                                         \
        if (!(beyond)) goto miss;                                                                  \
        (inside) = LESS(both, beyond);                                                             \
    } else {                                                                                       \
        (entry) = LESS(beyond, both);                                                              \
        if ((entry) >= FARTHEST_SWEEP) goto miss;                                                  \
        (entry) = (u16)((entry) << FX_SHIFT);                                                      \
        if ((entry) >= (speed)) goto miss;                                                         \
        if ((velocity) > 0 ? a->at > b->at : a->at < b->at) goto miss; /* round the world */       \
        (inside) = 0;                                                                              \
    }

/* Whether a / a_unit is less than b / b_unit. */
#define IS_SOONER(a, a_unit, b, b_unit)                                                            \
    (small ? (u16)((a) * (b_unit)) < (u16)((b) * (a_unit)) : thud_ratio_less(a, a_unit, b, b_unit))

/* The next binary digit of entry_x / speed_x. */
#define ADD_DIGIT(value)                                                                           \
    entry_x = PLUS(entry_x, entry_x);                                                              \
    if (entry_x >= speed_x) {                                                                      \
        entry_x = LESS(entry_x, speed_x);                                                          \
        time |= (value);                                                                           \
    }

void ngpc_swept_aabb(const NgpcRect *a, fx16 vx, fx16 vy, const NgpcRect *b,
                     NgpcSweptResult *result)
{
    u16 speed_x, beyond_x, inside_x, entry_x;
    u16 speed_y, beyond_y, inside_y, entry_y;
    u16 apart, both, small, on_x, time;

    if (!vy) {
        if (!vx) {
            if (!ngpc_rect_overlap(a, b)) goto miss;
            time = 0;
            on_x = 0;
            goto hit;
        }
        MEET(y, h);
    }
    SWEEP_AXIS(vx, speed_x, beyond_x, inside_x, entry_x, x, w)
    SWEEP_AXIS(vy, speed_y, beyond_y, inside_y, entry_y, y, h)
    small = (speed_x | speed_y) < SMALL_SPEED;
    time = 0;
    if (inside_x && inside_y) {
        on_x = speed_x;
        if (speed_x && speed_y) on_x = IS_SOONER(inside_x, speed_x, inside_y, speed_y);
    } else {
        /* From here the _x names are for the axis that is entered last, and _y for the other. */
        on_x = inside_y;
        if (!(inside_x | inside_y)) on_x = IS_SOONER(entry_y, speed_y, entry_x, speed_x);
        if (!on_x) {
            both = speed_x;
            speed_x = speed_y;
            speed_y = both;
            entry_x = entry_y;
            beyond_y = beyond_x;
        }
        if (beyond_y < FARTHEST_SWEEP) {
            beyond_y = (u16)(beyond_y << FX_SHIFT);
            if (beyond_y < speed_y) {
                if (!IS_SOONER(entry_x, speed_x, beyond_y, speed_y)) goto miss;
            }
        }
        ADD_DIGIT(8U)
        ADD_DIGIT(4U)
        ADD_DIGIT(2U)
        ADD_DIGIT(1U)
    }
hit:
    result->hit = 1;
    result->t = (fx16)time;
    if (on_x) {
        result->nx = (s8)(vx > 0 ? -1 : 1);
        result->ny = 0;
    } else {
        result->nx = 0;
        result->ny = (s8)(vy > 0 ? -1 : 1);
    }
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
