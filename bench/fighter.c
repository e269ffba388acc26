/* One update of a fighter in a set of pairs. It walks to and fro, and slashes now and then. */
#include "subject.h"
#include "thud/thud.h"

#define FRAMES 512

extern const ThudAnimation knight_idle, knight_slash;

static ThudBody body;
static ThudFighter fighter;
static ThudPairs pairs;
static ThudPairSlot slots[2];
static ThudPair list[1];

int main(void)
{
    uint16_t frame, checksum = 0;

    bench_on();
    bench_off();
    thud_body_init(&body, 100, 50, 8, 14);
    thud_pairs_init(&pairs, slots, 2, list, 1);
    thud_fighter_init(&fighter, &body, &knight_idle);
    thud_fighter_join(&fighter, &pairs, 0, THUD_GROUP(0), THUD_GROUP(1));
    for (frame = 0; frame < FRAMES; frame++) {
        fighter.flips = frame & 64 ? THUD_FLIP_X : 0;
        thud_body_place(&body, (int16_t)(body.box.x + (fighter.flips ? -1 : 1)), 50);
        if (fighter.finished) thud_fighter_play(&fighter, &knight_idle);
        if ((frame & 63) == 20) thud_fighter_play(&fighter, &knight_slash);
        bench_on();
        thud_fighter_update(&fighter);
        bench_off();
        checksum =
            (uint16_t)((uint16_t)(checksum << 5) - checksum + fighter.hurt.x + fighter.attack.w);
    }
    bench_done(checksum);
    return 0;
}
