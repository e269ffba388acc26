/* Seeded searches for the dearest case of a question, on ground far rougher than a level's. A row's
 * worst figure is what its search found. -DSEARCH= names one:
 *
 * EMBEDDED: thud_embedded() on a box of up to 16x16, while cells are piled round it for as long as
 * it stays free.
 *
 * BULLET: a frame of one bullet of up to 8x8, at up to 4 px a frame on each axis, between hills and
 * a sloping roof.
 *
 * COIN: a 12x14 box takes a coin from any cell under it, on hills, with up to 32 edits made.
 *
 * SIGHT: a ray of up to 100 px between two points that are just above the cells of hills. */
#include "checksum.h"
#include "random.h"
#include "subject.h"
#include "thud/thud.h"

#define EMBEDDED 1
#define BULLET 2
#define COIN 3
#define SIGHT 4

#define COLS 16
#define ROWS 10

static const ThudTrait traits[] = {THUD_STANDARD_TRAITS};
static ThudU8 cells[ROWS][COLS];
static ThudLevel level;
static ThudMap map;

static void open_level(void)
{
    thud_level_init(&level, cells, COLS, ROWS, traits, THUD_KIND_USER);
    level.constant = 1;
    thud_map_open(&map, &level);
}

static void clear_cells(void)
{
    for (ThudU8 row = 0; row < ROWS; row++)
        for (ThudU8 col = 0; col < COLS; col++) cells[row][col] = THUD_KIND_EMPTY;
}

#if SEARCH == EMBEDDED

static void search(void)
{
    static ThudBody body;
    ThudU8 *cell;
    ThudU8 was, choice;
    ThudBool embedded;

    clear_cells();
    open_level();
    choice = random_byte();
    thud_body_init(&body, choice & 7, (choice >> 3) & 7, 16, 16);
    choice = random_byte();
    thud_resize(&body, &map, 16 - (choice & 7), 16 - ((choice >> 3) & 7), THUD_LEFT | THUD_TOP);
    for (ThudU8 turn = 0; turn < 120; turn++) {
        choice = random_byte();
        cell = &cells[(choice & 15) % 3][(choice >> 4) % 3];
        was = *cell;
        choice = random_byte();
        *cell = choice & 0xC0 ? THUD_KIND_SLOPE_RIGHT + (choice & 63) % 16 : 1 + (choice & 1);
        bench_on();
        embedded = thud_embedded(&body, &map);
        bench_off();
        if (embedded) *cell = was;
        record(embedded != 0);
    }
}

#else

/* Lays slopes that join along the bottom, or upside down along the top. */
static void lay_hills(ThudBool roof)
{
    ThudU8 height = 1, kind = THUD_KIND_EMPTY, choice;

    for (ThudU8 col = 0; col < COLS; col++) {
        choice = random_byte();
        if (kind == THUD_KIND_SLOPE_RIGHT || kind == THUD_KIND_SLOPE_HIGH_RIGHT) height++;
        if (kind == THUD_KIND_SLOPE_LOW_RIGHT) {
            kind = THUD_KIND_SLOPE_HIGH_RIGHT;
        } else if (kind == THUD_KIND_SLOPE_HIGH_LEFT) {
            kind = THUD_KIND_SLOPE_LOW_LEFT;
        } else if (height == 1 || (height < 4 && (choice & 1))) {
            kind = choice & 2 ? THUD_KIND_SLOPE_RIGHT : THUD_KIND_SLOPE_LOW_RIGHT;
        } else {
            kind = choice & 2 ? THUD_KIND_SLOPE_LEFT : THUD_KIND_SLOPE_HIGH_LEFT;
            height--;
        }
        for (ThudU8 row = 0; row < height; row++)
            cells[roof ? row : ROWS - 1 - row][col] = THUD_KIND_SOLID;
        if (roof)
            cells[height][col] = kind + THUD_KIND_CEILING_RIGHT - THUD_KIND_SLOPE_RIGHT;
        else
            cells[ROWS - 1 - height][col] = kind;
    }
}

#endif

#if SEARCH == BULLET

static void search(void)
{
    static ThudBulletType type = THUD_BULLET_TYPE(4, 4, 1, THUD_WALLS_BOUNCE, 0, 0, 0);
    static ThudBullet room[1];
    static ThudBullets shots;
    static ThudNews news;
    ThudFix vx;

    clear_cells();
    lay_hills(0);
    lay_hills(1);
    open_level();
    type.w = 1 + (random_byte() & 7);
    type.h = 1 + (random_byte() & 7);
    thud_bullets_init(&shots, room, 1, COLS * 8, ROWS * 8);
    vx = (ThudFix)(random_byte() * 8 - 1020);
    thud_bullets_fire(&shots, &type, 4, 36, vx, (ThudFix)(random_byte() * 8 - 1020),
                      THUD_NO_TARGET);
    for (ThudU8 frame = 0; frame < 80; frame++) {
        bench_on();
        thud_bullets_fly_walls(&shots, &map);
        bench_off();
        while (thud_bullets_news(&shots, &news))
            if (news.what & THUD_NEWS_WALL) record(room[0].wall.kind);
        record((ThudU16)(room[0].body.box.x + room[0].body.box.y));
    }
}

#elif SEARCH == COIN

static void search(void)
{
    static ThudEdit edits[32];
    static ThudBody body;
    static ThudWatch coin;
    static ThudU8 taken;

    clear_cells();
    lay_hills(0);
    for (ThudU8 col = 0; col < COLS; col++)
        for (ThudU8 row = col & 1; row < ROWS; row += 3)
            if (cells[row][col] == THUD_KIND_EMPTY && (random_byte() & 1))
                cells[row][col] = THUD_KIND_COIN;
    open_level();
    thud_edits_init(&map, edits, 32);
    thud_watch_init(&coin, &map);
    for (ThudU8 turn = 0; turn < 40; turn++) {
        thud_body_init(&body, random_byte() % 116, 0, 12, 14);
        thud_move_by(&body, &map, 0, random_byte() & 63);
        if (!(body.zones & THUD_ZONE_ITEM)) continue;
        bench_on();
        taken = thud_cell_take(&map, &body.box, THUD_KIND_COIN, THUD_KIND_EMPTY, 0);
        bench_off();
        thud_watch_next(&coin, &map);
        record((ThudU16)(taken + coin.cell.col * 4 + coin.cell.row * 64));
    }
}

#elif SEARCH == SIGHT

static ThudS16 eye_level(ThudU8 x)
{
    ThudU8 row = 0;

    while (cells[row][x / 8] == THUD_KIND_EMPTY) row++;
    return (ThudS16)(row * 8 - (random_byte() & 7));
}

static void search(void)
{
    static ThudS16 x0, y0, x1, y1;
    static ThudBool blocked;

    clear_cells();
    lay_hills(0);
    open_level();
    for (ThudU8 turn = 0; turn < 8; turn++) {
        x0 = 14 + random_byte() % 100;
        y0 = eye_level((ThudU8)x0);
        x1 = 14 + random_byte() % 100;
        y1 = eye_level((ThudU8)x1);
        bench_on();
        blocked = thud_ray(&map, x0, y0, x1, y1, 0, 0);
        bench_off();
        record(blocked != 0);
    }
}

#endif

int main(void)
{
    bench_on(); /* an empty interval, to calibrate the markers */
    bench_off();
    for (ThudU8 round = 0; round < 40; round++) search();
    bench_done(checksum);
    return 0;
}
