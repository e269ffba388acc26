/* cmocka with the headers that it needs first, and a seeded random source. */
#ifndef TESTS_UNIT_H
#define TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <thud/thud.h>

void random_seed(uint32_t seed);
/* Uniform in low..high, both included. */
int random_between(int low, int high);

#endif
