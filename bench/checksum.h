/* The checksum of one workload's answers, for bench_done(). */
#ifndef BENCH_CHECKSUM_H
#define BENCH_CHECKSUM_H

#include <stdint.h>

static uint16_t checksum;

static void record(uint16_t value)
{
    checksum = (uint16_t)((uint16_t)(checksum << 5) - checksum + value);
}

#endif
