/* Angles, aimed shots, and pools of any size. */
#include "conformance.h"
#include "thud/bullets.h"

const ThudU16 conformance_cases = 32;

static const ThudBulletType type = THUD_BULLET_TYPE(4, 3, 1, THUD_WALLS_IGNORE, 0, 0, 0);
static ThudBullets bullets;
static ThudBullet room[8];
static ThudPool pool;

static void aim(ThudAngle angle)
{
    const ThudBullet *bullet;
    ThudS16 values[5];
    ThudU8 i;

    for (i = 0; i < 5; i++) values[i] = random_awkward();
    RECORD(thud_sin(angle));
    RECORD(thud_cos(angle));
    RECORD(thud_angle_to(values[0], values[1], values[2], values[3]));
    bullet = thud_bullets_fire_at(&bullets, &type, 9, -9, values[2], values[3], values[4], 0);
    RECORD(bullet->body.vx);
    RECORD(bullet->body.vy);
}

static void use_pool(void)
{
    ThudSlot slot;
    ThudU8 i;

    thud_pool_init(&pool, random_byte());
    for (i = random_byte(); i; i--) thud_pool_alloc(&pool);
    for (i = 0; i < 40; i++) thud_pool_free(&pool, random_byte());
    for (i = 0; i < 10; i++) RECORD(thud_pool_alloc(&pool));
    THUD_POOL_EACH (&pool, slot)
        if (random_byte() & 7) thud_pool_free(&pool, slot);
    THUD_POOL_EACH (&pool, slot) RECORD(slot);
    RECORD(pool.count);
    RECORD(pool.end);
}

void conformance_case(ThudU16 number)
{
    ThudU8 i;

    thud_bullets_init(&bullets, room, 8, 160, 144);
    for (i = 0; i < 8; i++) aim((ThudAngle)((number << 3) + i));
    if (number & 1) use_pool();
}
