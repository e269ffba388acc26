/* One frame of a one-way lift over the stage's spikes and of a platformer's hero, who jumps on,
 * walks about, steps off and jumps up through it. With DIAGONAL the lift rises and sinks too. */
#include "random.h"
#include "subject.h"
#include "thud/thud.h"

#define FRAMES 2048
#define LEFT_END 792
#define RIGHT_END 848

extern const ThudLevel level;

static const ThudPlatformerSettings feel = THUD_PLATFORMER_DEFAULTS;
static ThudMap map;
static ThudSolids solids;
static ThudBody lift_body, body;
static ThudActor lift, rider;
static ThudPlatformer hero;

/* On the lift it dawdles, and anywhere else it makes for it. */
static ThudButtons steer(uint16_t frame)
{
    static ThudButtons whim;
    const int16_t off = (int16_t)(body.box.x - lift_body.box.x - 6);
    const ThudButtons jump = frame & 31 ? THUD_BUTTON_JUMP : 0;

    if (!(frame & 15)) whim = random_byte() & (THUD_BUTTON_LEFT | THUD_BUTTON_RIGHT);
    if (thud_actor_touching(&rider, THUD_BOTTOM)) return whim;
    if (off < -4) return (ThudButtons)(jump | THUD_BUTTON_RIGHT);
    return (ThudButtons)(off > 4 ? jump | THUD_BUTTON_LEFT : jump);
}

int main(void)
{
    uint16_t frame, checksum = 0;
    ThudButtons buttons;

    bench_on();
    bench_off();
    thud_map_open(&map, &level);
    thud_solids_init(&solids, &map);
    thud_body_init(&lift_body, LEFT_END, 88, 24, 8);
    thud_actor_add(&lift, &solids, &lift_body, THUD_ROLE_ONE_WAY_LIFT);
    thud_body_init(&body, LEFT_END, 60, MOVER_W, MOVER_H);
    thud_actor_add(&rider, &solids, &body, THUD_ROLE_RIDER);
    thud_platformer_init_actor(&hero, &feel, &rider);
    for (frame = 0; frame < FRAMES; frame++) {
        if (lift_body.box.x <= LEFT_END) lift_body.vx = 192;
        if (lift_body.box.x >= RIGHT_END) lift_body.vx = -192;
#ifdef DIAGONAL
        lift_body.vy = lift_body.vx > 0 ? 64 : -64;
#endif
        buttons = steer(frame);
        bench_on();
        thud_actor_move(&lift);
        thud_platformer_update(&hero, buttons);
        bench_off();
        checksum = (uint16_t)((uint16_t)(checksum << 5) - checksum + body.box.x + body.box.y);
    }
    bench_done(checksum);
    return 0;
}
