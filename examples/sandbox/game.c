/* A hero alone in any level: what `make demo LEVEL=file` builds. tools/setup.c writes setup.h,
 * which has the controller, box, start and settings that the replay asks for. Start begins again.
 */
#include "console.h"
#include "level.h"
#include "pictures.h"
#include "setup.h"
#include "thud/thud.h"

/* A hero who leaves by an open edge starts again this many pixels beyond it. */
#define LOST_BEYOND 256

static ThudMap map;
static ThudCamera camera;
static ThudBody hero;
static ThudU8 pad, clock;

#if SETUP_TOPDOWN
static ThudTopdownSettings settings = THUD_TOPDOWN_DEFAULTS;
static ThudTopdown controller;
#define controller_init thud_topdown_init
#define controller_update thud_topdown_update

static ThudU8 pose(void)
{
    if (controller.facing == THUD_TOP) return PICTURE_CLIMB;
    return controller.heading && clock & 8 ? PICTURE_RUN : PICTURE_STAND;
}
#else
static ThudPlatformerSettings settings = THUD_PLATFORMER_DEFAULTS;
static ThudPlatformer controller;
#define controller_init thud_platformer_init
#define controller_update thud_platformer_update

static ThudU8 pose(void)
{
    if (controller.state == THUD_ON_LADDER) return PICTURE_CLIMB;
    if (controller.state != THUD_ON_GROUND) return PICTURE_JUMP;
    return pad & (PAD_LEFT | PAD_RIGHT) && clock & 8 ? PICTURE_RUN : PICTURE_STAND;
}
#endif

static ThudBool is_lost(ThudS16 at, ThudU16 level_size)
{
    return (ThudU16)(at + LOST_BEYOND) > (ThudU16)(level_size + 2 * LOST_BEYOND);
}

static void begin(void)
{
    console_begin(SURROUND_LEVEL);
    console_text(1, "THUD");
    thud_body_init(&hero, SETUP_X, SETUP_Y, SETUP_W, SETUP_H);
    thud_body_pass(&hero, THUD_ZONE_FENCE);
    controller_init(&controller, &settings, &hero, &map);
    thud_camera_centre(&camera, &hero.box);
}

int main(void)
{
    ThudRect bounds;

    SETUP_SETTINGS(settings);
    thud_map_open(&map, &level);
    thud_camera_init(&camera, &map, VIEW_W, VIEW_H);
    thud_rect_init(&bounds, 0, 0, map.width, map.height);
    thud_camera_bound(&camera, &bounds); /* the scenery ends even where the level wraps */
    begin();
    for (;;) {
        console_scroll(camera.view.x, camera.view.y);
        console_sprite(&hero.box,
                       (ThudU8)(pose() | (controller.facing == THUD_LEFT ? PICTURE_MIRRORED : 0)));
        console_track(&hero);

        pad = console_frame();
        clock++;
        TIMER_START();
        controller_update(&controller, pad);
        TIMER_STOP(TIMER_HERO);
        thud_camera_follow(&camera, &hero.box);
        if (console_pressed & PAD_START || is_lost(hero.box.x, map.width) ||
            is_lost(hero.box.y, map.height))
            begin();
    }
}
