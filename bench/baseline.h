#ifndef BASELINE_H
#define BASELINE_H

#include <stdint.h>

typedef struct BaselineBody {
    uint16_t x, y;
    int8_t dx, dy;
} BaselineBody;

/* Moves through 64 columns of 8x8 cells of the standard kinds, and returns the blocked sides. */
uint8_t baseline_move(BaselineBody *body, const uint8_t *cells);

#endif
