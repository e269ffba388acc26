/* The swept test in 64-bit rational arithmetic. */
#ifndef TESTS_EXACT_SWEEP_H
#define TESTS_EXACT_SWEEP_H

#include <stdbool.h>
#include <stdint.h>

/* One axis, all in one unit. a moves by `speed`, and b stands still. */
typedef struct ExactAxis {
    int64_t a, a_size, b, b_size, speed;
} ExactAxis;

typedef struct ExactImpact {
    bool hit;
    bool inside; /* they start overlapped */
    bool on_x;   /* X is entered strictly later than Y */
    int time;    /* 256ths, rounded down */
} ExactImpact;

ExactImpact exact_sweep(ExactAxis x, ExactAxis y);

#endif
