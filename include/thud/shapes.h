/* One shape against another: boxes, rectangles, circles and pixel masks. Every answer is exact at
 * any distance. Shapes that only touch do not overlap, and a box or rectangle with no width or no
 * height overlaps nothing. */
#ifndef THUD_SHAPES_H
#define THUD_SHAPES_H

#include "thud/box.h"

THUD_BEGIN_C

/* Boxes and rectangles. The tests return 0 or 1. */

ThudBool thud_box_overlap(const ThudBox THUD_FAR *a, const ThudBox THUD_FAR *b) THUD_HOT;
ThudBool thud_box_overlap_rect(const ThudBox THUD_FAR *box, const ThudRect THUD_FAR *rect) THUD_HOT;
ThudBool thud_rect_overlap(const ThudRect THUD_FAR *a, const ThudRect THUD_FAR *b);

/* Is the pixel at x, y inside? */
ThudBool thud_box_contains(const ThudBox THUD_FAR *box, ThudS16 x, ThudS16 y);
ThudBool thud_rect_contains(const ThudRect THUD_FAR *rect, ThudS16 x, ThudS16 y);

/* Sets `shared`, which may be a or b, to the pixels in both. With none it is four zeros, and the
 * result is 0. */
ThudBool thud_box_intersect(const ThudBox THUD_FAR *a, const ThudBox THUD_FAR *b,
                            ThudBox THUD_FAR *shared);

/* Moves a box by whole pixels. A body's box moves through thud_move_by() instead. */
void thud_box_offset(ThudBox THUD_FAR *box, ThudS16 dx, ThudS16 dy);

/* Pushing boxes apart. Of equally short moves, X wins over Y, left over right and up over down. */

/* A move, in pixels. */
typedef struct ThudPush {
    ThudS16 dx, dy;
} ThudPush;

/* The shorter move along one axis that leaves a flush with b. It does not look at the other axis,
 * and for boxes that are apart (by 32,767 px at most) it closes the gap. */
ThudS16 thud_box_push_x(const ThudBox THUD_FAR *a, const ThudBox THUD_FAR *b);
ThudS16 thud_box_push_y(const ThudBox THUD_FAR *a, const ThudBox THUD_FAR *b);

/* The shortest move, along one axis, that takes a out of b. Returns the side of a that b presses
 * on: THUD_BOTTOM for a push up. An exact corner, as deep on both axes, reports a side for each.
 * Without an overlap the result is 0 and so is the push. */
ThudSides thud_box_push(const ThudBox THUD_FAR *a, const ThudBox THUD_FAR *b,
                        ThudPush THUD_FAR *push);

/* The shortest move (least |dx| + |dy|) that takes a box clear of all `count` solids at once, so
 * their order does not matter and the seam between two cannot snag it. Returns the side pressed on
 * for each axis that it moves along, or 0 with no push if it was clear. */
ThudSides thud_box_push_out(const ThudBox THUD_FAR *box, const ThudBox THUD_FAR *solids,
                            ThudU8 count, ThudPush THUD_FAR *push);

/* Circles and distances. */

/* Its centre is the top-left corner of the pixel x, y, so it just fits the box that is
 * 2 * radius wide at x - radius, y - radius. */
typedef struct ThudCircle {
    ThudS16 x, y;
    ThudU8 radius; /* pixels */
} ThudCircle;

/* A position to a 256th of a pixel. */
typedef struct ThudPoint {
    ThudS16 x, y;
    ThudU8 fx, fy; /* 256ths of a pixel beyond x and y */
} ThudPoint;

void thud_circle_init(ThudCircle THUD_FAR *circle, ThudS16 x, ThudS16 y, ThudU8 radius);
void thud_point_init(ThudPoint THUD_FAR *point, ThudS16 x, ThudS16 y, ThudU8 fx, ThudU8 fy);

/* Are the centres nearer than the sum of the radii? A radius of 0 tests a point. */
ThudBool thud_circle_overlap(const ThudCircle THUD_FAR *a, const ThudCircle THUD_FAR *b);

/* Is any part of the box nearer to the centre than the radius? */
ThudBool thud_circle_overlap_box(const ThudCircle THUD_FAR *circle, const ThudBox THUD_FAR *box);

/* Are a and b nearer than `radius`, in 256ths of a pixel, on each axis? It multiplies nothing. */
ThudBool thud_point_near(const ThudPoint THUD_FAR *a, const ThudPoint THUD_FAR *b, ThudU16 radius);

/* Sprites. */

/* Sets `box` to a hitbox of the sprite whose origin is at x, y. If the origin is the sprite's
 * top-left pixel, give the sprite's size; if the sprite flips about its origin, give 0, 0. */
void thud_hitbox_place(ThudBox THUD_FAR *box, const ThudHitbox THUD_ROM *hitbox, ThudS16 x,
                       ThudS16 y, ThudFlips flips, ThudU8 sprite_w, ThudU8 sprite_h);

/* Sets `cover` to the smallest hitbox that holds `hitbox` at every angle about a pivot, which is
 * given from the origin. Returns 0, and leaves `cover` alone, if a ThudHitbox cannot hold that. It
 * is for loading time, not for every frame. */
ThudBool thud_hitbox_cover_rotations(ThudHitbox THUD_FAR *cover, const ThudHitbox THUD_ROM *hitbox,
                                     ThudS8 pivot_x, ThudS8 pivot_y);

/* Do two sprites share a set pixel? Each box gives its mask's place and size. A mask is h rows of
 * (w + 7) / 8 bytes, top row first, with the leftmost pixel in bit 7; spare bits are ignored. A
 * null mask is a solid box. */
ThudBool thud_mask_overlap(const ThudBox THUD_FAR *a, const ThudU8 THUD_ROM *a_mask,
                           ThudFlips a_flips, const ThudBox THUD_FAR *b,
                           const ThudU8 THUD_ROM *b_mask, ThudFlips b_flips);

THUD_END_C

#endif
