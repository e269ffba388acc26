/* The swept test. */
#include "conformance.h"
#include "random_box.h"
#include "thud/sweep.h"

const ThudU16 conformance_cases = 400;

static ThudImpact impact;

static void record_impact(ThudBool hit)
{
    RECORD(hit);
    if (!hit) return;
    RECORD(impact.time);
    RECORD(impact.side);
    RECORD((ThudS16)impact.nx);
    RECORD((ThudS16)impact.ny);
}

/* Halfway along a move that has `bits` bits of fraction. */
static ThudS16 halfway(ThudS16 from, ThudS16 move, ThudU8 bits)
{
    ThudU16 length = move < 0 ? (ThudU16)(0U - (ThudU16)move) : (ThudU16)move;

    length = (ThudU16)(length >> 1 >> bits);
    return (ThudS16)(move < 0 ? (ThudU16)from - length : (ThudU16)from + length);
}

void conformance_case(ThudU16 number)
{
    ThudBox a, b;
    ThudSweep motion, other;
    ThudS16 x = random_awkward();
    ThudS16 y = random_awkward();
    ThudS16 dx = random_awkward();
    ThudS16 dy = random_awkward();
    ThudU8 bits = (ThudU8)(number % 9);

    random_box_by(&a, x, y);
    random_box_by(&b, halfway(x, dx, bits), halfway(y, dy, bits));
    record_impact(thud_box_sweep_by(&a, dx, dy, bits, &b, &impact));
    random_box_by(&b, halfway(x, dx, 8), halfway(y, dy, 8));
    thud_sweep_init(&motion, dx, dy, random_byte(), a.w);
    thud_sweep_init(&other, random_awkward(), (ThudFix)number, b.h, 0);
    record_impact(thud_box_sweep(&a, &motion, &b, number & 1 ? &other : 0, &impact));
}
