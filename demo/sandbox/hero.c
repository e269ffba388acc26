#include "hero.h"

#include "console.h"

/* A hero who leaves by an open edge starts again this many pixels beyond it. */
#define LOST_BEYOND 256

#if SETUP_TOPDOWN
#define controller_init thud_topdown_init
#define controller_update thud_topdown_update
#else
#define controller_init thud_platformer_init
#define controller_update thud_platformer_update
#endif

ThudMap hero_map;
ThudBody hero_body;
HeroController hero_controller;
HeroSettings hero_settings = HERO_DEFAULTS;
ThudBool hero_placed;

static ThudS16 start_x, start_y;
static ThudU8 box_w, box_h, held;

static void place(ThudS16 x, ThudS16 y)
{
    thud_body_init(&hero_body, x, y, box_w, box_h);
    thud_body_set_passes(&hero_body, THUD_ZONE_FENCE);
    controller_init(&hero_controller, &hero_settings, &hero_body, &hero_map);
    hero_placed = 1;
}

void hero_change(ThudU8 what, ThudS16 a, ThudS16 b)
{
    switch (what) {
    case HERO_SET_BYTE:
        ((ThudU8 *)&hero_settings)[a] = (ThudU8)b;
        break;
    case HERO_SET_WORD:
        *(ThudFix *)((ThudU8 *)&hero_settings + a) = b;
        break;
    case HERO_BOX:
        box_w = (ThudU8)a;
        box_h = (ThudU8)b;
        place(start_x, start_y);
        break;
    case HERO_START:
        start_x = a;
        start_y = b;
        place(a, b);
        break;
    case HERO_PLACE:
        place(a, b);
        break;
    default:
        break;
    }
}

static ThudBool is_lost(ThudS16 at, ThudU16 level_size)
{
    return (ThudU16)((ThudU16)at + LOST_BEYOND) > (ThudU16)(level_size + 2 * LOST_BEYOND);
}

void hero_step(ThudU8 pad)
{
    TIMER_START();
    controller_update(&hero_controller, pad);
    TIMER_STOP(TIMER_HERO);
    if (pad & ~held & PAD_START || is_lost(hero_body.box.x, hero_map.width) ||
        is_lost(hero_body.box.y, hero_map.height))
        place(start_x, start_y);
    held = pad;
}
