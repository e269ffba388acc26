/* Very wide bodies, far from the origin, in a level that leaves them room to move. A kernel that
 * packs a box into words must not let a width carry into a height. */
#include "conformance.h"
#include "thud/thud.h"

#define COLS 96
#define ROWS 12
#if THUD_SLOPES
#define LAST_STRAY THUD_KIND_SLOPE_RIGHT
#else
#define LAST_STRAY THUD_KIND_ONE_WAY
#endif

const ThudU16 conformance_cases = 30;

static const ThudTrait traits[] = {THUD_STANDARD_TRAITS};
static const ThudU8 strays[4] = {THUD_KIND_COIN, THUD_KIND_LADDER, THUD_KIND_SOLID, LAST_STRAY};
static ThudU8 cells[ROWS * COLS];
static ThudLevel level;
static ThudMap map;
static ThudBody body;

static void lay_level(void)
{
    ThudU16 cell;
    ThudU8 left;

    for (cell = 0; cell < ROWS * COLS; cell++) cells[cell] = THUD_KIND_EMPTY;
    for (left = 16; left; left--) {
        cell = random_below(ROWS * COLS);
        cells[cell] = strays[left & 3U];
    }
    thud_level_init(&level, cells, COLS, ROWS, traits, THUD_KIND_USER);
    level.constant = 1;
    thud_map_open(&map, &level);
}

static void place_body(void)
{
    ThudS16 x = random_between(256, 500);
    ThudS16 y = random_between(0, 70);
    ThudU8 w = (ThudU8)(255U - (random_byte() & 1U));

    thud_body_init(&body, x, y, w, (ThudU8)random_between(2, 20));
}

void conformance_case(ThudU16 number)
{
    ThudSides sides;
    ThudU8 move;

    (void)number;
    lay_level();
    place_body();
    for (move = 0; move < 64; move++) {
        if (!(move & 15U)) {
            body.vx = random_between(-600, 600);
            body.vy = random_between(-600, 600);
        }
        sides = thud_move(&body, &map);
        RECORD(sides | (ThudU16)body.zones << 8);
        RECORD(body.box.x);
        RECORD(body.box.y);
    }
}
