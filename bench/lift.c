/* One frame of a lift and of a body that walks to and fro on it, with two crates at rest nearby. */
#include "subject.h"
#include "thud/thud.h"

#define FRAMES 256

enum { LIFT, RIDER, CRATE, OTHER_CRATE, COUNT };

extern const ThudLevel level;

static ThudMap map;
static ThudSolids solids;
static ThudBody bodies[COUNT];
static ThudActor actors[COUNT];

static void add(uint8_t i, ThudRole role, int16_t x, int16_t y, uint8_t w, uint8_t h)
{
    thud_body_init(&bodies[i], x, y, w, h);
    thud_actor_add(&actors[i], &solids, &bodies[i], role);
    bodies[i].vy = THUD_FIX(0.25);
}

int main(void)
{
    uint16_t frame, checksum = 0;

    bench_on();
    bench_off();
    thud_map_open(&map, &level);
    thud_solids_init(&solids, &map);
    add(LIFT, THUD_ROLE_LIFT, 40, 32, 32, 8);
    add(RIDER, THUD_ROLE_PUSHER, 42, 32 - MOVER_H, MOVER_W, MOVER_H);
    add(CRATE, THUD_ROLE_CRATE, 160, 64, 16, 16);
    add(OTHER_CRATE, THUD_ROLE_CRATE, 100, 144, 16, 16);
    bodies[LIFT].vy = 0;
    for (frame = 0; frame < FRAMES; frame++) {
        bodies[LIFT].vx = frame & 64 ? THUD_FIX(-1) : THUD_FIX(1);
        bodies[RIDER].vx = frame & 16 ? THUD_FIX(-1.25) : THUD_FIX(1.25);
        bench_on();
        thud_actor_move(&actors[LIFT]);
        thud_actor_move(&actors[RIDER]);
        thud_actor_move(&actors[CRATE]);
        thud_actor_move(&actors[OTHER_CRATE]);
        bench_off();
        checksum = (uint16_t)((uint16_t)(checksum << 5) - checksum + bodies[RIDER].box.x +
                              bodies[RIDER].box.y);
    }
    bench_done(checksum);
    return 0;
}
