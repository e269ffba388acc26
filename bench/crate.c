/* One frame of a body that pushes a crate along a floor, and of the crate. */
#include "subject.h"
#include "thud/thud.h"

#define PUSHES 4
#define FRAMES 64
#define FLOOR 80

extern const ThudLevel level;

static ThudMap map;
static ThudSolids solids;
static ThudBody body, crate_body;
static ThudActor pusher, crate;

int main(void)
{
    uint16_t checksum = 0;
    uint8_t push, frame;

    bench_on();
    bench_off();
    thud_map_open(&map, &level);
    for (push = 0; push < PUSHES; push++) {
        thud_solids_init(&solids, &map);
        thud_body_init(&body, 300 - push, FLOOR - MOVER_H, MOVER_W, MOVER_H);
        thud_body_init(&crate_body, 278, FLOOR - 16, 16, 16);
        thud_actor_add(&pusher, &solids, &body, THUD_ROLE_PUSHER);
        thud_actor_add(&crate, &solids, &crate_body, THUD_ROLE_CRATE);
        body.vx = (ThudFix)(-192 - 64 * push);
        body.vy = crate_body.vy = 56;
        for (frame = 0; frame < FRAMES; frame++) {
            bench_on();
            thud_actor_move(&pusher);
            thud_actor_move(&crate);
            bench_off();
            checksum = (uint16_t)((uint16_t)(checksum << 5) - checksum + crate_body.box.x);
        }
    }
    bench_done(checksum);
    return 0;
}
