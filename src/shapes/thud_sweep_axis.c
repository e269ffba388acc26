#include "thud_sweep_axis.h"
#include "thud_span.h"

static ThudU16 to_units(ThudU16 pixels, ThudU16 fraction, ThudU8 fraction_bits)
{
    if (pixels > (ThudU16)(THUD_FAR_AWAY >> fraction_bits)) return THUD_FAR_AWAY;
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
        if (beyond < apart) beyond = THUD_FAR_AWAY;
    }
    axis->departure = to_units(beyond, fraction, fraction_bits);
    return 1;
}
