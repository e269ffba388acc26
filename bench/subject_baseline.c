#include "baseline.h"
#include "subject.h"
#include "thud/level.h"

extern const ThudLevel level;

static BaselineBody bodies[MOVERS];
static const uint8_t *cells;

void subject_init(void)
{
    cells = level.cells;
}

void subject_place(uint8_t mover, int16_t x, int16_t y)
{
    bodies[mover].x = (uint16_t)x;
    bodies[mover].y = (uint16_t)y;
}

uint8_t subject_move(uint8_t mover, int8_t dx, int8_t dy)
{
    BaselineBody *body = &bodies[mover];
    uint8_t sides;
    body->dx = dx;
    body->dy = dy;
    bench_on();
    sides = baseline_move(body, cells);
    bench_off();
    return sides;
}

int16_t subject_x(uint8_t mover)
{
    return (int16_t)bodies[mover].x;
}

int16_t subject_y(uint8_t mover)
{
    return (int16_t)bodies[mover].y;
}
