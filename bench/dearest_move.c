/* A seeded search for the dearest thud_move(): boxes of up to 16x16, at up to 4 px a frame on each
 * axis, in small maps of cells drawn at random from every standard kind. The row's worst is what it
 * finds. Every move is measured, a body's first included. */
#include "random.h"
#include "subject.h"
#include "thud/thud.h"

#define COLS 12
#define ROWS 8
#define MAPS 60
#define MOVES 50

static const ThudTrait traits[] = {THUD_STANDARD_TRAITS};
static ThudU8 cells[ROWS][COLS];
static ThudLevel level;
static ThudMap map;
static ThudBody body;
static ThudU16 checksum;

/* Half are slopes, and the cells thicken toward the bottom. */
static ThudU8 random_kind(ThudU8 row)
{
    ThudU8 choice = random_byte();

    if (random_byte() >= 20 + row * 28) return THUD_KIND_EMPTY;
    if (choice & 1) return (ThudU8)(THUD_KIND_SLOPE_RIGHT + (choice >> 2) % (choice & 2 ? 6 : 12));
    return choice & 2 ? THUD_KIND_SOLID : (ThudU8)((choice >> 2) % THUD_KIND_USER);
}

static void lay_map(void)
{
    for (ThudU8 row = 0; row < ROWS; row++)
        for (ThudU8 col = 0; col < COLS; col++) cells[row][col] = random_kind(row);
    thud_level_init(&level, cells, COLS, ROWS, traits, THUD_KIND_USER);
    level.constant = 1;
    thud_map_open(&map, &level);
}

static ThudFix random_speed(void)
{
    return (ThudFix)(random_byte() * 8 - 1020);
}

static void wander(void)
{
    ThudU8 size = random_byte();
    ThudU8 y = random_byte() & 15;
    ThudU8 x = random_byte() % 80;
    ThudSides blocked = THUD_LEFT;

    thud_body_init(&body, x, y, 16 - (size & 7), 16 - ((size >> 3) & 7));
    for (ThudU8 move = 0; move < MOVES; move++) {
        if (blocked & (THUD_LEFT | THUD_RIGHT)) body.vx = random_speed();
        if (blocked & THUD_TOP) body.vy = 0;
        if (blocked & THUD_BOTTOM) body.vy = random_byte() & 3 ? 0 : random_speed();
        body.vy = thud_fix_approach(body.vy, 1020, 128);
        bench_on();
        blocked = thud_move(&body, &map);
        bench_off();
        checksum = (ThudU16)((ThudU16)(checksum << 5) - checksum + blocked + body.zones);
        checksum = (ThudU16)(checksum + (ThudU16)body.box.x + ((ThudU16)body.box.y << 8));
    }
}

int main(void)
{
    bench_on(); /* an empty interval, to calibrate the markers */
    bench_off();
    for (ThudU8 round = 0; round < MAPS; round++) {
        lay_map();
        wander();
    }
    bench_done(checksum);
    return 0;
}
