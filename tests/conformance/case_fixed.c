#include "conformance.h"
#include "thud/fixed.h"

const ThudU16 conformance_cases = 400;

void conformance_case(ThudU16 number)
{
    ThudFix value, other, step;
    (void)number;
    value = random_awkward();
    other = random_awkward();
    step = (ThudFix)(random_awkward() & THUD_FIX_MAX);
    RECORD(value);
    RECORD(other);
    RECORD(step);
    RECORD(thud_fix_to_int(value));
    RECORD(thud_fix_approach(value, other, step));
    RECORD(thud_fix_mul(value, other));
    step = random_between(-128, 127);
    RECORD(THUD_FIX_FROM_INT(step));
}
