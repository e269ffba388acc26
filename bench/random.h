/* The random play of one workload. SEED chooses another run. */
#ifndef BENCH_RANDOM_H
#define BENCH_RANDOM_H

#include <stdint.h>

#ifndef SEED
#define SEED 1
#endif

static uint16_t seed = SEED;

static uint8_t random_byte(void)
{
    seed ^= (uint16_t)(seed << 7);
    seed ^= (uint16_t)(seed >> 9);
    seed ^= (uint16_t)(seed << 8);
    return (uint8_t)seed;
}

#endif
