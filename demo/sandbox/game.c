/* A hero alone in any level: what `make demo LEVEL=file` builds. tools/setup.c writes setup.h,
 * which has the controller, box, start and settings that the replay asks for, and when. */
#include "console.h"
#include "hero.h"
#include "level.h"
#include "pictures.h"

typedef struct Change {
    ThudU16 wait; /* frames since the one before */
    ThudU8 what;
    ThudS16 a, b;
} Change;

static const Change changes[] = {SETUP_CHANGES};
static const Change *next_change = changes;
static ThudU16 waited;

static ThudCamera camera;
static ThudU8 pad, clock;

static void make_changes(void)
{
    while (next_change != changes + sizeof changes / sizeof *changes &&
           next_change->wait == waited) {
        hero_change(next_change->what, next_change->a, next_change->b);
        next_change++;
        waited = 0;
    }
}

#if SETUP_TOPDOWN
static ThudU8 pose(void)
{
    if (hero_controller.facing == THUD_TOP) return PICTURE_CLIMB;
    return hero_controller.heading && clock & 8 ? PICTURE_RUN : PICTURE_STAND;
}
#else
static ThudU8 pose(void)
{
    if (hero_controller.state == THUD_ON_LADDER) return PICTURE_CLIMB;
    if (hero_controller.state != THUD_ON_GROUND) return PICTURE_JUMP;
    return pad & (PAD_LEFT | PAD_RIGHT) && clock & 8 ? PICTURE_RUN : PICTURE_STAND;
}
#endif

int main(void)
{
    ThudRect bounds;

    thud_map_open(&hero_map, &level);
    thud_camera_init(&camera, &hero_map, VIEW_W, VIEW_H);
    thud_rect_init(&bounds, 0, 0, hero_map.width, hero_map.height);
    thud_camera_bound(&camera, &bounds); /* the scenery ends even where the level wraps */
    make_changes();
    for (;;) {
        if (hero_placed) {
            hero_placed = 0;
            console_begin(SURROUND_LEVEL);
            console_text(1, "THUD");
            thud_camera_centre(&camera, &hero_body.box);
        }
        console_scroll(camera.view.x, camera.view.y);
        console_sprite(
            &hero_body.box,
            (ThudU8)(pose() | (hero_controller.facing == THUD_LEFT ? PICTURE_MIRRORED : 0)));
        console_track(&hero_body);

        pad = console_frame();
        clock++;
        make_changes();
        hero_step(pad);
        waited++;
        thud_camera_follow(&camera, &hero_body.box);
    }
}
