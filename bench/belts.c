/* One thud_belts_carry() of a body that paces and falls through a level of every surface. */
#include "subject.h"
#include "thud/thud.h"

#define BODIES 4
#define FRAMES 256

extern const ThudLevel level;

static const int16_t start[BODIES][2] = {{40, 130}, {32, 220}, {310, 50}, {200, 140}};
static ThudMap map;
static ThudBody body;

int main(void)
{
    uint16_t frame, checksum = 0;
    uint8_t i;
    ThudSides blocked;

    bench_on();
    bench_off();
    thud_map_open(&map, &level);
    for (i = 0; i < BODIES; i++) {
        thud_body_init(&body, start[i][0], start[i][1], MOVER_W, MOVER_H);
        for (frame = 0; frame < FRAMES; frame++) {
            body.vx = frame & 64 ? -128 : 128;
            body.vy += 56;
            if (thud_move(&body, &map) & THUD_BOTTOM) body.vy = 0;
            bench_on();
            blocked = thud_belts_carry(&body, &map, 0, (ThudU8)frame);
            bench_off();
            checksum = (uint16_t)((uint16_t)(checksum << 5) - checksum + body.box.x + blocked);
        }
    }
    bench_done(checksum);
    return 0;
}
