/* Moving boxes: do they overlap at any moment of a frame, and when first? The answer is that of
 * exact arithmetic at every speed and distance. Ending flush, sliding along a face and grazing a
 * corner are not hits, and an empty box hits nothing. */
#ifndef THUD_SWEEP_H
#define THUD_SWEEP_H

#include "thud/box.h"
#include "thud/fixed.h"

THUD_BEGIN_C

/* How a box moves during the frame, from where it is. */
typedef struct ThudSweep {
    ThudFix vx, vy;
    ThudU8 fx, fy; /* it starts this many 256ths of a pixel beyond its x and y */
} ThudSweep;

/* The first moment of overlap. The normal opposes the relative motion, on the axis that was
 * entered last; a tie goes to Y. Boxes that start overlapped hit at time 0, on the axis that their
 * motion would have entered last by whole pixels, and at THUD_TOP if there is no motion. */
typedef struct ThudImpact {
    ThudU8 time;    /* 256ths of the frame, rounded down */
    ThudSides side; /* the one side of a that meets b */
    ThudS8 nx, ny;  /* b's normal there: one is -1 or 1, the other 0 */
} ThudImpact;

void thud_sweep_init(ThudSweep THUD_FAR *motion, ThudFix vx, ThudFix vy, ThudU8 fx, ThudU8 fy);

/* Returns 1 for a hit, and fills `impact` unless that is null, which is cheaper. A miss returns 0
 * and leaves it alone. A null motion is a box at rest. */
ThudBool thud_box_sweep(const ThudBox THUD_FAR *a, const ThudSweep THUD_FAR *a_motion,
                        const ThudBox THUD_FAR *b, const ThudSweep THUD_FAR *b_motion,
                        ThudImpact THUD_FAR *impact);

/* The same for a move of a by dx, dy, with b at rest. The move has `fraction_bits` (0 to 8) bits of
 * fraction: 0 for whole pixels, 4 for sixteenths, 8 for a ThudFix. */
ThudBool thud_box_sweep_by(const ThudBox THUD_FAR *a, ThudS16 dx, ThudS16 dy, ThudU8 fraction_bits,
                           const ThudBox THUD_FAR *b, ThudImpact THUD_FAR *impact);

THUD_END_C

#endif
