/* The start of the soak: each case is one more frame of the same run. */
#include "../support/soak.h"
#include "conformance.h"

const ThudU16 conformance_cases = 600;

void conformance_case(ThudU16 number)
{
    if (!number) soak_begin(random_word());
    RECORD(soak_frame());
}
