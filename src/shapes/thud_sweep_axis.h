/* The swept test on spans of any size, which boxes and rectangles share. */
#ifndef THUD_SWEEP_AXIS_H
#define THUD_SWEEP_AXIS_H

#include "thud/sweep.h"

#define THUD_FAR_AWAY 0xFFFFU

/* One shape on one axis. */
typedef struct ThudSweptSpan {
    ThudS16 start;
    ThudU16 size;
    ThudS16 speed;
    ThudU8 fraction; /* 0 unless the speed has 8 fraction bits */
} ThudSweptSpan;

/* When two spans overlap. Distances are in the speed's units, so each over `speed` is a time. */
typedef struct ThudSweptAxis {
    ThudU16 speed;     /* relative, without its sign */
    ThudBool forward;  /* a moves right or down from b's point of view */
    ThudBool inside;   /* they overlap from the start */
    ThudU16 entry;     /* to go until they overlap; if inside, whole pixels gone since */
    ThudU16 departure; /* to go until they part, or THUD_FAR_AWAY if that is more */
} ThudSweptAxis;

/* Fills `axis`, or returns 0 if the spans do not overlap during the frame. */
ThudBool thud_sweep_axis(ThudSweptAxis *axis, const ThudSweptSpan *a, const ThudSweptSpan *b,
                         ThudU8 fraction_bits);

/* Do the two axes overlap at the same time? `impact` may be null. */
ThudBool thud_sweep_both(const ThudSweptAxis *x, const ThudSweptAxis *y,
                         ThudImpact THUD_FAR *impact);

#define THUD_SWEPT_SPAN(span, at, length, velocity, beyond)                                        \
    do {                                                                                           \
        (span).start = (at);                                                                       \
        (span).size = (length);                                                                    \
        (span).speed = (velocity);                                                                 \
        (span).fraction = (beyond);                                                                \
    } while (0)

#endif
