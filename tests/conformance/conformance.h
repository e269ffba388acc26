/* The same bits everywhere. Each case_MODULE.c is built with driver.c for every CPU, and every
 * value that it records must equal the desktop's. Write it in the library's own C.
 *
 * Compilers evaluate arguments and operands in different orders, so draw at most one random number
 * in an expression. Record fields, never pointers, sizes or padding. */
#ifndef CONFORMANCE_H
#define CONFORMANCE_H

#include "thud/base.h"

/* A case file defines these two. The random source is seeded afresh from each case's number, so a
 * case that keeps nothing from the one before can be run alone. */
extern const ThudU16 conformance_cases;
void conformance_case(ThudU16 number);

ThudU16 random_word(void);
ThudU8 random_byte(void);
ThudU16 random_below(ThudU16 limit);               /* 0 to limit - 1 */
ThudS16 random_between(ThudS16 low, ThudS16 high); /* both included */

/* Any 16-bit value, but mostly small or near a limit or a power of two. */
ThudS16 random_awkward(void);

void record_value(ThudU16 value);

#ifdef CONFORMANCE_REFERENCE
void record_from(ThudU16 value, const char *file, int line, const char *expression);
#define RECORD(value) record_from((ThudU16)(value), __FILE__, __LINE__, #value)
#else
#define RECORD(value) record_value((ThudU16)(value))
#endif

/* For a ThudBool, of which only zero or non-zero is promised. */
#define RECORD_TRUTH(value) RECORD((value) != 0)

#if THUD_DEBUG
/* Set before breaking a precondition on purpose. The complaint is recorded, and clears it. */
extern ThudBool complaint_expected;
#endif

#endif
