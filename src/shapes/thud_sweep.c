#include "thud_sweep_axis.h"

void thud_sweep_init(ThudSweep THUD_FAR *motion, ThudFix vx, ThudFix vy, ThudU8 fx, ThudU8 fy)
{
    motion->vx = vx;
    motion->vy = vy;
    motion->fx = fx;
    motion->fy = fy;
}

ThudBool thud_box_sweep(const ThudBox THUD_FAR *a, const ThudSweep THUD_FAR *a_motion,
                        const ThudBox THUD_FAR *b, const ThudSweep THUD_FAR *b_motion,
                        ThudImpact THUD_FAR *impact)
{
    ThudSweep rest;
    ThudSweptSpan a_span, b_span;
    ThudSweptAxis x, y;

    thud_sweep_init(&rest, 0, 0, 0, 0);
    if (!a_motion) a_motion = &rest;
    if (!b_motion) b_motion = &rest;
    THUD_SWEPT_SPAN(a_span, a->x, a->w, a_motion->vx, a_motion->fx);
    THUD_SWEPT_SPAN(b_span, b->x, b->w, b_motion->vx, b_motion->fx);
    if (!thud_sweep_axis(&x, &a_span, &b_span, 8)) return 0;
    THUD_SWEPT_SPAN(a_span, a->y, a->h, a_motion->vy, a_motion->fy);
    THUD_SWEPT_SPAN(b_span, b->y, b->h, b_motion->vy, b_motion->fy);
    if (!thud_sweep_axis(&y, &a_span, &b_span, 8)) return 0;
    return thud_sweep_both(&x, &y, impact);
}
