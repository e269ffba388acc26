/* One frame of bullets, with its news read. OPTIONS are the bullets'; with walls they fly through
 * a screen of scattered blocks. */
#include "subject.h"
#include "thud/thud.h"

#ifndef OPTIONS
#define OPTIONS 0
#endif
#define WALLS ((OPTIONS) & ~THUD_BULLET_SWEPT)

static const ThudBulletType pellet = THUD_BULLET_TYPE(4, 4, 1, OPTIONS, 0, 0, 0);
static ThudBullets shots;
static ThudBullet room[16];
static ThudBox boxes[BOXES];

#if WALLS
#define COLS 32
#define ROWS 19
static ThudU8 cells[ROWS * COLS];
static ThudMap map;

/* One cell in 23 is a block, above the row where bullets start. */
static void open_map(void)
{
    static const ThudTrait traits[] = {THUD_OPEN, THUD_SOLID};
    static ThudLevel level;
    ThudU16 i;
    for (i = 0; i < 16 * COLS; i += 23) cells[i] = THUD_KIND_SOLID;
    thud_level_init(&level, cells, COLS, ROWS, traits, 2);
    level.constant = 1;
    thud_map_open(&map, &level);
}
#endif

void subject_init(void)
{
#if WALLS
    open_map();
#endif
    thud_bullets_init(&shots, room, 16, 160, 152);
}

void subject_fire(uint8_t x, uint8_t y, int8_t vx, int8_t vy)
{
    thud_bullets_fire(&shots, &pellet, x, y, THUD_FIX_FROM_INT(vx), THUD_FIX_FROM_INT(vy),
                      THUD_NO_TARGET);
}

uint8_t subject_live_bullets(void)
{
    return shots.pool.count;
}

static void place_targets(const BenchBox *targets)
{
    static uint8_t placed;
    uint8_t i;
    for (i = 0; i < BOXES; i++) {
        thud_box_init(&boxes[i], targets[i].x, targets[i].y, targets[i].w, targets[i].h);
        if (!placed) thud_bullets_set_target(&shots, i, &boxes[i], 1);
    }
    placed = 1;
}

uint8_t subject_fly_bullets(const BenchBox *targets)
{
    static ThudNews news;
    uint8_t hits = 0;
    place_targets(targets);
    bench_on();
#if WALLS && ((OPTIONS)&THUD_BULLET_SWEPT)
    thud_bullets_fly_swept_walls(&shots, &map);
#elif WALLS
    thud_bullets_fly_walls(&shots, &map);
#elif OPTIONS
    thud_bullets_fly_swept(&shots);
#else
    thud_bullets_fly(&shots);
#endif
    while (thud_bullets_news(&shots, &news))
        if (news.what & THUD_NEWS_HIT) hits++;
    bench_off();
    return hits;
}
