#include "support/exact_sweep.h"

typedef struct Time {
    int64_t part, unit;
} Time;

static const Time start = {0, 1}, end = {1, 1}, never = {1LL << 40, 1}, always = {-(1LL << 40), 1};

static bool earlier(Time a, Time b)
{
    return a.part * b.unit < b.part * a.unit;
}

/* The spans overlap strictly between the two times. */
static void interval(ExactAxis axis, Time *entry, Time *departure)
{
    const int64_t low = axis.b - axis.a_size - axis.a, high = axis.b + axis.b_size - axis.a;

    if (axis.a_size == 0 || axis.b_size == 0) {
        *entry = never;
        *departure = always;
    } else if (axis.speed == 0) {
        *entry = low < 0 && high > 0 ? always : never;
        *departure = never;
    } else if (axis.speed > 0) {
        *entry = (Time){low, axis.speed};
        *departure = (Time){high, axis.speed};
    } else {
        *entry = (Time){-high, -axis.speed};
        *departure = (Time){-low, -axis.speed};
    }
}

ExactImpact exact_sweep(ExactAxis x, ExactAxis y)
{
    Time x_entry, x_departure, y_entry, y_departure;
    ExactImpact impact = {false, false, false, 0};

    interval(x, &x_entry, &x_departure);
    interval(y, &y_entry, &y_departure);
    impact.on_x = earlier(y_entry, x_entry);
    const Time entry = impact.on_x ? x_entry : y_entry;
    const Time departure = earlier(x_departure, y_departure) ? x_departure : y_departure;

    impact.hit = earlier(entry, departure) && earlier(entry, end) && earlier(start, departure);
    impact.inside = earlier(entry, start);
    if (impact.hit && !impact.inside) impact.time = (int)(entry.part * 256 / entry.unit);
    return impact;
}
