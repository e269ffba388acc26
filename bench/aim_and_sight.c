/* Two workloads in the shape of workloads.c, each its own subject. With AIM, one measurement is one
 * aimed shot. Otherwise it is a line of sight of up to 64 px on each axis, across `level`. */
#include "subject.h"
#include "thud/thud.h"

#define ROUNDS 128

#ifdef AIM
static const ThudBulletType pellet = THUD_BULLET_TYPE(4, 4, 1, THUD_WALLS_IGNORE, 0, 0, 0);
static ThudBullets shots;
static ThudBullet room[16];

static uint16_t measure(uint8_t round, int16_t x, int16_t y, int16_t to_x, int16_t to_y)
{
    const ThudBullet *bullet;
    if ((round & 15) == 0) thud_bullets_init(&shots, room, 16, 160, 144);
    bench_on();
    bullet = thud_bullets_fire_at(&shots, &pellet, x, y, to_x, to_y, 640, THUD_NO_TARGET);
    bench_off();
    return (uint16_t)(bullet->body.vx ^ bullet->body.vy);
}
#else
extern const ThudLevel level;
static ThudMap map;

static uint16_t measure(uint8_t round, int16_t x, int16_t y, int16_t to_x, int16_t to_y)
{
    ThudBool clear;
    if (round == 0) thud_map_open(&map, &level);
    bench_on();
    clear = thud_line_of_sight(&map, x, y, to_x, to_y, 0);
    bench_off();
    return clear;
}
#endif

int main(void)
{
    uint16_t checksum = 0, x = 0, y = 0, dx = 0, dy = 0;
    uint8_t round;
    bench_on(); /* an empty interval, to calibrate the markers */
    bench_off();
    for (round = 0; round < ROUNDS; round++) {
        x = (x + 149) & 255;
        y = (y + 83) & 127;
        dx = (dx + 37) & 127;
        dy = (dy + 23 + (round & 8)) & 127;
        checksum = (uint16_t)(checksum * 31U + measure(round, (int16_t)(x + 64), (int16_t)(y + 64),
                                                       (int16_t)(x + dx), (int16_t)(y + dy)));
    }
    bench_done(checksum);
    return 0;
}
