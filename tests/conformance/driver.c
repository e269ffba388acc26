/* Runs one module's cases. A console sends each recorded value as two bytes, low first, and then
 * their hash. The desktop prints a line for each, saying where it came from. */
#include "conformance.h"
#include "port.h"

#ifndef SEED
#define SEED 0
#endif
#ifndef FIRST
#define FIRST 0
#endif
#ifndef CASES
#define CASES conformance_cases
#endif

static ThudU16 older;
static ThudU16 newer;
static ThudU16 hash;
static ThudU16 case_number;

/* A xorshift generator on two words. t900cc miscompiles a variable beside its own shift. */
ThudU16 random_word(void)
{
    ThudU16 mixed = (ThudU16)(older << 5);
    ThudU16 shifted;
    mixed ^= older;
    shifted = (ThudU16)(newer >> 1 ^ mixed >> 3);
    older = newer;
    newer = (ThudU16)(newer ^ mixed ^ shifted);
    return (ThudU16)(newer + older);
}

ThudU8 random_byte(void)
{
    return (ThudU8)(random_word() >> 8);
}

ThudU16 random_below(ThudU16 limit)
{
    ThudU16 most = (ThudU16)(limit - 1U), mask = 0, value;
    while (mask < most) mask = (ThudU16)(mask + mask + 1U);
    for (;;) {
        value = random_word() & mask;
        if (value <= most) return value;
    }
}

ThudS16 random_between(ThudS16 low, ThudS16 high)
{
    return (ThudS16)((ThudU16)low + random_below((ThudU16)((ThudU16)high - (ThudU16)low + 1U)));
}

ThudS16 random_awkward(void)
{
    ThudU8 choice = random_byte();
    ThudU16 value = random_word();
    ThudU16 power = (ThudU16)(1U << (choice & 15));
    switch (choice >> 5) {
    case 0:
        return (ThudS16)value;
    case 1:
        value = (ThudU16)(0x8000U + (value & 3U));
        break;
    case 2:
        value &= 3U;
        break;
    case 3:
    case 4:
        value = (ThudU16)(power + (value & 3U) - 2U);
        break;
    default:
        value &= (ThudU16)(power - 1U);
        break;
    }
    return (ThudS16)(choice & 16 ? (ThudU16)(0U - value) : value);
}

static void seed_case(void)
{
    ThudU8 round;
    older = case_number;
    newer = (ThudU16)(SEED ^ 0xACE1U);
    for (round = 0; round < 6; round++) {
        ThudU16 stir = random_word();
        older = (ThudU16)(older + stir);
    }
    newer |= 1U;
}

void record_value(ThudU16 value)
{
    ThudU16 rest = (ThudU16)(value + 1U - hash);
    rest += (ThudU16)(hash >> 11);
    hash = (ThudU16)(rest + (hash << 5));
#ifndef CONFORMANCE_REFERENCE
    PORT_SEND((ThudU8)value);
    PORT_SEND((ThudU8)(value >> 8));
#endif
}

#if THUD_DEBUG || defined(CONFORMANCE_REFERENCE)
ThudBool complaint_expected;

/* Records a digest of the message, if the case broke a precondition on purpose. */
static ThudBool was_expected(const char THUD_ROM *message)
{
    ThudU16 digest;

    if (!complaint_expected) return 0;
    complaint_expected = 0;
    for (digest = 0; *message; message++) digest = (ThudU16)(digest * 31U + (ThudU8)*message);
    RECORD(digest);
    return 1;
}
#endif

#ifdef CONFORMANCE_REFERENCE
void record_from(ThudU16 value, const char *file, int line, const char *expression)
{
    record_value(value);
    printf("%u\t%u\t%s:%d: %s\n", value, case_number, file, line, expression);
}

void thud_assert_failed(const char *message)
{
    if (was_expected(message)) return;
    fprintf(stderr, "case %u breaks a precondition: %s\n", case_number, message);
    exit(1);
}
#elif THUD_DEBUG
/* The desktop names it. Here an extra value shows where. */
void thud_assert_failed(const char THUD_ROM *message)
{
    if (!was_expected(message)) record_value((ThudU16)*message);
}
#endif

int main(void)
{
    ThudU16 left;
    hash = 0; /* PVSnesLib does not zero it */
    case_number = FIRST;
    for (left = CASES; left != 0; left--) {
        seed_case();
        conformance_case(case_number);
        case_number++;
    }
    RECORD(hash);
    return 0;
}
