/* A hero alone in any level: what `make demo LEVEL=file` builds. player/setup.c writes setup.h,
 * which has the controller, box, start and settings that the replay asks for, and when. */
#include "console.h"
#include "grounds.h"
#include "pictures.h"
#include "setup.h"

typedef struct Change {
    ThudU16 wait; /* frames since the one before */
    ThudU8 what;
    ThudS16 a, b;
} Change;

static const Change changes[] = {SETUP_CHANGES};
static const Change *next_change = changes;
static ThudU16 waited;

static ThudMap map;
static HeroRules rules;
static Hero hero;
static ThudCamera camera;
static ThudU8 pad, clock;

static void make_changes(void)
{
    while (next_change != changes + sizeof changes / sizeof *changes &&
           next_change->wait == waited) {
        if (next_change->what == HERO_ROOM)
            grounds_open(&map, (ThudU8)next_change->a, &hero, &rules);
        hero_change(&hero, &rules, next_change->what, next_change->a, next_change->b);
        next_change++;
        waited = 0;
    }
}

#if SETUP_CONTROLLER == HERO_PLATFORMER
static ThudU8 pose(void)
{
    if (hero.as.platformer.controller.state == THUD_ON_LADDER) return PICTURE_CLIMB;
    if (hero.as.platformer.controller.state != THUD_ON_GROUND) return PICTURE_JUMP;
    return pad & (PAD_LEFT | PAD_RIGHT) && clock & 8 ? PICTURE_RUN : PICTURE_STAND;
}
#else
#if SETUP_CONTROLLER == HERO_TOPDOWN
#define WALKER hero.as.topdown.controller
#else
#define WALKER hero.as.grid.controller
#endif
static ThudU8 pose(void)
{
    if (WALKER.facing == THUD_TOP) return PICTURE_CLIMB;
    return WALKER.heading && clock & 8 ? PICTURE_RUN : PICTURE_STAND;
}
#endif

static void begin_scene(void)
{
    ThudRect bounds;

    console_begin(SURROUND_LEVEL);
    console_text(1, "THUD");
    thud_camera_init(&camera, &map, VIEW_W, VIEW_H);
    thud_rect_init(&bounds, 0, 0, map.width, map.height);
    thud_camera_bound(&camera, &bounds); /* the scenery ends even where the level wraps */
    thud_camera_centre(&camera, &hero.body.box);
}

int main(void)
{
    hero_rules_init(&rules, &map, SETUP_CONTROLLER);
    grounds_open(&map, SETUP_ROOM, &hero, &rules);
    make_changes();
    for (;;) {
        if (hero.placed) begin_scene();
        hero.placed = 0;
        console_scroll(camera.view.x, camera.view.y);
        console_sprite(&hero.body.box,
                       (ThudU8)(pose() | (hero_facing(&hero) == THUD_LEFT ? PICTURE_MIRRORED : 0)));
        grounds_draw();
        console_track(&hero.body);

        pad = console_frame();
        clock++;
        make_changes();
        grounds_step(pad);
        waited++;
        thud_camera_follow(&camera, &hero.body.box);
    }
}
