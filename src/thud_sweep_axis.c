#include "thud_sweep_axis.h"
#include "thud_ratio.h"
#include "thud_span.h"

#define FAR_AWAY 0xFFFFU

static ThudU16 to_units(ThudU16 pixels, ThudU16 fraction, ThudU8 fraction_bits)
{
    if (pixels > (ThudU16)(FAR_AWAY >> fraction_bits)) return FAR_AWAY;
    return (ThudU16)((ThudU16)(pixels << fraction_bits) | fraction);
}

ThudBool thud_sweep_axis(ThudSweptAxis *axis, const ThudSweptSpan *a, const ThudSweptSpan *b,
                         ThudU8 fraction_bits)
{
    const ThudSweptSpan *chaser = b;
    const ThudSweptSpan *target = a;
    ThudU16 apart, fraction, borrow, beyond;

    if (a->size == 0 || b->size == 0) return 0;
    axis->forward = (ThudBool)(a->speed > b->speed);
    if (axis->forward) {
        chaser = a;
        target = b;
    }
    axis->speed = THUD_DIFFERENCE(chaser->speed, target->speed);
    fraction = (ThudU16)(THUD_DIFFERENCE(target->fraction, chaser->fraction) & 255);
    borrow = (ThudU16)(target->fraction < chaser->fraction);
    axis->inside = 1;

    /* `beyond` is the whole pixels from the chaser's back to the target's front. */
    if (target->start <= chaser->start) {
        apart = THUD_DIFFERENCE(chaser->start, target->start);
        beyond = (ThudU16)(target->size - borrow);
        if (beyond < apart || (beyond == apart && fraction == 0)) return 0;
        beyond = (ThudU16)(beyond - apart);
        axis->entry = (ThudU16)(chaser->size + apart);
    } else {
        apart = (ThudU16)(THUD_DIFFERENCE(target->start, chaser->start) - borrow);
        if (apart >= chaser->size) {
            axis->inside = 0;
            axis->entry = to_units((ThudU16)(apart - chaser->size), fraction, fraction_bits);
            if (axis->entry >= axis->speed) return 0;
        } else {
            axis->entry = (ThudU16)(chaser->size - apart - borrow);
        }
        beyond = (ThudU16)(apart + target->size);
        if (beyond < apart) beyond = FAR_AWAY;
    }
    axis->departure = to_units(beyond, fraction, fraction_bits);
    return 1;
}

static ThudBool enters_later(const ThudSweptAxis *x, const ThudSweptAxis *y)
{
    if (x->inside != y->inside) return y->inside;
    if (!x->inside) return thud_ratio_less(y->entry, y->speed, x->entry, x->speed);
    if (x->speed == 0) return 0;
    return (ThudBool)(y->speed == 0 || thud_ratio_less(x->entry, x->speed, y->entry, y->speed));
}

ThudBool thud_sweep_both(const ThudSweptAxis *x, const ThudSweptAxis *y,
                         ThudImpact THUD_FAR *impact)
{
    const ThudSweptAxis *last = y;
    const ThudSweptAxis *first = x;
    ThudS8 normal;

    if (enters_later(x, y)) {
        last = x;
        first = y;
    }
    if (!last->inside && first->departure < first->speed &&
        !thud_ratio_less(last->entry, last->speed, first->departure, first->speed))
        return 0;
    if (!impact) return 1;

    impact->time = 0;
    if (!last->inside) impact->time = thud_ratio_256ths(last->entry, last->speed);
    normal = last->forward ? -1 : 1;
    if (last == x) {
        impact->side = last->forward ? THUD_RIGHT : THUD_LEFT;
        impact->nx = normal;
        impact->ny = 0;
    } else {
        impact->side = last->forward ? THUD_BOTTOM : THUD_TOP;
        impact->nx = 0;
        impact->ny = normal;
    }
    return 1;
}
