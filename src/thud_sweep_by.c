#include "thud_sweep_axis.h"

ThudBool thud_box_sweep_by(const ThudBox THUD_FAR *a, ThudS16 dx, ThudS16 dy, ThudU8 fraction_bits,
                           const ThudBox THUD_FAR *b, ThudImpact THUD_FAR *impact)
{
    ThudSweptSpan a_span, b_span;
    ThudSweptAxis x, y;

    THUD_ASSERT(fraction_bits <= 8, "thud_box_sweep_by: more than 8 fraction bits");
    THUD_SWEPT_SPAN(a_span, a->x, a->w, dx, 0);
    THUD_SWEPT_SPAN(b_span, b->x, b->w, 0, 0);
    if (!thud_sweep_axis(&x, &a_span, &b_span, fraction_bits)) return 0;
    THUD_SWEPT_SPAN(a_span, a->y, a->h, dy, 0);
    THUD_SWEPT_SPAN(b_span, b->y, b->h, 0, 0);
    if (!thud_sweep_axis(&y, &a_span, &b_span, fraction_bits)) return 0;
    return thud_sweep_both(&x, &y, impact);
}
