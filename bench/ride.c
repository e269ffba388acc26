/* One frame of a one-way lift that shuttles between two hills, and of a body that walks over both
 * and rides it across. */
#include "subject.h"
#include "thud/thud.h"

#define FRAMES 1024
#define LEFT_DOCK 64
#define RIGHT_DOCK 104

extern const ThudLevel level;

static ThudMap map;
static ThudSolids solids;
static ThudBody lift_body, body;
static ThudActor lift, rider;

/* It waits at a crest for the lift, and on the lift for the next crest. */
static ThudBool must_wait(ThudFix way)
{
    const int16_t ahead = (int16_t)(body.box.x + MOVER_W / 2 + (way > 0 ? 3 : -3));

    if (ahead < LEFT_DOCK || ahead >= RIGHT_DOCK + 24) return 0;
    return ahead < lift_body.box.x || ahead >= lift_body.box.x + 24;
}

int main(void)
{
    uint16_t frame, checksum = 0;
    ThudFix way = 384;
    ThudSides blocked;

    bench_on();
    bench_off();
    thud_map_open(&map, &level);
    thud_solids_init(&solids, &map);
    thud_body_init(&lift_body, LEFT_DOCK, 32, 24, 8);
    thud_actor_add(&lift, &solids, &lift_body, THUD_ROLE_ONE_WAY_LIFT);
    thud_body_init(&body, 8, 56 - MOVER_H, MOVER_W, MOVER_H);
    thud_actor_add(&rider, &solids, &body, THUD_ROLE_RIDER);
    for (frame = 0; frame < FRAMES; frame++) {
        if (lift_body.box.x <= LEFT_DOCK) lift_body.vx = 192;
        if (lift_body.box.x >= RIGHT_DOCK) lift_body.vx = -192;
        if (body.box.x < 8) way = 384;
        if (body.box.x > 170) way = -384;
        body.vx = must_wait(way) ? 0 : way;
        body.vy += 56;
        bench_on();
        thud_actor_move(&lift);
        blocked = thud_actor_move(&rider);
        bench_off();
        if (blocked & THUD_BOTTOM) body.vy = 0;
        checksum = (uint16_t)((uint16_t)(checksum << 5) - checksum + body.box.x + body.box.y);
    }
    bench_done(checksum);
    return 0;
}
