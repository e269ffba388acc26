/* With b at rest and whole positions, each axis costs a fraction of thud_sweep_axis(). */
#include "thud_span.h"
#include "thud_sweep_axis.h"

/* Fills `axis` from the boxes' fields `at` and `size`, or returns 0. `beyond` is the pixels from
 * the chaser's back to the target's front. A macro, since most calls end in its first lines. */
#define FILL_AXIS(axis, delta, at, size)                                                           \
    do {                                                                                           \
        both = (ThudU16)((ThudU16)a->size + (ThudU16)b->size);                                     \
        if ((delta) > 0) {                                                                         \
            chaser = a->at;                                                                        \
            target = b->at;                                                                        \
            beyond = THUD_DIFFERENCE(THUD_SPAN_END(target, b->size), chaser);                      \
            speed = (ThudU16)(delta);                                                              \
            (axis).forward = 1;                                                                    \
        } else {                                                                                   \
            chaser = b->at;                                                                        \
            target = a->at;                                                                        \
            beyond = THUD_DIFFERENCE(THUD_SPAN_END(target, a->size), chaser);                      \
            speed = THUD_DIFFERENCE(0, delta);                                                     \
            (axis).forward = 0;                                                                    \
        }                                                                                          \
        if (beyond < both) {                                                                       \
            if (!beyond) return 0;                                                                 \
            (axis).entry = (ThudU16)(both - beyond);                                               \
            (axis).inside = 1;                                                                     \
        } else {                                                                                   \
            gap = (ThudU16)(beyond - both);                                                        \
            if (gap > farthest) return 0;                                                          \
            gap = (ThudU16)(gap << fraction_bits);                                                 \
            if (gap >= speed) return 0;                                                            \
            if (chaser > target) return 0;                                                         \
            (axis).entry = gap;                                                                    \
            (axis).inside = 0;                                                                     \
        }                                                                                          \
        (axis).speed = speed;                                                                      \
        (axis).departure = THUD_FAR_AWAY;                                                          \
        if (beyond <= farthest) (axis).departure = (ThudU16)(beyond << fraction_bits);             \
    } while (0)

ThudBool thud_box_sweep_by(const ThudBox THUD_FAR *a, ThudS16 dx, ThudS16 dy, ThudU8 fraction_bits,
                           const ThudBox THUD_FAR *b, ThudImpact THUD_FAR *impact)
{
    ThudSweptAxis x, y;
    ThudS16 chaser, target;
    ThudU16 both, beyond, gap, speed, farthest;

    THUD_ASSERT(fraction_bits <= 8, "thud_box_sweep_by: more than 8 fraction bits");
    farthest = (ThudU16)(THUD_FAR_AWAY >> fraction_bits);
    FILL_AXIS(x, dx, x, w);
    FILL_AXIS(y, dy, y, h);
    if (!(a->w && a->h && b->w && b->h)) return 0;
    return thud_sweep_both(&x, &y, impact);
}
