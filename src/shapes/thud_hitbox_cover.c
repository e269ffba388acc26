#include "thud/shapes.h"

#define MAX_RADIUS 127

/* From the pivot to the farther end of a span. */
static ThudU16 reach(ThudS16 start, ThudS16 size, ThudS16 pivot)
{
    ThudS16 back = (ThudS16)(pivot - start), forth = (ThudS16)(size - back);

    return (ThudU16)(back > forth ? back : forth);
}

ThudBool thud_hitbox_cover_rotations(ThudHitbox THUD_FAR *cover, const ThudHitbox THUD_ROM *hitbox,
                                     ThudS8 pivot_x, ThudS8 pivot_y)
{
    ThudU16 dx = reach((ThudS16)hitbox->x, hitbox->w, (ThudS16)pivot_x);
    ThudU16 dy = reach((ThudS16)hitbox->y, hitbox->h, (ThudS16)pivot_y);
    ThudU16 radius = 0, square = 0, needed = 0;
    ThudS16 left, top;

    THUD_ASSERT_MAPPED(hitbox, "thud_hitbox_cover_rotations: the hitbox");
    if (hitbox->w != 0 && hitbox->h != 0) {
        if (dx > MAX_RADIUS || dy > MAX_RADIUS) return 0;
        needed = (ThudU16)(dx * dx + dy * dy);
    }
    while (square < needed) {
        square = (ThudU16)(square + radius + radius + 1);
        radius++;
    }
    left = (ThudS16)((ThudS16)pivot_x - (ThudS16)radius);
    top = (ThudS16)((ThudS16)pivot_y - (ThudS16)radius);
    if (radius > MAX_RADIUS || left < -128 || top < -128) return 0;
    cover->x = (ThudS8)left;
    cover->y = (ThudS8)top;
    cover->w = (ThudU8)(radius + radius);
    cover->h = cover->w;
    return 1;
}
