/* NgpCraft's rectangles, in pixels. Right and bottom edges are exclusive, so rectangles that touch
 * do not overlap, and one with no width or no height overlaps nothing. */
#ifndef NGPC_AABB_H
#define NGPC_AABB_H

#include "ngpc_fixed/ngpc_fixed.h"
#include "ngpc_hw.h"
#include "thud/box.h"

/* The symbols are Thud's own, so that NgpCraft's code cannot be linked in their place. */
#define ngpc_rect_overlap thud_ngpc_rect_overlap
#define ngpc_rect_contains thud_ngpc_rect_contains
#define ngpc_rect_intersect thud_ngpc_rect_intersect
#define ngpc_rect_test thud_ngpc_rect_test
#define ngpc_rect_test_many thud_ngpc_rect_test_many
#define ngpc_rect_push_x thud_ngpc_rect_push_x
#define ngpc_rect_push_y thud_ngpc_rect_push_y
#define ngpc_swept_aabb thud_ngpc_swept_aabb

/* s16 x, y (the top-left pixel); u8 w, h. */
typedef ThudBox NgpcRect;

#define NGPC_RECT(x, y, w, h)                                                                      \
    {                                                                                              \
        (s16)(x), (s16)(y), (u8)(w), (u8)(h)                                                       \
    }

/* These take a pointer. Centres round down. */
#define RECT_RIGHT(r) ((s16)((r)->x + (s16)(r)->w))
#define RECT_BOTTOM(r) ((s16)((r)->y + (s16)(r)->h))
#define RECT_CX(r) ((s16)((r)->x + (s16)((u16)(r)->w >> 1)))
#define RECT_CY(r) ((s16)((r)->y + (s16)((u16)(r)->h >> 1)))

/* Sides of the first, or moving, rectangle. */
#define COL_NONE 0
#define COL_LEFT THUD_LEFT
#define COL_RIGHT THUD_RIGHT
#define COL_TOP THUD_TOP
#define COL_BOTTOM THUD_BOTTOM
#define COL_ANY THUD_ALL_SIDES

typedef struct NgpcCollResult {
    u8 sides;
    s16 push_x; /* one of the two is 0 */
    s16 push_y;
    u8 hit; /* the same as sides */
} NgpcCollResult;

typedef struct NgpcSweptResult {
    u8 hit; /* 0 or 1 */
    fx16 t; /* sixteenths of the move, rounded down: 0 to 15, or 32 for a miss */
    s8 nx;  /* the normal, which opposes the motion; 0, 0 for a miss */
    s8 ny;
} NgpcSweptResult;

/* Both return 0 or 1. */
u8 ngpc_rect_overlap(const NgpcRect *a, const NgpcRect *b);
u8 ngpc_rect_contains(const NgpcRect *r, s16 px, s16 py);

/* The pixels in both, or four zeros. out may be a or b. */
void ngpc_rect_intersect(const NgpcRect *a, const NgpcRect *b, NgpcRect *out);

void ngpc_rect_offset(NgpcRect *r, s16 dx, s16 dy);

/* ngpc_rect_overlap(), with a's shortest way out: a push up is COL_BOTTOM, and an exact corner has
 * a side for each axis. Ties go to X, left and up. out may be null, and a miss leaves it alone. */
u8 ngpc_rect_test(const NgpcRect *a, const NgpcRect *b, NgpcCollResult *out);

/* Moves a rectangle of moving's size at *rx, *ry the shortest way clear of all the statics, and
 * writes the sides that they press on unless sides_out is null. Returns how many of them a pass in
 * array order meets, each push applied before the next test: 0 only if it was clear. */
u8 ngpc_rect_test_many(const NgpcRect *moving, const NgpcRect *statics, u8 count, s16 *rx, s16 *ry,
                       u8 *sides_out);

/* The shorter move on one axis that leaves a flush with b, even if they are apart. A tie is
 * negative. */
s16 ngpc_rect_push_x(const NgpcRect *a, const NgpcRect *b);
s16 ngpc_rect_push_y(const NgpcRect *a, const NgpcRect *b);

/* Whether a overlaps b at any moment of a move by vx, vy: exact at every speed and distance. Ending
 * flush, sliding along a face and grazing a corner are misses. Starting overlapped hits at t 0. */
void ngpc_swept_aabb(const NgpcRect *a, fx16 vx, fx16 vy, const NgpcRect *b,
                     NgpcSweptResult *result);

/* NgpCraft's code must not compile against this header either. So one function's calls are cast,
 * which its definition cannot be. */
void thud_ngpc_rect_offset(NgpcRect *r, s16 dx, s16 dy);
#define ngpc_rect_offset(r, dx, dy) ((void)thud_ngpc_rect_offset(r, dx, dy))

#endif
