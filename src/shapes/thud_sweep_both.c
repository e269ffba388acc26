#include "thud_ratio.h"
#include "thud_sweep_axis.h"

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
