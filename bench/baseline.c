/* The mover that tutorials teach, to measure Thud against: test three points on the leading edge
 * at its new place, and stay put if any is blocked. It leaves gaps, tunnels at speed and knows no
 * fractions, zones or map edges, so its checksum is its own. */
#include "baseline.h"
#include "subject.h"
#include "thud/traits.h"

#define ROW(y) (cells + ((y) >> 3 << 6))

uint8_t baseline_move(BaselineBody *body, const uint8_t *cells)
{
    uint16_t x = body->x, y = body->y, edge;
    uint8_t sides = 0, kinds;
    const uint8_t *row;
    if (body->dx) {
        edge = (uint16_t)(x + body->dx + (body->dx > 0 ? MOVER_W - 1 : 0)) >> 3;
        if (ROW(y)[edge] == THUD_KIND_SOLID || ROW(y + MOVER_H / 2)[edge] == THUD_KIND_SOLID ||
            ROW(y + MOVER_H - 1)[edge] == THUD_KIND_SOLID)
            sides = body->dx > 0 ? SIDE_RIGHT : SIDE_LEFT;
        else
            body->x = x = (uint16_t)(x + body->dx);
    }
    if (body->dy) {
        edge = (uint16_t)(y + body->dy + (body->dy > 0 ? MOVER_H - 1 : 0));
        row = ROW(edge);
        /* One-way floors are the kind after solid, and stop only a fall. */
        kinds = body->dy > 0 ? 2 : 1;
        if ((uint8_t)(row[x >> 3] - THUD_KIND_SOLID) < kinds ||
            (uint8_t)(row[(x + MOVER_W / 2) >> 3] - THUD_KIND_SOLID) < kinds ||
            (uint8_t)(row[(x + MOVER_W - 1) >> 3] - THUD_KIND_SOLID) < kinds)
            sides |= body->dy > 0 ? SIDE_BOTTOM : SIDE_TOP;
        else
            body->y = (uint16_t)(y + body->dy);
    }
    return sides;
}
